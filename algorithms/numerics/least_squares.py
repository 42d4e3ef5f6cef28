"""Least squares for X augmented with a column of ones, on a table of any length, rank and scale."""

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.numerics.arrays import Floats, blocks, long_loops, squared_lengths
from separatrix.algorithms.numerics.scatter import scatter
from separatrix.algorithms.numerics.symmetric import Inverse, Symmetric
from separatrix.algorithms.numerics.threads import parallel_sum


def condensed_for_each(x: Floats, targets: Floats) -> Work[tuple[Floats, Floats, Floats]]:
    """`condensed`, for one row of `targets`, or for several with a constant sum. R's last row is √n·(mean of x, 1)."""
    (n, d), free = x.shape, targets[:-1] if len(targets) > 1 else targets
    sums = parallel_sum(lambda rows: np.ones(len(x[rows])) @ x[rows], blocks(n, d, 1 << 18))
    means = np.append(sums, targets.sum(axis=1)) / n

    def deviations(rows: slice) -> Floats:
        block = np.empty((d + len(free), rows.stop - rows.start), order=long_loops(d))
        np.subtract(x[rows].T, means[:d, None], out=block[:d])
        np.subtract(free[:, rows], means[d : len(block), None], out=block[d:])
        return block.T

    joint = (yield from scatter(deviations, n, means[: d + len(free)])).root
    if len(targets) > 1:  # the last follows from the others, and would have made the scatter singular
        joint = np.column_stack([joint, -joint[:, d:].sum(axis=1)])
    reached = joint[:, :d].any(axis=1)
    root = np.zeros((reached.sum() + 1, d + 1))
    root[:-1, :d], root[-1] = joint[reached, :d], n**0.5 * np.append(means[:d], 1)
    c = without_rounding_noise(joint[reached, d:], np.linalg.norm(joint[:, d:], axis=0))
    return root, np.vstack([c, n**0.5 * means[d:]]).T.copy(), squared_lengths(joint[~reached, d:].T) / 2


def condensed(x: Floats, y: Floats) -> Work[tuple[Floats, Floats, float]]:
    """(R, c, rest) with ½‖Xa − y‖² = ½‖Ra − c‖² + rest for every a = (w, b). R has at most d + 1 rows.

    This is the one pass over the rows: `LeastSquares(R, c, rest)` then needs no other.
    """
    root, (c,), (rest,) = yield from condensed_for_each(x, y[None])
    return root, c, float(rest)


def with_ridge(root: Floats, c: Floats, ridge: float, penalise_bias: bool) -> tuple[Floats, Floats]:
    """A condensed table with a row √λ·eⱼ and a target of 0 for each weight, which add ½λ‖w‖² to its squared error.

    The row for b is rotated into the last, so that b stays in that one alone. `c` may have a row for each class.
    """
    if not ridge:
        return root, c
    limit_matrix(d := root.shape[1] - 1)
    rows, targets = [root[:-1], ridge**0.5 * np.eye(d, d + 1)], [c[..., :-1], np.zeros((*c.shape[:-1], d))]
    last, target = root[-1], c[..., -1:]
    if penalise_bias:
        length = np.hypot(last[-1], ridge**0.5)
        cos, sin = last[-1] / length, ridge**0.5 / length
        rows.append(np.append(sin * last[:-1], 0))
        targets.append(sin * target)
        last, target = np.append(cos * last[:-1], length), cos * target
    return np.vstack([*rows, last]), np.concatenate([*targets, target], axis=-1)


class PseudoInverseOf:
    """R⁺ for a condensed table. It solves about the mean, where the bias drops out and offsets cost no digits."""

    def __init__(self, root: Floats) -> None:
        self.root, self.centre = root, root[-1, :-1] / root[-1, -1]
        self.inverse = Inverse(Symmetric(root[:-1, :-1]))  # of the scatter about the mean
        self._basis = root[:-1, :-1] @ self.inverse.whitening.T  # orthonormal columns

    def __matmul__(self, c: Floats) -> Floats:
        scaled = self.inverse.scaled.T @ (c[:-1] @ self._basis)
        w = without_rounding_noise(scaled, float(np.linalg.norm(c[:-1]))) / self.inverse.scale
        b = without_rounding_noise(c[-1] / self.root[-1, -1] - w @ self.centre, np.abs(w) @ np.abs(self.centre) / 100)
        return self._shortest(np.append(w, b)) if self.inverse.singular else np.append(w, b)

    def _shortest(self, a: Floats) -> Floats:
        """Of all the solutions, the one in the row space of X has the least norm."""
        directions = np.pad(self.inverse.directions * self.inverse.scale, ((0, 0), (0, 1)))
        row_space = np.vstack([directions, np.append(self.centre, 1)])
        basis = np.linalg.qr(row_space.T).Q
        shortest = basis @ (basis.T @ a) * row_space.any(axis=0)
        # With columns many orders apart the projection can spoil the fit, and the fit matters more.
        return shortest if np.linalg.norm(self.root @ (shortest - a)) < 1e-7 * self.root[-1, -1] else a


class LeastSquares(PseudoInverseOf):
    def __init__(self, root: Floats, c: Floats, rest: float) -> None:
        super().__init__(root)
        self.weights = self @ c  # [w…, b]
        self.loss = float(np.square(root @ self.weights - c)[:-1].sum() / 2 + rest)  # b meets the last row exactly

    def solve(self, x: Floats, targets: Floats) -> Floats:
        """The least-squares [w…, b] for other targets on the same rows."""
        level = targets.sum() / len(x)
        w = self.inverse @ ((targets - level) @ x)
        return np.append(w, level - w @ self.centre)


def least_squares(x: Floats, y: Floats) -> Work[LeastSquares]:
    limit_matrix(min(len(x), x.shape[1] + 1))
    return LeastSquares(*(yield from condensed(x, y)))
