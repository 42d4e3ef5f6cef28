"""Which category a row has in a column. A column's categories are the values that training rows have."""

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.notation import number, without_rounding_noise
from separatrix.algorithms.base.samples import TextFeature, TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

UNSEEN = -1
MOST_NUMBERS = 1000  # distinct ones in a column


class TextCategories:
    """A text column arrives as a 0/1 feature for each value, perhaps filled and standardised."""

    outcomes = None

    def __init__(self, text: TextFeature, samples: TrainingSet) -> None:
        self.name, self._features = text.name, np.arange(len(text.values)) + text.first
        self._half, self._filled = samples.units.apply(np.outer([0.5, np.nan], np.ones(samples.x.shape[1])))
        seen = self._are_set(samples.x).any(axis=0)
        self._features = self._features[seen]
        self.values = tuple(value for value, kept in zip(text.values, np.ravel(seen), strict=True) if kept)

    def codes(self, x: Floats) -> Indices:
        are_set = self._are_set(x)
        return np.where(are_set.sum(axis=1) == 1, are_set @ np.arange(len(self.values)), UNSEEN)

    def _are_set(self, x: Floats) -> NDArray[np.bool_]:
        cells = x[:, self._features]
        return np.asarray((cells > self._half[self._features]) & (cells != self._filled[self._features]))


class NumberCategories:
    def __init__(self, feature: int, samples: TrainingSet) -> None:
        self.name, self._feature, d = samples.features[feature], feature, samples.x.shape[1]
        self._numbers = numbers = np.unique(samples.x[:, feature])
        if len(numbers) > MOST_NUMBERS:
            raise UserError(
                tr(
                    "{name} has {count:,} distinct numbers, too many for categories. Choose Categories and Gaussians.",
                    name=self.name,
                    count=len(numbers),
                )
            )
        self.outcomes = numbers[:, None] if d == 1 else None
        origin = samples.units.undo(np.zeros(d))[feature]
        own = without_rounding_noise(numbers * samples.units.unit(d)[feature] + origin, origin)
        self.values = tuple(number(value, 10) for value in own)

    def codes(self, x: Floats) -> Indices:
        numbers, cells = self._numbers, x[:, self._feature]
        nearest = np.searchsorted((numbers[1:] + numbers[:-1]) / 2, cells)
        return np.where(np.abs(cells - numbers[nearest]) <= 1e-12 * np.ptp(numbers), nearest, UNSEEN)


Categories = TextCategories | NumberCategories
