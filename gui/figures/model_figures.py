"""The figures under the decision plot that show a model: projections, posteriors, the sigmoid and pictures."""

from collections.abc import Callable

import numpy as np

from separatrix.algorithms.base.model import Geometry, LogJoint, Model, posteriors
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.decision import make_scene
from separatrix.gui.figures.densities import along, bars
from separatrix.gui.figures.gallery import Gallery, Grid, Tile
from separatrix.gui.figures.images import imager_of, in_rows
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Mark, Points, Stroke
from separatrix.gui.figures.scene import Scene, class_hues
from separatrix.resources.translation import tr

MOST_HISTOGRAM_SECONDS, MOST_HISTOGRAM_ROWS = 0.005, 20_000
MOST_SIGMOID_ROWS = 1000
ON_MARGIN = 2e-3  # of the margin: more than a solver leaves


def model_figures(run: Run, scene: Scene | None = None, model: Model | None = None) -> tuple[Figure, ...]:
    """What shows the run's model best, or the `model` of one of its steps. Beside loss curves it is often nothing."""
    model = model or run.fit.model
    if model is None or run.predicted is None:
        return ()
    geometry = model.geometry()
    if geometry.pictures is not None and run.fold.x.shape[1] > 1:
        return (_probabilities(run.fold, geometry.pictures),)
    if geometry.log_joint and geometry.densities and run.fold.x.shape[1] == 1:
        return (_posteriors(geometry.log_joint, geometry.outcomes, scene or make_scene(run, View())),)
    if geometry.g and geometry.log_joint:
        return (_sigmoid(run, geometry.g),)
    if geometry.g and not run.fit.history:
        return (_histograms(run, geometry.g, geometry),)
    return ()


def _probabilities(fold: Fold, probabilities: Floats) -> Figure:
    imager, named = imager_of(fold), zip(probabilities, fold.training.classes, class_hues(fold), strict=True)
    tiles = [Tile((imager.shaded if imager else in_rows)(each, hue), (name,)) for each, name, hue in named]
    gallery = Gallery.of(tr("Probability that a feature is 1"), tr("class"), tiles, imager.key if imager else ())
    return gallery.figure(Grid(len(tiles), 1))


def _sigmoid(run: Run, g: Callable[[Floats], Floats]) -> Figure:
    """P(first class | x) = σ(g), with each training row at its own g."""
    training = run.fold.training
    stride = (len(training.x) - 1) // MOST_SIGMOID_ROWS + 1
    values, labels = g(training.x[::stride]), training.labels[::stride]
    reach = 1.06 * max(float(np.abs(values).max()), 5)

    def on_curve(at: Floats) -> Floats:
        return np.column_stack([at, (1 + np.tanh(at / 2)) / 2])

    curve = on_curve(np.sinh(np.linspace(-1, 1, 301) * np.arcsinh(reach)))  # finest where it bends
    marks: list[Mark] = [
        Stroke(np.array([[-reach, 0.5], [0, 0.5], [0, -0.08]]), "faint", width=1, dash="dotted"),
        Stroke(curve, "line"),
        *(Points(on_curve(values[labels == hue.order]), hue, size=7) for hue in class_hues(run.fold)),
    ]
    y = Axis(f"P({training.classes[0]}|x)", ticks=((0, "0"), (0.5, "0.5"), (1, "1")))
    note = "" if stride == 1 else tr("rows, 1 in {stride}", stride=stride)
    return Figure(tr("Sigmoid"), Axis("g(x)"), y, Box(-reach, reach, -0.08, 1.08), tuple(marks), note)


def _edges(values: Floats, threshold: float, margin: float) -> Floats:
    """The threshold and the margins are edges, so that no bar straddles them."""
    span = Box.around(np.column_stack([np.append(values, threshold)] * 2), 0.04)
    width = span.size[0] / int(np.clip(3.5 * np.sqrt(len(values)), 16, 90))
    if within := round(margin / width):
        width = margin / within
    edges = threshold + width * np.arange((span.left - threshold) // width, (span.right - threshold) // width + 2)
    return np.union1d(edges, [-margin, margin]) if margin and not within else edges


def _histograms(run: Run, g: Callable[[Floats], Floats], geometry: Geometry) -> Figure:
    training, projected = run.fold.training, geometry.projection is not None
    stride = int(run.row_seconds * len(training.x) / MOST_HISTOGRAM_SECONDS) + 1 if len(training.x) > 5000 else 1
    stride = max(stride, (len(training.x) - 1) // MOST_HISTOGRAM_ROWS + 1)
    threshold = -float(g(np.zeros((1, training.x.shape[1])))[0]) if projected else 0.0
    values, labels = g(training.x[::stride]) + threshold, training.labels[::stride]
    on_margin = np.abs(np.abs(values) - geometry.margin) < ON_MARGIN * geometry.margin
    values[on_margin] *= 1 + 2 * ON_MARGIN  # a row on the margin is counted just outside it
    edges = _edges(values, threshold, geometry.margin)
    bins = (np.searchsorted(edges, values, "right") - 1).clip(0, len(edges) - 2)
    counts = np.bincount(2 * bins + labels, minlength=2 * len(edges) - 2).reshape(-1, 2).T
    top = 1.15 * max(float(np.max(counts)), 1)
    marks: list[Mark] = []
    for hue, name, heights in zip(class_hues(run.fold), training.classes, counts, strict=True):
        outline = np.column_stack([np.repeat(edges, 2), np.pad(np.repeat(heights, 2), 1)])
        marks += [Area((outline,), hue, name, 0.45), Stroke(outline, hue, width=1)]

    def upright(at: float) -> Floats:
        return np.array([[at, 0], [at, top]])

    marks.append(Stroke(upright(threshold), "line", tr("threshold"), 2))
    if geometry.margin:
        marks += [
            Stroke(upright(at), "line", tr("margins"), 1.1, "dashed") for at in (-geometry.margin, geometry.margin)
        ]
    if geometry.means is not None:
        centres = g(geometry.means) + threshold
        marks.append(Points(np.column_stack([centres, [0.93 * top] * 2]), "line", tr("class means"), 12, shape="plus"))
    x = Axis(tr("projection w·x") if projected else "g(x)")
    y = Axis(tr("training rows") if stride == 1 else tr("rows, 1 in {stride}", stride=stride))
    return Figure(tr("Projections"), x, y, Box(edges[0], edges[-1], 0, top), tuple(marks))


def _posteriors(log_joint: LogJoint, outcomes: Floats | None, scene: Scene) -> Figure:
    box = scene.home._replace(bottom=-0.05, top=1.05)
    u = np.linspace(box.left, box.right, 600)
    shares = posteriors(log_joint, along(scene, u) if outcomes is None else outcomes).T
    marks = tuple(
        Stroke(np.column_stack([u, share]), hue, name, 2.2)
        if outcomes is None
        else Area(tuple(bars(scene, outcomes, hue, share)), hue, name, 0.8)
        for hue, name, share in zip(scene.hues, scene.fold.training.classes, shares, strict=True)
    )
    return Figure(tr("Posteriors"), scene.plane.x, Axis("P(ω|x)"), box, marks)
