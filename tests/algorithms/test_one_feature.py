"""The thresholds and the probability of error of one-feature Bayes, against SciPy."""

import numpy as np
import pytest
from scipy import integrate, optimize, stats

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.probabilistic.bayes import Bayes

RANDOM = np.random.default_rng(0)
A, B = RANDOM.normal(0, 1, 40), RANDOM.normal(2, 2, 20)
SAMPLES = TrainingSet.of(np.append(A, B)[:, None], ["a"] * 40 + ["b"] * 20)


def test_two_gaussians_cross_twice():
    a, b = stats.norm(A.mean(), A.std()), stats.norm(B.mean(), B.std())
    low, high = (optimize.brentq(lambda x: 2 * a.pdf(x) - b.pdf(x), *ends) for ends in ((-9, 0), (0, 9)))
    cuts = Bayes().fit(SAMPLES).model.geometry().cuts
    assert cuts.thresholds == pytest.approx([low, high])
    assert cuts.errors == pytest.approx([2 / 3 * (a.cdf(low) + a.sf(high)), (b.cdf(high) - b.cdf(low)) / 3])


@pytest.mark.parametrize(
    "settings",
    [
        {"estimate": "bayesian"},
        {"covariance": "shared", "losses": ((0, 6), (1, 0))},
        {"reject_loss": 0.2},
        {"density": "parzen", "bandwidth": 0.15},
    ],
)
def test_the_error_is_the_area_given_to_another_class(settings):
    model = Bayes(**settings).fit(SAMPLES).model
    x = np.linspace(-40, 40, 200_001)[:, None]
    wrong = model.predict(x)[:, None] == [1, 0]
    areas = integrate.trapezoid(np.exp(model.log_joint(x)) * wrong, x, axis=0)
    assert model.geometry().cuts.errors == pytest.approx(areas, abs=1e-4)


def test_priors_are_told_apart_from_numbers_that_name_classes():
    samples = TrainingSet.of([[0, 1], [1, 0], [2, 2], [3, 1]], [3, 3, 3, 7])
    priors = dict(Bayes().fit(samples).model.details(samples).lines)["priors"]
    assert priors.replace("\u00a0", " ") == "P(3) = 0.75, P(7) = 0.25"
