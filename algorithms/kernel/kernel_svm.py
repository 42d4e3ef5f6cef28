"""The support vector machine with a kernel, g(x) = Σ αⱼyⱼK(xⱼ, x) + b. Its α solve the dual problem:

    maximise Σ αᵢ − ½ ΣΣ αᵢαⱼyᵢyⱼKᵢⱼ    subject to    Σ αᵢyᵢ = 0,  0 ≤ αᵢ ≤ C

Below, βᵢ = αᵢyᵢ, which lies between `low` and `high`: 0 and C, or −C and 0. The dual's slope in βᵢ is
rᵢ = yᵢ − Σ βⱼKᵢⱼ. At the optimum (the KKT conditions) no β that can rise has a larger r than a β that can fall.
Sequential minimal optimisation (SMO) moves one pair at a time, in opposite directions, so that Σ β stays 0.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Discriminant, Geometry
from separatrix.algorithms.base.notation import factor, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Fact, LazyRows, Sheet
from separatrix.algorithms.kernel.kernels import Kernel
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.compiling import compiled, inlined
from separatrix.resources.translation import tr


@inlined
def movable(beta: Floats, r: Floats, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """r where β can rise, and r where β can fall. At the optimum, the first's largest ≤ the second's least."""
    return np.where(beta < high, r, -np.inf), np.where(beta > low, r, np.inf)


@compiled
def smo(K: Floats, beta: Floats, r: Floats, low: Floats, high: Floats, tolerance: float, steps: int) -> None:
    """Update pairs of β, and r with them, until the KKT conditions hold within the tolerance."""
    diagonal = np.diag(K).copy()
    flat = 1e-14 * diagonal.max() + 1e-300  # stands in for the η = 0 of two equal rows
    for _ in range(steps):
        rising, falling = movable(beta, r, low, high)
        i = rising.argmax()
        if rising[i] - falling[falling.argmin()] <= tolerance:
            return
        # Raising βᵢ and lowering βⱼ by t gains (rᵢ − rⱼ)·t − ½ηt². Choose the j with the most to gain.
        slope = np.maximum(r[i] - falling, 0.0)
        eta = np.maximum(diagonal[i] + diagonal - 2 * K[i], flat)  # η = Kᵢᵢ + Kⱼⱼ − 2Kᵢⱼ
        j = (slope * slope / eta).argmax()
        # The best t is (rᵢ − rⱼ)/η, clipped so that both stay within their bounds.
        room_i, room_j = high[i] - beta[i], beta[j] - low[j]
        t = min(slope[j] / eta[j], room_i, room_j)
        beta[i] = high[i] if t == room_i else beta[i] + t
        beta[j] = low[j] if t == room_j else beta[j] - t
        r -= t * (K[i] - K[j])


def bias(beta: Floats, r: Floats, low: Floats, high: Floats) -> float:
    """A row with 0 < α < C has y·g = 1, so b is its r. With no such row, b is the middle of what KKT allows."""
    on_margin = (beta > low) & (beta < high)
    rising, falling = movable(beta, r, low, high)
    return float(r[on_margin].mean() if on_margin.any() else (rising.max() + falling.min()) / 2)


@dataclass(frozen=True, eq=False)
class KernelModel(Discriminant):
    kernel: Kernel
    vectors: Floats
    betas: Floats
    bias: float
    support: Indices

    def g(self, x: Floats) -> Floats:
        """Σ βⱼK(xⱼ, x) + b, over the support vectors."""
        return self.kernel.weighted_sum(x, self.vectors, self.betas) + self.bias

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        values = self.kernel.against(self.vectors)(point[None])[0]
        total, order = float(values @ self.betas), np.argsort(-np.abs(values * self.betas), kind="stable")
        g = total + self.bias
        columns = [each[order] for each in (samples.row_numbers[self.support], self.betas, values, values * self.betas)]
        return Explanation(
            (("g(x)", f"Σ α·y·K + b = {number(total)} + {factor(self.bias)} = {number(g)} {'>' if g > 0 else '≤'} 0"),),
            (Sheet.of_columns(tr("Support vectors"), (tr("row"), "α·y", "K", "α·y·K"), columns),),
        )

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, margin=1, support=self.support)

    def details(self, samples: TrainingSet) -> Explanation:
        lines = (
            Fact.of("K(x, z)", str(self.kernel), kernel=self.kernel.numbers()),
            Fact.of("b", number(self.bias), kernel_bias=self.bias),
            Fact.of(tr("support vectors"), f"{len(self.betas):,}", support_vectors=len(self.betas)),
        )
        return Explanation(lines, (support_sheet(self, samples, self.support, np.abs(self.betas)),))

    def numbers(self) -> dict[str, Any]:
        support = {"support": self.support.tolist(), "alpha_y": self.betas.tolist(), "bias": self.bias}
        return self.kernel.numbers() | support


def support_sheet(model: Discriminant, samples: TrainingSet, support: Indices, alphas: Floats) -> Sheet:
    """y·g is worked out only for the rows that are read."""

    def fetch(some: range) -> Iterable[Sequence[Cell]]:
        rows = support[some]
        y = samples.y[rows]
        columns = samples.row_numbers[rows], y.astype(int), alphas[some], y * model.g(samples.x[rows])
        return zip(*(column.tolist() for column in columns), strict=True)

    return Sheet(tr("Support vectors"), (tr("row"), "y", "α", "y·g"), LazyRows(len(support), fetch))
