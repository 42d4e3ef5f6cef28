"""The maximum-margin problem on many rows, solved exactly through a small one (after Portnoy and Koenker).

A sample gives rough weights. Rows far beyond the margin are then left out, since their α is 0. Rows far inside it
all have α = C, so each class's are merged into their mean. If the small problem's solution leaves every such row on
the side it was put on, it solves the whole problem. If not, those rows are brought in and it is solved again.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.linear.margin import GAP, MarginSolution, maximum_margin
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import parallel_sum, product

SAMPLE_EVERY = 8
BAND = 7  # × √(rows × weights) rows lie near enough to the margin for a sample's error to misplace them
LEAST_ROWS = 24  # for each weight; with fewer a sample says too little
ROUGH_GAP = 1e-3
SLACK = 1e-9  # on y·g


def screened_margin(signed: Floats, penalty: Floats, cost: float, tolerance: float = GAP) -> Work[MarginSolution]:
    """The last column of `signed` is y."""
    n, width = signed.shape
    if n < LEAST_ROWS * width or n < 1000:
        return (yield from maximum_margin(signed, penalty, cost, tolerance=tolerance))
    classes = [np.flatnonzero(signed[:, -1] > 0), np.flatnonzero(signed[:, -1] < 0)]
    sample = np.concatenate([rows[::SAMPLE_EVERY] for rows in classes])
    small = yield from screened_margin(signed.take(sample, axis=0), penalty, cost * SAMPLE_EVERY, ROUGH_GAP)
    band, reach = int(BAND * np.sqrt(n * width)), product(signed, small.weights)
    inside, distances = _placed(reach, cost)
    near, narrowed = _nearest(distances, classes, _few(band, reach, width)), False
    while True:
        kept, merged = np.flatnonzero(near), inside & ~near
        groups = [group for rows in classes if len(group := rows[merged[rows]])] if merged.any() else []
        means = [_mean_of(signed, group) for group in groups]
        copies = np.append(np.ones(len(kept)), [len(group) for group in groups])
        # Where solving costs far more than a pass over the rows, a rough solution narrows the band first.
        gap = tolerance if narrowed or len(kept) * width < 4 * n else ROUGH_GAP
        small = yield from maximum_margin(np.vstack([signed[kept], *means]), penalty, cost, copies, gap)
        reach = product(signed, small.weights)
        misplaced = (merged & (reach > 1 + SLACK)) | (~(near | inside) & (reach < 1 - SLACK))
        count = int(np.count_nonzero(misplaced))
        if gap == tolerance and count <= (0 if tolerance == GAP else len(kept) // 20):
            return _spread(small, kept, groups)
        # Many misplaced rows mean that the band was too narrow to hold the solution, not that they all matter.
        if count > len(kept):
            near |= _nearest(distances, classes, 2 * len(kept))
        elif narrowed:
            near |= misplaced | _nearest(np.where(near, np.inf, _placed(reach, cost)[1]), classes, width + 8 * count)
        else:  # this solution is far better than the sample's, so a narrow band about it will do
            inside, distances = _placed(reach, cost)
            near = misplaced | _nearest(distances, classes, _few(band // SAMPLE_EVERY, reach, width) + 2 * count)
            narrowed = True


def _few(band: int, reach: Floats, width: int) -> int:
    """Where the classes hardly overlap, few rows are near the margin, and the band can be narrower."""
    return min(band, 3 * (int(np.count_nonzero(reach < 1)) + width) + 20)


def _mean_of(signed: Floats, rows: Indices) -> Floats:
    parts = blocks(len(rows), signed.shape[1], 1 << 16)
    return parallel_sum(lambda some: np.ones(len(rows[some])) @ signed.take(rows[some], axis=0), parts) / len(rows)


def _placed(reach: Floats, cost: float) -> tuple[NDArray[np.bool_], Floats]:
    """Which rows are inside the margin, and how far each is from it. A hard margin must keep any that are inside."""
    return (reach < 1, np.abs(reach - 1)) if np.isfinite(cost) else (np.zeros(len(reach), bool), reach - 1)


def _nearest(distances: Floats, classes: list[Indices], count: int) -> NDArray[np.bool_]:
    """The `count` nearest rows, and the nearest of each class, without which b would be free."""
    near = np.zeros(len(distances), bool)
    near[np.argpartition(distances, min(count, len(near) - 1))[:count]] = True
    near[[rows[distances.take(rows).argmin()] for rows in classes]] = True
    return near


def _spread(small: MarginSolution, kept: Indices, groups: list[Indices]) -> MarginSolution:
    """Share each merged row's α among the rows it stood for."""
    found = np.bincount(small.support, small.alphas, len(kept) + len(groups))
    sizes = np.append(np.ones(len(kept), np.intp), [len(group) for group in groups]).astype(np.intp)
    rows, alphas = np.concatenate([kept, *groups]), np.repeat(found / sizes, sizes)
    support = np.flatnonzero(alphas)
    support = support[np.argsort(rows[support], kind="stable")]
    return replace(small, support=rows[support], alphas=alphas[support])
