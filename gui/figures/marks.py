"""The vocabulary of figures. Positions are in data coordinates, sizes in screen pixels, and all text is plain."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats


class Hue(NamedTuple):
    """The ink of a class, or of a model among several."""

    look: int  # which colour and marker; a class keeps it whatever else is chosen
    order: int  # its place among those drawn


CLUSTER_LOOKS = (5, 4, 6, 3, 7, 2, 8, 1, 0, 9)  # the colours of the first classes come late, for a cluster is no class


def cluster_hue(cluster: int) -> Hue:
    return Hue(CLUSTER_LOOKS[cluster % len(CLUSTER_LOOKS)], cluster)


Ink = Hue | Literal[
    "line", "faint", "accent", "alert", "yours", "paper", "black", "white", "negative", "zero", "positive",
]  # fmt: skip
Dash = Literal["solid", "dashed", "dotted", "dash-dot"]
Shape = Literal[
    "circle", "square", "triangle", "diamond", "down", "pentagon", "star", "hexagon", "left", "right", "cross", "plus",
    "swatch",  # a legend's patch of colour
]  # fmt: skip


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float

    @property
    def size(self) -> Floats:
        return np.array([self.right - self.left, self.top - self.bottom])

    @property
    def centre(self) -> Floats:
        return np.array([(self.left + self.right) / 2, (self.bottom + self.top) / 2])

    @property
    def corners(self) -> Floats:
        left, right, bottom, top = self
        return np.array([[left, bottom], [right, bottom], [right, top], [left, top]])

    def contains(self, xy: Floats) -> bool:
        return bool(self.left <= xy[0] <= self.right and self.bottom <= xy[1] <= self.top)

    def widened_to(self, aspect: float) -> "Box":
        """The least box around this one whose width over height is `aspect`."""
        width = max(self.size[0], self.size[1] * aspect)
        (left, bottom), (right, top) = (self.centre + sign * np.array([width, width / aspect]) / 2 for sign in (-1, 1))
        return Box(left, right, bottom, top)

    @classmethod
    def around(cls, xy: Floats, padding: float = 0.08) -> "Box":
        limits: list[float] = []
        for values in xy.T:
            low, high = (float(values.min()), float(values.max())) if len(values) else (-5.0, 5.0)
            room = (high - low) * padding if high - low > 1e-13 * abs(high) else abs(high) / 2 or 1.0
            limits += [low - room, high + room]
        return cls(*limits)


@dataclass(frozen=True, eq=False)
class Points:
    xy: Floats
    ink: Ink
    label: str = ""
    size: float = 8
    hollow: bool = False
    shape: Shape | Hue | None = None  # None for the ink's own; a class's hue lends its shape


@dataclass(frozen=True, eq=False)
class Stroke:
    xy: Floats  # a row of NaN lifts the pen
    ink: Ink
    label: str = ""
    width: float = 1.5
    dash: Dash = "solid"
    opacity: float = 1.0
    of_model: bool = False  # its hue is a model's, which a plain style keeps apart from the classes'


@dataclass(frozen=True, eq=False)
class Area:
    rings: tuple[Floats, ...]  # a hole winds against the ring around it
    ink: Ink
    label: str = ""
    opacity: float = 0.1
    hatched: bool = False
    tint: bool = False  # mere decoration, which a plain style leaves out


@dataclass(frozen=True, eq=False)
class Raster:
    """An image that mixes inks. Row 0 is at the bottom."""

    shares: Floats  # rows × columns × inks
    opacity: Floats  # rows × columns
    inks: tuple[Ink, ...]
    box: Box
    label: str = ""


@dataclass(frozen=True, eq=False)
class Arrow:
    tail: Floats
    tip: Floats
    ink: Ink
    label: str = ""
    width: float = 1.8


@dataclass(frozen=True, eq=False)
class Text:
    xy: Floats
    text: str
    ink: Ink = "line"
    anchor: tuple[float, float] = (0.5, 0.5)  # the point of its box that sits at xy, from the bottom left
    label: str = ""


Mark = Points | Stroke | Area | Raster | Arrow | Text


@dataclass(frozen=True)
class Axis:
    label: str = ""
    log: bool = False  # then every position on it, and the box, is a log₁₀
    ticks: tuple[tuple[float, str], ...] | None = None  # None for numbers


@dataclass(frozen=True, eq=False)
class Figure:
    title: str
    x: Axis
    y: Axis
    box: Box
    marks: tuple[Mark, ...]  # back to front
    note: str = ""  # what must be known to read it rightly
    equal_scales: bool = False
    alert: str = ""  # the start of the note, where that comes and goes from step to step
    aspect: float = 1.0  # with equal scales, how much of x is drawn as long as 1 of y

    @property
    def shape(self) -> float:
        """The plot's width over its height, with equal scales."""
        return float(self.box.size[0] / self.box.size[1] / self.aspect)

    @property
    def legend(self) -> tuple[Mark, ...]:
        """The first mark of each label, the clusters and the classes leading, then the other points."""
        return tuple(sorted(first_of_each(mark for mark in self.marks if mark.label), key=_legend_rank))


def first_of_each(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    firsts: dict[str, Mark] = {}
    for mark in marks:
        firsts.setdefault(mark.label, mark)
    return tuple(firsts.values())


def _legend_rank(mark: Mark) -> int:
    if not isinstance(mark, Points):
        return 3
    if mark.shape == "swatch" or isinstance(mark.shape, Hue):
        return -1 if mark.shape == "swatch" else 0
    return 2 if mark.shape else 0 if isinstance(mark.ink, Hue) else 1


NOWHERE = np.empty((0, 2))  # for a mark that is there only for the legend


def joined(pieces: list[Floats]) -> Floats:
    """Several strokes as one."""
    gap = np.full((1, 2), np.nan)
    return np.vstack([part for piece in pieces for part in (piece, gap)][:-1]) if pieces else NOWHERE
