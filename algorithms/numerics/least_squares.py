"""Least squares for X augmented with a column of ones, on a table of any length, rank and scale."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, long_loops, squared_lengths
from separatrix.algorithms.numerics.scatter import Inverse, scatter_root
from separatrix.algorithms.numerics.threads import parallel_sum


@dataclass(frozen=True, eq=False)
class LeastSquares:
    weights: Floats  # [w…, b]
    loss: float  # J = ½ Σ (g − y)²
    singular: bool
    root: Floats  # R with RᵀR = XᵀX, for the augmented X
    centre: Floats
    whitening: Floats

    def solve(self, x: Floats, targets: Floats) -> Floats:
        """The least-squares [w…, b] for other targets on the same rows."""
        level = targets.sum() / len(x)
        w = self.whitening.T @ (self.whitening @ ((targets - level) @ x))
        return np.append(w, level - w @ self.centre)


def condensed(x: Floats, y: Floats) -> Work[tuple[Floats, Floats, float]]:
    """(R, c, rest) with ½‖Xa − y‖² = ½‖Ra − c‖² + rest for every a = (w, b). R has at most d + 1 rows.

    This is the one pass over the rows: `solved(R, c, rest)` then gives the least-squares solution without another.
    """
    root, targets, beyond = yield from _condensed(x, y[None])
    return root, targets[:, 0].copy(), float(np.square(beyond).sum()) / 2


def least_squares(x: Floats, y: Floats) -> Work[LeastSquares]:
    limit_matrix(min(len(x), x.shape[1] + 1))
    return solved(*(yield from condensed(x, y)))


def solved(root: Floats, c: Floats, rest: float) -> LeastSquares:
    return _solver(root)(c, rest)


def against_the_rest(x: Floats, labels: Indices, classes: int) -> Work[list[LeastSquares]]:
    """Each class against the others. A row's targets add up to 2 − classes, which gives the last class's."""
    root, c, beyond = yield from _condensed(x, (labels == np.arange(classes - 1)[:, None]) * 2.0 - 1.0)
    c = np.column_stack([c, (2 - classes) * root[:, -1] - c.sum(axis=1)])
    beyond = np.column_stack([beyond, beyond.sum(axis=1)])
    return list(map(_solver(root), c.T, squared_lengths(beyond.T) / 2))


def _condensed(x: Floats, targets: Floats) -> Work[tuple[Floats, Floats, Floats]]:
    n, d = x.shape
    sums = parallel_sum(lambda rows: np.ones(len(x[rows])) @ x[rows], blocks(n, d, 1 << 18))
    means = np.append(sums, targets.sum(axis=1)) / n

    def deviations(rows: slice) -> Floats:
        block = np.empty((len(means), rows.stop - rows.start), order=long_loops(d))
        np.subtract(x[rows].T, means[:d, None], out=block[:d])
        np.subtract(targets[:, rows], means[d:, None], out=block[d:])
        return block

    joint = yield from scatter_root(deviations, np.abs(means), n)
    reached = joint[:, :d].any(axis=1)
    rows = np.vstack([joint[reached], sqrt(n) * means])
    ones = np.append(np.zeros(len(rows) - 1), sqrt(n))
    return np.ascontiguousarray(np.column_stack([rows[:, :d], ones])), rows[:, d:], joint[~reached, d:]


def _solver(root: Floats) -> Callable[[Floats, float], LeastSquares]:
    """Solved about the means, where the bias drops out and the columns' offsets cost no digits."""
    centred, centre = root[:-1, :-1], root[-1, :-1] / root[-1, -1]
    inverse = Inverse.of(centred, np.sqrt(squared_lengths(centred.T)))
    basis = centred @ inverse.whitening.T  # orthonormal columns

    def solve(c: Floats, rest: float) -> LeastSquares:
        y, level = c[:-1], c[-1] / root[-1, -1]
        w = without_rounding_noise(inverse.scaled.T @ (y @ basis), sqrt(y @ y + 2 * rest)) / inverse.scale
        weights = np.append(w, without_rounding_noise(level - w @ centre, np.abs(w) @ np.abs(centre) / 100))
        if inverse.singular:
            weights = _shortest(weights, inverse, centre, root)
        errors = centred @ w - y
        loss = float(errors @ errors / 2 + rest)
        return LeastSquares(weights, loss, inverse.singular, root, centre, inverse.whitening)

    return solve


def _shortest(weights: Floats, inverse: Inverse, means: Floats, root: Floats) -> Floats:
    """Of all the solutions, the one in the row space of X has the least norm."""
    row_space = np.vstack([np.pad(inverse.directions * inverse.scale, ((0, 0), (0, 1))), np.append(means, 1)])
    basis = np.linalg.qr(row_space.T).Q
    shortest = basis @ (basis.T @ weights) * row_space.any(axis=0)
    # With columns many orders apart the projection can spoil the fit, and the fit matters more.
    return shortest if np.linalg.norm(root @ (shortest - weights)) < 1e-7 * root[-1, -1] else weights
