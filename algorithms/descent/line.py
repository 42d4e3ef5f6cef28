"""Descent on the weights of one line, with an optimiser that remembers its past gradients."""

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number, vector
from separatrix.algorithms.base.rule import Rule, State, Stop
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.descent.optimisers import automatic_rate, code_of, descend, memory_size, step, step_lines
from separatrix.algorithms.linear.few_rows import FewRows
from separatrix.algorithms.linear.rules import LineRule
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.resources.translation import tr

RUNAWAY = 1e6  # times the starting loss


RowDescent = tuple[float, int, int, Floats, Floats, float]


@inlined
def follow_row(a: Floats, x: Floats, slope: float, descent: RowDescent) -> None:
    """A step against one row's ∇ = slope·(x, 1) + decay·a, where only the first `decayed` weights decay."""
    decay, decayed, optimiser, gradient, memory, rate = descent
    for j in range(len(x)):
        gradient[j] = slope * x[j]
    gradient[len(x)] = slope
    for j in range(decayed):
        gradient[j] += decay * a[j]
    step(optimiser, a, gradient, memory, rate)


def _follow_all(a: Floats, x: Floats, y: Floats, rule: "OptimisedRule", gradient: Floats, memory: Floats) -> Any:
    loss, gradient[:] = rule.plain.gradient(a)
    if moves := not rule.plain.has_arrived(a):
        descend(rule.optimiser, a, gradient, memory, rule.rate)
    return moves, loss


@inlined
def moved_little(a: Floats, before: Floats, least: float) -> bool:
    """‖a − a as the epoch began‖ < least"""
    squares = 0.0
    for j in range(len(a)):
        squares += (a[j] - before[j]) * (a[j] - before[j])
        before[j] = a[j]
    return squares < least * least


class Descending(LineRule):
    """A rule of plain descent, which another optimiser can take over."""

    rate: float
    few: FewRows
    min_change = 0.0  # an epoch that moves the weights less than this is the last

    def gradient(self, a: Floats) -> tuple[float, Floats]:
        """J and ∇J, of a rule that visits all the rows at once."""
        raise NotImplementedError

    def has_arrived(self, a: Floats) -> bool:
        return False

    def taken_over(self, optimiser: str, rate: float) -> Rule:
        return OptimisedRule(self, optimiser, rate)


def optimised(plain: Descending, optimiser: str, rate: float | str) -> Rule:
    if optimiser == "plain":
        return plain
    if isinstance(rate, str):
        mean_square = plain.few.largest_eigenvalue / len(plain.samples.x)
        rate = automatic_rate(optimiser, plain.rate, mean_square, by_row=plain.order is not None)
    return plain.taken_over(optimiser, rate)


class OptimisedRule(LineRule):
    """A state's values are a, a as it was when the epoch began, the last ∇, and the optimiser's memory."""

    visit: ClassVar[Callable[..., Any]] = _follow_all
    settled: ClassVar[Callable[..., bool]] = moved_little
    compiled, lists_loss = False, True

    def __init__(self, plain: Descending, optimiser: str, rate: float) -> None:
        a = plain.weights(State(plain.start))
        super().__init__(plain.samples, np.concatenate([a, a, np.zeros(len(a) + memory_size(optimiser, len(a)))]), 0)
        self.order, self.visits_per_epoch = plain.order, plain.visits_per_epoch
        self.max_visits, self.max_updates, self.curves = plain.max_visits, plain.max_updates, plain.curves
        self.plain, self.optimiser, self.rate = plain, optimiser, float(rate)
        self.hints = {"rate": f"η = {number(rate, 3)}"}
        if optimiser == "momentum":  # the others' steps are bounded, so they cannot run away
            self.ceiling = RUNAWAY * max(plain.measure(a)[0], plain.measure(0 * a)[0], np.abs(a).max(), 1)

    def parts(self, values: Floats) -> list[Floats]:
        size = self.samples.x.shape[1] + 1
        return [*values[: 3 * size].reshape(3, size), values[3 * size :]]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, _, gradient, memory = self.parts(values)
        return a, self.samples.x, self.samples.y, self, gradient, memory

    def row_arguments(self, values: Floats, decay: float, decayed: int) -> tuple[Any, ...]:
        """Those of a compiled visit that ends in `follow_row`."""
        a, _, gradient, memory = self.parts(values)
        return a, self.samples.x, self.samples.y, (decay, decayed, code_of(self.optimiser), gradient, memory, self.rate)

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return self.parts(values)[1], self.plain.min_change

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
        (old, _, _, memory), gradient = self.parts(before.values), self.parts(after.values)[2]
        descend(self.optimiser, direction := np.zeros_like(old), gradient, memory.copy(), 1)
        lines = (
            *(self.sample_lines(before, after) if self.order else ()),
            ("∇", vector(gradient)),
            *step_lines(self.optimiser, "w₁ ←", 0, old, gradient, memory, self.rate),
            *self.change_lines(before, after, number(self.rate), direction),
            ("J", f"{number(self.losses(before)[0])} → {number(self.losses(after)[0])}"),
        )
        return Explanation(lines, rows=np.array([self.row(after)])) if self.order else Explanation(lines)
