"""Rosenblatt's perceptron: for each sample with y·g ≤ 0, w += η·y·x and b += η·y."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, iterate
from separatrix.algorithms.base.history import UPDATE, VISIT, Clock, State, Stop
from separatrix.algorithms.base.notation import factor, number, without_rounding_noise
from separatrix.algorithms.base.order import ORDER, Order, rows_ahead
from separatrix.algorithms.base.parameters import Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, multiclass_with
from separatrix.algorithms.linear.linear_machine import LinearMachineRule, starting_machine
from separatrix.algorithms.linear.mistakes import (
    PairRule,
    add_row,
    clean_epoch,
    correction_lines,
    count_update,
    discriminant,
    is_mistake,
    sample_lines,
)
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, compiled
from separatrix.resources.translation import QT_TR_NOOP, tr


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
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update:
        for i in rows_ahead(order, clock[VISIT], until_visit):
            clock[VISIT] += 1
            if is_mistake(y[i], discriminant(x, i, w), zero, on_line):
                add_row(w, rate * y[i], x, i)
                if count_update(clock) == until_update:
                    break
        if clean_epoch(clock, len(x)):
            return True
    return False


@dataclass(frozen=True)
class Perceptron(TwoClassAlgorithm):
    key = "perceptron"
    title = QT_TR_NOOP("Perceptron")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("If y·g ≤ 0: w ← w + η·y·x, b ← b + η·y")
    idea = QT_TR_NOOP(
        "Look at one row at a time. If it is on the wrong side, add it to the weights with its sign, which turns "
        "the line towards putting it right."
    )
    watch = QT_TR_NOOP(
        "Each update helps the marked row and may hurt others, so the curves jump about before they reach zero."
    )
    fails = QT_TR_NOOP("If no line separates the classes it never settles, and its last line may be a poor one.")
    formula = (
        r"$y\,g(\mathbf{x}) \leq 0:\quad \mathbf{w} \leftarrow \mathbf{w} + \eta\, y\, \mathbf{x},\quad b \leftarrow"
        r" b + \eta\, y$"
    )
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
    multiclass: str = setting(
        "linear-machine",
        multiclass_with(
            "linear-machine",
            QT_TR_NOOP("Linear machine"),
            QT_TR_NOOP(
                "Each class against the rest, where the largest g wins; every pair, which then vote; or a weight "
                "vector for each class, all trained together."
            ),
        ),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        yield from iterate(
            PerceptronRule(samples, weights, self.rate, self.order, self.max_epochs, self.zero_is_mistake)
        )

    def train_together(self, samples: TrainingSet) -> Training:
        weights = yield from starting_machine(self.start, samples)
        yield from iterate(LinearMachineRule(samples, weights, self.rate, self.order, self.max_epochs))


class PerceptronRule(PairRule):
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
        row, g = self.visited(before)
        x, y, corrected = self.samples.x[row], self.samples.y[row], after.update > before.update
        old = without_rounding_noise(self.weights(before), self.rate * np.append(x, 1))
        relation = "≤" if corrected else ">" if g else "≥"
        verdict = tr("mistake") if corrected else tr("correct, no change")
        lines = (*sample_lines(self.samples, row, old, g), ("y·g", f"{number(y * g)} {relation} 0: {verdict}"))
        amount = f"{number(self.rate)}·{factor(y)}"
        change = correction_lines(old, self.weights(after), amount, np.append(x, 1)) if corrected else ()
        return Explanation(lines + change, rows=np.array([row]))
