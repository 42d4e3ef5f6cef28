"""Novikoff's theorem: if every ‖(x, 1)‖ ≤ R, and a unit vector u has y·u·(x, 1) ≥ γ > 0 on every row, then the
perceptron makes at most (R/γ)² updates from zero.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import MATRIX_SIDE
from separatrix.algorithms.linear.screening import screened
from separatrix.algorithms.linear.svm import maximum_margin
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths


@dataclass(frozen=True, eq=False)
class Novikoff:
    radius: float  # R: the longest augmented sample (x, 1)
    margin: float  # γ: the largest least y·g over weights with ‖(w, b)‖ = 1
    direction: Floats  # u: those weights

    def bound(self, start: Floats, rate: float) -> float:
        """(R/γ)² from zero. From a₀ it is the largest k with a₀·u + kηγ ≤ √(‖a₀‖² + kη²R²)."""
        R, gamma, a0 = self.radius, self.margin, start / rate
        along = float(a0 @ self.direction)
        p, q = R**2 - 2 * along * gamma, max(float(a0 @ a0) - along**2, 0)  # squared, it reads γ²k² − pk − q ≤ 0
        return float((p + np.sqrt(p**2 + 4 * gamma**2 * q)) / (2 * gamma**2))


def novikoff(x: Floats, y: Floats) -> Work[Novikoff | None]:
    """For separable rows; None if their margin is too thin to measure, or their features too many."""
    if x.shape[1] > MATRIX_SIDE:
        return None
    solve = partial(maximum_margin, P=np.ones(x.shape[1] + 1))  # the widest margin, with b counted in the length
    widest = yield from interruptible(screened(solve, x, y, np.inf), x)
    a = np.append(widest.w, widest.b)
    u = a / np.linalg.norm(a)
    R, gamma = float(np.sqrt(squared_lengths(x).max() + 1)), float((y * (x @ u[:-1] + u[-1])).min())
    return Novikoff(R, gamma, u) if widest.converged and gamma > 0 else None
