"""Lists of points to classify, and the numbers that come with predictions."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.linear_model import LogisticRegression

from separatrix.data.table import Column
from separatrix.gui.panels.typed_points import as_typed, typed_points
from separatrix.resources.errors import UserError

NUMBERS = Column("x", np.zeros(1)), Column("y", np.zeros(1))
MIXED = Column.of_text("sky", ["sunny", "light rain", "a, b", "(0,10]", "晴"], "category"), NUMBERS[0]
LINE = {"points": [[0, 0, "a"], [0, 1, "a"], [2, 0, "b"], [2, 1, "b"]]}  # least squares gives g = 1 − x₁
WEATHER = {"points": [["sun", 1, "go"], ["sun", 2, "go"], ["rain", 1, "stay"], ["rain", 2, "stay"]]}
PLAIN = {"standardize": False, "evaluation": {"method": "training"}}


@pytest.mark.parametrize(
    ("columns", "text", "points"),
    [
        (NUMBERS, " ", ()),
        (NUMBERS, "1,5; 2,5", ((1.5, 2.5),)),
        (NUMBERS, "1, 2; 3, 4;", ((1, 2), (3, 4))),
        (NUMBERS, "（1，2）(3,4)", ((1, 2), (3, 4))),
        (NUMBERS, "[[1, 2], [3, 4]]", ((1, 2), (3, 4))),
        (NUMBERS, "1,5\t2\r\n3\t4\r\n", ((1.5, 2), (3, 4))),
        (NUMBERS, "id\ty\tx\nfirst\t1\t2\nsecond\t3\t4", ((2, 1), (4, 3))),
        (NUMBERS[:1], "1; 2", ((1,), (2,))),
        (MIXED, "sunny 2", (("sunny", 2),)),
        (MIXED, "(light rain, 2) (晴，３)", (("light rain", 2), ("晴", 3))),
        (MIXED, "a, b\t2\n(0,10]\t3", (("a, b", 2), ("(0,10]", 3))),
        (MIXED, "0, 1, 0, 0, 0, 7", ((0, 1, 0, 0, 0, 7),)),
        (MIXED[:1], "light rain; sunny", (("light rain",), ("sunny",))),
    ],
)
def test_points_as_people_type_them(columns, text, points):
    assert typed_points(text, columns) == points
    assert [typed_points(as_typed(point), columns)[0] for point in points] == list(points)


@pytest.mark.parametrize(
    ("columns", "text", "message"),
    [
        (NUMBERS, "1\t2\n3\t", "Point 2: '' is not a number"),
        (NUMBERS, "1\t\t2", "The point has 3 numbers. Give 2"),
        (NUMBERS, "(1, 2) (3, 4, 5)", "Point 2: The point has 3 numbers"),
        (NUMBERS, "1 2\n" * 1001, "up to 1,000 points"),
        (MIXED, "snow, 2", "sky has no value 'snow'. Choose from sunny, light rain"),
        (MIXED, "sunny", "Give one for each of sky, x"),
        (MIXED, "()", "Give one for each of sky, x"),
    ],
    ids=range(7),
)
def test_a_bad_point_is_named(columns, text, message):
    with pytest.raises(UserError, match=message):
        typed_points(text, columns)


def test_pasted_rows_are_listed_chosen_changed_and_added_to(user, experiment_file):
    user.open(experiment_file(data=LINE, models=[{"algorithm": "pseudo-inverse"}], **PLAIN))
    panel = user.probe
    assert not panel.list.isVisible()
    assert not panel.add.isVisible()
    QApplication.clipboard().setText("0\t5\r\n3\t5\r\n")
    QTest.keyClick(panel.point, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert panel.list.sheet.rows == [("(0, 5)", "a", pytest.approx(1)), ("(3, 5)", "b", pytest.approx(-2))]
    assert panel.decision.text() == "Classed as a"

    user.point_and_click(panel.list.viewport(), panel.list.visualRect(panel.list.rows.index(1, 0)).center())
    user.settle()
    assert (panel.point.text(), panel.decision.text()) == ("3, 5", "Classed as b")
    assert user.drawn("probe").tolist() == [[3, 5]]
    user.type(panel.point, "4, 5")
    user.click(panel.add)
    user.type(panel.point, "-1, 0")
    assert user.session.experiment.probes == ((0, 5), (4, 5), (-1, 0))
    user.type(panel.point, "")
    assert user.session.experiment.probes == ((0, 5), (4, 5))
    user.click(panel.add)
    user.click_at(np.array([0.5, 0.5]))
    user.click_at(np.array([1.5, 0.5]))
    assert [row[1] for row in panel.list.sheet.rows] == ["a", "b", "b"]
    user.click(panel.clear)
    assert not panel.list.isVisible()


def test_text_values_in_the_window(user, experiment_file):
    user.open(experiment_file(data=WEATHER, models=[{"algorithm": "nearest-mean"}], **PLAIN))
    user.type(user.probe.point, "rain, 1; sun, 1")
    assert [row[:2] for row in user.probe.list.sheet.rows] == [("(rain, 1)", "stay"), ("(sun, 1)", "go")]
    user.type(user.probe.point, "snow, 1")
    assert user.probe.decision.text() == "x1 has no value 'snow'. Choose from sun, rain."
    assert user.session.experiment.probes == (("rain", 1), ("sun", 1))


def test_run_gives_probabilities_and_g_for_text_and_spelled_out_probes(command, experiment_file):
    models, probes = [{"algorithm": "logistic", "C": 1}, {"algorithm": "knn", "k": 1}], [["rain", 3], [0, 1, 3]]
    logistic, knn = command("run", experiment_file(data=WEATHER, models=models, probes=probes, **PLAIN))["models"]
    theirs = LogisticRegression(tol=1e-10).fit([[1, 0, 1], [1, 0, 2], [0, 1, 1], [0, 1, 2]], [0, 0, 1, 1])
    assert np.array(logistic["probabilities"]) == pytest.approx(theirs.predict_proba([[0, 1, 3]] * 2), abs=1e-5)
    assert logistic["g"] == pytest.approx(-theirs.decision_function([[0, 1, 3]] * 2), abs=1e-5)
    assert (knn["predictions"], knn["probabilities"], knn["g"]) == (["stay", "stay"], None, None)


def test_exported_predictions_carry_g_probabilities_or_scores(command, experiment_file, tmp_path):
    models = [{"algorithm": "logistic"}, {"algorithm": "knn", "k": 3}]
    command("run", experiment_file(data=LINE, models=models, **PLAIN), "--out", tmp_path / "out")
    logistic, knn = (pd.read_csv(path) for path in sorted((tmp_path / "out").glob("*-predictions.csv")))
    assert (logistic["g"] > 0).tolist() == [True, True, False, False]
    assert logistic["P(a|x)"].tolist() == pytest.approx(1 / (1 + np.exp(-logistic["g"])))
    assert knn["score of a"].tolist() == pytest.approx([2 / 3, 2 / 3, 1 / 3, 1 / 3])


def test_a_classified_file_carries_g(user, experiment_file, tmp_path):
    user.open(experiment_file(data=LINE, models=[{"algorithm": "pseudo-inverse"}], **PLAIN))
    (tmp_path / "new.csv").write_text("x1,x2\n0.5,0\n4,1\n,1\n", "utf-8")
    user.answer(tmp_path / "new.csv", "Use this", tmp_path / "classified.csv")
    user.menu("Classify a file…")
    assert pd.read_csv(tmp_path / "classified.csv")["g"].tolist() == pytest.approx([0.5, -3, np.nan], nan_ok=True)
