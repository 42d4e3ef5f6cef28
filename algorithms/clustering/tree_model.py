"""A tree's clusters as a model. A tree has no place for a new point, which takes the cluster of the nearest row."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Clusters, Geometry, Model
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, LazyRows, Sheet
from separatrix.algorithms.clustering.distances import to_own_centres
from separatrix.algorithms.clustering.model import Centres
from separatrix.algorithms.clustering.tree import Tree
from separatrix.algorithms.neighbours.knn import METRICS, euclidean
from separatrix.algorithms.neighbours.search import Search, search_among
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.algorithms.numerics.threads import filled
from separatrix.resources.translation import tr

MOST_NAMED = 6  # rows in a cluster's name
MOST_IN_TABLE = 40  # rows
CANDIDATES = 4


@dataclass(frozen=True, eq=False)
class NearestRow:
    """Shared by all the steps of a run."""

    rows: Floats

    @cached_property
    def _search(self) -> Search:
        return search_among(self.rows, METRICS["euclidean"])

    def to(self, x: Floats) -> Indices:
        parts = self._search.batches(len(x), CANDIDATES)
        return filled(np.empty(len(x), np.intp), lambda some: self._among_candidates(x[some]), parts)

    def _among_candidates(self, x: Floats) -> Indices:
        """Of equally near rows, the first."""
        distances, rows, horizon = self._search.candidates(x, min(CANDIDATES, len(self.rows)))
        least = distances.min(axis=1)
        nearest = np.where(distances == least[:, None], rows, len(self.rows)).min(axis=1)
        for point in np.flatnonzero((least >= horizon) & (least > 0)):
            nearest[point] = euclidean(x[point], self.rows).argmin()
        return np.asarray(nearest)


@dataclass(frozen=True, eq=False)
class CutTree(Model):
    own_units = False

    tree: Tree
    samples: TrainingSet
    nearest: NearestRow
    looks: Indices  # of each node up to the cut
    cut: int  # the merges below the cut
    done: int  # the merges so far
    whole: Clusters | None = None  # at a step

    @classmethod
    def of(cls, tree: Tree, samples: TrainingSet, clusters: int) -> "CutTree":
        return cls(tree, samples, NearestRow(samples.x), tree.looks(clusters), tree.rows - clusters, tree.rows - 1)

    def after(self, done: int) -> "CutTree":
        return replace(self, done=done, whole=self.clusters)

    @cached_property
    def clusters(self) -> Clusters:
        merges, looks, of_rows = self.tree.merges[: self.done], self.looks[self.tops], self.of_rows
        return Clusters(len(looks), lambda: of_rows, merges=merges, looks=looks, whole=self.whole)

    @cached_property
    def tops(self) -> Indices:
        return self.tree.tops(min(self.done, self.cut))

    @cached_property
    def of_rows(self) -> Indices:
        return self.tree.cut(min(self.done, self.cut))

    @cached_property
    def means(self) -> Centres:
        """They describe the clusters, and decide nothing."""
        x, cluster = self.samples.x, self.of_rows
        m = class_means(x, cluster, self.tree.sizes[self.tops])
        return Centres(m, self.samples.units, lambda: cluster, lambda: float(to_own_centres(x, m, cluster).sum()))

    def name(self, node: int) -> str:
        rows = self.samples.row_numbers[self.tree.members(node)]
        if len(rows) <= MOST_NAMED:
            return "{" + ", ".join(map(str, rows)) + "}"
        return "{" + tr("{rows} and {count:,} more", rows=listed(rows[:2]), count=len(rows) - 2) + "}"

    def scores(self, x: Floats) -> Floats:
        return np.asarray(self.predict(x)[:, None] == np.arange(len(self.tops)), float)

    def predict(self, x: Floats) -> Indices:
        return self.of_rows[self.nearest.to(x)]

    def geometry(self) -> Geometry:
        return Geometry(clusters=self.clusters)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        rows = self.nearest.to(point[None])
        row, distance = samples.row_numbers[rows[0]], number(float(euclidean(point, samples.x[rows[0]])))
        why = tr("{cluster}, that of the nearest row, as a new point has no place in the tree")
        lines = (
            (tr("nearest row"), tr("{row}, at a distance of {distance}", row=row, distance=distance)),
            (tr("cluster"), why.format(cluster=self.of_rows[rows[0]] + 1)),
        )
        return Explanation(lines, rows=rows)

    def details(self, samples: TrainingSet) -> Explanation:
        x, names, means = samples.x, [str(row) for row in samples.row_numbers], self.means.details(samples)
        rows = LazyRows(len(x), lambda some: ((names[i], *euclidean(x[i], x).tolist()) for i in some))
        table = [Sheet(tr("Distances between the rows"), ("", *names), rows)] if len(x) <= MOST_IN_TABLE else []
        return Explanation(means.lines, (*means.sheets, *table))

    def statistics(self) -> dict[str, Any]:
        return self.means.statistics()

    def numbers(self) -> dict[str, Any]:
        return {"merges": self.tree.merges[: self.done].tolist(), "cluster_of_rows": (self.of_rows + 1).tolist()}
