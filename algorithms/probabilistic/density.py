"""What the Bayes decision rule needs from a density. Tables here have a row for each class."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line
from separatrix.algorithms.numerics.arrays import Floats

IMPOSSIBLE = -1e6  # stands for ln 0, so that sums and differences stay finite


def ln(values: Floats) -> Floats:
    return np.log(values, out=np.full(values.shape, IMPOSSIBLE), where=values > 0)


class Density(ABC):
    notes: tuple[str, ...] = ()
    has_zeros = False  # p(x|ω) can be exactly 0, and not merely too small to hold

    @abstractmethod
    def log_likelihoods(self, x: Floats) -> Floats:
        """ln p(x|ω), classes × rows, always finite."""

    @abstractmethod
    def details(self, samples: TrainingSet) -> Explanation: ...

    @abstractmethod
    def numbers(self) -> dict[str, Any]: ...

    def landmarks(self) -> Floats:
        """Values of the only feature, so close that no peak lies unseen between them. Empty if that takes too many."""
        return np.empty(0)

    def below(self, t: Floats) -> Floats:
        """P(x ≤ t|ω) for the only feature, classes × thresholds. Asked only if there are landmarks."""
        raise NotImplementedError

    def log_ratios(self, x: Floats) -> Floats:
        """The same, perhaps less a term that all classes share."""
        return self.log_likelihoods(x)

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        """What the density makes of a point before it weighs it."""
        return ()

    def log_volume(self, samples: TrainingSet) -> float:
        """What to subtract from ln p(x|ω) to have it in the data's own units."""
        return float(np.log(samples.units.unit(samples.x.shape[1])).sum())

    def equations(self, mixes: Floats, offsets: Floats) -> tuple[Equation, ...]:
        """Σ mix·ln p(x|ω) + offset for each row of `mixes`, where that is a polynomial."""
        return ()

    def error_bound(self, priors: Floats) -> float | None:
        """The Bhattacharyya bound, where there is one."""
        return None

    def geometry(self) -> Geometry:
        return Geometry()
