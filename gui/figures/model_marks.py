"""What a model draws exactly: lines, margins, means, ellipses, directions."""

from itertools import combinations

import numpy as np

from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.arrows import projection_axis
from separatrix.gui.figures.geometry import ellipse, positive_part, segment
from separatrix.gui.figures.marks import NOWHERE, Area, Box, Mark, Points, Stroke, joined
from separatrix.gui.figures.network import hidden_lines
from separatrix.gui.figures.regions import TINT
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.resources.translation import tr

MOST_CLASS_LINES = 6


def half_planes(line: Floats, scene: Scene, box: Box) -> list[Mark]:
    if not line.any():
        return []
    sides = zip((line, -line), scene.hues, strict=True)
    return [Area((positive_part(box.corners, side),), hue, opacity=TINT, tint=True) for side, hue in sides]


def margins(line: Floats, box: Box, margin: float) -> Mark:
    edges = [segment(line - [0, 0, level], box) for level in (-margin, margin)]
    return Stroke(joined(edges), "line", tr("margins"), 1.1, "dashed")


def behind_points(model: Model, scene: Scene, box: Box) -> list[Mark]:
    geometry, plane, marks = model.geometry(), scene.plane, list[Mark]()
    # Rows lie off a slice, so against its margins they would seem to be inside when they are not.
    if geometry.margin and model.line and not plane.slice:
        marks.append(margins(plane.line(model.line), box, geometry.margin))
    if geometry.joins_means and geometry.means is not None and len(scene.hues) <= 4 and not plane.is_strip:
        pairs = [np.array(pair) for pair in combinations(plane.project(geometry.means), 2)]
        marks.append(Stroke(joined(pairs), "accent", tr("between the means"), 2))
    if geometry.support is not None and len(geometry.support) <= MOST_MARKERS:
        xy, size = scene.at(geometry.support), scene.marker_size * 1.5 + 2
        label = tr("support vectors, off this slice") if plane.slice else tr("support vectors")
        marks.append(Points(xy, "line" if len(xy) < 60 else "faint", label, size, True, "square"))
    if geometry.network and len(geometry.network.weights) > 1 and scene.fold.x.shape[1] == 2:
        marks += hidden_lines(geometry.network, plane, box)
    if len(geometry.lines) <= MOST_CLASS_LINES:
        for each in geometry.lines:
            ends = segment(plane.line(each.model), box)
            if each.second is not None:  # the two classes' colours take turns
                marks.append(Stroke(ends, scene.hues[each.second], width=1.2, opacity=0.7))
            marks.append(Stroke(ends, scene.hues[each.first], width=1.3, dash="dashed"))
        if any(each.second is not None for each in geometry.lines):
            marks.append(Stroke(NOWHERE, "faint", tr("line between two classes"), 1.3, "dashed"))
    if geometry.means is not None and geometry.covariances is not None and not plane.is_strip:
        for mean, covariance, hue in zip(plane.project(geometry.means), geometry.covariances, scene.hues, strict=True):
            spread = plane.reader.T @ covariance @ plane.reader
            rings = [ellipse(mean, spread, deviations) for deviations in ((1, 2) if len(scene.hues) <= 4 else (1,))]
            marks.append(Stroke(joined(rings), hue, width=1.1, opacity=0.8))
        marks.append(Stroke(NOWHERE, "faint", tr("1 and 2 s.d.") if len(scene.hues) <= 4 else tr("1 s.d."), 1.1))
    return marks


def over_points(geometry: Geometry, scene: Scene, box: Box) -> list[Mark]:
    plane, marks = scene.plane, list[Mark]()
    if geometry.means is None or plane.is_strip:
        return marks
    means = plane.project(geometry.means)
    if geometry.projection is not None and geometry.projection.shape[1] == 1:
        marks += projection_axis(geometry.projection[:, 0], means, plane, box)
    marks.append(Points(means, "paper", size=18, shape="plus"))
    return [*marks, Points(means, "line", tr("class means"), 14, shape="plus")]
