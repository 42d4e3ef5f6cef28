"""More than two numeric classes go by value, unless a file's numbers rely on their order of appearance."""

import pytest

from separatrix.data.samples import Selection, all_classes, select
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.resources.jobs import finish

POINTS = [[round(i % 4 * 0.8 + i * 7 % 11 / 5, 1), i * 5 % 13 / 4 + i % 2, "0628"[i % 4]] for i in range(32)]
BAYES = {"algorithm": "bayes"}


def loaded(path):
    return finish(load_tables(read_experiment(path)))


def classes_in(path):
    found = loaded(path)
    return "".join(select(found.table, found.experiment.selection).classes)


@pytest.mark.parametrize(
    ("met", "ordered"),
    [("10 -1 2.5 9", "-1 2.5 9 10"), ("6 2", "6 2"), ("0 1", "1 0"), ("3 1 a", "3 1 a"), ("3 nan 1", "3 nan 1")],
)
def test_the_order_and_the_colours(experiment_file, met, ordered):
    table = loaded(experiment_file(data={"points": [[0, 0, name] for name in met.split()]})).table
    samples = select(table, Selection())
    assert all_classes(table) == samples.classes == tuple(ordered.split())
    assert samples.looks == tuple(map(met.split().index, samples.classes))
    assert [samples.classes[label] for label in samples.labels] == met.split()


@pytest.mark.parametrize(
    ("data", "model", "order"),
    [
        ({}, BAYES, "0268"),
        ({"sort_classes": True}, BAYES | {"priors": [1, 2, 3, 4]}, "0268"),
        ({"categories": {"class": list("0628")}}, BAYES, "0628"),
        ({}, BAYES | {"priors": [1, 2, 3, 4]}, "0628"),
        ({}, BAYES | {"losses": [[0, 1, 2, 3]] * 4}, "0628"),
        ({}, {"algorithm": "perceptron", "start": [1, 2, 3]}, "0628"),
    ],
)
def test_a_file_keeps_its_order_through_saving(experiment_file, tmp_path, data, model, order):
    path = experiment_file(data={"points": POINTS} | data, models=[model])
    save_experiment(loaded(path), again := tmp_path / "again.toml")
    assert classes_in(path) == classes_in(again) == order


def test_typed_priors_give_the_numbers_of_the_first_release(experiment_file, command):
    models, probes = [BAYES | {"priors": [0.1, 0.7, 0.1, 0.1]}], [[1, 1], [2, 2], [3, 3], [2, 1]]
    path = experiment_file(data={"points": POINTS}, models=models, probes=probes, evaluation={"method": "holdout"})
    (model,) = command("run", path)["models"]
    assert (model["predictions"], model["train_accuracy"], model["test_accuracy"]) == (list("2666"), 20 / 24, 3 / 8)
