"""Whether a hyperplane separates two classes: is there an a with Aa ≥ 1, where row i of A is yᵢ·(xᵢ, 1)?

Han's method minimises the squared shortfalls ‖e‖², e = max(0, 1 − Aa), by Newton steps. Either e vanishes, or at the
least Aᵀe = 0. Then eᵀAa = 0 for every a, so no a makes all of Aa positive.
"""

from bisect import bisect_left
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.scatter import scatter
from separatrix.algorithms.numerics.symmetric import Inverse
from separatrix.algorithms.numerics.threads import product

FLAT = 1e-11  # the share of the shortfalls that a step could remove, below which they are at their least
MOST_VAIN_STEPS = 10  # or rounding could keep them circling the least for ever
ENOUGH = 0.5  # y·g on the working set
CLEAR = 1e-3  # y·g on the other rows; less might be a row on the line, and rounding


def _remove_shortfalls(A: Floats, a: Floats) -> Work[bool]:
    """Move `a`, in place, until every row reaches far enough. False if no `a` can."""
    least, vain_steps = np.inf, 0
    while (e := 1 - A @ a).max() > 1 - ENOUGH:
        short = e > 0
        step = yield from _fitted(A[short], e[short])  # Newton's: least squares on the rows that fall short
        gains, size = A @ step, float(np.linalg.norm(e[short]))
        least, vain_steps = (size, 0) if size < least * (1 - 1e-13) else (least, vain_steps + 1)
        if np.linalg.norm(gains[short]) <= FLAT * size or vain_steps > MOST_VAIN_STEPS:
            return False
        a += _best_length(e, gains) * step
    return True


def _fitted(rows: Floats, targets: Floats) -> Work[Floats]:
    """The least-squares solution of rows·a = targets."""
    products = yield from scatter(lambda some: rows[some], len(rows), np.zeros(rows.shape[1]))
    return Inverse(products) @ (targets @ rows)


def _best_length(shortfalls: Floats, gains: Floats) -> float:
    """The t with the least Σ max(0, shortfall − t·gain)², which is a parabola between the t where a row reaches 1."""
    crossing = shortfalls * gains > 0
    kinks = np.append(0, np.sort(shortfalls[crossing] / gains[crossing]))
    rising = bisect_left(kinks, True, lo=1, key=lambda t: bool(np.maximum(shortfalls - t * gains, 0) @ gains <= 0))
    between = kinks[rising - 1 : rising + 1].mean() if rising < len(kinks) else 2 * kinks[-1] + 1
    gains = np.where(shortfalls > between * gains, gains, 0)
    return float(shortfalls @ gains / (gains @ gains)) if gains.any() else float(between)


def separable(x: Floats, y: NDArray[Any]) -> Work[bool]:
    return interruptible(_on_working_set(x, y), x, growth=4)


def _on_working_set(x: Floats, y: NDArray[Any]) -> Work[bool]:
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
        A = np.column_stack([(x[rows] - centre) / scale, np.ones(len(rows))]) * y[rows, None]
        if not (yield from _remove_shortfalls(A / np.abs(A).max(axis=1, keepdims=True), a)):
            return False
        w = a[:d] / scale
        reach = product(x, w)
        reach += a[d] - centre @ w
        reach *= y
        reach[rows] = np.inf
        if reach.min() > CLEAR:
            return True
        worst = np.concatenate([some.start + _least(reach[some], batch) for some in blocks(n, 1)])
        rows = np.union1d(rows, worst[_least(reach[worst], batch)])
        del reach  # or two would be held


def _least(values: Floats, count: int) -> Indices:
    return np.argpartition(values, min(count, len(values) - 1))[:count]
