import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from separatrix.algorithms.linear.novikoff import novikoff
from separatrix.algorithms.linear.separability import separable
from tests.algorithms.helpers import THREE_POINTS, XOR, blobs, finish, make, samples_of


def is_separable(x, labels):
    samples = samples_of(x, labels)
    return finish(separable(samples.x, samples.y))


@settings(max_examples=60)
@given(
    seed=st.integers(0, 9999), rows=st.integers(2, 12), features=st.integers(1, 4), unit=st.sampled_from([1, 1e9, 1e-9])
)
def test_agrees_with_the_whole_linear_program(seed, rows, features, unit):
    x, labels = np.random.default_rng(seed).integers(0, 4, (rows, features)), np.arange(rows) % 2
    signed = np.column_stack([x, np.ones(rows)]) * (1 - 2 * labels[:, None])
    program = linprog(np.zeros(features + 1), A_ub=-signed, b_ub=-np.ones(rows), bounds=(None, None))
    assert is_separable(x * unit ** (-1.0) ** np.arange(features), labels) == program.success


def test_small_cases():
    assert is_separable(*THREE_POINTS)
    assert is_separable(np.array(THREE_POINTS[0]) + 1e9, THREE_POINTS[1])
    assert not is_separable(*XOR)
    assert not is_separable([[1], [1]], [0, 1])


def test_one_stray_row_among_many_is_found():
    x = np.random.default_rng(0).standard_normal((60_000, 3))
    labels = (x @ [1, 2, -1] > 0.3).astype(int)
    assert is_separable(x, labels)
    labels[np.argmin(np.abs(x @ [1, 2, -1] - 0.4))] = 0
    assert not is_separable(x, labels)


@pytest.mark.parametrize("gap", [1e-3, 1e-7, 1e-10])
@pytest.mark.parametrize("seed", range(5))
def test_a_thin_gap_is_told_from_a_thin_overlap(gap, seed):
    random = np.random.default_rng(seed)
    x, turn = random.standard_normal((300, seed + 1)), np.linalg.qr(random.standard_normal((seed + 1,) * 2)).Q
    labels = (x[:, 0] < 0).astype(int)
    for side in 1, -1:
        x[:40, 0] = side * gap * (1 - 2 * labels[:40])
        assert is_separable(x @ turn + 1, labels) == (side == 1)


def test_rows_that_touch_by_hand_are_not_parted_by_rounding():
    assert not is_separable([[0.1, 0.7], [0.2, 0.8], [0.3, 0.9], [0.3, 0.1]], [0, 1, 0, 1])


@pytest.mark.parametrize("seed", range(40))
def test_agrees_with_the_linear_program_on_many_tied_rows(seed):
    random = np.random.default_rng(seed)
    x = random.integers(0, 4, (random.integers(50, 400), random.integers(2, 9)))
    g = x @ random.integers(1, 4, x.shape[1]) + random.normal(0, random.choice([0, 1e-9, 0.3]), len(x))
    labels = (g > np.median(g)).astype(int)
    signed = np.column_stack([x, np.ones(len(x))]) * (1 - 2 * labels[:, None])
    program = linprog(np.zeros(signed.shape[1]), A_ub=-signed, b_ub=-np.ones(len(x)), bounds=(None, None))
    assert is_separable(np.column_stack([x * 0.1, x[:, 0] * 3e6, np.ones(len(x))]), labels) == program.success


def test_many_features():
    x = np.random.default_rng(0).standard_normal((4000, 150))
    labels = (x.sum(axis=1) > 0).astype(int)
    assert is_separable(x, labels)
    assert not is_separable(np.vstack([x, x[labels == 0][:9].mean(axis=0)]), np.append(labels, 1))


def test_novikoff_on_two_points():
    result = finish(novikoff(np.array([[2.0], [-2.0]]), np.array([1.0, -1.0])))
    assert (result.radius, result.margin, result.bound(np.zeros(2), 1)) == pytest.approx((5**0.5, 2, 1.25))


@given(seed=st.integers(0, 999), start=st.sampled_from(["zero", "ones", "random"]), rate=st.sampled_from([0.01, 1, 5]))
def test_the_perceptron_keeps_within_novikoffs_bound(seed, start, rate):
    x, labels = blobs(20, gap=9, seed=seed)
    samples = samples_of(x + 5, labels, seed=seed)
    fit = make("perceptron", start=start, rate=rate, order="shuffled", max_epochs=10_000).fit(samples)
    assert fit.stop == "converged"
    assert fit.history.updates <= finish(novikoff(samples.x, samples.y)).bound(
        fit.history.step(0).model.augmented, rate
    )
