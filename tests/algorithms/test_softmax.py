"""Softmax regression, against finite differences, scikit-learn and a step worked by hand."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import approx_fprime
from sklearn.linear_model import LogisticRegression

from separatrix.algorithms.probabilistic.softmax import slope
from tests.algorithms.helpers import dataset, make, samples_of


def softmax(**settings):
    return make("logistic", multiclass="softmax", **settings)


def table(model):
    return np.column_stack([model.weights, model.biases])


def overlapping(rows=90, features=2):
    random, labels = np.random.default_rng(0), np.arange(rows) % 3
    return samples_of(random.normal(size=(rows, features)) + 0.7 * random.normal(size=(3, features))[labels], labels)


def least(samples, C):
    peer = LogisticRegression(C=C, solver="newton-cholesky", tol=1e-10, max_iter=300).fit(samples.x, samples.labels)
    return peer, np.column_stack([peer.coef_, peer.intercept_])


@pytest.mark.parametrize("penalised", [True, False])
def test_the_gradient_is_the_slope_of_the_loss(penalised):
    samples, a = overlapping(), np.random.default_rng(1).normal(size=9)

    def at(flat):
        return slope(flat.reshape(3, 3), samples.x, samples.labels, 0.3, penalised)

    assert at(a).gradient.ravel() == pytest.approx(approx_fprime(a, lambda flat: at(flat).loss), abs=1e-5)


def test_a_small_newton_step_is_exact():
    samples = overlapping()
    history = softmax(start="random").fit(samples).history
    before, after = (table(history.step(at).model).ravel() for at in (0, 1))

    def gradient(flat):
        return slope(flat.reshape(3, 3), samples.x, samples.labels, 1, True).gradient.ravel()

    assert approx_fprime(before, gradient) @ (after - before) == pytest.approx(-gradient(before), abs=1e-4)


@pytest.mark.parametrize(
    "settings",
    [{}, {"C": 0.01, "start": "ones"}, {"C": "none"}, {"method": "gradient"}, {"method": "gradient", "C": "none"}],
    ids=str,
)
def test_the_probabilities_are_scikit_learns(settings):
    samples, algorithm = overlapping(), softmax(**settings)
    fit, (peer, _) = algorithm.fit(samples), least(samples, np.inf if algorithm.C == "none" else algorithm.C)
    assert fit.stop == "converged"
    assert np.exp(fit.model.geometry().log_joint(samples.x)) == pytest.approx(peer.predict_proba(samples.x), abs=1e-5)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("scale", [1, 1e5])
def test_a_large_table_reaches_the_optimum_whatever_its_units(scale):
    samples = overlapping(4000, 20)
    samples = replace(samples, x=samples.x * np.resize([scale, 1], 20) + 50)
    fit, (_, best) = softmax().fit(samples), least(samples, 1)
    ours, theirs = (slope(a, samples.x, samples.labels, 1, True).loss for a in (table(fit.model), best))
    assert fit.stop == "converged"
    assert ours <= theirs * (1 + 1e-5)


@pytest.mark.parametrize("name", ["iris", "wine"])  # one class can be cut off, and all can
def test_with_no_penalty_separable_classes_have_no_optimum(name):
    fit = softmax(C="none").fit(dataset(name))
    assert fit.stop == "limit"
    assert fit.reason.startswith("There is no optimum")


def test_with_no_penalty_constant_and_repeated_features_change_nothing():
    plain = overlapping()
    padded = samples_of(np.column_stack([plain.x, np.full(90, 0.1), 3 * plain.x[:, 0]]), plain.labels)
    first, second = (softmax(C="none").fit(each) for each in (plain, padded))
    assert second.stop == "converged"
    assert second.model.log_posteriors(padded.x) == pytest.approx(first.model.log_posteriors(plain.x), abs=1e-6)


def test_one_row_worked_by_hand():
    samples = samples_of([[1, 2], [0, 1], [3, 0]], [0, 1, 2])
    step = (
        softmax(method="stochastic", C="none", rate=0.3, order="cyclic", max_iterations=1).fit(samples).history.step(1)
    )
    assert table(step.model) == pytest.approx(np.outer([0.2, -0.1, -0.1], [1, 2, 1]))
    lines = dict(step.explain().lines)
    assert lines["class 0: c"] == "η·(t − P) = 0.3 · (1 − 0.333333) = 0.2"
    assert lines["class 0: w ←"] == "(0, 0) + 0.2·(1, 2) = (0.2, 0.4)"


@pytest.mark.parametrize("method", ["gradient", "stochastic"])
def test_a_wild_rate_is_reported(method):
    assert softmax(method=method, rate=1000, max_iterations=50).fit(overlapping()).stop == "diverged"


@pytest.mark.parametrize("method", ["gradient", "stochastic"])
@pytest.mark.parametrize("optimiser", ["plain", "momentum", "adagrad", "rmsprop", "adam"])
def test_every_optimiser_comes_near_the_optimum_at_its_automatic_rate(method, optimiser):
    samples = overlapping()
    fit = softmax(method=method, optimiser=optimiser, max_iterations=300 if method == "gradient" else 40).fit(samples)
    best = slope(least(samples, 1)[1], samples.x, samples.labels, 1, True).loss
    assert fit.history.step(fit.history.visits).losses()[0] == pytest.approx(best, rel=0.01)


@pytest.mark.parametrize(
    ("method", "optimiser"),
    [("newton", "plain"), ("gradient", "adam"), ("stochastic", "plain"), ("stochastic", "momentum")],
)
def test_seeking_a_step_equals_training_up_to_it(method, optimiser):
    samples, algorithm = dataset("iris"), softmax(method=method, optimiser=optimiser, max_iterations=7)
    history = algorithm.fit(samples).history
    for update in history.updates - 1, 1, history.updates // 2:
        step = history.step(update, by_update=True)
        assert np.array_equal(table(step.model), table(replace(algorithm, max_updates=update).fit(samples).model))
        assert len(step.cells()) == len(history.columns())
        assert any(symbol.startswith("class 2: ") for symbol, _ in step.explain().lines)
