"""What the window says about the rows and the rule."""

from pathlib import Path

from separatrix.gui.results.predictions import prediction_sheet

FAULTS = Path(__file__).parents[1] / "fixtures" / "faults"


def test_a_separable_split_of_inseparable_rows_is_not_green(user, experiment_file):
    user.open(experiment_file(data={"dataset": "iris", "classes": ["versicolor", "virginica"]}, evaluation={}, seed=1))
    verdict = user.dataset.separable
    assert verdict.text() == "All 100 rows: not linearly separable. The 70 training rows: linearly separable."
    assert verdict.property("kind") != "good"


def test_the_hard_margin_has_its_own_objective(user):
    user.use("Support vector machine", hard_margin=True)
    assert user.algorithm.rule.text() == "Minimise ½‖w‖², with y·g ≥ 1 on every row"


def test_a_test_file_without_labels_is_drawn_and_classified(user):
    user.open(FAULTS / "labelled.csv")
    user.answer(FAULTS / "unlabelled.csv", "Use this")
    user.menu("Choose the test file…")
    assert user.drawn("test rows, unlabelled").tolist() == [[0.2, 0.3], [5.5, 5.1], [0.9, 0.1]]
    assert [row[5] for row in prediction_sheet(user.run).rows] == ["u", "v", "u"]
