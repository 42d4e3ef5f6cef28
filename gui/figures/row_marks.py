"""Marks on single points: the rows of a step, and probes."""

import numpy as np

from separatrix.gui.figures.marks import Mark, Points, Stroke, joined
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.resources.translation import tr

MOST_SPOKES = 60


def marked(scene: Scene, moment: Moment) -> list[Mark]:
    if moment.marked is None or len(moment.marked) > MOST_MARKERS:
        return []
    xy, label, size = scene.xy[moment.marked], tr("this step") if moment.step else tr("picked"), scene.marker_size
    sizes = (size * 1.5 + 9, size * 1.5 + 11.5) if len(xy) == 1 else (size * 1.45 + 5.5,)
    return [Points(xy, "accent", label, each, True, "circle") for each in sizes]


def probes(scene: Scene, moment: Moment) -> list[Mark]:
    fitting = [probe for probe in moment.probes if len(probe) == scene.fold.x.shape[1]]
    if not fitting:
        return []
    xy = scene.plane.project(scene.fold.prepared(np.array(fitting)))
    if scene.plane.is_strip:
        xy[:, 1] = 0.0 if scene.under_curves else 0.5
    marks: list[Mark] = []
    if moment.neighbours is not None:
        spokes = [np.array([xy[-1], point]) for point in scene.xy[moment.neighbours[:MOST_SPOKES]]]
        marks.append(Stroke(joined(spokes), "accent", tr("neighbours"), 1.1))
    return [*marks, Points(xy, "paper", size=22, shape="star"), Points(xy, "accent", tr("probe"), 16, shape="star")]
