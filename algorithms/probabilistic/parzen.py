"""Parzen windows: p(x|ω) is the mean of Gaussians of width h, one on each of the class's rows."""

from math import log, pi
from typing import Any

import numpy as np

from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.kernel.kernels import Table, gaussian_exponents
from separatrix.algorithms.numerics.arrays import Floats, blocks, log_sum_exp
from separatrix.algorithms.numerics.covariance import overall_spread
from separatrix.algorithms.numerics.scatter import class_means, class_spreads
from separatrix.algorithms.numerics.threads import filled
from separatrix.algorithms.probabilistic.density import Density
from separatrix.resources.translation import tr

MOST_ROWS = 10_000


class Parzen(Density):
    def __init__(self, samples: TrainingSet, bandwidth: float | str) -> None:
        advice = tr("Every prediction reads every row. Use the Gaussian density or KNN, or fewer rows.")
        limit_rows(len(samples.x), MOST_ROWS, advice)
        self.bandwidth = _scott(samples) if isinstance(bandwidth, str) else bandwidth
        self._counts = samples.counts
        self._windows = [
            gaussian_exponents(samples.x[samples.labels == label], 0.5 / self.bandwidth**2)
            for label in range(len(samples.classes))
        ]

    def log_likelihoods(self, x: Floats) -> Floats:
        def log_mean(exponents: Table, count: int) -> Floats:
            parts = blocks(len(x), count, least=8)
            return filled(np.empty(len(x)), lambda rows: log_sum_exp(exponents(x[rows]).T), parts) - log(count)

        table = np.array(list(map(log_mean, self._windows, self._counts)))
        table -= x.shape[1] / 2 * log(2 * pi * self.bandwidth**2)
        return np.asarray(np.maximum(table, -1e280))

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(((tr("bandwidth h"), number(self.bandwidth, 4)),))

    def numbers(self) -> dict[str, Any]:
        return {"density": "parzen", "bandwidth": self.bandwidth}


def _scott(samples: TrainingSet) -> float:
    """Scott's rule for a class of average size: σ·n^(−1/(d + 4)), σ being the spread within the classes."""
    (n, d), means = samples.x.shape, class_means(samples.x, samples.labels, samples.counts)
    spreads = class_spreads(samples.x, samples.labels, means)
    variance = np.square(spreads).sum() / n or np.square(overall_spread(spreads, means, samples.counts)[0]).sum() or d
    return float(np.sqrt(variance / d) * (n / len(means)) ** (-1 / (d + 4)))
