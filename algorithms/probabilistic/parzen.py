"""Parzen windows: p(x|ω) is the mean of Gaussians of width h, one on each of the class's rows."""

from math import log, pi
from typing import Any

import numpy as np

from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.kernel.kernels import Table, gaussian_exponents
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, log_sum_exp
from separatrix.algorithms.numerics.covariance import Overall
from separatrix.algorithms.numerics.scatter import class_means, class_variances
from separatrix.algorithms.numerics.threads import filled
from separatrix.algorithms.probabilistic.density import Density
from separatrix.resources.translation import tr

MOST_ROWS = 10_000
MOST_WINDOWS = 2e7  # landmarks × rows


def log_density(x: Floats, exponents: Table, h: float) -> Floats:
    """ln p(x|ω), for p = (1/n) Σ exp(−‖x − xᵢ‖²/2h²) / (2πh²)^(d/2). `exponents` gives each −‖x − xᵢ‖²/2h²."""
    windows = exponents(x).T
    n, d = len(windows), x.shape[1]
    return np.asarray(log_sum_exp(windows) - log(n) - d / 2 * log(2 * pi * h**2))


def scott(x: Floats, labels: Indices, n: Indices) -> float:
    """Scott's rule for a class of average size: h = σ·n^(−1/(d + 4)), σ being the spread within the classes."""
    m = class_means(x, labels, n)
    within = n @ class_variances(x, labels, m, n) / len(x)
    variance = within.mean() or Overall(m, n, within).variances.mean() or 1
    return float(np.sqrt(variance) * n.mean() ** (-1 / (x.shape[1] + 4)))


class Parzen(Density):
    def __init__(self, samples: TrainingSet, bandwidth: float | str) -> None:
        x, labels, self._counts = samples.x, samples.labels, samples.counts
        advice = tr("Every prediction reads every row. Use the Gaussian density or KNN, or fewer rows.")
        limit_rows(len(x), MOST_ROWS, advice)
        self.bandwidth = h = scott(x, labels, self._counts) if isinstance(bandwidth, str) else bandwidth
        self._x, self._labels = x, labels
        self._exponents = [gaussian_exponents(x[labels == i], 0.5 / h**2) for i in range(len(self._counts))]

    def log_likelihoods(self, x: Floats) -> Floats:
        def of_class(exponents: Table, n: int) -> Floats:
            parts = blocks(len(x), n, least=8)
            return filled(np.empty(len(x)), lambda rows: log_density(x[rows], exponents, self.bandwidth), parts)

        return np.asarray(np.maximum(list(map(of_class, self._exponents, self._counts)), -1e280))

    def landmarks(self) -> Floats:
        """Every quarter of a bandwidth, as far as the windows reach."""
        step = self.bandwidth / 4
        marks = np.unique(np.unique(np.round(self._x / step))[:, None] + np.arange(-24, 25)) * step
        return marks if len(marks) * len(self._x) <= MOST_WINDOWS else marks[:0]

    def below(self, t: Floats) -> Floats:
        from scipy.special import ndtr

        windows = (ndtr((each - self._x[:, 0]) / self.bandwidth) for each in t)
        sums = np.array([np.bincount(self._labels, each) for each in windows]).reshape(-1, len(self._counts))
        return np.asarray((sums / self._counts).T)

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(((tr("bandwidth h"), number(self.bandwidth, 4)),))

    def numbers(self) -> dict[str, Any]:
        return {"density": "parzen", "bandwidth": self.bandwidth}
