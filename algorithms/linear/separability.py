"""Whether a hyperplane separates two classes: is there an a with y·g ≥ 1 on every row?

Han's method answers it by minimising the squared shortfalls Σ max(0, 1 − y·g)² with Newton steps. Either they
vanish, or at the least they weigh the rows y·(x, 1) into a sum of zero, and then no a gives all a positive y·g.
"""

from bisect import bisect_left

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths
from separatrix.algorithms.numerics.scatter import Inverse, scatter_root
from separatrix.algorithms.numerics.threads import product

FLAT = 1e-11  # the share of the shortfalls that a step could remove, below which they are at their least
MOST_VAIN_STEPS = 10  # or rounding could keep them circling the least for ever
ENOUGH = 0.5  # y·g on the working set
CLEAR = 1e-3  # y·g on the other rows; less might be a row on the line, and rounding


def separable(x: Floats, y: Floats) -> Work[bool]:
    return interruptible(_separable(x, y), x, growth=4)


def _separable(x: Floats, y: Floats) -> Work[bool]:
    """The steps see a working set of rows, which grows by the rows nearest to being wrong.

    No solution for some rows means none for all, so the answer is exact and the steps stay cheap.
    """
    n, d = x.shape
    batch = 4 * d + 100
    rows = np.unique(np.linspace(0, n - 1, batch).astype(np.intp))
    # Medians, so that one far outlier does not squeeze the other rows into rounding.
    centre = np.median(x[rows], axis=0)
    distances = np.abs(x[rows] - centre)
    scale = np.median(distances, axis=0)
    scale = np.where(scale > 0, scale, distances.max(axis=0))
    scale[scale == 0] = 1
    a = np.zeros(d + 1)
    while True:
        signed = np.column_stack([(x[rows] - centre) / scale, np.ones(len(rows))]) * y[rows, None]
        if not (yield from _remove_shortfalls(signed / np.abs(signed).max(axis=1, keepdims=True), a)):
            return False
        w = a[:d] / scale
        reach = y * (product(x, w) + (a[d] - centre @ w))
        reach[rows] = np.inf
        if reach.min() > CLEAR:
            return True
        rows = np.union1d(rows, np.argpartition(reach, min(batch, n - 1))[:batch])


def _remove_shortfalls(signed: Floats, a: Floats) -> Work[bool]:
    """Move `a`, in place, until every row reaches far enough. False if none can."""
    least, vain_steps = np.inf, 0
    while (shortfalls := 1 - signed @ a).max() > 1 - ENOUGH:
        short = shortfalls > 0
        size = float(np.linalg.norm(shortfalls[short]))
        least, vain_steps = (size, 0) if size < least * (1 - 1e-13) else (least, vain_steps + 1)
        step = yield from _fitted(signed[short], shortfalls[short])
        gains = signed @ step
        if np.linalg.norm(gains[short]) <= FLAT * size or vain_steps > MOST_VAIN_STEPS:
            return False
        a += _best_length(shortfalls, gains) * step
    return True


def _fitted(rows: Floats, targets: Floats) -> Work[Floats]:
    """The least-squares solution of rows·a = targets."""
    root = yield from scatter_root(lambda some: rows[some].T, np.zeros(rows.shape[1]), len(rows))
    whitening = Inverse.of(root, np.sqrt(squared_lengths(root.T))).whitening
    return whitening.T @ (whitening @ (targets @ rows))


def _best_length(shortfalls: Floats, gains: Floats) -> float:
    """The t with the least Σ max(0, shortfall − t·gain)², which is a parabola between the t where a row reaches 1."""
    crossing = shortfalls * gains > 0
    kinks = np.append(0, np.sort(shortfalls[crossing] / gains[crossing]))
    rising = bisect_left(kinks, True, lo=1, key=lambda t: bool(np.maximum(shortfalls - t * gains, 0) @ gains <= 0))
    between = kinks[rising - 1 : rising + 1].mean() if rising < len(kinks) else 2 * kinks[-1] + 1
    gains = gains * (shortfalls > between * gains)
    return float(shortfalls @ gains / (gains @ gains)) if gains.any() else float(between)
