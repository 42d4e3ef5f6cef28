"""What came before the training: the eigenvalues, axes and reconstructions of a reduction, and a setting's choice."""

from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.compose.tuning import Tuning
from separatrix.algorithms.transforms.projection import Projection
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.gallery import Gallery, Grid, Tile
from separatrix.gui.figures.images import imager_of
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
        _made[projection] = (_eigenvalues(projection), *_pictures(projection, run.fold))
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


def _pictures(projection: Projection, fold: Fold) -> tuple[Figure, ...]:
    if not (imager := imager_of(fold)):
        return ()
    training, axes = fold.training, projection.axes.T[:MOST_PICTURES]
    label = tr("eigen-images 1–{count}", count=len(axes))
    pictures, _ = imager.signed(axes / np.linalg.norm(axes, axis=1)[:, None])
    eigen_images = _two_rows(tr("Eigen-images"), label, pictures, (Area((), "negative", "< 0", 1),))
    if not projection.rebuilds:
        return (eigen_images,)
    x = training.x[np.unique(training.labels, return_index=True)[1][: MOST_PICTURES // 2]]
    pairs = training.units.undo(np.vstack([x, projection.undo(projection.apply(x.copy()))]))
    label = tr("rows; rebuilt from {count} axes", count=projection.kept)
    return eigen_images, _two_rows(tr("Reconstruction"), label, list(map(imager.grey, pairs)))


def _two_rows(title: str, label: str, pictures: list[Raster], key: tuple[Mark, ...] = ()) -> Figure:
    return Gallery.of(title, label, [Tile(each) for each in pictures], key).figure(Grid(-(-len(pictures) // 2), 2))
