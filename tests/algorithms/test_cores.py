import numpy as np
import pytest

from separatrix.algorithms.numerics import threads as cores
from tests.algorithms.helpers import make, samples_of


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("pseudo-inverse", {}),
        ("fisher", {}),
        ("bayes", {}),
        ("bayes", {"covariance": "diagonal"}),
        ("logistic", {}),
        ("svm", {}),
        ("pocket", {"max_epochs": 2}),
        ("knn", {}),
    ],
)
def test_no_digit_depends_on_the_number_of_cores(key, settings, monkeypatch):
    random = np.random.default_rng(0)
    labels = random.integers(2, size=30_000)
    samples = samples_of(random.standard_normal((30_000, 40)) + 0.3 * labels[:, None], labels)
    queries = samples.x[: 300 if key == "knn" else None]
    scores = []
    for count in 1, 5:
        monkeypatch.setattr(cores, "CORES", count)
        model = make(key, **settings).fit(samples).model
        scores.append(model.scores(queries))
        assert np.array_equal(model.predict(queries), scores[-1].argmax(axis=1))
    assert np.array_equal(*scores)


def test_parts_that_share_their_own_parts_all_end_and_keep_their_order():
    table = cores.parallel_map(lambda row: cores.parallel_map(lambda column: (row, column), range(9)), range(9))
    assert table == [[(row, column) for column in range(9)] for row in range(9)]


@pytest.mark.parametrize("failing", range(6))
def test_an_error_in_any_part_reaches_the_caller(failing):
    with pytest.raises(ZeroDivisionError):
        cores.parallel_map(lambda part: np.ones(200_000).size // (part - failing), range(6))
