"""Marks that belong to one moment of a run."""

from separatrix.gui.figures.marks import Mark, Points
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.scene import Scene
from separatrix.resources.translation import tr


def mistakes(scene: Scene, moment: Moment) -> list[Mark]:
    if scene.dense or moment.clusters:
        return []
    wrong = scene.xy[moment.mistakes(scene.fold)]
    rings = Points(wrong, "alert", tr("mistakes"), scene.marker_size * 1.45 + 3, True, "circle")
    return [rings] if len(wrong) or moment.step else []
