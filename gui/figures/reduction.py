"""What came before the training: the eigenvalues, axes and reconstructions of a reduction, and a setting's choice."""

from math import isqrt
from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.compose.tuning import Tuning
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.transforms.projection import Projection
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.images import is_image
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Mark, Points, Raster, Stroke
from separatrix.resources.translation import tr

LEAST_BARS, MOST_PICTURES, MOST_TICKS = 30, 8, 12
_made: WeakKeyDictionary[Projection | Tuning, tuple[Figure, ...]] = WeakKeyDictionary()


def preparation_figures(run: Run) -> tuple[Figure, ...]:
    """The same objects at every step of a run, so that the screen keeps them."""
    projection, tuning = run.fit.projection, run.fit.tuning
    if tuning and tuning not in _made:
        _made[tuning] = (_validation(tuning),)
    if projection and projection not in _made:
        _made[projection] = (_eigenvalues(projection), *_pictures(projection, run.fold.training))
    return tuple(figure for each in (tuning, projection) if each for figure in _made[each])


def _validation(tuning: Tuning) -> Figure:
    """The values stand evenly apart, in the order typed."""
    places, stride = np.arange(len(tuning.values)), (len(tuning.values) - 1) // MOST_TICKS + 1
    xy = np.column_stack([places, 100 * np.array(tuning.errors, float)])
    scored = xy[np.isfinite(xy[:, 1])]
    marks = (
        Stroke(xy, "faint"),
        Points(scored, "line", size=6, shape="circle"),
        Points(xy[[tuning.best]], "accent", tr("chosen"), 13, hollow=True, shape="square"),
    )
    x = Axis(tuning.label, ticks=tuple((float(place), number(tuning.values[place])) for place in places[::stride]))
    top = float(scored[:, 1].max()) or 1.0
    box = Box(-0.5, len(places) - 0.5, -0.12 * top, 1.15 * top)
    return Figure(tr("Cross-validation"), x, Axis(tr("validation error, %")), box, marks)


def _eigenvalues(projection: Projection) -> Figure:
    values, kept = projection.eigenvalues[: max(2 * projection.kept, LEAST_BARS)], projection.kept
    bars = tuple(Box(place - 0.4, place + 0.4, 0, value).corners for place, value in enumerate(values, 1))
    share = projection.share
    marks = [Area(bars[:kept], "accent", tr("kept: {share}", share=share), 0.85)]
    if bars[kept:]:
        marks.append(Area(bars[kept:], "faint", tr("left out"), 0.6))
    stride = 1 if len(values) <= 10 else 5 * (len(values) // 40 + 1)
    ticks = tuple((float(place), str(place)) for place in range(stride, len(values) + 1, stride))
    box = Box(0.3, len(values) + 0.7, 0, 1.08 * values[0])
    return Figure(tr("Eigenvalues"), Axis(tr("axis"), ticks=ticks), Axis(tr("eigenvalue")), box, tuple(marks))


def _pictures(projection: Projection, training: TrainingSet) -> tuple[Figure, ...]:
    some = training.units.undo(training.x[:: len(training.x) // 200 + 1])
    if some.shape[1] != training.x.shape[1] or not is_image(some):
        return ()
    axes = projection.axes.T[:MOST_PICTURES]
    axes = axes / np.abs(axes).max(axis=1, keepdims=True)
    label = tr("eigen-images 1–{count}; red is < 0", count=len(axes))
    eigen_images = _gallery(tr("Eigen-images"), label, axes)
    if not projection.rebuilds:
        return (eigen_images,)
    x = training.x[np.unique(training.labels, return_index=True)[1][: MOST_PICTURES // 2]]
    pairs = training.units.undo(np.vstack([x, projection.undo(projection.apply(x.copy()))]))
    shades = ((pairs - some.min()) / np.ptp(some)).clip(0, 1)
    label = tr("rows; rebuilt from {count} axes", count=projection.kept)
    return eigen_images, _gallery(tr("Reconstruction"), label, shades)


def _gallery(title: str, label: str, pictures: Floats) -> Figure:
    """Square pictures in two rows. Values run from −1 to 1."""
    side, across = isqrt(pictures.shape[1]), -(-len(pictures) // 2)
    marks: list[Mark] = []
    for place, picture in enumerate(pictures.reshape(-1, side, side)[:, ::-1]):
        left, top = 1.1 * (place % across), -1.1 * (place // across)
        box = Box(left, left + 1, top - 1, top)
        marks += [
            Raster(np.dstack([picture >= 0, picture < 0]).astype(float), np.abs(picture), ("line", "alert"), box),
            Stroke(np.vstack([box.corners, box.corners[:1]]), "faint", width=1),
        ]
    box = Box(-0.1, 1.1 * across, -2.2, 0.1)
    return Figure(title, Axis(label, ticks=()), Axis(ticks=()), box, tuple(marks), equal_scales=True)
