"""Marks, as matplotlib artists."""

from dataclasses import dataclass, replace

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, PathPatch
from matplotlib.path import Path

from separatrix.gui.export.fonts import printable
from separatrix.gui.figures.marks import Area, Arrow, Box, Hue, Mark, Points, Raster, Shape, Stroke, Text
from separatrix.gui.figures.styles import DASH_PATTERNS, Style

# matplotlib's marker, and the factor that gives it about the weight of a circle.
MARKERS: dict[Shape, tuple[str, float]] = {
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
}
MOST_VECTOR_MARKERS = 20_000  # in one mark; more are an image inside the SVG or PDF


@dataclass(frozen=True)
class Painter:
    axes: Axes
    style: Style
    pixel: float  # in points
    type_size: float

    def paint(self, mark: Mark) -> None:
        """Everything has the same depth, so that marks lie in the order they are painted."""
        match mark:
            case Points() if len(mark.xy):
                self._points(mark)
            case Stroke() if len(mark.xy):
                self._stroke(mark)
            case Area():
                self._area(mark)
            case Raster():
                self._raster(mark)
            case Arrow() if (mark.tail != mark.tip).any():
                self._arrow(mark)
            case Text():
                self._text(mark)

    def swatch(self, mark: Mark, box: Box) -> None:
        """The mark in little, for a legend."""
        ends = np.array([[box.left, box.centre[1]], [box.right, box.centre[1]]])
        match mark:
            case Points():
                self.paint(replace(mark, xy=box.centre[None], size=float(np.clip(mark.size, 8, 13))))
            case Stroke():
                self.paint(replace(mark, xy=ends, width=max(mark.width, 1.2)))
            case Area():
                self.paint(replace(mark, rings=(box.corners,)))
            case Raster():
                self.paint(Area((box.corners,), mark.inks[0], opacity=0.6))
            case Arrow():
                self.paint(replace(mark, tail=ends[0], tip=ends[1]))
            case Text():
                self.paint(replace(mark, xy=box.centre, anchor=(0.5, 0.5)))

    def _points(self, points: Points) -> None:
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
        line = Line2D(
            points.xy[:, 0],
            points.xy[:, 1],
            linestyle="none",
            marker=marker,
            markersize=size * self.pixel,
            markerfacecolor=face,
            markeredgecolor=edge,
            markeredgewidth=width * self.pixel,
        )
        line.set(zorder=1, snap=False, rasterized=len(points.xy) > MOST_VECTOR_MARKERS)
        self.axes.add_artist(line)

    def _stroke(self, stroke: Stroke) -> None:
        pattern = DASH_PATTERNS[stroke.dash]
        line = Line2D(
            stroke.xy[:, 0],
            stroke.xy[:, 1],
            color=self.style.colour(stroke.ink),
            linewidth=stroke.width * self.pixel,
            linestyle=(0, pattern) if pattern else "solid",
            solid_capstyle="round",
        )
        line.set(zorder=1, alpha=stroke.opacity)
        self.axes.add_artist(line)

    def _area(self, area: Area) -> None:
        rings = [Path(np.vstack([ring, ring[:1]]), closed=True) for ring in area.rings if len(ring) > 2]
        if not rings:
            return
        colour = self.style.colour(area.ink)
        patch = PathPatch(Path.make_compound_path(*rings), linewidth=0, alpha=area.opacity, zorder=1)
        if area.hatched:
            patch.set(facecolor="none", edgecolor=colour, hatch="/////")
        else:
            patch.set(facecolor=colour, edgecolor="none")
        self.axes.add_artist(patch)

    def _raster(self, raster: Raster) -> None:
        # "none" puts the cells into a vector file as they are, whatever the page's resolution.
        image = AxesImage(self.axes, origin="lower", extent=raster.box, interpolation="none", zorder=1)
        image.set_data(self.style.pixels(raster))
        image.set_clip_path(self.axes.patch)
        self.axes.add_image(image)

    def _arrow(self, arrow: Arrow) -> None:
        patch = FancyArrowPatch(
            (arrow.tail[0], arrow.tail[1]),
            (arrow.tip[0], arrow.tip[1]),
            arrowstyle="-|>,head_length=1,head_width=0.4",
            mutation_scale=(5 + 2 * arrow.width) * self.pixel,
            shrinkA=0,
            shrinkB=0,
            color=self.style.colour(arrow.ink),
            linewidth=arrow.width * self.pixel,
            zorder=1,
        )
        self.axes.add_artist(patch)

    def _text(self, text: Text) -> None:
        label = self.axes.annotate(
            printable(text.text),
            (text.xy[0], text.xy[1]),
            (0, 0),
            textcoords="offset points",
            color=self.style.colour(text.ink),
            size=self.type_size,
            ha="left",
            va="bottom",
            zorder=1,
            annotation_clip=False,
        )
        # An anchor may lie anywhere, even outside the text, which alignments cannot say.
        extent, points = label.get_window_extent(), 72 / self.axes.figure.dpi
        label.set_position((-text.anchor[0] * extent.width * points, -text.anchor[1] * extent.height * points))
        label.set_clip_path(self.axes.patch)
        label.set_clip_on(True)
