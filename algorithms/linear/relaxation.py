"""Relaxation with a margin m: descent on J = ½ Σ (m − y·g)²/‖x̂‖² over the rows short of it, where x̂ = (x, 1).

With no bias, x̂ = x. A row of zeros is then beyond correcting, and is passed over.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.order import MODE, ORDER_OF_CORRECTIONS, ORDER_OF_SAMPLES
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.linear.mistakes import MistakeRule
from separatrix.algorithms.linear.rules import g_of_rows, over_rows, weighted_sum
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.linear.switches import Correcting
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.vectors import discriminant, dot, move
from separatrix.resources.translation import QT_TR_NOOP, tr

REACHED = 1 - 1e-6  # of the margin; at η ≤ 1 the margin itself is reached only in the limit
AUTO_RATE = 1.5
RUNAWAY = 1e12  # times the starting criterion


@inlined
def relax(a: Floats, x: Floats, y: float, rate: float, margin: float, bias: bool) -> tuple[bool, float, float, float]:
    """One sample. If y·g < m:  a ← a + η·(m − y·g)/‖x̂‖² · y·x̂.  At η = 1 it lands exactly on the margin."""
    g = discriminant(a, x)
    if y * g >= margin * REACHED:
        return False, g, 0.0, 0.0
    length = dot(x, x) + (1 if bias else 0)
    if length == 0:
        return False, g, 0.0, 0.0
    pull = (margin - y * g) / length
    move(a, rate * pull * y, x, bias)
    return True, g, length, pull


def criterion(a: Floats, X: Floats, y: Floats, margin: float, bias: bool) -> Floats:
    """−∇J = Σ (m − y·g)/‖x̂‖² · y·x̂;  then J, and the number of errors."""
    reach = y * g_of_rows(a, X)
    shortfall = (margin - reach) * (reach < margin * REACHED)
    lengths = squared_lengths(X) + (1 if bias else 0)
    pulls = shortfall / np.where(lengths > 0, lengths, np.inf)
    descent = weighted_sum(pulls * y, X)
    if not bias:
        descent[-1] = 0
    return np.append(descent, [pulls @ shortfall / 2, np.count_nonzero(reach <= 1e-12 * margin)])


def relax_together(
    a: Floats, X: Floats, y: Floats, rate: float, margin: float, bias: bool, most: float
) -> tuple[bool, float, Floats]:
    """All the samples at once:  a ← a − η∇J.  A J above `most` has run away."""
    sums = over_rows(criterion, a, X, y, margin, bias)
    descent, loss = sums[:-2], float(sums[-2])
    if moves := 0 < loss <= most:
        a += rate * descent
    return moves, loss, descent


@dataclass(frozen=True)
class Relaxation(Correcting):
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
    order: str = ORDER_OF_CORRECTIONS.setting("cyclic", applies=ORDER_OF_SAMPLES.applies)
    max_epochs: int = MAX_EPOCHS.setting(500)

    def statement(self) -> tuple[str, str]:
        rule, formula = super().statement() if self.mode != "batch" else self._batch_statement()
        if self.bias:
            return rule, formula
        return tr(rule).replace("(x, 1)", "x"), formula.replace(r"\hat", "").replace("{a}", "{w}")

    def _batch_statement(self) -> tuple[str, str]:
        formula = (
            r"$\mathbf{a} \leftarrow \mathbf{a} + \eta \sum_{y\,g < m} \frac{m - y\,g}{\Vert \hat{\mathbf{x}} \Vert^2}"
            r"\, y\, \hat{\mathbf{x}}$"
        )
        return QT_TR_NOOP("w ← w + η·Σ (m − y·g)/‖(x, 1)‖² · y·x over all rows with y·g < m"), formula

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples, self.bias)
        rule = (BatchRelaxationRule if self.mode == "batch" else RelaxationRule)(self, samples, weights)
        yield from iterate(rule, self.notes(samples))


class RelaxationRule(MistakeRule):
    visit: ClassVar[Callable[..., Any]] = relax

    def __init__(self, settings: Relaxation, samples: TrainingSet, start: Floats) -> None:
        auto, order = (AUTO_RATE / len(samples.x), None) if settings.mode == "batch" else (AUTO_RATE, settings.order)
        super().__init__(
            settings,
            samples,
            start,
            auto if isinstance(settings.rate, str) else settings.rate,
            settings.max_epochs,
            order,
        )
        self.margin, self.zero = settings.margin, 1e-12 * settings.margin
        self._x = "(x, 1)" if self.bias else "x"
        self.curves = (Curve(f"J = ½Σ(m − y·g)²/‖{self._x}‖²"), Curve(tr("errors")))
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.rate, self.margin, self.bias

    def measure(self, a: Floats) -> tuple[float, ...]:
        return tuple(over_rows(criterion, a, self.samples.x, self.samples.y, self.margin, self.bias)[-2:].tolist())

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if (at_limit or not self.bias) and any(self.losses(state)) else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "converged":
            return tr(
                "Converged after {updates}: every row has reached the margin.", updates=update_count(state.update)
            )
        if stop == "diverged":
            return tr("Diverged: the summed corrections overshoot at this rate. Lower it, or set it to Auto.")
        if not self.bias and not self.samples.x.any(axis=1).all():
            return tr("A row lies at the origin, where g is always 0. Turn the bias on.")
        if self.losses(state)[1] or state.update == self.max_updates:
            return super().reason(stop, state)
        return tr("Stopped at the limit with no mistakes, but with rows short of the margin. Allow more epochs.")

    def explain(self, before: State, after: State) -> Explanation:
        (short, _, length, pull), y = after.found, self.samples.y[row := self.row(after)]
        reach, margin = y * self.g_found(after), number(self.margin)
        relation = "<" if reach < self.margin * REACHED else "≥"
        verdict = f"{relation} {margin}: " + (tr("short of the margin") if short else tr("no change"))
        lines = [*self.sample_lines(before, after), ("y·g", f"{number(reach)} {verdict}")]
        if short:
            lines.append(
                (f"(m − y·g)/‖{self._x}‖²", f"({margin} − {factor(reach)}) / {number(length)} = {number(pull)}")
            )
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
        return "limit" if at_limit else "diverged" if self.losses(state)[0] else super().ending(state, False)

    def explain(self, before: State, after: State) -> Explanation:
        rows = np.flatnonzero(self.samples.y * g_of_rows(before.values, self.samples.x) < self.margin * REACHED)
        lines = (
            (f"y·g < {number(self.margin)}", tr("rows short of the margin: {count:,}", count=len(rows))),
            (f"Σ (m − y·g)/‖{self._x}‖² · y·{self._x}", vector(after.found[2] if self.bias else after.found[2][:-1])),
            *self.change_lines(before, after, number(self.rate), after.found[2]),
        )
        return Explanation(lines, rows=rows)
