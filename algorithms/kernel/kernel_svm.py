"""The support vector machine with a kernel: g(x) = Σ βⱼK(xⱼ, x) + b, where βⱼ = αⱼyⱼ.

    maximise Σ βᵢyᵢ − ½ ΣΣ βᵢβⱼKᵢⱼ    subject to    Σ βᵢ = 0,  0 ≤ βᵢyᵢ ≤ C

The slope of that in βᵢ is rᵢ = yᵢ − Σ βⱼKᵢⱼ. At the optimum no β that can rise has a larger r than a β that can fall.
Each round takes the rows that break this worst, solves for them alone by sequential minimal optimisation, and
updates every r in blocks. So memory holds one working set's kernel matrix, however many rows there are.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Discriminant, Geometry
from separatrix.algorithms.base.notation import factor, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, LazyRows, Sheet
from separatrix.algorithms.kernel.kernels import Kernel
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled
from separatrix.resources.translation import tr

MOST_ROWS = 20_000
WORKING_SET = 512
STEPS_A_ROUND = 10_000
TOLERANCE, FINE_TOLERANCE = 1e-3, 1e-8  # on y·g; the second when all rows fit one working set
HARD_COST = 1e10  # over the largest K: an α this large means that a hard margin has no solution


@compiled
def optimise_pairs(kernel: Floats, betas: Floats, slopes: Floats, low: Floats, high: Floats, enough: float) -> None:
    """Raise the β with the largest slope, and lower by as much the one that gains most, until the gap is small."""
    diagonal = np.diag(kernel).copy()
    flat = 1e-14 * diagonal.max() + 1e-300
    for _ in range(STEPS_A_ROUND):
        i, top = 0, -np.inf
        for k in range(len(betas)):
            if slopes[k] > top and betas[k] < high[k]:
                i, top = k, slopes[k]
        j, gap, gain, bend, row = 0, 0.0, 0.0, 1.0, kernel[i]
        for k in range(len(betas)):
            drop = max(top - slopes[k], 0.0) * (betas[k] > low[k])
            curvature = max(diagonal[i] + diagonal[k] - 2 * row[k], flat)
            gap = max(gap, drop)
            if drop * drop * bend > gain * curvature:
                j, gain, bend = k, drop * drop, curvature
        if gap <= enough:
            return
        room_i, room_j, other = high[i] - betas[i], betas[j] - low[j], kernel[j]
        step = min((top - slopes[j]) / bend, room_i, room_j)
        betas[i] = high[i] if step == room_i else betas[i] + step
        betas[j] = low[j] if step == room_j else betas[j] - step
        for k in range(len(betas)):
            slopes[k] -= step * (row[k] - other[k])


def train_kernel_svm(samples: TrainingSet, kernel: Kernel, cost: float) -> Training:
    """An infinite cost is a hard margin."""
    x, y, n = samples.x, samples.y, len(samples.x)
    limit_rows(n, MOST_ROWS, tr("A kernel compares every pair of rows. Use the linear kernel with a feature degree."))
    too_large = tr("The kernel's values are too large to solve with. Standardise, or lower the degree or gamma.")
    if kernel.log_largest(x) > 200:
        yield Fit(None, "diverged", too_large)
        return
    largest = float(np.exp(max(kernel.log_largest(x), -200)))
    bound = cost if np.isfinite(cost) else HARD_COST / largest
    low, high = np.minimum(y, 0) * bound, np.maximum(y, 0) * bound
    betas, slopes = np.zeros(n), y.copy()
    tolerance = FINE_TOLERANCE if n <= WORKING_SET else TOLERANCE
    fresh, progress = np.zeros(0, np.intp), 0.0

    for rounds in range(100 + n // 20 + 1):
        rising, falling = np.where(betas < high, slopes, -np.inf), np.where(betas > low, slopes, np.inf)
        gap = float(rising.max() - falling.min())
        if gap <= tolerance or rounds == 100 + n // 20:
            break
        progress = max(progress, float(np.log(gap / 2) / np.log(tolerance / 2)))
        rows, fresh = _working_set(rising, falling, fresh)
        matrix, moved = kernel.against(x[rows])(x[rows]), betas[rows]
        enough = tolerance if len(rows) == n else max(tolerance / 2, gap / 10)
        optimise_pairs(matrix, moved, slopes[rows], low[rows], high[rows], enough)
        changed = moved != betas[rows]
        if not changed.any():
            break
        change = (moved - betas[rows])[changed]
        betas[rows] = moved
        for part in blocks(n, len(change) * (x.shape[1] + 30), 1 << 28):
            slopes[part] -= kernel.weighted_sum(x[part], x[rows[changed]], change)
            yield Fit(progress=progress)
        if bound != cost and np.abs(betas).max() >= bound:
            reason = tr("This kernel cannot separate these classes with a hard margin. Switch Hard margin off.")
            yield Fit(None, "infeasible", reason)
            return

    if 1e-16 * largest * np.abs(betas).max() > 0.01:  # g is a sum of terms so large that rounding decides it
        yield Fit(None, "diverged", too_large)
        return
    free, support = (betas > low) & (betas < high), np.flatnonzero(betas)
    bias = slopes[free].mean() if free.any() else (slopes[betas < high].max() + slopes[betas > low].min()) / 2
    model = KernelModel(kernel, x[support], betas[support], float(bias), support)
    if gap <= TOLERANCE:
        yield Fit(model, "converged", tr("Reached the optimum with {count:,} support vectors.", count=len(support)))
    else:
        reason = tr("The solver stopped short of the optimum. Standardise, or use a lower C, degree or gamma.")
        yield Fit(model, "limit", reason)


def _working_set(rising: Floats, falling: Floats, last: Indices) -> tuple[Indices, Indices]:
    """The worst offenders on each side, with those of the round before, without which the solver zigzags."""
    if len(rising) <= WORKING_SET:
        return np.arange(len(rising)), last
    count, kept = WORKING_SET // 4, np.zeros(len(rising), bool)
    kept[last] = True
    sides = [np.argpartition(np.where(kept, np.inf, side), count)[:count] for side in (-rising, falling)]
    fresh = np.union1d(*sides)
    return np.union1d(fresh, last), fresh


@dataclass(frozen=True, eq=False)
class KernelModel(Discriminant):
    kernel: Kernel
    vectors: Floats
    betas: Floats
    bias: float
    support: Indices

    def g(self, x: Floats) -> Floats:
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
        return Geometry(g=self.g, margins=True, support=self.support)

    def details(self, samples: TrainingSet) -> Explanation:
        lines = (
            ("K(x, z)", str(self.kernel)),
            ("b", number(self.bias)),
            (tr("support vectors"), f"{len(self.betas):,}"),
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
