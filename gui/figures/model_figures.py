"""The figures under the decision plot of a model without a loss curve: projections, posteriors and pictures."""

from collections.abc import Callable

import numpy as np

from separatrix.algorithms.base.model import Geometry, LogJoint
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.decision import make_scene
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Mark, Points, Raster, Stroke, Text
from separatrix.gui.figures.regions import posteriors
from separatrix.gui.figures.scene import Scene, class_hues
from separatrix.resources.translation import tr

MOST_HISTOGRAM_SECONDS, MOST_HISTOGRAM_ROWS = 0.005, 20_000


def model_figures(run: Run, scene: Scene | None = None) -> tuple[Figure, ...]:
    """What shows a model best when it has no loss curve."""
    model = run.fit.model
    if model is None or run.predicted is None:
        return ()
    geometry = model.geometry()
    if geometry.pictures is not None and run.fold.x.shape[1] > 1:
        return (_pictures(run, geometry.pictures),)
    if geometry.log_joint and run.fold.x.shape[1] == 1:
        return (_posteriors(geometry.log_joint, scene or make_scene(run, View())),)
    if geometry.g:
        return (_histograms(run, geometry.g, geometry),)
    return ()


def _histograms(run: Run, g: Callable[[Floats], Floats], geometry: Geometry) -> Figure:
    training, projected = run.fold.training, geometry.projection is not None
    stride = int(run.row_seconds * len(training.x) / MOST_HISTOGRAM_SECONDS) + 1 if len(training.x) > 5000 else 1
    stride = max(stride, (len(training.x) - 1) // MOST_HISTOGRAM_ROWS + 1)
    threshold = -float(g(np.zeros((1, training.x.shape[1])))[0]) if projected else 0.0
    values, labels = g(training.x[::stride]) + threshold, training.labels[::stride]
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
        centres = g(geometry.means) + threshold
        marks.append(Points(np.column_stack([centres, [0.93 * top] * 2]), "line", tr("class means"), 12, shape="plus"))
    x = Axis(tr("projection w·x") if projected else "g(x)")
    y = Axis(tr("training rows") if stride == 1 else tr("rows, 1 in {stride}", stride=stride))
    return Figure(tr("Projections"), x, y, Box(edges[0], edges[-1], 0, top), tuple(marks))


def _posteriors(log_joint: LogJoint, scene: Scene) -> Figure:
    box = scene.home._replace(bottom=-0.05, top=1.05)
    u = np.linspace(box.left, box.right, 600)
    shares = posteriors(log_joint, scene.plane.lift(np.column_stack([u, np.zeros_like(u)])))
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
