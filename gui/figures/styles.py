"""What inks look like."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from separatrix.gui.figures.marks import Area, Dash, Figure, Hue, Ink, Mark, Points, Raster, Shape, Stroke
from separatrix.resources.translation import QT_TR_NOOP

SHAPES: tuple[Shape, ...] = (
    "circle", "square", "triangle", "diamond", "down", "pentagon", "star", "left", "hexagon", "right",
)  # fmt: skip
DASHES: tuple[Dash, ...] = ("solid", "dashed", "dash-dot", "dotted")
DASH_PATTERNS: dict[Dash, tuple[float, ...]] = {  # in line widths
    "solid": (),
    "dashed": (4, 2.5),
    "dotted": (1, 2),
    "dash-dot": (6, 2, 1, 2),
}


@dataclass(frozen=True)
class Style:
    title: str
    hues: tuple[str, ...]
    paper: str = "#ffffff"
    line: str = "#1f2733"
    faint: str = "#8691a1"
    accent: str = "#7b3fe4"
    alert: str = "#d1204a"
    yours: str = "#d916c4"  # a student's own answer
    grid: str = "#edf0f4"
    black: str = "#000000"
    white: str = "#ffffff"
    negative: str = "#1f5fae"  # with the next two, a scale about zero
    zero: str = "#f2f2f2"
    positive: str = "#c0262d"
    shapes: tuple[Shape, ...] = SHAPES
    by_order: bool = False  # the first class always looks the same, whichever it is
    tints: bool = True
    open_markers: bool = False  # training points are outlines too, and test points are smaller
    scale: float = 1.0  # of lines, markers and type

    def colour(self, ink: Ink) -> str:
        if not isinstance(ink, Hue):
            return str(getattr(self, ink))
        place = self._place(ink)
        return self.faint if place < 0 else self.hues[place % len(self.hues)]

    def shape(self, points: Points) -> Shape:
        if _is_frame(points):
            return "square"
        if isinstance(points.shape, str):
            return points.shape
        if not isinstance(hue := points.shape or points.ink, Hue):
            return "circle"
        place = self._place(hue)
        # Past the tenth class the shapes shift against the colours, so that no pair comes round again soon.
        return self.shapes[(place + max(place, 0) // 10) % len(self.shapes)] if place >= 0 else "diamond"

    def marks(self, figure: Figure) -> tuple[Mark, ...]:
        return tuple(self.adapted(mark) for mark in figure.marks if self.tints or not getattr(mark, "tint", False))

    def adapted(self, mark: Mark) -> Mark:
        """The mark as this style draws it."""
        if isinstance(mark, Points) and _is_frame(mark):
            return replace(mark, size=mark.size * 1.2)  # wide enough to hold a mistake's ring
        if len(set(self.hues)) == 1 and isinstance(mark, Points) and _needs_colour(mark):
            # Shapes must then tell the clusters apart, and the classes go unshown.
            return replace(mark, shape=None, label=mark.label if isinstance(mark.ink, Hue) else "")
        if isinstance(mark, Points) and self.open_markers and not isinstance(mark.shape, str):
            return replace(mark, hollow=True, size=mark.size * (0.68 if mark.hollow else 1))
        if self.open_markers and isinstance(mark, Stroke) and isinstance(mark.ink, Hue) and mark.of_model:
            return replace(mark, ink="line" if mark.ink.order < 4 else mark.ink, dash=DASHES[mark.ink.order % 4])
        if len(set(self.hues)) == 1 and isinstance(mark, Stroke) and mark.ink in ("negative", "positive"):
            return replace(mark, ink="line", dash="dashed" if mark.ink == "negative" else "solid")
        if len(set(self.hues)) == 1 and isinstance(mark, Stroke | Area) and isinstance(mark.ink, Hue):
            if isinstance(mark, Area):
                return replace(mark, opacity=mark.opacity * (0.25, 1.1, 0.6)[mark.ink.order % 3])
            return replace(
                mark, dash=DASHES[mark.ink.order % len(DASHES)], width=mark.width * (1 + mark.ink.order // 4)
            )
        return mark

    def pixels(self, raster: Raster) -> NDArray[np.uint8]:
        """Rows × columns × RGBA."""
        greys = len(set(self.hues)) == 1 and len(raster.inks) > 1 and isinstance(raster.inks[-1], Hue)
        colours = [list(bytes.fromhex(self.colour(ink)[1:])) for ink in (*raster.inks, "paper")]
        palette, paper = np.array(colours[:-1], np.float32), np.array(colours[-1], np.float32)
        if greys:
            palette[:] = np.linspace(0, 185, len(palette))[:, None]
        # Mixed from the paper's colour, so that an empty cell gives no dark fringe where a viewer smooths the image.
        mixed = raster.shares.reshape(-1, len(palette)) @ (palette - paper) + paper
        image = np.empty((*raster.opacity.shape, 4), np.uint8)
        image[..., :3] = mixed.reshape(*raster.opacity.shape, 3).round()
        image[..., 3] = raster.opacity * 255
        return image

    def _place(self, hue: Hue) -> int:
        return hue.order if self.by_order else hue.look


def _needs_colour(points: Points) -> bool:
    return points.shape == "swatch" or isinstance(points.shape, Hue)


def _is_frame(points: Points) -> bool:
    """The current step's rings are drawn square: colour alone would not tell them from the mistakes'."""
    return (points.ink, points.hollow, points.shape) == ("accent", True, "circle")


# Okabe and Ito's colour-blind-safe palette, then three of Paul Tol's.
APP = Style(
    QT_TR_NOOP("Separatrix"),
    ("#0072b2", "#e08a00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#999933", "#882255", "#444444"),
)
DARK = replace(
    APP,
    hues=("#3fa0e0", "#f0a020", "#1fc396", "#e08fbd", "#9ad7f5", "#f2742c", "#9a8cf0", "#c9c954", "#c9558f", "#c8c8c8"),
    paper="#171b22",
    line="#e8ecf2",
    faint="#8792a3",
    accent="#b794ff",
    alert="#ff6b86",
    yours="#ff5cf0",
    grid="#242a34",
    negative="#58b0ff",
    zero="#262b33",
    positive="#ff7a5c",
)
PRINT = Style(
    QT_TR_NOOP("Black and white"),
    ("#000000",),
    line="#000000",
    faint="#777777",
    accent="#000000",
    alert="#555555",
    yours="#555555",
    grid="#ffffff",
    negative="#000000",
    zero="#808080",
    positive="#f0f0f0",
    shapes=("circle", "triangle", "square", "diamond", "down", "star", "pentagon", "left", "hexagon", "right"),
    by_order=True,
)
OCTAVE = Style(
    QT_TR_NOOP("Octave style"),
    ("#ff0000", "#0000ff", "#00a000", "#ff00ff", "#00b0b0", "#000000", "#b0b000", "#804000", "#808080", "#ff8000"),
    line="#000000",
    accent="#00a000",
    alert="#555555",
    grid="#ffffff",
    shapes=("circle", "cross", "plus", "square", "diamond", "triangle", "down", "star", "left", "right"),
    by_order=True,
    tints=False,
    open_markers=True,
)
EXPORT_STYLES = {"app": APP, "print": PRINT, "octave": OCTAVE}
