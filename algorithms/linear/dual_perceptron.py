"""The perceptron in dual form: w = Σ αⱼyⱼxⱼ, so g(xᵢ) = Σ αⱼyⱼGⱼᵢ + b needs only the Gram matrix G = XXᵀ.

For each sample with y·g ≤ 0: αᵢ += η and b += η·y. That adds η·y·(Gᵢ + 1) to every row's g, which is kept up to
date. w is carried along only to draw the line.
"""

from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, iterate
from separatrix.algorithms.base.history import CHUNK_WORK, UPDATE, VISIT, Clock, State, Stop
from separatrix.algorithms.base.limits import limit_rows
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import (
    LONGEST_VECTOR,
    factor,
    number,
    subscripted,
    vector,
    without_rounding_noise,
)
from separatrix.algorithms.base.order import ORDER, Order, rows_ahead
from separatrix.algorithms.base.parameters import setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Sheet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import add_row, clean_epoch, count_update
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.perceptron import PerceptronRule
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE
from separatrix.algorithms.numerics.arrays import Floats, compiled
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_ROWS = 3000
# One-against-the-rest problems share their rows, and so one matrix. Whatever holds a matrix holds its rows too.
_GRAMS: WeakValueDictionary[int, Floats] = WeakValueDictionary()


@compiled
def correct_alphas(
    x: Floats,
    y: Floats,
    gram: Floats,
    values: Floats,
    rate: float,
    zero: float,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
) -> bool:
    """`values` is w, b, α and g. True once a whole epoch has passed without a mistake."""
    n = len(x)
    alphas, g = values[-2 * n : -n], values[-n:]
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update:
        for i in rows_ahead(order, clock[VISIT], until_visit):
            clock[VISIT] += 1
            if y[i] * g[i] <= zero:
                alphas[i] += rate
                amount, products = rate * y[i], gram[i]
                for j in range(n):
                    g[j] += amount * (products[j] + 1)
                add_row(values, amount, x, i)
                if count_update(clock) == until_update:
                    break
        if clean_epoch(clock, n):
            return True
    return False


@dataclass(frozen=True)
class DualPerceptron(TwoClassAlgorithm):
    key = "dual-perceptron"
    title = QT_TR_NOOP("Dual perceptron")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("If y·(Σ α·y·G + b) ≤ 0: α ← α + η, b ← b + η·y")
    idea = QT_TR_NOOP(
        "The perceptron's weights are a sum of the rows it got wrong. Counting those mistakes in α needs only dot "
        "products between rows, which is the door to kernels."
    )
    watch = QT_TR_NOOP("The line takes the perceptron's path. The rows near the boundary collect the largest α.")
    fails = QT_TR_NOOP("Like the perceptron, it never settles when no line separates the classes.")
    formula = (
        r"$y_i \left(\sum_j \alpha_j y_j G_{ji} + b\right) \leq 0:\quad \alpha_i \leftarrow \alpha_i + \eta,"
        r"\quad b \leftarrow b + \eta\, y_i$"
    )
    needs_separable = True

    rate: float = setting(1.0, RATE)
    order: str = setting("cyclic", ORDER)
    max_epochs: int = setting(500, MAX_EPOCHS)

    def train_pair(self, samples: TrainingSet) -> Training:
        n, d = samples.x.shape
        limit_rows(n, MOST_ROWS, tr("The Gram matrix has a cell for every pair. The perceptron finds the same line."))
        yield from iterate(DualRule(samples, np.zeros(d + 1 + 2 * n), self.rate, self.order, self.max_epochs))


@dataclass(frozen=True, eq=False)
class DualModel(LinearModel):
    alphas: Floats
    gram: Floats
    rows: Floats

    def details(self, samples: TrainingSet) -> Explanation:
        names = [str(row) for row in samples.row_numbers.tolist()]
        columns = samples.row_numbers, samples.y.astype(int), self.alphas
        return Explanation(
            ((tr("rows with α > 0"), f"{np.count_nonzero(self.alphas):,}"),),
            (
                Sheet.of_columns("α", (tr("row"), "y", "α"), columns),
                Sheet.of_matrix(tr("Gram matrix"), names, names, self.gram),
            ),
        )

    def numbers(self) -> dict[str, Any]:
        return super().numbers() | {"alphas": self.alphas.tolist()}


class DualRule(PerceptronRule):
    def __init__(self, samples: TrainingSet, values: Floats, rate: float, order: str, max_epochs: int) -> None:
        super().__init__(samples, values, rate, order, max_epochs)
        x = samples.x
        gram = _GRAMS.get(id(x))
        self.gram = _GRAMS[id(x)] = x @ x.T if gram is None else gram
        self.chunk_updates = 8 * CHUNK_WORK // sum(x.shape) + 1

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, order, until = self.samples.x, self.samples.y, self.order.buffer, (until_visit, until_update)
        converged = correct_alphas(x, y, self.gram, state.values, self.rate, self.zero, order, state.clock, *until)
        return "converged" if converged else None

    def model(self, state: State) -> Model:
        w = self.weights(state)
        return DualModel(w[:-1].copy(), float(w[-1]), self._alphas(state).copy(), self.gram, self.samples.x)

    def explain(self, before: State, after: State) -> Explanation:
        (row, g), y = self.visited(before), self.samples.y
        alphas, new = self._alphas(before), self.weights(after)
        bias, used = float(without_rounding_noise(self.weights(before)[-1], self.rate)), np.flatnonzero(alphas)
        terms = [f"{number(alphas[j])}·{factor(y[j])}·{factor(self.gram[j, row])}" for j in used[:LONGEST_VECTOR]]
        total = " + ".join([*(terms if len(used) <= LONGEST_VECTOR else [number(g - bias)]), factor(bias)])
        primal = super().explain(before, after)
        lines = [primal.lines[0], ("Σ α·y·G + b", f"{total} = {number(g)}"), primal.lines[2]]
        if after.update > before.update:
            alpha = f"{number(alphas[row])} + {number(self.rate)} = {number(alphas[row] + self.rate)}"
            lines += [(subscripted("α", self.samples.row_numbers[row]) + " ←", alpha), primal.lines[-1]]
            lines.append(("w = Σ α·y·x", vector(without_rounding_noise(new, new - self.weights(before))[:-1])))
        return Explanation(tuple(lines), rows=primal.rows)

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), tr("the row's α"))

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), float(self._alphas(after)[self.visited(before)[0]]) if before else None)

    def _alphas(self, state: State) -> Floats:
        return state.values[-2 * len(self.gram) : -len(self.gram)]
