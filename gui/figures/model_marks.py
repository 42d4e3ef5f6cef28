"""What a model draws exactly: lines, margins, means, ellipses, directions."""

import numpy as np

from separatrix.algorithms.base.model import Geometry, LogJoint, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.arrows import projection_axis
from separatrix.gui.figures.geometry import ellipse, positive_part, segment
from separatrix.gui.figures.marks import NOWHERE, Area, Axis, Box, Mark, Points, Stroke, joined
from separatrix.gui.figures.regions import TINT
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.resources.translation import tr

MOST_CLASS_LINES = 6


def half_planes(line: Floats, scene: Scene, box: Box) -> list[Mark]:
    if not line.any():
        return []
    sides = zip((line, -line), scene.hues, strict=True)
    return [Area((positive_part(box.corners, side),), hue, opacity=TINT, tint=True) for side, hue in sides]


def margins(line: Floats, box: Box) -> Mark:
    edges = [segment(line - [0, 0, level], box) for level in (-1, 1)]
    return Stroke(joined(edges), "line", tr("margins"), 1.1, "dashed")


def behind_points(geometry: Geometry, scene: Scene, box: Box) -> list[Mark]:
    plane, marks = scene.plane, list[Mark]()
    if geometry.support is not None and len(geometry.support) <= MOST_MARKERS:
        xy, size = scene.xy[geometry.support], scene.marker_size * 1.5 + 2
        marks.append(Points(xy, "line" if len(xy) < 60 else "faint", tr("support vectors"), size, True, "square"))
    if len(geometry.lines) <= MOST_CLASS_LINES:
        for each in geometry.lines:
            ends = segment(plane.line(each.model), box)
            if each.second is not None:  # the two classes' colours take turns
                marks.append(Stroke(ends, scene.hues[each.second], width=1.2, opacity=0.7))
            marks.append(Stroke(ends, scene.hues[each.first], width=1.3, dash="dashed"))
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


def weighted_densities(model: Model, log_joint: LogJoint, scene: Scene, box: Box) -> list[Mark]:
    """The textbook picture for one feature. Each class's error is its area where it is not the decision."""
    u = np.linspace(box.left, box.right, 700)
    x = scene.plane.lift(np.column_stack([u, np.zeros_like(u)]))
    decided, heights = model.predict(x), np.exp(log_joint(x) - density_peak(log_joint, scene))
    marks: list[Mark] = [Stroke(np.array([[box.left, 0], [box.right, 0]]), "faint", width=1)]
    for hue in scene.hues:
        curve = heights[:, hue.order]
        wrong = np.where((decided != hue.order) & (decided >= 0), curve, 0)
        outline = np.vstack([[u[0], 0], np.column_stack([u, wrong]), [u[-1], 0]])
        label = tr("error on {name}", name=scene.fold.training.classes[hue.order]) if len(scene.hues) <= 3 else ""
        marks += [Area((outline,), hue, label, opacity=0.5), Stroke(np.column_stack([u, curve]), hue, width=2.2)]
    return marks


def density_peak(log_joint: LogJoint, scene: Scene) -> float:
    """The log of the greatest P(ω)·p(x|ω), which is drawn at height 1."""
    u = np.linspace(scene.home.left, scene.home.right, 300)
    x = np.vstack([scene.plane.lift(np.column_stack([u, np.zeros_like(u)])), scene.fold.x[:50]])
    return float(log_joint(x).max())


def density_axis(log_joint: LogJoint, continuous: bool, scene: Scene) -> Axis:
    """The curves are drawn to a peak of 1; the ticks give their true height, in the data's own units."""
    peak = np.exp(density_peak(log_joint, scene)) / (scene.fold.training.units.unit(1)[0] if continuous else 1)
    step = 10.0 ** np.floor(np.log10(peak / 2.5))
    step *= next(factor for factor in (1, 2, 5, 10) if peak / (step * factor) <= 6)
    return Axis(
        "P(ω)·p(x|ω)", ticks=tuple((value / peak, number(value, 3)) for value in np.arange(0, 1.1 * peak, step))
    )
