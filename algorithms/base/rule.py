"""What an iterative algorithm tells the driver: one visit, and how to measure and describe it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.order import RowOrder
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.numerics.arrays import Floats

if TYPE_CHECKING:
    from separatrix.algorithms.base.history import RuleHistory
    from separatrix.algorithms.linear.weight_space import WeightSpace

Stop = Literal["converged", "solved", "limit", "diverged", "infeasible", "stopped"]
NEVER = 1 << 62


@dataclass(eq=False, slots=True)
class State:
    """All that a rule carries from one visit to the next. A visit is one sample, or for a batch rule one pass."""

    values: Floats
    visit: int = 0
    update: int = 0
    last_change: int = 0  # the visit of the last update
    found: Any = None  # what the last visit returned

    def copy(self) -> "State":
        return State(self.values.copy(), self.visit, self.update, self.last_change, self.found)


@dataclass(frozen=True)
class Curve:
    """The name of something measured along a run, and the least it can be if that is known."""

    name: str
    floor: float | None = None
    beside: int | None = None  # the position of the curve whose axes it shares


class Rule(ABC):
    """An iterative algorithm bound to its samples. It must be deterministic, and safe to call from two threads.

    `visit(a, x, y, *settings)` is its mathematics. It changes `a` in place, and returns whether it did, then a number
    that would run away if the rule diverged, then whatever else `explain` shows. An epoch with no change is the end.
    """

    visit: ClassVar[Callable[..., Any]]
    compiled: ClassVar[bool] = True  # `visit` is plain loops; otherwise NumPy
    settled: ClassVar[Callable[..., bool] | None] = None  # `settled(a, *checks)` may end the run after any epoch
    decays = False  # the first of its settings is the rate η, and update k is made with η/k
    ceiling: float = np.inf  # for the number that runs away
    review_every: int = 0  # updates between the weights that are handed to `review`, if any are
    hints: Mapping[str, str] = MappingProxyType({})  # by parameter name: what the setting comes to on these samples
    curves: tuple[Curve, ...]

    def __init__(
        self,
        samples: TrainingSet,
        start: Floats,
        max_epochs: int,
        order: str | None = None,
        max_updates: int | str = "none",
    ) -> None:
        """With no `order`, a visit is handed all the rows at once, and is always an update."""
        self.samples, self.start = samples, start
        self.order = None if order is None else RowOrder(samples, order)
        self.visits_per_epoch = len(samples.x) if self.order else 1
        self.cost = samples.x.size  # multiply-adds to measure the curves once
        self.max_updates = NEVER if isinstance(max_updates, str) else max_updates
        self.max_visits = max_epochs * self.visits_per_epoch

    @abstractmethod
    def arguments(self, values: Floats) -> tuple[Any, ...]:
        """`a` as a view of a state's values, every x, every y, and the settings."""

    @abstractmethod
    def model(self, state: State) -> Model: ...

    @abstractmethod
    def losses(self, state: State) -> tuple[float, ...]:
        """A value for each of `curves`."""

    @abstractmethod
    def explain(self, before: State, after: State) -> Explanation:
        """The arithmetic of the one visit between two states, from `after.found`."""

    @abstractmethod
    def columns(self) -> tuple[str, ...]:
        """The update table's columns, after the update and the epoch."""

    @abstractmethod
    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]: ...

    @abstractmethod
    def reason(self, stop: Stop, state: State) -> str:
        """Why the run ended, as a sentence with the remedy if there is one."""

    def checks(self, values: Floats) -> tuple[Any, ...]:
        """The arguments of `settled`, after `a`."""
        return ()

    def mistakes(self, state: State) -> NDArray[np.bool_]:
        """For each row, whether it fails the rule's own test, which may be stricter than prediction on a tie."""
        return np.asarray(self.model(state).predict(self.samples.x) != self.samples.labels)

    def question(self, before: State, after: State) -> Question | None:
        """The update between two states as an exercise, if it can be worked by hand."""
        return None

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if at_limit else "converged"

    def proves_inseparable(self, state: State) -> bool:
        return False

    def review(self, values: Floats, passed: Floats) -> None:  # noqa: B027
        """Look at weights that the run has passed through, a row for each."""

    def best(self, state: State) -> Model | None:
        """The model kept aside, for a rule that returns something other than its last."""
        return None

    def typed_start(self) -> Floats | None:
        """The first weights as they would be typed, if they are not one line's."""
        return None

    def weight_space(self, history: "RuleHistory") -> "WeightSpace | None":
        return None

    def row(self, state: State) -> int:
        """The row of the last visit."""
        assert self.order is not None
        return int(self.order.rows(state.visit - 1, 1)[0])
