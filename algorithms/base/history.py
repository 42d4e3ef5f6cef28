"""A run that can be stepped through.

No update is stored. A history keeps a checkpoint for each millisecond of work, and reaches any
step by running the training rule itself from the checkpoint before, so the weights are the ones training had.
"""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.rule import NEVER, Curve, Rule, State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.base.visiting import advance
from separatrix.algorithms.numerics.arrays import Floats

if TYPE_CHECKING:
    from separatrix.algorithms.linear.weight_space import WeightSpace


@dataclass(frozen=True, eq=False)
class Step:
    """One visit, and the run as it stood after it. Visit 0 is the start."""

    visit: int
    update: int
    epoch: int
    model: Model
    previous: Model | None  # None unless this visit made an update
    best: Model | None
    samples: TrainingSet  # what the rule trains on: with many classes, perhaps one two-class problem
    mistakes: Callable[[], NDArray[np.bool_]]  # for each of those
    question: Callable[[], Question | None]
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

    @property
    def weight_space(self) -> "WeightSpace | None":
        """For a run that is one path through the weights of one line."""
        return None

    @property
    def start(self) -> Floats | None:
        """The first weights, as they would be typed."""
        return space.start if (space := self.weight_space) else None

    def step(self, position: int, by_update: bool = False) -> Step:
        return next(self.steps([position], by_update))

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        """The curves' values at rising update numbers."""
        return (step.losses() for step in self.steps(updates, by_update=True))


class RuleHistory(History):
    def __init__(self, rule: Rule, checkpoints: list[State], last: State, most_near: int = 0) -> None:
        self.rule = rule
        self.visits, self.updates = last.visit, last.update
        self.curves, self.hints = rule.curves, rule.hints
        self.cost = rule.cost
        self._batch = rule.order is None  # every visit is an update, so a checkpoint on it needs no replay
        # Training goes on appending to the list, so remember how much of it is ours.
        self._checkpoints, self._count = checkpoints, len(checkpoints)
        self._near: list[State] = []  # replaced and never changed, since two threads may step
        self._most_near = most_near

    @property
    def weight_space(self) -> "WeightSpace | None":
        return self.rule.weight_space(self)

    @property
    def start(self) -> Floats | None:
        own = self.rule.typed_start()
        return super().start if own is None else own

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
            starts = [state if on_the_way else checkpoint, *(each for each in self._near if each.visit <= until[0])]
            state = max(starts, key=lambda each: each.visit).copy()
            advance(self.rule, state, *until)
            yield state

    def _keep_near(self, visit: int) -> None:
        """Keep this state, and those 1, 3, 9… visits before it on the way. A step either way then replays little."""
        known = [each.visit for each in (*self._checkpoints[: self._count], *self._near)]
        start = max(each for each in known if each < max(visit, 1))
        behind = (visit - 3**power for power in range(self._most_near - 1))
        new = self.states(sorted(each for each in {visit, *behind} if each > start and each not in known))
        near = sorted([*self._near, *new], key=lambda each: (each.visit > visit, abs(each.visit - visit)))
        self._near = near[: self._most_near]

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        last = self.updates if by_update else self.visits
        if self._most_near and len(positions) == 1:
            self._keep_near(min(positions[0], last))
        states = self.states([each for at in positions for each in (max(min(at, last) - 1, 0), at)], by_update)
        for before, after in zip(states, states, strict=True):
            if before.visit < after.visit - 1:  # the visits between two updates
                advance(self.rule, before := before.copy(), after.visit - 1)
            yield self.step_between(before if after.visit else None, after)

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        return map(self.rule.losses, self.states(updates, by_update=True))

    def epoch_end(self, visit: int) -> int:
        size = self.rule.visits_per_epoch
        return min((visit // size + 1) * size, self.visits)

    def columns(self) -> tuple[str, ...]:
        return self.rule.columns()

    def step_between(self, before: State | None, after: State) -> Step:
        rule, updated_from = self.rule, before if before and before.update < after.update else None
        return Step(
            visit=after.visit,
            update=after.update,
            epoch=-(-after.visit // rule.visits_per_epoch),
            model=rule.model(after),
            previous=rule.model(updated_from) if updated_from else None,
            best=rule.best(after),
            samples=rule.samples,
            mistakes=lambda: rule.mistakes(after),
            question=lambda: rule.question(updated_from, after) if updated_from else None,
            explain=lambda: rule.explain(before, after) if before else Explanation(),
            losses=lambda: rule.losses(after),
            cells=lambda: rule.cells(before, after),
        )
