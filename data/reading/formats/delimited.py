"""Delimited text: pandas parses the regular stretches, and the rest is split line by line."""

import io
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import Future
from typing import Any

import numpy as np
import pandas as pd

from separatrix.data.reading.cells import MISSING, MISSING_WORDS
from separatrix.data.reading.formats.dialect import Dialect, find_dialect
from separatrix.data.reading.formats.text import Chunk, Text
from separatrix.data.reading.grid import Block, Grid
from separatrix.data.reading.layout.spellings import MAX_FRACTIONAL_CLASSES, watched_columns
from separatrix.data.table import ReadOptions
from separatrix.resources.jobs import aside
from separatrix.resources.translation import tr

Parsing = tuple[Chunk, Future[pd.DataFrame | None]]

_AHEAD = 2
_SAMPLE_ROWS = 200
_MOST_GRADED = 3  # more columns than this with a few fractions each are scaled features


def read_delimited(head: Chunk, text: Text, options: ReadOptions) -> Grid:
    dialect = find_dialect(head.lines(), options.separator)
    return Grid(
        _format(dialect.separator),
        list(dialect.rows(head.lines(), head.first_line)),
        lambda decimal: delimited_blocks(text.chunks(), dialect, decimal),
        ReadOptions(encoding=text.encoding, separator=dialect.separator),
    )


def delimited_blocks(chunks: Iterable[Chunk], dialect: Dialect, decimal: str) -> Iterator[Block]:
    for chunk, parsing in _parse_ahead(chunks, dialect, decimal):
        cells = parsing.result()
        if cells is not None:
            yield Block(cells, chunk.progress)
        else:
            yield from chunk.blocks(dialect.rows(chunk.lines(), chunk.first_line))


def _parse_ahead(chunks: Iterable[Chunk], dialect: Dialect, decimal: str) -> Iterator[Parsing]:
    """Given a whole file, pandas uses several cores. To keep up, the next few chunks are parsed side by side."""
    started: deque[Parsing] = deque()
    for chunk in chunks:
        started.append((chunk, aside(_parse_regular, chunk, dialect, decimal)))
        if len(started) > _AHEAD:
            yield started.popleft()
    yield from started


def _parse_regular(chunk: Chunk, dialect: Dialect, decimal: str, as_text: Collection[int] = ()) -> pd.DataFrame | None:
    """The cells of a chunk with one row a line, no comments and no line longer than usual; otherwise None."""
    text, separator = chunk.text, dialect.separator
    has_comments = any(mark in text and (text.startswith(mark) or f"\n{mark}" in text) for mark in "#%/")
    first_row = next(dialect.rows([text[: text.find("\n")]], 1), None)
    if has_comments or first_row is None or not separator.isascii():
        return None
    width = len(first_row.cells)
    # Padding a great many short lines to the width of the first would take any amount of memory.
    if width * chunk.line_count > 2 * len(text) or (separator in " \t" and width > dialect.width):
        return None
    missing: Any = list(MISSING)  # pandas also takes a list for each column's position, which its stubs omit
    if as_text:
        missing = {index: [] if index in as_text else missing for index in range(width)}
    try:
        cells = pd.read_csv(
            io.BytesIO(text.encode()),
            sep=r"\s+" if separator == " " else separator,
            decimal="." if separator == decimal else decimal,
            quotechar=dialect.quote,
            header=None,
            dtype=dict.fromkeys(as_text, object) or None,
            na_values=missing,
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=" " in text,  # it slows the parser by a quarter
            low_memory=False,
        )
    except (ValueError, OverflowError):
        return None
    if len(cells) != chunk.line_count:
        return None
    if not as_text and (spelled := _spelling_matters(cells, text)):
        return _parse_regular(chunk, dialect, decimal, spelled)
    return cells.set_axis(range(chunk.first_line, chunk.first_line + chunk.line_count))


def _spelling_matters(cells: pd.DataFrame, text: str) -> set[int]:
    """The columns that may hold labels which pandas does not leave as written: TRUE, NA and 1.10."""
    unsure = [index for index, kind in enumerate(cells.dtypes) if kind in (bool, object)]
    found = {index for index in unsure if pd.api.types.infer_dtype(cells[index]) == "boolean"}
    gaps, graded = [], []
    for index in watched_columns(cells.shape[1]):
        column = cells[index]
        if column.dtype.kind == "f" and not pd.isna(first := column.to_numpy()[:_SAMPLE_ROWS]).all():
            if (first > np.floor(first)).any() and len(pd.unique(first)) <= MAX_FRACTIONAL_CLASSES:
                graded.append(index)
        elif column.dtype.kind in "fO" and column.hasnans:
            gaps.append(index)
    if gaps and any(word in text for word in MISSING_WORDS):
        found.update(gaps)
    return found.union(graded) if len(graded) <= _MOST_GRADED else found


def _format(separator: str) -> str:
    names = {
        ",": tr("comma-separated text"),
        ";": tr("semicolon-separated text"),
        "\t": tr("tab-separated text"),
        " ": tr("space-separated text"),
    }
    return names.get(separator) or tr("text separated by “{separator}”", separator=separator)
