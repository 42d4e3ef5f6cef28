"""Legends, set out in rows below the data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from separatrix.gui.figures.marks import Figure, Hue, Mark

if TYPE_CHECKING:
    from separatrix.gui.export.fonts import Type

SWATCH, LABEL_START, GAP = 1.9, 2.4, 1.3  # in type sizes


@dataclass(frozen=True)
class Entry:
    mark: Mark
    lines: list[str]
    left: float
    down: float  # from the top of the legend


@dataclass(frozen=True)
class Legend:
    entries: tuple[Entry, ...] = ()
    width: float = 0.0
    height: float = 0.0


def shared_entries(figures: Sequence[Figure]) -> tuple[Mark, ...]:
    """One legend for all, if they have entries in common and no label means two things."""
    legends = [figure.legend for figure in figures]
    looks = {(mark.label, type(mark), _hue(mark)) for legend in legends for mark in legend}
    common = set.intersection(*({mark.label for mark in legend} for legend in legends))
    entries = first_of_each(mark for legend in legends for mark in legend)
    return entries if len(figures) > 1 and common and len(looks) == len(entries) else ()


def first_of_each(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    firsts: dict[str, Mark] = {}
    for mark in marks:
        firsts.setdefault(mark.label, mark)
    return tuple(firsts.values())


def set_out(marks: Sequence[Mark], font: "Type", room: float) -> Legend:
    """As few rows as fit, in even columns."""
    if not marks:
        return Legend()
    indent, gap = LABEL_START * font.size, GAP * font.size
    # Long names fold, so that many of them still stand in two columns.
    limit = (room - gap) / 2 if len(marks) > 5 and room > 30 * font.size else room
    labels = [font.wrapped(mark.label, limit - indent) for mark in marks]
    widths = [indent + font.width(*lines) + gap for lines in labels]
    for rows in range(1, len(marks) + 1):
        count = -(-len(marks) // rows)
        columns = [max(widths[column::count]) for column in range(count)]
        if sum(columns) - gap <= room:
            break
    entries, down = [], 0.0
    for first in range(0, len(marks), count):
        row = range(first, min(first + count, len(marks)))
        entries += [Entry(marks[i], labels[i], sum(columns[: i - first]), down) for i in row]
        down += font.line * (max(len(labels[i]) for i in row) + 0.15)
    return Legend(tuple(entries), sum(columns) - gap, down)


def _hue(mark: Mark) -> Hue | None:
    ink = getattr(mark, "ink", None)
    return ink if isinstance(ink, Hue) else None
