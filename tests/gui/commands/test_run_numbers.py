"""`run` prints the numbers that the window shows."""

import re

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.svm import SVC

from separatrix.algorithms import ALGORITHMS
from separatrix.gui.experiment.facts import find_facts
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.running import completed
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.results.summary import measurements, model_facts
from separatrix.resources.jobs import finish

TWO = {"dataset": "iris", "classes": ["setosa", "versicolor"], "features": [1, 2]}
CASES = [
    *(({"algorithm": key}, TWO) for key in ALGORITHMS if key != "ho-kashyap"),  # which has a number a row
    ({"algorithm": "perceptron", "start": "random"}, TWO),
    ({"algorithm": "svm", "kernel": "rbf"}, TWO),
    ({"algorithm": "svm"}, {"dataset": "iris"}),
    ({"algorithm": "fisher"}, {"dataset": "iris"}),
    ({"algorithm": "bayes", "density": "parzen"}, TWO),
    ({"algorithm": "bayes", "losses": [[0, 3], [1, 0]]}, TWO | {"features": [1]}),
]


def numbers_under(value):
    if isinstance(value, dict | list):
        return [
            number for each in (value.values() if isinstance(value, dict) else value) for number in numbers_under(each)
        ]
    return [value] if isinstance(value, int | float) else []


@pytest.mark.parametrize(("model", "data"), CASES, ids=str)
def test_every_decimal_in_the_results_column_is_printed(model, data, experiment_file, command):
    path = experiment_file(data=data, models=[model])
    loaded = finish(load_tables(read_experiment(path)))
    run = finish(completed(SplitPlan(loaded).fold(0), loaded.experiment.model))
    *_, facts = find_facts(run.fold)
    result = command("run", path)["models"][0]
    del result["tables"]
    printed = np.abs(numbers_under(result))
    for name, text in *model_facts(run), *measurements(run, facts, run.confusion):
        for shown in re.findall(r"\d+\.\d+(?!\d*e)", text):
            assert np.abs(printed - float(shown)).min() <= 0.51 * 10.0 ** -len(shown.partition(".")[2]), (name, text)


def test_the_margins_are_those_of_scikit_learn(experiment_file, command):
    x, y = (each[:100] for each in load_iris(return_X_y=True))
    oracle = SVC(kernel="linear", C=1e6, tol=1e-9).fit(x[:, :2], y)
    models = [{"algorithm": "svm", "C": 1e6}, {"algorithm": "perceptron", "max_epochs": 2000}]
    svm, perceptron = command("run", experiment_file(data=TWO, standardize=False, models=models))["models"]
    assert svm["margin"] == pytest.approx(1 / np.linalg.norm(oracle.coef_), rel=1e-3)
    assert svm["margin_width"] == pytest.approx(2 * svm["margin"])
    assert 0 < perceptron["margin"] < svm["margin"]
    assert perceptron["novikoff_radius"] == pytest.approx(np.sqrt((x[:, :2] ** 2).sum(axis=1).max() + 1))
    assert perceptron["updates"] <= perceptron["novikoff_bound"]


def test_many_classes_and_the_models_tables(experiment_file, command):
    result = command("run", experiment_file(data={"dataset": "iris"}, models=[{"algorithm": "fisher"}]))
    _, setosa, *_ = result["models"][0]["tables"]["Class means"]
    assert setosa == ["setosa", *map(pytest.approx, load_iris().data[:50].mean(axis=0))]
    assert (result["separable"], result["separable_classes"], result["train_rows"]) == (None, ["setosa"], 150)
