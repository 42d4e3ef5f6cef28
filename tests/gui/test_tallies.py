"""What is added up over many runs, beside scikit-learn's own sums."""

import csv

import numpy as np
import pytest
from PySide6.QtTest import QTest
from sklearn import metrics
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline

from separatrix.algorithms.evaluation import scores
from separatrix.gui.actions.language import use_language
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.export.contents import describe
from separatrix.gui.figures.histograms import bar_edges
from separatrix.resources.jobs import finish
from tests.algorithms.helpers import make
from tests.gui.driver import LEFT


def test_other_ways_of_testing_in_run_and_its_files(command, experiment_file, tmp_path):
    path = experiment_file(
        format=2,
        standardize=False,
        data={"dataset": "wine"},
        models=[{"algorithm": "knn", "k": 1}],
        also_test=[{"method": "test-file"}, {"method": "leave-one-out"}],
    )
    result = command("run", path, "--out", tmp_path / "out")
    x, y = load_wine(return_X_y=True)
    predicted = cross_val_predict(KNeighborsClassifier(1), x, y, cv=LeaveOneOut())
    failed, [found] = result["also_test"][0], result["also_test"][1]["models"]
    assert failed["problem"].startswith("No test file is chosen")
    assert found["kappa"] == pytest.approx(metrics.cohen_kappa_score(y, predicted))
    assert found["average_accuracy"] == pytest.approx(metrics.balanced_accuracy_score(y, predicted))
    assert found["test_log_loss"] is None
    rows = list(csv.DictReader((tmp_path / "out" / "scores.csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[2]["testing"]) == (3, "Leave-one-out")
    assert float(rows[2]["accuracy %"]) == pytest.approx(100 * np.mean(y == predicted), abs=0.01)


def test_the_test_log_loss_is_scikit_learns(command, experiment_file):
    random = np.random.default_rng(0)
    y = np.arange(30) % 2
    x = random.normal(size=(30, 2)) + y[:, None]
    points = [[*row, "ab"[label]] for row, label in zip(x.tolist(), y, strict=True)]
    keys = {"standardize": False, "data": {"points": points}, "evaluation": {"method": "leave-one-out"}}
    [found] = command("run", experiment_file(models=[{"algorithm": "logistic", "C": 1}], **keys))["models"]
    shares = cross_val_predict(LogisticRegression(tol=1e-10), x, y, cv=LeaveOneOut(), method="predict_proba")
    assert found["test_log_loss"] == pytest.approx(metrics.log_loss(y, shares), rel=1e-4)


def test_log_loss_where_densities_vanish():
    assert scores.log_loss(np.array([0]), np.array([[-np.inf, -np.inf]])) == pytest.approx(np.log(2))
    assert scores.log_loss(np.array([0]), np.array([[-np.inf, 0.0]])) == np.inf
    assert scores.log_loss(np.array([0]), np.array([[-3000.0, -2000.0]])) == 1000


def test_bars_span_equally_many_possible_values():
    errors = 100 * np.arange(3, 63) / 70
    assert set(np.histogram(errors, bar_edges(errors, 100 / 70))[0]) == {3}
    assert bar_edges(np.array([*range(100), 1e6]), 1)[-1] < 110


def test_thousands_of_runs_give_histograms_and_no_pages_of_numbers():
    loaded = finish(load_tables(Experiment("iris", evaluation=Evaluation(repeats=600), models=(make("nearest-mean"),))))
    names = {getattr(block, "name", "") for block in finish(describe(loaded, None))[0].blocks}
    assert "1-nearest-mean-histograms" in names
    assert "accuracies" not in names


def test_the_values_that_won_are_counted(user, command, experiment_file):
    """With 60 neighbours among 84 rows of three classes, k = 5 always does better."""
    model = {"algorithm": "knn", "tune": "k", "tune_values": [60, 5]}
    path = experiment_file(format=2, data={"dataset": "iris"}, evaluation={"repeats": 4}, models=[model])
    assert command("run", path)["models"][0]["chosen"] == [{"value": 60, "runs": 0}, {"value": 5, "runs": 4}]
    user.open(path)
    user.tab(user.tabs, "Compare")
    user.tab(user.compare.pages, "Chosen values")
    assert [row[1:] for row in user.compare.chosen.sheet.rows] == [("k", 60, 0, 0), ("k", 5, 4, 100)]


def test_leave_one_out_fits_the_axes_in_each_split(command, experiment_file):
    model = {"algorithm": "knn", "k": 1, "reduce": "pca", "components": 1}
    keys = {"format": 2, "standardize": False, "data": {"dataset": "wine"}, "evaluation": {"method": "leave-one-out"}}
    x, y = load_wine(return_X_y=True)
    predicted = cross_val_predict(make_pipeline(PCA(1), KNeighborsClassifier(1)), x, y, cv=LeaveOneOut())
    [found] = command("run", experiment_file(models=[model], **keys))["models"]
    assert found["test_accuracy"] == pytest.approx(np.mean(y == predicted))


def test_the_pages_stay_tabs_on_a_laptop(user):
    user.window.resize(1366, 768)
    user.tab(user.tabs, "Compare")
    assert not user.compare.pages.chooser.isVisible()


def test_typed_points_have_a_chinese_heading(user, experiment_file):
    user.menu("简体中文")
    user.open(experiment_file(data={"points": [[0, 0, "a"], [1, 1, "b"]]}))
    blocks = finish(describe(user.session.loaded, None, sections=("data",)))[0].blocks
    use_language("en")
    assert next(each for each in blocks if getattr(each, "name", "") == "points").sheet.header[-1] == "类别"


def test_histograms_hold_every_run(user):
    user.type(user.dataset.evaluation.editors["repeats"], "30")
    user.tab(user.tabs, "Compare")
    user.tab(user.compare.pages, "Histograms")
    figures = user.compare.grids["histograms"].figures
    assert [figure.x.label.partition(" (")[0] for figure in figures] == ["updates", "training error %", "test error %"]
    assert sum(bar[:, 1].max() for bar in figures[2].marks[0].rings) == 30
    assert figures[0].marks[-1].xy[0, 0] == pytest.approx(user.state.comparer.result.updates(0).mean())


def test_leave_one_out_is_ticked_beside_held_out_rows(user):
    user.choose(user.dataset.first, "virginica")
    user.click(user.dataset.all_features)
    user.use("Fisher")
    user.tab(user.tabs, "Compare")
    user.tab(user.compare.pages, "Scores")
    panel = user.compare.scores

    def tick(text):
        panel.ways.popup(panel.also.pos())
        action = next(each for each in panel.ways.actions() if each.text() == text)
        QTest.mouseClick(panel.ways, LEFT, pos=panel.ways.actionGeometry(action).center())
        user.settle()

    tick("Leave-one-out")
    assert panel.table.sheet.rows[1][:4] == ["Leave-one-out", "Fisher", 100, pytest.approx(97)]
    tick("Leave-one-out")
    assert len(panel.table.sheet.rows) == 1
    assert user.session.experiment.also_test == ()
