"""What the Bayes decision rule needs from a density. Tables here have a row for each class."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.many_class_models import LinearMachine
from algorithms.core.model import Equation, Explanation, Geometry, Line
from algorithms.core.samples import TrainingSet
from algorithms.core.scaling import Scaler

IMPOSSIBLE = -1e6  # stands for ln 0, so that sums and differences stay finite


class Density(ABC):
    notes: tuple[str, ...] = ()

    @abstractmethod
    def log_likelihoods(self, x: Floats) -> Floats:
        """ln p(x|ω), classes × rows, always finite."""

    @abstractmethod
    def details(self, samples: TrainingSet) -> Explanation: ...

    @abstractmethod
    def numbers(self) -> dict[str, Any]: ...

    def log_ratios(self, x: Floats) -> Floats:
        """The same, perhaps less a term that all classes share."""
        machine = self.linear_ratios()
        return machine.scores(x).T if machine else self.log_likelihoods(x)

    def linear_ratios(self) -> LinearMachine | None:
        """Those ratios, if each is w·x + b."""
        return None

    def point_lines(self, point: Floats) -> tuple[Line, ...]:
        """What the density makes of a point before it weighs it."""
        return ()

    def log_volume(self, scaler: Scaler) -> float:
        """What to subtract from ln p(x|ω) to have it in the data's own units."""
        return float(np.log(scaler.scale).sum())

    def equations(self, mixes: Floats, offsets: Floats, scaler: Scaler) -> tuple[Equation, ...]:
        """Σ mix·ln p(x|ω) + offset for each row of `mixes`, where that is a polynomial."""
        return ()

    def geometry(self) -> Geometry:
        return Geometry()
