"""The criterion over two weights, with the path that training took."""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number, symbols
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.samples import listing
from separatrix.gui.experiment.pacing import in_chunks
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.geometry import positive_part
from separatrix.gui.figures.marks import Area, Arrow, Axis, Box, Figure, Mark, Points, Stroke
from separatrix.gui.figures.regions import Grid
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

MOST_PATH_POINTS = 1500
SURFACE_WORK = 3e8  # multiply-adds
DIVERGING_VIEW = 30  # a diverging path is framed until its loss is this many times the first


def has_weight_space(run: Run) -> bool:
    return bool(run.fit.history and run.fit.history.weight_space)


def weight_names(run: Run) -> tuple[str, ...]:
    return (*symbols("w", run.fold.x.shape[1]), "b")


@dataclass(frozen=True, eq=False)
class WeightFigure:
    pair: tuple[int, int]
    updates: Indices
    path: Floats
    background: Figure

    def figure(self, step: Step | None) -> Figure:
        """The path up to a step, or all of it."""
        marks: list[Mark] = []
        path = self.path
        if step and step.model.line:
            here = step.model.line.augmented[list(self.pair)]
            path = np.vstack([path[self.updates < step.update], here])
            if step.previous and step.previous.line:
                marks.append(Arrow(step.previous.line.augmented[list(self.pair)], here, "alert"))
        box = self.background.box
        path = path.clip(box.centre - 1e3 * box.size, box.centre + 1e3 * box.size)  # painters overflow beyond
        marks = [
            Stroke(path, "line", tr("path"), 1.3 if len(path) < 100 else 1, opacity=1 if len(path) < 100 else 0.6),
            *([Points(path, "line", size=4)] if len(path) <= 60 else []),
            *marks,
            Points(path[:1], "line", tr("start"), 11, True, "square"),
            Points(path[-1:], "accent", tr("now") if step else tr("end"), 11),
        ]
        return replace(self.background, marks=(*self.background.marks, *marks))


def weight_space(run: Run, pair: tuple[int, int]) -> Quiet[WeightFigure]:
    """The other weights are held where the run ended, or for a diverged run where it began."""
    history = run.fit.history
    assert history is not None
    assert history.weight_space is not None
    assert run.curves is not None
    space, chosen, names = history.weight_space, list(pair), weight_names(run)
    kept = np.unique(np.linspace(0, len(run.curves.updates) - 1, MOST_PATH_POINTS).astype(int))
    updates, visited = run.curves.updates[kept], []
    for reached in space.path(updates.tolist()):
        visited.append(reached)
        yield None
    weights, losses = np.array(visited), run.curves.values[kept, 0]
    framed = weights
    if run.fit.stop == "diverged":
        framed = weights[: max(int(np.argmax(losses > DIVERGING_VIEW * losses[0])), 3)]
    held = weights[losses.argmin()] if run.fit.stop == "diverged" else weights[-1]
    box = Box.around(framed[:, chosen], 0.35)
    if box.size.max() < 25 * box.size.min():
        box = box.widened_to(1)

    def surface(points: Floats) -> Floats:
        full = np.tile(held, (len(points), 1))
        full[:, chosen] = points
        return space.surface(full)

    grid = Grid(box, int(np.clip(SURFACE_WORK / history.cost, 150, 12_000)))
    heights = yield from in_chunks(surface, grid.points)
    levels = np.unique(np.quantile(heights, np.linspace(0.08, 0.97, 11) ** 2))
    marks: list[Mark] = [
        Stroke(grid.lines(heights, *levels[levels > 0]), "faint", history.curves[0].name, 1, opacity=0.7)
    ]
    if space.rule.seeks_solution_region:
        region = yield from _solution_region(run, held, chosen, box)
        if len(region):
            marks.append(Area((region,), "accent", tr("solution region"), 0.22))
    others = [f"{name} = {number(held[j], 3)}" for j, name in enumerate(names) if j not in pair]
    note = tr("Contours at {values}.", values=listing(others, 3)) if others else ""
    figure = Figure(tr("Weight space"), Axis(names[pair[0]]), Axis(names[pair[1]]), box, tuple(marks), note)
    return WeightFigure(pair, updates, weights[:, chosen], figure)


def _solution_region(run: Run, held: Floats, chosen: list[int], box: Box) -> Quiet[Floats]:
    """Each row asks for a half-plane. Cut by the worst offender until no corner offends."""
    x, y = run.fold.training.x, run.fold.training.y
    rest = held.copy()
    rest[chosen] = 0
    columns = [x[:, j] if j < x.shape[1] else np.ones(len(x)) for j in chosen]
    lines = np.column_stack([*columns, x @ rest[:-1] + rest[-1]]) * y[:, None]
    region = box.corners
    while len(region) and len(lines):
        worst = (lines[:, :2] @ region.T).min(axis=1) + lines[:, 2]
        if worst.min() >= 0:
            break
        region = positive_part(region, lines[worst.argmin()])
        worst[worst.argmin()] = 0
        lines = lines[worst < 0]
        yield None
    return region
