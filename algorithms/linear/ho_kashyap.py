"""Ho–Kashyap: least squares on Ya = m, where the margins m are learnt too. Row i of Y is yᵢ·(xᵢ, 1)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number, vector, without_rounding_noise
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.rules import LineRule, g_of_rows
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.least_squares import LeastSquares, least_squares
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_ROWS = 20_000
NO_POSITIVE_PART = 1e-7  # the largest part of e, over the size of the most negative


def improve(
    a: Floats, X: Floats, y: Floats, m: Floats, rate: float, zero: float, pseudo_inverse: Callable[[Floats], Floats]
) -> tuple[bool, float, Floats]:
    """e = Ya − m,  m ← m + η(e + |e|),  a = Y⁺m.

    It ends when every y·g is positive, or when no part of e is. Since Yᵀe = 0, an e ≤ 0 other than 0 is a positive
    mix of the rows that sums to nothing, and then no a can give them all a positive y·g.
    """
    reach = y * g_of_rows(a, X)
    e = reach - m
    undecided = reach.min() <= zero and e.max() > -NO_POSITIVE_PART * e.min()
    if undecided:
        m += rate * (e + np.abs(e))
        a[:] = pseudo_inverse(y * m)
    return undecided, float(e @ e) / 2, e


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

    rate: float = RATE.setting(0.9, help=QT_TR_NOOP("How fast the margins grow."), high=1)
    margin: float = setting(
        1.0,
        Kind.NUMBER,
        QT_TR_NOOP("First margin"),
        QT_TR_NOOP("Every row's margin at the start."),
        1e-9,
        1e9,
        advanced=True,
    )
    max_iterations: int = MAX_ITERATIONS.setting(5000)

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


class HoKashyapRule(LineRule):
    """A state's values are a, then m."""

    visit, compiled = improve, False
    has_weight_space, lists_loss = False, True

    def __init__(self, settings: HoKashyap, samples: TrainingSet, solution: LeastSquares) -> None:
        start = np.append(solution.weights, np.ones(len(samples.x))) * settings.margin
        super().__init__(samples, start, settings.max_iterations)
        self.rate, self.zero, self._solution = settings.rate, 1e-9 * settings.margin, solution
        self.curves = (Curve("J = ½‖Ya − m‖²"), Curve(tr("errors")))

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, m = self._parts(values)
        x, y = self.samples.x, self.samples.y
        return a, x, y, m, self.rate, self.zero, partial(self._solution.solve, x)

    def losses(self, state: State) -> tuple[float, ...]:
        a, m = self._parts(state.values)
        reach = self.samples.y * g_of_rows(a, self.samples.x)
        return float(np.square(reach - m).sum()) / 2, float(np.count_nonzero(reach <= self.zero))

    def proves_inseparable(self, state: State) -> bool:
        return bool(self.losses(state)[1])

    def model(self, state: State) -> Model:
        a, m = self._parts(state.values.copy())
        return HoKashyapModel(a[:-1], float(a[-1]), m)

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
        (_, loss, e), (_, old), (a, new) = after.found, self._parts(before.values), self._parts(after.values)
        e = without_rounding_noise(e, old)
        lines = (
            ("e = Ya − m", vector(e, 4)),
            ("m ←", f"{vector(old, 4)} + {number(self.rate)}·(e + |e|) = {vector(new, 4)}"),
            ("(w, b) = Y⁺m", vector(a)),
            ("J", f"{number(loss)} → {number(self.losses(after)[0])}"),
        )
        header, columns = (tr("row"), "m", "e", tr("new m")), (self.samples.row_numbers, old, e, new)
        return Explanation(lines, (Sheet.of_columns(tr("Margins and errors"), header, columns),), np.flatnonzero(e > 0))

    def _parts(self, values: Floats) -> tuple[Floats, Floats]:
        return values[: -len(self.samples.x)], values[-len(self.samples.x) :]
