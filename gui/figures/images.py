"""Rows that are images, and a picture of each class."""

from math import isqrt
from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.marks import Axis, Box, Figure, Mark, Raster, Stroke, Text
from separatrix.gui.figures.scene import class_hues
from separatrix.resources.translation import tr

LEAST_SIDE = 5
_means: WeakKeyDictionary[Fold, tuple[Figure, ...]] = WeakKeyDictionary()


def is_image(x: Floats) -> bool:
    """The features fill a square, in which each is much more like the one below it than the one half a row along."""
    side = isqrt(x.shape[1])
    if side < LEAST_SIDE or side**2 != x.shape[1]:
        return False
    below, along = (np.abs(x[:, lag:] - x[:, :-lag]).mean() for lag in (side, side // 2))
    return bool(below < 0.8 * along)


def mean_images(fold: Fold) -> tuple[Figure, ...]:
    """The class means as pictures, if the rows are images."""
    if fold not in _means:
        training, _means[fold] = fold.training, ()
        if is_image(training.units.undo(training.x[:: len(training.x) // 200 + 1])):
            means = training.units.undo(class_means(training.x, training.labels, training.counts))
            shades = (means - means.min()) / (np.ptp(means) or 1)
            _means[fold] = (class_pictures(tr("Class means"), tr("class means"), fold, shades),)
    return _means[fold]


def class_pictures(title: str, label: str, fold: Fold, pictures: Floats) -> Figure:
    """Each class's values, from 0 to 1, as a square picture if the features fill one, else as rows of eight."""
    count = pictures.shape[1]
    side = isqrt(count)
    columns = side if side**2 == count else min(count, 8)
    rows = -(-count // columns)
    marks: list[Mark] = []
    for hue, name, picture in zip(class_hues(fold), fold.training.classes, pictures, strict=True):
        box = Box(hue.order * (columns + 1), hue.order * (columns + 1) + columns, 0, rows)
        opacity = np.pad(picture, (0, rows * columns - count)).reshape(rows, columns)[::-1]
        marks += [
            Raster(np.ones((rows, columns, 1)), opacity, (hue,), box),
            Stroke(np.vstack([box.corners, box.corners[:1]]), "faint", width=1),
            Text(np.array([box.centre[0], 0]), name, anchor=(0.5, 1.1)),
        ]
    box = Box(-1, len(pictures) * (columns + 1), -0.4 * rows - 1, rows + 1)
    return Figure(title, Axis(label, ticks=()), Axis(ticks=()), box, tuple(marks), equal_scales=True)
