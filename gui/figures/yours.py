"""A student's own answer, drawn beside our run."""

import numpy as np

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.figures.clusters import CENTRE_SIZE, placed
from separatrix.gui.figures.geometry import segment, swung
from separatrix.gui.figures.marks import NOWHERE, Box, Mark, Points, Stroke
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.regions import zero_of
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.resources.translation import tr

HUGE = 1e100  # a run that has diverged this far would overflow the drawing


def rows_until(verdict: Verdict | None, step: Step | None, back: int = 0) -> Floats:
    """Their rows as far as a step, or `back` updates before it. Beside the result, all of them."""
    if verdict is None or verdict.theirs is None:
        return NOWHERE
    if step is None or verdict.updates is None:
        return verdict.theirs
    update = step.update - back  # rows beyond the end of our run all stand beside its last update
    return verdict.theirs[: np.count_nonzero(verdict.updates < update) + (update in verdict.updates)]


def drawable(rows: Floats) -> Floats:
    return np.asarray(rows[(np.abs(rows) < HUGE).all(axis=1)])


def your_marks(scene: Scene, moment: Moment, box: Box) -> tuple[list[Mark], str]:
    """With the reason why nothing of theirs is to be seen, where that needs saying."""
    verdict, model, rows = moment.verdict, moment.model, rows_until(moment.verdict, moment.step)
    if verdict and verdict.differing_rows is not None and moment.step is None:
        xy, size = scene.xy[verdict.differing_rows[:MOST_MARKERS]], scene.marker_size * 1.9 + 8
        return [Points(xy, "yours", tr("your label differs"), size, True, "diamond")] if len(xy) else [], ""
    if model is None or not len(rows):
        return [], ""
    if not len(drawable(rows[-1:])):
        return [], tr("Your numbers are too large to draw, or are not numbers.")
    if moment.clusters and (centres := moment.clusters.centres) is not None:
        return _centres(scene, rows[-1].reshape(-1, centres.shape[1]), box)
    if model.line and (scene.plane.cuts_model or scene.plane.cuboid):
        xy = _line(scene, moment, LinearModel.of(rows[-1]), box)
        unseen = tr("Your line is off screen.") if rows[-1, :-1].any() else tr("Your w is 0, so you have no line.")
        return [Stroke(xy, "yours", tr("your line"), 2.6, "dashed")], "" if len(xy) else unseen
    return [], ""


def _line(scene: Scene, moment: Moment, theirs: LinearModel, box: Box) -> Floats:
    plane = scene.plane
    if plane.cuboid:
        corners = plane.project(plane.cuboid.section(theirs.augmented))
        return np.vstack([corners, corners[:1]])
    before = drawable(rows_until(moment.verdict, moment.step, back=1)[-1:])
    if plane.bend or not len(before):
        return zero_of(theirs, plane, box)
    return segment(swung(plane.line(LinearModel.of(before[0])), plane.line(theirs), moment.swing, box), box)


def _centres(scene: Scene, centres: Floats, box: Box) -> tuple[list[Mark], str]:
    """Frames that are wider than our centres, and so hold them where the two agree."""
    xy = placed(scene, centres)
    marks: list[Mark] = [Points(NOWHERE, "yours", tr("your centres"), 13, True, "hexagon")]
    marks += [Points(xy, "yours", "", CENTRE_SIZE + more, True, "hexagon") for more in (10, 12, 14)]
    return marks, "" if all(map(box.contains, xy)) else tr("Some of your centres are off screen.")
