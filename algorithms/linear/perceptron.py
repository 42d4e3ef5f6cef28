"""Rosenblatt's perceptron."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import factor
from separatrix.algorithms.base.order import ORDER_OF_CORRECTIONS
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.two_class import own_multiclass
from separatrix.algorithms.linear.linear_machine import LinearMachineRule, starting_machine
from separatrix.algorithms.linear.mistakes import IncrementRule, rate_lines, verdict_line
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.linear.switches import Incrementing
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.vectors import discriminant, move
from separatrix.resources.translation import QT_TR_NOOP, tr


@inlined
def correct(
    a: Floats, x: Floats, y: float, rate: float, margin: float, bias: bool, zero: float, zero_is_mistake: bool
) -> tuple[bool, float]:
    """One sample. If y·g ≤ m:  w ← w + η·y·x,  b ← b + η·y.  The margin m is usually 0.

    `zero` is 0, give or take rounding. The other convention counts g = 0 as the second class.
    """
    g = discriminant(a, x)
    mistake = y * g <= margin + (zero if zero_is_mistake else y * zero)
    if mistake:
        move(a, rate * y, x, bias)
    return mistake, g


@dataclass(frozen=True)
class Perceptron(Incrementing):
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

    rate: float = RATE.setting(1.0)
    start: Start = START.setting("zero")
    order: str = ORDER_OF_CORRECTIONS.setting("cyclic")
    max_epochs: int = MAX_EPOCHS.setting(500)
    zero_is_mistake: bool = setting(
        True,
        Kind.FLAG,
        QT_TR_NOOP("g = 0 is a mistake"),
        QT_TR_NOOP("When off, a row on the line counts as the second class, as it does in prediction."),
        advanced=True,
        applies=lambda settings: not settings.margin,
    )
    multiclass: str = own_multiclass(
        "linear-machine",
        QT_TR_NOOP("Linear machine"),
        QT_TR_NOOP(
            "Each class against the rest, where the largest g wins; every pair, which then vote; or a weight "
            "vector for each class, all trained together."
        ),
    )

    def statement(self) -> tuple[str, str]:
        if self.is_plain:
            return super().statement()
        least, rate, eta = self.wording()
        change = f"w ← w + {rate}·y·x" + (f", b ← b + {rate}·y" if self.bias else "")
        formula = rf"y\,g \leq {least}:\quad \mathbf{{w}} \leftarrow \mathbf{{w}} + {eta}\, y\, \mathbf{{x}}"
        formula += rf",\quad b \leftarrow b + {eta}\, y" if self.bias else ""
        return tr("If {test}: {change}", test=f"y·g ≤ {least}", change=change), f"${formula}$"

    def train_pair(self, samples: TrainingSet) -> Training:
        start = yield from starting_weights(self.start, samples, self.bias)
        yield from iterate(PerceptronRule(self, samples, start), self.notes(samples))

    def train_together(self, samples: TrainingSet) -> Training:
        start = yield from starting_machine(self.start, samples, self.bias)
        rule = LinearMachineRule(self, samples, start, self.rate, self.max_epochs, self.order)
        yield from iterate(rule, self.notes(samples))


class PerceptronRule(IncrementRule):
    visit = correct

    def __init__(self, settings: Perceptron, samples: TrainingSet, start: Floats) -> None:
        super().__init__(settings, samples, start, settings.rate, settings.max_epochs, settings.order)
        self.zero_is_mistake = settings.zero_is_mistake or self.margin > 0

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        x, y = self.samples.x, self.samples.y
        return values, x, y, self.rate, self.margin, self.bias, self.zero, self.zero_is_mistake

    def explain(self, before: State, after: State) -> Explanation:
        mistake, g, y = after.found[0], self.g_found(after), self.samples.y[row := self.row(after)]
        lines = [*self.sample_lines(before, after), verdict_line(y * g, mistake, self.margin)]
        if mistake:
            lines += rate_lines(self, self.rate, after)
            lines += self.change_lines(before, after, f"{self.amount(after)}·{factor(y)}")
        return Explanation(tuple(lines), rows=np.array([row]))
