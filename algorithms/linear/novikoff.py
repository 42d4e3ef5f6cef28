"""Novikoff's bound on the perceptron's updates."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import MATRIX_SIDE
from separatrix.algorithms.linear.screening import screened_margin
from separatrix.algorithms.numerics.arrays import Floats


@dataclass(frozen=True, eq=False)
class Novikoff:
    radius: float  # R: the longest augmented sample (x, 1)
    margin: float  # γ: the largest least y·g over weights with ‖(w, b)‖ = 1
    direction: Floats  # those weights

    def bound(self, start: Floats, rate: float) -> float:
        """(R/γ)² from zero. From a₀ it is the largest k with a₀·u + kηγ ≤ √(‖a₀‖² + kη²R²)."""
        along, length = float(start @ self.direction) / rate, float(start @ start) / rate**2
        linear = self.radius**2 - 2 * along * self.margin
        return float(linear + np.sqrt(linear**2 + 4 * self.margin**2 * max(length - along**2, 0))) / (
            2 * self.margin**2
        )


def novikoff(x: Floats, y: Floats) -> Work[Novikoff | None]:
    """For separable rows; None if their margin is too thin to measure, or their features too many."""
    if x.shape[1] > MATRIX_SIDE:
        return None
    signed = np.column_stack([x, np.ones(len(x))]) * y[:, None]
    radius = float(np.sqrt(np.einsum("ij,ij->i", signed, signed).max()))
    solution = yield from interruptible(screened_margin(signed, np.ones(signed.shape[1]), np.inf), x)
    direction = solution.weights / np.linalg.norm(solution.weights)
    margin = float((signed @ direction).min())
    return Novikoff(radius, margin, direction) if solution.converged and margin > 0 else None
