"""Figures that set several models side by side."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from separatrix.algorithms.evaluation import scores
from separatrix.algorithms.numerics.arrays import Floats, spread_evenly
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.sweeping import SweepResult
from separatrix.gui.figures.decision import finished_figure, make_scene
from separatrix.gui.figures.geometry import segment
from separatrix.gui.figures.losses import LossScale
from separatrix.gui.figures.marks import NOWHERE, Area, Axis, Box, Figure, Hue, Mark, Points, Stroke, joined
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.plane import make_plane
from separatrix.gui.figures.regions import SHARP_CELLS, Contest
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.styles import DASHES
from separatrix.gui.results.clusters import silhouette_name
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

MODEL_LOOKS = (6, 5, 2, 3, 4, 7, 8, 9, 0, 1)  # the colours least often taken by classes come first
MOST_DOTS = 400


def model_hue(index: int) -> Hue:
    return Hue(MODEL_LOOKS[index % len(MODEL_LOOKS)], index)


def _model_stroke(xy: np.ndarray, index: int, label: str) -> Stroke:
    """Lines that coincide stay visible through each other's gaps."""
    return Stroke(xy, model_hue(index), label, 2, DASHES[index % len(DASHES)], of_model=True)


def accuracy_figure(comparison: Comparison) -> Figure:
    """A box for the quartiles, whiskers to the extremes, and a dot for each split."""
    marks: list[Mark] = []
    everything = [np.array([100.0])]
    for index in range(len(comparison.models)):
        values, hue, lane = 100 * comparison.accuracies(index), model_hue(index), -index
        if not len(values):
            continue
        values = values if comparison.has_spread else values.mean(keepdims=True)
        everything.append(values)
        if len(values) >= 4:
            low, first, median, third, high = np.quantile(values, [0, 0.25, 0.5, 0.75, 1])
            box = Box(first, third, lane - 0.3, lane + 0.3).corners
            lines = [[low, lane], [first, lane]], [[third, lane], [high, lane]], [*box, box[0]]
            marks += [
                Area((box,), hue, opacity=0.16),
                Stroke(joined([np.array(line) for line in lines]), "faint", width=1.2),
                Stroke(np.array([[median, lane - 0.3], [median, lane + 0.3]]), "line", tr("median"), 2),
            ]
        dots = values[:MOST_DOTS]
        jitter = ((spread_evenly(np.arange(len(dots))) + 0.5) % 1 - 0.5) * 0.46
        marks.append(
            Points(np.column_stack([dots, lane + jitter]), hue, size=5 if len(dots) > 9 else 9, shape="circle")
        )
        if len(values) > 1:
            marks.append(Points(np.array([[values.mean(), lane]]), "line", tr("mean"), 11, shape="diamond"))
    low = min(float(np.concatenate(everything).min()), 98)
    room = (100 - low) * 0.05
    x = Axis(tr("test accuracy, %") if comparison.tested else tr("training accuracy, %"))
    y = Axis(ticks=tuple((-index, name) for index, name in enumerate(comparison.scored_names)))
    return Figure(tr("Accuracy"), x, y, Box(low - room, 100 + room, 0.4 - len(comparison.models), 0.6), tuple(marks))


def overlay_figure(comparison: Comparison, view: View) -> Quiet[Figure]:
    """Every boundary of the first split on one scatter."""
    fold = comparison.first_runs[0].fold
    flat = replace(view, kind="features") if view.kind == "3-d" else view
    scene = Scene(fold, make_plane(fold, flat, None), equal_axes=view.equal_axes)
    box, marks = scene.shaped(), list[Mark]()
    for index, run in enumerate(comparison.first_runs):
        model, xy = run.fit.model, NOWHERE
        if model and model.line and not scene.plane.bend:
            xy = segment(scene.plane.line(model.line), box)
        elif model:
            contest = yield from Contest.held(model, scene, box, SHARP_CELLS // 2)
            xy = yield from contest.boundary()
        name = comparison.names[index]
        marks.append(_model_stroke(xy, index, name if model else tr("{name}: no model", name=name)))
    title, plane = tr("Boundaries on {data}", data=fold.plan.table.name), scene.plane
    note, marks = f"{plane.slice} {scene.scale_note}".strip(), [*scene.points(box), *marks]
    return Figure(title, plane.x, plane.y, box, tuple(marks), note, scene.equal_scales, aspect=scene.aspect)


def side_by_side(comparison: Comparison, view: View) -> Quiet[tuple[Figure, ...]]:
    figures = []
    for name, run in zip(comparison.names, comparison.first_runs, strict=False):
        title = name if run.fit.model else tr("{name}: no model", name=name)
        scene, moment = make_scene(run, view), Moment.of_result(run)
        figures.append((yield from finished_figure(title, scene, moment, view, scene.shaped(1.15), SHARP_CELLS // 3)))
    return tuple(figures)


def overlaid_losses(comparison: Comparison) -> tuple[Figure, ...]:
    """One figure for each kind of loss, since different criteria share no scale."""
    groups: dict[tuple[str, str], list[tuple[int, np.ndarray, np.ndarray]]] = {}
    for index, run in enumerate(comparison.first_runs):
        if run.fit.history and run.curves:
            curve = index, run.curves.updates, run.curves.values[:, 0]
            groups.setdefault((run.fit.history.curves[0].name, run.step_name), []).append(curve)
    figures = []
    for (name, unit), curves in groups.items():
        scale = LossScale(np.concatenate([values for _, _, values in curves]), log=True)
        last = max(updates[-1] for _, updates, _ in curves)
        marks = tuple(
            Stroke(np.column_stack([updates, scale.place(values)]), model_hue(index), comparison.names[index], 1.4)
            for index, updates, values in curves
        )
        figures.append(replace(scale.axes(name, last, unit), marks=marks))
    return tuple(figures)


def roc_figure(comparison: Comparison, label: int = 0) -> Figure:
    marks: list[Mark] = [Stroke(np.array([[0.0, 0], [1, 1]]), "faint", width=1, dash="dotted")]
    for index, name in enumerate(comparison.names):
        if (curve := comparison.roc(index, label)) is not None:
            drawn = np.vstack([curve[:: len(curve) // 2000 + 1], curve[-1]])
            marks.append(_model_stroke(drawn, index, f"{name}, AUC {scores.area_under(curve):.3f}"))
    title = tr("ROC for {name}", name=comparison.plan.samples.classes[label])
    note = tr("From the first of the repeats.") if comparison.plan.splits > comparison.plan.folds else ""
    axes = Axis(tr("false positive rate")), Axis(tr("true positive rate"))
    return Figure(title, *axes, Box(-0.02, 1.02, -0.02, 1.03), tuple(marks), note)


def sweep_figures(result: SweepResult) -> tuple[Figure, ...]:
    """A classifier's errors. For a clustering: its objective, whose elbow is looked for, and then its scores."""
    errors = np.array([point[1:] for point in result.points], dtype=float).reshape(-1, 2).T
    names = {"algorithm": model_name(result.model), "name": result.label}
    if result.model.task.supervised:
        curves = {tr("training error"): 100 * errors[0], tr("test error"): 100 * errors[1]}
        top = 110 * max(float(np.nanmax(errors, initial=0)), 0.01)
        title = tr("{algorithm}: error against {name}", **names)
        return (_swept(result, title, tr("error, %"), curves, (-0.04 * top, top)),)
    objective, silhouette, rand, test_rand = (
        np.array([figures.get(key) for figures in result.figures], dtype=float)
        for key in ("objective", "silhouette", "adjusted_rand", "test_adjusted_rand")
    )
    by_labels = {tr("matched accuracy"): 1 - errors[0], tr("adjusted Rand"): rand}
    by_labels |= {tr("test matched accuracy"): 1 - errors[1], tr("test adjusted Rand"): test_rand}
    groups = (
        (tr("objective"), {tr("objective"): objective}),
        (tr("silhouette"), {silhouette_name(result.rows): silhouette}),
        (tr("agreement with the classes"), by_labels),
    )
    drawn = [group for group in groups if np.isfinite(list(group[1].values())).any()] or groups[:1]
    return tuple(
        _swept(result, tr("{name}: {value}", name=names["algorithm"], value=label), label, curves)
        for label, curves in drawn
    )


def _swept(
    result: SweepResult, title: str, label: str, curves: Mapping[str, Floats], span: tuple[float, float] | None = None
) -> Figure:
    values: Sequence[float] = result.sweep.values
    log = min(values) > 0 and max(values) >= 200 * min(values)
    across = np.log10(values) if log else np.array(values)
    order = np.argsort(across[: len(result.points)], kind="stable")
    marks: list[Mark] = []
    drawn = [NOWHERE]
    for index, (name, heights) in enumerate(curves.items()):
        xy = np.column_stack([across[order], heights[order]])
        if len(known := xy[np.isfinite(xy[:, 1])]):
            marks += [Stroke(xy, model_hue(index), width=2), Points(known, model_hue(index), name)]
            drawn.append(known)
    left, right, _, _ = Box.around(np.column_stack([across] * 2), 0.04)
    box = Box(left, right, *(span or Box.around(np.vstack(drawn), 0.08)[2:]))
    failed = any(point[1] is None and not known for point, known in zip(result.points, result.figures, strict=True))
    note = tr("Where a point is missing, training gave no model.") if failed else ""
    return Figure(title, Axis(result.label, log), Axis(label), box, tuple(marks), note)
