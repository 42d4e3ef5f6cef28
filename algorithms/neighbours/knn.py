"""k nearest neighbours. Rows tied with the k-th all vote; a tied vote goes to the class with the nearest member."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import NEIGHBOURS, Algorithm, Fit, LeftOut, Training, Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet
from separatrix.algorithms.neighbours.distances import Space, space_of
from separatrix.algorithms.neighbours.leave_one_out import without_each_row
from separatrix.algorithms.neighbours.search import TIE, TREE_DIMENSIONS, Metric, search_among, without_repeats
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.threads import parallel_map
from separatrix.resources.translation import QT_TR_NOOP, tr


def euclidean(x: Floats, z: Floats) -> Floats:
    """d = √Σⱼ (xⱼ − zⱼ)²"""
    gaps = x - z
    return np.asarray(np.sqrt(np.einsum("...j,...j->...", gaps, gaps)))


def manhattan(x: Floats, z: Floats) -> Floats:
    """d = Σⱼ |xⱼ − zⱼ|"""
    return np.asarray(np.abs(x - z).sum(axis=-1))


def chebyshev(x: Floats, z: Floats) -> Floats:
    """d = maxⱼ |xⱼ − zⱼ|"""
    return np.asarray(np.abs(x - z).max(axis=-1))


def k_nearest(distances: Floats, k: int) -> tuple[Indices, Indices, Floats]:
    """Each point's radius is its k-th smallest distance. The (point, neighbour) pairs within it, and the radii."""
    radii = np.sort(distances, axis=1)[:, k - 1] * TIE
    points, neighbours = np.divmod(np.flatnonzero(distances <= radii[:, None]), distances.shape[1])
    return points, neighbours, radii


def inverse_distance(d: Floats, nearest: Floats) -> Floats:
    """w = 1/d. Rows at the point itself outvote all others."""
    return np.asarray(np.divide(1, d, out=(d == 0).astype(float), where=nearest > 0))


def vote(
    distances: Floats, labels: Indices, k: int, classes: int, by_distance: bool, copies: Indices | None = None
) -> "Vote":
    """kᵢ = Σ w over the neighbours in class i, and ω* = argmax kᵢ. `distances` has a row for each point."""
    points, neighbours, radii = k_nearest(distances, k)
    d, label = distances[points, neighbours], np.broadcast_to(labels, distances.shape)[points, neighbours]
    cells = label * len(radii) + points  # in a table of classes × points
    votes, nearest = np.zeros((classes, len(radii))), np.full((classes, len(radii)), np.inf)
    np.minimum.at(nearest.ravel(), cells, d)
    w = inverse_distance(d, nearest.min(axis=0)[points]) if by_distance else np.ones(len(d))
    if copies is not None:  # a row may stand for several equal ones
        w *= np.broadcast_to(copies, distances.shape)[points, neighbours]
    np.add.at(votes.ravel(), cells, w)
    leading = votes * TIE >= votes.max(axis=0)
    nearest[~leading] = np.inf  # of the leading classes, the one with the nearest member wins
    winners = np.argmax(nearest <= nearest.min(axis=0) * TIE, axis=0)
    return Vote(winners, votes.T, leading.T, radii)


class Vote(NamedTuple):
    """Each has a row for each point."""

    winners: Indices
    votes: Floats  # kᵢ
    leading: NDArray[np.bool_]  # the classes with the most votes
    radii: Floats

    def shares(self, lead: float) -> Floats:
        """kᵢ / Σ kᵢ, the winner's higher by `lead` where it has to win a tie."""
        shares: Floats = self.votes / np.einsum("ij->i", self.votes)[:, None]
        tied = np.flatnonzero(np.isclose(shares, shares.max(axis=1, keepdims=True)).sum(axis=1) > 1)
        shares[tied, self.winners[tied]] += lead
        return shares

    def scores(self, k: int) -> Floats:
        """The shares, with half a vote to settle a tie."""
        return self.shares(0.5 / k)


METRICS = {"euclidean": Metric(euclidean, 2), "manhattan": Metric(manhattan, 1), "chebyshev": Metric(chebyshev, np.inf)}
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
    solved = QT_TR_NOOP("no training")

    k: int | str = setting(
        "auto",
        Kind.INTEGER,
        "k",
        QT_TR_NOOP(
            "How many neighbours vote. Rows tied with the k-th vote too. Auto is 10, or the number of rows in "
            "the smallest class if that is fewer."
        ),
        1,
        10_000,
        choices=AUTO,
    )
    metric: str = setting(
        "euclidean",
        Kind.CHOICE,
        QT_TR_NOOP("Distance"),
        QT_TR_NOOP(
            "The straight-line distance; the sum of the differences; the largest difference; 1 − cos of the angle at "
            "the origin; or the distance in units of the classes' shared covariance."
        ),
        choices={
            "euclidean": QT_TR_NOOP("Euclidean"),
            "manhattan": QT_TR_NOOP("Manhattan"),
            "chebyshev": QT_TR_NOOP("Chebyshev"),
            "cosine": QT_TR_NOOP("Cosine"),
            "mahalanobis": QT_TR_NOOP("Mahalanobis"),
        },
    )
    votes: str = setting(
        "uniform",
        Kind.CHOICE,
        QT_TR_NOOP("Votes"),
        QT_TR_NOOP("One vote for each neighbour, or 1/distance."),
        choices={"uniform": QT_TR_NOOP("Uniform"), "distance": QT_TR_NOOP("By distance")},
    )

    @property
    def gives_probabilities(self) -> bool:
        return True

    def learn(self, samples: TrainingSet) -> Training:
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
        if self.metric not in METRICS or k >= len(samples.x) or any(self.k_for(each) != k for each in fewer):
            return None
        return (yield from without_each_row(KnnModel(self, samples, Space()), samples))

    def _store(self, samples: TrainingSet) -> Training:
        if (d := samples.x.shape[1]) > TREE_DIMENSIONS:
            most = int(np.sqrt(MOST_WORK / (d + 16))) // (10 if self.metric in ("manhattan", "chebyshev") else 1)
            advice = tr(
                "With over {count} features it compares every pair of rows. Use fewer rows or features.",
                count=TREE_DIMENSIONS,
            )
            limit_rows(len(samples.x), most, advice)
        yield Fit()
        space = yield from space_of(self.metric, samples)
        rows = len(samples.x)
        lowered = tr("k is lowered to {rows}, the number of training rows.", rows=rows)
        reason = tr("Stored {rows:,} rows; there is nothing to train.", rows=rows)
        too_many = not isinstance(self.k, str) and self.k > rows
        yield Fit(
            KnnModel(self, samples, space), "solved", reason, notes=(lowered, *space.notes) if too_many else space.notes
        )


class KnnModel(Model):
    def __init__(self, settings: Knn, samples: TrainingSet, space: Space) -> None:
        self.settings, self.k, self._space = settings, settings.k_for(samples.counts), space
        self.metric = METRICS.get(settings.metric, METRICS["euclidean"])  # within the space
        self._classes = len(samples.classes)
        points, self._labels, self._copies = without_repeats(samples.x, samples.labels, self.k)
        self._search = search_among(space.place(points), self.metric)

    def vote(self, distances: Floats, labels: Indices, copies: Indices | None = None) -> Vote:
        return vote(distances, labels, self.k, self._classes, self.settings.votes == "distance", copies)

    def predict(self, x: Floats) -> Indices:
        return self._vote_at(self._space.place(x), self.k + SPARE).winners

    def scores(self, x: Floats) -> Floats:
        return self._vote_at(self._space.place(x), self.k + SPARE).scores(self.k)

    def _shares(self, x: Floats) -> Floats:
        return self._vote_at(self._space.place(x), self.k + SPARE).shares(TIE - 1)

    def _vote_at(self, x: Floats, count: int) -> Vote:
        """Vote among at least `count` candidates, and again among more wherever a row beyond them might tie."""
        count = min(count, len(self._labels))

        def among_candidates(some: slice) -> Vote:
            distances, rows, horizon = self._search.candidates(x[some], count)
            distances, horizon = self._space.distance(distances), self._space.distance(horizon)
            result = self.vote(distances, self._labels[rows], None if self._copies is None else self._copies[rows])
            if (unsure := result.radii >= horizon).any():
                for whole, part in zip(result, self._vote_at(x[some][unsure], count * 3), strict=True):
                    whole[unsure] = part
            return result

        parts = parallel_map(among_candidates, self._search.batches(max(len(x), 1), count))
        return parts[0] if len(parts) == 1 else Vote(*map(np.concatenate, zip(*parts, strict=True)))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        distances = self._space.distance(self.metric.distance(*map(self._space.place, (point[None], samples.x))))
        _, rows, _ = k_nearest(distances[None], self.k)
        rows = rows[np.argsort(distances[rows], kind="stable")]
        _, (votes,), (leading,), _ = self.vote(distances[None, rows], samples.labels[rows])
        tally = ", ".join(
            f"{name}: {number(count, 4)}" for name, count in zip(samples.classes, votes, strict=True) if count
        )
        lines = [(tr("votes"), tally)]
        if len(rows) > self.k:
            lines.append((tr("voters"), tr("{count}, as some tie with the k-th", count=len(rows))))
        if np.count_nonzero(leading) > 1:
            lines.append((tr("tie"), tr("the class with the nearest member wins")))
        columns = samples.row_numbers[rows], np.array(samples.classes)[samples.labels[rows]], distances[rows]
        sheet = Sheet.of_columns(tr("Neighbours"), (tr("row"), tr("class"), tr("distance")), columns)
        return Explanation(tuple(lines), (sheet,), rows)

    def geometry(self) -> Geometry:
        return Geometry(norm=self.metric.power if self.settings.metric in METRICS else None, votes=self._shares)

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation((Fact.of("k", str(self.k), k=self.k),))

    def numbers(self) -> dict[str, Any]:
        return {"k": self.k, "metric": self.settings.metric, "votes": self.settings.votes}
