from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from separatrix.algorithms import ALGORITHMS
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import Loaded, load_tables
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.gui.experiment.storage.lessons import SECTIONS, lesson_files
from separatrix.resources.jobs import finish

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1.toml"
FORMAT_2 = FORMAT_1.with_name("format-2.toml")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"format": 3}, "It is in format 3, and this Separatrix reads format 2"),
        ({"sed": 1}, "'sed' is not a key here. Use seed."),
        ({"seed": -1}, "seed cannot be -1"),
        ({"standardize": "yes"}, "standardize cannot be 'yes'. Use true, false or \"auto\"."),
        ({"models": []}, "It has no model"),
        ({"models": [{"algorithm": "forest"}]}, "algorithm cannot be 'forest'. Use one of perceptron"),
        ({"models": [{"algorithm": "knn", "K": 3}]}, "In [models 1]: 'K' is not a key here"),
        ({"models": [{"algorithm": "knn", "k": 2.5}]}, 'k cannot be 2.5. Use "auto" or a whole number'),
        ({"models": [{"algorithm": "svm", "C": float("nan")}]}, "C cannot be nan"),
        ({"models": [{"algorithm": "perceptron", "start": [1, 2]}]}, "The typed start has 2 numbers. Give 5"),
        ({"evaluation": {"test_fraction": 1}}, "In [evaluation]: test_fraction cannot be 1"),
        ({"evaluation": {"method": "test-file"}}, "No test file is chosen"),
        ({"data": {}}, "Give exactly one source of data"),
        ({"data": {"dataset": "iris", "points": []}}, "Give exactly one source of data"),
        ({"data": {"dataset": "irises"}}, "dataset cannot be 'irises'"),
        ({"data": {"dataset": "iris", "features": [5]}}, "There is no feature 5"),
        ({"data": {"dataset": "iris", "features": []}}, "No feature is chosen"),
        ({"data": {"dataset": "iris", "classes": ["Setosa", "virginica"]}}, "There is no class 'Setosa'"),
        ({"data": {"dataset": "iris", "classes": ["setosa"]}}, "There is only one class, 'setosa'"),
        ({"data": {"files": ["absent.csv"]}}, "There is no file"),
        ({"data": {"points": [[1, 2, "a"], [1, "b"]]}}, "Point 2 has 2 values"),
        ({"data": {"points": [[1, "a"], ["2", "b"]]}}, "Point 2 has '2' for a feature"),
        ({"data": {"points": [[1, "a"], [float("inf"), "b"]]}}, "'x1' is on a scale outside"),
        ({"data": {"points": [[1e-200, "a"], [2e-200, "b"]]}}, "'x1' is on a scale outside"),
        ({"data": {"generator": {"shape": "gaussians", "covariance_a": [1, 2, 1]}}}, "c² < a·b"),
        ({"probes": [[1, 2]]}, "The point has 2 numbers. Give 4"),
    ],
)
def test_a_bad_file_is_refused_by_name(command, experiment_file, keys, message):
    assert message in command("run", experiment_file(**keys))


def test_text_that_is_no_experiment(command, tmp_path):
    path = tmp_path / "notes.toml"
    assert "does not exist" in command("run", path)
    for content, message in (b"format = ", "not valid TOML"), (b"\xff\xfe", "not UTF-8"), (b"", "It has no format"):
        path.write_bytes(content)
        assert message in command("run", path)


def test_the_least_file_runs_as_notepad_saves_it(command, tmp_path):
    path = tmp_path / "least.toml"
    path.write_bytes(b'\xef\xbb\xbfformat = 1\r\n[data]\r\ndataset = "wine"\r\n[[models]]\r\nalgorithm = "knn"\r\n')
    (model,) = command("run", path)["models"]
    assert model["test_accuracy"] > 0.9  # which KNN reaches on wine only when it is standardised
    assert (model["weights"], model["updates"], model["predictions"], len(model["runs"])) == (None, None, None, 1)


def test_numbers_as_labels_put_class_1_first(command, experiment_file):
    data = {"points": [[0, -1], [2, 1]]}
    (model,) = command("run", experiment_file(data=data, probes=[[5]], models=[{"algorithm": "pseudo-inverse"}]))[
        "models"
    ]
    assert (model["weights"], model["bias"], model["predictions"]) == (pytest.approx([1]), pytest.approx(-1), ["1"])


def test_standardising_changes_no_equation_of_least_squares(command, experiment_file):
    lines = []
    for standardize in False, True:
        path = experiment_file(
            standardize=standardize, data={"dataset": "breast-cancer"}, models=[{"algorithm": "pseudo-inverse"}]
        )
        (model,) = command("run", path)["models"]
        lines.append([*model["weights"], model["bias"]])
    assert lines[0] == pytest.approx(lines[1], rel=1e-6)


def test_a_file_saved_in_format_1_opens_whole(command, tmp_path):
    experiment = read_experiment(FORMAT_1)
    assert [model.key for model in experiment.models] == list(ALGORITHMS)[: len(experiment.models)]
    assert (experiment.seed, experiment.view.weight_space, experiment.sweep.values) == (3, True, (0.1, 1))
    assert (experiment.lesson.title, experiment.test_file.labels) == ("Kept", (("1", "猫"), ("2", "dog")))
    models = {model["algorithm"]: model for model in command("run", FORMAT_1)["models"]}
    assert all(model["stop"] for model in models.values())
    # From the table with its one gap filled by the mean, and "coat" as a 0/1 column for each value.
    x = np.array([[1, 1, 0], [2, 0, 1], [4.4, 1, 0], [5, 0, 1], [6, 1, 0], [8, 0, 1]])
    expected = np.linalg.lstsq(np.column_stack([x, np.ones(6)]), [1, 1, 1, -1, -1, -1])[0]
    assert [*models["pseudo-inverse"]["weights"], models["pseudo-inverse"]["bias"]] == pytest.approx(expected)
    assert (models["fisher"]["test_accuracy"], models["fisher"]["predictions"]) == (1, ["猫"])


def test_a_file_saved_in_format_2_opens_whole(command):
    experiment = read_experiment(FORMAT_2)
    assert experiment.probes == (("sun", 1.5), ("rain", 4))
    assert [each.method for each in (experiment.evaluation, *experiment.also_test)] == ["first-rows", "leave-one-out"]
    models = {model["algorithm"]: model for model in command("run", FORMAT_2)["models"]}
    assert all(model["stop"] for model in models.values())

    def augmented(sunny, wind):
        return np.column_stack([sunny, 1 - np.array(sunny), wind, np.square(wind), np.ones(len(wind))])

    weights = np.linalg.lstsq(augmented([1, 0, 1, 0, 1, 0], [1, 2, 3, 3, 6, 5]), [1, 1, 1, -1, -1, -1])[0]
    assert models["pseudo-inverse"]["g"] == pytest.approx(augmented([1, 0], [1.5, 4]) @ weights)


def test_lessons_survive_saving(tmp_path):
    for path in (path for section in SECTIONS for path in lesson_files(section) if "banknote" not in path.name):
        experiment = read_experiment(path)
        save_experiment(finish(load_tables(experiment)), tmp_path / "copy.toml")
        copy = read_experiment(tmp_path / "copy.toml")
        assert replace(copy, source=experiment.source) == experiment
        assert isinstance(experiment.source, Table) or copy.source == experiment.source


names = st.text(st.characters(codec="utf-8"), min_size=1, max_size=12).map(str.strip).filter(bool)


@given(st.lists(st.tuples(st.floats(allow_infinity=False), names), min_size=1, max_size=8), names)
def test_any_table_comes_back_bit_for_bit(tmp_path_factory, rows, name):
    values, labels = zip(*rows, strict=True)
    columns = Column(name + "\n        ,\n    ]", np.array(values)), Column.of_text(name, labels, "class")
    table = Table(name, columns, np.arange(len(rows)))
    save_experiment(Loaded(Experiment(table), table), path := tmp_path_factory.mktemp("saved") / "table.toml")
    for before, after in zip(columns, read_experiment(path).source.columns, strict=True):
        assert (after.name, after.role, after.categories) == (before.name, before.role, before.categories)
        assert np.array_equal(after.values, before.values, equal_nan=True)
