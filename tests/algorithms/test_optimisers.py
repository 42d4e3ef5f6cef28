"""The optimisers, alone and under LMS and logistic regression."""

import numpy as np
import pytest
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer, SGDOptimizer

from separatrix.algorithms.descent.optimisers import OPTIMISER, descend, memory_size, step_lines
from tests.algorithms.helpers import blobs, make, samples_of

SAMPLES = samples_of(*blobs(40, 3, gap=2))
START = [0.3, -0.7, 0.2, 0.1]
WITH_MEMORY = [name for name in OPTIMISER.choices if name != "plain"]
BATCH = [("lms", {"ridge": 2}), ("logistic", {"method": "gradient", "C": 2})]
BY_ROW = [
    ("lms", {"mode": "single-sample", "ridge": 2}),
    ("lms", {"mode": "single-sample", "ridge": 2, "penalise_bias": True}),
    ("logistic", {"method": "stochastic", "C": 2}),
    ("logistic", {"method": "stochastic", "C": "none"}),
]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("optimiser", "expected"),
    [
        ("plain", 1 - 0.3 + 0.4),
        ("momentum", 1 - 0.3 - 0.1 * (2.7 - 4)),
        ("adagrad", 1 - 0.1 + 0.4 / 5),
        ("rmsprop", 1 - 0.3 / 0.9**0.5 + 0.4 / (0.81 + 1.6) ** 0.5),
        ("adam", 1 - 0.1 - 0.1 * (-0.13 / 0.19) / (0.024991 / 0.001999) ** 0.5),
    ],
)
def test_two_steps_by_hand(optimiser, expected, dtype):
    a, memory = np.ones(2, dtype), np.zeros(memory_size(optimiser, 2), dtype)
    descend(optimiser, a, np.array([0, 3], dtype), memory, 0.1)
    gradient = np.array([0, -4], dtype)
    name, line = step_lines(optimiser, "w", 1, a, gradient, memory, 0.1)[-1]
    descend(optimiser, a, gradient, memory, 0.1)
    assert a == pytest.approx([1, expected], rel=1e-6)
    assert (name, float(line.split(" = ")[-1])) == ("w", pytest.approx(expected, rel=1e-5))
    assert gradient.tolist() == [0, -4]


@pytest.mark.parametrize("optimiser", ["momentum", "adam"])
def test_against_scikit_learn(optimiser):
    ours, theirs, memory = np.zeros(5), [np.zeros(5)], np.zeros(memory_size(optimiser, 5))
    oracle = AdamOptimizer(theirs, 0.1) if optimiser == "adam" else SGDOptimizer(theirs, 0.1, nesterov=False)
    for gradient in np.random.default_rng(0).normal(size=(50, 5)):
        descend(optimiser, ours, gradient, memory, 0.1)
        oracle.update_params(theirs, [gradient])
    assert ours == pytest.approx(theirs[0], abs=1e-5)  # it adds ε before correcting s, and Adam's paper after


@pytest.mark.parametrize("optimiser", ["momentum", "rmsprop", "adam"])
def test_a_fading_memory_is_never_subnormal(optimiser):
    a, memory = np.zeros(1, np.float32), np.zeros(memory_size(optimiser, 1), np.float32)
    for step in range(1200):
        descend(optimiser, a, np.array([step == 0], np.float32), memory, 0.1)
        assert memory[0] == 0 or memory[0] >= np.finfo(np.float32).tiny


@pytest.mark.parametrize(("key", "chosen"), BATCH + BY_ROW)
def test_momentum_takes_the_plain_step_and_nine_tenths_of_its_last(key, chosen):
    settings = {"rate": 0.01, "start": START, "max_iterations": 2, **chosen}
    plain, heavy = (make(key, optimiser=each, **settings).fit(SAMPLES).history for each in ("plain", "momentum"))
    first, second = (plain.step(visit).model.augmented for visit in (1, 2))
    assert heavy.step(1).model.augmented == pytest.approx(first)
    assert heavy.step(2).model.augmented == pytest.approx(second + 0.9 * (first - START))
    assert dict(heavy.step(2).explain().lines)["v"].startswith("0.9·")


@pytest.mark.parametrize("optimiser", WITH_MEMORY)
@pytest.mark.parametrize(("key", "chosen"), BATCH + BY_ROW[1:3])
def test_the_automatic_rate_comes_close_and_only_an_arrival_is_converged(key, chosen, optimiser):
    by_row = (key, chosen) in BY_ROW
    fit = make(key, optimiser=optimiser, max_iterations=150 if by_row else 1000, **chosen).fit(SAMPLES)
    exact = make("pseudo-inverse", ridge=2, penalise_bias=by_row) if key == "lms" else make(key, C=2)
    best = exact.fit(SAMPLES).model.augmented
    least, reached = fit.history.weight_space.surface(np.array([best, fit.model.augmented]))
    assert reached == pytest.approx(least, rel=1e-7 if fit.stop == "converged" else 0.03)
    assert fit.stop == "converged" or by_row or optimiser == "rmsprop"


@pytest.mark.parametrize("optimiser", WITH_MEMORY)
@pytest.mark.parametrize(("key", "chosen"), BATCH + BY_ROW[1:3])
def test_seeking_equals_training_up_to_there(key, chosen, optimiser):
    history = make(key, optimiser=optimiser, max_iterations=30, **chosen).fit(SAMPLES).history
    shorter = make(key, optimiser=optimiser, max_iterations=17, **chosen).fit(SAMPLES)
    assert np.array_equal(history.step(shorter.history.visits).model.augmented, shorter.model.augmented)


@pytest.mark.parametrize("optimiser", WITH_MEMORY)
@pytest.mark.parametrize(("key", "chosen"), BATCH + BY_ROW[1:3])
def test_a_huge_rate_is_never_taken_for_convergence(key, chosen, optimiser):
    fit = make(key, optimiser=optimiser, rate=1e6, max_iterations=20, **chosen).fit(SAMPLES)
    assert fit.stop == ("diverged" if optimiser == "momentum" else "limit")
