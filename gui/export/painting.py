"""Marks, as matplotlib artists."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.offsetbox import AnnotationBbox, DrawingArea, TextArea
from matplotlib.patches import FancyArrowPatch, PathPatch
from matplotlib.path import Path

from separatrix.gui.export.fonts import Type, printable
from separatrix.gui.figures.marks import Area, Arrow, Box, Hue, Mark, Points, Raster, Shape, Stroke, Text
from separatrix.gui.figures.styles import DASH_PATTERNS, Style

# matplotlib's marker, and the factor that gives it about the weight of a circle.
MARKERS: dict[Shape, tuple[Any, float]] = {
    "circle": ("o", 1),
    "square": ("s", 0.88),
    "triangle": ("^", 1.08),
    "diamond": ("D", 0.8),
    "down": ("v", 1.08),
    "pentagon": ("p", 1.1),
    "star": ("*", 1.35),
    "hexagon": ("h", 1.08),
    "left": ("<", 1.08),
    "right": (">", 1.08),
    "cross": ("x", 0.88),
    "plus": ("+", 1.08),
    "swatch": ([(-2, -1), (2, -1), (2, 1), (-2, 1), (-2, -1)], 1.3),
}
USUAL_TYPE, USUAL_PIXEL = 8.5, 0.6  # in points: the type, and a screen pixel, on a plot of the usual width
MOST_VECTOR_MARKERS = 20_000  # in one mark; more are an image inside the SVG or PDF


@dataclass(frozen=True)
class Painter:
    style: Style
    pixel: float  # in points
    type_size: float

    @classmethod
    def beside(cls, style: Style, font: Type) -> "Painter":
        """For what stands outside a plot, and grows with the type."""
        return cls(style, USUAL_PIXEL * font.size / USUAL_TYPE, font.size)

    @property
    def soft(self) -> str:
        """The colour of lesser text."""
        return to_hex(tuple(np.average([to_rgb(self.style.line), to_rgb(self.style.faint)], 0, [0.6, 0.4])))

    def paint(self, mark: Mark, axes: Axes) -> Artist | None:
        artist: Artist
        match mark:
            case Points() if len(mark.xy):
                artist = self._points(mark)
            case Stroke() if len(mark.xy):
                artist = self._stroke(mark)
            case Area() if any(len(ring) > 2 for ring in mark.rings):
                artist = self._area(mark)
            case Raster():
                # "none" puts the cells into a vector file as they are, whatever the page's resolution.
                artist = AxesImage(axes, origin="lower", extent=mark.box, interpolation="none")
                artist.set_data(self.style.pixels(mark))
            case Arrow() if (mark.tail != mark.tip).any():
                artist = self._arrow(mark)
            case Text():
                artist = self._text(mark, axes)
            case _:
                return None
        artist.set_zorder(1)  # the same for all, so that marks lie in the order they are painted
        return axes.add_artist(artist)

    def legend_artist(self, legend: object, mark: Mark, type_size: float, area: DrawingArea) -> Artist:
        """The mark in little. matplotlib's legend calls this."""
        box, artist = Box(0, area.width, 0, area.height), Artist()
        ends = np.array([[box.left, box.centre[1]], [box.right, box.centre[1]]])
        match mark:
            case Points():
                artist = self._points(replace(mark, xy=box.centre[None], size=float(np.clip(mark.size, 8, 13))))
            case Stroke():
                artist = self._stroke(replace(mark, xy=ends, width=max(mark.width, 1.2)))
            case Area():
                artist = self._area(replace(mark, rings=(box.corners,)))
            case Raster():
                artist = self._area(Area((box.corners,), mark.inks[0], opacity=0.6))
            case Arrow():
                artist = self._arrow(replace(mark, tail=ends[0], tip=ends[1]))
        area.add_artist(artist)
        return artist

    def _points(self, points: Points) -> Line2D:
        shape, colour = self.style.shape(points), self.style.colour(points.ink)
        marker, weight = MARKERS[shape]
        if shape in ("cross", "plus"):
            # A paper-coloured one is the halo of another, and must be the thicker.
            face, edge, width = "none", colour, max(points.size / 6, 1.1) * (1.5 if points.ink == "paper" else 1)
        elif points.hollow:
            face, edge, width = "none", colour, min(points.size / 6, 1.3 if isinstance(points.ink, Hue) else 1.1)
        else:
            face, edge, width = colour, self.style.paper, min(points.size / 14, 0.6)
        size = points.size * weight - (width if points.hollow else -width)
        return Line2D(
            points.xy[:, 0],
            points.xy[:, 1],
            linestyle="none",
            marker=marker,
            markersize=size * self.pixel,
            markerfacecolor=face,
            markeredgecolor=edge,
            markeredgewidth=width * self.pixel,
            snap=False,
            rasterized=len(points.xy) > MOST_VECTOR_MARKERS,
        )

    def _stroke(self, stroke: Stroke) -> Line2D:
        pattern = DASH_PATTERNS[stroke.dash]
        return Line2D(
            stroke.xy[:, 0],
            stroke.xy[:, 1],
            color=self.style.colour(stroke.ink),
            linewidth=stroke.width * self.pixel,
            linestyle=(0, pattern) if pattern else "solid",
            solid_capstyle="round",
            alpha=stroke.opacity,
        )

    def _area(self, area: Area) -> PathPatch:
        rings = [Path(np.vstack([ring, ring[:1]]), closed=True) for ring in area.rings if len(ring) > 2]
        colour = self.style.colour(area.ink)
        patch = PathPatch(Path.make_compound_path(*rings), linewidth=0, alpha=area.opacity)
        if area.hatched:
            patch.set(facecolor="none", edgecolor=colour, hatch="/////")
        else:
            patch.set(facecolor=colour, edgecolor="none")
        return patch

    def _arrow(self, arrow: Arrow) -> FancyArrowPatch:
        return FancyArrowPatch(
            (arrow.tail[0], arrow.tail[1]),
            (arrow.tip[0], arrow.tip[1]),
            arrowstyle="-|>,head_length=1,head_width=0.4",
            mutation_scale=(5 + 2 * arrow.width) * self.pixel,
            shrinkA=0,
            shrinkB=0,
            color=self.style.colour(arrow.ink),
            linewidth=arrow.width * self.pixel,
        )

    def _text(self, text: Text, axes: Axes) -> AnnotationBbox:
        words = TextArea(printable(text.text), textprops={"color": self.style.colour(text.ink), "size": self.type_size})
        words.get_children()[0].set_clip_path(axes.patch)
        at = text.xy[0], text.xy[1]
        return AnnotationBbox(words, at, box_alignment=text.anchor, frameon=False, pad=0, annotation_clip=False)
