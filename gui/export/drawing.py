"""A laid-out page, drawn with matplotlib."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure as Canvas

from separatrix.gui.export.fonts import Type, printable
from separatrix.gui.export.layout import SMALL, TICK, TITLE, USUAL_PIXEL, USUAL_TYPE, Footer, Layout, Place
from separatrix.gui.export.legends import LABEL_START, SWATCH
from separatrix.gui.export.page import Page
from separatrix.gui.export.painting import Painter
from separatrix.gui.figures.marks import Box, Stroke, joined

BASELINE = 0.75  # of a line's height, from its top


class Drawing:
    def __init__(self, layout: Layout, page: Page, raster: bool) -> None:
        self._layout, self._style, self._font = layout, page.style, layout.font
        # Agg truncates its size, so ask for a hair more than the whole number of pixels.
        inches = (np.array(page.pixels) + 1e-3) / page.dpi if raster else np.array([layout.width, layout.height]) / 72
        self.canvas = Canvas((inches[0], inches[1]), page.dpi, facecolor=page.style.paper)
        FigureCanvasAgg(self.canvas)
        self._soft = to_hex(tuple(np.average([to_rgb(page.style.line), to_rgb(page.style.faint)], 0, [0.6, 0.4])))
        # One pair of axes over the whole page holds everything outside the plots.
        self._sheet = self._axes(0, 0, layout.width, layout.height, Box(0, layout.width, layout.height, 0))
        self._sheet.set_zorder(1)
        self._pen = Painter(self._sheet, page.style, USUAL_PIXEL * layout.font.size / USUAL_TYPE, layout.font.size)

        self._write(layout.heading, layout.width / 2, layout.margin, self._font.times(TITLE), "center")
        for place in layout.places():
            self._plot(place)
            self._frame(place)
            self._footer(
                place.panel.footer, place.cell_left, layout.cell, place.footer_top, place.left + place.width / 2
            )
        top = layout.height - layout.margin - layout.footer.height
        self._footer(layout.footer, layout.margin, layout.room, top, layout.width / 2)

    def _axes(self, left: float, top: float, width: float, height: float, box: Box) -> Axes:
        across, down = self._layout.width, self._layout.height
        axes = self.canvas.add_axes((left / across, 1 - (top + height) / down, width / across, height / down))
        axes.set_axis_off()
        axes.set(xlim=(box.left, box.right), ylim=(box.bottom, box.top))
        return axes

    def _plot(self, place: Place) -> None:
        panel, figure, box = place.panel, place.panel.figure, place.panel.figure.box
        axes = self._axes(place.left, place.top, place.width, place.height, box)
        lines = [np.array([[at, box.bottom], [at, box.top]]) for at, _ in panel.x_ticks if figure.x.ticks is None]
        lines += [np.array([[box.left, at], [box.right, at]]) for at, _ in panel.y_ticks if figure.y.ticks is None]
        if self._style.grid != self._style.paper:
            axes.plot(*joined(lines).T, color=self._style.grid, linewidth=self._pen.pixel, zorder=0)
        painter = Painter(axes, self._style, place.pixel * self._style.scale, self._font.size)
        for mark in figure.marks:
            painter.paint(mark)

    def _frame(self, place: Place) -> None:
        """The left and bottom spines with their ticks and labels, and the title."""
        panel, box, font, small = place.panel, place.panel.figure.box, self._font, self._font.times(SMALL)
        left, bottom, tick = place.left, place.top + place.height, TICK * font.size
        lines = [[[left, place.top], [left, bottom], [left + place.width, bottom]]]
        for at, text in panel.x_ticks:
            x = left + (at - box.left) / box.size[0] * place.width
            lines.append([[x, bottom], [x, bottom + tick]])
            self._write(text, x, bottom + 1.2 * tick, small, "center", soft=True)
        for at, text in panel.y_ticks:
            y = bottom - (at - box.bottom) / box.size[1] * place.height
            lines.append([[left, y], [left - tick, y]])
            self._write(text, left - 1.9 * tick, y - len(text) * small.line / 2, small, "right", soft=True)
        if panel.x_ticks or panel.y_ticks:
            self._pen.paint(Stroke(joined([np.array(line) for line in lines]), "faint", width=1))

        middle = left + place.width / 2
        self._write(panel.x_label, middle, bottom + panel.x_ticks_height + 0.3 * font.size, font, "center")
        self._write(panel.y_label, left - panel.left, place.top + place.height / 2, font, "center", upright=True)
        title_font = self._layout.title_font
        title_top = place.top - 0.5 * font.size - len(place.title) * title_font.line
        self._write(place.title, middle, title_top, title_font, "center")

    def _footer(self, footer: Footer, left: float, room: float, top: float, middle: float) -> None:
        """Centred on `middle` as far as the room allows."""
        small, legend, space = self._font.times(SMALL), footer.legend, 0.45 * self._font.size

        def start(width: float) -> float:
            return max(min(middle - width / 2, left + room - width), left)

        top += space
        for entry in legend.entries:
            x, y = start(legend.width) + entry.left, top + entry.down
            self._pen.swatch(entry.mark, Box(x, x + SWATCH * small.size, y + 0.2 * small.line, y + 0.8 * small.line))
            self._write(entry.lines, x + LABEL_START * small.size, y, small)
        top += legend.height + space * bool(legend.entries)
        x = start(footer.note_width)
        for index, (label, text) in enumerate(footer.note):
            y = top + index * small.line
            self._write([label] if label.strip() else [], x, y, small, soft=True)
            self._write([text], x + footer.indent * bool(label), y, small, soft=not label)

    def _write(
        self,
        lines: Sequence[str],
        x: float,
        y: float,
        font: Type,
        side: Literal["left", "center", "right"] = "left",
        soft: bool = False,
        upright: bool = False,
    ) -> None:
        """Lines downwards from y, or if they are upright, rightwards from x."""
        for index, line in enumerate(lines):
            drop = (index + BASELINE) * font.line
            self._sheet.text(
                x + drop * upright,
                y + drop * (not upright),
                printable(line),
                size=font.size,
                color=self._soft if soft else self._style.line,
                ha=side,
                va="baseline",
                rotation=90 * upright,
                rotation_mode="anchor",
            )
