"""The decision plot."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures import arrows, clusters, densities, model_marks, solid
from separatrix.gui.figures.cuboid import Cuboid
from separatrix.gui.figures.geometry import segment, swung
from separatrix.gui.figures.marks import NOWHERE, Box, Figure, Mark, Points, Stroke
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.plane import make_plane
from separatrix.gui.figures.regions import SHARP_CELLS, SIDE_CURVE_CELLS, Grid, needs_regions, trace_regions, zero_of
from separatrix.gui.figures.row_marks import marked, probes
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.step_marks import mistakes
from separatrix.gui.figures.trails import trace_trails
from separatrix.gui.figures.truth import true_marks
from separatrix.gui.figures.yours import your_marks
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

_titles = WeakKeyDictionary[Run, str]()


def _shows_densities(run: Run) -> bool:
    return run.fold.x.shape[1] == 1 and bool(run.fit.model and run.fit.model.geometry().densities)


def scene_key(run: Run, view: View) -> tuple[object, ...]:
    """What a scene depends on. Last comes the model, if the view turns with it."""
    turns_with_model = view.kind in ("edge-on", "discriminant") and run.ended
    under_curves = _shows_densities(run)
    place = view.kind, view.x, view.y, view.turn, view.tilt, view.equal_axes
    return run.fold, place, under_curves, turns_with_model and run.fit.model


def make_scene(run: Run, view: View) -> Scene:
    model = run.fit.model if run.ended else None
    return Scene(run.fold, make_plane(run.fold, view, model), _shows_densities(run), view.equal_axes)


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
    behind, over, y_axis, alert = list(regions[:-1]), list(regions[-1:]), plane.y, ""
    about_plane = plane.cluster_note if moment.clusters else plane.note(not scene.dense)
    notes = [about_plane if model else "", scene.scale_note]
    points = scene.points(box, clusters.colouring(scene, model)) if points is None else points
    if points and not isinstance(points[0], Points):
        notes.append(tr("Too many points for markers: colour shows their density."))
    if regions and plane.bend and Grid.on(plane, box, SIDE_CURVE_CELLS).holes.any():
        notes.append(tr("It is blank where a formula has no value."))
    if plane.cuboid:
        behind += solid.framed_box(scene, plane.cuboid)
        if model and model.line:
            points = solid.among_points(model.line, scene, plane.cuboid, moment, points)
            alert = _outside(model.line, plane.cuboid, scene)
        elif model and not moment.clusters:
            notes.insert(0, tr("Only a single plane is drawn in 3-D. Rings mark this model's mistakes."))
    elif model and model.line and plane.cuts_model:
        previous, best = (moment.step.previous, moment.step.best) if moment.step else (None, None)
        usual = tr("threshold") if plane.is_strip else tr("boundary")
        name = tr("current line") if best else tr("pocket") if moment.last else usual
        if plane.bend:
            traced = regions[-1].xy if regions and isinstance(regions[-1], Stroke) else NOWHERE
            over, alert = [Stroke(traced, "line", name, 2.2)], _flat(model.line)
            if regions and not len(traced):
                alert = tr("No boundary crosses this view.")
        else:
            line = plane.line(model.line)
            alert = _unseen(model.line, line, scene, box)
            if previous and previous.line:
                standardised = scene.fold.training.units.rescales
                over += arrows.correction(previous.line.weights, model.line.weights, plane, box, standardised)
                line = swung(plane.line(previous.line), line, moment.swing, box)
            if not regions:
                behind += model_marks.half_planes(line, scene, box)
            over.insert(0, Stroke(segment(line, box), "line", name, 2.2))
        if previous and previous.line:
            over.insert(1, Stroke(zero_of(previous.line, plane, box), "faint", tr("before"), 1.6, "dashed"))
        if best and best.line:
            behind.append(Stroke(zero_of(best.line, plane, box), "accent", tr("pocket"), 3.4, opacity=0.75))
        if moment.last and moment.last.line:
            behind.append(Stroke(zero_of(moment.last.line, plane, box), "faint", tr("current line"), 1.6, "dash-dot"))
    if model:
        geometry, own = model.geometry(), model_marks.behind_points(model, scene, box)
        if plane.bend or not plane.cuts_model:  # what marks a point is still true
            geometry, own = replace(geometry, projection=None), [mark for mark in own if isinstance(mark, Points)]
        behind += own
        over += model_marks.over_points(geometry, scene, box)
        if geometry.log_joint and scene.under_curves:
            behind += densities.weighted_densities(model, geometry.log_joint, scene, box)
            y_axis = densities.density_axis(geometry, geometry.log_joint, scene)
    if moment.clusters:
        behind += clusters.behind_points(scene, moment, moment.clusters)
        over += clusters.over_points(scene, moment, moment.clusters)
        if regions and moment.clusters.centres is None:
            notes.append(tr("A place has the colour of its nearest row."))
        alert = clusters.unseen(scene, moment.clusters, box)
    else:
        behind += true_marks(scene, box)
    yours, unseen = your_marks(scene, moment, box)
    over, alert = over + yours, f"{alert} {unseen}".strip()
    marks = (*behind, *mistakes(scene, moment), *points, *marked(scene, moment), *over, *probes(scene, moment))
    note = " ".join(filter(None, [alert, *notes]))
    return Figure(title, plane.x, y_axis, box, marks, note, scene.equal_scales, alert, scene.aspect)


def run_title(run: Run, step: Step | None = None) -> str:
    if run not in _titles:  # naming a model's settings is too slow for every frame
        _titles[run] = tr("{algorithm} on {data}", algorithm=model_name(run.algorithm), data=run.fold.plan.table.name)
    title = _titles[run]
    if step and step.model.geometry().clusters:
        return tr("{title}, step {step:,}", title=title, step=step.update)
    return tr("{title}, update {update:,}", title=title, update=step.update) if step else title


def finished_figure(
    title: str, scene: Scene, moment: Moment, view: View, box: Box | None = None, cells: int = SHARP_CELLS
) -> Quiet[Figure]:
    """The figure with its regions traced, as a file holds it."""
    box = box or scene.shaped()
    regions: tuple[Mark, ...] = ()
    yield from trace_trails(moment)
    model = moment.step.previous if moment.step and moment.gliding else moment.model
    if model and needs_regions(model, scene, view):
        regions = yield from trace_regions(model, scene, box, view, cells)
    return decision_figure(title, scene, moment, box, regions)


def _flat(model: LinearModel) -> str:
    if model.weights.any():
        return ""
    return tr("w = 0, so there is no line: g is {bias} everywhere.", bias=number(model.bias, 4))


def _unseen(model: LinearModel, line: Floats, scene: Scene, box: Box) -> str:
    """Why there is no line to see, if there is none."""
    if alert := _flat(model):
        return alert
    if len(segment(line, box)):
        return ""
    name = scene.fold.training.classes[int(line[:2] @ box.centre + line[2] <= 0)]
    if not line[:2].any():
        return tr("The hyperplane is parallel to this view, all of which is classed {name}.", name=name)
    return tr("The line is off screen: all of this view is classed {name}.", name=name)


def _outside(model: LinearModel, cuboid: Cuboid, scene: Scene) -> str:
    """Why there is no plane to see, if there is none."""
    if len(cuboid.section(model.augmented)):
        return ""
    if not model.weights.any():
        return tr("w = 0, so there is no plane: g is {bias} everywhere.", bias=number(model.bias, 4))
    name = scene.fold.training.classes[int(model.predict(cuboid.centre[None])[0])]
    return tr("The plane misses this box, all of which is classed {name}.", name=name)
