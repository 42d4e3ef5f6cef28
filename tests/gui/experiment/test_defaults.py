"""What is chosen automatically is right, and never depends on a test row."""

import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from separatrix.algorithms import ALGORITHMS
from separatrix.data.samples import Selection
from separatrix.data.source import Files
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.automatic import settled
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment, View
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.running import completed
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import SECTIONS, lesson_files
from separatrix.resources import FOLDER
from separatrix.resources.jobs import finish

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"


def plan_of(source, *arguments, **keys):
    return SplitPlan(finish(load_tables(Experiment(source, *arguments, **keys))))


def table_of(x, labels):
    columns = [Column(f"x{j}", values.copy()) for j, values in enumerate(x.T, 1)]
    return Table("points", (*columns, Column.of_text("class", map(str, labels), "class")), np.arange(len(x)) + 1)


def two_clouds(seed, rows=80, features=3):
    labels = np.arange(rows) % 2
    x = np.random.default_rng(seed).normal(size=(rows, features))
    x[:, 0] += 3 * labels
    return x, labels


def accuracies(result):
    return [model["test_accuracy"] for model in result["models"]]


def test_small_features_are_standardised_and_run_says_why(command):
    result = command("run", FAULTS / "scale-breast-cancer.toml")
    assert result["standardize"] is True
    assert "mean concave points" in result["standardize_reason"]
    assert accuracies(result) == pytest.approx([0.92, 0.92], abs=0.02)
    assert min(accuracies(command("run", FAULTS / "ten_thousandths.toml"))) > 0.85


@settings(max_examples=8)
@given(st.lists(st.floats(-5, 5), min_size=3, max_size=3), st.lists(st.floats(-1, 6), min_size=3, max_size=3))
def test_any_scales_and_shifts_score_as_standardised(powers, shifts):
    x, labels = two_clouds(1, 120)
    table = table_of((x + 10.0 ** np.array(shifts)) * 10.0 ** np.array(powers), labels)
    models = tuple(kind() for kind in ALGORITHMS.values())
    usual, scaled = (finish(compare(plan_of(table, standardize=each), models, False)) for each in (None, True))
    for one, other in zip(usual.trials, scaled.trials, strict=True):
        assert one.accuracy >= other.accuracy - 0.05


@pytest.mark.parametrize(
    "classes", [None, ("setosa", "versicolor"), ("versicolor", "virginica"), ("setosa", "virginica")]
)
@pytest.mark.parametrize("features", [None, (1, 2), (3, 4), (2,)])
def test_a_students_own_copy_of_iris_stays_raw(classes, features):
    plan = plan_of(Files((FOLDER / "datasets" / "iris.csv",)), Selection(features, classes), Evaluation(repeats=50))
    assert not any(plan.fold(split).standardised for split in range(50))


def test_a_students_own_copy_of_banknote_stays_raw(shared):
    plan = plan_of(
        Files((shared / "datasets" / "data_banknote_authentication.txt",)), evaluation=Evaluation(repeats=20)
    )
    assert not any(plan.fold(split).standardised for split in range(20))


def test_only_the_wine_lesson_is_standardised():
    paths = [path for section in SECTIONS for path in lesson_files(section)]
    plans = {
        path.stem: SplitPlan(finish(load_tables(read_experiment(path)))) for path in paths if "bank" not in path.name
    }
    assert [name for name, plan in plans.items() if plan.fold(0).standardised] == ["3-discriminant-analysis"]


def test_one_held_out_cell_changes_no_model(command):
    leaked, clean = (command("run", FAULTS / name)["models"] for name in ("leak.toml", "ten_thousandths.toml"))
    for field in "weights", "bias", "train_accuracy", "settings":
        assert [model[field] for model in leaked] == [model[field] for model in clean]


@pytest.mark.parametrize("key", ALGORITHMS)
@settings(max_examples=6)
@given(st.integers(0, 99), st.sampled_from(["holdout", "kfold", "leave-one-out"]), st.floats(-4, 6), st.booleans())
def test_nothing_trained_or_chosen_depends_on_a_test_row(key, seed, method, power, gaps):
    x, labels = two_clouds(seed, 24 + seed % 2 * 30)
    x[3::7, 1] = np.nan if gaps else 1

    def trained(split):
        plan = plan_of(table_of(x, labels), Selection(fill_missing=gaps), Evaluation(method=method, repeats=2))
        run = finish(completed(plan.fold(split), ALGORITHMS[key]()))
        fold, training = run.fold, run.fold.training
        chosen = fold.advice, training.x.tolist(), plan.axes(View()) if split == 0 else None
        scores = run.fit.model.scores(training.x).tolist()
        return fold.rows[fold.train_count :], (*chosen, run.fit.model.numbers(), scores, run.fit.reason)

    held_out, before = trained(seed % 2)
    x[held_out] = np.random.default_rng(seed).normal(size=x[held_out].shape) * 10**power
    assert trained(seed % 2)[1] == before


def test_leaving_out_the_one_large_row_decides_as_training_would():
    x, labels = two_clouds(2, 20, 2)
    x[5, 1] = 400
    plan, model = plan_of(table_of(x, labels), evaluation=Evaluation(method="leave-one-out")), ALGORITHMS["knn"](k=3)
    trials = finish(compare(plan, (model,))).trials
    assert [trial.standardized for trial in trials] == [row != 5 for row in range(20)]
    runs = [finish(completed(plan.fold(row), model)) for row in range(20)]
    assert [trial.test_accuracy for trial in trials] == [run.test_confusion.trace() for run in runs]


def test_the_default_k_lets_a_small_class_win(command):
    (model,) = command("run", FAULTS / "knn-few-points.toml")["models"]
    assert (model["settings"]["k"], model["train_accuracy"]) == (4, 1)


@pytest.mark.parametrize(("counts", "k"), [([35, 35], 10), ([500, 500, 1], 10), ([50, 50, 3], 3), ([30, 2], 2)])
def test_the_default_k(counts, k):
    assert ALGORITHMS["knn"]().k_for(np.array(counts)) == k


def test_the_default_perceptron_for_many_classes_is_the_windows(command):
    usual, machine = accuracies(command("run", FAULTS / "iris-perceptron.toml"))
    assert usual == machine > 0.9


@pytest.mark.parametrize("tested", [False, True])
def test_each_repeat_draws_a_new_order_without_a_new_split(command, experiment_file, tested):
    keys = {"evaluation": {"method": "test-file" if tested else "training", "repeats": 8}}
    if tested:
        keys["test"] = {"dataset": "iris"}
    path = experiment_file(models=[{"algorithm": "perceptron", "order": "shuffled"}], **keys)
    runs = command("run", path)["models"][0]["runs"]
    assert len(runs) == 8
    assert len({run["updates"] for run in runs}) > 1


def test_separability_is_given_for_the_training_rows_and_for_all(command, experiment_file):
    data = {"dataset": "iris", "classes": ["versicolor", "virginica"]}
    result = command("run", experiment_file(data=data, evaluation={}, seed=1))
    assert (result["separable"], result["separable_all_rows"]) == (True, False)


def test_ho_kashyap_on_many_classes_says_which_have_no_line(command, experiment_file):
    path = experiment_file(data={"dataset": "iris"}, models=[{"algorithm": "ho-kashyap", "max_iterations": 50_000}])
    assert command("run", path)["models"][0]["reason"] == (
        "2 of 3 two-class problems proved that no line exists: versicolor against the rest, virginica against the rest."
    )


def test_run_prints_the_sweep(command, experiment_file):
    sweep = {"parameter": "k", "values": [1, 100]}
    result = command("run", experiment_file(models=[{"algorithm": "knn"}], sweep=sweep))["sweep"]
    assert result["parameter"] == "k"
    assert result["points"][0] == {"value": 1, "train_error": 0, "test_error": None}
    assert len(result["points"]) == 2


@pytest.mark.parametrize(("method", "splits"), [("kfold", 5), ("leave-one-out", 10)])
def test_a_class_of_one_row_always_trains(command, tmp_path, method, splits):
    path = tmp_path / "lone.toml"
    path.write_text((FAULTS / "kfold_lone_row.toml").read_text("utf-8").replace('"kfold"', f'"{method}"'), "utf-8")
    (model,) = command("run", path)["models"]
    assert [run["test_accuracy"] for run in model["runs"]] == [1] * splits
    assert model["notes"] == ["A class's only row always trains, and is never tested: c."]


def test_a_test_file_without_labels_is_classified(command):
    (model,) = command("run", FAULTS / "unlabelled_test.toml")["models"]
    assert (model["test_accuracy"], model["test_predictions"]) == (None, ["u", "v", "u"])


@pytest.mark.parametrize("header", [("a,b,class\n", "a,b\n"), ("", "")])
def test_a_last_feature_of_whole_numbers_is_not_taken_for_labels(command, experiment_file, tmp_path, header):
    (tmp_path / "train.csv").write_text(header[0] + "0.5,0,u\n1.5,1,u\n8.5,0,v\n9.5,1,v\n" * 3, "utf-8")
    (tmp_path / "test.csv").write_text(header[1] + "0.1,0\n9.2,1\n,1\n0.3,1\n9.3,0\n" * 4, "utf-8")
    keys = {"data": {"files": ["train.csv"]}, "test": {"files": ["test.csv"]}, "evaluation": {}}
    assert command("run", experiment_file(**keys))["models"][0]["test_predictions"] == ["u", "v", None, "u", "v"] * 4


def test_memory_does_not_grow_with_classes_squared_for_each_split():
    labels = np.arange(400) % 100
    plan = plan_of(table_of(labels[:, None] + two_clouds(0, 400, 2)[0], labels), evaluation=Evaluation(repeats=200))
    models = (ALGORITHMS["nearest-mean"](),)
    tracemalloc.start()
    comparison = finish(compare(plan, models, figures=False))
    held = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert comparison.confusion(0).sum() == 200 * 100
    assert held < 200 * 100 * 101 * 8 / 4


def test_knn_refuses_a_table_whose_pairs_are_too_many():
    x, labels = two_clouds(0, 45_000, 9)
    plan = plan_of(table_of(x, labels), evaluation=Evaluation(method="training"))
    run = finish(completed(plan.fold(0), ALGORITHMS["knn"](metric="manhattan")))
    assert run.problem.startswith("This method takes at most 40,000 training rows, and there are 45,000.")


def test_automatic_choices_are_written_out_where_the_splits_agree():
    experiment = Experiment("wine", evaluation=Evaluation(method="kfold"), models=(ALGORITHMS["knn"](),))
    written = settled(finish(load_tables(experiment)))
    assert (written.standardize, written.model.k, len(written.selection.features)) == (True, 10, 13)
    x, labels = two_clouds(0, 9, 2)
    uneven = replace(experiment, source=table_of(x, labels), evaluation=Evaluation(method="leave-one-out"))
    assert settled(finish(load_tables(uneven))).model.k == "auto"
