import numpy as np
import pytest
from sklearn import datasets

from separatrix.data.catalog import load_dataset
from separatrix.data.samples import Selection, select
from separatrix.resources.jobs import finish


@pytest.mark.parametrize("name", ["iris", "wine", "breast-cancer", "digits"])
def test_shipped_datasets_hold_scikit_learns_values(name):
    x, target = getattr(datasets, "load_" + name.replace("-", "_"))(return_X_y=True)
    samples = select(finish(load_dataset(name)), Selection())
    assert np.array_equal(samples.x, x)
    assert np.array_equal(samples.labels, target)


def test_penguins_lose_two_rows_and_say_which():
    samples = select(finish(load_dataset("penguins")), Selection())
    assert samples.x.shape == (342, 4)
    assert samples.notes == ("Rows left out for missing cells: 2 (lines 5, 273).",)


@pytest.mark.parametrize(
    ("name", "features", "counts"),
    [
        ("banknote", 4, {"0": 762, "1": 610}),
        ("seeds", 7, {"1": 70, "2": 70, "3": 70}),
        ("sonar", 60, {"M": 111, "R": 97}),
        ("ionosphere", 34, {"g": 225, "b": 126}),
        ("haberman", 3, {"1": 225, "2": 81}),
    ],
)
def test_downloaded_datasets(shared, name, features, counts):
    samples = select(finish(load_dataset(name)), Selection())
    assert samples.x.shape[1] == features
    assert dict(zip(samples.classes, np.bincount(samples.labels), strict=True)) == counts
