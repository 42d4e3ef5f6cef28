"""Right programs agree, however they are written and printed."""

from contextlib import suppress

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.svm import SVC

from separatrix.algorithms import ALGORITHMS
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.check import check
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish
from tests.gui.checking import students
from tests.gui.checking.students import errors, printed, returned, rows_of, run_of, yielded

TRACES = [
    ("textbook", "perceptron", {}, students.perceptron, {}),
    ("sepals", "perceptron", {}, students.perceptron, {}),
    ("overlap", "perceptron", {"max_epochs": 60}, students.perceptron, {"epochs": 60}),
    ("sepals", "perceptron", {"order": "shuffled"}, students.perceptron, {"seed": 4}),
    ("mixed", "pocket", {"max_epochs": 10}, students.perceptron, {"seed": 4, "epochs": 10}),
    ("sepals", "batch-perceptron", {}, students.batch_perceptron, {}),
    ("apart", "dual-perceptron", {}, students.dual_perceptron, {}),
    ("apart", "relaxation", {}, students.relaxation, {}),
    ("overlap", "lms", {"rate": 0.0002, "max_iterations": 300}, students.lms, {"rate": 0.0002}),
    (
        "mixed",
        "lms",
        {"rate": 0.01, "mode": "single-sample", "max_iterations": 3},
        students.widrow_hoff,
        {"rate": 0.01, "epochs": 3},
    ),
    (
        "mixed",
        "lms",
        {"rate": 0.01, "mode": "single-sample", "max_iterations": 3, "order": "shuffled"},
        students.widrow_hoff,
        {"rate": 0.01, "epochs": 3, "seed": 1},
    ),
    (
        "mixed",
        "logistic",
        {"C": "none", "method": "gradient", "rate": 0.1, "max_iterations": 100},
        students.logistic,
        {"rate": 0.1},
    ),
]


@pytest.mark.parametrize(("data", "key", "settings", "program", "keys"), TRACES)
def test_a_right_trace_agrees_at_any_rounding_and_a_changed_row_is_placed(data, key, settings, program, keys):
    run, random = run_of(data, key, **settings), np.random.default_rng(0)
    rows = rows_of(run, program, **keys)
    assert yielded(run, rows).agrees
    for decimals in (1, 2, 3, 5, 9):
        start, shift, counted = random.integers(2, size=3)

        def as_printed(rows, start=start, shift=shift, counted=counted):
            table = np.roll(np.vstack([0 * rows[:start], rows]), shift, axis=1)
            return np.column_stack([np.arange(len(table)), table]) if counted else table

        assert printed(run, as_printed(rows), decimals).agrees, (decimals, start, shift, counted)
        if decimals > 2:
            changed, at = rows.copy(), random.integers(min(len(rows), 40))
            changed[at, random.integers(rows.shape[1])] += 0.0617
            verdict = printed(run, as_printed(changed), decimals)
            assert (verdict.first_difference, verdict.cause.key) == (at + 1, "no known cause")


@pytest.mark.parametrize("each", ["visit", "epoch"])
@pytest.mark.parametrize("data", ["textbook", "apart", "sepals"])
def test_a_row_for_each_visit_or_epoch(data, each):
    run = run_of(data, "perceptron")
    verdict = printed(run, rows_of(run, students.perceptron, each=each), 3)
    assert verdict.agrees
    assert verdict.updates[-1] == run.updates


def test_a_row_for_every_fiftieth_iteration():
    run = run_of("overlap", "lms", rate=0.0002, max_iterations=300)
    table = np.column_stack([np.arange(300), rows_of(run, students.lms, rate=0.0002)])[::50]
    assert printed(run, table, 4).agrees
    table[3, 2] += 0.01
    assert printed(run, table, 4).first_difference == 102


@pytest.mark.parametrize("order", ["cyclic", "shuffled"])
@pytest.mark.parametrize("whose", ["ours", "theirs"])
def test_a_program_with_a_random_start_yields_after_each_update(order, whose):
    run = run_of("sepals", "perceptron", start="random", rate=0.005, order=order)
    start = run.fit.history.start if whose == "ours" else np.array([0.07, -0.12, 0.03])
    keys = {"start": start, "rate": 0.005, "seed": 1 if order == "shuffled" else None}
    rows = rows_of(run, students.perceptron, **keys)
    assert yielded(run, rows).agrees
    rows[2, 0] += 0.01
    assert yielded(run, rows).first_difference == 3
    assert yielded(run, rows_of(run, students.perceptron, slip="no bias", **keys)).cause.key == "bias not updated"


@pytest.mark.parametrize("key", ["fuzzy-c-means", "gaussian-mixture"])
def test_centres_that_are_only_approached(key):
    run = run_of("irises", key)
    centres = run.fit.model.geometry().clusters.centres[::-1]
    assert printed(run, centres + 0.001).agrees
    assert not printed(run, centres + 0.1).agrees


def test_a_final_line_may_be_any_positive_multiple():
    run = run_of("textbook", "perceptron")
    assert printed(run, [[0.5, 0.5, -1.5]], 1).agrees
    assert printed(run, [[-0.905], [0.302], [0.302]], 3).agrees
    assert not printed(run, [[-1, -1, 3]], 0).agrees
    assert not printed(run, [[1, 1, -2]], 0).agrees
    assert not printed(run, [[0, 0, 0]], 0).agrees


@pytest.mark.parametrize("key", ["fisher", "pseudo-inverse", "lms"])
def test_zeros_are_not_small_weights_rounded(key):
    run = run_of("mixed", key, True)
    assert np.abs(run.fit.model.augmented).max() < 0.5
    assert not printed(run, np.zeros((1, 4)), 0).agrees
    assert not printed(run, np.zeros((2, 4)), 0).agrees


def test_a_setting_chosen_by_cross_validation():
    run = run_of("overlap", "svm", tune="C", tune_values=(0.1, 10))
    oracle = SVC(kernel="linear", C=run.fit.chosen[1]).fit(run.fold.training.x, run.fold.training.y)
    assert returned(run, np.append(oracle.coef_, oracle.intercept_)).agrees
    assert not returned(run, [1, 2, 3, 4, 5]).agrees


def test_weights_in_the_datas_own_units():
    run, raw = run_of("apart", "perceptron", True), run_of("apart", "perceptron").fold.x
    rows = rows_of(run, students.perceptron)
    w = rows[:, :-1] / raw.std(axis=0)
    verdict = printed(run, np.column_stack([w, rows[:, -1] - w @ raw.mean(axis=0)]), 4)
    assert verdict.agrees
    assert verdict.theirs == pytest.approx(rows, abs=1e-3)


def test_a_line_through_the_origin_needs_no_bias():
    run = run_of("sepals", "perceptron", bias=False, max_epochs=9)
    assert printed(run, rows_of(run, students.perceptron, slip="no bias", epochs=9)[:, :-1]).agrees


def test_a_g_that_is_zero_only_by_hand_is_not_blamed():
    tipped = 0
    for seed in range(40):
        random = np.random.default_rng(seed)
        x = random.integers(-9, 10, (8, 2)) / 10
        students.DATA[seed] = students.points(x, [1, -1] * 4)
        for key, program in (("perceptron", students.perceptron), ("batch-perceptron", students.batch_perceptron)):
            run = run_of(seed, key, max_epochs=12)
            rows = rows_of(run, program, epochs=12)
            assert yielded(run, rows).agrees, (seed, key)
            assert returned(run, rows[-1]).agrees, (seed, key)
            tipped += not np.allclose(rows[-1], run.fit.model.augmented)
    assert tipped > 3


def test_a_random_start_is_taken_as_theirs():
    start = np.array([0.07, -0.12, 0.03])
    for key, program, rate in (("perceptron", students.perceptron, 0.005), ("lms", students.lms, 0.0002)):
        run = run_of("sepals", key, start="random", rate=rate, **{"max_iterations": 300} if key == "lms" else {})
        rows = np.vstack([start, rows_of(run, program, start=start, rate=rate)])
        assert printed(run, rows, 4).agrees
        assert returned(run, rows[-1]).agrees
        rows[7, 0] += 0.01
        assert printed(run, rows, 4).first_difference == 7


@pytest.mark.parametrize("order", ["cyclic", "shuffled"])
def test_a_pocket_may_give_its_best_weights_alone(order):
    run = run_of("mixed", "pocket", order=order, max_epochs=10)
    rows = rows_of(run, students.perceptron, epochs=10, seed=None if order == "cyclic" else 2)
    kept = np.array([rows[errors(run, rows[:count]).argmin()] for count in range(1, len(rows) + 1)])
    assert yielded(run, kept).agrees
    assert returned(run, kept[-1]).agrees


def test_a_pockets_last_update_may_lead_back_to_earlier_weights():
    students.DATA["xor"] = students.points([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1])
    run = run_of("xor", "pocket", order="cyclic", max_epochs=6)
    assert yielded(run, rows_of(run, students.perceptron, epochs=6)).agrees


def test_the_last_row_of_an_unsettled_shuffled_run_tells_nothing():
    with pytest.raises(UserError, match="a row for each update"):
        returned(run_of("mixed", "perceptron", order="shuffled", max_epochs=5), [1, 2, 3, 4])


def test_a_descent_may_stop_at_another_tolerance():
    run = run_of("mixed", "lms", True, rate=0.01)
    for iterations in (run.updates - 3, 2000):
        rows = rows_of(run, students.lms, rate=0.01, iterations=iterations)
        assert yielded(run, rows).agrees
        assert returned(run, rows[-1]).agrees


@pytest.mark.parametrize("beyond", [0, 20])
def test_ho_kashyap_may_go_on_after_it_separates(beyond):
    run = run_of("outlier", "ho-kashyap")
    rows = rows_of(run, students.ho_kashyap, beyond=beyond)
    assert len(rows) == run.updates + 1 + beyond > 2
    assert printed(run, rows, 4).agrees
    assert printed(run, rows_of(run, students.ho_kashyap, rate=0.5)).cause.key == "another rate"


@pytest.mark.parametrize("data", ["mixed", "overlap"])
@pytest.mark.parametrize(
    ("key", "oracle"),
    [
        ("svm", SVC(kernel="linear")),
        ("logistic", LogisticRegression()),
        ("pseudo-inverse", RidgeClassifier(alpha=0)),
        ("fisher", LinearDiscriminantAnalysis(priors=[0.5, 0.5], solver="svd")),
    ],
)
def test_scikit_learns_lines_agree(data, key, oracle):
    run = run_of(data, key)
    oracle.fit(run.fold.training.x, run.fold.training.y)
    a = np.append(oracle.coef_, oracle.intercept_)
    assert returned(run, a).agrees
    assert not returned(run, a + np.eye(len(a))[-1] * np.abs(a).max() / 10).agrees


@pytest.mark.parametrize("seed", [None, 3])
def test_a_linear_machine(seed):
    run = run_of("irises", "perceptron", max_epochs=5, order="shuffled" if seed else "cyclic")
    rows = np.array(list(students.linear_machine(run.fold.training.x, run.fold.training.labels, seed)))
    assert printed(run, rows, 3).agrees
    rows[4, 2] += 1
    assert printed(run, rows, 3).first_difference == 5


def test_the_lines_of_many_classes():
    run = run_of("irises", "nearest-mean")
    x, labels = run.fold.training.x, run.fold.training.labels
    m = np.array([x[labels == k].mean(axis=0) for k in range(3)])
    table = np.column_stack([m, -(m * m).sum(axis=1) / 2])
    assert printed(run, table, 4).agrees
    assert not printed(run, table * [1, 1, 1, 1, 2], 4).agrees
    table = (np.linalg.pinv(students.with_ones(x)) @ np.eye(3)[labels]).T
    assert printed(run_of("irises", "pseudo-inverse"), table, 4).agrees


@pytest.mark.parametrize("start", ["first", "random"])
def test_kmeans_centres_in_any_order(start):
    run = run_of("irises", "kmeans", start=start)
    x = run.fold.training.x
    rows = np.array(list(students.kmeans(x, x[[2, 0, 1]])))
    assert yielded(run, rows).agrees
    assert printed(run, rows.reshape(-1, 4), 3).agrees
    assert printed(run, rows[-1].reshape(3, 4), 3).agrees


@pytest.mark.parametrize("key", ["knn", "bayes", "perceptron", "hierarchical"])
def test_labels_in_any_spelling(key):
    run = run_of("irises", key)
    names, test = np.array(run.fold.training.classes), run.predicted[run.fold.train_count :]
    assert finish(check(run, Answer("labels", cells=tuple(names[test])))).agrees
    assert printed(run, test[None] + 1, 0).agrees
    assert printed(run, run.predicted[np.argsort(run.fold.rows), None], 0).agrees


@pytest.mark.parametrize("key", ALGORITHMS)
@pytest.mark.parametrize("data", ["apart", "irises"])
def test_any_table_gets_a_verdict_or_a_sentence(key, data):
    limit = {name: 5 for name in ("max_epochs", "max_iterations") if hasattr(ALGORITHMS[key](), name)}
    run, random = run_of(data, key, **limit), np.random.default_rng(0)
    width = run.fold.x.shape[1] + 1
    for shape in [(1, 1), (1, width), (6, width), (3, width - 1), (4, width + 1), (2, 3 * width), (2, 77)]:
        for table in (random.normal(size=shape), np.full(shape, np.nan), np.full(shape, np.inf)):
            with suppress(UserError):
                assert not printed(run, table).agrees
