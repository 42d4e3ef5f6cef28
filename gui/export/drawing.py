"""Figures on a page, in matplotlib's axes and constrained layout. Lengths are in points.

matplotlib neither folds text nor thins ticks to the room they have, so both are done before it is given them.
"""

import io
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Self

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure as Canvas
from matplotlib.layout_engine import ConstrainedLayoutEngine

from separatrix.gui.export.fonts import SMALL, Type
from separatrix.gui.export.footer import Footer, shared_entries
from separatrix.gui.export.page import POINTS_PER_CM, Page
from separatrix.gui.export.painting import USUAL_PIXEL, USUAL_TYPE, Painter
from separatrix.gui.export.ticks import axis_ticks
from separatrix.gui.figures.marks import Figure
from separatrix.gui.figures.styles import Style
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

USUAL_PLOT_WIDTH = 14 * POINTS_PER_CM
LEAST_TYPE = 4.0
TITLE, TICK, PAD = 1.2, 0.35, 0.8  # of the type size
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}  # so that the same figure is the same file
_STAND_INS = b"'DejaVu Sans', Verdana, Arial, sans-serif"  # none is wider, so text set in them still fits


class Panel:
    """What stands around one figure's plot, folded to fit its cell."""

    def __init__(self, figure: Figure, font: Type, width: float, height: float) -> None:
        """`height` is a guess at the plot's, which decides only how many ticks there are and where labels fold."""
        self.figure, self.font, box, small = figure, font, figure.box, font.times(SMALL)
        ticks = axis_ticks(figure.y, box.bottom, box.top, min(int(height / (2.2 * font.line)), 8))
        most_lines = max(int(height / (len(ticks) or 1) / small.line), 1)
        self.y_ticks = [(at, small.folded(text, 0.32 * width, most_lines)) for at, text in ticks]
        self.y_label = font.folded(figure.y.label, height + 2 * font.line, 2)
        left = font.height(self.y_label) + small.width(*(text for _, text in self.y_ticks)) + 1.4 * font.size
        self.width = room = width - left

        for most in range(min(max(int(room / (3.6 * font.size)), 0), 10), -1, -1):
            ticks = axis_ticks(figure.x, box.left, box.right, most)
            spacing = min((abs(b[0] - a[0]) for a, b in pairwise(ticks)), default=box.size[0]) / box.size[0] * room
            if figure.x.ticks is not None or small.width(*(text for _, text in ticks)) + font.size < spacing:
                break
        tick_room = room if figure.x.ticks is None else 0.92 * spacing
        self.x_ticks = [(at, small.folded(text, tick_room)) for at, text in ticks]
        self.x_label = font.folded(figure.x.label, room, 2)
        self.below = small.height(*(text for _, text in self.x_ticks)) + font.height(self.x_label) + 0.6 * font.size

    def set_up(self, axes: Axes, style: Style) -> None:
        figure, size, pen = self.figure, self.font.size, Painter.beside(style, self.font)
        axes.set(xlim=figure.box[:2], ylim=figure.box[2:], facecolor="none", axisbelow=True)
        axes.spines[:].set(color=style.faint, linewidth=pen.pixel, visible=False)
        axes.spines[["left", "bottom"]].set_visible(bool(self.x_ticks or self.y_ticks))
        axes.tick_params(color=style.faint, width=pen.pixel, length=TICK * size, pad=TICK * size)
        axes.tick_params(labelcolor=pen.soft, labelsize=SMALL * size, grid_color=style.grid, grid_linewidth=pen.pixel)
        for drawn, axis, ticks, label in (
            (axes.xaxis, figure.x, self.x_ticks, self.x_label),
            (axes.yaxis, figure.y, self.y_ticks, self.y_label),
        ):
            drawn.grid(axis.ticks is None and style.grid != style.paper)
            drawn.set_ticks([at for at, _ in ticks], [text for _, text in ticks])
            drawn.set_label_text(label, size=size, color=style.line)
            drawn.labelpad = 0.4 * size


class Drawing:
    """A page that leaves room for the title and the note of each frame of `film`, and so can show any of them.

    Axes are slow to make, so it has none until it is `fitted`, and tells what room they would have.
    """

    def __init__(
        self,
        figures: Sequence[Figure],
        page: Page,
        film: Sequence[Figure] = (),
        raster: bool = False,
        scale: float = 1,
    ) -> None:
        font = _usual_font(page, len(figures)).times(scale)
        self.page, self.font, self._alone = page, font, len(figures) == 1
        width, height, pad = page.width * POINTS_PER_CM, page.height * POINTS_PER_CM, PAD * font.size
        # Agg truncates its size, so ask for a hair more than the whole number of pixels.
        inches = (np.array(page.pixels) + 1e-3) / page.dpi if raster else np.array([width, height]) / 72
        self.canvas = Canvas((inches[0], inches[1]), page.dpi if raster else 72, facecolor=page.style.paper)
        FigureCanvasAgg(self.canvas)
        self._marks: list[Artist] = []
        self.columns = grid_columns(len(figures), page.width / page.height)
        self.rows = math.ceil(len(figures) / self.columns)
        cell, guess = width / self.columns - 2 * pad, max(height / self.rows - 7 * font.line, 3 * font.line)
        figures = [replace(figure, marks=page.style.marks(figure)) for figure in figures]
        self._panels = [Panel(figure, font, cell, guess) for figure in figures]
        self.plot_width = min(panel.width for panel in self._panels)

        self._title_font = font.times(TITLE if self._alone else 1.05)
        self._tallest_title = max(map(self._title, film or figures), key=font.height)
        self._heading = "" if self._alone else font.times(TITLE).folded(page.title or "", width - 2 * pad)

        # What the figures have in common goes at the foot of the page, and the rest under each one's axes.
        entries, notes = shared_entries(figures), {figure.note for figure in figures} - {""}
        note = notes.pop() if len(notes) == 1 and (entries or all(each.note for each in figures)) else ""
        footer = partial(Footer, self.canvas, page.style, font)
        self._footer = footer(width - 2 * pad, entries, [each.note for each in film] or [note])
        self._own_footers = [
            footer(panel.width, () if entries else panel.figure.legend, ["" if note else panel.figure.note])
            for panel in self._panels
        ]

        below = [panel.below + own.height for panel, own in zip(self._panels, self._own_footers, strict=True)]
        taken = sum(max(below[first : first + self.columns]) for first in range(0, len(below), self.columns))
        taken += font.times(TITLE).height(self._heading) + self._footer.height
        self.plot_height = (height - taken) / self.rows - self._title_font.height(self._tallest_title) - 2 * pad
        self.fits = self.plot_width > 0.4 * cell and self.plot_height > max(0.25 * height / self.rows, 2.5 * font.line)

    @classmethod
    def fitted(cls, figures: Sequence[Figure], page: Page, film: Sequence[Figure] = (), raster: bool = False) -> Self:
        """Laid out in the largest type, up to the usual, that leaves the plots their room."""
        scale = 1.0
        while (drawing := cls(figures, page, film, raster, scale)).font.size >= LEAST_TYPE:
            if drawing.fits:
                drawing._lay_out()
                return drawing
            scale *= 0.9
        raise UserError(tr("The labels and the legend leave no room for the plot. Make the page larger."))

    def lacking_height(self) -> float:
        """How much taller the page must be to give the plots the height that they want."""
        return self.rows * (max(self._wanted_height(panel.figure) for panel in self._panels) - self.plot_height)

    def picture(self, figures: Sequence[Figure], format: str) -> bytes:
        self.show(figures)
        file, dpi = io.BytesIO(), 300 if format in _UNDATED else self.page.dpi
        self.canvas.savefig(file, format=format, dpi=dpi, metadata=_UNDATED.get(format))
        if format == "svg":
            return file.getvalue().replace(b"font-family: 'DejaVu Sans'", b"font-family: " + _STAND_INS)
        return file.getvalue()

    def _wanted_height(self, figure: Figure) -> float:
        width, lanes = self.plot_width, figure.y.ticks
        if figure.equal_scales or (figure.x.ticks and lanes):
            return float(width * min(max(1 / figure.shape, 0.15), 1))
        if lanes is not None and not figure.y.label:
            return max(3.2 * self.font.line * len(lanes), 0.25 * width)
        return width * (0.56 if self.columns == 1 else 0.72)

    def show(self, figures: Sequence[Figure]) -> None:
        while self._marks:
            self._marks.pop().remove()
        if self._alone:
            self._footer.write(figures[0].note)
        style = self.page.style
        for axes, figure in zip(self.canvas.axes, figures, strict=True):
            axes.title.set_text(self._title(figure))
            if figure.equal_scales:  # only now, so that the plot shrinks within its place and pushes nothing out
                axes.set_aspect(figure.aspect)
            across, up = axes.get_position().size * self.canvas.get_size_inches() * 72
            # Marks grow with a large plot, and shrink less than a small one does.
            relative = min(across, 3 * up) / USUAL_PLOT_WIDTH
            painter = Painter(style, USUAL_PIXEL * max(relative, math.sqrt(relative)) * style.scale, self.font.size)
            self._marks += [artist for mark in style.marks(figure) if (artist := painter.paint(mark, axes))]
        shrunk = min(axes.get_position().y0 - axes.get_position(original=True).y0 for axes in self.canvas.axes)
        self._foot.xybox = 0, shrunk * self.page.height * POINTS_PER_CM  # it keeps close to the plots

    def _lay_out(self) -> None:
        style, pad, grid = self.page.style, PAD * self.font.size, self.canvas.add_gridspec(self.rows, self.columns)
        for index, (panel, footer) in enumerate(zip(self._panels, self._own_footers, strict=True)):
            panel.set_up(axes := self.canvas.add_subplot(grid[index]), style)
            axes.set_title(self._tallest_title, size=self._title_font.size, color=style.line, y=1, pad=pad)
            if footer.height:
                axes.add_artist(footer.placed(axes.xaxis.label, side=1, rise=-pad))
        if self._heading:
            self.canvas.suptitle(self._heading, size=TITLE * self.font.size, color=style.line)
        self._foot = self._footer.placed("figure fraction", side=0, rise=0)
        self.canvas.add_artist(self._foot)
        low = self._footer.height / (self.page.height * POINTS_PER_CM)
        engine = ConstrainedLayoutEngine(h_pad=pad / 72, w_pad=pad / 72, hspace=0, wspace=0, rect=(0, low, 1, 1 - low))
        engine.execute(self.canvas)  # once; as the canvas's own engine, it would run again for every picture

    def _title(self, figure: Figure) -> str:
        title = self.page.title if self._alone and self.page.title is not None else figure.title
        # Among several, a title that repeats the axis label only takes room.
        return "" if not self._alone and title == figure.y.label else self._title_font.folded(title, self.plot_width)


def grid_columns(count: int, aspect: float) -> int:
    """The grid whose cells come nearest to a plot's shape, with few left empty."""

    def awkwardness(columns: int) -> float:
        rows = -(-count // columns)
        shape = aspect * rows / columns / 1.45
        return max(shape, 1 / shape) * columns * rows / count

    return min(range(1, count + 1), key=awkwardness)


def _usual_font(page: Page, count: int) -> Type:
    """Type grows with a page beyond the usual, and shrinks only a little with a smaller one."""
    zoom = min(page.width / 16, page.height / 6)
    return Type(USUAL_TYPE * page.style.scale * max(zoom, zoom**0.3) * (1 if count < 3 else 0.9))
