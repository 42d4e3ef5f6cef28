"""k nearest neighbours. Rows tied with the k-th all vote; a tied vote goes to the class with the nearest member."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import NEIGHBOURS, Algorithm, Fit, LeftOut, Training, Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import AUTO, Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.neighbours.search import TREE_DIMENSIONS, neighbour_search
from separatrix.algorithms.neighbours.voting import CANDIDATE_CELLS, TIE, Polls, shares, vote
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import QT_TR_NOOP, tr

POWERS = {"euclidean": 2.0, "manhattan": 1.0, "chebyshev": np.inf}
SPARE = 2  # candidates beyond k, to see whether they tie
USUAL_K = 10
MOST_WORK = 4e12  # rows² × (features + 16), where no tree helps and every row is compared with every other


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

    k: int | str = setting(
        "auto",
        Parameter(
            Kind.INTEGER,
            "k",
            QT_TR_NOOP(
                "How many neighbours vote. Rows tied with the k-th vote too. Auto is 10, or the number of rows in "
                "the smallest class if that is fewer."
            ),
            1,
            10_000,
            choices=AUTO,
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

    def k_for(self, counts: Indices) -> int:
        """A larger k than a class has rows could outvote it even at its own centre.

        Beside two larger classes, one of only a row or two is more likely a slip in the labels, and is not counted.
        """
        if not isinstance(self.k, str):
            return min(self.k, int(counts.sum()))
        return int(min(np.sort(counts)[-2], counts[counts > 2].min(initial=USUAL_K)))

    def settled(self, samples: TrainingSet) -> "Knn":
        return replace(self, k=self.k_for(samples.counts)) if self.k == "auto" else self

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        k, counts = self.k_for(samples.counts), samples.counts
        fewer = (counts - one for one in np.eye(len(counts), dtype=np.intp)[counts > 1])
        if k >= len(samples.x) or any(self.k_for(each) != k for each in fewer):
            return None
        return (yield from Polls(samples, k, POWERS[self.metric], self.votes == "distance").without_each_row())

    def _store(self, samples: TrainingSet) -> Training:
        if (d := samples.x.shape[1]) > TREE_DIMENSIONS:
            most = int(np.sqrt(MOST_WORK / (d + 16))) // (1 if self.metric == "euclidean" else 10)
            advice = tr(
                "With over {count} features it compares every pair of rows. Use fewer rows or features.",
                count=TREE_DIMENSIONS,
            )
            limit_rows(len(samples.x), most, advice)
        yield Fit()
        rows = len(samples.x)
        lowered = tr("k is lowered to {rows}, the number of training rows.", rows=rows)
        reason = tr("Stored {rows:,} rows; there is nothing to train.", rows=rows)
        too_many = not isinstance(self.k, str) and self.k > rows
        yield Fit(KnnModel(self, samples), "solved", reason, notes=(lowered,) if too_many else ())


class KnnModel(Model):
    def __init__(self, settings: Knn, samples: TrainingSet) -> None:
        self.settings, self.k = settings, settings.k_for(samples.counts)
        self._classes = len(samples.classes)
        points, self._labels, self._copies = _without_repeats(samples.x, samples.labels)
        self._search = neighbour_search(points, POWERS[settings.metric])

    def predict(self, x: Floats) -> Indices:
        return self._poll(x, self.k + SPARE)[0]

    def scores(self, x: Floats) -> Floats:
        winners, votes, _ = self._poll(x, self.k + SPARE)
        return shares(winners, votes, self.k)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        _, (votes,), (radius,) = self._poll(point[None], self.k + SPARE)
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

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation((("k", str(self.k)),))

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


def _without_repeats(x: Floats, labels: Indices) -> tuple[Floats, Indices, Indices]:
    """Where many rows repeat, each stands once with its count, or every query would tie with thousands."""
    sample = x[:: max(len(x) // 1000, 1)]
    if len(x) < 2000 or len(set(map(bytes, sample))) == len(sample):
        return x, labels, np.ones(len(x), np.intp)
    order = np.lexsort([labels, *x.T])
    x, labels = x[order], labels[order]
    firsts = np.flatnonzero(np.append(True, (x[1:] != x[:-1]).any(axis=1) | (labels[1:] != labels[:-1])))
    return x[firsts], labels[firsts], np.diff(firsts, append=len(x))
