"""Loss curves, with the cursor on them."""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.rule import Curve
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.marks import Area, Axis, Box, Figure, Ink, Mark, Points, Stroke
from separatrix.resources.translation import tr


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
        veil = Area((box._replace(left=step.update).corners,), "paper", opacity=0.88)
        cursor: tuple[Mark, ...] = (
            *([veil] if veiled else []),
            Stroke(np.array([[step.update, box.bottom], [step.update, box.top]]), "accent", width=1.2),
            Points(xy[np.isfinite(heights)], "accent", size=9),
        )
        marked.append(replace(figure, marks=(*figure.marks, *cursor)))
    return tuple(marked)
