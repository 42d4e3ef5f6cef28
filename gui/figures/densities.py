"""The textbook picture for one feature: each prior times its density, the thresholds, and the areas of error."""

import numpy as np

from separatrix.algorithms.base.model import Geometry, LogJoint, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.marks import Area, Axis, Box, Hue, Mark, Stroke, Text, joined
from separatrix.gui.figures.scene import Scene
from separatrix.resources.translation import tr

MOST_NAMED = 3  # classes, or thresholds, whose numbers are written out


def along(scene: Scene, u: Floats) -> Floats:
    """The points at these places on the axis."""
    return scene.plane.lift(np.column_stack([u, np.zeros_like(u)]))


def bars(scene: Scene, outcomes: Floats, hue: Hue, heights: Floats) -> list[Floats]:
    """A class's bar at each outcome, beside those of the other classes."""
    width = min(0.12, 0.5 / len(outcomes)) * scene.home.size[0] / len(scene.hues)
    lefts = scene.plane.project(outcomes)[:, 0] + (hue.order - len(scene.hues) / 2) * width
    return [
        np.array([[left, 0], [left, top], [left + 0.92 * width, top], [left + 0.92 * width, 0]])
        for left, top in zip(lefts, heights, strict=True)
    ]


def weighted_densities(model: Model, log_joint: LogJoint, scene: Scene, box: Box) -> list[Mark]:
    """Each class's error is its area where another class is the decision."""
    geometry, u = model.geometry(), np.linspace(box.left, box.right, 700)
    x = along(scene, u) if geometry.outcomes is None else geometry.outcomes
    decided, joint = model.predict(x), log_joint(x)
    heights = np.exp(joint - _peak(log_joint, scene))
    marks: list[Mark] = [Stroke(np.array([[box.left, 0], [box.right, 0]]), "faint", width=1)]
    for hue in scene.hues:
        curve = heights[:, hue.order]
        wrong = np.where((decided != hue.order) & (decided >= 0), curve, 0)
        if geometry.outcomes is None:
            outline, shaded = [np.column_stack([u, curve])], [np.vstack([[u[0], 0], np.c_[u, wrong], [u[-1], 0]])]
        else:
            outline, shaded = bars(scene, x, hue, curve), bars(scene, x, hue, wrong)
            marks += [
                Text(bar[1:3].mean(axis=0), number(np.exp(value), 2), hue, (0.5, 0))
                for bar, value in zip(outline, joint[:, hue.order], strict=True)
                if len(scene.hues) * len(x) <= 4 * MOST_NAMED and len(scene.hues) <= MOST_NAMED
            ]
        label = tr("error on {name}", name=scene.fold.training.classes[hue.order])
        label += f" = {number(geometry.cuts.errors[hue.order], 3)}" if geometry.cuts else ""
        marks.append(Area(tuple(shaded), hue, label if len(scene.hues) <= MOST_NAMED else "", opacity=0.5))
        marks.append(Stroke(joined(outline), hue, width=2.2))
    return marks + _numbers(geometry, scene, box)


def density_axis(geometry: Geometry, log_joint: LogJoint, scene: Scene) -> Axis:
    """The curves are drawn to a peak of 1; the ticks give their true height, in the data's own units."""
    continuous = geometry.outcomes is None
    peak = np.exp(_peak(log_joint, scene)) / (scene.fold.training.units.unit(1)[0] if continuous else 1)
    step = 10.0 ** np.floor(np.log10(peak / 2.5))
    step *= next(factor for factor in (1, 2, 5, 10) if peak / (step * factor) <= 6)
    label = "P(ω)·p(x|ω)" if continuous else "P(ω)·P(x|ω)"
    return Axis(label, ticks=tuple((value / peak, number(value, 3)) for value in np.arange(0, 1.1 * peak, step)))


def _peak(log_joint: LogJoint, scene: Scene) -> float:
    """The log of what is drawn at height 1."""
    x = np.vstack([along(scene, np.linspace(scene.home.left, scene.home.right, 300)), scene.fold.x[:50]])
    return float(log_joint(x).max())


def _numbers(geometry: Geometry, scene: Scene, box: Box) -> list[Mark]:
    """The probability of error, and the thresholds in the data's own units."""
    if geometry.cuts is None:
        return []
    total = tr("P(error) = {error}", error=number(geometry.cuts.errors.sum(), 4))
    corner = box.left if geometry.outcomes is None else box.left + 0.2 * box.size[0]  # clear of the first bars
    marks: list[Mark] = [Text(np.array([corner, box.top]), total, anchor=(-0.05, 1))]
    cuts = geometry.cuts.thresholds[:, None]
    places = zip(scene.plane.project(cuts)[:, 0], scene.fold.training.units.undo(cuts)[:, 0], strict=True)
    seen = [(u, value) for u, value in places if box.left < u < box.right]
    if geometry.outcomes is None and len(seen) <= MOST_NAMED:
        for order, (u, value) in enumerate(seen):  # each lower than the last, so that close ones do not collide
            marks.append(Text(np.array([u, box.top]), f"x = {number(value, 4)}", anchor=(-0.08, 2 + order)))
    return marks
