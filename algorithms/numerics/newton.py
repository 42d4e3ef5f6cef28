"""Newton's method on many rows, whose Hessian is a weighted scatter that near an optimum is as good as singular."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, blocks, centred
from separatrix.algorithms.numerics.threads import parallel_sum

EXACT_ROWS = 2000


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
    taken = (np.cumsum(np.minimum(weights / least, 1)) + 0.5).astype(np.intp)
    rows = np.flatnonzero(np.diff(taken, prepend=0) > 0)
    return (X, weights) if 2 * len(rows) > len(X) else (X.take(rows, axis=0), np.maximum(weights[rows], least))


def weighted_scatter(X: Floats, mean: Floats, weights: Floats) -> Floats:
    """Σ weight·(x − mean)(x − mean)ᵀ"""

    def of_block(rows: slice) -> Floats:
        deviations = centred(X[rows], mean)
        deviations *= np.sqrt(weights[rows])
        return deviations @ deviations.T

    return parallel_sum(of_block, blocks(len(X), len(mean) + 4, 1 << 16, 2 * len(mean)))


def solve_damped(matrix: Floats, vector: Floats) -> Floats:
    """A direction that is lost to rounding is hardly moved along."""
    scale = np.sqrt(matrix.diagonal())
    scaled = matrix / scale / scale[:, None] + 1e-15 * len(scale) * np.identity(len(scale))
    return np.asarray(np.linalg.solve(scaled, vector / scale) / scale)
