"""The batch perceptron: gradient descent on the perceptron criterion J = Σ −y·g over the mistakes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import listed, number, vector, without_rounding_noise
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.linear.mistakes import IncrementRule, rate_lines
from separatrix.algorithms.linear.rules import g_of_rows, over_rows, weighted_sum
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.linear.switches import Incrementing
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import QT_TR_NOOP, tr


def mistakes(a: Floats, X: Floats, y: Floats, margin: float) -> NDArray[np.bool_]:
    """The rows with y·g ≤ m. The margin m is usually 0, give or take rounding."""
    return y * g_of_rows(a, X) <= margin


def descent(a: Floats, X: Floats, y: Floats, margin: float) -> Floats:
    """−∇J = Σ y·(x, 1) over the mistakes; then their number."""
    wrong = mistakes(a, X, y, margin)
    return np.append(weighted_sum(y * wrong, X), np.count_nonzero(wrong))


def correct_together(
    a: Floats, X: Floats, y: Floats, rate: float, margin: float, bias: bool
) -> tuple[bool, int, Floats]:
    """a ← a + η·Σ y·(x, 1)"""
    sums = over_rows(descent, a, X, y, margin)
    total, count = sums[:-1], int(sums[-1])
    if not bias:
        total[-1] = 0
    a += rate * total
    return count > 0, count, total


@dataclass(frozen=True)
class BatchPerceptron(Incrementing):
    key = "batch-perceptron"
    title = QT_TR_NOOP("Batch perceptron")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("w ← w + η·Σ y·x over all rows with y·g ≤ 0")
    idea = QT_TR_NOOP(
        "Add up all the rows that are on the wrong side, and correct for them at once. This is gradient descent on "
        "the perceptron criterion."
    )
    watch = QT_TR_NOOP("The first steps are large, because many rows are wrong. They shrink as the mistakes get fewer.")
    fails = QT_TR_NOOP("If no line separates the classes it never settles, and features far from zero make it slow.")
    formula = (
        r"$\mathbf{w} \leftarrow \mathbf{w} + \eta \sum_{y\,g \leq 0} y\, \mathbf{x},\quad b \leftarrow b + \eta "
        r"\sum_{y\,g \leq 0} y$"
    )

    rate: float = RATE.setting(1.0)
    start: Start = START.setting("zero")
    max_epochs: int = MAX_EPOCHS.setting(500)

    def statement(self) -> tuple[str, str]:
        if self.is_plain:
            return super().statement()
        least, rate, eta = self.wording()
        change = f"w ← w + {rate}·Σ y·x" + (f", b ← b + {rate}·Σ y" if self.bias else "")
        total = rf"{eta} \sum_{{y\,g \leq {least}}} y"
        formula = rf"\mathbf{{w}} \leftarrow \mathbf{{w}} + {total}\, \mathbf{{x}}"
        formula += rf",\quad b \leftarrow b + {total}" if self.bias else ""
        return tr("{change} over all rows with {test}", change=change, test=f"y·g ≤ {least}"), f"${formula}$"

    def train_pair(self, samples: TrainingSet) -> Training:
        start = yield from starting_weights(self.start, samples, self.bias)
        rule = BatchPerceptronRule(self, samples, start, self.rate, self.max_epochs, order=None)
        yield from iterate(rule, self.notes(samples))


class BatchPerceptronRule(IncrementRule):
    visit, compiled = correct_together, False

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.rate, self.margin + self.zero, self.bias

    def explain(self, before: State, after: State) -> Explanation:
        (_, count, total), samples = after.found, self.samples
        rows = np.flatnonzero(mistakes(before.values, samples.x, samples.y, self.margin + self.zero))
        total = without_rounding_noise(total, np.append(samples.x[0], 1))
        terms = " ".join(f"{'+' if samples.y[row] > 0 else '−'} {vector(samples.x[row])}" for row in rows[:4])
        which = {"count": count, "rows": listed(samples.row_numbers[rows])}
        found = (
            tr("{count:,} in all, in rows {rows}", **which)
            if self.margin
            else tr("mistakes: {count:,}, in rows {rows}", **which)
        )
        lines = (
            (f"y·g ≤ {number(self.margin)}", found),
            ("Σ y·x", f"{terms} = {vector(total[:-1])}" if count <= 4 else vector(total[:-1])),
            *([("Σ y", number(total[-1]))] if self.bias else []),
            *rate_lines(self, self.rate, after),
        )
        return Explanation(lines + self.change_lines(before, after, self.amount(after), total), rows=rows)

    def columns(self) -> tuple[str, ...]:
        return (tr("within the margin") if self.margin else tr("mistakes"), *super().columns())

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (after.found[1] if before else None, *super().cells(before, after))
