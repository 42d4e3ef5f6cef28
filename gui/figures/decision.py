"""The decision plot."""

import numpy as np

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures import model_marks
from separatrix.gui.figures.geometry import segment, swung
from separatrix.gui.figures.marks import Arrow, Box, Figure, Mark, Points, Stroke, Text
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.plane import make_plane
from separatrix.gui.figures.regions import SHARP_CELLS, trace_regions
from separatrix.gui.figures.row_marks import marked, probes
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.step_marks import mistakes
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

EXPORT_ASPECT = 1.55


def _shows_densities(run: Run) -> bool:
    return run.fold.x.shape[1] == 1 and bool(run.fit.model and run.fit.model.geometry().log_joint)


def scene_key(run: Run, view: View) -> tuple[object, ...]:
    """What a scene depends on. Last comes the model, if the view turns with it."""
    turns_with_model = view.kind in ("edge-on", "discriminant") and run.ended
    under_curves = _shows_densities(run)
    return run.fold, view.kind, view.x, view.y, under_curves, turns_with_model and run.fit.model


def make_scene(run: Run, view: View) -> Scene:
    model = run.fit.model if run.ended else None
    return Scene(run.fold, make_plane(run.fold, view, model), under_curves=_shows_densities(run))


def needs_regions(model: Model | None) -> bool:
    return model is not None and model.line is None


def decision_figure(
    title: str,
    scene: Scene,
    moment: Moment,
    box: Box,
    regions: tuple[Mark, ...] = (),
    points: tuple[Mark, ...] | None = None,
) -> Figure:
    """`box` is the view. `regions` are the traced ones of a model that needs them; `points` may be given ready-made."""
    model, plane = moment.model, scene.plane
    behind, over, notes = list(regions[:-1]), list(regions[-1:]), ["" if model is None else plane.note]
    y_axis, alert = plane.y, ""
    if model and model.line:
        line = plane.line(model.line)
        previous = moment.step.previous if moment.step else None
        if previous and previous.line:
            over += _change(plane.line(previous.line), line, box, plane.is_strip)
            line = swung(plane.line(previous.line), line, moment.swing, box)
        behind += model_marks.half_planes(line, scene, box)
        if model.geometry().margins:
            behind.append(model_marks.margins(line, box))
        best = moment.step.best if moment.step else None
        if best and best.line:
            behind.append(Stroke(segment(plane.line(best.line), box), "accent", tr("pocket"), 3.4, opacity=0.75))
        if moment.last and moment.last.line:
            behind.append(
                Stroke(segment(plane.line(moment.last.line), box), "faint", tr("current line"), 1.6, "dash-dot")
            )
        usual = tr("threshold") if plane.is_strip else tr("boundary")
        name = tr("current line") if best else tr("pocket") if moment.last else usual
        over.insert(0, Stroke(segment(line, box), "line", name, 2.2))
        alert = _unseen(model.line, plane.line(model.line), scene, box)
    if model:
        geometry = model.geometry()
        behind += model_marks.behind_points(model, scene, box)
        over += model_marks.over_points(geometry, scene, box)
        if geometry.log_joint and scene.under_curves:
            behind += model_marks.weighted_densities(model, geometry.log_joint, scene, box)
            y_axis = model_marks.density_axis(geometry, geometry.log_joint, scene)
    points = scene.points(box) if points is None else points
    if points and not isinstance(points[0], Points):
        notes.append(tr("Too many points for markers: colour shows their density."))
    marks = (*behind, *mistakes(scene, moment), *points, *marked(scene, moment), *over, *probes(scene, moment))
    return Figure(
        title, plane.x, y_axis, box, marks, " ".join(filter(None, [alert, *notes])), scene.equal_scales, alert
    )


def run_title(run: Run, step: Step | None = None) -> str:
    title = tr("{algorithm} on {data}", algorithm=model_name(run.algorithm), data=run.fold.plan.table.name)
    return tr("{title}, update {update:,}", title=title, update=step.update) if step else title


def finished_figure(
    title: str, scene: Scene, moment: Moment, view: View, box: Box | None = None, cells: int = SHARP_CELLS
) -> Quiet[Figure]:
    """The figure with its regions traced, as a file holds it."""
    box = box or (scene.home.widened_to(EXPORT_ASPECT) if scene.equal_scales else scene.home)
    regions: tuple[Mark, ...] = ()
    if moment.model and needs_regions(moment.model):
        regions = yield from trace_regions(moment.model, scene, box, view, cells)
    return decision_figure(title, scene, moment, box, regions)


def _unseen(model: LinearModel, line: Floats, scene: Scene, box: Box) -> str:
    """Why there is no line to see, if there is none."""
    if not model.weights.any():
        return tr("w = 0, so there is no line: g is {bias} everywhere.", bias=number(model.bias, 4))
    if len(segment(line, box)):
        return ""
    name = scene.fold.training.classes[int(line[:2] @ box.centre + line[2] <= 0)]
    if not line[:2].any():
        return tr("The hyperplane is parallel to this view, all of which is classed {name}.", name=name)
    return tr("The line is off screen: all of this view is classed {name}.", name=name)


def _change(old: Floats, new: Floats, box: Box, strip: bool) -> list[Mark]:
    """The old line as a ghost, and old w + correction = new w as arrows."""
    marks: list[Mark] = [Stroke(segment(old, box), "faint", tr("before"), 1.6, "dashed")]
    reach = np.abs(np.array([old[:2], new[:2]]) / box.size).max()
    if strip or not reach:
        return marks
    # From the origin and at full size where they fit, so that they can be read off the axes.
    literal = reach > 0.04 and all(box.contains(tip) for tip in (np.zeros(2), old[:2], new[:2]))
    tail, scale = (np.zeros(2), 1.0) if literal else (box.centre, 0.3 / reach)
    before, after = tail + scale * old[:2], tail + scale * new[:2]
    beside = 0.5 + 0.7 * np.sign([new[1], -new[0]])  # and not beyond the tip, where the correction may lie
    return [
        *marks,
        Arrow(tail, before, "faint"),
        Arrow(before, after, "alert", tr("correction")),
        Arrow(tail, after, "line"),
        *([Text(after, "w", "line", (beside[0], beside[1]))] if new[:2].any() else []),
    ]
