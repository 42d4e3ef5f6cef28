"""Starter files run as they are, hold no solution, and agree once completed."""

import shutil
import subprocess

import numpy as np
import pytest

from separatrix.algorithms import ALGORITHMS
from separatrix.data.samples import Selection
from separatrix.data.table import Column, Table
from separatrix.gui.checking.check import check
from separatrix.gui.checking.reading import answer_to, seconds_allowed
from separatrix.gui.checking.starters import starter_files
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.resources.jobs import finish

needs_octave = pytest.mark.skipif(not shutil.which("octave-cli"), reason="Octave is not installed")
LANGUAGES = ["python", pytest.param("octave", marks=needs_octave)]
NAME = "it's\nerror('ran') # coding: rot13\r%{\u2028\\"
SOLUTIONS = {
    ("perceptron", "python"): """for epoch in range(500):
        for row, label in zip(x, y):
            if label * (w @ row + b) <= 0:
                w += 0.5 * label * row
                b += 0.5 * label
                yield w, b""",
    ("perceptron", "octave"): """for epoch = 1:50
          for i = 1:rows(x)
            if y(i) * (x(i, :) * w + b) <= 0
              w += 0.5 * y(i) * x(i, :)'; b += 0.5 * y(i);
              steps(end+1, :) = [w(:)', b];
            end
          end
        end""",
    ("kmeans", "python"): """before = None
    while not np.array_equal(before, nearest := ((x[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)):
        before, centres = nearest, np.array([x[nearest == k].mean(axis=0) for k in range(len(centres))])""",
    ("kmeans", "octave"): """for pass = 1:50
          [~, nearest] = min(sumsq(centres') - 2 * x * centres', [], 2);
          for k = 1:rows(centres), centres(k, :) = mean(x(nearest == k, :), 1); end
        end""",
    ("knn", "python"): "return lambda new_x: y[((new_x[:, None] - x) ** 2).sum(axis=2).argmin(axis=1)]",
    ("knn", "octave"): "[~, nearest] = min(sumsq(x') - 2 * new_x * x', [], 2); labels = y(nearest);",
}


def run_of(key, classes=("yes", "no"), name="blobs", rows=40, gap=4, **settings):
    labels = np.arange(rows) % len(classes)
    x = np.random.default_rng(1).normal(size=(2, rows)) + gap * labels + 3
    columns = (Column(name, x[0]), Column("x2", x[1]), Column.of_text("class", [classes[k] for k in labels], "class"))
    models = (ALGORITHMS[key](**settings),)
    loaded = finish(load_tables(Experiment(Table(name, columns, np.arange(rows) + 1), Selection(), models=models)))
    return finish(compare(SplitPlan(loaded), models)).first_runs[0]


def handed_in(run, language, folder, solution=""):
    files = starter_files(run, language)
    for name, text in files.items():
        (folder / name).write_text(
            text.replace("# Your code goes here.", solution).replace("% Your code goes here.", solution),
            encoding="utf-8",
        )
    path = folder / next(iter(files))
    if language == "octave":
        subprocess.run(["octave-cli", "-q", path], cwd=folder.parent, check=True, capture_output=True, timeout=60)
        path = folder / "my_train_answer.txt"
    return finish(answer_to(run, path))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("perceptron", {"rate": 0.5}),
        ("perceptron", {"rate": 0.5, "start": "random", "name": NAME, "classes": (NAME, "乙")}),
        ("kmeans", {"clusters": 3}),
        ("knn", {"k": 1, "gap": 1, "classes": ("it's", "乙")}),
        ("knn", {"k": 1, "gap": 1, "classes": ("2", "0", "1")}),
    ],
)
def test_a_starter_agrees_once_it_is_completed(tmp_path, language, key, settings):
    run = run_of(key, **settings)
    assert not finish(check(run, handed_in(run, language, tmp_path))).agrees
    assert finish(check(run, handed_in(run, language, tmp_path, SOLUTIONS[key, language]))).agrees


@pytest.mark.parametrize("key", ALGORITHMS)
def test_every_method_has_a_starter_that_runs(tmp_path, key):
    answer = handed_in(run_of(key), "python", tmp_path)
    assert not answer.cut_short
    assert answer.cells or answer.numbers.size


@pytest.mark.parametrize("language", ["python", "octave"])
def test_a_starter_states_the_rule_and_the_settings(language):
    text, *_ = starter_files(run_of("perceptron", rate=0.25), language).values()
    assert all(words in text for words in ("If y·g ≤ 0", "Rate η: 0.25", "1 = yes, -1 = no"))


def test_a_clustering_is_not_shown_the_classes(tmp_path):
    (path := tmp_path / "a.py").write_text(
        "def train(x, y):\n    assert y is None\n    return x[:3], [0] * len(x)", encoding="utf-8"
    )
    assert finish(answer_to(run_of("kmeans"), path)).numbers.shape == (1, 6)


def test_a_longer_run_is_allowed_more_time():
    assert seconds_allowed(run_of("perceptron")) == 2
    assert seconds_allowed(run_of("pocket", rows=400, gap=1)) > 10
