"""k-means: lower J = Σ ‖x − m‖², from each row to the centre m of its cluster, by assigning and moving in turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.notation import listed, subscripted, vector
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, LazyRows, Line, Sheet
from separatrix.algorithms.clustering.alternating import AlternatingRule
from separatrix.algorithms.clustering.distances import squared_distances, to_own_centres
from separatrix.algorithms.clustering.method import ClusteringAlgorithm
from separatrix.algorithms.clustering.model import Centres
from separatrix.algorithms.clustering.shortcuts import Table, table_of
from separatrix.algorithms.clustering.start import ROUNDS, START, Start, starting_centres
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import QT_TR_NOOP, tr


class Partition(NamedTuple):
    m: Floats  # the centres
    by: Floats  # where they were when the rows were last assigned
    S: Floats  # Σ x over each cluster
    n: Floats  # its number of rows
    steps: Floats  # one number: how many have been taken


def clusters_of(a: Partition, table: Table) -> Indices:
    """Each row's cluster, which is −1 until it is assigned."""
    return table.nearest(a.by) if a.n.any() else np.full(len(table.x), -1)


def assign(a: Partition, table: Table) -> tuple[bool, int]:
    """Each row goes to the cluster i with the least ‖x − mᵢ‖². The run ends when no row changes cluster."""
    was, cluster = clusters_of(a, table), table.nearest(a.m)
    a.by[:] = a.m
    a.S[:] = table.sums(cluster, was, a.S)
    a.n[:] = np.bincount(cluster, minlength=len(a.m))
    changed = int(np.count_nonzero(cluster != was))
    return changed > 0, changed


def move(a: Partition, table: Table) -> dict[int, int]:
    """mᵢ = Σ x / nᵢ. An empty cluster has no mean, and takes the row that lies farthest from its centre."""
    x, full, taken = table.x, a.n > 0, {}
    a.m[full] = a.S[full] / a.n[full, None]
    if not full.all():
        far = to_own_centres(x, a.m, clusters_of(a, table))
        for i in np.flatnonzero(~full).tolist():
            taken[i] = int(far.argmax())
            a.m[i] = x[taken[i]]
            far = np.minimum(far, squared_distances(x, a.m[i : i + 1])[0])
    return taken


def assign_or_move(a: Partition, x: Floats, y: Floats, table: Table) -> tuple[Any, ...]:
    a.steps[0] += 1
    return assign(a, table) if a.steps[0] % 2 else (True, 0, move(a, table))


@dataclass(frozen=True)
class KMeans(ClusteringAlgorithm):
    key = "kmeans"
    title = QT_TR_NOOP("k-means")
    rule = QT_TR_NOOP("Each row goes to the nearest centre, then each centre to the mean of its rows")
    idea = QT_TR_NOOP(
        "Let a few centres stand for the rows. Assigning and moving both lower J, the sum of the squared distances "
        "from the rows to their centres, so the run must end."
    )
    watch = QT_TR_NOOP("The centres jump at first and then creep, while ever fewer rows change cluster.")
    fails = QT_TR_NOOP(
        "It ends at a local minimum of J, which depends on the start. It cuts long, curved or unequal groups "
        "wrongly, and a feature with a large scale decides alone."
    )
    formula = (
        r"$c(\mathbf{x}) = \arg\min_i \Vert \mathbf{x} - \mathbf{m}_i \Vert,\quad "
        r"\mathbf{m}_i = \frac{1}{n_i} \sum_{c(\mathbf{x}) = i} \mathbf{x}$"
    )

    start: Start = START.setting("k-means++")
    max_epochs: int = ROUNDS.setting(300)

    def learn(self, samples: TrainingSet) -> Training:
        return interruptible(self._learn(samples), samples.x, self.clusters)

    def _learn(self, samples: TrainingSet) -> Training:
        m = yield from starting_centres(self.start, self.clusters, samples)
        yield from iterate(KMeansRule(samples, m, self.max_epochs))


class KMeansRule(AlternatingRule):
    visit = assign_or_move

    def __init__(self, samples: TrainingSet, m: Floats, max_epochs: int) -> None:
        super().__init__(samples, m, np.zeros(2 * m.size + len(m) + 1), max_epochs)
        self.table = table_of(samples.x, m)
        self.curves = (Curve("J = Σ ‖x − m‖²"),)

    def partition(self, values: Floats) -> Partition:
        m, by, S = values[: -self.k - 1].reshape(3, self.k, self.d)
        return Partition(m, by, S, values[-self.k - 1 : -1], values[-1:])

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.partition(values), self.samples.x, np.empty(0), self.table

    def model(self, state: State) -> Centres:
        a, table, units = self.partition(state.values.copy()), self.table, self.samples.units
        if not state.update:
            return Centres(a.m, units, None, lambda: self._first_objective)
        return Centres(a.m, units, lambda: clusters_of(a, table), lambda: table.objective(a.m, a.by, a.S, a.n))

    @cached_property
    def _first_objective(self) -> float:
        """Before any row is assigned, each counts with its nearest centre."""
        return float(squared_distances(self.samples.x, self.centres(self.start)).min(axis=0).sum())

    def explain(self, before: State, after: State) -> Explanation:
        J = self.objective_line(before, after)
        if after.update % 2 == 0:
            return Explanation((*self._moves(after), J))
        a, numbers = self.partition(after.values), self.samples.row_numbers
        was, cluster = clusters_of(self.partition(before.values), self.table), clusters_of(a, self.table)
        rows = np.flatnonzero(was != cluster)
        what = tr("changed cluster: {count:,}, in rows {rows}", count=after.found[1], rows=listed(numbers[rows]))
        example = tr("{distances} for row {row}, so it goes to cluster {cluster}")
        d = squared_distances(self.samples.x[rows[:1]], a.m)[:, 0]
        lines = (
            (tr("assign"), what if before.update else tr("each row goes to the nearest centre")),
            ("‖x − m‖²", example.format(row=numbers[rows[0]], distances=vector(d), cluster=cluster[rows[0]] + 1)),
            ("n", listed(a.n.astype(int))),
            J,
        )
        return Explanation(lines, (self._distances(a.m, was, cluster),), rows if before.update else None)

    def _distances(self, m: Floats, was: Indices, cluster: Indices) -> Sheet:
        """The rows that changed cluster come first."""
        order, numbers = np.argsort(was == cluster, kind="stable"), self.samples.row_numbers

        def fetch(some: range) -> Iterable[tuple[Cell, ...]]:
            for row, d in zip(order[some], squared_distances(self.samples.x[order[some]], m).T, strict=True):
                yield int(numbers[row]), *d.tolist(), int(was[row] + 1) or None, int(cluster[row] + 1)

        header = tr("row"), *self.distance_columns(), tr("before"), tr("cluster")
        return Sheet(tr("Distances to the centres"), header, LazyRows(len(order), fetch))

    def _moves(self, state: State) -> Iterable[Line]:
        a, taken = self.partition(state.values), state.found[2]
        yield tr("move"), tr("each centre goes to the mean of its rows")
        for i, (m, S, n) in enumerate(zip(a.m, a.S, a.n.astype(int), strict=True)):
            if n:
                few = self.samples.x[clusters_of(a, self.table) == i] if 1 < n <= 4 else ()
                terms = f"[{' + '.join(map(vector, few))}] / {n} = " if len(few) else ""
                yield subscripted("m", i + 1), f"{terms}{vector(S)} / {n} = {vector(m)}"
            else:
                text = tr("{centre}: it has no rows, so it jumps to row {row}, the farthest from its own centre")
                yield subscripted("m", i + 1), text.format(centre=vector(m), row=self.samples.row_numbers[taken[i]])

    def columns(self) -> tuple[str, ...]:
        return tr("step"), tr("rows changed"), "J", *self.centre_columns()

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        step = (tr("assign"), after.found[1]) if after.update % 2 else (tr("move") if before else None, None)
        return *step, *self.losses(after), *self.centre_cells(after)

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "limit":
            return tr("Rows were still changing cluster at the limit. Raise Max epochs.")
        return tr("No row changes cluster. Another start may give a lower J.")
