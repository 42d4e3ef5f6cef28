"""The maximum-margin problem on many rows, solved exactly through a small one (after Portnoy and Koenker).

Guess the line. Rows far beyond its margin are left out, since their α is 0. Rows far inside it all have α = C, so
each class's are merged into their mean. If the small problem's solution leaves every such row on the side it was put
on, it solves the whole problem. If not, those rows are brought in and it is solved again.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.linear.margin import GAP, Margin, Solver
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.threads import product

Mask = NDArray[np.bool_]

SAMPLE_EVERY = 8
BAND = 7  # × √(rows × weights) rows lie near enough to the margin for a sample's error to misplace them
NARROWING = 10  # of the band, about a line that is far better than a sample's
LEAST_ROWS = 24  # for each weight; with fewer a sample says too little
ROUGH_GAP = 1e-3
SLACK = 1e-9  # on y·g


def screened(solve: Solver, x: Floats, y: Floats, C: float, gap: float = GAP) -> Work[Margin]:
    n, width = len(x), x.shape[1] + 1
    if n < max(LEAST_ROWS * width, 1000):
        return (yield from solve(x, y, np.full(n, C), gap))
    band = int(BAND * np.sqrt(n * width))

    # Where the line between the means is nearly right, the rows closest to it are likely to be all that matter.
    reach = _reach_between_means(x, y)
    if np.count_nonzero(reach < 0) < width:
        near = _nearest(reach, y, band // NARROWING)
        line = yield from _solve_merged(solve, x, y, C, gap, near, np.zeros(n, bool))
        if (near | (_reach(line, x, y) >= 1 - SLACK)).all():
            return line

    # Otherwise: roughly on a sample, roughly on a wide band about that line, and exactly on a narrow one.
    sample = np.concatenate([np.flatnonzero(side)[::SAMPLE_EVERY] for side in (y > 0, y < 0)])
    line = yield from screened(solve, x[sample], y[sample], C * SAMPLE_EVERY, ROUGH_GAP)
    line = yield from _solve_about(solve, x, y, C, ROUGH_GAP, line, band)
    return line if gap == ROUGH_GAP else (yield from _solve_about(solve, x, y, C, gap, line, band // NARROWING))


def _solve_about(solve: Solver, x: Floats, y: Floats, C: float, gap: float, guess: Margin, band: int) -> Work[Margin]:
    """Start with the `band` rows nearest to the guess's margin, and add rows until no other is misplaced."""
    reach, width = _reach(guess, x, y), x.shape[1] + 1
    inside, distances = _placed(reach, C)
    near = _nearest(distances, y, min(band, 3 * (int(np.count_nonzero(reach < 1)) + width) + 20))
    while True:
        found = yield from _solve_merged(solve, x, y, C, gap, near, inside)
        reach = _reach(found, x, y)
        misplaced = ~near & ((inside & (reach > 1 + SLACK)) | (~inside & (reach < 1 - SLACK)))
        count, kept = int(np.count_nonzero(misplaced)), int(np.count_nonzero(near))
        if count <= (0 if gap == GAP else kept // 20):
            return found
        if count > kept:  # the band was too narrow to hold the solution, and few of these rows matter
            near |= _nearest(distances, y, 2 * kept)
        else:  # with the rows that would be misplaced next
            near |= misplaced | _nearest(np.where(near, np.inf, _placed(reach, C)[1]), y, width + 8 * count)


def _solve_merged(solve: Solver, x: Floats, y: Floats, C: float, gap: float, near: Mask, inside: Mask) -> Work[Margin]:
    """Solve for the near rows, and for each class one mean of its other rows inside, which costs as much as they do."""
    groups = [group for group in (inside & ~near & (y > 0), inside & ~near & (y < 0)) if group.any()]
    kept, sizes = np.flatnonzero(near), [np.count_nonzero(group) for group in groups]
    rows = np.vstack([x[kept], *(group @ x / size for group, size in zip(groups, sizes, strict=True))])
    signs = np.append(y[kept], [y[group.argmax()] for group in groups])
    copies = np.append(np.ones(len(kept)), np.array(sizes, float))
    found = yield from solve(rows, signs, C * copies, gap)
    alpha, each = np.zeros(len(x)), found.alpha / copies
    alpha[kept] = each[: len(kept)]
    for group, share in zip(groups, each[len(kept) :], strict=True):
        alpha += share * group
    return replace(found, alpha=alpha)


def _reach(line: Margin, x: Floats, y: Floats) -> Floats:
    """y·g for each row."""
    return y * (product(x, line.w) + line.b)


def _reach_between_means(x: Floats, y: Floats) -> Floats:
    """y·g for the line halfway between the class means, which costs two passes over the rows."""
    members = np.array([y > 0, y < 0], float)
    m1, m2 = members @ x / members.sum(axis=1, keepdims=True)
    return y * (product(x, m1 - m2) - float((m1 - m2) @ (m1 + m2)) / 2)


def _placed(reach: Floats, C: float) -> tuple[Mask, Floats]:
    """Which rows are inside the margin, and how far each is from it. A hard margin must keep any that are inside."""
    return (reach < 1, np.abs(reach - 1)) if np.isfinite(C) else (np.zeros(len(reach), bool), reach - 1)


def _nearest(distances: Floats, y: Floats, count: int) -> Mask:
    """The `count` nearest rows, and the nearest of each class, without which b would be free."""
    near = np.zeros(len(y), bool)
    near[np.argpartition(distances, min(count, len(y) - 1))[:count]] = True
    for side in y > 0, y < 0:
        if not (near & side).any():
            near[np.flatnonzero(side)[distances[side].argmin()]] = True
    return near
