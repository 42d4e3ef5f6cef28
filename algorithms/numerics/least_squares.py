"""The least-squares solution a = X⁺y, for X augmented with a column of ones."""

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


def least_squares(x: Floats, y: Floats) -> Work[LeastSquares]:
    return (yield from _for_each_target(x, y[None]))(np.ones(1), 0)


def against_the_rest(x: Floats, labels: Indices, classes: int) -> Work[list[LeastSquares]]:
    """Each class against the others. A row's targets add up to 2 − classes, which gives the last class's."""
    solve = yield from _for_each_target(x, (labels == np.arange(classes - 1)[:, None]) * 2.0 - 1.0)
    return [*(solve(mix, 0) for mix in np.eye(classes - 1)), solve(-np.ones(classes - 1), 2 - classes)]


def _for_each_target(x: Floats, targets: Floats) -> Work[Callable[[Floats, float], LeastSquares]]:
    """Factor X once, to solve for any y = mix·targets + offset.

    Solved about the means, where the bias drops out and the columns' offsets cost no digits.
    """
    n, d = x.shape
    limit_matrix(min(n, d + len(targets)))
    sums = parallel_sum(lambda rows: np.ones(len(x[rows])) @ x[rows], blocks(n, d, 1 << 18))
    means = np.append(sums, targets.sum(axis=1)) / n
    centre = means[:d]

    def deviations(rows: slice) -> Floats:
        block = np.empty((len(means), rows.stop - rows.start), order=long_loops(d))
        np.subtract(x[rows].T, centre[:, None], out=block[:d])
        np.subtract(targets[:, rows], means[d:, None], out=block[d:])
        return block

    joint = yield from scatter_root(deviations, np.abs(means), n)
    root = joint[:, :d]
    # Rows of a triangular root that only the targets reach would keep it from being square.
    reached = root.any(axis=1)
    inverse = Inverse.of(root[reached], np.sqrt(squared_lengths(root.T)))
    basis = root @ inverse.whitening.T  # orthonormal columns
    augmented_root = np.zeros((len(root) + 1, d + 1))
    augmented_root[:-1, :d], augmented_root[-1, :d], augmented_root[-1, d] = root, sqrt(n) * centre, sqrt(n)

    def solve(mix: Floats, offset: float) -> LeastSquares:
        y, level = joint[:, d:] @ mix, means[d:] @ mix + offset
        scaled = inverse.scaled.T @ (y @ basis)
        weights = np.empty(d + 1)
        weights[:d] = w = without_rounding_noise(scaled, sqrt(y @ y)) / inverse.scale
        weights[d] = without_rounding_noise(level - w @ centre, np.abs(w) @ np.abs(centre) / 100)
        if inverse.singular:
            weights = _shortest(weights, inverse, centre, augmented_root, n)
        errors = root @ w - y
        loss = float(errors @ errors) / 2
        return LeastSquares(weights, loss, inverse.singular, augmented_root, centre, inverse.whitening)

    return solve


def _shortest(weights: Floats, inverse: Inverse, means: Floats, root: Floats, n: int) -> Floats:
    """Of all the solutions, the one in the row space of X has the least norm."""
    row_space = np.vstack([np.pad(inverse.directions * inverse.scale, ((0, 0), (0, 1))), np.append(means, 1)])
    basis = np.linalg.qr(row_space.T).Q
    shortest = basis @ (basis.T @ weights) * row_space.any(axis=0)
    # With columns many orders apart the projection can spoil the fit, and the fit matters more.
    return shortest if np.linalg.norm(root @ (shortest - weights)) < 1e-7 * np.sqrt(n) else weights
