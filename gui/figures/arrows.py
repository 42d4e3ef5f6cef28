"""Weight vectors, drawn among the points."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.geometry import foot, segment
from separatrix.gui.figures.marks import Arrow, Box, Mark, Stroke, Text, joined
from separatrix.gui.figures.plane import Plane
from separatrix.resources.translation import tr


def projection_axis(w: Floats, means: Floats, plane: Plane, box: Box) -> list[Mark]:
    """The axis that Fisher projects on, with the means dropped onto it."""
    direction = plane.basis @ w
    if not direction.any():
        return []
    middle = means.mean(axis=0)
    across = np.array([-direction[1], direction[0]])
    axis = np.append(across, -across @ middle)
    tip = middle + direction * 0.25 / np.linalg.norm(direction / box.size)
    return [
        Stroke(segment(axis, box), "accent", tr("projection direction"), 1.2),
        Stroke(joined([np.array([mean, foot(axis, mean)]) for mean in means]), "accent", width=1.2, dash="dotted"),
        Arrow(middle, tip, "accent"),
        Text(tip, "w", "accent", (-0.5, -0.1)),
    ]
