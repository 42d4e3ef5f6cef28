"""A run that can be stepped through.

No update is stored. A history keeps a checkpoint for each fraction of a millisecond of work, and reaches any
step by running the training rule itself from the checkpoint before, so the weights are the ones training had.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import symbols, without_rounding_noise
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats

Stop = Literal["converged", "solved", "limit", "diverged", "infeasible", "stopped"]
Clock = NDArray[np.int64]
VISIT, UPDATE, LAST_CHANGE = range(3)  # a clock's cells: visits made, updates made, the visit of the last update
NEVER = 1 << 62
CHUNK_WORK = 1 << 19  # multiply-adds between checkpoints


def passes_per_chunk(samples: TrainingSet) -> int:
    """For a batch rule written in NumPy, where even a pass over few rows has a cost."""
    return max(CHUNK_WORK // (samples.x.size + 8 * len(samples.x) + 20_000), 1)


@dataclass(frozen=True, eq=False, slots=True)
class State:
    """All that a rule carries from one visit to the next. A visit is one sample, or for a batch rule one pass."""

    values: Floats
    clock: Clock

    @property
    def visit(self) -> int:
        return int(self.clock[VISIT])

    @property
    def update(self) -> int:
        return int(self.clock[UPDATE])

    def copy(self) -> "State":
        return State(self.values.copy(), self.clock.copy())


@dataclass(frozen=True)
class Curve:
    """The name of something measured along a run, and the least it can be if that is known."""

    name: str
    floor: float | None = None
    beside: int | None = None  # the position of the curve whose axes it shares


class Rule(ABC):
    """An iterative algorithm bound to its samples. It must be deterministic, and safe to call from two threads."""

    samples: TrainingSet
    curves: tuple[Curve, ...]
    max_visits: int
    visits_per_epoch: int = 1
    chunk_visits: int  # how far to go between checkpoints
    chunk_updates: int = NEVER
    hints: Mapping[str, str] = MappingProxyType({})  # by parameter name: what the setting comes to on these samples
    has_weight_space: bool = True  # `values` starts with [w…, b], and `surface` works
    seeks_solution_region: bool = False  # it looks for any weights with every y·g > 0

    @abstractmethod
    def start(self) -> Floats:
        """The first state's values."""

    @abstractmethod
    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        """Move `state` on, in place, until either count is reached or the run ends; if it ends, say how."""

    @abstractmethod
    def losses(self, state: State) -> tuple[float, ...]:
        """A value for each of `curves`."""

    @abstractmethod
    def explain(self, before: State, after: State) -> Explanation:
        """The arithmetic of the one visit between two states."""

    @abstractmethod
    def reason(self, stop: Stop, state: State) -> str:
        """Why the run ended, as a sentence with the remedy if there is one."""

    def stop_at_limit(self, state: State) -> Stop:
        return "limit"

    def proves_inseparable(self, state: State) -> bool:
        return False

    def model(self, state: State) -> Model:
        return LinearModel.of(self.weights(state))

    def best(self, state: State) -> Model | None:
        """The model kept aside, for a rule that returns something other than its last."""
        return None

    def weights(self, state: State) -> Floats:
        return state.values[: self.samples.x.shape[1] + 1]

    def columns(self) -> tuple[str, ...]:
        """The update table's columns, after the update and the epoch."""
        return (*symbols("w", self.samples.x.shape[1]), "b")

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        weights = self.weights(after)
        return tuple(without_rounding_noise(weights, weights - self.weights(before or after)).tolist())

    def surface(self, weights: Floats) -> Floats:
        """The first curve's value for each row of `weights`."""
        clock = np.zeros(3, np.int64)
        return np.array([self.losses(State(row.copy(), clock))[0] for row in weights])


@dataclass(frozen=True, eq=False)
class Step:
    """One visit, and the run as it stood after it. Visit 0 is the start."""

    visit: int
    update: int
    epoch: int
    model: Model
    previous: Model | None  # None unless this visit made an update
    best: Model | None
    explain: Callable[[], Explanation]
    losses: Callable[[], tuple[float, ...]]
    cells: Callable[[], tuple[Cell, ...]]

    def mapped(self, change: Callable[[Model], Model]) -> "Step":
        previous, best = self.previous and change(self.previous), self.best and change(self.best)
        return replace(self, model=change(self.model), previous=previous, best=best)


class History(ABC):
    """A run so far. It never changes: training yields a longer one each time."""

    visits: int
    updates: int
    curves: tuple[Curve, ...]
    hints: Mapping[str, str]
    cost: int  # multiply-adds to measure the curves once

    @abstractmethod
    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        """The steps at rising visit numbers, or update numbers."""

    @abstractmethod
    def epoch_end(self, visit: int) -> int:
        """The first visit after `visit` that ends an epoch."""

    @abstractmethod
    def columns(self) -> tuple[str, ...]:
        """The names of a step's cells."""

    def step(self, position: int, by_update: bool = False) -> Step:
        return next(self.steps([position], by_update))

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        """The curves' values at rising update numbers."""
        return (step.losses() for step in self.steps(updates, by_update=True))


class RuleHistory(History):
    def __init__(self, rule: Rule, checkpoints: list[State], last: State) -> None:
        self.rule = rule
        self.visits, self.updates = last.visit, last.update
        self.curves, self.hints = rule.curves, rule.hints
        self.cost = rule.samples.x.size
        self._batch = rule.visits_per_epoch == 1  # every visit is an update, so a checkpoint on it needs no replay
        # Training goes on appending to the list, so remember how much of it is ours.
        self._checkpoints, self._count = checkpoints, len(checkpoints)

    def states(self, positions: Sequence[int], by_update: bool = False) -> Iterator[State]:
        state = self._checkpoints[0]
        by_update = by_update and not self._batch
        for position in positions:
            if by_update:
                index = bisect_left(self._checkpoints, position, hi=self._count, key=lambda each: each.update) - 1
                until = self.visits, position
            else:
                index = bisect_right(self._checkpoints, position, hi=self._count, key=lambda each: each.visit) - 1
                until = min(position, self.visits), NEVER
            checkpoint = self._checkpoints[max(index, 0)]
            on_the_way = checkpoint.visit <= state.visit <= until[0] and state.update <= until[1]
            state = (state if on_the_way else checkpoint).copy()
            self.rule.advance(state, *until)
            yield state

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        last = self.updates if by_update else self.visits
        states = self.states([each for at in positions for each in (max(min(at, last) - 1, 0), at)], by_update)
        for before, after in zip(states, states, strict=True):
            if before.visit < after.visit - 1:  # the visits between two updates
                self.rule.advance(before := before.copy(), after.visit - 1, NEVER)
            yield self._step(before if after.visit else None, after)

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        return map(self.rule.losses, self.states(updates, by_update=True))

    def epoch_end(self, visit: int) -> int:
        size = self.rule.visits_per_epoch
        return min((visit // size + 1) * size, self.visits)

    def columns(self) -> tuple[str, ...]:
        return self.rule.columns()

    def _step(self, before: State | None, after: State) -> Step:
        rule = self.rule
        return Step(
            visit=after.visit,
            update=after.update,
            epoch=-(-after.visit // rule.visits_per_epoch),
            model=rule.model(after),
            previous=rule.model(before) if before and before.update < after.update else None,
            best=rule.best(after),
            explain=lambda: rule.explain(before, after) if before else Explanation(),
            losses=lambda: rule.losses(after),
            cells=lambda: rule.cells(before, after),
        )
