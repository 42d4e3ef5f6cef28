"""Our own algorithm run again, one update at a time, perhaps with a slip in it."""

from collections.abc import Callable, Hashable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, Fit
from separatrix.algorithms.base.history import RuleHistory
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.rule import NEVER, State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.visiting import advance
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.readings import Reading, Shape
from separatrix.resources.jobs import Quiet

CELLS_AT_ONCE = 100_000  # read between two pauses
REMEMBERED_BYTES = 16 << 20

T = TypeVar("T")
Twist = Callable[[Any, State, State], None]  # given the rule, and the states before and after, it amends an update


@dataclass(frozen=True, eq=False)
class Variant:
    """A program that a student might have written."""

    algorithm: Algorithm
    samples: TrainingSet
    attributes: Mapping[str, object] = field(default_factory=dict)  # set on its rule
    twist: Twist | None = None
    shown: Callable[[Floats], Floats] = lambda a: a  # what it prints for its weights
    keeps: bool = True  # a pocket's result is its best weights
    has_our_start: bool = False  # a starter file gives it, so there is no chance in it

    def setting(self, name: str) -> Any:
        return getattr(self.algorithm, name, None)

    @property
    def random_start(self) -> bool:
        return not self.has_our_start and self.setting("start") in ("random", "k-means++")

    @property
    def is_random(self) -> bool:
        order = parameters(self.algorithm).get("order")
        return self.random_start or bool(order and order.applies(self.algorithm) and self.setting("order") != "cyclic")

    def with_settings(self, **changes: Any) -> "Variant":
        return replace(self, algorithm=replace(self.algorithm, **changes))

    def with_samples(self, **changes: Any) -> "Variant":
        return replace(self, samples=replace(self.samples, **changes))

    def with_rule(self, **attributes: object) -> "Variant":
        return replace(self, attributes={**self.attributes, **attributes})


def numbers_of(model: Model, samples: TrainingSet) -> Floats:
    """Its centres, or each line's (w, b), end to end."""
    if (clusters := model.geometry().clusters) and clusters.centres is not None:
        return clusters.centres.ravel()
    return np.ravel(
        [np.append(each.weights, each.bias) for each in model.equations(replace(samples, units=Pipeline()))]
    )


class Replay:
    """Its rule is None for a method that takes no steps. A state's values open with the weights or centres."""

    def __init__(self, variant: Variant, shape: Shape, fit: Fit) -> None:
        self.variant, self.shape, self.fit = variant, shape, fit
        self.rule: Any = copy(fit.history.rule) if isinstance(fit.history, RuleHistory) else None
        if self.rule:
            vars(self.rule).update(variant.attributes)
            self.max_updates, self.rule.max_updates = self.rule.max_updates, NEVER  # a trace may run past it
        self._steps: dict[tuple[int, bytes, bool], tuple[State, bool]] = {}
        self._results: dict[Hashable, object] = {}
        self.corrects = bool(self.rule and variant.setting("bias") is not None)  # most visits change nothing
        self.has_pocket = bool(self.rule and self.rule.review_every)
        self.random_start, self.is_random = variant.random_start, variant.is_random

    @classmethod
    def of(cls, variant: Variant, shape: Shape) -> Quiet["Replay"]:
        """Training goes only as far as making its rule."""
        for fit in variant.algorithm.train(variant.samples):
            if isinstance(fit.history, RuleHistory):
                break
            yield None
        return cls(variant, shape, fit)

    def start(self) -> State:
        return State(self.rule.start.copy())

    def weights(self, state: State) -> Floats:
        return self.variant.shown(state.values[: self.shape.size])

    def result(self, state: State) -> Floats:
        best = self.variant.keeps and self.rule.best(state)
        return self.variant.shown(best.augmented) if best else self.weights(state)

    def is_past_limit(self, state: State) -> bool:
        return bool(state.visit > self.rule.max_visits or state.update > self.max_updates)

    def move(self, state: State, until_visit: int, until_update: int = NEVER) -> bool:
        """In place. True if the run ends by itself."""
        if not (twist := self.variant.twist):
            return advance(self.rule, state, until_visit, until_update)
        ended = False
        while not ended and state.visit < until_visit and state.update < until_update:
            before = state.copy()
            ended = advance(self.rule, state, until_visit, state.update + 1)
            if state.update > before.update:
                twist(self.rule, before, state)
        return ended

    def after(self, before: State, by_epoch: bool = False) -> tuple[State, bool]:
        """One update or one epoch later, and whether the run has ended. Corrections of nothing are passed over."""
        state, epoch, size = before.copy(), self.rule.visits_per_epoch, self.shape.size
        if by_epoch:
            return state, self.move(state, (state.visit // epoch + 1) * epoch)
        ended, last = False, state.visit + 2 * epoch
        while not ended and state.visit < last:
            ended = self.move(state, last, state.update + 1)
            if not self.corrects or (state.values[:size] != before.values[:size]).any():
                return state, ended
        return before, True

    def remembered_after(self, before: State, by_epoch: bool) -> tuple[State, bool]:
        """A class's answers all follow the same steps. The state that it returns must not be changed."""
        key = before.visit, before.values.tobytes(), by_epoch
        step = self._steps.get(key) or self.after(before, by_epoch)
        if len(self._steps) * (before.values.nbytes + 400) < REMEMBERED_BYTES:
            self._steps[key] = step
        return step

    def remembered(self, key: Hashable, job: Quiet[T]) -> Quiet[T]:
        """For work that depends on our run alone, and on no answer."""
        if key not in self._results:
            self._results[key] = yield from job
        return cast("T", self._results[key])

    def final(self, most_updates: int = NEVER) -> Quiet[Floats | None]:
        """None if there is no result, or if a twist makes it take more updates than that."""
        if not self.rule:
            return self.variant.shown(numbers_of(self.fit.model, self.variant.samples)) if self.fit.model else None
        state, rule, ended = self.start(), self.rule, False
        stride = max(CELLS_AT_ONCE // (self.shape.size if rule.order else rule.cost + 1000), 2)
        last = min(self.max_updates, most_updates if self.variant.twist else NEVER)
        while not ended and state.visit < rule.max_visits and state.update < last:
            ended = self.move(state, min(state.visit + stride, rule.max_visits), last)
            yield None
        return None if state.update == last < self.max_updates else self.result(state)

    def is_near(self, reading: Reading, row: int, ours: Floats, share: float) -> bool:
        """Whether the two give the training rows the same g, but for this share and for rounding."""
        x = self.variant.samples.x
        x = np.column_stack([x := x[:: len(x) // 1000 + 1], np.ones(len(x))])
        g, theirs = (a.reshape(-1, x.shape[1]) @ x.T for a in (ours, reading.rows[row]))
        gaps = reading.rows[row] - ours
        beyond = (gaps - gaps.clip(-reading.slack[row], reading.slack[row])).reshape(-1, x.shape[1]) @ x.T
        return bool(min(np.linalg.norm(theirs - g), np.linalg.norm(beyond)) <= share * np.linalg.norm(g))


def result_of(variant: Variant, shape: Shape, most_updates: int = NEVER) -> Quiet[Floats | None]:
    return (yield from (yield from Replay.of(variant, shape)).final(most_updates))
