"""Covariance matrices that can always be inverted: a direction without scatter is given a little, and no other is."""

import numpy as np

from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, Indices
from separatrix.algorithms.numerics.scatter import overall_mean
from separatrix.algorithms.numerics.symmetric import RANK_TOLERANCE, Inverse, Symmetric

FILL = 0.1  # the standard deviation given, as a share of that of all classes together


class Overall:
    """The mean and the variances of all classes together, from the class means and the variances `within` them."""

    def __init__(self, m: Floats, n: Indices, within: Floats) -> None:
        self.mean = overall_mean(m, n)
        self.variances = within + n @ np.square(m - self.mean) / n.sum()
        self.variances[np.sqrt(self.variances) <= CONSTANT * np.abs(self.mean)] = 0
        self.unit = np.where(self.variances > 0, np.sqrt(self.variances), np.maximum(np.abs(self.mean), 1))


class FullCovariance:
    """Its methods take vectors as columns. `unit` is each feature's overall spread."""

    def __init__(self, matrix: Symmetric, unit: Floats) -> None:
        self._root, self._unit, self._inverse = matrix.root, unit[:, None], (inverse := Inverse(matrix, unit))
        self.singular, filled = inverse.singular, len(unit) - len(inverse.directions)
        _, shrinking = np.linalg.slogdet(inverse.scaled @ inverse.directions.T if filled else inverse.scaled)
        self.log_determinant = 2 * float(filled * np.log(FILL) + np.log(unit).sum() - shrinking)

    def whiten(self, deviations: Floats) -> Floats:
        """Columns whose squared lengths are dᵀΣ⁻¹d."""
        white = self._inverse.whitening @ deviations
        return np.vstack([white, self._inverse.outside(deviations / self._unit) / FILL]) if self.singular else white

    def solve(self, vectors: Floats) -> Floats:
        """Σ⁻¹v"""
        filled = self._inverse.outside(vectors / self._unit) / (FILL**2 * self._unit) if self.singular else 0
        return self._inverse @ vectors + filled

    def eigen(self, other: Symmetric) -> tuple[Floats, Floats]:
        """The λ > 0 and the columns w with S w = λ Σ w and wᵀΣw = 1, the largest first.

        With S = RᵀR each w is Σ⁻¹Rᵀu for an eigenvector u of RΣ⁻¹Rᵀ, which is small however many the features are.
        """
        solved = self.solve(other.root.T)
        values, u = np.linalg.eigh(other.root @ solved)
        best = np.flatnonzero(values > 1e-10 * values[-1])[::-1][: len(solved)]
        return values[best], solved @ u[:, best] / np.sqrt(values[best])

    def symmetric(self) -> Symmetric:
        """Σ as it is used, with what it was given."""
        given = [FILL * self._inverse.outside(np.eye(len(self._unit))) * self._unit.T] if self.singular else []
        return Symmetric(np.vstack([self._root, *given]))

    def matrix(self) -> Floats:
        matrix = self._root.T @ self._root
        if self.singular:
            matrix += FILL**2 * self._inverse.outside(np.eye(len(matrix))) * self._unit * self._unit.T
        spread = np.sqrt(np.diag(matrix))
        return without_rounding_noise(matrix, np.outer(spread, spread))


class DiagonalCovariance:
    """The same for independent features. `whiten` overwrites what it is given."""

    def __init__(self, variances: Floats, unit: Floats | float) -> None:
        empty = np.sqrt(variances) <= RANK_TOLERANCE * unit
        self.variances = np.where(empty, (FILL * unit) ** 2, variances)
        self.singular, self.log_determinant = bool(empty.any()), float(np.log(self.variances).sum())

    def whiten(self, deviations: Floats) -> Floats:
        deviations *= self.variances[:, None] ** -0.5
        return deviations

    def solve(self, vectors: Floats) -> Floats:
        return vectors / self.variances[:, None]

    def matrix(self) -> Floats:
        return np.diag(self.variances)

    def symmetric(self) -> Symmetric:
        return Symmetric.of_diagonal(self.variances)


Covariance = FullCovariance | DiagonalCovariance


def halfway(first: Covariance, second: Covariance) -> Covariance:
    """(Σ₁ + Σ₂)/2"""
    if first is second:
        return first
    mean = (first.symmetric() + second.symmetric()) / 2
    return FullCovariance(mean, np.sqrt(mean.diagonal)) if len(mean.vectors) else DiagonalCovariance(mean.diagonal, 0)
