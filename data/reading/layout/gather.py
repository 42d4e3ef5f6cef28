"""A grid of any format → raw columns under their header."""

from collections.abc import Generator
from dataclasses import replace
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.cells import find_decimal
from separatrix.data.reading.grid import Grid, blocks_of
from separatrix.data.reading.layout.header import Header, find_header
from separatrix.data.reading.layout.store import Store
from separatrix.data.reading.limits import check_shape
from separatrix.data.reading.phrases import on_lines
from separatrix.data.reading.raw import NO_WORD, RawColumn, RawTable, Words
from separatrix.data.table import ReadOptions, Role
from separatrix.resources.translation import tr

_DECIMAL_SAMPLE = 5_000
_TURNED_CELLS = 200_000  # few enough to stay in the cache while rows become columns


def gather(grid: Grid, name: str, options: ReadOptions, words: Words) -> Generator[float, None, RawTable]:
    table = RawTable(name, [], np.empty(0, np.int64), grid.format, grid.read_as, grid.sheets, [], [], [*grid.doubts])
    table.picture, table.notes = grid.picture, [*grid.notes]
    if grid.matrix is not None:
        table.columns = yield from _matrix_columns(grid.matrix, "feature" if grid.picture else None, words)
        table.lines = np.arange(1, len(grid.matrix) + 1)
        if grid.labels is not None:
            table.columns.append(_label_column(grid.labels, words))
        return table
    if grid.names is None:
        decimal = _decimal(grid, options, table)
        yield 0.0
        header = _header(grid, decimal, options, table)
    else:
        decimal, header = ".", Header(grid.names, len(grid.names) or None, roles=grid.roles)
    store = Store(header.width, decimal, words, grid.sparse)
    for block in chain(blocks_of(grid.head[header.start :], lambda _: 0.0), grid.rest(decimal)):
        store.add(block)
        yield block.progress
    table.lines, table.overlong = store.lines, store.overlong
    for index, heading in enumerate(header.names or [""] * store.width):
        table.columns.append(RawColumn(heading, *store.column(index), words, header.roles.get(index)))
    if grid.sparse and store.width > 2 and not table.columns[1].numbers.any():
        del table.columns[1]  # LIBSVM's index 0, unused
    return table


def _matrix_columns(matrix: NDArray[Any], role: Role | None, words: Words) -> Generator[float, None, list[RawColumn]]:
    """Bytes stay bytes, since as floats the pixels of a large set would take eight times the memory."""
    check_shape(*matrix.shape)
    columns: NDArray[Any] = np.empty(matrix.shape[::-1], np.uint8 if matrix.dtype == np.uint8 else float)
    step = 1 + _TURNED_CELLS // matrix.shape[1]
    for start in range(0, len(matrix), step):
        with np.errstate(invalid="ignore", over="ignore"):
            columns[:, start : start + step] = matrix[start : start + step].T
        yield start / len(matrix)
    return [RawColumn("", numbers, None, words, role) for numbers in columns]


def _label_column(labels: NDArray[Any], words: Words) -> RawColumn:
    if labels.dtype.kind in "biuf":
        return RawColumn("", labels.astype(float), None, words, "class")
    codes = np.array([words.code(text) if text else NO_WORD for text in labels.tolist()], np.int32)
    return RawColumn("", np.full(len(labels), np.nan), codes, words, "class")


def _decimal(grid: Grid, options: ReadOptions, table: RawTable) -> str:
    cells = [cell for row in grid.head for cell in row.cells][-_DECIMAL_SAMPLE:]
    decimal, unclear = (options.decimal, "") if options.decimal else find_decimal(cells, grid.read_as.separator)
    if unclear:
        table.doubts.append(
            tr("The mark in {cell} may be for decimals or for thousands. Check the decimal mark.", cell=unclear)
        )
    table.read_as = replace(table.read_as, decimal=decimal)
    return decimal


def _header(grid: Grid, decimal: str, options: ReadOptions, table: RawTable) -> Header:
    header = find_header(grid.head, decimal, options.header)
    if header.titles:
        table.notes.append(tr("Titles or units above the data were skipped ({lines}).", lines=on_lines(header.titles)))
    if header.unsure:
        table.doubts.append(
            tr("The first row was read as the header, but it could be data. Check the header.")
            if header.names
            else tr("The first row was read as data, but it could be a header. Check the header.")
        )
    table.read_as = replace(table.read_as, header=bool(header.names))
    return header
