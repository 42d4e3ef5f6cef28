"""A run as a path through the weights of one line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from separatrix.algorithms.base.history import RuleHistory, Step
from separatrix.algorithms.base.rule import State
from separatrix.algorithms.numerics.arrays import Floats

if TYPE_CHECKING:
    from separatrix.algorithms.linear.rules import LineRule


@dataclass(frozen=True, eq=False)
class WeightSpace:
    rule: "LineRule"
    history: RuleHistory

    @property
    def start(self) -> Floats:
        return self.rule.weights(State(self.rule.start))

    def path(self, updates: Sequence[int]) -> Iterator[Floats]:
        return map(self.rule.weights, self.history.states(updates, by_update=True))

    def surface(self, weights: Floats) -> Floats:
        """The first curve's value for each row of `weights`."""
        return np.array([self.rule.measure(a)[0] for a in weights])

    def shares_surface(self, other: "WeightSpace") -> bool:
        """Whether both runs go down the same criterion, so that one set of contours is true of both paths."""
        if self.rule.curves[0].name != other.rule.curves[0].name or len(self.start) != len(other.start):
            return False
        anywhere = np.random.default_rng(0).normal(size=(3, len(self.start)))
        return np.allclose(self.surface(anywhere), other.surface(anywhere), rtol=1e-9, atol=0)

    def starting_from(self, weights: Floats) -> Step:
        state = State(np.append(weights, self.rule.start[len(weights) :]))
        return replace(self.history.step_between(None, state), best=None)
