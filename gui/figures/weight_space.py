"""The criterion over two weights, with the path that training took, and those of the models compared with it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number, symbols
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.algorithms.linear.weight_space import WeightSpace
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.samples import listing
from separatrix.gui.experiment.naming import model_names
from separatrix.gui.experiment.pacing import in_chunks
from separatrix.gui.experiment.running import Run, completed, with_curves
from separatrix.gui.figures.comparison import model_hue
from separatrix.gui.figures.geometry import positive_part
from separatrix.gui.figures.marks import NOWHERE, Area, Arrow, Axis, Box, Dash, Figure, Mark, Points, Stroke, Text
from separatrix.gui.figures.regions import Grid
from separatrix.gui.figures.styles import DASHES
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

MOST_PATH_POINTS = 1500
SURFACE_WORK = 3e8  # multiply-adds
DIVERGING_VIEW = 30  # a diverging path is framed until its loss is this many times the first


def _space_of(run: Run) -> WeightSpace | None:
    return run.fit.history.weight_space if run.fit.history else None


def has_weight_space(run: Run) -> bool:
    return _space_of(run) is not None


def weight_names(run: Run) -> tuple[str, ...]:
    """Those that training moves."""
    space, names = _space_of(run), symbols("w", run.fold.x.shape[1])
    return names if space and not space.rule.bias else (*names, "b")


@dataclass(frozen=True)
class Slice:
    """A plane through weight space, and the part of it in view."""

    through: tuple[float, ...]  # all the weights, with 0 for the two on the axes
    box: Box


@dataclass(frozen=True, eq=False)
class Trail:
    """The weights that a run passed through."""

    updates: Indices
    weights: Floats  # after each of those
    framed: Floats  # those worth keeping in view
    held: Floats  # where the run ended, or for a diverged run where it did best


@dataclass(frozen=True, eq=False)
class Rival:
    """Another model that goes down the same criterion."""

    position: int  # among the models
    name: str
    trail: Trail


@dataclass(frozen=True, eq=False)
class WeightFigure:
    run: Run
    space: WeightSpace
    pair: list[int]
    trail: Trail
    name: str  # of the path
    rivals: tuple[Rival, ...]
    box: Box

    def slice_at(self, step: Step | None, concealed: bool = False) -> Slice:
        """A solution region is cut through the step's own weights, so that they lie in it only if they are a solution.

        So is any view that is `concealed`, which is framed on the path so far, and tells nothing of where it ends.
        """
        path = self._path(step)
        through = path[-1] if concealed or (step and self.space.rule.seeks_solution_region) else self.trail.held
        box = _frame(np.vstack([path[:, self.pair], [0, 0]])) if concealed else self.box
        return self._slice(through, box)

    def contours(self, cut: Slice) -> Quiet[Stroke]:
        def surface(points: Floats) -> Floats:
            full = np.tile(cut.through, (len(points), 1))
            full[:, self.pair] = points
            return self.space.surface(full)

        history = self.space.history
        grid = Grid(cut.box, int(np.clip(SURFACE_WORK / history.cost, 150, 12_000)))
        heights = yield from in_chunks(surface, grid.points)
        levels = np.unique(np.quantile(heights, np.linspace(0.08, 0.97, 11) ** 2))
        return Stroke(grid.lines(heights, *levels[levels > 0]), "faint", history.curves[0].name, 1, opacity=0.7)

    def figure(
        self, step: Step | None, cut: Slice, contours: Stroke | None, concealed: bool = False, yours: Floats = NOWHERE
    ) -> Figure:
        """The path up to a step, or all of it. `yours` is that of a student's answer."""
        box, names, others = cut.box, weight_names(self.run), self._others(cut.through)
        marks: list[Mark] = [contours or Stroke(NOWHERE, "faint", self.space.history.curves[0].name, 1, opacity=0.7)]
        note = tr("Contours at {values}.", values=others) if others else ""
        path = self._projected(self._path(step), box)
        for rival in () if concealed else self.rivals:
            marks += self._rival_marks(rival, step, box)
        dash: Dash = "solid"
        if self.space.rule.seeks_solution_region:
            region = _solution_region(self.run, cut, self.pair, self.space.rule.clearance)
            marks.append(Area((region,) if len(region) else (), "accent", tr("solution region"), 0.22))
            if others:
                dash = "dotted"
                marks += self._slice_before(step, cut)
                note = tr(
                    "A slice at {values}, through the round dot. The dotted path is a shadow: it ran through other "
                    "slices, each with its own solution region or none.",
                    values=others,
                )
        marks.append(
            Stroke(path, "line", self.name, 1.3 if len(path) < 100 else 1, dash, 1 if len(path) < 100 else 0.6)
        )
        if len(path) <= 60 and dash == "solid":
            marks.append(Points(path, "line", size=4))
        if step and step.previous and step.previous.line:
            marks.append(Arrow(step.previous.line.augmented[self.pair], path[-1], "alert"))
        if len(yours):
            theirs = self._projected(yours[_spread(len(yours))], box)
            marks.append(Stroke(theirs, "yours", tr("your path"), 1.3, "dashed", 0.8))
            marks.append(Points(theirs[-1:], "yours", "", 19, True, "diamond"))
        marks.append(Points(path[:1], "line", tr("start"), 11, True, "square"))
        marks.append(Points(path[-1:], "accent", tr("now") if step else tr("end"), 11))
        return Figure(tr("Weight space"), Axis(names[self.pair[0]]), Axis(names[self.pair[1]]), box, tuple(marks), note)

    def _projected(self, weights: Floats, box: Box) -> Floats:
        reach = 1e3 * box.size  # painters overflow beyond
        return weights[:, self.pair].clip(box.centre - reach, box.centre + reach)

    def _rival_marks(self, rival: Rival, step: Step | None, box: Box) -> list[Mark]:
        """Its path after as many updates as the step's, so that playing is a race."""
        trail, hue, dash = rival.trail, model_hue(rival.position), DASHES[rival.position % len(DASHES)]
        path = self._projected(trail.weights[trail.updates <= step.update] if step else trail.weights, box)
        return [Stroke(path, hue, rival.name, 1.6, dash, of_model=True), Points(path[-1:], hue, size=7)]

    def _slice(self, weights: Floats, box: Box) -> Slice:
        return Slice(tuple(0.0 if j in self.pair else value for j, value in enumerate(weights.tolist())), box)

    def _others(self, weights: tuple[float, ...]) -> str:
        """The weights that are not on the axes."""
        named = enumerate(zip(weight_names(self.run), weights, strict=False))
        return listing([f"{name} = {number(value, 3)}" for j, (name, value) in named if j not in self.pair], 3)

    def _slice_before(self, step: Step | None, cut: Slice) -> list[Mark]:
        """The region that the update really started outside of, though it may seem to start inside this one."""
        if not (step and step.previous and step.previous.line):
            return []
        before = self._slice(step.previous.line.augmented, cut.box)
        region = _solution_region(self.run, before, self.pair, self.space.rule.clearance)
        outline = Stroke(np.vstack([region, region[:1]]), "alert", tr("the region before"), 1.2, "dashed")
        tail = step.previous.line.augmented[self.pair]
        return [
            outline,
            *(
                [Text(tail, self._others(before.through), "alert", (0.5, 0))]
                if len(weight_names(self.run)) == 3
                else []
            ),
        ]

    def _path(self, step: Step | None) -> Floats:
        if step and step.model.line:
            return np.vstack([self.trail.weights[self.trail.updates < step.update], step.model.line.augmented])
        return self.trail.weights


def _brief(model: Algorithm, title: str, models: Sequence[Algorithm]) -> str:
    """Where one choice alone tells the paths apart, such as the optimiser, its value is name enough."""
    settings, twins = parameters(model), [each for each in models if each.key == model.key]
    match [name for name in settings if any(getattr(twin, name) != getattr(model, name) for twin in twins)]:
        case [name] if settings[name].kind is Kind.CHOICE:
            return tr(settings[name].choices[getattr(model, name)])
    return title.removeprefix(tr(model.title) + tr(", "))


def weight_space(run: Run, pair: tuple[int, int], models: Sequence[Algorithm] = ()) -> Quiet[WeightFigure]:
    space = _space_of(run)
    assert space is not None
    trail, name, rivals = (yield from _trail(run, space)), tr("path"), []
    # A solution region is cut through one run's own weights, and says nothing of another's.
    compared = () if space.rule.seeks_solution_region else zip(models, model_names(models), strict=True)
    for position, (model, title) in enumerate(compared):
        brief = _brief(model, title, models)
        if model == run.algorithm:
            name = brief
        elif model.key == run.algorithm.key:
            other = yield from completed(run.fold, model)
            if (its_space := _space_of(other)) and space.shares_surface(its_space):
                other = yield from with_curves(other)
                rivals.append(Rival(position, brief, (yield from _trail(other, its_space))))
    framed = np.vstack([trail.framed, *(rival.trail.framed for rival in rivals)])[:, list(pair)]
    return WeightFigure(run, space, list(pair), trail, name if rivals else tr("path"), tuple(rivals), _frame(framed))


def _spread(count: int) -> Indices:
    """Which of a path's points to draw."""
    return np.unique(np.linspace(0, count - 1, MOST_PATH_POINTS).astype(np.intp))


def _trail(run: Run, space: WeightSpace) -> Quiet[Trail]:
    assert run.curves is not None
    kept = _spread(len(run.curves.updates))
    updates, visited = run.curves.updates[kept], []
    for reached in space.path(updates.tolist()):
        visited.append(reached)
        yield None
    weights, losses = np.array(visited), run.curves.values[kept, 0]
    framed, held = weights, weights[-1]
    if run.fit.stop == "diverged":
        framed, held = weights[: max(int(np.argmax(losses > DIVERGING_VIEW * losses[0])), 3)], weights[losses.argmin()]
    return Trail(updates, weights, framed, held)


def _frame(path: Floats) -> Box:
    box = Box.around(path, 0.35)
    return box.widened_to(1) if box.size.max() < 25 * box.size.min() else box


def _solution_region(run: Run, cut: Slice, chosen: list[int], clearance: float) -> Floats:
    """Each row asks for a half-plane. Cut by the worst offender until no corner offends."""
    x, y = run.fold.training.x, run.fold.training.y
    rest = np.array(cut.through)
    columns = [x[:, j] if j < x.shape[1] else np.ones(len(x)) for j in chosen]
    lines = np.column_stack([*columns, x @ rest[:-1] + rest[-1]]) * y[:, None]
    lines[:, 2] -= clearance
    region = cut.box.corners
    while len(region) and len(lines):
        worst = (lines[:, :2] @ region.T).min(axis=1) + lines[:, 2]
        if worst.min() >= 0:
            break
        region = positive_part(region, lines[worst.argmin()])
        worst[worst.argmin()] = 0
        lines = lines[worst < 0]
    return region
