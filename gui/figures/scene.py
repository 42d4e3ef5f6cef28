"""The points of a fold on a plane: the part of the decision plot that stays while the line moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, spread_evenly
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.marks import NOWHERE, Box, Hue, Ink, Mark, Points, Raster
from separatrix.gui.figures.plane import Plane
from separatrix.resources.translation import tr

MOST_MARKERS = 6000  # in view; more are drawn as an image of their density
DENSITY_CELLS = 360, 240
SLIVER = 20  # times as long as wide
USUAL_SHAPE = 1.55  # of a plot on a page
STRIP = Box(0, 1, -0.3, 1.1)  # with one feature, points lie in lanes below 0 and curves rise to 1


def class_hues(fold: Fold) -> tuple[Hue, ...]:
    return tuple(Hue(look, order) for order, look in enumerate(fold.plan.samples.looks))


@dataclass(frozen=True, eq=False)
class Colouring:
    """Rows in the colours of their clusters. Their classes keep only their shapes."""

    of_rows: Indices  # each row's place among the inks
    inks: tuple[Ink, ...]
    key: tuple[Mark, ...]


def _ends(xy: Floats) -> Floats:
    """The least of each column, then the greatest."""
    return np.array([[values.min(), values.max()] for values in xy.T]).T


class Scene:
    def __init__(self, fold: Fold, plane: Plane, under_curves: bool = False, equal_axes: bool = True) -> None:
        self.fold, self.plane, self.hues = fold, plane, class_hues(fold)
        self.under_curves = under_curves and plane.is_strip
        self.equal_scales = bool(plane.cuboid) or (equal_axes and not plane.is_strip)
        self.aspect = float(plane.units[0] / plane.units[1])
        self.distorted = not equal_axes and not plane.is_strip
        self.dense = len(fold.x) > MOST_MARKERS
        self.unlabelled = NOWHERE
        if 0 < len(fold.unlabelled) <= MOST_MARKERS:
            self.unlabelled = plane.project(fold.unlabelled[np.isfinite(fold.unlabelled).all(axis=1)])
            if plane.is_strip:
                self.unlabelled[:, 1] = 0 if self.under_curves else 0.5
        self._last: tuple[object, tuple[Mark, ...]] = None, ()

    @cached_property
    def xy(self) -> Floats:
        fold, xy = self.fold, self.plane.project(self.fold.x)
        if self.plane.is_strip:
            jitter = spread_evenly(fold.rows)  # the same for a row in every split
            height = 1 - (fold.labels + 0.25 + jitter / 2) / max(len(self.hues), 1)
            xy[:, 1] = STRIP.bottom * (1 - height) if self.under_curves else height
        return xy

    def at(self, rows: Indices | slice) -> Floats:
        """Some of `xy`. Many rows of two features are projected afresh, as `xy` would be one more copy of them."""
        return self.plane.project(self.fold.x[rows]) if self.dense and self.fold.x.shape[1] == 2 else self.xy[rows]

    @cached_property
    def home(self) -> Box:
        """The view of all the points. A handful of them are a hand calculation, so it takes in the origin too."""
        if cuboid := self.plane.cuboid:
            return Box(*(cuboid.radius * np.array([-1.25, 1.25, -1.08, 1.02])))
        parts = map(self.at, blocks(len(self.fold.x), 4))
        box = Box.around(np.vstack([*map(_ends, parts), self.unlabelled]))
        if 0 < len(self.fold.x) <= 24 and self.plane.features:
            wide = Box.around(np.vstack([self.xy, [0, 0]]), 0.2)
            box = wide if (wide.size < 4 * box.size).all() else box
        bottom, top = (STRIP.bottom, STRIP.top) if self.under_curves else (0, 1)
        return box._replace(bottom=bottom, top=top) if self.plane.is_strip else box

    def shaped(self, shape: float = USUAL_SHAPE) -> Box:
        """The view of all the points where no window gives it a shape."""
        return self.home.widened_to(shape * self.aspect) if self.equal_scales else self.home

    @property
    def scale_note(self) -> str:
        if self.plane.bend:
            return tr("The model also uses the derived features, so its angles and lengths are not those seen here.")
        if self.distorted:
            return tr("The axes are not equal, so angles and lengths are not true.")
        if not self.equal_scales:
            return ""
        sizes = self.plane.cuboid.size if self.plane.cuboid else self.home.size / self.plane.units
        if self.plane.kind in ("features", "3-d") and sizes.max() > SLIVER * sizes.min():
            return tr("The points look flat because the axes are equal, and one feature has far the widest range.")
        return tr("Angles and lengths are in standardised units.") if self.fold.training.units.rescales else ""

    @property
    def marker_size(self) -> float:
        return float(np.interp(np.log10(len(self.fold.x) + 1), [1, 2, 3, 3.7], [12, 9, 6, 4]))

    def _inside(self, box: Box) -> Iterator[tuple[Indices, Floats, Floats]]:
        """The rows in a box and where they are, a block at a time."""
        for block in blocks(len(self.fold.x), 4):
            u, v = self.at(block).T
            rows = np.flatnonzero((u >= box.left) & (u <= box.right) & (v >= box.bottom) & (v <= box.top))
            yield rows + block.start, u[rows], v[rows]

    def within(self, box: Box, most: float = np.inf) -> Indices:
        """It may stop once it has found more than `most` rows."""
        found = [np.empty(0, np.intp)]
        for rows, _, _ in self._inside(box):
            found.append(rows)
            if sum(map(len, found)) > most:
                break
        return np.concatenate(found)

    def nearest(self, xy: Floats, pixel: Floats, reach: float) -> int | None:
        """The row drawn within `reach` pixels of a position, `pixel` being the size of one."""
        (left, bottom), (right, top) = xy - reach * pixel, xy + reach * pixel
        near = self.within(Box(left, right, bottom, top))
        return int(near[np.square((self.at(near) - xy) / pixel).sum(axis=1).argmin()]) if len(near) else None

    def points(self, box: Box, colouring: Colouring | None = None) -> tuple[Mark, ...]:
        """The same marks are returned for as long as they serve, which lets the screen keep them cached."""
        if self._last[0] != (key := (self.dense and box, colouring)):
            rows = self.within(box, MOST_MARKERS) if self.dense else np.arange(len(self.xy))
            colouring = colouring or (None if self.hues else self.uncoloured)
            few = len(rows) <= MOST_MARKERS
            self._last = key, self.markers(rows, colouring) if few else self._density(box, colouring)
        return self._last[1]

    @cached_property
    def uncoloured(self) -> Colouring:
        return Colouring(np.zeros(len(self.fold.x), np.intp), ("faint",), ())

    def markers(self, rows: Indices, colouring: Colouring | None = None) -> tuple[Mark, ...]:
        fold, size = self.fold, self.marker_size
        xy, tested, labels = self.at(rows), rows >= fold.train_count, fold.labels[rows]
        marks, classes = list[Mark](), zip(fold.training.classes, self.hues, strict=False)
        if colouring:
            marks += *colouring.key, *(Points(NOWHERE, "faint", name, shape=hue) for name, hue in classes)
            shapes = self.hues or (Hue(0, 0),)
            looks = (colouring.of_rows[rows] * len(shapes) + labels) * 2 + tested
            for look in np.flatnonzero(np.bincount(looks)).tolist():
                ink, shape = divmod(look // 2, len(shapes))
                marks.append(Points(xy[looks == look], colouring.inks[ink], "", size, bool(look % 2), shapes[shape]))
        else:
            for label, (name, hue) in enumerate(classes):
                marks.append(Points(xy[(labels == label) & ~tested], hue, name, size))
                marks.append(Points(xy[(labels == label) & tested], hue, "", size, hollow=True))
        if tested.any():
            marks.append(Points(NOWHERE, "faint", tr("test rows"), hollow=True))
        if len(self.unlabelled):
            marks.append(Points(self.unlabelled, "line", tr("test rows, unlabelled"), size, True, "diamond"))
        return tuple(marks)

    def _density(self, box: Box, colouring: Colouring | None) -> tuple[Mark, ...]:
        inks, of_rows = (colouring.inks, colouring.of_rows) if colouring else (self.hues, self.fold.labels)
        (columns, lines), classes = DENSITY_CELLS, len(inks)
        counts = np.zeros((lines, columns, classes), np.intp)
        for rows, u, v in self._inside(box):
            cells = ((v - box.bottom) * ((lines - 1e-6) / box.size[1])).astype(np.intp) * columns
            cells += ((u - box.left) * ((columns - 1e-6) / box.size[0])).astype(np.intp)
            np.add.at(counts.reshape(-1), cells * classes + of_rows[rows], 1)
        totals = counts @ np.ones(classes)
        opacity = (totals > 0) * (0.5 + 0.5 * np.log1p(totals) / np.log1p(totals.max()))
        key = colouring.key if colouring else self.markers(np.empty(0, np.intp))
        return (Raster(counts / np.maximum(totals, 1)[..., None], opacity, inks, box), *key)
