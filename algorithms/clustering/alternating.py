"""A rule whose epoch is two steps: the rows are given to the clusters, and then the clusters move."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.notation import number, subscripted, symbols
from separatrix.algorithms.base.rule import Rule, State
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Line
from separatrix.algorithms.clustering.model import Centres, in_own_units
from separatrix.algorithms.numerics.arrays import Floats

MOST_CELLS = 40  # of the centres in the update table
T = TypeVar("T")


def remembered(function: Callable[[Floats], T]) -> Callable[[Floats], T]:
    """A function of the centres that keeps its last two results, so that a history need store only centres."""
    recent = lru_cache(2)(lambda cells, count: function(np.frombuffer(cells).reshape(count, -1)))
    return lambda m: recent(m.tobytes(), len(m))


class AlternatingRule(Rule):
    """Its values open with the centres. Odd steps assign and even steps move."""

    compiled = False

    def __init__(self, samples: TrainingSet, centres: Floats, rest: Floats, max_epochs: int) -> None:
        super().__init__(samples, np.concatenate([centres.ravel(), rest]), 2 * max_epochs)
        self.visits_per_epoch = 2
        self.k, self.d = centres.shape

    def centres(self, values: Floats) -> Floats:
        return values[: self.k * self.d].reshape(self.k, self.d)

    def mistakes(self, state: State) -> NDArray[np.bool_]:
        return np.zeros(len(self.samples.x), bool)

    def typed_start(self) -> Floats:
        return in_own_units(self.centres(self.start), self.samples.units)

    def losses(self, state: State) -> tuple[float, ...]:
        model = self.model(state)
        assert isinstance(model, Centres)
        return (model.objective(),)

    def objective_line(self, before: State, after: State) -> Line:
        states = (before, after) if before.update else (after,)
        return "J", " → ".join(number(self.losses(state)[0]) for state in states)

    def distance_columns(self) -> tuple[str, ...]:
        return tuple(f"‖x − {m}‖²" for m in symbols("m", self.k))

    def centre_columns(self) -> tuple[str, ...]:
        if self.k * self.d > MOST_CELLS:
            return ()
        return tuple(f"{subscripted('m', i + 1)} {name}" for i in range(self.k) for name in self.samples.features)

    def centre_cells(self, state: State) -> tuple[Cell, ...]:
        return tuple(self.centres(state.values).ravel().tolist()) if self.k * self.d <= MOST_CELLS else ()
