"""Parzen windows: p(x|ω) is the mean of windows of width h, one on each of the class's rows."""

from math import log
from typing import Any

import numpy as np

from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Line
from separatrix.algorithms.kernel.kernels import Table, gaussian_exponents
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, log_sum_exp
from separatrix.algorithms.numerics.compiling import loading
from separatrix.algorithms.numerics.covariance import Overall
from separatrix.algorithms.numerics.scatter import class_means, class_variances
from separatrix.algorithms.numerics.threads import filled
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE, Density
from separatrix.algorithms.probabilistic.windows import WINDOWS, Window
from separatrix.resources.translation import tr

MOST_ROWS = 10_000
MOST_WINDOWS = 2e7  # landmarks × rows


def log_density(x: Floats, log_shapes: Table, window: Window, h: float) -> Floats:
    """ln p(x|ω), for p = (1/n) Σ φ((x − xᵢ)/h) / hᵈ. `log_shapes` gives each ln φ, without its constant."""
    windows = log_shapes(x).T
    n, d = len(windows), x.shape[1]
    total = log_sum_exp(windows)
    log_p = total - log(n) - window.log_volume(d) - d * log(h)
    return np.asarray(log_p if window.edge == np.inf else np.where(total > IMPOSSIBLE / 2, log_p, IMPOSSIBLE))


def windows_on(rows: Floats, shape: str, h: float) -> Table:
    if shape == "gaussian":
        return gaussian_exponents(rows, 0.5 / h**2)
    with loading():
        from scipy.spatial.distance import cdist

    window = WINDOWS[shape]
    return lambda x: window.log_shape(np.minimum(cdist(x, rows, window.metric) / h, 1e100))  # type: ignore[call-overload]


def scott(x: Floats, labels: Indices, n: Indices) -> float:
    """Scott's rule for a class of average size: h = σ·n^(−1/(d + 4)), σ being the spread within the classes."""
    m = class_means(x, labels, n)
    within = n @ class_variances(x, labels, m, n) / len(x)
    variance = within.mean() or Overall(m, n, within).variances.mean() or 1
    return float(np.sqrt(variance) * n.mean() ** (-1 / (x.shape[1] + 4)))


class Parzen(Density):
    def __init__(self, samples: TrainingSet, bandwidth: float | str, shape: str) -> None:
        x, labels, self._counts = samples.x, samples.labels, samples.counts
        advice = tr("Every prediction reads every row. Use the Gaussian density or KNN, or fewer rows.")
        limit_rows(len(x), MOST_ROWS, advice)
        self._shape, self._window = shape, WINDOWS[shape]
        self.has_zeros = self._window.edge < np.inf
        spread = self._window.variance(x.shape[1]) ** 0.5  # of a window with h = 1
        self.bandwidth = h = scott(x, labels, self._counts) / spread if isinstance(bandwidth, str) else bandwidth
        self._x, self._labels = x, labels
        self._log_shapes = [windows_on(x[labels == i], shape, h) for i in range(len(self._counts))]

    def log_likelihoods(self, x: Floats) -> Floats:
        def of_class(log_shapes: Table, n: int) -> Floats:
            parts = blocks(len(x), n, least=8)
            return filled(
                np.empty(len(x)), lambda rows: log_density(x[rows], log_shapes, self._window, self.bandwidth), parts
            )

        return np.asarray(np.maximum(list(map(of_class, self._log_shapes, self._counts)), -1e280))

    def landmarks(self) -> Floats:
        """Every quarter of a bandwidth, as far as the windows reach, and each side of their edges."""
        step = self.bandwidth / 4
        marks = np.unique(np.unique(np.round(self._x / step))[:, None] + np.arange(-24, 25)) * step
        if self._window.edge < np.inf:
            sides = np.outer([-1, 1], [1 - 1e-6, 1 + 1e-6]).ravel() * self._window.edge * self.bandwidth
            marks = np.union1d(marks, self._x + sides)
        return marks if len(marks) * len(self._x) <= MOST_WINDOWS else marks[:0]

    def below(self, t: Floats) -> Floats:
        def area(u: Floats) -> Floats:
            tail = self._window.tail(np.minimum(np.abs(u), self._window.edge))
            return np.where(u > 0, 1 - tail, tail)

        windows = (area((each - self._x[:, 0]) / self.bandwidth) for each in t)
        sums = np.array([np.bincount(self._labels, each) for each in windows]).reshape(-1, len(self._counts))
        return np.asarray((sums / self._counts).T)

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        if not self.has_zeros:
            return ()
        inside = (np.count_nonzero(each(point[None]) > IMPOSSIBLE) for each in self._log_shapes)
        shares = (f"{name}: {k}/{n}" for name, k, n in zip(samples.classes, inside, self._counts, strict=True))
        return ((tr("rows in the window"), listed(shares)),)

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation((Fact.of(tr("bandwidth h"), number(self.bandwidth, 4), bandwidth=self.bandwidth),))

    def numbers(self) -> dict[str, Any]:
        return {"density": "parzen", "bandwidth": self.bandwidth, "window": self._shape}
