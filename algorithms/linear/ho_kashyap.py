"""Ho–Kashyap: least squares on Ya = m, where the margins m are learnt too. Row i of Y is yᵢ·(xᵢ, 1).

    e = Ya − m,    m ← m + η(e + |e|),    a = Y⁺m

It ends when every y·g is positive, or when no part of e is. Since Yᵀe = 0, an e ≤ 0 other than 0 is a positive
mix of the rows that sums to nothing, and then no a can give them all a positive y·g.
"""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Training, iterate
from separatrix.algorithms.base.history import Curve, Rule, State, Stop, passes_per_chunk
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number, vector, without_rounding_noise
from separatrix.algorithms.base.parameters import Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Sheet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.least_squares import LeastSquares, least_squares
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_ROWS = 20_000
NO_POSITIVE_PART = 1e-7  # the largest part of e, over the size of the most negative


@dataclass(frozen=True)
class HoKashyap(TwoClassAlgorithm):
    key = "ho-kashyap"
    title = QT_TR_NOOP("Ho–Kashyap")
    family = LEAST_SQUARES
    rule = QT_TR_NOOP("e = Ya − m;  m ← m + η(e + |e|);  a = Y⁺m")
    idea = QT_TR_NOOP(
        "Least squares punishes a row for being too far on the right side. Ho–Kashyap raises such a row's target, "
        "its margin, and solves again."
    )
    watch = QT_TR_NOOP(
        "Margins only grow, and J only falls. If no part of e is positive, no line separates the classes."
    )
    fails = QT_TR_NOOP("When the classes are barely separable, or barely not, either verdict takes many iterations.")
    formula = (
        r"$\mathbf{e} = Y\mathbf{a} - \mathbf{m},\quad \mathbf{m} \leftarrow \mathbf{m} + \eta\,(\mathbf{e} + "
        r"|\mathbf{e}|),\quad \mathbf{a} = Y^{+}\mathbf{m}$"
    )

    rate: float = setting(0.9, replace(RATE, help=QT_TR_NOOP("How fast the margins grow."), high=1))
    margin: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("First margin"),
            QT_TR_NOOP("Every row's margin at the start."),
            1e-9,
            1e9,
            advanced=True,
        ),
    )
    max_iterations: int = setting(5000, MAX_ITERATIONS)

    def train_pair(self, samples: TrainingSet) -> Training:
        advice = tr("Its history holds a margin for every row. Use the pseudo-inverse or the SVM, or fewer rows.")
        limit_rows(len(samples.x), MOST_ROWS, advice)
        yield from iterate(HoKashyapRule(self, samples, (yield from least_squares(samples.x, samples.y))))


@dataclass(frozen=True, eq=False)
class HoKashyapModel(LinearModel):
    margins: Floats

    def details(self, samples: TrainingSet) -> Explanation:
        reach = samples.y * self.g(samples.x)
        errors = without_rounding_noise(reach - self.margins, self.margins)
        errors[np.abs(errors) <= -NO_POSITIVE_PART * errors.min()] = 0
        columns = samples.row_numbers, reach, self.margins, errors
        sheet = Sheet.of_columns(tr("Margins and errors"), (tr("row"), "y·g", "m", "e"), columns)
        return Explanation((("m", vector(self.margins, 4)), ("e = Ya − m", vector(errors, 4))), (sheet,))

    def numbers(self) -> dict[str, Any]:
        return super().numbers() | {"margins": self.margins.tolist()}


class HoKashyapRule(Rule):
    """A state's values are a, then m."""

    has_weight_space = False

    def __init__(self, settings: HoKashyap, samples: TrainingSet, solution: LeastSquares) -> None:
        self.settings, self.samples, self._solution = settings, samples, solution
        self.curves = (Curve("J = ½‖Ya − m‖²"), Curve(tr("errors")))
        self.max_visits, self.chunk_visits = settings.max_iterations, passes_per_chunk(samples)

    def start(self) -> Floats:
        return np.append(self._solution.weights, np.ones(len(self.samples.x))) * self.settings.margin

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        while state.visit < min(until_visit, until_update):
            reach, errors = self._reach_and_errors(state)
            if self._verdict(reach, errors):
                return "converged"
            growth = 2 * self.settings.rate * np.maximum(errors, 0)
            self._margins(state)[:] += growth
            self.weights(state)[:] += self._solution.solve(self.samples.x, self.samples.y * growth)
            state.clock[:] += 1
        return None

    def stop_at_limit(self, state: State) -> Stop:
        return "converged" if self._verdict(*self._reach_and_errors(state)) else "limit"

    def losses(self, state: State) -> tuple[float, ...]:
        reach, errors = self._reach_and_errors(state)
        return float(errors @ errors) / 2, float(np.count_nonzero(reach <= self._zero))

    def proves_inseparable(self, state: State) -> bool:
        return bool(self.losses(state)[1])

    def model(self, state: State) -> Model:
        weights = self.weights(state)
        return HoKashyapModel(weights[:-1].copy(), float(weights[-1]), self._margins(state).copy())

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "limit":
            return tr(
                "Stopped at the limit, iteration {count:,}, with neither a separating line nor a proof that there "
                "is none. Allow more iterations.",
                count=state.visit,
            )
        if self.proves_inseparable(state):
            return tr(
                "Converged at iteration {count:,} with no positive part left in e. That proves that no line "
                "separates these classes.",
                count=state.visit,
            )
        return tr("Converged at iteration {count:,}: every y·g is positive, so the line separates.", count=state.visit)

    def explain(self, before: State, after: State) -> Explanation:
        old, new = self._margins(before), self._margins(after)
        errors = without_rounding_noise(self._reach_and_errors(before)[1], old)
        lines = (
            ("e = Ya − m", vector(errors, 4)),
            ("m ←", f"{vector(old, 4)} + {number(self.settings.rate)}·(e + |e|) = {vector(new, 4)}"),
            ("(w, b) = Y⁺m", vector(self.weights(after))),
            ("J", f"{number(self.losses(before)[0])} → {number(self.losses(after)[0])}"),
        )
        header, columns = (tr("row"), "m", "e", tr("new m")), (self.samples.row_numbers, old, errors, new)
        sheet = Sheet.of_columns(tr("Margins and errors"), header, columns)
        return Explanation(lines, (sheet,), np.flatnonzero(errors > 0))

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), "J")

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), self.losses(after)[0])

    @property
    def _zero(self) -> float:
        return 1e-9 * self.settings.margin

    def _margins(self, state: State) -> Floats:
        return state.values[-len(self.samples.x) :]

    def _reach_and_errors(self, state: State) -> tuple[Floats, Floats]:
        weights = self.weights(state)
        reach = self.samples.y * (self.samples.x @ weights[:-1] + weights[-1])
        return reach, reach - self._margins(state)

    def _verdict(self, reach: Floats, errors: Floats) -> bool:
        """Whether the classes are shown to be separable, or shown not to be."""
        return bool(reach.min() > self._zero or errors.max() <= -NO_POSITIVE_PART * errors.min())
