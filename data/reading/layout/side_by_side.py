"""Classes side by side, each under the same headings, as Duda, Hart and Stork print them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from separatrix.data.reading.cells import is_number, is_word, parse, tidy
from separatrix.data.reading.grid import Row
from separatrix.data.reading.layout.stack import end_to_end
from separatrix.data.reading.phrases import quoted
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.resources.translation import tr

_TITLE_ROWS = 6


class Groups(NamedTuple):
    header: int  # the row of repeated headings, as an index into the head
    places: list[list[int]]  # the columns of each group
    names: list[str]  # from the row above; empty if that gives none


def find_groups(head: Sequence[Row]) -> Groups | None:
    for index, row in enumerate(head[:_TITLE_ROWS]):
        headings = {place: text for place, cell in enumerate(row.cells) if (text := tidy(cell))}
        below = head[index + 1 :]
        if not below or not all(is_word(parse(text, ".")) for text in headings.values()):
            continue
        above = dict.fromkeys(text for cell in head[index - 1].cells if (text := tidy(cell))) if index else {}
        # A last heading of its own is usually the class, unless the groups are named above.
        texts = list(headings.values())
        without_last = dict(list(headings.items())[:-1]) if texts and texts.count(texts[-1]) == 1 else {}
        for run in headings, without_last:
            if (places := _repeats(run)) and _are_measurements(places, below):
                names = list(above)[-len(places) :] if len(above) - len(places) in (0, places[0][0] > 0) else []
                if names or (run is headings and len(places[0]) > 1):
                    return Groups(index, places, names)
    return None


def _repeats(headings: dict[int, str]) -> list[list[int]]:
    """The places of a run of headings that repeats to the end of the row. One other heading may come first."""
    places, texts = list(headings), list(headings.values())
    if texts and texts.count(texts[0]) == 1:
        places, texts = places[1:], texts[1:]
    size = len(set(texts))
    if len(texts) <= size or texts != texts[:size] * (len(texts) // size):
        return []
    return [places[start : start + size] for start in range(0, len(places), size)]


def _are_measurements(places: list[list[int]], below: Sequence[Row]) -> bool:
    """Numbers follow the headings, and whatever stands before the groups only counts or names the rows."""
    rows = [row.cells for row in below[:_TITLE_ROWS] if places[-1][-1] < len(row.cells)]
    if not all(any(is_number(parse(cells[at], ".")) for cells in rows for at in group) for group in places):
        return False
    for place in range(places[0][0]):
        values = [parse(row.cells[place], ".") for row in below if len(row.cells) > place and tidy(row.cells[place])]
        numbers = [value for value in values if not isinstance(value, str)]
        if len(set(values)) < len(values) or (np.diff(numbers) != 1).any():
            return False
    return True


def stack_groups(table: RawTable, groups: Groups) -> None:
    """Put the groups one below another, with a class column unless each has its own."""
    if groups.places[-1][-1] >= len(table.columns):
        return
    pieces = zip(*([table.columns[place] for place in group] for group in groups.places), strict=True)
    columns = [end_to_end(each) for each in pieces]
    filled = np.any([column.as_meant().is_filled() for column in columns], axis=0)  # one class may have fewer samples
    used = {place for group in groups.places for place in group}
    others = [each for place, each in enumerate(table.columns) if place not in used and each.filled_count]
    count = len(groups.places)
    if not any(class_likeness(column.name) for column in columns):
        words = columns[0].words
        names = groups.names or [str(number + 1) for number in range(count)]
        codes = np.repeat(np.array([words.code(name) for name in names], np.int32), len(table.lines))
        columns.append(RawColumn("", np.full(len(codes), np.nan), codes, words, "class"))
    table.columns = [column.take(filled) for column in columns]
    table.lines = np.tile(table.lines, count)[filled]
    table.read_as = replace(table.read_as, rearranged=True)
    if groups.names:
        table.notes.append(tr("The classes {names} stood side by side, and were stacked.", names=quoted(groups.names)))
    else:
        table.doubts.append(
            tr("The headings repeat, so {count} groups of columns were stacked. Check the layout.", count=count)
        )
    if others:
        names = [column.name or column.text(0) for column in others]
        table.notes.append(tr("Left out, as belonging to no class: {names}.", names=quoted(names)))
