"""Agglomerative clustering: every row starts as a cluster, and the closest two clusters merge until one is left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import Curve
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line
from separatrix.algorithms.clustering.distance_table import distance_table
from separatrix.algorithms.clustering.method import ClusteringAlgorithm
from separatrix.algorithms.clustering.start import distinct_rows
from separatrix.algorithms.clustering.tree import Tree
from separatrix.algorithms.clustering.tree_model import CutTree
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.jobs import Job, finish, part, relayed
from separatrix.resources.translation import QT_TR_NOOP, tr


def lance_williams(
    linkage: str, d_ik: Floats, d_jk: Floats, d_ij: float, n_i: float, n_j: float, n_k: Floats
) -> Floats:
    """The distance from the union of clusters i and j to each other cluster k, from the distances before."""
    if linkage == "single":
        return np.minimum(d_ik, d_jk)
    if linkage == "complete":
        return np.maximum(d_ik, d_jk)
    if linkage == "average":
        return (n_i * d_ik + n_j * d_jk) / (n_i + n_j)
    share = 1 / (n_i + n_j + n_k)
    return np.sqrt((n_i + n_k) * share * d_ik * d_ik + (n_j + n_k) * share * d_jk * d_jk - n_k * share * d_ij * d_ij)


def merge(D: Floats, n: Floats, i: int, j: int, linkage: str) -> None:
    """In the table of distances D and the sizes n, the union takes j's place, and i's is infinitely far from all."""
    D[j] = lance_williams(linkage, D[i], D[j], D[i, j], n[i], n[j], n)
    D[i] = D[j, j] = np.inf
    D[:, i], D[:, j] = np.inf, D[j]
    n[i], n[j] = 0, n[i] + n[j]


def agglomerate(D: Floats, linkage: str) -> Job[Tree]:
    """Searching all of D for each closest pair would take n³ steps. But no union is nearer to k than both its parts
    were, so two clusters that are each other's nearest stay so until their turn comes. Go from nearest to nearest
    until two such are found, and merge them. In order of distance these are the closest pairs, after n² steps.
    """
    n, chain, found = np.ones(len(D)), list[int](), list[tuple[int, int, float]]()
    while len(found) < len(D) - 1:
        chain = chain or [int(np.argmax(n > 0))]
        d = D[chain[-1]]
        nearest = int(d.argmin())
        if len(chain) == 1 or d[nearest] < d[chain[-2]]:
            chain.append(nearest)
        else:
            i, j = sorted((chain.pop(), chain.pop()))
            found.append((i, j, float(D[i, j])))
            merge(D, n, i, j, linkage)
        yield len(found) / len(D)
    return Tree.of(found)


class Linkage(NamedTuple):
    label: str
    rule: str
    formula: str
    working: str  # the new distance, with places for the numbers


LINKAGES = {
    "single": Linkage(
        QT_TR_NOOP("Single"),
        QT_TR_NOOP("Merge the two clusters whose nearest rows are closest"),
        r"$d(P \cup Q, K) = \min(d_{PK},\ d_{QK})$",
        "min({ik}, {jk})",
    ),
    "complete": Linkage(
        QT_TR_NOOP("Complete"),
        QT_TR_NOOP("Merge the two clusters whose farthest rows are closest"),
        r"$d(P \cup Q, K) = \max(d_{PK},\ d_{QK})$",
        "max({ik}, {jk})",
    ),
    "average": Linkage(
        QT_TR_NOOP("Average"),
        QT_TR_NOOP("Merge the two clusters whose rows are closest on average"),
        r"$d(P \cup Q, K) = \frac{n_P d_{PK} + n_Q d_{QK}}{n_P + n_Q}$",
        "({i}·{ik} + {j}·{jk}) / ({i} + {j})",
    ),
    "ward": Linkage(
        QT_TR_NOOP("Ward"),
        QT_TR_NOOP("Merge the two clusters whose union adds least to J = Σ ‖x − m‖²"),
        r"$d(P \cup Q, K)^2 = \frac{(n_P + n_K) d_{PK}^2 + (n_Q + n_K) d_{QK}^2 - n_K d_{PQ}^2}{n_P + n_Q + n_K}$",
        "√[(({i} + {k})·{ik}² + ({j} + {k})·{jk}² − {k}·{ij}²) / ({i} + {j} + {k})]",
    ),
}
MOST_ROWS = 5000  # whose table of distances takes 200 MB
MOST_REWORKED_ROWS, MOST_REWORKED_CELLS = 250, 10_000  # up to which a step makes its table again, to show the numbers
MOST_TABLED = 8  # rows, whose whole table a step shows
MOST_WORKED = 3  # new distances that a step of more rows shows


@dataclass(frozen=True)
class Hierarchical(ClusteringAlgorithm):
    key = "hierarchical"
    title = QT_TR_NOOP("Hierarchical clustering")
    rule = QT_TR_NOOP("Merge the closest two clusters, until one is left")
    idea = QT_TR_NOOP(
        "Every row starts as a cluster, and the closest two merge, again and again. The merges make a tree, and "
        "cutting it gives any number of clusters."
    )
    watch = QT_TR_NOOP("The dendrogram grows from its leaves. A long stretch without a merge is a good place to cut.")
    fails = QT_TR_NOOP(
        "A merge is never undone. Single linkage chains clusters together through stray rows, and the others break "
        "up long clusters."
    )
    formula = r"$(P, Q) = \arg\min\ d(P, Q)$"
    solved = QT_TR_NOOP("tree complete")

    linkage: str = setting(
        "ward",
        Kind.CHOICE,
        QT_TR_NOOP("Linkage"),
        QT_TR_NOOP(
            "The distance between two clusters: that of their nearest rows; of their farthest rows; the mean over "
            "all pairs of rows; or √(2ΔJ), where ΔJ is what merging them adds to the squared distances from the means."
        ),
        choices={name: each.label for name, each in LINKAGES.items()},
    )

    def statement(self) -> tuple[str, str]:
        return LINKAGES[self.linkage].rule, LINKAGES[self.linkage].formula

    def learn(self, samples: TrainingSet) -> Training:
        x, k = samples.x, self.clusters
        limit_rows(len(x), MOST_ROWS, tr("It keeps the distance between every two rows. Use fewer rows, or k-means."))
        distinct_rows(x, k, np.arange(len(x)))  # or the cut would part equal rows
        tree = yield from relayed(self._grow(x), lambda share: Fit(progress=share or 0.0))
        model = CutTree.of(tree, samples, k)
        reason = tr("The tree is complete. Cut it elsewhere by changing Clusters.")
        yield Fit(model, "solved", reason, 1.0, Merges(model, self.linkage), _tie_at_cut(tree, k))

    def _grow(self, x: Floats) -> Job[Tree]:
        D = yield from part(distance_table(x), 0, 0.5)
        return (yield from part(agglomerate(D, self.linkage), 0.5, 1))


def _tie_at_cut(tree: Tree, k: int) -> tuple[str, ...]:
    distances = tree.merges[::-1, 2]
    if not 1 < k < tree.rows or distances[k - 2] > distances[k - 1] * (1 + 1e-10):
        return ()
    text = tr("The cut falls between merges at the same distance, {distance}, so other clusters would be as right.")
    return (text.format(distance=number(distances[k - 1])),)


class Merges(History):
    """One merge a step. The first epoch ends at the cut; the second finishes the tree and keeps the cut's clusters."""

    def __init__(self, result: CutTree, linkage: str) -> None:
        self.visits = self.updates = result.done
        self.curves, self.hints, self.cost = (Curve(tr("merge distance")),), {}, 1
        self._tree, self._linkage, self._samples = result.tree, linkage, result.samples
        self._cut, self._model, self._name = result.cut, result.after, result.name

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        for position in positions:
            done = min(position, self.updates)
            yield Step(
                visit=done,
                update=done,
                epoch=(done > 0) + (done > self._cut > 0),
                model=self._model(done),
                previous=self._model(done - 1) if done else None,
                best=None,
                samples=self._samples,
                mistakes=lambda: np.zeros(self._tree.rows, bool),
                question=lambda: None,
                explain=partial(self._explain, done),
                losses=partial(self._losses, done),
                cells=partial(self._cells, done),
            )

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        return (self._losses(min(done, self.updates)) for done in updates)

    def epoch_end(self, visit: int) -> int:
        return self._cut if visit < self._cut else self.visits

    def columns(self) -> tuple[str, ...]:
        return "P", "Q", "d(P, Q)", tr("rows"), tr("clusters left")

    def _losses(self, done: int) -> tuple[float, ...]:
        return (float(self._tree.merges[done - 1, 2]) if done else 0.0,)

    def _cells(self, done: int) -> tuple[Cell, ...]:
        tree = self._tree
        if not done:
            return None, None, None, None, tree.rows
        size = int(tree.merges[done - 1, 3])
        return *map(self._name, tree.pairs[done - 1]), *self._losses(done), size, tree.rows - done

    def _explain(self, done: int) -> Explanation:
        tree, few = self._tree, self._tree.rows <= MOST_TABLED
        if not done:
            start = tr("clusters left"), tr("{count:,}, one for each row", count=tree.rows)
            return Explanation((start, *(self._table_lines(0) if few else ())))
        a, b = map(self._name, tree.pairs[done - 1])
        lines = [(tr("closest"), f"P = {a}"), ("", f"Q = {b}"), ("d(P, Q)", number(tree.merges[done - 1, 2]))]
        if done < self.updates:
            lines += self._new_distances(done, MOST_TABLED if few else MOST_WORKED)
        lines += self._table_lines(done) if few else ()
        left = f"{tree.rows - done:,}"
        if done > self._cut:
            left = tr("{count}; this merge is above the cut, so the rows keep their clusters", count=left)
        return Explanation((*lines, (tr("clusters left"), left)), rows=tree.members(tree.rows + done - 1))

    def _table(self, done: int) -> tuple[Floats, Floats]:
        """D and n after some merges, in which a cluster has the place of its first row."""
        D, n = finish(distance_table(self._samples.x)), np.ones(self._tree.rows)
        for j, i in self._tree.first_rows[self._tree.pairs[:done]].tolist():
            merge(D, n, i, j, self._linkage)
        return D, n

    def _new_distances(self, done: int, most: int) -> Iterator[Line]:
        """From the union to the clusters nearest to it."""
        tree, working = self._tree, LINKAGES[self._linkage].working.format
        n_a, n_b = tree.sizes[tree.pairs[done - 1]]
        working = partial(working, i=n_a, j=n_b, ij=number(tree.merges[done - 1, 2], 4))
        if tree.rows > MOST_REWORKED_ROWS or self._samples.x.size > MOST_REWORKED_CELLS:
            yield "d(P∪Q, K)", working(ik="d(P, K)", jk="d(Q, K)", k="|K|")
            return
        (D, n), (a, b) = self._table(done - 1), tree.first_rows[tree.pairs[done - 1]]
        d_ak, d_bk = D[a].copy(), D[b].copy()
        merge(D, n, b, a, self._linkage)
        others = tree.tops(done)[tree.tops(done) != tree.rows + done - 1]
        for node in others[D[a, tree.first_rows[others]].argsort(kind="stable")[:most]]:
            k = tree.first_rows[node]
            sums = working(ik=number(d_ak[k], 4), jk=number(d_bk[k], 4), k=tree.sizes[node])
            yield tr("to {cluster}", cluster=self._name(node)), f"{sums} = {number(D[a, k], 4)}"

    def _table_lines(self, done: int) -> Iterator[Line]:
        """Below its diagonal."""
        D, nodes = self._table(done)[0], self._tree.tops(done)
        names, places = [self._name(node) for node in nodes], self._tree.first_rows[nodes]
        if len(nodes) > 1:
            yield tr("distances"), tr("to {cluster}", cluster=",  ".join(names[:-1]))
        for row in range(1, len(nodes)):
            yield names[row], ",  ".join(number(each, 4) for each in D[places[row], places[:row]])
