"""The perceptron for many classes: gₖ = wₖ·x + bₖ for each class k, and the largest wins."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import factor, number, symbols, vector, without_rounding_noise
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line
from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.algorithms.linear.mistakes import mistakes_reason, rate_lines, rate_used, zero_for
from separatrix.algorithms.linear.models import LinearMachine
from separatrix.algorithms.linear.rules import correction_lines, over_rows
from separatrix.algorithms.linear.start import Start, starting_weights
from separatrix.algorithms.linear.switches import Incrementing
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.vectors import discriminant, move
from separatrix.resources.translation import tr


@inlined
def correct(
    a: Floats, x: Floats, own: int, rate: float, g: Floats, margin: float, bias: bool, zero: float
) -> tuple[bool, float, int]:
    """One sample. If its own class leads the best rival by m or less, it gains η·(x, 1) and the rival loses it.

    `a` has a row for each class. The margin m is usually 0. Of tied rivals the first is taken.
    """
    rival, highest = 0, -np.inf
    for k in range(len(a)):
        g[k] = discriminant(a[k], x)
        if k != own and g[k] > highest + zero:
            rival, highest = k, g[k]
    mistake = g[own] - highest <= margin + zero
    if mistake:
        move(a[own], rate, x, bias)
        move(a[rival], -rate, x, bias)
    return mistake, g[own], rival


def shortfalls(a: Floats, X: Floats, labels: Indices) -> Floats:
    """The best rival's g − the own g, for each row."""
    g, rows = a[:, :-1] @ X.T + a[:, -1:], np.arange(len(X))
    own = g[labels, rows]
    g[labels, rows] = -np.inf
    return np.asarray(g.max(axis=0) - own)


def criterion(a: Floats, X: Floats, labels: Indices, margin: float, zero: float) -> tuple[float, int]:
    """J = Σ (m + shortfall) over the rows within the margin m, and the number of mistakes."""
    shortfall = shortfalls(a, X, labels)
    short = margin + shortfall
    return float(short @ (short > zero)), int(np.count_nonzero(shortfall >= -zero))


def starting_machine(start: Start, samples: TrainingSet, bias: bool) -> Work[Floats]:
    """Each class starts as it would against the rest, with a random draw of its own."""
    rows = []
    for label in range(len(samples.classes)):
        part = replace(Subproblem.of(samples, label).samples, seed=samples.seed + label)
        rows.append((yield from starting_weights(start, part, bias)))
    return np.concatenate(rows)


class LinearMachineRule(Rule):
    """A state's values are each class's (w, b), then their g at the last visit."""

    visit = correct

    def __init__(
        self, settings: Incrementing, samples: TrainingSet, start: Floats, rate: float, max_epochs: int, order: str
    ) -> None:
        self.classes, self.rate, self.zero = len(samples.classes), rate, zero_for(samples, rate)
        super().__init__(samples, np.append(start, np.zeros(self.classes)), max_epochs, order, settings.max_updates)
        self.margin, self.bias, self.decays = settings.margin, settings.bias, settings.decay
        name = tr("criterion Σ (m + rival's g − own g)") if self.margin else tr("criterion Σ (rival's g − own g)")
        self.curves = (Curve(name), Curve(tr("errors")))

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        x, labels, g = self.samples.x, self.samples.labels, values[-self.classes :]
        return self._table(values), x, labels, self.rate, g, self.margin, self.bias, self.zero

    def losses(self, state: State) -> tuple[float, ...]:
        a, samples = self._table(state.values), self.samples
        return tuple(over_rows(criterion, a, samples.x, samples.labels, self.margin, self.zero).tolist())

    def mistakes(self, state: State) -> NDArray[np.bool_]:
        return shortfalls(self._table(state.values), self.samples.x, self.samples.labels) >= -self.zero

    def question(self, before: State, after: State) -> Question | None:
        own = self.samples.labels[row := self.row(after)]
        old, new = self._table(before.values)[own], self._table(after.values)[own]
        return Question.of(
            (self._row_line(row), *rate_lines(self, self.rate, after)), old, new, self.samples.classes[own]
        )

    def ending(self, state: State, at_limit: bool) -> Stop:
        a, x, labels = self._table(state.values), self.samples.x, self.samples.labels
        return "limit" if at_limit and shortfalls(a, x, labels).max() >= -self.margin - self.zero else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        return mistakes_reason(self, stop, state)

    def model(self, state: State) -> Model:
        table = self._table(state.values)
        return LinearMachine(table[:, :-1].copy(), table[:, -1].copy())

    def explain(self, before: State, after: State) -> Explanation:
        (mistake, _, rival), row, names = after.found, self.row(after), self.samples.classes
        x, own, g = np.append(self.samples.x[row], 1), self.samples.labels[row], after.values[-self.classes :]
        g = np.where(np.abs(g) > self.zero, g, 0)
        fault = tr("within the margin") if self.margin and g[own] > g[rival] else tr("mistake")
        rivals = f"{number(g[rival])} ({names[rival]})" + (f" + {number(self.margin)}" if self.margin else "")
        relation, verdict = ("≤", fault) if mistake else (">", tr("correct, no change"))
        lines = [
            self._row_line(row),
            ("g", ", ".join(f"{name}: {number(value)}" for name, value in zip(names, g, strict=True))),
            (tr("own g, rival's g"), f"{number(g[own])} {relation} {rivals}: {verdict}"),
        ]
        if mistake:
            lines += rate_lines(self, self.rate, after)
            rate, old, new = rate_used(self, self.rate, after), self._table(before.values), self._table(after.values)
            for k, amount in (own, rate), (rival, -rate):
                change = correction_lines(old[k], new[k], factor(amount), x)
                lines += [(f"{names[k]}: {symbol}", text) for symbol, text in (change if self.bias else change[:1])]
        return Explanation(tuple(lines), rows=np.array([row]))

    def columns(self) -> tuple[str, ...]:
        each = (*symbols("w", self.samples.x.shape[1]), "b")
        weights = [f"{name}: {symbol}" for name in self.samples.classes for symbol in each]
        return (tr("row"), tr("class"), tr("rival"), *weights)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        new, old = after.values[: -self.classes], (before or after).values[: -self.classes]
        weights = without_rounding_noise(new, new - old).tolist()
        if before is None:
            return (None, None, None, *weights)
        row, names = self.row(after), self.samples.classes
        return (int(self.samples.row_numbers[row]), names[self.samples.labels[row]], names[after.found[2]], *weights)

    def _row_line(self, row: int) -> Line:
        x, name = self.samples.x[row], self.samples.classes[self.samples.labels[row]]
        return tr("row {number}", number=self.samples.row_numbers[row]), f"x = {vector(x)},  {name}"

    def _table(self, values: Floats) -> Floats:
        return values[: -self.classes].reshape(self.classes, -1)
