"""A fold's features as the pixels that they are: a row, a mean or a vector of weights as a picture."""

from dataclasses import dataclass
from math import isqrt
from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.pixels import Pixels, find_pixels
from separatrix.data.samples import Samples, feature_names
from separatrix.gui.experiment.fold import Fold, Mask
from separatrix.gui.figures.marks import Area, Box, Ink, Mark, Raster
from separatrix.resources.translation import tr

VEIL = 0.45  # of the accent, over a pixel that is not trained on
UNIT = Box(0, 1, 0, 1)


@dataclass(frozen=True, eq=False)
class Imager:
    pixels: Pixels
    features: Indices  # for each pixel, its position among the features trained on; −1 if it is not one

    @property
    def key(self) -> tuple[Mark, ...]:
        return (Area((), "accent", tr("pixels not used"), VEIL),) if (self.features < 0).any() else ()

    def of_row(self, fold: Fold, index: int) -> Raster:
        """All of it, though only some pixels be trained on. Of a test file, only those were matched."""
        if index >= fold.train_count and fold.plan.test_samples:
            return self.grey(fold.training.units.undo(fold.x[index]))
        return grey_picture(self.pixels, self.pixels.of_row(fold.rows[index]), self.features < 0)

    def grey(self, own: Floats) -> Raster:
        """A value for each feature, in the data's own units."""
        return grey_picture(self.pixels, self._spread(own), self.features < 0)

    def shaded(self, shares: Floats, ink: Ink) -> Raster:
        """A value from 0 to 1 for each feature."""
        shares = np.nan_to_num(self._spread(shares))
        return _mixed(self.pixels.shape, {ink: shares, "paper": 1 - shares}, self.features < 0)

    def signed(self, vectors: Floats) -> tuple[list[Raster], tuple[Mark, ...]]:
        """On one scale about zero, with its key. A few huge values would leave all the rest blank, so it clips them."""
        vectors = np.nan_to_num(self._spread(vectors))
        sizes = np.abs(vectors[vectors != 0])
        reach = float(np.quantile(sizes, 0.98, method="higher")) if len(sizes) else 1.0
        pictures = [
            _mixed(
                self.pixels.shape,
                {"negative": (-each).clip(0), "zero": 1 - np.abs(each), "positive": each.clip(0)},
                self.features < 0,
            )
            for each in (vectors / reach).clip(-1, 1)
        ]
        ends: dict[Ink, str] = {"negative": f"≤ {number(-reach, 2)}", "zero": "0", "positive": f"≥ {number(reach, 2)}"}
        return pictures, (*(Area((), ink, text, 1) for ink, text in ends.items()), *self.key)

    def _spread(self, values: Floats) -> Floats:
        return np.where(self.features < 0, np.nan, values[..., self.features])


_imagers: WeakKeyDictionary[Samples, Imager | None] = WeakKeyDictionary()


def imager_of(fold: Fold) -> Imager | None:
    """None unless the rows are pictures."""
    if (samples := fold.plan.samples) not in _imagers:
        _imagers[samples] = None
        if pixels := find_pixels(fold.plan.table, samples.columns):
            places = {name: place for place, name in enumerate(feature_names(samples.columns))}
            _imagers[samples] = Imager(pixels, np.array([places.get(column.name, -1) for column in pixels.columns]))
    return _imagers[samples]


def grey_picture(pixels: Pixels, values: Floats, veiled: Mask | bool = False) -> Raster:
    """The least value is black in any theme, or a photograph would be a negative in one of them."""
    light = np.nan_to_num((values - pixels.black) / (pixels.white - pixels.black or 1)).clip(0, 1)
    return _mixed(pixels.shape, {"black": 1 - light, "white": light}, veiled)


def in_rows(shares: Floats, ink: Ink) -> Raster:
    """Values from 0 to 1 of features that are no picture: in a square if they fill one, else in rows of eight."""
    side = isqrt(len(shares))
    columns = side if side**2 == len(shares) else min(len(shares), 8)
    opacity = np.pad(shares, (0, -len(shares) % columns)).reshape(-1, columns)[::-1]
    return Raster(np.ones((*opacity.shape, 1)), opacity, (ink,), UNIT)


def _mixed(shape: tuple[int, int], shares: dict[Ink, Floats], veiled: Mask | bool) -> Raster:
    table = np.column_stack(list(shares.values()))
    veil = np.broadcast_to(VEIL * veiled, len(table))[:, None]
    table = np.hstack([table * (1 - veil), veil])
    return Raster(table.reshape(*shape, -1)[::-1], np.ones(shape), (*shares, "accent"), UNIT)
