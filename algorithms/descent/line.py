"""Descent on the weights of one line, with an optimiser that remembers its past gradients."""

from abc import abstractmethod
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.rule import Rule, State, Stop
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.descent.optimisers import automatic_rate, descend, memory_size, step_lines
from separatrix.algorithms.linear.few_rows import FewRows
from separatrix.algorithms.linear.rules import LineRule
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import tr

RUNAWAY = 1e6  # times the starting loss


class Descending(LineRule):
    """A rule of plain descent, which can lend its gradient to another optimiser."""

    rate: float
    few: FewRows
    min_change = 0.0  # an epoch that moves the weights less than this is the last

    @abstractmethod
    def gradient(self, a: Floats, x: Floats, y: Any) -> tuple[float, Floats]:
        """Of one visit: J and ∇J, or for one row its g and the gradient of its part of J."""

    def has_arrived(self, a: Floats) -> bool:
        return False


def optimised(plain: Descending, optimiser: str, rate: float | str) -> Rule:
    if optimiser == "plain":
        return plain
    if isinstance(rate, str):
        mean_square = plain.few.largest_eigenvalue / len(plain.samples.x)
        rate = automatic_rate(optimiser, plain.rate, mean_square, by_row=plain.order is not None)
    return OptimisedRule(plain, optimiser, rate)


def _step(a: Floats, x: Floats, y: Any, plain: Descending, optimiser: str, memory: Floats, rate: float) -> Any:
    found, gradient = plain.gradient(a, x, y)
    if moves := bool(plain.order) or not plain.has_arrived(a):
        descend(optimiser, a, gradient, memory, rate)
    return moves, found, gradient


def _settled(a: Floats, before: Floats, plain: Descending) -> bool:
    moved, before[:] = np.linalg.norm(a - before), a
    return bool(moved < plain.min_change or (plain.order and plain.has_arrived(a)))


class OptimisedRule(LineRule):
    """A state's values are a, then a as it was when the epoch began, then the optimiser's memory."""

    visit, settled = _step, _settled
    compiled, lists_loss = False, True

    def __init__(self, plain: Descending, optimiser: str, rate: float) -> None:
        a = plain.weights(State(plain.start))
        super().__init__(plain.samples, np.concatenate([a, a, np.zeros(memory_size(optimiser, len(a)))]), 0)
        self.order, self.visits_per_epoch = plain.order, plain.visits_per_epoch
        self.max_visits, self.max_updates, self.curves = plain.max_visits, plain.max_updates, plain.curves
        self.plain, self.optimiser, self.rate = plain, optimiser, rate
        self.hints = {"rate": f"η = {number(rate, 3)}"}
        if optimiser == "momentum":  # the others' steps are bounded, so they cannot run away
            self.ceiling = RUNAWAY * max(plain.measure(a)[0], plain.measure(0 * a)[0], np.abs(a).max(), 1)

    def _parts(self, values: Floats) -> list[Floats]:
        size = self.samples.x.shape[1] + 1
        return [values[:size], values[size : 2 * size], values[2 * size :]]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, _, memory = self._parts(values)
        return a, self.samples.x, self.samples.y, self.plain, self.optimiser, memory, self.rate

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return self._parts(values)[1], self.plain

    def measure(self, a: Floats) -> tuple[float, ...]:
        return self.plain.measure(a)

    def model(self, state: State) -> Model:
        return self.plain.model(state)

    def question(self, before: State, after: State) -> None:
        """The old weights alone do not tell the new."""

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if state.found and abs(state.found[1]) > self.ceiling else super().ending(state, at_limit)

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "diverged":
            return tr("Diverged: J grows at this rate. Lower it, or set it to Auto.")
        if stop == "converged" or state.update == self.max_updates:
            return self.plain.reason(stop, state)
        return tr(
            "Stopped at the limit, iteration {count:,}, with J = {loss}. If J is still falling, standardise or allow "
            "more iterations. If not, a lower rate comes closer.",
            count=state.visit // self.visits_per_epoch,
            loss=number(self.losses(state)[0], 4),
        )

    def explain(self, before: State, after: State) -> Explanation:
        """The first weight is worked in full. The others go the same way, each with a memory of its own."""
        (old, _, memory), gradient = self._parts(before.values), after.found[2]
        descend(self.optimiser, direction := np.zeros_like(old), gradient, memory.copy(), 1)
        lines = (
            *(self.sample_lines(before, after) if self.order else ()),
            ("∇", vector(gradient)),
            *step_lines(self.optimiser, "w₁ ←", 0, old, gradient, memory, self.rate),
            *self.change_lines(before, after, number(self.rate), direction),
            ("J", f"{number(self.losses(before)[0])} → {number(self.losses(after)[0])}"),
        )
        return Explanation(lines, rows=np.array([self.row(after)])) if self.order else Explanation(lines)
