"""Covariance matrices that can always be inverted: a direction without scatter is given a little, and no other is."""

from abc import ABC, abstractmethod

import numpy as np

from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, Indices
from separatrix.algorithms.numerics.scatter import RANK_TOLERANCE, Inverse

FILL = 0.1  # the standard deviation given, as a share of that of all classes together


def overall_spread(root: Floats, means: Floats, counts: Indices) -> tuple[Floats, Floats]:
    """Each feature's standard deviation over all classes, from the root of Sw; then the same with no zeros."""
    centre = counts @ means / counts.sum()
    spread = np.sqrt((np.square(root).sum(axis=0) + counts @ np.square(means - centre)) / counts.sum())
    spread[spread <= CONSTANT * np.abs(centre)] = 0
    return spread, np.where(spread > 0, spread, np.maximum(np.abs(centre), 1))


class Covariance(ABC):
    """Its methods take vectors as columns."""

    singular: bool
    log_determinant: float

    @abstractmethod
    def whiten(self, deviations: Floats) -> Floats:
        """Columns whose squared lengths are dᵀΣ⁻¹d. `deviations` may be overwritten."""

    @abstractmethod
    def solve(self, vectors: Floats) -> Floats:
        """Σ⁻¹v"""

    @abstractmethod
    def matrix(self) -> Floats: ...

    def variances(self) -> Floats:
        return np.diag(self.matrix())

    def discriminants(self, means: Floats) -> tuple[Floats, Floats]:
        """A w and a b for each mean, with the largest w·x + b for the nearest in Mahalanobis distance."""
        centre = means.mean(axis=0)
        weights = self.solve(without_rounding_noise(means - centre, centre / 100).T).T
        return weights, -np.einsum("ij,ij->i", weights, (means + centre) / 2)


class DiagonalCovariance(Covariance):
    def __init__(self, deviations: Floats, unit: Floats) -> None:
        empty = deviations <= RANK_TOLERANCE * unit
        self._deviations = np.where(empty, FILL * unit, deviations)
        self.singular = bool(empty.any())
        self.log_determinant = 2 * float(np.log(self._deviations).sum())

    def whiten(self, deviations: Floats) -> Floats:
        deviations *= 1 / self._deviations[:, None]
        return deviations

    def solve(self, vectors: Floats) -> Floats:
        return vectors / self.variances()[:, None]

    def matrix(self) -> Floats:
        return np.diag(self.variances())

    def variances(self) -> Floats:
        return np.square(self._deviations)


class FullCovariance(Covariance):
    def __init__(self, root: Floats, unit: Floats) -> None:
        """Σ = RᵀR. `unit` is each feature's overall spread."""
        inverse = Inverse.of(root, unit)
        self._root, self._unit, self._outside = root, unit[:, None], inverse.outside
        self._whitening, self.singular = inverse.whitening, inverse.singular
        filled = len(unit) - len(inverse.directions)
        self.log_determinant = 2 * float(inverse.log_volume + filled * np.log(FILL) + np.log(unit).sum())

    def whiten(self, deviations: Floats) -> Floats:
        white = self._whitening @ deviations
        return np.vstack([white, self._outside(deviations / self._unit) / FILL]) if self.singular else white

    def solve(self, vectors: Floats) -> Floats:
        solved = self._whitening.T @ (self._whitening @ vectors)
        return solved + self._outside(vectors / self._unit) / (FILL**2 * self._unit) if self.singular else solved

    def matrix(self) -> Floats:
        matrix = self._root.T @ self._root
        if self.singular:
            matrix += FILL**2 * self._outside(np.eye(len(matrix))) * self._unit * self._unit.T
        spread = np.sqrt(np.diag(matrix))
        return without_rounding_noise(matrix, np.outer(spread, spread))
