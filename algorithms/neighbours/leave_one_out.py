"""Leave-one-out for k nearest neighbours, from a single search for every row's nearest rows.

A row's absence takes away its votes. If the rows are standardised, it also stretches each feature a little.
Only the votes that either could change are taken again.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Fit, LeftOut, Work
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.neighbours.search import TIE, Candidates, search_among
from separatrix.algorithms.numerics.arrays import Floats, blocks

if TYPE_CHECKING:
    from separatrix.algorithms.neighbours.knn import KnnModel, Vote

MOST_CANDIDATES = 1 << 20
LEAST_VARIANCE = 1e-3  # with less left, a feature varies in the absent row alone, or rounding would show
TINY = 1e-200


def without_each_row(model: "KnnModel", samples: TrainingSet) -> Work[LeftOut | None]:
    x, labels, n, k = samples.x, samples.labels, len(samples.x), model.k
    # Of the other rows, in units that made them all 1.
    variances = (n - np.square(x) * n / (n - 1)) / (n - 1) if samples.units.rescales else np.ones((n, 1))
    factors = 1 / np.sqrt(np.maximum(variances, LEAST_VARIANCE))
    stretch = factors.max(axis=1) / factors.min(axis=1)  # the most that one distance grows beside another
    if not (found := (yield from _enough_candidates(model, x, float(np.quantile(stretch, 0.9))))):
        return None
    distances, rows, _ = found
    sure = (variances.min(axis=1) > LEAST_VARIANCE) & (stretch < _room(found, k))
    before = model.vote(distances, labels[rows])
    harmless = _harmless_stretch(distances, labels[rows] != before.winners[:, None], before, k)
    was_right = before.winners == labels
    right, scores = was_right.sum() - was_right, np.zeros((n, len(samples.classes)))
    for some in blocks(n, n, 1 << 20):
        could_change = stretch > harmless[some, None]  # queries × absent rows
        voted_in, place = np.nonzero(distances[some] <= before.radii[some, None])
        could_change[voted_in, rows[some][voted_in, place]] = True
        pairs = np.flatnonzero(could_change & sure) + some.start * n
        for part in blocks(len(pairs), rows.shape[1] * factors.shape[1], least=16):
            query, absent = np.divmod(pairs[part], n)
            near, again = rows[query], distances[query]
            if samples.units.rescales:
                scale = factors[absent, None]
                again = model.metric.distance(x[query, None] * scale, x.take(near, axis=0) * scale)
            after = model.vote(np.where(near == absent[:, None], np.inf, again), labels[near])
            itself, gain = query == absent, (after.winners == labels[query]).astype(np.intp) - was_right[query]
            scores[absent[itself]] = after.scores(k)[itself]
            np.add.at(right, absent[~itself], gain[~itself])
            yield Fit()
    return LeftOut(scores, right, sure)


def _enough_candidates(model: "KnnModel", x: Floats, stretch: float) -> Work[Candidates | None]:
    """For every row, so many that this stretch brings in no voter from beyond them. None if that is too many."""
    search, n, count = search_among(x, model.metric), len(x), model.k + 8
    while n * (count := min(count, n)) <= MOST_CANDIDATES:
        parts = []
        for some in search.batches(n, count):
            distances, rows, horizon = search.candidates(x[some], count)
            parts.append((distances, np.broadcast_to(rows, distances.shape), horizon))
            yield Fit()
        distances, rows, horizon = map(np.concatenate, zip(*parts, strict=True))
        if stretch < _room((distances, rows, horizon), model.k):
            return distances, rows, horizon
        count *= 3
    return None


def _room(candidates: Candidates, k: int) -> float:
    """The stretch that takes some row's voters to its horizon. Whoever is absent, they are within its (k + 1)-th."""
    distances, _, horizon = candidates
    return float(np.min(horizon / (np.sort(distances, axis=1)[:, k] * TIE**2 + TINY)))


def _harmless_stretch(distances: Floats, rivals: NDArray[np.bool_], before: "Vote", k: int) -> Floats:
    """For each query, a stretch up to which its winner stays, if the absent row is not one of its voters."""
    last, following = np.sort(distances, axis=1)[:, k - 1 : k + 1].T
    second, first = np.sort(before.votes, axis=1)[:, -2:].T
    same_voters_and_lead = np.minimum(following / (last + TINY), first / (second + TINY))
    no_rival_votes = np.where(rivals, distances, np.inf).min(axis=1) / (last + TINY)
    return np.asarray(np.maximum(np.maximum(same_voters_and_lead, no_rival_votes) / TIE**2, 1))
