"""The figures under the decision plot: loss curves, projections, posteriors and class pictures."""

from dataclasses import replace

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.history import Curve, Step
from algorithms.core.model import DensityModel, Discriminant, Geometry
from algorithms.core.notation import number
from gui.experiment.definition import View
from gui.experiment.running import Run
from gui.figures.decision import make_scene
from gui.figures.geometry import rectangle
from gui.figures.marks import Area, Axis, Box, Figure, Ink, Mark, Points, Raster, Stroke, Text
from gui.figures.regions import posteriors
from gui.figures.scene import Scene, class_hues
from resources.translation import tr

MOST_HISTOGRAM_SECONDS, MOST_HISTOGRAM_ROWS = 0.005, 20_000


class LossScale:
    """Puts losses on a linear or a log axis. On a log axis, 0 sits at the foot of the plot."""

    def __init__(self, values: Floats, log: bool) -> None:
        finite = values[np.isfinite(values)]
        positive = finite[finite > 0]
        self.log = log
        if log:
            low, high = (np.log10(positive.min()), np.log10(positive.max())) if len(positive) else (0.0, 1.0)
            room = max(high - low, 0.2) * 0.08
            self.foot, self.bottom, self.top = low - 2 * room, low - 2.4 * room, high + room
        else:
            self.top = 1.08 * (float(finite.max(initial=0)) or 1)
            self.foot, self.bottom = 0.0, -0.04 * self.top

    def place(self, values: Floats) -> Floats:
        if self.log:
            values = np.where(
                values > 0, np.log10(np.maximum(values, 1e-300)), np.where(values == 0, self.foot, np.nan)
            )
        return np.where(np.isfinite(values), values, np.nan)

    def axes(self, name: str, updates: int) -> Figure:
        """A figure without marks. A short run is ticked at whole updates."""
        last = max(updates, 1)
        ticks = tuple((update, str(update)) for update in range(last + 1)) if last <= 10 else None
        box = Box(-0.015 * last, 1.015 * last, self.bottom, self.top)
        return Figure(name, Axis(tr("update"), ticks=ticks), Axis(name, self.log), box, ())


def panels(curves: tuple[Curve, ...]) -> list[list[int]]:
    """The curves that share each pair of axes."""
    return [
        [lead, *(index for index, other in enumerate(curves) if other.beside == lead)]
        for lead, curve in enumerate(curves)
        if curve.beside is None
    ]


def loss_figures(run: Run, log: bool = False) -> tuple[Figure, ...]:
    history, measured = run.fit.history, run.curves
    if history is None or measured is None:
        return ()
    figures = []
    for members in panels(history.curves):
        lead = history.curves[members[0]]
        floor = np.array([] if lead.floor is None else [lead.floor])
        scale = LossScale(np.append(measured.values[:, members], floor), log)
        axes, marks = scale.axes(lead.name, history.updates), list[Mark]()
        for index in members:
            xy = np.column_stack([measured.updates, scale.place(measured.values[:, index])])
            ink: Ink = "line" if index == members[0] else "accent"
            label = history.curves[index].name if len(members) > 1 else ""
            crowded = len(xy) > 300 and index == members[0] and lead.floor is None
            marks.append(Stroke(xy, ink, label, 1 if crowded else 1.8, opacity=0.55 if crowded else 1))
            if len(xy) <= 40:
                marks.append(Points(xy, ink, size=5))
        if lead.floor is not None:
            height, label = scale.place(floor)[0], tr("least possible: {value}", value=number(round(lead.floor, 12), 4))
            marks.append(Stroke(np.column_stack([axes.box[:2], [height] * 2]), "accent", label, 1.3, "dashed"))
        figures.append(replace(axes, marks=tuple(marks)))
    return tuple(figures)


def with_cursor(figures: tuple[Figure, ...], run: Run, step: Step, veiled: bool = False) -> tuple[Figure, ...]:
    """Loss figures with the step marked. `veiled` fades what is still to come."""
    if not figures or run.fit.history is None:
        return figures
    losses, marked = np.array(step.losses()), []
    for figure, members in zip(figures, panels(run.fit.history.curves), strict=True):
        box, values = figure.box, losses[members]
        heights = (np.log10(np.maximum(values, 1e-300)) if figure.y.log else values).clip(box.bottom, box.top)
        xy = np.column_stack([np.full(len(members), step.update), heights])
        cursor: tuple[Mark, ...] = (
            *[Area((rectangle(step.update, box.right, box.bottom, box.top),), "paper", opacity=0.88)] * veiled,
            Stroke(np.array([[step.update, box.bottom], [step.update, box.top]]), "accent", width=1.2),
            Points(xy[np.isfinite(heights)], "accent", size=9),
        )
        marked.append(replace(figure, marks=(*figure.marks, *cursor)))
    return tuple(marked)


def model_figures(run: Run, scene: Scene | None = None) -> tuple[Figure, ...]:
    """What shows a model best when it has no loss curve."""
    model = run.fit.model
    if model is None or run.predicted is None:
        return ()
    geometry = model.geometry()
    if geometry.pictures is not None and run.fold.x.shape[1] > 1:
        return (_pictures(run, geometry.pictures),)
    if isinstance(model, DensityModel) and run.fold.x.shape[1] == 1:
        return (_posteriors(model, scene or make_scene(run, View())),)
    if isinstance(model, Discriminant):
        return (_histograms(run, model, geometry),)
    return ()


def _histograms(run: Run, model: Discriminant, geometry: Geometry) -> Figure:
    training, projected = run.fold.training, geometry.projection is not None
    stride = int(run.row_seconds * len(training.x) / MOST_HISTOGRAM_SECONDS) + 1 if len(training.x) > 5000 else 1
    stride = max(stride, (len(training.x) - 1) // MOST_HISTOGRAM_ROWS + 1)
    threshold = -float(getattr(model, "bias", 0)) if projected else 0.0
    values, labels = model.g(training.x[::stride]) + threshold, training.labels[::stride]
    span = Box.around(np.column_stack([np.append(values, threshold)] * 2), 0.04)
    width = span.size[0] / int(np.clip(3.5 * np.sqrt(len(values)), 16, 90))
    # The threshold is an edge, so that no bar straddles it.
    edges = threshold + width * np.arange((span.left - threshold) // width, (span.right - threshold) // width + 2)
    bars = ((values - edges[0]) / width).astype(np.intp).clip(0, len(edges) - 2)
    counts = np.bincount(2 * bars + labels, minlength=2 * len(edges) - 2).reshape(-1, 2).T
    top = 1.15 * max(float(np.max(counts)), 1)
    marks: list[Mark] = []
    for hue, name, heights in zip(class_hues(run.fold), training.classes, counts, strict=True):
        outline = np.column_stack([np.repeat(edges, 2), np.pad(np.repeat(heights, 2), 1)])
        marks += [Area((outline,), hue, name, 0.45), Stroke(outline, hue, width=1)]

    def upright(at: float) -> Floats:
        return np.array([[at, 0], [at, top]])

    marks.append(Stroke(upright(threshold), "line", tr("threshold"), 2))
    if geometry.margins:
        marks += [Stroke(upright(at), "line", tr("margins"), 1.1, "dashed") for at in (-1, 1)]
    if geometry.means is not None:
        centres = model.g(geometry.means) + threshold
        marks.append(Points(np.column_stack([centres, [0.93 * top] * 2]), "line", tr("class means"), 12, shape="plus"))
    x = Axis(tr("projection w·x") if projected else "g(x)")
    y = Axis(tr("training rows") if stride == 1 else tr("rows, 1 in {stride}", stride=stride))
    return Figure(tr("Projections"), x, y, Box(edges[0], edges[-1], 0, top), tuple(marks))


def _posteriors(model: DensityModel, scene: Scene) -> Figure:
    box = scene.home._replace(bottom=-0.05, top=1.05)
    u = np.linspace(box.left, box.right, 600)
    shares = posteriors(model, scene.plane.lift(np.column_stack([u, np.zeros_like(u)])))
    classes = scene.fold.training.classes
    marks = tuple(
        Stroke(np.column_stack([u, shares[:, hue.order]]), hue, classes[hue.order], 2.2) for hue in scene.hues
    )
    return Figure(tr("Posteriors"), scene.plane.x, Axis("P(ω|x)"), box, marks)


def _pictures(run: Run, pictures: Floats) -> Figure:
    """Each class's probabilities as a square picture if the features fill one, else as rows of eight."""
    count = pictures.shape[1]
    side = int(np.sqrt(count))
    columns = side if side**2 == count else min(count, 8)
    rows = -(-count // columns)
    marks: list[Mark] = []
    for hue, name, picture in zip(class_hues(run.fold), run.fold.training.classes, pictures, strict=True):
        box = Box(hue.order * (columns + 1), hue.order * (columns + 1) + columns, 0, rows)
        opacity = np.pad(picture, (0, rows * columns - count)).reshape(rows, columns)[::-1]
        marks += [
            Raster(np.ones((rows, columns, 1)), opacity, (hue,), box),
            Stroke(np.vstack([box.corners, box.corners[:1]]), "faint", width=1),
            Text(np.array([box.centre[0], 0]), name, anchor=(0.5, 1.1)),
        ]
    box = Box(-1, len(pictures) * (columns + 1), -0.4 * rows - 1, rows + 1)
    return Figure(
        tr("Probability that a feature is 1"),
        Axis(tr("class"), ticks=()),
        Axis(ticks=()),
        box,
        tuple(marks),
        equal_scales=True,
    )
