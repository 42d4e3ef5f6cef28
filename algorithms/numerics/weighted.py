"""Weighted sums of squares, along rows and down columns. On a wide table a compiled loop beats matrix products."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import compiled_loops, reordered

NEGLIGIBLE = 1e-16  # a share that is lost in the rounding of 1
WIDE = 200  # features
TILE = 16  # rows that stay in the processor's cache while each centre is compared with them


def weighted_distances(x: Floats, m: Floats, w: Floats) -> Floats:
    """Σ wⱼ·(xⱼ − mⱼ)², with a row for each centre m and its weights w, and a column for each x."""
    if x.shape[1] < WIDE:
        return np.asarray(w @ (x * x).T - (2 * w * m) @ x.T + (w * m * m).sum(axis=1)[:, None])
    distances = np.empty((len(m), len(x)))
    _fill_distances.run((distances, np.ascontiguousarray(x), m, w), small=False)  # uncompiled, digits would differ
    return distances


def weighted_powers(x: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """Σ s·x and Σ s·x², for each row of shares s. With many features, most shares are negligible."""
    if x.shape[1] < WIDE:
        return shares @ x, shares @ (x * x)
    first, second = np.zeros((2, len(shares), x.shape[1]))
    _add_powers(first, second, np.ascontiguousarray(x), np.ascontiguousarray(shares))
    return first, second


@reordered
def _distance(x: Floats, m: Floats, w: Floats) -> float:
    total = 0.0
    for j in range(len(x)):
        total += w[j] * (x[j] - m[j]) ** 2
    return total


@compiled_loops
def _fill_distances(distances: Floats, x: Floats, m: Floats, w: Floats) -> None:
    for first in range(0, len(x), TILE):
        for k in range(len(m)):
            for i in range(first, min(first + TILE, len(x))):
                distances[k][i] = _distance(x[i], m[k], w[k])


@compiled_loops
def _add_powers(first: Floats, second: Floats, x: Floats, shares: Floats) -> None:
    for i in range(len(x)):
        for k in range(len(shares)):
            s, row, sums, squares = shares[k][i], x[i], first[k], second[k]
            if s > NEGLIGIBLE:
                for j in range(len(row)):
                    sums[j] += s * row[j]
                    squares[j] += s * row[j] * row[j]
