"""Each update goes down the slope of the loss that its curve shows."""

import numpy as np
import pytest

from separatrix.algorithms.base.rule import State
from tests.algorithms.helpers import blobs, make, samples_of

SAMPLES = samples_of(*blobs(40, 3, gap=2))
START = np.array([0.3, -0.7, 0.2, 0.1])
SIGNED = np.column_stack([SAMPLES.x, np.ones(40)]) * SAMPLES.y[:, None]
RATE = 0.01
# Each row's share of the loss, from its y·g.
ROW_LOSSES = {
    "perceptron": lambda reach: np.maximum(-reach, 0),
    "relaxation": lambda reach: np.maximum(1 - reach, 0) ** 2 / np.square(SIGNED).sum(axis=1) / 2,
    "lms": lambda reach: (reach - 1) ** 2 / 2,
    "logistic": lambda reach: np.logaddexp(0, -reach),
}


def gradient(loss, at, step=1e-6):
    return np.array([(loss(at + nudge) - loss(at - nudge)) / (2 * step) for nudge in np.eye(len(at)) * step])


def logistic_loss(a):
    return a[:-1] @ a[:-1] / 2 + 2 * ROW_LOSSES["logistic"](SIGNED @ a).sum()


@pytest.mark.parametrize(
    ("key", "chosen", "loss"),
    [
        ("batch-perceptron", {}, lambda a: ROW_LOSSES["perceptron"](SIGNED @ a).sum()),
        ("relaxation", {"mode": "batch"}, lambda a: ROW_LOSSES["relaxation"](SIGNED @ a).sum()),
        ("lms", {}, lambda a: ROW_LOSSES["lms"](SIGNED @ a).sum()),
        ("logistic", {"method": "gradient", "C": 2}, logistic_loss),
    ],
)
def test_batch_rules(key, chosen, loss):
    history = make(key, rate=RATE, start=START.tolist(), **chosen).fit(SAMPLES).history
    moved = history.step(1).model.augmented
    assert moved == pytest.approx(START - RATE * gradient(loss, START))
    assert history.step(1).losses()[0] == pytest.approx(loss(moved))
    assert history.weight_space.surface(np.array([START, moved])) == pytest.approx([loss(START), loss(moved)])


@pytest.mark.parametrize(
    ("key", "chosen"), [("perceptron", {}), ("relaxation", {}), ("lms", {"mode": "single-sample"})]
)
def test_single_sample_rules(key, chosen):
    history = make(key, rate=RATE, start=START.tolist(), **chosen).fit(SAMPLES).history
    for step in history.steps(range(1, 6), by_update=True):
        (row,), before = step.explain().rows, step.previous.augmented
        slope = gradient(lambda a, row=row: ROW_LOSSES[key](SIGNED @ a)[row], before)
        assert step.model.augmented == pytest.approx(before - RATE * slope)
        assert step.losses()[0] == pytest.approx(ROW_LOSSES[key](SIGNED @ step.model.augmented).sum())


def test_newtons_step_uses_the_true_curvature():
    hessian = gradient(lambda a: gradient(logistic_loss, a, 1e-4), np.zeros(4), 1e-4)
    step = make("logistic", C=2).fit(SAMPLES).history.step(1)
    assert step.model.augmented == pytest.approx(
        -np.linalg.solve(hessian, gradient(logistic_loss, np.zeros(4))), rel=1e-4
    )


def test_ho_kashyap_follows_the_slope_in_the_margins_where_that_raises_them():
    history = make("ho-kashyap", rate=0.25).fit(SAMPLES).history
    before, after = history.step(2).model, history.step(3).model

    def loss(a, margins):
        return np.sum((SIGNED @ a - margins) ** 2) / 2

    slope = gradient(lambda margins: loss(before.augmented, margins), before.margins)
    assert after.margins == pytest.approx(before.margins + 0.5 * np.maximum(-slope, 0))
    assert gradient(lambda a: loss(a, after.margins), after.augmented) == pytest.approx(np.zeros(4), abs=1e-6)
    assert history.step(3).losses()[0] == pytest.approx(loss(after.augmented, after.margins))


def test_an_epoch_of_the_linear_machine_at_a_tiny_rate():
    samples, rate = samples_of(*blobs(30, classes=3, gap=2)), 1e-7
    history = (
        make("perceptron", multiclass="linear-machine", start="random", rate=rate, max_epochs=1).fit(samples).history
    )
    first, last = history.states([0, 30])
    slope = gradient(lambda values: history.rule.losses(State(values))[0], first.values)
    assert (last.values - first.values)[:9] / rate == pytest.approx(-slope[:9], abs=1e-5)
