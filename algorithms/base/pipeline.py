"""Transforms of the features, one after another."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Equation:
    """A discriminant as the weighted sum of its terms, plus the bias."""

    name: str  # empty for a model's only one, whose zero is the boundary
    weights: Floats
    bias: float
    powers: Indices | None = None  # terms × features; None when the terms are the features themselves


class Transform(ABC):
    """A map of the features, fitted on training rows."""

    @abstractmethod
    def apply(self, x: Floats) -> Floats:
        """It may overwrite x, which spares a large table's copy."""

    def undo(self, x: Floats) -> Floats:
        return x

    def names(self, features: tuple[str, ...]) -> tuple[str, ...]:
        return features

    def rewritten(self, equation: Equation) -> Equation:
        """A function of what the transform gives, as a function of what it is given."""
        return equation

    def unit(self) -> Floats | float:
        """What one unit of each feature that it gives is, in the units that it is given."""
        return 1.0

    def numbers(self) -> dict[str, Any]:
        """What defines it, ready for JSON."""
        return {}


@dataclass(frozen=True, eq=False)
class Pipeline:
    steps: tuple[Transform, ...] = ()

    def apply(self, x: Floats) -> Floats:
        return reduce(lambda x, step: step.apply(x), self.steps, np.array(x, float) if self.steps else x)

    def undo(self, x: Floats) -> Floats:
        return reduce(lambda x, step: step.undo(x), reversed(self.steps), x)

    def names(self, features: tuple[str, ...]) -> tuple[str, ...]:
        return reduce(lambda names, step: step.names(names), self.steps, features)

    def rewritten(self, equation: Equation) -> Equation:
        return reduce(lambda equation, step: step.rewritten(equation), reversed(self.steps), equation)

    def unit(self, features: int) -> Floats:
        return reduce(lambda unit, step: unit * step.unit(), self.steps, np.ones(features))

    def numbers(self) -> dict[str, Any]:
        return {name: value for step in self.steps for name, value in step.numbers().items()}

    @property
    def rescales(self) -> bool:
        """Whether numbers in the units trained on differ from the data's own."""
        return any(np.ndim(step.unit()) for step in self.steps)
