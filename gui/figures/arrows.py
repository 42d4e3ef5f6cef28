"""Weight vectors, drawn among the points. They are given in the units trained on."""

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.geometry import segment
from separatrix.gui.figures.marks import Arrow, Box, Ink, Mark, Stroke, Text, joined
from separatrix.gui.figures.plane import Plane
from separatrix.resources.translation import tr

SHORTEST, USUAL = 0.04, 0.36  # of the view


def projection_axis(w: Floats, means: Floats, plane: Plane, box: Box) -> list[Mark]:
    """The axis that Fisher projects on, with the means dropped onto it."""
    direction, units = w @ plane.reader, plane.units
    if not direction.any():
        return []
    middle, along = means.mean(axis=0), direction / units
    feet = middle + np.outer((means - middle) / units @ along / (along @ along), direction)
    across = np.array([-direction[1], direction[0]])
    return [
        Stroke(segment(np.append(across, -across @ middle), box), "accent", tr("projection direction"), 1.2),
        Stroke(joined(list(np.stack([means, feet], axis=1))), "accent", width=1.2, dash="dotted"),
        *direction_of_w(middle, middle + direction * 0.25 / np.linalg.norm(direction / box.size)),
    ]


def direction_of_w(tail: Floats, tip: Floats) -> list[Mark]:
    return [Arrow(tail, tip, "accent", tr("w, not to scale or from the origin")), _beside(tail, tip, "w", "accent")]


def correction(old: Floats, new: Floats, plane: Plane, box: Box, standardised: bool) -> list[Mark]:
    """Old w + correction = new w. From the origin and at full size where they fit, to be read off the axes."""
    vectors = np.array([old, new]) @ plane.reader
    reach = np.abs(vectors / box.size).max()
    if plane.is_strip or not reach:
        return []
    origin, fitting = -plane.origin @ plane.reader, _round_down(USUAL / reach)

    def fits(tail: Floats, scale: float) -> bool:
        return scale * reach > SHORTEST and all(map(box.contains, (tail, *(tail + scale * vectors))))

    places = (origin, 1.0), (origin, fitting), (box.centre, 1.0)
    tail, scale = next((place for place in places if fits(*place)), (box.centre, fitting))
    name = "w" if scale == 1 else f"w × {number(scale, 1)}"
    if tail is not origin:
        name = tr("{w}, not from the origin", w=name)
    elif standardised:
        name = tr("{w}, from the mean", w=name)
    before, after = tail + scale * vectors
    words = _beside(tail, after, name, "line")
    if name != "w":  # a long name runs towards the middle, where there is room
        words = Text(after, name, "line", ((after[0] - box.left) / box.size[0], -0.2 if after[1] >= before[1] else 1.2))
    return [
        Arrow(tail, before, "faint"),
        Arrow(before, after, "alert", tr("correction")),
        Arrow(tail, after, "line"),
        words,
    ]


def _beside(tail: Floats, tip: Floats, text: str, ink: Ink) -> Text:
    """And not beyond the tip, where a correction may lie."""
    across, up = np.sign(tip - tail)
    return Text(tip, text, ink, (0.5 + 0.7 * up, 0.5 - 0.7 * across))


def _round_down(value: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** np.floor(np.log10(value))
    return float(power * next((digit for digit in (5, 2) if digit * power <= value), 1))
