from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron

from tests.algorithms.helpers import THREE_POINTS, XOR, accuracy, blobs, dataset, make, samples_of

TENTHS = st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), min_size=3, max_size=8)


def path(history):
    return [step.model.augmented.tolist() for step in history.steps(range(1, history.updates + 1), by_update=True)]


@pytest.mark.parametrize("key", ["perceptron", "dual-perceptron"])
def test_three_points_follow_the_textbook(key):
    fit = make(key).fit(samples_of(*THREE_POINTS))
    assert path(fit.history) == [[3, 3, 1], [2, 2, 0], [1, 1, -1], [0, 0, -2], [3, 3, -1], [2, 2, -2], [1, 1, -3]]
    assert fit.stop == "converged"


def test_a_step_shows_its_arithmetic():
    step = make("perceptron").fit(samples_of(*THREE_POINTS)).history.step(2, by_update=True)
    assert step.explain().lines == (
        ("row 3", "x = (1, 1),  y = −1"),
        ("g", "3·1 + 3·1 + 1 = 7"),
        ("y·g", "−7 ≤ 0: mistake"),
        ("w ←", "(3, 3) + 1·(−1)·(1, 1) = (2, 2)"),
        ("b ←", "1 + 1·(−1) = 0"),
    )
    assert step.explain().rows.tolist() == [2]
    assert step.cells() == (3, -1, -7, 2, 2, 0)


def test_the_dual_form_shows_alpha_and_the_gram_matrix():
    samples = samples_of(*THREE_POINTS)
    fit = make("dual-perceptron").fit(samples)
    alphas, gram = fit.model.details(samples).sheets
    assert [row[2] for row in alphas.rows] == [2, 0, 5]
    assert [row[1:] for row in gram.rows] == [(18, 21, 6), (21, 25, 7), (6, 7, 2)]
    lines = dict(fit.history.step(2, by_update=True).explain().lines)
    assert lines["Σ α·y·G + b"] == "1·1·6 + 1 = 7"
    assert lines["α₃ ←"] == "0 + 1 = 1"


@pytest.mark.parametrize("key", ["perceptron", "dual-perceptron", "batch-perceptron"])
@settings(max_examples=150)
@given(points=TENTHS, rate=st.sampled_from(["1", "0.1", "0.3"]))
def test_agrees_with_exact_fractions_even_on_the_line(key, points, rate):
    rows = np.array([[Fraction(a, 10), Fraction(b, 10), 1] for a, b in points])
    rows[1::2] *= -1
    a, expected = np.zeros(3, object), []
    for _ in range(12):
        for group in [rows] if key == "batch-perceptron" else rows[:, None]:
            if wrong := [row for row in group if row @ a <= 0]:
                a = a + Fraction(rate) * sum(wrong)
                expected.append(a.astype(float))
    samples = samples_of(np.array(points) / 10, np.arange(len(points)) % 2)
    history = make(key, rate=float(rate), max_epochs=12).fit(samples).history
    assert np.array(path(history)) == pytest.approx(np.array(expected), abs=1e-12)


def test_agrees_with_scikit_learn():
    samples = samples_of(*blobs(300, 5, gap=2))
    theirs = Perceptron(max_iter=30, tol=None, shuffle=False, eta0=0.5).fit(samples.x, samples.y)
    ours = make("perceptron", rate=0.5, max_epochs=30).fit(samples).model
    assert ours.augmented == pytest.approx([*theirs.coef_[0], *theirs.intercept_])


def test_a_row_on_the_line_can_count_as_the_second_class():
    samples = samples_of([[0], [1]], [1, 0])
    assert make("perceptron", zero_is_mistake=False, start=[1, 0]).fit(samples).history.updates == 0
    assert make("perceptron", start=[1, 0]).fit(samples).history.updates > 0


def test_shuffling_visits_every_row_once_an_epoch_in_a_new_order():
    history = make("perceptron", order="shuffled", max_epochs=2).fit(samples_of(*blobs(20, gap=0))).history
    rows = [step.cells()[0] for step in history.steps(range(1, 41))]
    assert sorted(rows[:20]) == sorted(rows[20:]) == list(range(1, 21))
    assert rows[:20] != rows[20:]


def test_the_pocket_holds_the_best_weights_of_the_whole_run():
    samples = dataset("iris", (1, 2), [0, 1])
    fit = make("pocket", max_epochs=20).fit(samples)
    steps = list(fit.history.steps(range(fit.history.updates + 1), by_update=True))
    errors = np.array([np.sum(samples.y * step.model.g(samples.x) <= 1e-9) for step in steps])
    curves = np.array([step.losses() for step in steps])
    assert np.array_equal(curves[:, 1], errors)
    assert (np.diff(errors) > 0).any()  # the curve records rises too
    assert np.array_equal(curves[:, 2], np.minimum.accumulate(errors))
    assert fit.model.numbers() == steps[errors.argmin()].model.numbers()
    assert errors[-1] > errors.min()


def test_a_large_pocket_says_that_it_checks_less_often():
    samples = samples_of(*blobs(5000, gap=2))
    fit = make("pocket", max_epochs=3).fit(samples)
    assert "every 7 updates" in fit.notes[0]
    assert accuracy(fit.model, samples) > 0.83


def test_the_linear_machine_follows_its_rule():
    samples = samples_of(*blobs(30, classes=4, gap=3))
    table, updates = np.zeros((4, 3)), 0
    for _ in range(10):
        for x, own in zip(np.column_stack([samples.x, np.ones(30)]), samples.labels, strict=True):
            g = table @ x
            rival = max((c for c in range(4) if c != own), key=lambda c: g[c])
            if g[own] <= g[rival]:
                table[own], table[rival], updates = table[own] + x, table[rival] - x, updates + 1
    fit = make("perceptron", multiclass="linear-machine", max_epochs=10).fit(samples)
    assert np.column_stack([fit.model.weights, fit.model.biases]) == pytest.approx(table)
    assert fit.history.updates == updates


def test_the_linear_machine_separates_a_middle_class_that_one_against_the_rest_cannot():
    samples = samples_of([[-3], [-2], [-0.5], [0.5], [2], [3]], [0, 0, 1, 1, 2, 2])
    assert make("perceptron", multiclass="one-vs-rest").fit(samples).stop == "limit"
    fit = make("perceptron", multiclass="linear-machine").fit(samples)
    assert (fit.stop, accuracy(fit.model, samples)) == ("converged", 1)


def test_relaxation_at_rate_one_lands_on_the_margin():
    samples = samples_of(*THREE_POINTS)
    history = make("relaxation", rate=1, margin=2).fit(samples).history
    assert history.step(1).model.augmented == pytest.approx(np.array([3, 3, 1]) * 2 / 19)
    for step in history.steps(range(1, 10), by_update=True):
        (row,) = step.explain().rows
        assert samples.y[row] * step.model.g(samples.x)[row] == pytest.approx(2)


def test_relaxation_converges_with_every_row_beyond_the_margin():
    samples = dataset("iris", (0, 1))
    fit = make("relaxation", margin=3).fit(samples)
    assert fit.stop == "converged"
    assert (samples.y * fit.model.g(samples.x)).min() >= 3 * (1 - 1e-6)


def test_batch_relaxation_diverges_at_a_single_sample_rate():
    fit = make("relaxation", mode="batch", rate=1.5).fit(dataset("iris", (1, 2)))
    assert (fit.stop, fit.model) == ("diverged", None)


@pytest.mark.parametrize("key", ["perceptron", "batch-perceptron", "dual-perceptron", "relaxation", "ho-kashyap"])
def test_polynomial_features_solve_xor(key):
    samples = samples_of(*XOR)
    assert accuracy(make(key).fit(samples).model, samples) < 1
    fit = make(key, feature_degree=2).fit(samples)
    assert (fit.stop, accuracy(fit.model, samples)) == ("converged", 1)
    assert fit.model.equations(samples)[0].powers.tolist() == [[1, 0], [0, 1], [2, 0], [1, 1], [0, 2]]
    assert fit.history.step(fit.history.visits).model.scores(samples.x) == pytest.approx(fit.model.scores(samples.x))
