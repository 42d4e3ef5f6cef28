"""Leave-one-out for least squares, from one solution.

With H = XX⁺, leaving out row i moves each gⱼ by −Hⱼᵢ(yᵢ − gᵢ)/(1 − Hᵢᵢ). No scaling of X changes H.
"""

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, LeftOut, Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.numerics.arrays import Floats, blocks, squared_lengths
from separatrix.algorithms.numerics.least_squares import least_squares

# It is left to training where rounding could decide: X is ill-conditioned, a row alone holds up one of its
# directions, or two classes all but tie.
MOST_CONDITION, LEAST_FREEDOM, NEAR_TIE = 1e5, 1e-3, 1e-6


def leave_each_out(x: Floats, y: Floats) -> Work[LeftOut | None]:
    """`y` has the targets of each class against the rest."""
    classes, n = y.shape
    solution = yield from interruptible(least_squares(x, y[0]), x)
    whitening = solution.inverse.whitening
    if solution.inverse.singular or np.linalg.norm(whitening * np.abs(x).max(axis=0)) * n**0.5 > MOST_CONDITION:
        return None
    basis = np.column_stack([(x - solution.centre) @ whitening.T, np.full(n, n**-0.5)])  # H = BBᵀ
    g, freedom = y @ basis @ basis.T, 1 - squared_lengths(basis)
    sure = freedom > LEAST_FREEDOM
    pulls = (y - g) / np.maximum(freedom, LEAST_FREEDOM)
    right = np.empty(n, np.intp)
    for some in blocks(n, n * classes, least=1):
        moved = g[:, None] - pulls[:, some, None] * (basis[some] @ basis.T)  # classes × row left out × rows
        leading = moved >= moved.max(axis=0) - NEAR_TIE
        sure[some] &= leading.sum(axis=(0, 2)) == n
        hits = (leading & (y[:, None] > 0)).any(axis=0)
        right[some] = hits.sum(axis=1) - hits.diagonal(some.start)
        yield Fit()
    return LeftOut((y - pulls).T / (2 if classes == 2 else 1), right, sure)
