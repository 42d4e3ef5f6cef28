"""Relaxation with a margin m: descent on J = ½ Σ (m − y·g)²/‖x̂‖² over the rows short of it, where x̂ = (x, 1)."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.order import MODE, ORDER_OF_SAMPLES
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import MistakeRule
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.rules import g_of_rows, over_rows, weighted_sum
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.vectors import discriminant, dot, move
from separatrix.resources.translation import QT_TR_NOOP, tr

REACHED = 1 - 1e-6  # of the margin; at η ≤ 1 the margin itself is reached only in the limit
AUTO_RATE = 1.5
RUNAWAY = 1e12  # times the starting criterion


@inlined
def relax(a: Floats, x: Floats, y: float, rate: float, margin: float) -> tuple[bool, float, float, float]:
    """One sample. If y·g < m:  a ← a + η·(m − y·g)/‖x̂‖² · y·x̂.  At η = 1 it lands exactly on the margin."""
    g = discriminant(a, x)
    if y * g >= margin * REACHED:
        return False, g, 0.0, 0.0
    length = dot(x, x) + 1
    pull = (margin - y * g) / length
    move(a, rate * pull * y, x)
    return True, g, length, pull


def criterion(a: Floats, X: Floats, y: Floats, margin: float) -> Floats:
    """−∇J = Σ (m − y·g)/‖x̂‖² · y·x̂;  then J, and the number of errors."""
    reach = y * g_of_rows(a, X)
    shortfall = (margin - reach) * (reach < margin * REACHED)
    pulls = shortfall / (squared_lengths(X) + 1)
    return np.append(weighted_sum(pulls * y, X), [pulls @ shortfall / 2, np.count_nonzero(reach <= 1e-12 * margin)])


def relax_together(
    a: Floats, X: Floats, y: Floats, rate: float, margin: float, most: float
) -> tuple[bool, float, Floats]:
    """All the samples at once:  a ← a − η∇J.  A J above `most` has run away."""
    sums = over_rows(criterion, a, X, y, margin)
    descent, loss = sums[:-2], float(sums[-2])
    if moves := 0 < loss <= most:
        a += rate * descent
    return moves, loss, descent


@dataclass(frozen=True)
class Relaxation(TwoClassAlgorithm):
    key = "relaxation"
    title = QT_TR_NOOP("Relaxation")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("If y·g < m: w ← w + η·(m − y·g)/‖(x, 1)‖² · y·x")
    idea = QT_TR_NOOP(
        "Ask every row to clear a margin, and correct a row in proportion to how far it falls short. At η = 1 it "
        "lands exactly on the margin."
    )
    watch = QT_TR_NOOP("The corrections shrink as the line settles. A rate between 1 and 2 overshoots and ends sooner.")
    fails = QT_TR_NOOP("It never settles when no line separates the classes, and at η ≤ 1 it can creep for long.")
    formula = (
        r"$y\,g < m:\quad \mathbf{a} \leftarrow \mathbf{a} + \eta\, \frac{m - y\,g}{\Vert \hat{\mathbf{x}} \Vert^2}"
        r"\, y\, \hat{\mathbf{x}}$"
    )
    needs_separable = True

    rate: float | str = RATE.setting(
        "auto",
        help=QT_TR_NOOP(
            "The share of the shortfall that a correction makes up. Auto is 1.5 for single samples, and 1.5/n "
            "for batch, which adds up to n corrections at once."
        ),
        high=2,
        choices=AUTO,
    )
    margin: float = setting(
        1.0, Kind.NUMBER, QT_TR_NOOP("Margin m"), QT_TR_NOOP("The y·g that every row must reach."), 1e-9, 1e9
    )
    mode: str = MODE.setting("single-sample")
    start: Start = START.setting("zero")
    order: str = ORDER_OF_SAMPLES.setting("cyclic")
    max_epochs: int = MAX_EPOCHS.setting(500)

    def statement(self) -> tuple[str, str]:
        if self.mode != "batch":
            return super().statement()
        formula = (
            r"$\mathbf{a} \leftarrow \mathbf{a} + \eta \sum_{y\,g < m} \frac{m - y\,g}{\Vert \hat{\mathbf{x}} \Vert^2}"
            r"\, y\, \hat{\mathbf{x}}$"
        )
        return QT_TR_NOOP("w ← w + η·Σ (m − y·g)/‖(x, 1)‖² · y·x over all rows with y·g < m"), formula

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        yield from iterate((BatchRelaxationRule if self.mode == "batch" else RelaxationRule)(self, samples, weights))


@dataclass(frozen=True, eq=False)
class RelaxedModel(LinearModel):
    margin: float

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, margin=self.margin)


class RelaxationRule(MistakeRule):
    visit: ClassVar[Callable[..., Any]] = relax

    def __init__(self, settings: Relaxation, samples: TrainingSet, start: Floats) -> None:
        auto, order = (AUTO_RATE / len(samples.x), None) if settings.mode == "batch" else (AUTO_RATE, settings.order)
        super().__init__(
            samples, start, auto if isinstance(settings.rate, str) else settings.rate, settings.max_epochs, order
        )
        self.margin, self.zero = settings.margin, 1e-12 * settings.margin
        self.curves = (Curve("J = ½Σ(m − y·g)²/‖(x, 1)‖²"), Curve(tr("errors")))
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.rate, self.margin

    def model(self, state: State) -> Model:
        a = self.weights(state)
        return RelaxedModel(a[:-1].copy(), float(a[-1]), self.margin)

    def measure(self, a: Floats) -> tuple[float, ...]:
        return tuple(over_rows(criterion, a, self.samples.x, self.samples.y, self.margin)[-2:].tolist())

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if at_limit and self.losses(state)[0] else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "converged":
            return tr(
                "Converged after {updates}: every row has reached the margin.", updates=update_count(state.update)
            )
        if stop == "diverged":
            return tr("Diverged: the summed corrections overshoot at this rate. Lower it, or set it to Auto.")
        if self.losses(state)[1]:
            return super().reason(stop, state)
        return tr("Stopped at the limit with no mistakes, but with rows short of the margin. Allow more epochs.")

    def explain(self, before: State, after: State) -> Explanation:
        (short, _, length, pull), y = after.found, self.samples.y[row := self.row(after)]
        reach, margin = y * self.g_found(after), number(self.margin)
        verdict = f"< {margin}: " + tr("short of the margin") if short else f"≥ {margin}: " + tr("no change")
        lines = [*self.sample_lines(before, after), ("y·g", f"{number(reach)} {verdict}")]
        if short:
            lines.append(("(m − y·g)/‖(x, 1)‖²", f"({margin} − {factor(reach)}) / {number(length)} = {number(pull)}"))
            lines += self.change_lines(before, after, f"{number(self.rate)}·{number(pull)}·{factor(y)}")
        return Explanation(tuple(lines), rows=np.array([row]))


class BatchRelaxationRule(RelaxationRule):
    visit, compiled = relax_together, False

    @cached_property
    def _runaway(self) -> float:
        return RUNAWAY * self.measure(self.start)[0]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return *super().arguments(values), self._runaway

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if at_limit else "diverged" if self.losses(state)[0] else "converged"

    def explain(self, before: State, after: State) -> Explanation:
        rows = np.flatnonzero(self.samples.y * g_of_rows(before.values, self.samples.x) < self.margin * REACHED)
        lines = (
            (f"y·g < {number(self.margin)}", tr("rows short of the margin: {count:,}", count=len(rows))),
            ("Σ (m − y·g)/‖(x, 1)‖² · y·(x, 1)", vector(after.found[2])),
            *self.change_lines(before, after, number(self.rate), after.found[2]),
        )
        return Explanation(lines, rows=rows)
