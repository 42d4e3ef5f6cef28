"""The maximum-margin problem on many rows, solved exactly through a small one (after Portnoy and Koenker).

A sample gives rough weights. Rows far beyond the margin are then left out, since their α is 0. Rows far inside it
all have α = C, so each class's are merged into their mean. If the small problem's solution leaves every such row on
the side it was put on, it solves the whole problem. If not, those rows are brought in and it is solved again.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from algorithms.core.arrays import Floats, Indices, compiled
from algorithms.core.margin import GAP, MarginSolution, maximum_margin
from algorithms.core.training import Work

SAMPLE_EVERY = 8
BAND = 7  # × √(rows × weights) rows lie near enough to the margin for a sample's error to misplace them
ROUGH_GAP = 1e-3
SLACK = 1e-9  # on y·g


def screened_margin(signed: Floats, penalty: Floats, cost: float, tolerance: float = GAP) -> Work[MarginSolution]:
    """The last column of `signed` is y."""
    n, width = signed.shape
    band = int(BAND * np.sqrt(n * width))
    if n < 2 * band or n < 1500:
        return (yield from maximum_margin(signed, penalty, cost, tolerance=tolerance))
    classes = [np.flatnonzero(signed[:, -1] > 0), np.flatnonzero(signed[:, -1] < 0)]
    sample = np.concatenate([rows[::SAMPLE_EVERY] for rows in classes])
    rough = yield from screened_margin(signed.take(sample, axis=0), penalty, cost * SAMPLE_EVERY, ROUGH_GAP)
    inside, distances = _placed(signed @ rough.weights, cost)
    near, narrowed = _nearest(distances, classes, min(band, int(np.count_nonzero(distances < 1)) + 10 * width)), False
    while True:
        kept, merged = np.flatnonzero(near), inside & ~near
        groups = [group for rows in classes if len(group := rows[merged[rows]])]
        means = [_mean_of(signed, group) for group in groups]
        copies = np.append(np.ones(len(kept)), [len(group) for group in groups])
        small = yield from maximum_margin(np.vstack([signed[kept], *means]), penalty, cost, copies, tolerance)
        reach = signed @ small.weights
        misplaced = ~near & np.where(inside, reach > 1 + SLACK, reach < 1 - SLACK)
        count = int(np.count_nonzero(misplaced))
        if count <= (0 if tolerance == GAP else band // 50):
            return _spread(small, kept, groups, n)
        # Many misplaced rows mean that the band was too narrow to hold the solution, not that they all matter.
        if count > band // 2:
            band *= 2
            near |= _nearest(distances, classes, int(band))
        elif narrowed:
            near |= misplaced
        else:  # this solution is far better than the sample's, so a narrow band about it will do
            inside, distances = _placed(reach, cost)
            near, narrowed = misplaced | _nearest(distances, classes, band // SAMPLE_EVERY + 4 * count), True


@compiled
def _mean_of(signed: Floats, rows: Indices) -> Floats:
    """Without a copy of the rows, or a pass over the others."""
    mean = np.zeros(signed.shape[1])
    for i in rows:
        for j in range(len(mean)):
            mean[j] += signed[i, j]
    for j in range(len(mean)):
        mean[j] /= len(rows)
    return mean


def _placed(reach: Floats, cost: float) -> tuple[NDArray[np.bool_], Floats]:
    """Which rows are inside the margin, and how far each is from it. A hard margin must keep any that are inside."""
    return (reach < 1, np.abs(reach - 1)) if np.isfinite(cost) else (np.zeros(len(reach), bool), reach - 1)


def _nearest(distances: Floats, classes: list[Indices], count: int) -> NDArray[np.bool_]:
    """The `count` nearest rows, and the nearest of each class, without which b would be free."""
    near = np.zeros(len(distances), bool)
    near[np.argpartition(distances, min(count, len(near) - 1))[:count]] = True
    near[[rows[distances[rows].argmin()] for rows in classes]] = True
    return near


def _spread(small: MarginSolution, kept: Indices, groups: list[Indices], n: int) -> MarginSolution:
    """Share each merged row's α among the rows it stood for."""
    found, alphas = np.bincount(small.support, small.alphas, len(kept) + len(groups)), np.zeros(n)
    alphas[kept] = found[: len(kept)]
    for group, total in zip(groups, found[len(kept) :], strict=True):
        alphas[group] = total / len(group)
    support = np.flatnonzero(alphas)
    return replace(small, support=support, alphas=alphas[support])
