"""Wrong programs are placed at the right update, with the right cause."""

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from tests.gui.checking import students
from tests.gui.checking.students import errors, first_difference, printed, returned, rows_of, run_of, yielded


def found(verdict):
    assert not verdict.agrees
    return verdict.first_difference, verdict.cause.key


@pytest.mark.parametrize("data", ["textbook", "apart", "sepals", "mixed"])
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"slip": "0/1"}, "0/1 labels"),
        ({"slip": "no bias"}, "bias not updated"),
        ({"slip": "minus"}, "flipped sign"),
        ({"slip": "bias rate"}, "bias without the rate"),
        ({"slip": "bias minus"}, "flipped sign of the bias"),
        ({"slip": "backwards"}, "another order"),
        ({"seed": 5}, "another order"),
        ({"rate": 0.37}, "another rate"),
        ({"start": 1.0}, "another start"),
        ({"start": -0.123}, "another start"),
    ],
    ids=str,
)
def test_a_perceptrons_slip(data, keys, cause):
    run, right = run_of(data, "perceptron", rate=0.5, max_epochs=20), {"rate": 0.5, "epochs": 20}
    rows = rows_of(run, students.perceptron, **right | keys)
    at = first_difference(rows_of(run, students.perceptron, **right), rows)
    assert found(yielded(run, rows)) == (at, cause)
    assert found(printed(run, np.roll(rows, 1, axis=1), 4))[1] == cause


@pytest.mark.parametrize("data", ["flat", "apart", "sepals"])
def test_restarting_after_each_mistake(data):
    run = run_of(data, "perceptron")
    rows = rows_of(run, students.perceptron, slip="restart", epochs=3000)
    at = first_difference(rows_of(run, students.perceptron), rows)
    assert found(yielded(run, rows)) == (at, "restarts after each mistake")
    assert found(returned(run, rows[-1])) == (None, "restarts after each mistake")


def test_less_than_for_at_most():
    run = run_of("grid", "perceptron", start="ones")
    rows = rows_of(run, students.perceptron, slip="<", start=1)
    assert found(printed(run, rows, 0)) == (
        first_difference(rows_of(run, students.perceptron, start=1), rows),
        "< for ≤",
    )
    assert found(yielded(run_of("sepals", "perceptron"), np.empty((0, 3)))) == (1, "< for ≤")
    assert found(returned(run_of("sepals", "perceptron"), [0, 0, 0])) == (None, "< for ≤")


def test_comparing_a_prediction_with_the_label():
    run = run_of("negative first", "perceptron")
    rows = rows_of(run, students.perceptron, slip="predicts")
    assert found(yielded(run, rows)) == (
        first_difference(rows_of(run, students.perceptron), rows),
        "g = 0 taken as a class",
    )


def test_a_cause_must_give_every_number():
    run = run_of("sepals", "perceptron")
    rows = rows_of(run, students.perceptron, slip="no bias", epochs=5)
    rows[-2, 0] += 0.3
    assert found(yielded(run, rows)) == (1, "no known cause")


@pytest.mark.parametrize(
    ("slip", "cause"), [("no bias", "bias not updated"), ("minus", "flipped sign"), ("0/1", "0/1 labels")]
)
@pytest.mark.parametrize("start", ["zero", "random"])
def test_a_slip_in_a_shuffled_run(slip, cause, start):
    run = run_of("sepals", "perceptron", order="shuffled", start=start)
    a = np.array([0.05, -0.11, 0.02]) * (start == "random")
    rows = np.vstack([a, rows_of(run, students.perceptron, slip=slip, seed=1, start=a, epochs=4)])
    assert found(printed(run, rows, 4))[1] == cause


def test_a_shuffled_run_may_correct_only_mistakes_and_must_finish():
    run = run_of("sepals", "perceptron", order="shuffled")
    rows, samples = rows_of(run, students.perceptron, seed=1), run.fold.training
    steps = students.with_ones(samples.x) * samples.y[:, None]
    needless = rows[5] + steps[(steps @ rows[5]).argmax()]
    assert found(yielded(run, [*rows[:6], needless])) == (7, "no known cause")
    assert found(yielded(run, rows[:6])) == (7, "stops early")
    assert found(yielded(run, rows * 0.1)) == (1, "another rate")
    assert found(returned(run, rows[5]))[0] is None


def test_stopping_early_or_never():
    run = run_of("sepals", "perceptron")
    rows = rows_of(run, students.perceptron)
    assert found(yielded(run, rows[:9])) == (10, "stops early")
    assert found(returned(run, rows[8])) == (None, "stops early")
    assert found(yielded(run, rows[:9], cut_short="Line 7 fails.")) == (10, "cut short")
    assert found(yielded(run, rows[:1], cut_short="Line 7 fails.")) == (2, "cut short")
    assert found(yielded(run, [*rows, rows[-1] + 1]))[0] == len(rows) + 1
    run = run_of("mixed", "batch-perceptron", start="ones", max_epochs=50)
    endless = rows_of(run, students.batch_perceptron, start=1, epochs=400)
    assert found(yielded(run, endless, cut_short="Out of time.")) == (51, "does not stop")


@pytest.mark.parametrize("data", ["sepals", "mixed"])
@pytest.mark.parametrize("slip", ["mean", "over n"])
def test_mean_for_sum_in_the_batch_perceptron(data, slip):
    run = run_of(data, "batch-perceptron", start="ones", max_epochs=60)
    rows = rows_of(run, students.batch_perceptron, slip=slip, start=1, epochs=60)
    assert found(printed(run, rows, 4)) == (1, "mean for sum")
    assert found(returned(run, rows[-1])) == (None, "mean for sum")


@pytest.mark.parametrize("data", ["overlap", "mixed"])
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"slip": "mean"}, "mean for sum"),
        ({"slip": "minus"}, "flipped sign"),
        ({"slip": "0/1"}, "0/1 labels"),
        ({"rate": 0.0002}, "another rate"),
        ({"rate": 0.05}, "another rate"),  # it overflows
        ({"start": 0.3}, "another start"),
    ],
    ids=str,
)
def test_a_slip_in_lms(data, keys, cause):
    run = run_of(data, "lms", rate=0.0001, max_iterations=300)
    verdict = yielded(run, rows_of(run, students.lms, **{"rate": 0.0001} | keys))
    assert found(verdict) == (1, cause)
    assert ("stable limit" in verdict.cause.sentence) == (keys == {"rate": 0.05})


def test_slips_in_other_iterative_methods():
    run = run_of("mixed", "logistic", C="none", method="gradient", rate=0.01, max_iterations=100)
    assert found(printed(run, rows_of(run, students.logistic, rate=0.01, slip="sum"))) == (1, "sum for mean")
    run = run_of("apart", "relaxation")
    assert found(printed(run, rows_of(run, students.relaxation, rate=1.2))) == (1, "another rate")
    run = run_of("flat", "pseudo-inverse")
    x, y = run.fold.training.x, run.fold.training.y
    assert found(returned(run, np.linalg.pinv(students.with_ones(x)) @ (y > 0))) == (None, "0/1 labels")
    assert found(printed(run, [np.linalg.pinv(x) @ y])) == (None, "bias left out")


@pytest.mark.parametrize("order", ["cyclic", "shuffled"])
def test_a_pocket_that_keeps_the_wrong_weights(order):
    run = run_of("mixed", "pocket", order=order, max_epochs=10)
    rows = rows_of(run, students.perceptron, epochs=10, seed=None if order == "cyclic" else 2)
    best = errors(run, rows).argmin()
    assert errors(run, rows[[-1, best + 1]]).min() > errors(run, rows[best])
    assert yielded(run, rows, returned=rows[best]).agrees
    assert found(yielded(run, rows, returned=rows[-1]))[1] == "pocket returns its last weights"
    assert found(yielded(run, rows, returned=rows[best + 1]))[1] == "pocket scores the old weights"


def test_a_pockets_final_row():
    run = run_of("mixed", "pocket", order="cyclic", max_epochs=10)
    rows, samples = rows_of(run, students.perceptron, epochs=10), run.fold.training
    assert found(returned(run, rows[-1])) == (None, "pocket returns its last weights")
    assert found(returned(run, rows[errors(run, rows).argmin() + 1])) == (None, "pocket scores the old weights")
    assert found(returned(run, students.hesitant_pocket(samples.x, samples.y, 10))) == (
        None,
        "pocket holds back updates",
    )
    assert not returned(run_of("mixed", "pocket", max_epochs=10), rows[errors(run, rows).argmax()]).agrees


@pytest.mark.parametrize(
    ("data", "slip", "cause"),
    [
        ("mixed", "cov", "covariance for scatter"),
        ("overlap", "cov", "covariance for scatter"),
        ("mixed", "N", "N fixed at 100"),
        ("overlap", "N", "N fixed at 100"),
        ("mixed", "halves", "classes taken as sorted and equal"),
        ("mixed", "threshold", "flipped sign of the bias"),
        ("flat", "", "pseudo-inverse of a singular scatter"),
    ],
)
def test_a_slip_in_fisher(data, slip, cause):
    run = run_of(data, "fisher", threshold="prior", priors=(0.6, 0.4))
    a = students.fisher(run.fold.training.x, run.fold.training.y, slip, (0.6, 0.4))
    assert found(printed(run, [a])) == (None, cause)


def test_fishers_threshold():
    run = run_of("mixed", "fisher")
    x, y = run.fold.training.x, run.fold.training.y
    assert found(printed(run, [students.fisher(x, y, "weighted")])) == (None, "another threshold")
    assert found(printed(run, [students.fisher(x, y)[:-1]])) == (None, "bias left out")
    assert found(printed(run, [-students.fisher(x, y)])) == (None, "flipped sign")


def test_an_svm_with_another_margin():
    def line(run, C):
        model = SVC(kernel="linear", C=C).fit(run.fold.training.x, run.fold.training.y)
        return np.append(model.coef_, model.intercept_)

    run = run_of("sepals", "svm")
    assert found(returned(run, line(run, 1e8))) == (None, "another hard margin")
    run = run_of("overlap", "svm")
    assert found(returned(run, line(run, 10))) == (None, "another C")
    run = run_of("mixed", "svm", hard_margin=True)
    assert found(returned(run, line(run, 10))) == (
        None,
        "no solution exists",
    )


def test_features_that_were_not_standardised():
    rows = rows_of(run_of("apart", "perceptron"), students.perceptron)
    assert found(yielded(run_of("apart", "perceptron", True), rows)) == (1, "not standardised")


def test_slips_in_kmeans():
    run = run_of("irises", "kmeans", start="first")
    x = run.fold.training.x
    rows = list(students.kmeans(x, x[:3]))
    assert found(yielded(run, rows[:2])) == (6, "stops early")
    assert found(yielded(run, list(students.kmeans(x, x[:3], np.median)))) == (2, "no known cause")
    assert found(yielded(run, list(students.kmeans(x, x[[0, 1, -1]])))) == (2, "another start")
    assert not returned(run_of("irises", "kmeans"), rows[0]).agrees


def test_labels_that_differ():
    run = run_of("mixed", "knn", k=7)
    labels = KNeighborsClassifier(1).fit(run.fold.x, run.fold.training.y).predict(run.fold.x)
    verdict = printed(run, labels[:, None])
    assert found(verdict) == (None, "another k")
    assert verdict.differing_rows.tolist() == np.flatnonzero((labels < 0) != run.predicted).tolist()
    assert found(printed(run, 2.0 * run.predicted[:, None] - 1)) == (None, "flipped sign")
