"""Tables that keep one sample a column."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal

import numpy as np

from separatrix.data.reading.cells import is_word, parse, tidy
from separatrix.data.reading.grid import HEAD_ROWS, Cell, Grid, Row, blocks_of, lies_flat
from separatrix.data.reading.limits import check_shape
from separatrix.data.reading.raw import NO_WORD, RawColumn, RawTable
from separatrix.data.reading.vocabulary import class_likeness


def turned(table: RawTable) -> RawTable:
    """A table without a header, with its rows as columns."""
    check_shape(len(table.columns), len(table.lines))
    numbers = np.stack([column.numbers for column in table.columns], axis=1, dtype=float)
    codes = np.stack([column.word_codes() for column in table.columns], axis=1)
    words = table.columns[0].words
    columns = [
        RawColumn("", row, row_codes if (row_codes != NO_WORD).any() else None, words)
        for row, row_codes in zip(numbers, codes, strict=True)
    ]
    return replace(table, columns=columns, lines=np.arange(len(table.columns)) + 1, overlong=[])


def turned_grid(table: RawTable, head: Sequence[Row]) -> Grid:
    """The same, but as cells again, with the header still to be found. Those of the `head` keep their spelling."""
    check_shape(len(table.columns), len(table.lines))
    written = [row.cells for row in head if row.line >= table.lines[0]]
    rows = (Row(place + 1, _cells(column, place, written)) for place, column in enumerate(table.columns))
    return Grid(
        table.format,
        list(islice(rows, HEAD_ROWS)),
        lambda _: blocks_of(rows, lambda place: place / len(table.columns)),
        table.read_as,
        sheets=table.sheets,
        doubts=tuple(table.doubts),
        notes=tuple(table.notes),
    )


def _cells(column: RawColumn, place: int, written: list[Sequence[Cell]]) -> list[Cell]:
    cells: list[Cell] = column.numbers.tolist()
    for row in np.flatnonzero(column.has_word() | ~column.is_filled()).tolist():
        cells[row] = column.text(row)
    cells[: len(written)] = [row[place] if place < len(row) else "" for row in written]
    return cells


def class_row(head: Sequence[Row]) -> Literal["named", "likely"] | None:
    """Whether a row holds the classes: it says so, or it is the first or last of a few long rows of measurements."""
    rows = _table_in(head)
    width = max(map(len, rows), default=0)
    firsts = [parse(cells[0], ".") for cells in rows]
    has_names = all(map(is_word, firsts[1:])) and len(set(firsts)) == len(firsts)
    says_class = has_names and any(class_likeness(str(name)) == 2 for name in firsts)
    if len(rows) < 2 or not (says_class or lies_flat(len(rows), width)):
        return None
    values = [[parse(cell, ".") for cell in cells[has_names:]] for cells in rows]
    named = [row for name, row in zip(firsts, values, strict=True) if has_names and class_likeness(str(name)) == 2]
    if len(named) == 1 and _are_classes(named[0], 2) and "" not in named[0]:
        return "named"
    measured = sum(any(not isinstance(value, str) and not value.is_integer() for value in row) for row in values)
    ends = [[row[place] for row in values] for place in (0, -1)] if lies_flat(len(rows), width) else []
    if not ends or measured < len(rows) - 2 or not measured or any(_are_codes(end) for end in ends):
        return None
    return "likely" if any(_are_classes(row, 3) and "" not in row for row in (values[0], values[-1])) else None


def _table_in(head: Sequence[Row]) -> list[Sequence[Cell]]:
    """The rows that are mostly filled, without the columns that are empty in all of them."""
    filled = [[place for place, cell in enumerate(row.cells) if tidy(cell)] for row in head]
    most = max(map(len, filled), default=0)
    full = [index for index, places in enumerate(filled) if len(places) * 2 > most]
    used = sorted({place for index in full for place in filled[index]})
    return [[head[index].cells[place] for place in used if place < len(head[index].cells)] for index in full]


def _are_codes(values: list[Cell]) -> bool:
    return all(isinstance(value, str) or value.is_integer() for value in values)


def _are_classes(values: list[Cell], fewest_each: int) -> bool:
    return _are_codes(values) and 1 < len(set(values)) <= len(values) // fewest_each
