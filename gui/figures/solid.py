"""The 3-D view's own marks: the framed box, and a linear model's plane inside it."""

import numpy as np

from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.arrows import direction_of_w
from separatrix.gui.figures.cuboid import EDGES, Cuboid
from separatrix.gui.figures.marks import Area, Mark, Stroke, Text, joined
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.ticks import tick_texts
from separatrix.resources.translation import tr

TICK, TICK_SPACING, NAME_GAP = 0.025, 0.22, 0.17  # of the box's radius


def framed_box(scene: Scene, cuboid: Cuboid) -> list[Mark]:
    """The three far walls are tinted, which tells front from back."""
    edges = scene.plane.project(cuboid.edges.reshape(-1, 3)).reshape(3, 4, 2, 2)
    marks: list[Mark] = []
    for axis in range(3):
        square = np.insert([[0, 0], [0, 1], [1, 1], [1, 0]], axis, int(cuboid.towards[axis] < 0), axis=1)
        wall = scene.plane.project(cuboid.low + square * cuboid.size)
        marks.append(Area((wall,), "faint", opacity=(0.05, 0.08, 0.13)[axis], tint=True))
    nearest = ((cuboid.towards >= 0) == EDGES).all(axis=3).any(axis=2)
    marks.append(Stroke(joined(list(edges[~nearest])), "faint", width=1))
    marks.append(Stroke(joined(list(edges[nearest])), "faint", width=1, dash="dotted", opacity=0.6))
    return marks + [mark for axis in range(3) for mark in _scale(scene, cuboid, axis, edges[axis])]


def _scale(scene: Scene, cuboid: Cuboid, axis: int, edges: Floats) -> list[Mark]:
    """A feature's name and ticks, in the data's own units, along its lowest or leftmost edge."""
    along = edges[0, 1] - edges[0, 0]
    length = float(np.linalg.norm(along)) / cuboid.radius
    if length < 1e-3:  # seen end-on
        return []
    out = np.array([along[1], -along[0]]) / length
    out *= -1 if out[0 if axis == 2 else 1] > 0 else 1
    start = edges[(edges[:, 0] @ out).argmax(), 0]
    across, up = 0.5 - 0.5 * out / np.abs(out).max()
    training = scene.fold.training
    low, high = training.units.undo(np.array([cuboid.low, cuboid.low + cuboid.size]))[:, axis]
    least = (high - low) * max(TICK_SPACING / length, 1 / 6)
    power = 10.0 ** np.floor(np.log10(least))
    step = power * next(digit for digit in (1, 2, 5, 10) if digit * power >= least * 0.999)
    values = step * np.arange(np.ceil(low / step), np.floor(high / step) + 1)
    places = start + np.outer((values - low) / (high - low), along)
    texts = tick_texts(values.tolist(), step)
    gap = NAME_GAP + 0.03 * max(map(len, texts), default=0) * abs(out[0]) / cuboid.radius
    return [
        Stroke(joined([np.array([at, at + TICK * out]) for at in places]), "faint", width=1),
        *(Text(at + TICK * out, text, "faint", (across, up)) for at, text in zip(places, texts, strict=True)),
        Text(start + along / 2 + gap * out, training.features[axis], "line", (across, up)),
    ]


def among_points(
    model: LinearModel, scene: Scene, cuboid: Cuboid, moment: Moment, points: tuple[Mark, ...]
) -> tuple[Mark, ...]:
    """The plane, with the points beyond it seen through it."""

    def outline(weights: Floats, level: float = 0) -> Floats:
        corners = scene.plane.project(cuboid.section(weights, level))
        return np.vstack([corners, corners[:1]])

    weights, step, others = model.augmented, moment.step, list[Mark]()
    if step and step.previous and (before := step.previous.line):
        others.append(Stroke(outline(before.augmented), "faint", tr("before"), 1.6, "dashed"))
        if moment.swing < 1 and before.weights.any() and model.weights.any():
            old, new = (each.augmented / np.linalg.norm(each.weights) for each in (before, model))
            weights = old + moment.swing * (new - old)
    if step and step.best and step.best.line:
        others.append(Stroke(outline(step.best.line.augmented), "accent", tr("pocket"), 3.4, opacity=0.75))
    if margin := model.geometry().margin:
        margins = joined([outline(model.augmented, level) for level in (-margin, margin)])
        others.append(Stroke(margins, "line", tr("margins"), 1.1, "dashed"))
    rim = outline(weights)
    sheet: list[Mark] = [Area((rim,), "accent", opacity=0.2), Stroke(rim, "line", tr("boundary"), 1.8)]
    if len(rim):
        tail, w = rim[:-1].mean(axis=0), weights[:3]
        tip = tail + w @ scene.plane.reader * 0.35 * cuboid.radius / np.linalg.norm(w * cuboid.stretch)
        sheet += direction_of_w(tail, tip)
    if scene.dense:
        return *others, *points, *sheet
    near = (scene.fold.x @ weights[:3] + weights[3]) * (weights[:3] @ cuboid.towards) >= 0
    return *others, *scene.markers(np.flatnonzero(~near)), *sheet, *scene.markers(np.flatnonzero(near))
