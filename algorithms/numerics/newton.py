"""Newton's method on many rows, whose Hessian is a weighted scatter that near an optimum is as good as singular."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, blocks, centred
from separatrix.algorithms.numerics.threads import parallel_sum

EXACT_ROWS = 2000
FIRST_GAINS = np.nan, 1.0


class Hessian(NamedTuple):
    """About `mean`, where no offset costs digits."""

    of_w: Floats
    of_b: float
    mean: Floats

    def solve(self, gradient: Floats) -> Floats:
        """A direction that is lost to rounding is hardly moved along."""
        scale = np.sqrt(self.of_w.diagonal())
        scaled = self.of_w / scale / scale[:, None] + 1e-15 * len(scale) * np.identity(len(scale))
        w = np.linalg.solve(scaled, (gradient[:-1] - gradient[-1] * self.mean) / scale) / scale
        return np.append(w, gradient[-1] / self.of_b - w @ self.mean)


class Hessians(NamedTuple):
    """On many rows, one Hessian serves the last steps for as long as each gains far less than the one before."""

    rows: int
    memory: Floats  # the weights of the Hessian that is kept, the gain it was made for or NaN, and the last gain
    make: Callable[[Floats, float], Hessian]

    def at(self, a: Floats) -> Hessian:
        return (
            self.make(a, self.memory[-1]) if np.isnan(self.memory[-2]) else self.make(self.memory[:-2], self.memory[-2])
        )

    def note(self, a: Floats, gain: float) -> None:
        """`gain` is the share of the loss that the step from `a` removed."""
        if not (self.rows > EXACT_ROWS and gain < min(5e-3, self.memory[-1] / 10)):
            self.memory[-2] = np.nan
        elif np.isnan(self.memory[-2]):
            self.memory[:-2], self.memory[-2] = a, self.memory[-1]
        self.memory[-1] = gain


def weighty_rows(X: Floats, weights: Floats, gain: float) -> tuple[Floats, Floats]:
    """Rows that estimate a weighted sum over all, with their weights. The less the last step gained, the more rows.

    A sample of m rows is out by about √(d/m), which need be no less than the error of Newton's step itself.
    """
    if weights.max() < 1e-12:  # far from every row the loss is all but flat, and the step would be endless
        weights = weights + 1e-12
    budget = max(EXACT_ROWS, 12 * X.shape[1], X.shape[1] / min(max(gain, 1e-6), 1) ** 2)
    if len(X) <= EXACT_ROWS:
        return X, weights
    # Of rows that weigh under `least`, one stands for each `least` that they add up to.
    least = weights.sum() / min(budget, 8 * len(X))
    totals = np.cumsum(np.minimum(weights, least))
    rows = totals.searchsorted(np.arange(least / 2, totals[-1], least))
    return (X, weights) if 2 * len(rows) > len(X) else (X.take(rows, axis=0), np.maximum(weights[rows], least))


def weighted_scatter(X: Floats, mean: Floats, weights: Floats) -> Floats:
    """Σ weight·(x − mean)(x − mean)ᵀ"""

    def of_block(rows: slice) -> Floats:
        deviations = centred(X[rows], mean)
        deviations *= np.sqrt(weights[rows])
        return deviations @ deviations.T

    return parallel_sum(of_block, blocks(len(X), len(mean) + 4, 1 << 16, 2 * len(mean)))
