"""Relaxation with a margin m: a sample with y·g < m moves a = (w, b) by η·(m − y·g)/‖x̂‖² · y·x̂, where x̂ = (x, 1).

At η = 1 the sample lands exactly on the margin. The criterion is J = ½ Σ (m − y·g)²/‖x̂‖² over those short of it.
"""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, iterate, update_count
from separatrix.algorithms.base.history import UPDATE, VISIT, Clock, Curve, Rule, State, Stop, passes_per_chunk
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.order import MODE, ORDER_OF_SAMPLES, Order, rows_ahead
from separatrix.algorithms.base.parameters import AUTO, Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import (
    PairRule,
    add_row,
    clean_epoch,
    correction_lines,
    count_update,
    discriminant,
    sample_lines,
)
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, compiled, squared_lengths
from separatrix.resources.translation import QT_TR_NOOP, tr

REACHED = 1 - 1e-6  # of the margin; at η ≤ 1 the margin itself is reached only in the limit
AUTO_RATE = 1.5
RUNAWAY = 1e12  # times the starting criterion


@compiled
def relax(
    x: Floats,
    y: Floats,
    lengths: Floats,
    w: Floats,
    rate: float,
    margin: float,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
) -> bool:
    """True once a whole epoch has passed with every sample beyond the margin."""
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update:
        for i in rows_ahead(order, clock[VISIT], until_visit):
            clock[VISIT] += 1
            reach = y[i] * discriminant(x, i, w)
            if reach < margin * REACHED:
                add_row(w, (margin - reach) * (rate * y[i] / lengths[i]), x, i)
                if count_update(clock) == until_update:
                    break
        if clean_epoch(clock, len(x)):
            return True
    return False


@compiled
def shortfalls(x: Floats, y: Floats, lengths: Floats, w: Floats, margin: float, descent: Floats) -> tuple[float, float]:
    """J and the number of errors, with −∇J left in `descent`."""
    criterion, errors = 0.0, 0.0
    descent[:] = 0.0
    for i in range(len(x)):
        reach = y[i] * discriminant(x, i, w)
        if reach < margin * REACHED:
            pull = (margin - reach) / lengths[i]
            add_row(descent, pull * y[i], x, i)
            criterion += pull * (margin - reach) / 2
            errors += reach <= 0
    return criterion, errors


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

    rate: float | str = setting(
        "auto",
        replace(
            RATE,
            help=QT_TR_NOOP(
                "The share of the shortfall that a correction makes up. Auto is 1.5 for single samples, and 1.5/n "
                "for batch, which adds up to n corrections at once."
            ),
            high=2,
            choices=AUTO,
        ),
    )
    margin: float = setting(
        1.0, Parameter(Kind.NUMBER, QT_TR_NOOP("Margin m"), QT_TR_NOOP("The y·g that every row must reach."), 1e-9, 1e9)
    )
    mode: str = setting("single-sample", MODE)
    start: Start = setting("zero", START)
    order: str = setting("cyclic", ORDER_OF_SAMPLES)
    max_epochs: int = setting(500, MAX_EPOCHS)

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


class RelaxationRule(PairRule):
    def __init__(self, settings: Relaxation, samples: TrainingSet, weights: Floats) -> None:
        auto = AUTO_RATE / (len(samples.x) if settings.mode == "batch" else 1)
        rate = auto if isinstance(settings.rate, str) else settings.rate
        super().__init__(samples, weights, rate, settings.order, settings.max_epochs)
        self.margin, self.lengths = settings.margin, squared_lengths(samples.x) + 1
        self.zero = 1e-12 * self.margin
        self.curves = (Curve("J = ½Σ(m − y·g)²/‖(x, 1)‖²"), Curve(tr("errors")))
        self.hints = {"rate": f"η = {number(rate, 3)}"}

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, order, until = self.samples.x, self.samples.y, self.order.buffer, (until_visit, until_update)
        converged = relax(x, y, self.lengths, state.values, self.rate, self.margin, order, state.clock, *until)
        return "converged" if converged else None

    def losses(self, state: State) -> tuple[float, ...]:
        return self.measured(state.values)[0]

    def measured(self, weights: Floats) -> tuple[tuple[float, float], Floats]:
        descent = np.empty_like(weights)
        return shortfalls(self.samples.x, self.samples.y, self.lengths, weights, self.margin, descent), descent

    def stop_at_limit(self, state: State) -> Stop:
        return "limit" if self.losses(state)[0] else "converged"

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
        (row, g), corrected = self.visited(before), after.update > before.update
        y, margin = self.samples.y[row], number(self.margin)
        verdict = f"< {margin}: " + tr("short of the margin") if corrected else f"≥ {margin}: " + tr("no change")
        lines = [*sample_lines(self.samples, row, before.values, g), ("y·g", f"{number(y * g)} {verdict}")]
        if corrected:
            pull = (self.margin - y * g) / self.lengths[row]
            quotient = f"({margin} − {factor(y * g)}) / {number(self.lengths[row])} = {number(pull)}"
            amount, direction = f"{number(self.rate)}·{number(pull)}·{factor(y)}", np.append(self.samples.x[row], 1)
            lines += [
                ("(m − y·g)/‖(x, 1)‖²", quotient),
                *correction_lines(before.values, after.values, amount, direction),
            ]
        return Explanation(tuple(lines), rows=np.array([row]))


class BatchRelaxationRule(RelaxationRule):
    """a ← a − η∇J"""

    def __init__(self, settings: Relaxation, samples: TrainingSet, weights: Floats) -> None:
        super().__init__(settings, samples, weights)
        self.visits_per_epoch, self.max_visits = 1, settings.max_epochs
        self.chunk_visits = passes_per_chunk(samples)
        self.ceiling = RUNAWAY * self.measured(weights)[0][0]

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        while state.visit < min(until_visit, until_update):
            (criterion, _), descent = self.measured(state.values)
            if not 0 < criterion <= self.ceiling:
                return "diverged" if criterion else "converged"
            state.values[:] += self.rate * descent
            state.clock[:] += 1
        return None

    def explain(self, before: State, after: State) -> Explanation:
        reach = self.samples.y * LinearModel.of(before.values).g(self.samples.x)
        rows, descent = np.flatnonzero(reach < self.margin * REACHED), self.measured(before.values)[1]
        lines = (
            (f"y·g < {number(self.margin)}", tr("rows short of the margin: {count:,}", count=len(rows))),
            ("Σ (m − y·g)/‖(x, 1)‖² · y·(x, 1)", vector(descent)),
            *correction_lines(before.values, after.values, number(self.rate), descent),
        )
        return Explanation(lines, rows=rows)

    def columns(self) -> tuple[str, ...]:
        return Rule.columns(self)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return Rule.cells(self, before, after)
