"""The regions of a model whose boundary is not one line, traced from its scores on a grid over the view."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Geometry, Model, posteriors
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.pacing import in_chunks
from separatrix.gui.figures.clusters import cluster_hues, has_regions
from separatrix.gui.figures.geometry import segment
from separatrix.gui.figures.marks import NOWHERE, Area, Box, Hue, Mark, Raster, Stroke, joined
from separatrix.gui.figures.plane import Plane
from separatrix.gui.figures.scene import Scene
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

SHARP_CELLS = 200_000
SIDE_CURVE_CELLS = 15_000  # for the boundaries beside the model's own, which are traced at each frame
MOST_SCORES = 2_000_000  # cells × classes
TINT = 0.1


class Grid:
    """About `cells` points over a box, and the contours of values at them."""

    def __init__(self, box: Box, cells: int, strip: bool = False) -> None:
        columns = min(cells // 2, 4000) if strip else int(np.sqrt(cells * 1.5))
        self.u = np.linspace(box.left, box.right, columns)
        self.v = np.linspace(box.bottom, box.top, 2 if strip else cells // columns)
        self.points = np.stack(np.meshgrid(self.u, self.v), axis=-1).reshape(-1, 2)
        self.holes = np.zeros(len(self.points), bool)

    @classmethod
    def on(cls, plane: Plane, box: Box, cells: int) -> "Grid":
        grid = cls(box, cells, plane.is_strip)
        grid.holes = plane.holes(grid.points)
        return grid

    def image(self, values: Floats) -> Floats:
        return values.reshape(len(self.v), len(self.u), *values.shape[1:])

    def lines(self, values: Floats, *levels: float) -> Floats:
        tracer = self._tracer(values)
        return joined([line for level in levels for line in tracer.lines(level)])

    def above_zero(self, values: Floats) -> tuple[Floats, ...]:
        polygons, offsets = self._tracer(values).filled(0, np.inf)
        return tuple(
            ring for points, ends in zip(polygons, offsets, strict=True) for ring in np.split(points, ends[1:-1])
        )

    def _tracer(self, values: Floats) -> Any:
        from contourpy import contour_generator

        heights = np.where(self.holes, np.nan, np.clip(values, -1e100, 1e100))  # no contour enters a NaN
        return contour_generator(self.u, self.v, self.image(heights))


class Contest:
    """Which column of scores wins at each point of a grid. `leads` has by how much, for those that win anywhere."""

    def __init__(self, grid: Grid, scores: Floats) -> None:
        self.grid, self.scores, self._winners = grid, scores, scores.argmax(axis=1)
        self._runner_up, self._best = np.partition(scores, -2, axis=1)[:, -2:].T
        self.leads = {column: self.lead(column) for column in np.flatnonzero(np.bincount(self._winners)).tolist()}

    @classmethod
    def held(cls, model: Model, scene: Scene, box: Box, cells: int) -> Quiet["Contest"]:
        grid = Grid.on(scene.plane, box, min(cells, MOST_SCORES // len(_hues(model.geometry(), scene))))
        return cls(grid, (yield from in_chunks(lambda uv: model.scores(scene.plane.lift(uv)), grid.points)))

    def lead(self, column: int) -> Floats:
        """An exact tie goes to the earlier column, as in prediction, and is not left as a gap."""
        ahead, behind = self._best - self._runner_up + 1e-300, self.scores[:, column] - self._best - 1e-300
        return np.asarray(np.where(self._winners == column, ahead, behind))

    def boundary(self) -> Quiet[Floats]:
        outlines = []
        # Each boundary lies between two regions, so the last one's is already drawn.
        for lead in list(self.leads.values())[:-1]:
            outlines.append(self.grid.lines(lead, 0))
            yield None
        return joined(outlines)


def _hues(geometry: Geometry, scene: Scene) -> tuple[Hue, ...]:
    """The colour of each column of a model's scores."""
    return cluster_hues(geometry.clusters) if geometry.clusters else scene.hues


def shares_of(geometry: Geometry) -> Callable[[Floats], Floats] | None:
    """How much of a point each class or cluster has, if the model shares points out."""
    if geometry.clusters:
        return geometry.clusters.memberships
    return geometry.log_joint and partial(posteriors, geometry.log_joint)


def is_shaded(model: Model, view: View) -> bool:
    """Unless the view says, only a model of the posterior itself is: the others have their densities to show."""
    geometry = model.geometry()
    return bool(shares_of(geometry) and (not geometry.densities if view.posterior == "auto" else view.posterior))


def needs_regions(model: Model | None, scene: Scene, view: View) -> bool:
    if model is None or not scene.plane.cuts_model:
        return False
    if clusters := model.geometry().clusters:
        return has_regions(clusters)
    if scene.plane.bend and model.line:
        return bool(model.line.weights.any())
    return model.line is None or (is_shaded(model, view) and not scene.plane.is_strip)


def _shading(geometry: Geometry, scene: Scene, box: Box, grid: Grid) -> Quiet[Mark]:
    share, hues = shares_of(geometry), _hues(geometry, scene)
    assert share is not None
    shares = grid.image((yield from in_chunks(lambda uv: share(scene.plane.lift(uv)), grid.points)))
    sureness = (shares.max(axis=2) * len(hues) - 1) / (len(hues) - 1)
    depth = 0.26 if geometry.clusters else 0.38  # a cluster's rows and ellipses must stand out on their own colour
    return Raster(shares, np.where(grid.holes.reshape(sureness.shape), 0, depth * sureness.clip(0, 1)), hues, box)


def trace_regions(
    model: Model, scene: Scene, box: Box, view: View, cells: int = SHARP_CELLS
) -> Quiet[tuple[Mark, ...]]:
    """The boundary comes last. It is empty if it is a straight line, since that is drawn exactly."""
    geometry = model.geometry()
    plane, hues, log_joint = scene.plane, _hues(geometry, scene), geometry.log_joint
    if model.line and log_joint and not plane.bend:
        return (yield from _shading(geometry, scene, box, Grid.on(plane, box, cells))), Stroke(NOWHERE, "line")
    contest = yield from Contest.held(model, scene, box, cells)
    grid, regions = contest.grid, {}
    for column, lead in contest.leads.items():
        regions[column] = grid.above_zero(lead)
        yield None
    boundary = yield from contest.boundary()

    marks = list[Mark]()
    if is_shaded(model, view) and (geometry.clusters or not plane.is_strip):
        marks.append((yield from _shading(geometry, scene, box, grid)))
    else:
        marks += [Area(regions[at], hue, opacity=TINT, tint=True) for at, hue in enumerate(hues) if at in regions]
    if contest.scores.shape[1] > len(hues):
        marks.append(Area(regions.get(len(hues), ()), "faint", tr("reject"), opacity=0.35))
    yield None
    if view.ambiguous and (doubt := model.ambiguous(plane.lift(grid.points))) is not None:
        marks.append(Area(grid.above_zero(doubt), "faint", tr("ambiguous"), opacity=0.6, hatched=True))
    if geometry.g and geometry.margin and not plane.slice:
        marks.append(
            Stroke(grid.lines(contest.lead(0), -geometry.margin, geometry.margin), "line", tr("margins"), 1.1, "dashed")
        )
    has_contours = geometry.densities and geometry.covariances is None and geometry.pictures is None
    if log_joint and has_contours and not plane.is_strip and not plane.bend:
        joint = yield from in_chunks(lambda uv: log_joint(plane.lift(uv)), grid.points)
        some = scene.at(np.s_[:: len(scene.fold.x) // 500 + 1])
        peaks = (yield from in_chunks(log_joint, plane.lift(some))).max(axis=0)
        marks += [
            Stroke(grid.lines(joint[:, hue.order] - peaks[hue.order], -0.5, -2), hue, width=1, opacity=0.7)
            for hue in hues
        ]
    return (*marks, Stroke(boundary, "line", tr("boundary") if len(boundary) else "", 1.3 if len(hues) > 3 else 1.8))


def zero_of(model: LinearModel, plane: Plane, box: Box) -> Floats:
    """Where g = 0: a line, or with derived features a curve."""
    if not plane.bend:
        return segment(plane.line(model), box)
    grid = Grid.on(plane, box, SIDE_CURVE_CELLS)
    return grid.lines(model.g(plane.lift(grid.points)), 0)
