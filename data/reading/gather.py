"""A grid of any format → raw columns under their header."""

from collections.abc import Generator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from data.reading.cells import find_decimal, parse
from data.reading.grid import Grid, blocks_of
from data.reading.header import Header, find_header
from data.reading.limits import check_shape
from data.reading.phrases import on_lines
from data.reading.raw import NO_WORD, RawColumn, RawTable, Words
from data.table import ReadOptions
from resources.translation import tr

_DECIMAL_SAMPLE = 5_000


class _Parsed(NamedTuple):
    lines: NDArray[np.int64]
    numbers: NDArray[np.float64]  # a row for each column
    codes: dict[int, NDArray[np.int32]]


def gather(grid: Grid, name: str, options: ReadOptions, words: Words) -> Generator[float, None, RawTable]:
    table = RawTable(name, [], np.empty(0, np.int64), grid.format, grid.read_as, grid.sheets, [], [], [*grid.doubts])
    if grid.names is None:
        decimal = _decimal(grid, options, table)
        yield 0.0
        header = _header(grid, decimal, options, table)
    else:
        decimal, header = ".", Header(grid.names, len(grid.names) or None, roles=grid.roles)
    blocks: list[_Parsed] = []
    overlong: list[int] = []
    rows, width = 0, header.width or 0
    for cells, progress in chain(blocks_of(grid.head[header.start :], lambda _: 0.0), grid.rest(decimal)):
        rows, width = rows + len(cells), header.width or max(width, cells.shape[1])
        check_shape(rows, width)
        check_shape(len(cells), cells.shape[1])
        block = _parse(cells, decimal, words, grid.sparse)
        if len(block.numbers) > width:
            beyond = [~np.isnan(block.numbers[width:])] + [[c != NO_WORD] for i, c in block.codes.items() if i >= width]
            overlong += block.lines[np.concatenate(beyond).any(axis=0)].tolist()
            block = block._replace(numbers=block.numbers[:width].copy())
        blocks.append(block)
        yield 0.9 * progress
    table.lines = np.concatenate([table.lines, *(block.lines for block in blocks)])
    table.columns = yield from _join(blocks, rows, width, header, words, 0.0 if grid.sparse else np.nan)
    if grid.sparse and width > 2 and not table.columns[1].numbers.any():
        del table.columns[1]  # index 0
    table.overlong = overlong
    return table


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


def _parse(cells: pd.DataFrame, decimal: str, words: Words, sparse: bool) -> _Parsed:
    lines = cells.index.to_numpy(np.int64)
    is_number = np.array([dtype.kind in "iuf" for dtype in cells.dtypes], bool)
    numbers = np.empty(cells.shape[::-1])
    numbers[is_number] = cells.iloc[:, is_number].to_numpy(float).T
    if is_number.all():
        return _Parsed(lines, numbers, {})
    texts = cells.iloc[:, ~is_number].to_numpy(object).T
    # Each distinct cell is parsed once. pandas gives its own missing cells the index -1, hence the last entry.
    indices, distinct = pd.factorize(texts.ravel())
    indices = indices.reshape(texts.shape)
    values = [0.0 if sparse and cell == "" else parse(cell, decimal) for cell in distinct] + [""]
    numbers[~is_number] = np.array([np.nan if isinstance(value, str) else value for value in values])[indices]
    coded = np.array([words.code(v) if isinstance(v, str) and v else NO_WORD for v in values], np.int32)[indices]
    places = np.flatnonzero(~is_number)
    with_words = np.flatnonzero((coded != NO_WORD).any(axis=1))
    return _Parsed(lines, numbers, {int(places[index]): coded[index].copy() for index in with_words})


def _join(
    blocks: list[_Parsed], rows: int, width: int, header: Header, words: Words, absent: float
) -> Generator[float, None, list[RawColumn]]:
    """Empties `blocks` as it goes, to free their memory."""
    numbers = np.empty((width, rows))
    codes: dict[int, NDArray[np.int32]] = {}
    stop = rows
    while blocks:
        block = blocks.pop()
        start = stop - len(block.lines)
        numbers[: len(block.numbers), start:stop] = block.numbers
        numbers[len(block.numbers) :, start:stop] = absent
        for index, block_codes in block.codes.items():
            if index not in codes:
                codes[index] = np.full(rows, NO_WORD, np.int32)
            codes[index][start:stop] = block_codes
        stop = start
        yield 1 - 0.1 * stop / max(1, rows)
    names = header.names or ("",) * width
    return [RawColumn(name, numbers[i], codes.get(i), words, header.roles.get(i)) for i, name in enumerate(names)]
