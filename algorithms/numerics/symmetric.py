"""Scatter and covariance matrices, which can be added, scaled, shown and solved with, whatever their rank."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import numpy as np

from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.base.sheets import Cell, LazyRows, Sheet
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths

RANK_TOLERANCE = 1e-11
LARGEST_INVERSE = 1e5  # of a scaled root that is plainly of full rank
Rank = Literal["full", "singular", "unbounded"]  # the last: singular, and v reaches where nothing scatters


@dataclass(frozen=True, eq=False)
class Symmetric:
    """S = Σ v vᵀ + diag(added). Held as its vectors, it keeps twice the digits, and fits for thousands of features."""

    vectors: Floats  # one in each row
    added: Floats | float = 0.0

    @classmethod
    def of_diagonal(cls, values: Floats) -> "Symmetric":
        return cls(np.empty((0, len(values))), values)

    def __add__(self, other: "Symmetric") -> "Symmetric":
        return Symmetric(np.vstack([self.vectors, other.vectors]), self.added + other.added)

    def __mul__(self, factor: float) -> "Symmetric":
        return Symmetric(self.vectors * factor**0.5, self.added * factor)

    def __truediv__(self, divisor: float) -> "Symmetric":
        return self * (1 / divisor)

    @property
    def diagonal(self) -> Floats:
        return squared_lengths(self.vectors.T) + self.added

    @property
    def root(self) -> Floats:
        """R with RᵀR = S."""
        return np.vstack([self.vectors, np.diag(np.sqrt(self.added))]) if np.any(self.added) else self.vectors

    def sheet(self, title: str, features: Sequence[str]) -> Sheet:
        root, lengths = self.root, np.sqrt(self.diagonal)

        def fetch(some: range) -> Iterator[Sequence[Cell]]:
            for j in some:
                yield (features[j], *without_rounding_noise(root[:, j] @ root, lengths[j] * lengths).tolist())

        return Sheet(title, ("", *features), LazyRows(len(features), fetch))


class Inverse:
    """S⁻¹, in the directions that hold scatter. Whether one does is judged with each feature divided by its `scale`."""

    def __init__(self, matrix: Symmetric, scale: Floats | None = None) -> None:
        scale = np.sqrt(matrix.diagonal) if scale is None else scale
        self.scale = np.where(scale > 0, scale, 1.0)
        # Orthonormal rows that span those directions, and W with WᵀW the inverse of the scaled S.
        self.directions, self.scaled = _inverted(matrix.root / self.scale)
        self.whitening = self.scaled / self.scale  # WᵀW = S⁻¹
        self.singular = len(self.directions) < len(scale)

    def __matmul__(self, vectors: Floats) -> Floats:
        return self.whitening.T @ (self.whitening @ vectors)

    def outside(self, scaled: Floats) -> Floats:
        """The part of scaled vectors that lies in the directions without scatter."""
        return scaled - self.directions.T @ (self.directions @ scaled)


def _inverted(root: Floats) -> tuple[Floats, Floats]:
    used = np.asarray(root.any(axis=0))
    with suppress(np.linalg.LinAlgError):  # several times quicker than the singular values, where it is safe
        if np.abs(inverse := np.linalg.inv(root[:, used])).max(initial=0) < LARGEST_INVERSE:
            directions, scaled = np.zeros((2, *root.shape))
            directions[:, used], scaled[:, used] = np.identity(len(root)), inverse.T
            return directions, scaled
    _, values, directions = np.linalg.svd(root, full_matrices=False)
    kept = values > RANK_TOLERANCE
    directions = directions[kept] * used
    return directions, directions / values[kept, None]


def solve(matrix: Symmetric, v: Floats) -> tuple[Floats, Rank]:
    """S⁻¹v. Where that is unbounded, the direction in which it grows, which a pseudo-inverse would drop."""
    inverse = Inverse(matrix, np.sqrt(matrix.diagonal + v**2))
    v = v / inverse.scale
    outside = inverse.outside(v)
    unbounded = bool(outside @ outside > 1e-14 * (v @ v))
    w = outside / (outside @ outside) if unbounded else inverse.scaled.T @ (inverse.scaled @ v)
    rank: Rank = "unbounded" if unbounded else "singular" if inverse.singular else "full"
    return without_rounding_noise(w, np.abs(w).max() / 100) / inverse.scale, rank
