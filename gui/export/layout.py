"""Where everything goes on a page. Lengths are in points, and positions count down from the top left corner.

Text is measured first and the plots take what is left, so nothing is clipped and a page is drawn only once.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from separatrix.gui.export.fonts import Type
from separatrix.gui.export.legends import Legend, set_out, shared_entries
from separatrix.gui.export.page import CM_PER_INCH, Page
from separatrix.gui.export.plain import one_line
from separatrix.gui.export.ticks import Ticks, axis_ticks
from separatrix.gui.figures.marks import Figure, Mark
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

POINTS_PER_CM = 72 / CM_PER_INCH
USUAL_PLOT_WIDTH = 14 * POINTS_PER_CM
USUAL_TYPE, LEAST_TYPE = 8.5, 4.0
USUAL_PIXEL = 0.6  # what a screen pixel comes to on a plot of the usual width
TITLE, SMALL = 1.2, 0.9  # of the type size
TICK = 0.35


@dataclass(frozen=True)
class Footer:
    """The legend and the note under a plot or a page."""

    legend: Legend
    note: list[tuple[str, str]]  # each line, after its label if it has one
    indent: float  # of the lines that have a label
    note_width: float
    height: float

    @classmethod
    def of(cls, entries: Sequence[Mark], note: str, font: Type, room: float, others: Sequence[str] = ()) -> "Footer":
        """It leaves room for any of the `others` in place of the note."""
        small = font.times(SMALL)
        legend = set_out(entries, small, room)
        indent, width, most_lines = _note_room(tuple(others) or (note,), small, room)
        height = sum(part + 0.45 * font.size for part in (legend.height, most_lines * small.line) if part)
        return cls(legend, _note_lines(note, small, room, indent), indent, width, height)


@lru_cache(16)  # every frame of an animation asks the same
def _note_room(notes: tuple[str, ...], font: Type, room: float) -> tuple[float, float, int]:
    labels = {line.partition("\t")[0] for note in notes for line in note.split("\n") if "\t" in line}
    indent = min(font.width(*map(one_line, labels)) + font.size, room / 2)
    folded = [_note_lines(note, font, room, indent) for note in notes]
    width = max((indent * bool(label) + font.width(text) for lines in folded for label, text in lines), default=0)
    return indent, width, max(map(len, folded))


def _note_lines(note: str, font: Type, room: float, indent: float) -> list[tuple[str, str]]:
    """A tab parts a line's label from the rest of it."""
    lines = []
    for line in note.split("\n"):
        label, tab, text = line.rpartition("\t")
        folded = font.wrapped(text, room - indent * bool(tab), 4)
        lines += [((" " if index else one_line(label) or " ") * bool(tab), each) for index, each in enumerate(folded)]
    return lines


class Panel:
    """One figure, with what stands around its plot."""

    def __init__(self, figure: Figure, footer: Footer, font: Type, width: float, height: float) -> None:
        """`height` is a guess at the plot's, which decides only how many ticks there are and where labels fold."""
        self.figure, self.footer = figure, footer
        box, small = figure.box, font.times(SMALL)
        self.y_label = font.wrapped(figure.y.label, height + 3 * font.line, 2)
        ticks = axis_ticks(figure.y, box.bottom, box.top, min(int(height / (2.2 * font.line)), 8))
        self.y_ticks = _folded(ticks, small, 0.32 * width, max(int(height / (len(ticks) or 1) / small.line), 1))
        self.y_ticks_width = max((small.width(*lines) for _, lines in self.y_ticks), default=0) + 2 * TICK * font.size
        self.left = len(self.y_label) * font.line + 0.4 * font.size + self.y_ticks_width

        room = width - self.left
        for most in range(min(int(room / (3.6 * font.size)), 10), -1, -1) if room > 0 else [0]:
            ticks = axis_ticks(figure.x, box.left, box.right, most)
            spacing = min((abs(b[0] - a[0]) for a, b in pairwise(ticks)), default=box.size[0]) / box.size[0] * room
            if figure.x.ticks is not None or small.width(*(text for _, text in ticks)) + font.size < spacing:
                break
        self.x_ticks = _folded(ticks, small, room if figure.x.ticks is None else 0.92 * spacing, 3)
        overhangs = (small.width(*lines) / 2 - (box.right - at) / box.size[0] * room for at, lines in self.x_ticks)
        self.right = max([0.3 * font.size, *overhangs])
        self.x_ticks_height = max((len(lines) for _, lines in self.x_ticks), default=0) * small.line + TICK * font.size
        self.x_label = font.wrapped(figure.x.label, room, 2)
        self.below = self.x_ticks_height + len(self.x_label) * font.line + 0.3 * font.size


@dataclass(frozen=True)
class Place:
    panel: Panel
    title: list[str]
    cell_left: float
    left: float  # of the plot
    top: float
    width: float
    height: float
    footer_top: float

    @property
    def pixel(self) -> float:
        """Marks grow with a large plot, and shrink less than a small one does."""
        relative = min(self.width, 3 * self.height) / USUAL_PLOT_WIDTH
        return USUAL_PIXEL * max(relative, math.sqrt(relative))


class Layout:
    def __init__(self, figures: Sequence[Figure], page: Page, font: Type, film: Sequence[Figure] = ()) -> None:
        self.width, self.height, self.font = page.width * POINTS_PER_CM, page.height * POINTS_PER_CM, font
        self.margin, self.gap = 0.8 * font.size, 1.3 * font.size
        self.columns = grid_columns(len(figures), page.width / page.height)
        self.room = self.width - 2 * self.margin
        self.cell = (self.room - (self.columns - 1) * self.gap) / self.columns

        alone = len(figures) == 1
        figures = [replace(figure, marks=page.style.marks(figure)) for figure in figures]
        self.title_font = font.times(TITLE if alone else 1.05)
        self.heading = [] if alone else font.times(TITLE).wrapped(page.title or "", self.room)
        entries = shared_entries(figures)
        notes = {figure.note for figure in figures} - {""}
        note = notes.pop() if len(notes) == 1 and not alone and (entries or all(each.note for each in figures)) else ""
        self.footer = Footer.of(entries, note, font, self.room)

        rows = -(-len(figures) // self.columns)
        guess = max(self.height / rows - 7 * font.line, 3 * font.line)
        panels, self.titles = [], []
        for figure in figures:
            footer = Footer.of(
                () if entries else figure.legend,
                "" if note else figure.note,
                font,
                self.cell,
                [each.note for each in film],
            )
            panels.append(Panel(figure, footer, font, self.cell, guess))
            title = page.title if alone and page.title is not None else figure.title
            # Among several, a title that repeats the axis label only takes room.
            self.titles.append("" if not alone and title == figure.y.label else title)
        self.rows = [panels[first : first + self.columns] for first in range(0, len(panels), self.columns)]
        self.left = max(panel.left for panel in panels)
        self.plot_width = self.cell - self.left - max(panel.right for panel in panels)
        self._title_lines = [self.title_font.wrapped(title, self.plot_width) for title in self.titles]
        longest = max((each.title for each in film if page.title is None), key=font.width, default="")
        title_lines = max(map(len, [*self._title_lines, self.title_font.wrapped(longest, self.plot_width)]))
        self._above = title_lines * self.title_font.line + 0.5 * font.size
        self._heading_height = len(self.heading) * font.times(TITLE).line + self.gap / 2 * bool(self.heading)

    @property
    def furniture_height(self) -> float:
        """All the height that is not plots."""
        rows = sum(self._above + _below(row) + _footer_height(row) + self.gap / 2 for row in self.rows)
        return 2 * self.margin + self._heading_height + rows - self.gap / 2 + self.footer.height

    @property
    def plot_height(self) -> float:
        return (self.height - self.furniture_height) / len(self.rows)

    @property
    def fits(self) -> bool:
        return self.plot_width > 0.4 * self.cell and self.plot_height > max(
            0.3 * self.height / len(self.rows), 2.5 * self.font.line
        )

    def places(self) -> list[Place]:
        places: list[Place] = []
        top = self.margin + self._heading_height
        for row in self.rows:
            top += self._above
            sizes = [self._plot_size(panel.figure) for panel in row]
            tallest = max(height for _, height in sizes)
            slack = (self.plot_height - tallest) / 2
            for column, (panel, (width, height)) in enumerate(zip(row, sizes, strict=True)):
                cell_left = self.margin + column * (self.cell + self.gap)
                corner = cell_left + self.left + (self.plot_width - width) / 2, top + (self.plot_height - height) / 2
                footer_top = top + self.plot_height - slack + _below(row)
                places.append(
                    Place(panel, self._title_lines[len(places)], cell_left, *corner, width, height, footer_top)
                )
            top += self.plot_height + _below(row) + _footer_height(row) + self.gap / 2
        return places

    def _plot_size(self, figure: Figure) -> tuple[float, float]:
        if not figure.equal_scales:
            return self.plot_width, self.plot_height
        across, up = figure.box.size
        scale = min(self.plot_width / across, self.plot_height / up)
        return scale * across, scale * up


def grid_columns(count: int, aspect: float) -> int:
    """The grid whose cells come nearest to a plot's shape, with few left empty."""

    def awkwardness(columns: int) -> float:
        rows = -(-count // columns)
        shape = aspect * rows / columns / 1.45
        return max(shape, 1 / shape) * columns * rows / count

    return min(range(1, count + 1), key=awkwardness)


def usual_font(families: tuple[str, ...], page: Page, count: int) -> Type:
    """Type grows with a page beyond the usual, and shrinks only a little with a smaller one."""
    zoom = min(page.width / 16, page.height / 6)
    return Type(families, USUAL_TYPE * page.style.scale * max(zoom, zoom**0.3) * (1 if count < 3 else 0.9))


def fitted(figures: Sequence[Figure], page: Page, families: tuple[str, ...], film: Sequence[Figure]) -> Layout:
    """The layout in the largest type that leaves the plots their room."""
    font = usual_font(families, page, len(figures))
    while font.size >= LEAST_TYPE:
        if (layout := Layout(figures, page, font, film)).fits:
            return layout
        font = font.times(0.9)
    raise UserError(tr("The labels and the legend leave no room for the plot. Make the page larger."))


def _folded(ticks: Ticks, font: Type, room: float, most: int) -> list[tuple[float, list[str]]]:
    return [(position, font.wrapped(text, room, most)) for position, text in ticks]


def _below(row: Sequence[Panel]) -> float:
    return max(panel.below for panel in row)


def _footer_height(row: Sequence[Panel]) -> float:
    return max(panel.footer.height for panel in row)
