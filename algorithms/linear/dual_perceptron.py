"""The perceptron in dual form: w = Σ αⱼyⱼxⱼ, so g(xᵢ) = Σ αⱼyⱼGⱼᵢ + b needs only the Gram matrix G = XXᵀ."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training
from separatrix.algorithms.base.driver import iterate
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
from separatrix.algorithms.base.order import ORDER_OF_CORRECTIONS
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Fact, Sheet
from separatrix.algorithms.linear.mistakes import IncrementRule, MarginModel, rate_lines, verdict_line
from separatrix.algorithms.linear.rules import weighted_sum
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE
from separatrix.algorithms.linear.switches import Incrementing
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.resources.translation import QT_TR_NOOP, tr

MOST_ROWS = 3000


@inlined
def correct(
    alphas: Floats, i: int, y: float, rate: float, g: Floats, gram: Floats, margin: float, one: float
) -> tuple[bool, float]:
    """One sample. If yᵢ·gᵢ ≤ m:  αᵢ ← αᵢ + η,  b ← b + η·yᵢ.  That adds η·yᵢ·(Gᵢⱼ + 1) to every gⱼ.

    The margin m is usually 0, give or take rounding. With no bias, `one` is 0.
    """
    found, products = g[i], gram[i]
    mistake = y * found <= margin
    if mistake:
        alphas[i] += rate
        for j in range(len(g)):
            g[j] += rate * y * (products[j] + one)
    return mistake, found


def primal(alphas: Floats, X: Floats, y: Floats) -> Floats:
    """w = Σ α·y·x,  b = Σ α·y"""
    return weighted_sum(alphas * y, X)


@dataclass(frozen=True)
class DualPerceptron(Incrementing):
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

    rate: float = RATE.setting(1.0)
    order: str = ORDER_OF_CORRECTIONS.setting("cyclic")
    max_epochs: int = MAX_EPOCHS.setting(500)

    def statement(self) -> tuple[str, str]:
        if self.is_plain:
            return super().statement()
        (least, rate, eta), plus_b = self.wording(), " + b" if self.bias else ""
        change = f"α ← α + {rate}" + (f", b ← b + {rate}·y" if self.bias else "")
        formula = rf"y_i \left(\sum_j \alpha_j y_j G_{{ji}}{plus_b}\right) \leq {least}:"
        formula += rf"\quad \alpha_i \leftarrow \alpha_i + {eta}"
        formula += rf",\quad b \leftarrow b + {eta}\, y_i" if self.bias else ""
        return tr("If {test}: {change}", test=f"y·(Σ α·y·G{plus_b}) ≤ {least}", change=change), f"${formula}$"

    def train_pair(self, samples: TrainingSet) -> Training:
        advice = tr("The Gram matrix has a cell for every pair. The perceptron finds the same line.")
        limit_rows(len(samples.x), MOST_ROWS, advice)
        yield from iterate(DualRule(self, samples), self.notes(samples))


@dataclass(frozen=True, eq=False)
class Gram:
    rows: Floats
    matrix: Floats


# One-against-the-rest problems share their rows, and so one matrix. While it lives, no other rows can have that id.
_GRAMS: WeakValueDictionary[int, Gram] = WeakValueDictionary()


@dataclass(frozen=True, eq=False)
class DualModel(MarginModel):
    alphas: Floats
    gram: Gram

    def details(self, samples: TrainingSet) -> Explanation:
        names = [str(row) for row in samples.row_numbers.tolist()]
        columns = samples.row_numbers, samples.y.astype(int), self.alphas
        corrected = np.count_nonzero(self.alphas)
        return Explanation(
            (Fact.of(tr("rows with α > 0"), f"{corrected:,}", corrected_rows=corrected),),
            (
                Sheet.of_columns("α", (tr("row"), "y", "α"), columns),
                Sheet.of_matrix(tr("Gram matrix"), names, names, self.gram.matrix),
            ),
        )

    def numbers(self) -> dict[str, Any]:
        return super().numbers() | {"alphas": self.alphas.tolist()}


class DualRule(IncrementRule):
    """A state's values are α, then every row's g."""

    visit = correct

    def __init__(self, settings: DualPerceptron, samples: TrainingSet) -> None:
        x = samples.x
        super().__init__(settings, samples, np.zeros(2 * len(x)), settings.rate, settings.max_epochs, settings.order)
        self.gram = _GRAMS[id(x)] = _GRAMS.get(id(x)) or Gram(x, x @ x.T)
        self._rows = np.arange(len(x))

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        alphas, g = values.reshape(2, -1)
        margin, one = self.margin + self.zero, 1.0 if self.bias else 0.0
        return alphas, self._rows, self.samples.y, self.rate, g, self.gram.matrix, margin, one

    def weights(self, state: State) -> Floats:
        alphas, X = self._alphas(state), self.samples.x
        a = without_rounding_noise(primal(alphas, X, self.samples.y), alphas.max() * np.append(X[0], 1) / 10)
        return a if self.bias else np.append(a[:-1], 0)

    def model(self, state: State) -> Model:
        w = self.weights(state)
        return DualModel(w[:-1], float(w[-1]), self.margin, self._alphas(state).copy(), self.gram)

    def explain(self, before: State, after: State) -> Explanation:
        row, g, y = self.row(after), self.g_found(after), self.samples.y
        alphas, bias = self._alphas(before), self.weights(before)[-1]
        used = np.flatnonzero(alphas)
        terms = [
            f"{number(alphas[j])}·{factor(y[j])}·{factor(self.gram.matrix[j, row])}" for j in used[:LONGEST_VECTOR]
        ]
        total = " + ".join([*(terms if len(used) <= LONGEST_VECTOR else [number(g - bias)]), factor(bias)])
        lines = [self.sample_lines(before, after)[0], ("Σ α·y·G + b", f"{total} = {number(g)}")]
        lines.append(verdict_line(y[row] * g, after.found[0], self.margin))
        if after.found[0]:
            lines += rate_lines(self, self.rate, after)
            alpha = f"{number(alphas[row])} + {self.amount(after)} = {number(self._alphas(after)[row])}"
            lines.append((subscripted("α", self.samples.row_numbers[row]) + " ←", alpha))
            lines += self.change_lines(before, after, f"{self.amount(after)}·{factor(y[row])}")[1:]
            lines.append(("w = Σ α·y·x", vector(self.weights(after)[:-1])))
        return Explanation(tuple(lines), rows=np.array([row]))

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), tr("the row's α"))

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), float(self._alphas(after)[self.row(after)]) if before else None)

    def _alphas(self, state: State) -> Floats:
        return state.values[: len(self._rows)]
