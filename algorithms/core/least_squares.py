"""The least-squares solution a = X⁺y, for X augmented with a column of ones."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, blocks
from algorithms.core.notation import without_rounding_noise
from algorithms.core.scatter import Spectrum, scatter_root
from algorithms.core.training import Work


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
    """Solved about the means, where the bias drops out and the columns' offsets cost no digits."""
    n, d = x.shape
    means = np.append(np.ones(n) @ x, y.sum()) / n

    def deviations() -> Iterator[Floats]:
        for rows in blocks(n, d):
            block = np.empty((d + 1, rows.stop - rows.start))
            block[:d], block[d] = x[rows].T, y[rows]
            block -= means[:, None]
            yield block

    joint = yield from scatter_root(deviations, np.abs(means), n)
    root, targets = joint[:, :d], joint[:, d]
    spectrum = Spectrum.of(root, np.linalg.norm(root, axis=0))
    scaled = spectrum.directions.T @ (spectrum.u.T @ targets / spectrum.values)
    w = without_rounding_noise(scaled, float(np.linalg.norm(targets))) / spectrum.scale
    bias = without_rounding_noise(means[d] - w @ means[:d], np.abs(w) @ np.abs(means[:d]) / 100)
    weights = np.append(w, bias)
    augmented_root = np.zeros((len(root) + 1, d + 1))
    augmented_root[:-1, :d], augmented_root[-1] = root, np.sqrt(n) * np.append(means[:d], 1)
    if spectrum.singular:
        weights = _shortest(weights, spectrum, means[:d], augmented_root, n)
    loss = float(np.sum((root @ w - targets) ** 2)) / 2
    return LeastSquares(weights, loss, spectrum.singular, augmented_root, means[:d], spectrum.whitening)


def _shortest(weights: Floats, spectrum: Spectrum, means: Floats, root: Floats, n: int) -> Floats:
    """Of all the solutions, the one in the row space of X has the least norm."""
    row_space = np.vstack([np.pad(spectrum.directions * spectrum.scale, ((0, 0), (0, 1))), np.append(means, 1)])
    basis = np.linalg.qr(row_space.T).Q
    shortest = basis @ (basis.T @ weights) * row_space.any(axis=0)
    # With columns many orders apart the projection can spoil the fit, and the fit matters more.
    return shortest if np.linalg.norm(root @ (shortest - weights)) < 1e-7 * np.sqrt(n) else weights
