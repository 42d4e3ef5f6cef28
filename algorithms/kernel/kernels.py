"""Kernels between many queries and a fixed set of points, by matrix products."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.notation import number, superscripted
from separatrix.algorithms.numerics.arrays import Floats, blocks, squared_lengths
from separatrix.algorithms.numerics.exponential import decay_in_place
from separatrix.algorithms.numerics.threads import filled

Table = Callable[[Floats], Floats]  # queries → queries × points


def gaussian_exponents(points: Floats, gamma: float) -> Table:
    """−γ‖x − z‖², as 2γ x·z − γ‖x‖² − γ‖z‖² unless that would cancel away the digits."""
    centre, root = points.mean(axis=0), np.sqrt(gamma)
    scaled = (points - centre) * root
    lengths = squared_lengths(scaled)
    if lengths.max() > 1e6:
        from scipy.spatial.distance import cdist

        return lambda x: np.maximum(cdist(x, points, "sqeuclidean"), 0) * -gamma
    table = np.vstack([2 * scaled.T, -lengths, -np.ones(len(points))])

    def exponents(x: Floats) -> Floats:
        queries = np.clip((x - centre) * root, -1e100, 1e100)
        return np.column_stack([queries, np.ones(len(x)), squared_lengths(queries)]) @ table

    return exponents


class Kernel(ABC):
    @abstractmethod
    def against(self, points: Floats) -> Table: ...

    @abstractmethod
    def log_largest(self, x: Floats) -> float:
        """ln of the largest K between rows of x."""

    @abstractmethod
    def numbers(self) -> dict[str, Any]: ...

    def weighted_sum(self, x: Floats, points: Floats, weights: Floats) -> Floats:
        """Σ weightⱼ K(x, pointⱼ) for each row of x."""
        table = self.against(points)
        return filled(np.empty(len(x)), lambda rows: table(x[rows]) @ weights, blocks(len(x), len(points), least=8))


@dataclass(frozen=True)
class RadialKernel(Kernel):
    gamma: float

    def against(self, points: Floats) -> Table:
        exponents = gaussian_exponents(points, self.gamma)

        def table(x: Floats) -> Floats:
            values = exponents(x)
            decay_in_place(values.reshape(-1))
            return values

        return table

    def log_largest(self, x: Floats) -> float:
        return 0.0

    def numbers(self) -> dict[str, Any]:
        return {"kernel": "rbf", "gamma": self.gamma}

    def __str__(self) -> str:
        return f"exp(−{number(self.gamma, 4)}·‖x − z‖²)"


@dataclass(frozen=True)
class PolynomialKernel(Kernel):
    gamma: float
    degree: int
    coef0: float

    def against(self, points: Floats) -> Table:
        scaled, finite = points.T * self.gamma, 1e250 ** (1 / self.degree)

        def table(x: Floats) -> Floats:
            base = x @ scaled
            base += self.coef0
            values = base.clip(-finite, finite, out=base).copy()
            for _ in range(self.degree - 1):  # several times faster than a power
                values *= base
            return values

        return table

    def log_largest(self, x: Floats) -> float:
        return self.degree * float(np.log(self.gamma * squared_lengths(x).max() + self.coef0 + 1e-300))

    def numbers(self) -> dict[str, Any]:
        return {"kernel": "polynomial", "gamma": self.gamma, "degree": self.degree, "coef0": self.coef0}

    def __str__(self) -> str:
        return superscripted(f"({number(self.gamma, 4)}·x·z + {number(self.coef0)})", self.degree)
