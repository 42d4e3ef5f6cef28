"""One split's arrays, and how other points are brought into its units."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.derived import with_derived
from separatrix.data.points import Point, encoded
from separatrix.data.samples import feature_matrix

if TYPE_CHECKING:
    from separatrix.gui.experiment.folds import SplitPlan

Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Fold:
    """One split. Its arrays hold the training rows, then the test rows."""

    plan: "SplitPlan"
    index: int
    x: Floats  # in the units trained on
    labels: Indices
    parts: tuple[Mask, Mask]  # which of the plan's samples are for training, and for testing
    training: TrainingSet
    advice: str  # why the features were standardised, if that was not asked for

    @cached_property
    def rows(self) -> Indices:
        """In the table, or for a test file's rows in that."""
        other = self.plan.test_samples
        return np.concatenate(
            [*(self.plan.samples.rows[part] for part in self.parts), *([other.rows] if other else [])]
        )

    @property
    def train_count(self) -> int:
        return len(self.training.x)

    @cached_property
    def centre(self) -> Floats:
        """The mean of the training rows."""
        return np.asarray(np.einsum("ij->j", self.training.x) / max(self.train_count, 1))

    @cached_property
    def unlabelled(self) -> Floats:
        """The rows of a test file without labels, in the units trained on. NaN where a cell is missing."""
        columns = self.plan.unlabelled_columns
        return self.prepared(feature_matrix(columns, np.arange(len(columns[0].values)))) if columns else self.x[:0]

    @property
    def standardised(self) -> bool:
        return self.training.units.rescales

    def prepared(self, x: Floats) -> Floats:
        """New points, from the original features in their own units to all the features in the units trained on."""
        return self.training.units.apply(with_derived(x, self.plan.samples.derived))

    def located(self, points: Sequence[Point]) -> Floats:
        """Typed points, in the units trained on."""
        return self.prepared(encoded(self.plan.samples.columns, points))
