"""Whether features need standardising, judged by the training rows' means and standard deviations alone.

They do, unless they are nearly standard already, or are numbers that students check by hand.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats
from separatrix.resources.translation import tr

MOST_ROWS_READ = 20_000
TEXTBOOK_ROWS = 30
CLUSTERING_RATIO = 5
SLACK = 1 + 1e-9  # whole numbers can lie exactly on a bound, and rounding must not decide

# The mean and standard deviation of each column, by which a student's own copy of a course table is known.
COURSE_TABLES = np.array(
    [
        [(5.84, 0.83), (3.06, 0.43), (3.76, 1.76), (1.20, 0.76)],  # iris
        [(5.47, 0.64), (3.10, 0.48), (2.86, 1.44), (0.79, 0.56)],  # setosa and versicolor
        [(6.26, 0.66), (2.87, 0.33), (4.91, 0.82), (1.68, 0.42)],  # versicolor and virginica
        [(5.80, 0.94), (3.20, 0.42), (3.51, 2.08), (1.14, 0.91)],  # setosa and virginica
        [(0.43, 2.84), (1.92, 5.87), (1.40, 4.31), (-1.19, 2.10)],  # banknote
    ]
)


@dataclass(frozen=True)
class Bounds:
    """Scales that may stay as they are."""

    narrowest: float
    widest: float
    ratio: float  # of the widest feature to the narrowest
    offset: float  # of a mean from 0, in standard deviations

    def hold(self, means: Floats, spreads: Floats) -> NDArray[np.bool_]:
        narrowest, widest = np.where(spreads > 0, spreads, np.inf).min(axis=-1), spreads.max(axis=-1)
        # A constant feature is a second bias, which is harmless while it is small.
        furthest = np.minimum(self.offset * np.where(spreads > 0, spreads, 1), 20)
        near_zero = (np.abs(means) <= furthest * SLACK).all(axis=-1)
        alike = widest <= np.minimum(self.widest, self.ratio * narrowest) * SLACK
        return np.asarray(near_zero & alike & (narrowest * SLACK >= self.narrowest))


TEXTBOOK = Bounds(0.1, 10, 5, 15)
PLOTTED = Bounds(0.4, 4, 2, 1.5)  # points made in the app, whose geometry is what they are for
NEARLY_STANDARD = Bounds(0.5, 2, 1.25, 1)


@dataclass(frozen=True, eq=False)
class Scales:
    """Of one training set, or with a row for each of several."""

    means: Floats
    spreads: Floats
    rows: int
    plotted: bool

    @classmethod
    def of(cls, x: Floats, plotted: bool) -> "Scales":
        some = x[:: len(x) // MOST_ROWS_READ + 1]
        means, spreads = some.mean(axis=0), some.std(axis=0)
        return cls(means, np.where(spreads > CONSTANT * np.abs(means), spreads, 0), len(x), plotted)

    @classmethod
    def without_each_row(cls, x: Floats, plotted: bool) -> "Scales":
        n, deviations = len(x), x - x.mean(axis=0)
        scatter = np.square(deviations).sum(axis=0)
        left = scatter - np.square(deviations) * n / (n - 1)
        spreads = np.sqrt(np.where(left > CONSTANT * scatter, left, 0) / (n - 1))
        return cls(x.mean(axis=0) - deviations / (n - 1), spreads, n - 1, plotted)

    @property
    def bounds(self) -> Bounds:
        if self.rows <= TEXTBOOK_ROWS:
            return TEXTBOOK
        return PLOTTED if self.plotted and self.means.shape[-1] <= 2 else NEARLY_STANDARD

    def need_standardising(self) -> NDArray[np.bool_]:
        return ~(self.bounds.hold(self.means, self.spreads) | self._of_a_course_table())

    def advice(self, features: tuple[str, ...]) -> str:
        """Why the features should be standardised, or nothing if they need not be."""
        if not self.need_standardising():
            return ""
        bounds, spreads = self.bounds, self.spreads
        wide, narrow = self._extremes
        if uneven := self.imbalance(features, bounds.ratio):
            return uneven
        if spreads[wide] > bounds.widest:
            return tr("{name} is large (s.d. {size}).", name=features[wide], size=number(spreads[wide], 3))
        if 0 < spreads[narrow] < bounds.narrowest:
            return tr("{name} is small (s.d. {size}).", name=features[narrow], size=number(spreads[narrow], 3))
        far = int((np.abs(self.means) / np.where(spreads > 0, spreads, 1)).argmax())
        return tr("{name} lies far from 0 (mean {size}).", name=features[far], size=number(self.means[far], 3))

    def imbalance(self, features: tuple[str, ...], ratio: float = CLUSTERING_RATIO) -> str:
        """The only reason that holds for a clustering, which a shift or a common scale leaves as it is."""
        (wide, narrow), spreads = self._extremes, self.spreads
        if spreads[wide] <= ratio * spreads[narrow] or self._of_a_course_table():
            return ""
        times, names = number(spreads[wide] / spreads[narrow], 2), {"wide": features[wide], "narrow": features[narrow]}
        return tr("{wide} spreads {times} times as widely as {narrow}.", times=times, **names)

    @property
    def _extremes(self) -> tuple[int, int]:
        """The widest feature, and the narrowest that varies."""
        return int(self.spreads.argmax()), int(np.where(self.spreads > 0, self.spreads, np.inf).argmin())

    def _of_a_course_table(self) -> NDArray[np.bool_]:
        if self.means.shape[-1] > COURSE_TABLES.shape[1]:
            return np.zeros(self.means.shape[:-1], bool)
        means, spreads = COURSE_TABLES.T  # each is columns × tables
        near = np.abs(self.means[..., None, None] - means) <= spreads / 2
        ratios = self.spreads[..., None, None] / spreads
        matches = near & (ratios > 0.75) & (ratios < 1.3)  # features × columns × tables
        each_found = matches.any(axis=-2).all(axis=-2)
        different = matches.any(axis=-3).sum(axis=-2) >= self.means.shape[-1]
        return np.asarray((each_found & different).any(axis=-1))
