"""A run's updates, as a list that holds none of them until they are read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats


def linear_terms(model: Model, samples: TrainingSet) -> tuple[Floats, Any]:
    """w and b in the data's own units: of the one line, or with a row for each of several."""
    equations = model.equations(samples)
    if not equations or any(each.powers is not None for each in equations):
        raise AttributeError("This model is not linear, so it has no w and b. Its numbers() say what defines it.")
    if len(equations) == 1 and len(samples.classes) == 2:
        return equations[0].weights.copy(), equations[0].bias
    return np.array([each.weights for each in equations]), np.array([each.bias for each in equations])


def centres(model: Model, samples: TrainingSet) -> Floats:
    if not (clusters := model.geometry().clusters):
        raise AttributeError("Only a clustering has centres.")
    return np.array(model.statistics()["centres"]) if clusters.centres is None else samples.units.undo(clusters.centres)


class Update:
    """The run after one update. Printing it gives the arithmetic."""

    def __init__(self, step: Step, samples: TrainingSet) -> None:
        self.number, self.epoch, self.model = step.update, step.epoch, step.model
        self._step, self._samples = step, samples

    @property
    def weights(self) -> Floats:
        return linear_terms(self.model, self._samples)[0]

    @property
    def bias(self) -> Any:
        return linear_terms(self.model, self._samples)[1]

    @property
    def centres(self) -> Floats:
        return centres(self.model, self._samples)

    @cached_property
    def text(self) -> str:
        lines = self._step.explain().lines
        width = max((len(label) for label, _ in lines), default=0)
        return "\n".join(f"{label:{width}}  {working}" for label, working in lines)

    def __repr__(self) -> str:
        heading = f"update {self.number:,}, in epoch {self.epoch:,}" if self.number else "the start"
        return f"{heading}\n{self.text}".rstrip()


class Steps(Sequence[Update]):
    """The start, and then each update."""

    def __init__(self, history: History, samples: TrainingSet) -> None:
        self.history, self._samples = history, samples

    def __len__(self) -> int:
        return self.history.updates + 1

    def __getitem__(self, index: Any) -> Any:
        try:
            numbers = range(len(self))[index]
        except IndexError:
            raise IndexError(f"There is no step {index}. They run from 0 to {len(self) - 1}.") from None
        if not isinstance(numbers, range):
            return Update(self.history.step(numbers, by_update=True), self._samples)
        return list(self._rising(numbers)) if numbers.step > 0 else list(self._rising(numbers[::-1]))[::-1]

    def __iter__(self) -> Iterator[Update]:
        for first in range(0, len(self), 1024):
            yield from self[first : first + 1024]

    def __repr__(self) -> str:
        return f"<the start and {self.history.updates:,} updates>"

    def _rising(self, numbers: range) -> Iterator[Update]:
        return (Update(step, self._samples) for step in self.history.steps(numbers, by_update=True))
