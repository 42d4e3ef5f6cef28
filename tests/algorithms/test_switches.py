"""The rules as different books state them, against plain loops and outside solvers."""

from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest
from matplotlib.mathtext import MathTextParser
from sklearn.linear_model import Ridge

from separatrix.resources.errors import UserError
from tests.algorithms.helpers import THREE_POINTS, VARIANTS, accuracy, blobs, finish, make, samples_of

OVERLAPPING = samples_of(*blobs(20, gap=1.5))


def augmented(samples, one=1):
    return np.column_stack([samples.x, np.full(len(samples.x), one)])


@pytest.mark.parametrize("key", ["perceptron", "dual-perceptron", "batch-perceptron"])
def test_the_switches_follow_a_plain_loop(key):
    for bias, margin, decay in product([True, False], [0, 1.5], [True, False]):
        rows, a, k = augmented(OVERLAPPING, bias) * OVERLAPPING.y[:, None], np.zeros(3), 0
        for group in [rows] * 17 if key == "batch-perceptron" else [*rows[:, None]] * 17:
            if len(wrong := group[group @ a <= margin]) and k < 17:
                k += 1
                a = a + 0.5 / (k if decay else 1) * wrong.sum(axis=0)
        fit = make(key, rate=0.5, bias=bias, margin=margin, decay=decay, max_updates=17).fit(OVERLAPPING)
        assert fit.model.augmented == pytest.approx(a)
        assert (fit.stop, fit.history.updates) == ("limit", 17)
        assert fit.reason == "Mistakes are left at the limit of 17 updates."
        holds = bias and not margin and not decay and key != "batch-perceptron"
        assert bool(fit.history.weight_space.rule.novikoff_rate) == holds


def test_the_linear_machine_clears_its_margin_through_the_origin():
    samples = samples_of(*blobs(30, classes=3, gap=12))
    fit = make("perceptron", bias=False, margin=40, order="random-mistake").fit(samples)
    g = np.sort(fit.model.scores(samples.x))
    assert (fit.stop, accuracy(fit.model, samples), fit.model.biases.any()) == ("converged", 1, False)
    assert (g[:, -1] - g[:, -2]).min() > 40


def test_a_limit_with_rows_within_the_margin_is_not_called_a_mistake():
    fit = make("perceptron", margin=1e3, max_updates=5).fit(samples_of(*blobs()))
    assert (fit.stop, "no mistakes" in fit.reason) == ("limit", True)


def test_a_typed_bias_is_refused_with_the_bias_off():
    with pytest.raises(UserError, match="b stays 0"):
        make("perceptron", bias=False, start=[1, 1, 1]).fit(OVERLAPPING)


def test_shuffled_once_keeps_its_order():
    history = make("perceptron", order="shuffled-once", max_epochs=2).fit(OVERLAPPING).history
    rows = [step.cells()[0] for step in history.steps(range(1, 41))]
    assert rows[:20] == rows[20:] != sorted(rows[:20]) == list(range(1, 21))


def test_each_mistake_is_as_likely_and_none_is_missed():
    samples = samples_of([[1], [2], [3], [4], [5], [6], [-1]], [0, 0, 1, 1, 1, 0, 1])
    first, picked = make("perceptron", order="random-mistake", start=[1, 0], max_updates=1), Counter()
    for seed in range(600):
        picked[first.fit(replace(samples, seed=seed)).history.step(1, by_update=True).cells()[0]] += 1
    assert picked == pytest.approx({3: 200, 4: 200, 5: 200}, abs=40)
    for seed in range(100):
        samples = samples_of(*THREE_POINTS, seed=seed)
        fit = make("perceptron", order="random-mistake").fit(samples)
        assert (fit.stop, (samples.y * fit.model.g(samples.x)).min() > 0) == ("converged", True)


@pytest.mark.parametrize("penalise_bias", [False, True])
@pytest.mark.parametrize(("key", "more"), [("pseudo-inverse", {}), ("lms", {"tolerance": 1e-15})])
def test_weight_decay_is_ridge_regression(key, more, penalise_bias):
    x, labels = blobs(30, 3, gap=2)
    samples = samples_of(x + 1, labels)
    theirs = Ridge(7, fit_intercept=not penalise_bias).fit(
        augmented(samples) if penalise_bias else samples.x, samples.y
    )
    ours = make(key, ridge=7, penalise_bias=penalise_bias, **more).fit(samples).model
    assert ours.augmented == pytest.approx([*theirs.coef_, theirs.intercept_][:4], abs=1e-5)
    assert finish(make(key, ridge=7).leave_each_out(samples)) is None


@pytest.mark.parametrize(
    ("key", "chosen", "step"),
    [
        ("lms", {"mode": "single-sample", "ridge": 4}, lambda a, x, y: (y - a @ x) * x - a * [0.2, 0.2, 0]),
        (
            "logistic",
            {"method": "stochastic", "C": 3},
            lambda a, x, y: 3 * y * x / (1 + np.exp(y * a @ x)) - a * [0.05, 0.05, 0],
        ),
    ],
)
def test_one_row_takes_its_share_of_the_penalty(key, chosen, step):
    a = np.zeros(3)
    for x, y in zip(augmented(OVERLAPPING), OVERLAPPING.y, strict=True):
        a = a + 0.05 * step(a, x, y)
    fit = make(key, rate=0.05, order="cyclic", max_iterations=1, **chosen).fit(OVERLAPPING)
    assert fit.model.augmented == pytest.approx(a)


@pytest.mark.parametrize("standardise", [False, True])
def test_standard_errors_are_those_printed_in_islr(shared, standardise):
    table = pd.read_csv(shared / "homework" / "Smarket.csv")
    x = table[["Lag1", "Lag2", "Lag3", "Lag4", "Lag5", "Volume"]]
    samples = samples_of(x, table["Direction"] == "Down", standardise)
    model = make("logistic", C="none").fit(samples).model
    printed = [0.050167, 0.050086, 0.049939, 0.049974, 0.049511, 0.158360, 0.240736]
    assert model.statistics()["standard_errors"] == pytest.approx(printed, abs=2e-6)
    assert model.details(samples).sheets[0].rows[0][1:] == pytest.approx([-0.073074, 0.050167, -1.457, 0.145], abs=5e-4)


@pytest.mark.parametrize("method", ["newton", "gradient", "stochastic"])
def test_separable_classes_have_no_unpenalised_optimum(method):
    samples = samples_of(*blobs())
    fit = make("logistic", C="none", method=method, max_iterations=20).fit(samples)
    assert (fit.stop, accuracy(fit.model, samples)) == ("limit", 1)
    assert "There is no optimum" in fit.reason
    assert "standard_errors" not in fit.model.statistics()


def test_nor_have_classes_that_only_touch():
    fit = make("logistic", C="none").fit(samples_of([[0], [1], [2], [2], [3], [5]], [0, 0, 0, 1, 1, 1]))
    assert "but for rows that lie on it" in fit.reason


def test_constant_and_repeated_features_change_no_probability_and_get_no_standard_errors():
    x, plain = OVERLAPPING.x, make("logistic", C="none")
    samples = samples_of(np.column_stack([x, x[:, 0], np.full(20, 0.1)]), OVERLAPPING.labels)
    fit = plain.fit(samples)
    assert fit.model.g(samples.x) == pytest.approx(plain.fit(OVERLAPPING).model.g(x), abs=1e-5)
    assert "no standard errors" in fit.notes[0]


@pytest.mark.parametrize("method", ["gradient", "stochastic"])
def test_descent_stops_at_the_first_epoch_that_moves_little(method):
    fit = make("logistic", C="none", method=method, rate=0.05, min_change=0.01).fit(OVERLAPPING)
    ends = range(0, fit.history.visits + 1, fit.history.epoch_end(0))
    moves = np.linalg.norm(np.diff([step.model.augmented for step in fit.history.steps(ends)], axis=0), axis=1)
    assert moves[-1] < 0.01 <= moves[:-1].min()
    assert (fit.stop, fit.model.statistics()) == ("converged", {"epochs": len(moves)})


def test_every_statement_can_be_typeset():
    for formula in {each.statement()[1] for each in VARIANTS.values()}:
        assert MathTextParser("path").parse(formula).width > 0
