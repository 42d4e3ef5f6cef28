"""The vote of the nearest rows, and what it would be with each row left out in turn."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, LeftOut, Work
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.neighbours.search import Candidates, neighbour_search, ranked_again
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled
from separatrix.algorithms.numerics.threads import parallel_map

TIE = 1 + 1e-10  # 5.1 − 4.9 and 5.3 − 5.1 are the same distance, though they round differently
CANDIDATE_CELLS = 1 << 20
LEAST_VARIANCE = 1e-3  # with less left, a feature varies in the absent row alone, or rounding would show


@compiled
def vote(
    distances: Floats, rows: Indices, labels: Indices, copies: Indices, k: int, by_distance: bool, classes: int
) -> tuple[Indices, Floats, Floats]:
    """For each query: the winner, the votes, and the radius within which rows voted."""
    winners, radii = np.zeros(len(rows), np.intp), np.zeros(len(rows))
    votes, nearest = np.zeros((len(rows), classes)), np.empty(classes)
    for q in range(len(rows)):
        nearest[:] = np.inf
        voters = 0
        for j in range(rows.shape[1]):
            distance, row = distances[q, j], rows[q, j]
            if voters < k:
                radii[q] = distance * TIE
            elif distance > radii[q]:
                break
            voters += copies[row]
            # By distance a vote is 1/d, so rows at the point itself outvote all others.
            weight = 1.0 if not by_distance or distance == 0 else 0.0 if distances[q, 0] == 0 else 1 / distance
            votes[q, labels[row]] += weight * copies[row]
            nearest[labels[row]] = min(nearest[labels[row]], distance)
        for rival in range(1, classes):
            lead, challenge = votes[q, winners[q]], votes[q, rival]
            if challenge > lead * TIE or (challenge * TIE >= lead and nearest[rival] * TIE < nearest[winners[q]]):
                winners[q] = rival
    return winners, votes, radii


def shares(winners: Indices, votes: Floats, k: int) -> Floats:
    """Each class's share of the votes, the winner's a little higher so that it wins a tie."""
    votes /= votes.sum(axis=1, keepdims=True)
    votes[np.arange(len(votes)), winners] += 0.5 / k
    return votes


@dataclass(frozen=True, eq=False)
class Polls:
    """Leave-one-out from a single search for every row's nearest rows."""

    samples: TrainingSet
    k: int
    power: float
    by_distance: bool

    def without_each_row(self) -> Work[LeftOut | None]:
        x, n, count = self.samples.x, len(self.samples.x), self.k + 8
        search = neighbour_search(x, self.power)
        polls = self._rescaled if self.samples.units.rescales else self._unscaled
        while n * min(count, n) <= CANDIDATE_CELLS:
            parts = []
            for some in blocks(n, x.size, 1 << 23, least=1):
                parts.append(search(x[some], min(count, n)))
                yield Fit()
            distances, rows, horizon = map(np.concatenate, zip(*parts, strict=True))
            if left_out := (yield from polls((distances, rows, horizon if count < n else np.full(n, np.inf)))):
                return left_out
            count *= 3
        return None

    def _vote(self, distances: Floats, rows: Indices) -> tuple[Indices, Floats, Floats]:
        labels, classes = self.samples.labels, len(self.samples.classes)
        return vote(distances, rows, labels, np.ones(len(labels), np.intp), self.k, self.by_distance, classes)

    def _unscaled(self, candidates: Candidates) -> Work[LeftOut | None]:
        """A row's absence changes only the polls it voted in. None if a row beyond the candidates might vote."""
        (distances, rows, horizon), labels, n = candidates, self.samples.labels, len(self.samples.x)
        winners, _, reach = self._vote(distances, rows)
        was_right = winners == labels
        right, scores = was_right.sum() - was_right, np.empty((n, len(self.samples.classes)))
        for place in range(int((distances <= reach[:, None]).sum(axis=1).max())):
            winners, votes, radii = self._vote(np.delete(distances, place, 1), np.delete(rows, place, 1))
            if (radii >= horizon).any():
                return None
            absent = rows[:, place]
            itself = absent == np.arange(n)
            scores[itself] = shares(winners[itself], votes[itself], self.k)
            np.add.at(right, absent[~itself], ((winners == labels).astype(np.intp) - was_right)[~itself])
            yield Fit()
        return LeftOut(scores, right, np.ones(n, bool))

    def _rescaled(self, candidates: Candidates) -> Work[LeftOut | None]:
        """Standardising without a row stretches each feature a little, which can only reorder the candidates.

        None if for many rows it might also bring in a voter from beyond them.
        """
        (distances, rows, horizon), x, labels, n = candidates, self.samples.x, self.samples.labels, len(self.samples.x)
        variances = (n - np.square(x) * n / (n - 1)) / (n - 1)  # of the other rows, in units that made them all 1
        factors = 1 / np.sqrt(np.maximum(variances, LEAST_VARIANCE))
        # Whoever is absent, the voters are within the distance of the candidate after the k-th.
        room = float(np.min(horizon / (distances[:, self.k] * TIE**2 + 1e-200)))
        sure = (variances.min(axis=1) > LEAST_VARIANCE) & (factors.max(axis=1) < room * factors.min(axis=1))
        if sure.mean() < 0.9 and np.isfinite(room):
            return None
        right, scores = np.zeros(n, np.intp), np.zeros((n, len(self.samples.classes)))

        def poll(absent: int) -> None:
            winners, votes, _ = self._vote(*ranked_again(x, rows, factors[absent], absent, self.power))
            right[absent] = np.count_nonzero(winners == labels) - (winners[absent] == labels[absent])
            scores[absent] = shares(winners[absent, None], votes[absent, None], self.k)[0]

        for some in blocks(n, rows.size * (x.shape[1] + 8), 1 << 24, least=1):
            parallel_map(poll, np.arange(n)[some][sure[some]].tolist())
            yield Fit()
        return LeftOut(scores, right, sure)
