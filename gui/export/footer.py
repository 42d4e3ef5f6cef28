"""The legend and the note, under a plot or a page."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure as Canvas
from matplotlib.legend import Legend
from matplotlib.offsetbox import AnnotationBbox, DrawingArea, VPacker
from matplotlib.text import Text

from separatrix.gui.export.fonts import SMALL, Type
from separatrix.gui.export.painting import Painter
from separatrix.gui.figures.marks import Figure, Hue, Mark, first_of_each
from separatrix.gui.figures.styles import Style

SWATCH, BESIDE, GAP = 1.9, 0.5, 1.3  # in type sizes


class Footer:
    def __init__(
        self, canvas: Canvas, style: Style, font: Type, room: float, entries: Sequence[Mark], notes: Sequence[str]
    ) -> None:
        """It shows the first of the `notes`, and has room for any."""
        pen, small = Painter.beside(style, font), font.times(SMALL)
        self._font, self._room = small, room
        labels = {line.partition("\t")[0] for note in notes for line in note.split("\n") if "\t" in line}
        self._indent = min(small.width(*labels) + small.size, room / 2)
        folded = [self._lines(note) for note in notes]
        widths = (self._indent + small.width(b) if b else small.width(a) for lines in folded for a, b in lines)
        count = max(map(len, folded))
        sheet = DrawingArea(max(widths, default=0), count * small.line)
        self._cells = [
            Text(x, (count - row - 0.75) * small.line, size=small.size, color=colour)
            for row in range(count)
            for x, colour in ((0, pen.soft), (self._indent, style.line))
        ]
        for cell in self._cells:
            sheet.add_artist(cell)
        self.write(notes[0])
        parts: list[Any] = [_legend(canvas, entries, pen, small, room).get_children()[0]] if entries else []
        if count:
            parts.append(sheet)
        # The empty part at the end makes a margin.
        self._box = VPacker(sep=0.7 * font.size, align="center", children=[*parts, DrawingArea(0, 0)])
        self._box.set_figure(canvas)
        self.height = self._box.get_window_extent().height * 72 / canvas.dpi

    def placed(self, anchor: Any, side: int, rise: float) -> AnnotationBbox:
        """Its bottom (`side` 0) or its top (1) is `rise` above the middle of the anchor's bottom."""
        return AnnotationBbox(
            self._box, (0.5, 0), (0, rise), anchor, "offset points", box_alignment=(0.5, side), frameon=False, pad=0
        )

    def write(self, note: str) -> None:
        texts = (text for line in self._lines(note) for text in line)
        for cell in self._cells:
            cell.set_text(next(texts, ""))

    def _lines(self, note: str) -> list[tuple[str, str]]:
        """In two columns. A tab parts a line's label from its value, and a line without one runs across both."""
        lines = []
        for line in note.split("\n"):
            label, tab, text = line.rpartition("\t")
            folded = self._font.folded(text, self._room - self._indent if tab else self._room, 4).splitlines()
            label = self._font.folded(label, self._indent, 1)
            lines += [("" if index else label, each) if tab else (each, "") for index, each in enumerate(folded)]
        return lines


def shared_entries(figures: Sequence[Figure]) -> tuple[Mark, ...]:
    """One legend for all, if they have entries in common and no label means two things."""
    legends = [figure.legend for figure in figures]
    looks = {(mark.label, type(mark), _hue(mark)) for legend in legends for mark in legend}
    common = set.intersection(*({mark.label for mark in legend} for legend in legends))
    entries = first_of_each(mark for legend in legends for mark in legend)
    return entries if common and len(looks) == len(entries) else ()


def _legend(canvas: Canvas, marks: Sequence[Any], pen: Painter, font: Type, room: float) -> Legend:
    """In as few rows as fit."""
    indent, gap = (SWATCH + BESIDE) * font.size, GAP * font.size
    # Long names fold, so that many of them still stand in two columns.
    limit = (room - gap) / 2 if len(marks) > 5 and room > 30 * font.size else room
    labels = [font.folded(mark.label, limit - indent) for mark in marks]
    widths = [indent + font.width(label) + gap for label in labels]
    for rows in range(1, len(marks) + 1):
        columns = -(-len(marks) // rows)
        if sum(column.max() for column in np.array_split(widths, columns)) - gap <= room:
            break
    spacing: dict[str, Any] = {"handlelength": SWATCH, "handletextpad": BESIDE, "columnspacing": GAP, "borderpad": 0}
    handlers: dict[Any, Any] = dict.fromkeys(map(type, marks), pen)
    legend = Legend(
        canvas,
        marks,
        ["name"] * len(marks),
        ncols=columns,
        fontsize=font.size,
        labelcolor=pen.style.line,
        handler_map=handlers,
        **spacing,
    )
    for text, label in zip(legend.get_texts(), labels, strict=True):
        text.set_text(label)  # afterwards, since matplotlib 3.9 leaves out a name that starts with _
    return legend


def _hue(mark: Mark) -> Hue | None:
    ink = getattr(mark, "ink", None)
    return ink if isinstance(ink, Hue) else None
