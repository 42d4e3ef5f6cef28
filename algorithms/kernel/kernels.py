"""Kernels: K(x, z) is the dot product of x and z in a larger space, which is never built.

RBF           K(x, z) = exp(−γ‖x − z‖²)
polynomial    K(x, z) = (γ·x·z + c)ᵈ
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.notation import number, superscripted
from separatrix.algorithms.numerics.arrays import Floats, blocks, squared_lengths
from separatrix.algorithms.numerics.compiling import loading
from separatrix.algorithms.numerics.threads import filled

Table = Callable[[Floats], Floats]  # queries → queries × points


@dataclass(frozen=True)
class Kernel(ABC):
    key: ClassVar[str]
    gamma: float

    @abstractmethod
    def against(self, z: Floats) -> Table:
        """The function that gives K(x, z) for each row of x and each row of z."""

    @abstractmethod
    def log_largest(self, x: Floats) -> float:
        """ln of the largest K between rows of x."""

    def numbers(self) -> dict[str, Any]:
        return {"kernel": self.key} | asdict(self)

    def weighted_sum(self, x: Floats, z: Floats, beta: Floats) -> Floats:
        """Σ βⱼK(x, zⱼ) for each row of x."""
        K = self.against(z)
        return filled(np.empty(len(x)), lambda rows: K(x[rows]) @ beta, blocks(len(x), len(z), least=8))


@dataclass(frozen=True)
class RadialKernel(Kernel):
    key = "rbf"

    def against(self, z: Floats) -> Table:
        exponents = gaussian_exponents(z, self.gamma)

        def K(x: Floats) -> Floats:
            """exp(−γ‖x − z‖²)"""
            values = exponents(x)
            return np.exp(values.clip(-600, 0, out=values), out=values)  # exp is slow where it underflows

        return K

    def log_largest(self, x: Floats) -> float:
        return 0.0

    def __str__(self) -> str:
        return f"exp(−{number(self.gamma, 4)}·‖x − z‖²)"


@dataclass(frozen=True)
class PolynomialKernel(Kernel):
    key = "polynomial"
    degree: int
    coef0: float

    def against(self, z: Floats) -> Table:
        gamma_z, finite = self.gamma * z.T, 1e250 ** (1 / self.degree)

        def K(x: Floats) -> Floats:
            """(γ·x·z + c)ᵈ"""
            base = x @ gamma_z + self.coef0
            power = base.clip(-finite, finite, out=base).copy()
            for _ in range(self.degree - 1):  # several times faster than **
                power *= base
            return power

        return K

    def log_largest(self, x: Floats) -> float:
        return self.degree * float(np.log(self.gamma * squared_lengths(x).max() + self.coef0 + 1e-300))

    def __str__(self) -> str:
        return superscripted(f"({number(self.gamma, 4)}·x·z + {number(self.coef0)})", self.degree)


def gaussian_exponents(points: Floats, gamma: float) -> Table:
    """−γ‖x − z‖², as 2γ x·z − γ‖x‖² − γ‖z‖² unless that would cancel away the digits."""
    centre, root = points.mean(axis=0), np.sqrt(gamma)
    scaled = (points - centre) * root
    lengths = squared_lengths(scaled)
    if lengths.max() > 1e6:
        with loading():
            from scipy.spatial.distance import cdist

        return lambda x: np.maximum(cdist(x, points, "sqeuclidean"), 0) * -gamma
    table = np.vstack([2 * scaled.T, -lengths, -np.ones(len(points))])

    def exponents(x: Floats) -> Floats:
        queries = np.clip((x - centre) * root, -1e100, 1e100)
        return np.column_stack([queries, np.ones(len(x)), squared_lengths(queries)]) @ table

    return exponents
