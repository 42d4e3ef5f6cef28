"""Running SMO on more rows than one kernel matrix could hold.

Each round takes the rows that break the KKT conditions worst, solves for them alone, and updates every r in blocks.
"""

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.kernel.kernel_svm import KernelModel, bias, movable, smo
from separatrix.algorithms.kernel.kernels import Kernel
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.resources.translation import tr

FEW_ROWS, MOST_ROWS = 2_000, 20_000  # few are solved sooner than SMO is compiled
WORKING_SET, MOST_STEPS = 512, 10_000  # in a round
TOLERANCE, FINE_TOLERANCE = 1e-3, 1e-8  # on y·g; the second when all rows fit one working set
HARD_COST = 1e10  # over the largest K: an α this large means that a hard margin has no solution


def train_kernel_svm(samples: TrainingSet, kernel: Kernel, C: float) -> Training:
    """An infinite C is a hard margin."""
    x, y, n = samples.x, samples.y, len(samples.x)
    limit_rows(n, MOST_ROWS, tr("A kernel compares every pair of rows. Use the linear kernel with a feature degree."))
    too_large = tr("The kernel's values are too large to solve with. Standardise, or lower the degree or gamma.")
    if kernel.log_largest(x) > 200:
        yield Fit(None, "diverged", too_large)
        return
    largest = float(np.exp(max(kernel.log_largest(x), -200)))
    bound = C if np.isfinite(C) else HARD_COST / largest
    low, high = np.minimum(y, 0) * bound, np.maximum(y, 0) * bound
    beta, r = np.zeros(n), y.copy()
    tolerance = FINE_TOLERANCE if n <= WORKING_SET else TOLERANCE
    fresh, progress = np.zeros(0, np.intp), 0.0

    for rounds in range(100 + n // 20 + 1):
        rising, falling = movable(beta, r, low, high)
        gap = float(rising.max() - falling.min())
        if gap <= tolerance or rounds == 100 + n // 20:
            break
        progress = max(progress, float(np.log(gap / 2) / np.log(tolerance / 2)))
        rows, fresh = _working_set(rising, falling, fresh)
        K, moved, slopes = kernel.against(x[rows])(x[rows]), beta[rows], r[rows]
        enough = tolerance if len(rows) == n else max(tolerance / 2, gap / 10)
        steps = min(200 * (rounds + 1), MOST_STEPS) if len(rows) == n else MOST_STEPS
        smo.run((K, moved, slopes, low[rows], high[rows], enough, steps), small=n <= FEW_ROWS)
        if len(rows) == n:
            _leap(K, moved, slopes, low, high)
        changed = moved != beta[rows]
        if not changed.any():
            break
        change = (moved - beta[rows])[changed]
        beta[rows] = moved
        for part in blocks(n, len(change) * (x.shape[1] + 30), 1 << 28):
            r[part] -= kernel.weighted_sum(x[part], x[rows[changed]], change)
            yield Fit(progress=progress)
        if bound != C and np.abs(beta).max() >= bound:
            reason = tr("This kernel cannot separate these classes with a hard margin. Switch Hard margin off.")
            yield Fit(None, "infeasible", reason)
            return

    if 1e-16 * largest * np.abs(beta).max() > 0.01:  # g is a sum of terms so large that rounding decides it
        yield Fit(None, "diverged", too_large)
        return
    support = np.flatnonzero(beta)
    model = KernelModel(kernel, x[support], beta[support], bias(beta, r, low, high), support)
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


def _leap(K: Floats, beta: Floats, r: Floats, low: Floats, high: Floats) -> None:
    """SMO zigzags among the rows on the margin. If they are few, solve r = b for them, as far as the bounds allow."""
    free = np.flatnonzero((beta > low) & (beta < high))
    if 1 < len(free) <= 64:
        centring = np.identity(len(free)) - 1 / len(free)  # keeps Σ β at 0, and takes b out of r
        step = centring @ np.linalg.lstsq(centring @ K[np.ix_(free, free)] @ centring, r[free], rcond=1e-12)[0]
        room = np.where(step > 0, high[free] - beta[free], beta[free] - low[free])
        beta[free] = (beta[free] + step / max(1, (np.abs(step) / room).max())).clip(low[free], high[free])
