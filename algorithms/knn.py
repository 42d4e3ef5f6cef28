"""k nearest neighbours. Rows tied with the k-th all vote; a tied vote goes to the class with the nearest member."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from algorithms.core.arrays import Floats, Indices, blocks, compiled
from algorithms.core.interruptible import interruptible
from algorithms.core.model import Explanation, Model, Sheet
from algorithms.core.neighbours import neighbour_search
from algorithms.core.notation import number
from algorithms.core.parameters import Kind, Parameter, setting
from algorithms.core.samples import TrainingSet
from algorithms.core.training import NEIGHBOURS, Algorithm, Fit, LeftOut, Training, Work
from resources.translation import QT_TR_NOOP, tr

POWERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": np.inf}
TIE = 1 + 1e-10  # 5.1 − 4.9 and 5.3 − 5.1 are the same distance, though they round differently
CANDIDATE_CELLS = 1 << 20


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


@dataclass(frozen=True)
class Knn(Algorithm):
    key = "knn"
    title = QT_TR_NOOP("k nearest neighbours")
    family = NEIGHBOURS
    rule = QT_TR_NOOP("The majority class among the k nearest rows")
    idea = QT_TR_NOOP("Keep all the rows, and let the k nearest to a point vote on its class.")
    watch = QT_TR_NOOP("A small k follows every stray row. A large k smooths the regions.")
    fails = QT_TR_NOOP(
        "A feature in large units drowns the others, and with many features all rows are about equally far."
    )
    formula = r"$\omega^* = \arg\max_i k_i,\quad \sum_i k_i = k$"

    k: int = setting(
        10,
        Parameter(
            Kind.INTEGER, "k", QT_TR_NOOP("How many neighbours vote. Rows tied with the k-th vote too."), 1, 10_000
        ),
    )
    metric: str = setting(
        "euclidean",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Distance"),
            QT_TR_NOOP("The straight-line distance, the sum of the differences, or the largest difference."),
            choices={
                "euclidean": QT_TR_NOOP("Euclidean"),
                "manhattan": QT_TR_NOOP("Manhattan"),
                "chebyshev": QT_TR_NOOP("Chebyshev"),
            },
        ),
    )
    votes: str = setting(
        "uniform",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Votes"),
            QT_TR_NOOP("One vote for each neighbour, or 1/distance."),
            choices={"uniform": QT_TR_NOOP("Uniform"), "distance": QT_TR_NOOP("By distance")},
        ),
    )

    def train(self, samples: TrainingSet) -> Training:
        return interruptible(self._store(samples), samples.x)

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        n, count = len(samples.x), self.k + 8
        if samples.scaler.active or self.k >= n:
            return None
        search = neighbour_search(samples.x, POWERS[self.metric])
        while n * min(count, n) <= CANDIDATE_CELLS:
            parts = []
            for some in blocks(n, samples.x.size, 1 << 23, least=1):
                parts.append(search(samples.x[some], min(count, n)))
                yield Fit()
            distances, rows, horizon = map(np.concatenate, zip(*parts, strict=True))
            if left_out := (yield from self._without_each_voter(samples, distances, rows, horizon)):
                return left_out
            count *= 3
        return None

    def _without_each_voter(
        self, samples: TrainingSet, distances: Floats, rows: Indices, horizon: Floats
    ) -> Work[LeftOut | None]:
        """A row's absence changes only the polls it voted in. None if a row beyond the candidates might vote."""
        labels, (n, count) = samples.labels, rows.shape
        rule = labels, np.ones(n, np.intp), self.k, self.votes == "distance", len(samples.classes)
        winners, _, reach = vote(distances, rows, *rule)
        was_right = winners == labels
        right, scores = was_right.sum() - was_right, np.empty((n, len(samples.classes)))
        for place in range(int((distances <= reach[:, None]).sum(axis=1).max())):
            winners, votes, radii = vote(np.delete(distances, place, 1), np.delete(rows, place, 1), *rule)
            if count < n and (radii >= horizon).any():
                return None
            absent = rows[:, place]
            itself = absent == np.arange(n)
            scores[itself] = _shares(winners[itself], votes[itself], self.k)
            np.add.at(right, absent[~itself], ((winners == labels).astype(np.intp) - was_right)[~itself])
            yield Fit()
        return LeftOut(scores, right, np.ones(n, bool))

    def _store(self, samples: TrainingSet) -> Training:
        yield Fit()
        rows = len(samples.x)
        lowered = tr("k is lowered to {rows}, the number of training rows.", rows=rows)
        reason = tr("Stored {rows:,} rows; there is nothing to train.", rows=rows)
        yield Fit(KnnModel(self, samples), "solved", reason, notes=(lowered,) * (self.k > rows))


class KnnModel(Model):
    def __init__(self, settings: Knn, samples: TrainingSet) -> None:
        self.settings, self.k = settings, min(settings.k, len(samples.x))
        self._classes = len(samples.classes)
        points, self._labels, self._copies = _without_repeats(samples.x, samples.labels)
        self._search = neighbour_search(points, POWERS[settings.metric])

    def predict(self, x: Floats) -> Indices:
        return self._poll(x, self.k + 2)[0]

    def scores(self, x: Floats) -> Floats:
        winners, votes, _ = self._poll(x, self.k + 2)
        return _shares(winners, votes, self.k)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        _, (votes,), (radius,) = self._poll(point[None], self.k + 2)
        distances = np.linalg.norm(samples.x - point, POWERS[self.settings.metric], axis=1)
        rows = np.flatnonzero(distances <= radius)
        rows = rows[np.argsort(distances[rows], kind="stable")]
        tally = ", ".join(
            f"{name} {number(count, 4)}" for name, count in zip(samples.classes, votes, strict=True) if count
        )
        lines = [(tr("votes"), tally)]
        if len(rows) > self.k:
            lines.append((tr("voters"), tr("{count}, as some tie with the k-th", count=len(rows))))
        if np.count_nonzero(votes * TIE >= votes.max()) > 1:
            lines.append((tr("tie"), tr("the class with the nearest member wins")))
        columns = samples.row_numbers[rows], np.array(samples.classes)[samples.labels[rows]], distances[rows]
        sheet = Sheet.of_columns(tr("Neighbours"), (tr("row"), tr("class"), tr("distance")), columns)
        return Explanation(tuple(lines), (sheet,), rows)

    def numbers(self) -> dict[str, Any]:
        return {"k": self.k, "metric": self.settings.metric, "votes": self.settings.votes}

    def _poll(self, x: Floats, count: int) -> tuple[Indices, Floats, Floats]:
        """Vote among `count` candidates, and ask again with more wherever a row beyond them might tie."""
        count = min(count, len(self._labels))
        if len(x) > 1 and len(x) * count > CANDIDATE_CELLS:
            first, second = (self._poll(half, count) for half in np.array_split(x, 2))
            return np.append(first[0], second[0]), np.vstack([first[1], second[1]]), np.append(first[2], second[2])
        distances, rows, horizon = self._search(x, count)
        by_distance = self.settings.votes == "distance"
        winners, votes, radii = vote(distances, rows, self._labels, self._copies, self.k, by_distance, self._classes)
        if count < len(self._labels) and (unsure := radii >= horizon).any():
            winners[unsure], votes[unsure], radii[unsure] = self._poll(x[unsure], count * 3)
        return winners, votes, radii


def _shares(winners: Indices, votes: Floats, k: int) -> Floats:
    """Each class's share of the votes, the winner's a little higher so that it wins a tie."""
    votes /= votes.sum(axis=1, keepdims=True)
    votes[np.arange(len(votes)), winners] += 0.5 / k
    return votes


def _without_repeats(x: Floats, labels: Indices) -> tuple[Floats, Indices, Indices]:
    """Where many rows repeat, each stands once with its count, or every query would tie with thousands."""
    sample = x[:: max(len(x) // 1000, 1)]
    if len(x) < 2000 or len(set(map(bytes, sample))) == len(sample):
        return x, labels, np.ones(len(x), np.intp)
    order = np.lexsort([labels, *x.T])
    x, labels = x[order], labels[order]
    firsts = np.flatnonzero(np.append(True, (x[1:] != x[:-1]).any(axis=1) | (labels[1:] != labels[:-1])))
    return x[firsts], labels[firsts], np.diff(firsts, append=len(x))
