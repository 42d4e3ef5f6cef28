"""Novikoff's γ and R, in a view of the augmented space that keeps both lengths."""

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.linear.novikoff import Novikoff
from separatrix.algorithms.numerics.arrays import squared_lengths
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.marks import Area, Arrow, Axis, Box, Figure, Mark, Points, Stroke, Text
from separatrix.gui.figures.scene import MOST_MARKERS, class_hues
from separatrix.resources.translation import tr


def novikoff_figure(fold: Fold, novikoff: Novikoff) -> Figure:
    """Each (x, 1) is turned about u into one half-plane, which changes neither its length nor its part along u."""
    training, u, R, gamma = fold.training, novikoff.direction, novikoff.radius, novikoff.margin
    along, squares = training.x @ u[:-1] + u[-1], squared_lengths(training.x) + 1
    xy = np.column_stack([along, np.sqrt(np.maximum(squares - along**2, 0))])
    nearest, longest = int(np.abs(along).argmin()), int(squares.argmax())
    rows = np.union1d(np.arange(0, len(xy), len(xy) // MOST_MARKERS + 1), [nearest, longest])
    angles = np.linspace(0, np.pi, 181)
    foot = np.array([0, xy[nearest, 1]])
    marks: tuple[Mark, ...] = (
        Area((Box(-gamma, gamma, 0, R).corners,), "accent", opacity=0.16),
        Stroke(R * np.column_stack([np.cos(angles), np.sin(angles)]), "faint", dash="dashed"),
        Stroke(np.array([[0, 0], [0, R]]), "faint", width=1),
        *(
            Points(xy[rows[training.labels[rows] == label]], hue, name, 7)
            for label, (name, hue) in enumerate(zip(training.classes, class_hues(fold), strict=True))
        ),
        Arrow(np.zeros(2), xy[longest], "line", f"R = {number(R, 4)}"),
        Stroke(np.array([foot, xy[nearest]]), "accent", f"γ = {number(gamma, 4)}", 3.5),
        Text(xy[longest] / 2, "R", "line", (-0.4 if along[longest] > 0 else 1.4, 1)),
        Text((foot + xy[nearest]) / 2, "γ", "accent", (0.5, 1)),
    )
    note = tr(
        "The training rows as (x, 1), turned about u, the unit (w, b) of widest margin. "
        "R is the longest row, and γ the least distance from u's hyperplane."
    )
    box = Box(-1.08 * R, 1.08 * R, -0.08 * R, 1.08 * R)
    return Figure(tr("γ and R"), Axis("u·(x, 1)"), Axis(tr("distance from u's axis")), box, marks, note, True)
