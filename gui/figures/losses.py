"""Loss curves, with the cursor on them."""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.rule import Curve
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.running import Curves, Run
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Ink, Mark, Points, Stroke, Text
from separatrix.resources.translation import tr

MOST_TURNS = 120  # a curve that turns more often is a blot, and is drawn as a band
BANDS = 60
OVERFIT = 1.1  # a test loss this many times its lowest has that point marked
LEAST_AHEAD = 10  # updates on an axis that must not tell where the run ends


class LossScale:
    """Puts losses on a linear or a log axis. On a log axis, 0 sits at the foot. Negative values stay linear."""

    def __init__(self, values: Floats, log: bool) -> None:
        finite = values[np.isfinite(values)]
        positive = finite[finite > 0]
        signed = finite.min(initial=0) < -1e-9 * finite.max(initial=0)  # as a log-likelihood is, and not by rounding
        self.log = log and not signed
        if signed:
            room = 0.08 * (float(np.ptp(finite)) or 1)
            self.foot, self.bottom, self.top = 0.0, finite.min() - room, finite.max() + room
        elif log:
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

    def axes(self, name: str, updates: int, unit: str) -> Figure:
        """A figure without marks. A short run is ticked at whole updates."""
        last = max(updates, 1)
        ticks = tuple((update, str(update)) for update in range(last + 1)) if last <= 10 else None
        box = Box(-0.015 * last, 1.015 * last, self.bottom, self.top)
        return Figure(name, Axis(unit, ticks=ticks), Axis(name, self.log), box, ())


def panels(curves: tuple[Curve, ...]) -> list[list[int]]:
    """The curves that share each pair of axes. A pair that has a best-so-far curve comes first."""
    shared = [
        [lead, *(index for index, other in enumerate(curves) if other.beside == lead)]
        for lead, curve in enumerate(curves)
        if curve.beside is None
    ]
    return sorted(shared, key=len, reverse=True)


def loss_figures(run: Run, log: bool = False, until: Step | None = None) -> tuple[Figure, ...]:
    """With `until`, nothing in them depends on what comes after that step."""
    history, measured = run.fit.history, run.curves
    if history is None or measured is None:
        return ()
    last, tested = history.updates, _tested(measured, until)
    if until:
        past, last = measured.updates < until.update, max(until.update * 5 // 4, LEAST_AHEAD)
        values = np.vstack([measured.values[past], until.losses()])
        measured = Curves(np.append(measured.updates[past], until.update), values)
    band_ink: Ink = "accent" if all(curve.beside is None for curve in history.curves) else "faint"
    figures = []
    for members in panels(history.curves):
        lead = history.curves[members[0]]
        least = None if until else lead.floor
        floor = np.array([] if least is None else [least])
        scale = LossScale(np.append(measured.values[:, members], floor), log)
        axes = scale.axes(lead.name, last, run.step_name)
        own, *kept = (np.column_stack([measured.updates, scale.place(measured.values[:, each])]) for each in members)
        marks = _backdrop(own, tr("current line")) if kept else _curve(own, band_ink)
        for index, xy in zip(members[1:], kept, strict=True):
            held = np.column_stack([xy[:, 0].repeat(2)[1:], xy[:, 1].repeat(2)[:-1]])  # it changes only when beaten
            marks.append(Stroke(held, "accent", history.curves[index].name, 3))
        if least is not None:
            height, label = scale.place(floor)[0], tr("least possible: {value}", value=number(round(least, 12), 4))
            marks.append(Stroke(np.column_stack([axes.box[:2], [height] * 2]), "accent", label, 1.3, "dashed"))
        figures.append(replace(axes, marks=tuple(marks)))
    if tested and run.fit.model:
        name = tr("log-loss") if run.fit.model.geometry().log_joint else "½Σ(t − z)²"
        figures[0] = _mean_losses(name, tested, log, last)
    return tuple(figures)


def _tested(measured: Curves, until: Step | None) -> Curves | None:
    """The mean loss of the training rows, that of the test rows, and J."""
    if measured.mean_losses is None:
        return None
    past = measured.updates <= (until.update if until else np.inf)
    return Curves(measured.updates[past], np.column_stack([measured.mean_losses, measured.values[:, 0]])[past])


def _mean_losses(name: str, measured: Curves, log: bool, last: int) -> Figure:
    """Training and test rows on the same axes. Where the two part, the model has begun to overfit."""
    scale = LossScale(measured.values, log)
    training, test, whole = (np.column_stack([measured.updates, scale.place(each)]) for each in measured.values.T)
    marks: list[Mark] = [Stroke(training, "line", tr("training"), 1.8), Stroke(test, "alert", tr("test"), 1.8)]
    of_training, of_test, j = np.nan_to_num(measured.values, nan=np.inf).T
    if np.any(j / 1.01 > of_training + 1e-6):  # it holds a weight decay too
        marks.append(Stroke(whole, "faint", "J", 1.3, "dashed"))
    if of_test[-1] / OVERFIT > of_test.min():
        lowest = test[of_test.argmin()]
        marks += [Points(lowest[None], "alert", size=8), Text(lowest, tr("lowest"), "alert", (0.5, -0.1))]
    return replace(scale.axes(name, last, tr("update")), marks=tuple(marks))


def _curve(xy: Floats, band_ink: Ink) -> list[Mark]:
    if _is_blot(xy):
        outline, middle = _band(xy)
        return [Area((outline,), band_ink, tr("range"), 0.3), Stroke(middle, "line", tr("median"), 1.8)]
    return [Stroke(xy, "line", width=1.8), *([Points(xy, "line", size=5)] if len(xy) <= 40 else [])]


def _backdrop(xy: Floats, label: str) -> list[Mark]:
    return [Area((_band(xy)[0],), "faint", label, 0.4) if _is_blot(xy) else Stroke(xy, "faint", label, 1.2)]


def _is_blot(xy: Floats) -> bool:
    rises = np.diff(xy[np.isfinite(xy[:, 1]), 1])
    seen = rises[np.abs(rises) > 0.01 * np.abs(rises).max(initial=0)]
    return int(np.count_nonzero(np.diff(np.sign(seen)))) > MOST_TURNS


def _band(xy: Floats) -> tuple[Floats, Floats]:
    """The outline of the least and greatest values in each stretch of the run, and their medians from end to end."""
    xy = xy[np.isfinite(xy[:, 1])]
    starts = np.unique(np.searchsorted(xy[:, 0], np.linspace(xy[0, 0], xy[-1, 0], BANDS, endpoint=False)))
    edges = np.append(xy[starts, 0], xy[-1, 0]).repeat(2)[1:-1]
    low, high = (np.column_stack([edges, end.reduceat(xy[:, 1], starts).repeat(2)]) for end in (np.minimum, np.maximum))
    medians = [np.median(stretch, axis=0) for stretch in np.split(xy, starts[1:])]
    return np.vstack([low, high[::-1]]), np.array([xy[0], *medians, xy[-1]])


def with_cursor(figures: tuple[Figure, ...], run: Run, step: Step, veiled: bool = False) -> tuple[Figure, ...]:
    """Loss figures with the step marked. `veiled` fades what is still to come."""
    if not figures or run.fit.history is None:
        return figures
    losses, marked = np.array(step.losses()), []
    for figure, members in zip(figures, panels(run.fit.history.curves), strict=True):
        box, values = figure.box, losses[members]
        heights = (np.log10(np.maximum(values, 1e-300)) if figure.y.log else values).clip(box.bottom, box.top)
        xy = np.column_stack([np.full(len(members), step.update), heights])
        veil = Area((box._replace(left=step.update).corners,), "paper", opacity=0.88)
        cursor: tuple[Mark, ...] = (
            *([veil] if veiled else []),
            Stroke(np.array([[step.update, box.bottom], [step.update, box.top]]), "accent", width=1.2),
            Points(xy[np.isfinite(heights)], "accent", size=9),
        )
        marked.append(replace(figure, marks=(*figure.marks, *cursor)))
    return tuple(marked)
