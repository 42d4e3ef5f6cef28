"""Fuzzy c-means: every row belongs to every cluster i by a share uᵢ, with Σ uᵢ = 1. It lowers J = Σ Σ uᵢᵇ ‖x − mᵢ‖²."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.model import Clusters, Geometry
from separatrix.algorithms.base.notation import number, subscripted, symbols, vector
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, LazyRows, Line, Sheet
from separatrix.algorithms.clustering.alternating import AlternatingRule, remembered
from separatrix.algorithms.clustering.distances import first_least, squared_distances
from separatrix.algorithms.clustering.method import ClusteringAlgorithm
from separatrix.algorithms.clustering.model import Centres
from separatrix.algorithms.clustering.start import ROUNDS, START, Start, starting_centres
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr

Shares = Callable[[Floats], Floats]  # from centres to the memberships of the rows, clusters × rows


class Sharing(NamedTuple):
    m: Floats  # the centres
    by: Floats  # where they were when the memberships were last worked out
    steps: Floats  # one number: how many have been taken


def memberships(d2: Floats, b: float) -> Floats:
    """uᵢ = (1/dᵢ²)^(1/(b − 1)) / Σⱼ (1/dⱼ²)^(1/(b − 1)). A row exactly on a centre belongs to it wholly."""
    closeness = np.divide(d2.min(axis=0), d2, out=np.ones_like(d2), where=d2 > 0) ** (1 / (b - 1))
    return np.asarray(closeness / closeness.sum(axis=0))


def share(a: Sharing, u: Shares, tolerance: float) -> tuple[bool, float]:
    """The run ends when no membership would change by more than the tolerance."""
    change = float(np.abs(u(a.m) - (u(a.by) if a.steps[0] > 1 else 0)).max())
    if change > tolerance:
        a.by[:] = a.m
    return change > tolerance, change


def move(a: Sharing, x: Floats, u: Shares, b: float) -> tuple[Floats, Floats]:
    """mᵢ = Σ uᵢᵇ x / Σ uᵢᵇ. A centre that has no share of any row stays where it is."""
    weights = u(a.by) ** b
    S, n = parallel_sum(lambda rows: weights[:, rows] @ x[rows], blocks(*x.shape)), weights.sum(axis=1)
    a.m[n > 0] = S[n > 0] / n[n > 0, None]
    return S, n


def share_or_move(a: Sharing, x: Floats, y: Floats, u: Shares, b: float, tolerance: float) -> tuple[Any, ...]:
    a.steps[0] += 1
    return share(a, u, tolerance) if a.steps[0] % 2 else (True, 0, *move(a, x, u, b))


@dataclass(frozen=True)
class FuzzyCMeans(ClusteringAlgorithm):
    key = "fuzzy-c-means"
    title = QT_TR_NOOP("Fuzzy c-means")
    rule = QT_TR_NOOP("Each row is shared among the centres by nearness, then each centre goes to its weighted mean")
    idea = QT_TR_NOOP(
        "Like k-means, but a row belongs to every cluster a little, and most to the nearest. Each centre is the mean "
        "of all the rows, weighted by their memberships u to the power b."
    )
    watch = QT_TR_NOOP("Rows between two centres stay shared. Raise b and the sharing spreads; near 1 it is k-means.")
    fails = QT_TR_NOOP(
        "With many features or a large b all the memberships become alike, and the centres run together. Like "
        "k-means, it expects round groups."
    )
    formula = (
        r"$u_i = \frac{\Vert \mathbf{x} - \mathbf{m}_i \Vert^{-2/(b-1)}}{\sum_j \Vert \mathbf{x} - \mathbf{m}_j "
        r"\Vert^{-2/(b-1)}},\quad \mathbf{m}_i = \frac{\sum u_i^b\, \mathbf{x}}{\sum u_i^b}$"
    )

    fuzziness: float = setting(
        2.0,
        Kind.NUMBER,
        QT_TR_NOOP("Fuzziness b"),
        QT_TR_NOOP("The power of the memberships, which some books call m. A larger one shares the rows more evenly."),
        1.01,
        10,
    )
    start: Start = START.setting("k-means++")
    max_epochs: int = ROUNDS.setting(300)
    tolerance: float = setting(
        1e-5,
        Kind.NUMBER,
        QT_TR_NOOP("Tolerance"),
        QT_TR_NOOP("Stop when no membership changes by more than this."),
        0,
        0.005,
        advanced=True,
    )

    @property
    def gives_probabilities(self) -> bool:
        return True

    def learn(self, samples: TrainingSet) -> Training:
        return interruptible(self._learn(samples), samples.x, self.clusters)

    def _learn(self, samples: TrainingSet) -> Training:
        m = yield from starting_centres(self.start, self.clusters, samples)
        yield from iterate(FuzzyRule(self, samples, m))


@dataclass(frozen=True, eq=False)
class FuzzyCentres(Centres):
    """The largest membership is that of the nearest centre."""

    fuzziness: float

    def memberships(self, x: Floats) -> Floats:
        return memberships(squared_distances(x, self.centres), self.fuzziness).T

    def geometry(self) -> Geometry:
        return Geometry(clusters=Clusters(len(self.centres), self.of_rows, self.centres, memberships=self.memberships))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        found = super().explain(point, samples)
        return replace(found, lines=(*found.lines, ("u", vector(self.memberships(point[None])[0]))))


class FuzzyRule(AlternatingRule):
    visit = share_or_move

    def __init__(self, settings: FuzzyCMeans, samples: TrainingSet, m: Floats) -> None:
        super().__init__(samples, m, np.append(m, 0), settings.max_epochs)
        self.b, self.tolerance = settings.fuzziness, settings.tolerance
        self.d2 = remembered(lambda m: squared_distances(samples.x, m))
        self.u = remembered(lambda m: memberships(self.d2(m), self.b))
        self.curves = (Curve("J = Σ Σ uᵇ ‖x − m‖²"),)

    def sharing(self, values: Floats) -> Sharing:
        return Sharing(self.centres(values), self.centres(values[self.k * self.d :]), values[-1:])

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.sharing(values), self.samples.x, np.empty(0), self.u, self.b, self.tolerance

    def model(self, state: State) -> FuzzyCentres:
        a = self.sharing(state.values.copy())

        @cache
        def J() -> float:
            return float(np.sum(self.u(a.by) ** self.b * self.d2(a.m)))

        of_rows = cache(lambda: first_least(self.d2(a.by))) if state.update else None
        return FuzzyCentres(a.m, self.samples.units, of_rows, J, self.b)

    def explain(self, before: State, after: State) -> Explanation:
        if after.update % 2 == 0:
            return Explanation((*self._moves(after), self.objective_line(before, after)))
        m = self.centres(after.values)
        d2, u = self.d2(m), self.u(m)
        changes = np.abs(u - self.u(self.sharing(before.values).by)).max(axis=0)
        row = int(changes.argmax() if before.update else u.max(axis=0).argmin())
        which = (
            tr("row {row} changes most, by {change}") if before.update else tr("row {row} is the most evenly shared")
        )
        lines = (
            (tr("assign"), which.format(row=self.samples.row_numbers[row], change=number(after.found[1]))),
            *self._worked(d2[:, row], u[:, row]),
            self.objective_line(before, after),
        )

        def fetch(some: range) -> Iterable[tuple[Cell, ...]]:
            table = np.vstack([d2[:, some], u[:, some]]).T.tolist()
            return ((name, *cells) for name, cells in zip(self.samples.row_numbers[some].tolist(), table, strict=True))

        header = tr("row"), *self.distance_columns(), *symbols("u", self.k)
        return Explanation(lines, (Sheet(tr("Memberships"), header, LazyRows(u.shape[1], fetch)),), np.array([row]))

    def _worked(self, d2: Floats, u: Floats) -> Iterable[Line]:
        yield "‖x − m‖²", vector(d2)
        if not d2.all():
            yield "u", tr("{shares}, since the row is exactly on a centre", shares=vector(u))
            return
        power = "" if self.b == 2 else f"^{number(1 / (self.b - 1))}"
        terms = [f"(1/{number(each)}){power}" for each in d2]
        total = " + ".join(terms if self.k <= 4 else [*terms[:2], "…", terms[-1]])
        yield "u₁", f"{terms[0]} / ({total}) = {number(u[0])}"
        yield "u", vector(u)

    def _moves(self, state: State) -> Iterable[Line]:
        yield tr("move"), "m = Σ uᵇ·x / Σ uᵇ"
        for i, (m, S, n) in enumerate(zip(self.centres(state.values), *state.found[2:], strict=True), 1):
            stays = tr("{centre}: it has no share of any row, so it stays", centre=vector(m))
            yield subscripted("m", i), f"{vector(S)} / {number(n)} = {vector(m)}" if n else stays

    def columns(self) -> tuple[str, ...]:
        return tr("step"), tr("largest change of u"), "J", *self.centre_columns()

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        step = (tr("assign"), after.found[1]) if after.update % 2 else (tr("move") if before else None, None)
        return *step, *self.losses(after), *self.centre_cells(after)

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "limit":
            return tr("The memberships were still changing at the limit. Raise Max epochs.")
        u = self.u(self.sharing(state.values).by)
        for i, j in combinations(range(self.k), 2):
            if np.abs(u[i] - u[j]).max() < 0.01 / self.k:
                text = tr("Centres {first} and {second} have run together. Lower the fuzziness, or try another start.")
                return text.format(first=i + 1, second=j + 1)
        return tr("No membership changes by more than {tolerance} any more.", tolerance=number(self.tolerance))
