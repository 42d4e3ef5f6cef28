"""Marks on single points: the rows of a step, and probes."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.points import fits
from separatrix.gui.figures.marks import Mark, Points, Stroke, joined
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.resources.translation import tr

MOST_SPOKES = 60


def marked(scene: Scene, moment: Moment) -> list[Mark]:
    if moment.marked is None or len(moment.marked) > MOST_MARKERS:
        return []
    if moment.step and moment.clusters:  # it marks what it changed in its own way
        return []
    xy, label, size = scene.at(moment.marked), tr("this step") if moment.step else tr("picked"), scene.marker_size
    sizes = (size * 1.5 + 9, size * 1.5 + 11.5) if len(xy) == 1 else (size * 1.45 + 5.5,)
    return [Points(xy, "accent", label, 1.2 * each, True, "square") for each in sizes]  # round rings are mistakes


def probes(scene: Scene, moment: Moment) -> list[Mark]:
    fitting = [
        probe
        for probe in moment.probes
        if fits(scene.fold.plan.samples.columns, probe, scene.fold.plan.samples.derived)
    ]
    if not fitting:
        return []
    points = scene.fold.located(fitting)
    xy = scene.plane.project(points).copy()
    if scene.plane.is_strip:
        xy[:, 1] = 0.0 if scene.under_curves else 0.5
    marks: list[Mark] = []
    if moment.neighbours is not None:
        spokes = [np.array([xy[-1], point]) for point in scene.at(moment.neighbours[:MOST_SPOKES])]
        marks.append(Stroke(joined(spokes), "accent", tr("neighbours"), 1.1))
        # With more features, rows that are far away out of the plane would seem to be inside.
        if moment.model and (norm := moment.model.geometry().norm) and points.shape[1] <= 2 and not scene.plane.bend:
            marks.append(_neighbourhood(scene, points[-1], moment.neighbours, norm))
    if len(xy) > 1:  # smaller than the chosen one, which is last
        marks += Points(xy[:-1], "paper", size=15, shape="star"), Points(xy[:-1], "accent", size=11, shape="star")
    xy = xy[-1:]
    return [*marks, Points(xy, "paper", size=22, shape="star"), Points(xy, "accent", tr("probe"), 16, shape="star")]


def _neighbourhood(scene: Scene, centre: Floats, rows: Indices, norm: float) -> Mark:
    """The points as far from the probe as its k-th neighbour: a circle, a diamond or a square where it was trained."""
    radius = np.linalg.norm(scene.fold.x[rows] - centre, norm, axis=1).max()
    if scene.plane.is_strip:
        ends = scene.plane.project(centre + np.array([[-radius], [radius]]))[:, 0]
        outline = joined([np.array([[u, 0], [u, 1]]) for u in ends])
    else:
        angles = np.linspace(0, 2 * np.pi, 241)
        rays = np.column_stack([np.cos(angles), np.sin(angles)])
        outline = scene.plane.project(centre + radius * rays / np.linalg.norm(rays, norm, axis=1, keepdims=True))
    return Stroke(outline, "accent", tr("neighbourhood"), 1.8, "dashed")
