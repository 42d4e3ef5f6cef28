"""What the rules that train one line share: its weights a = (w, b), and the wording of a change to them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.history import RuleHistory
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import (
    dot_product,
    factor,
    number,
    signed,
    symbols,
    vector,
    without_rounding_noise,
)
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.rule import Rule, State
from separatrix.algorithms.base.sheets import Cell, Line
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.weight_space import WeightSpace
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import tr


def g_of_rows(a: Floats, X: Floats) -> Floats:
    """g = w·x + b, for each row."""
    g = X @ a[:-1]
    g += a[-1]
    return g


def is_mistake(reach: Floats, y: Floats, zero: float, zero_is_mistake: bool) -> NDArray[np.bool_]:
    """y·g ≤ 0. The other convention counts g = 0 as the second class."""
    return reach <= (zero if zero_is_mistake else y * zero)


def weighted_sum(amounts: Floats, X: Floats) -> Floats:
    """Σ amount·(x, 1)"""
    return np.concatenate([amounts @ X, amounts.sum(keepdims=True)])


def over_rows(sums: Callable[..., Any], a: Floats, X: Floats, y: NDArray[Any], *settings: object) -> Floats:
    """`sums(a, X, y, *settings)` adds up over rows, so a large table can be taken a block at a time."""
    if X.size < 1 << 16:
        return np.asarray(sums(a, X, y, *settings))
    parts = blocks(len(X), X.shape[1] + 4, 1 << 18)
    return parallel_sum(lambda rows: np.asarray(sums(a, X[rows], y[rows], *settings)), parts)


class LineRule(Rule):
    """A state's values start with a."""

    has_weight_space = True  # its loss depends on a alone
    seeks_solution_region = False  # it looks for any weights with every y·g > 0
    novikoff_rate: float | None = None  # its rate, if Novikoff's bound holds for it
    lists_loss = False  # in the update table
    zero = 0.0  # a g this small is 0
    zero_is_mistake = True
    bias = True  # otherwise b stays 0
    clearance = 0.0  # the y·g that the weights of its solution region exceed
    shrinking = 0.0, 0.0  # the shares of w and of b that each update takes away

    def measure(self, a: Floats) -> tuple[float, ...]:
        """The curves' values at any weights, for a rule that has a weight space."""
        raise NotImplementedError

    def weights(self, state: State) -> Floats:
        return state.values[: self.samples.x.shape[1] + 1]

    def model(self, state: State) -> Model:
        return LinearModel.of(self.weights(state))

    def losses(self, state: State) -> tuple[float, ...]:
        return self.measure(self.weights(state))

    def mistakes(self, state: State) -> NDArray[np.bool_]:
        y = self.samples.y
        return is_mistake(y * g_of_rows(self.weights(state), self.samples.x), y, self.zero, self.zero_is_mistake)

    def question(self, before: State, after: State) -> Question | None:
        return Question.of((self.row_line(after),) if self.order else (), self.weights(before), self.weights(after))

    def weight_space(self, history: RuleHistory) -> WeightSpace | None:
        has_a_plane = self.bias or self.samples.x.shape[1] > 1
        return WeightSpace(self, history) if self.has_weight_space and has_a_plane else None

    def columns(self) -> tuple[str, ...]:
        visited = (tr("row"), "y", "y·g") if self.order else ()
        return (*visited, *symbols("w", self.samples.x.shape[1]), "b", *(["J"] if self.lists_loss else []))

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        visited: tuple[Cell, ...] = (None, None, None) if self.order else ()
        if self.order and before:
            y = self.samples.y[row := self.row(after)]
            visited = int(self.samples.row_numbers[row]), int(y), float(y * self.g_found(after)) + 0.0
        weights = self.weights(after)
        shown = without_rounding_noise(weights, weights - self.weights(before or after))
        return (*visited, *shown.tolist(), *(self.losses(after)[:1] if self.lists_loss else ()))

    def g_found(self, state: State) -> float:
        return float(state.found[1])

    def row_line(self, state: State) -> Line:
        x, y = self.samples.x[row := self.row(state)], self.samples.y[row]
        return tr("row {number}", number=self.samples.row_numbers[row]), f"x = {vector(x)},  y = {signed(y)}"

    def sample_lines(self, before: State, after: State) -> tuple[Line, ...]:
        """The row visited, and its g with the numbers put in."""
        x, old = self.samples.x[self.row(after)], self.weights(before)
        old = without_rounding_noise(old, np.abs(old).max() / 100)
        return self.row_line(after), ("g", f"{dot_product(old[:-1], x, old[-1])} = {number(self.g_found(after))}")

    def change_lines(
        self, before: State, after: State, amount: str, direction: Floats | None = None
    ) -> tuple[Line, ...]:
        """With no `direction`, it is the row visited."""
        direction = np.append(self.samples.x[self.row(after)], 1) if direction is None else direction
        lines = correction_lines(self.weights(before), self.weights(after), amount, direction, self.shrinking)
        return lines if self.bias else lines[:1]


def correction_lines(
    before: Floats, after: Floats, amount: str, direction: Floats, shrinking: tuple[float, float] = (0, 0)
) -> tuple[Line, ...]:
    """w ← w + amount·direction − share·w and the same for b, with the numbers put in."""
    old, new = without_rounding_noise(before, after - before), without_rounding_noise(after, after - before)
    tail = amount if direction[-1] == 1 else f"{amount}·({number(direction[-1])})"
    less_w = f" − {number(shrinking[0])}·{vector(old[:-1])}" if shrinking[0] else ""
    less_b = f" − {number(shrinking[1])}·{factor(old[-1])}" if shrinking[1] else ""
    return (
        ("w ←", f"{vector(old[:-1])} + {amount}·{vector(direction[:-1])}{less_w} = {vector(new[:-1])}"),
        ("b ←", f"{number(old[-1])} + {tail}{less_b} = {number(new[-1])}"),
    )
