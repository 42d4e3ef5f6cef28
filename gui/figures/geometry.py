"""Lines, half-planes and ellipses, cut to a box. A line is (a, b, c), for a·u + b·v + c = 0."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.marks import NOWHERE, Box


def _cut(polygon: Floats, line: Floats) -> tuple[list[Floats], list[Floats]]:
    """The part of a convex polygon where the line's function is positive, and where its edges cross the line."""
    values = polygon @ line[:2] + line[2]
    kept, crossings = [], []
    for here in range(len(polygon)):
        after = (here + 1) % len(polygon)
        if values[here] > 0:
            kept.append(polygon[here])
        if (values[here] > 0) != (values[after] > 0):
            share = values[here] / (values[here] - values[after])
            crossings.append(polygon[here] + share * (polygon[after] - polygon[here]))
            kept.append(crossings[-1])
    return kept, crossings


def positive_part(polygon: Floats, line: Floats) -> Floats:
    return np.array(_cut(polygon, line)[0]).reshape(-1, 2)


def segment(line: Floats, box: Box) -> Floats:
    """The two ends of the line within the box, or no points. Vertical lines are like any other."""
    crossings = _cut(box.corners, line)[1]
    return np.array(crossings) if len(crossings) == 2 else NOWHERE


def foot(line: Floats, point: Floats) -> Floats:
    """The point of the line nearest to `point`."""
    return np.asarray(point - line[:2] * (line[:2] @ point + line[2]) / (line[:2] @ line[:2]))


def swung(old: Floats, new: Floats, share: float, box: Box) -> Floats:
    """A line part of the way from one to the other, turning at an even pace as the box shows it."""
    sizes = [float(np.linalg.norm(line[:2] * box.size)) for line in (old, new)]
    if share >= 1 or not all(sizes):
        return new
    return np.asarray((1 - share) * old / sizes[0] + share * new / sizes[1])


def line_through(first: Floats, second: Floats, like: Floats) -> Floats:
    """The line through two points, with a normal as long as that of `like` and on the same side."""
    normal = np.array([first[1] - second[1], second[0] - first[0]])
    normal *= np.linalg.norm(like[:2]) / np.linalg.norm(normal) * (1 if normal @ like[:2] >= 0 else -1)
    return np.append(normal, -normal @ first)


def ellipse(mean: Floats, covariance: Floats, deviations: float) -> Floats:
    values, vectors = np.linalg.eigh(covariance)
    angles = np.linspace(0, 2 * np.pi, 181)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(mean + deviations * (circle * np.sqrt(np.maximum(values, 0))) @ vectors.T)
