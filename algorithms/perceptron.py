"""Rosenblatt's perceptron: for each sample with y·g ≤ 0, w += η·y·x and b += η·y."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, compiled
from algorithms.core.history import CHUNK_WORK, LAST_CHANGE, UPDATE, VISIT, Clock, State, Stop
from algorithms.core.mistakes import MistakeRule, add_row, correction_lines, discriminant, is_mistake
from algorithms.core.model import Cell, Explanation
from algorithms.core.notation import dot_product, factor, number, signed, vector, without_rounding_noise
from algorithms.core.order import ORDER, Order, RowOrder, rows_of_epoch
from algorithms.core.parameters import Kind, Parameter, setting
from algorithms.core.samples import TrainingSet
from algorithms.core.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from algorithms.core.training import PERCEPTRONS, Training, iterate
from algorithms.core.two_class import TwoClassAlgorithm
from resources.translation import QT_TR_NOOP, tr


@compiled
def correct_mistakes(
    x: Floats,
    y: Floats,
    w: Floats,
    rate: float,
    zero: float,
    on_line: float,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
) -> bool:
    """True once a whole epoch has passed without a mistake."""
    n = len(x)
    visit, update, last_change = clock[VISIT], clock[UPDATE], clock[LAST_CHANGE]
    converged = False
    while visit < until_visit and update < until_update and not converged:
        epoch, first = divmod(visit, n)
        for i in rows_of_epoch(order, epoch)[first : first + until_visit - visit]:
            visit += 1
            if is_mistake(y[i], discriminant(x, i, w), zero, on_line):
                add_row(w, rate * y[i], x, i)
                update, last_change = update + 1, visit
                if update == until_update:
                    break
        converged = visit == (epoch + 1) * n and last_change <= epoch * n
    clock[VISIT], clock[UPDATE], clock[LAST_CHANGE] = visit, update, last_change
    return converged


@dataclass(frozen=True)
class Perceptron(TwoClassAlgorithm):
    key = "perceptron"
    title = QT_TR_NOOP("Perceptron")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("If y·g ≤ 0: w ← w + η·y·x, b ← b + η·y")
    needs_separable = True

    rate: float = setting(1.0, RATE)
    start: Start = setting("zero", START)
    order: str = setting("cyclic", ORDER)
    max_epochs: int = setting(500, MAX_EPOCHS)
    zero_is_mistake: bool = setting(
        True,
        Parameter(
            Kind.FLAG,
            QT_TR_NOOP("g = 0 is a mistake"),
            QT_TR_NOOP("When off, a row on the line counts as the second class, as it does in prediction."),
            advanced=True,
        ),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        yield from iterate(PerceptronRule(self, samples, weights))


class PerceptronRule(MistakeRule):
    def __init__(self, settings: Perceptron, samples: TrainingSet, weights: Floats) -> None:
        super().__init__(samples, weights, settings.rate, settings.zero_is_mistake)
        n, d = samples.x.shape
        self.order = RowOrder(samples, settings.order)
        self.visits_per_epoch = n
        self.max_visits = n * settings.max_epochs
        self.chunk_visits = max(CHUNK_WORK // (d + 8), 1)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y = self.samples.x, self.samples.y
        converged = correct_mistakes(
            x,
            y,
            state.values,
            self.rate,
            self.zero,
            self.on_line,
            self.order.buffer,
            state.clock,
            until_visit,
            until_update,
        )
        return "converged" if converged else None

    def explain(self, before: State, after: State) -> Explanation:
        row, g = self._visited(before)
        x, y, corrected = self.samples.x[row], self.samples.y[row], after.update > before.update
        old = without_rounding_noise(self.weights(before), self.rate * np.append(x, 1))
        relation = "≤" if corrected else ">" if g else "≥"
        verdict = tr("mistake") if corrected else tr("correct, no change")
        lines = (
            (tr("row {number}", number=self.samples.row_numbers[row]), f"x = {vector(x)},  y = {signed(y)}"),
            ("g", f"{dot_product(old[:-1], x, old[-1])} = {number(g)}"),
            ("y·g", f"{number(y * g)} {relation} 0: {verdict}"),
        )
        amount = f"{number(self.rate)}·{factor(y)}"
        change = correction_lines(old, self.weights(after), amount, np.append(x, 1)) if corrected else ()
        return Explanation(lines + change, rows=np.array([row]))

    def columns(self) -> tuple[str, ...]:
        return (tr("row"), "y", "y·g", *super().columns())

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        if before is None:
            return (None, None, None, *super().cells(before, after))
        row, g = self._visited(before)
        y = self.samples.y[row]
        return (int(self.samples.row_numbers[row]), int(y), float(y * g) + 0.0, *super().cells(before, after))

    def _visited(self, before: State) -> tuple[int, float]:
        row = self.order.row(before.visit + 1)
        weights = self.weights(before)
        g = float(self.samples.x[row] @ weights[:-1] + weights[-1])
        return row, g if abs(g) > self.zero else 0.0
