"""A run as the frames of an animation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.sheets import Explanation
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.running import Run
from separatrix.gui.export.plain import one_line
from separatrix.gui.figures.decision import finished_figure, run_title
from separatrix.gui.figures.diagrams import diagram_of
from separatrix.gui.figures.marks import NOWHERE, Area, Arrow, Box, Figure, Mark, Points, Stroke, first_of_each
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.regions import SHARP_CELLS
from separatrix.gui.figures.scene import Scene
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job
from separatrix.resources.translation import tr

MOST_STEPS = 120
MOST_SWUNG_STEPS = 30
SWING = (0.0, 0.15, 0.5, 0.85)  # it eases in and out
SWING_MS, LAST_MS = 70, 2500
SHORTEST_HOLD_MS, LONGEST_HOLD_MS, USUAL_LENGTH_MS = 120, 1200, 20_000


@dataclass(frozen=True, eq=False)
class Frame:
    figure: Figure
    milliseconds: int


def shown_positions(last: int) -> list[int]:
    """Every step of a short run. Of a long one, the first few, where the line moves most, and then ever fewer."""
    if last < MOST_STEPS:
        return list(range(last + 1))
    ranks = np.arange(MOST_STEPS)
    return [int(each) for each in ranks + np.round((last - ranks[-1]) * (ranks / ranks[-1]) ** 3)]


def run_frames(
    run: Run, scene: Scene, view: View, box: Box | None, by_update: bool, verdict: Verdict | None = None
) -> Job[list[Frame]]:
    def draw(title: str, moment: Moment) -> Job[Figure]:
        moment = replace(moment, verdict=verdict)
        return (yield from finished_figure(title, scene, moment, view, box, SHARP_CELLS // 6))

    return _frames(run, draw, by_update, may_swing=not scene.plane.bend)


def diagram_frames(run: Run, by_update: bool) -> Job[list[Frame]]:
    """Of the model's own diagram."""

    def draw(title: str, moment: Moment) -> Job[Figure]:
        yield None
        diagram = diagram_of(moment.model, run.fold)
        assert diagram is not None
        return replace(diagram, title=title)

    return _frames(run, draw, by_update, may_swing=False)


def _frames(run: Run, draw: Callable[[str, Moment], Job[Figure]], by_update: bool, may_swing: bool) -> Job[list[Frame]]:
    history = run.fit.history
    if history is None:
        raise UserError(
            tr("This run has no steps to animate. Choose a method that trains in steps, such as Perceptron.")
        )
    last = history.updates if by_update else history.visits
    positions = shown_positions(last)
    hold = int(np.clip(USUAL_LENGTH_MS / len(positions), SHORTEST_HOLD_MS, LONGEST_HOLD_MS))
    sampling = (
        tr("{shown} of {steps:,} steps are shown.", shown=len(positions) - 1, steps=last) if last >= MOST_STEPS else ""
    )
    swings = last <= MOST_SWUNG_STEPS and may_swing
    frames: list[Frame] = []

    def add(title: str, moment: Moment, caption: str, milliseconds: int) -> Job[None]:
        figure = yield from draw(title, moment)
        note = "\n".join(filter(None, [caption, " ".join(filter(None, [figure.note, sampling]))]))
        frames.append(Frame(replace(figure, note=note), milliseconds))

    for done, step in enumerate(history.steps(positions, by_update)):
        explanation = step.explain()
        moment, title = Moment.of_step(step, explanation, history), run_title(run, step)
        title = (
            tr("{title}, epoch {epoch:,}", title=title, epoch=step.epoch)
            if step.epoch and not moment.clusters
            else title
        )
        caption = "\n".join(f"{one_line(label)}\t{one_line(value)}" for label, value in explanation.lines)
        if swings and step.previous and _moves(step.previous, moment):
            for share in SWING:
                yield from add(title, replace(moment, swing=share), caption, SWING_MS)
        yield from add(title, moment, caption, hold)
        yield done / len(positions)
    # The end is drawn as a step too, so that a pocket and its current line keep their looks.
    end = replace(history.step(history.visits), previous=None)
    yield from add(run_title(run, end), Moment.of_step(end, Explanation(), history), run.fit.reason, LAST_MS)
    return _with_one_legend(frames)


def _moves(before: Model, moment: Moment) -> bool:
    return bool(before.line.weights.any()) if before.line else moment.moves_centres


def _with_one_legend(frames: Sequence[Frame]) -> list[Frame]:
    """Marks that draw nothing put every entry into every frame's legend, always in the same order."""
    entries = first_of_each(mark for frame in frames for mark in frame.figure.legend)
    blanks = tuple(blank for mark in entries if (blank := _blank(mark)))
    return [replace(frame, figure=replace(frame.figure, marks=blanks + frame.figure.marks)) for frame in frames]


def _blank(mark: Mark) -> Mark | None:
    match mark:
        case Points() | Stroke():
            return replace(mark, xy=NOWHERE)
        case Area():
            return replace(mark, rings=())
        case Arrow():
            return replace(mark, tip=mark.tail)
    return None
