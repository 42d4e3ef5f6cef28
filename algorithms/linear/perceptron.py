"""Rosenblatt's perceptron."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import factor, number
from separatrix.algorithms.base.order import ORDER
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, own_multiclass
from separatrix.algorithms.linear.linear_machine import LinearMachineRule, starting_machine
from separatrix.algorithms.linear.mistakes import MistakeRule
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.vectors import discriminant, move
from separatrix.resources.translation import QT_TR_NOOP, tr


@inlined
def correct(a: Floats, x: Floats, y: float, rate: float, zero: float, zero_is_mistake: bool) -> tuple[bool, float]:
    """One sample. If y·g ≤ 0:  w ← w + η·y·x,  b ← b + η·y.

    `zero` is 0, give or take rounding. The other convention counts g = 0 as the second class.
    """
    g = discriminant(a, x)
    mistake = y * g <= (zero if zero_is_mistake else y * zero)
    if mistake:
        move(a, rate * y, x)
    return mistake, g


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

    rate: float = RATE.setting(1.0)
    start: Start = START.setting("zero")
    order: str = ORDER.setting("cyclic")
    max_epochs: int = MAX_EPOCHS.setting(500)
    zero_is_mistake: bool = setting(
        True,
        Kind.FLAG,
        QT_TR_NOOP("g = 0 is a mistake"),
        QT_TR_NOOP("When off, a row on the line counts as the second class, as it does in prediction."),
        advanced=True,
    )
    multiclass: str = own_multiclass(
        "linear-machine",
        QT_TR_NOOP("Linear machine"),
        QT_TR_NOOP(
            "Each class against the rest, where the largest g wins; every pair, which then vote; or a weight "
            "vector for each class, all trained together."
        ),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        yield from iterate(PerceptronRule(self, samples, (yield from starting_weights(self.start, samples))))

    def train_together(self, samples: TrainingSet) -> Training:
        start = yield from starting_machine(self.start, samples)
        yield from iterate(LinearMachineRule(samples, start, self.rate, self.max_epochs, self.order))


class PerceptronRule(MistakeRule):
    visit = correct

    def __init__(self, settings: Perceptron, samples: TrainingSet, start: Floats) -> None:
        super().__init__(samples, start, settings.rate, settings.max_epochs, settings.order)
        self.zero_is_mistake, self.novikoff_rate = settings.zero_is_mistake, settings.rate

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.rate, self.zero, self.zero_is_mistake

    def explain(self, before: State, after: State) -> Explanation:
        mistake, g, y = after.found[0], self.g_found(after), self.samples.y[row := self.row(after)]
        lines = (*self.sample_lines(before, after), verdict_line(y * g, mistake))
        change = self.change_lines(before, after, f"{number(self.rate)}·{factor(y)}") if mistake else ()
        return Explanation(lines + change, rows=np.array([row]))


def verdict_line(reach: float, mistake: bool) -> Line:
    if mistake:
        return "y·g", f"{number(reach)} ≤ 0: " + tr("mistake")
    return "y·g", f"{number(reach)} {'>' if reach else '≥'} 0: " + tr("correct, no change")
