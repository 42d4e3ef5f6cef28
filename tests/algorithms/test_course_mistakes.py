"""Mistakes of the course scripts that Separatrix replaces. The pocket's is in test_perceptrons.py."""

import numpy as np
import pytest

from separatrix.algorithms.linear.separability import separable
from tests.algorithms.helpers import accuracy, banknote, dataset, finish, make, samples_of


def test_the_batch_perceptron_ends_on_banknote(shared):
    samples = banknote(shared, [0, 1])
    fit = make("batch-perceptron").fit(samples)
    assert (fit.stop, fit.history.updates) == ("limit", 500)
    assert not finish(separable(samples.x, samples.y))


@pytest.mark.parametrize(
    ("samples", "least"),
    [(samples_of(dataset("iris").x, dataset("iris").labels > 0), 6.13), (dataset("iris", (1, 2)), 10.81)],
)
def test_lms_says_when_its_target_is_below_the_least_loss(samples, least):
    fit = make("lms", target_loss=1).fit(samples)
    assert fit.history.curves[0].floor == pytest.approx(least, abs=0.005)
    assert "No line reaches the target" in fit.notes[0]


def test_the_courses_rate_is_just_stable_on_iris():
    fit = make("lms", rate=0.0002).fit(samples_of(dataset("iris").x, dataset("iris").labels > 0))
    assert fit.model is not None
    assert fit.history.hints["rate"].endswith("0.000214")


def test_the_courses_rate_diverges_on_banknote(shared):
    fit = make("lms", rate=0.0002).fit(banknote(shared))
    assert (fit.stop, fit.model) == ("diverged", None)
    assert "2.85e−5" in fit.reason


def test_a_hard_margin_draws_no_line_on_banknote(shared):
    fit = make("svm", hard_margin=True).fit(banknote(shared))
    assert (fit.stop, fit.model) == ("infeasible", None)


def test_fisher_takes_unsorted_unequal_classes_of_any_size():
    wine = dataset("wine", (1, 2))
    order = np.random.default_rng(0).permutation(119)
    samples = samples_of(wine.x[order], wine.labels[order])
    midpoint, prior = make("fisher").fit(wine).model, make("fisher", threshold="prior").fit(samples).model
    assert prior.weights == pytest.approx(midpoint.weights)
    assert prior.bias - midpoint.bias == pytest.approx(np.log(71 / 48) / 117)


def test_fisher_keeps_the_direction_without_scatter():
    samples = samples_of([[0, 1], [0, 5], [0, 9], [1, 2], [1, 6], [1, 11]], [0, 0, 0, 1, 1, 1])
    model = make("fisher").fit(samples).model
    assert accuracy(model, samples) == 1
    assert model.weights[1] == 0


@pytest.mark.parametrize("key", ["pseudo-inverse", "fisher", "svm", "nearest-mean", "ho-kashyap", "logistic"])
def test_a_vertical_line_is_a_line_like_any_other(key):
    samples = samples_of([[2, 0], [2, 1], [0, 0], [0, 1]], [0, 0, 1, 1])
    model = make(key).fit(samples).model
    assert model.augmented / model.weights[0] == pytest.approx([1, 0, -1], abs=1e-8)
