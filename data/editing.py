"""Edits to a table. Each returns a new one, which shares the columns that did not change."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.data.catalog import shown_name
from separatrix.data.table import Column, Table
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

# An edited table lives in the experiment file and, once for each edit, in the undo stack.
MOST_EDITABLE_CELLS = 300_000
MOST_EDITABLE_TEXT = 75_000_000  # characters, as the experiment file holds them
# What a Chinese keyboard types: the full-width form of each ASCII sign, and its own stop, brackets and blank.
HALF_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | str.maketrans("。【】\u3000−", ".[] -")


def fits_in_experiment(table: Table, most_text: int | None = None) -> bool:
    few_cells = len(table) * len(table.columns) <= MOST_EDITABLE_CELLS
    return few_cells and sum(map(_text_length, table.columns)) <= (most_text or MOST_EDITABLE_TEXT)


def _text_length(column: Column) -> int:
    """Each text is written once for each of its cells, and once more in the list of categories."""
    if not column.categories:
        return 0
    lengths = np.fromiter(map(len, column.categories), np.int64)
    return int(lengths.sum() + lengths[column.values[~np.isnan(column.values)].astype(np.intp)].sum())


def with_cells(table: Table, rows: Sequence[int], cells: Mapping[str, float | str]) -> Table:
    """Set columns of some rows. Text is taken as typed."""
    columns = []
    for column in table.columns:
        if column.name in cells:
            column, value = _encoded(table, column, cells[column.name])
            column = replace(column, values=column.values.astype(float))
            column.values[list(rows)] = value
        columns.append(column)
    return _edited(table, columns, table.lines)


def with_rows(table: Table, values: Mapping[str, NDArray[np.float64]], label: str) -> Table:
    """Add rows of one class. Columns not given take their mean, or for text their first value."""
    count = len(next(iter(values.values())))
    columns = []
    for column in table.columns:
        known = column.values[~np.isnan(column.values)]
        if column.role == "class":
            column, typical = _encoded(table, column, label)
        else:
            typical = 0.0 if column.categories or not len(known) else float(f"{known.mean():.6g}")
        added = values.get(column.name, np.full(count, typical))
        columns.append(replace(column, values=np.append(column.values, added)))
    return _edited(table, columns, np.arange(len(table) + count) + 1)


def with_name(table: Table, old: str, new: str) -> Table:
    if not new or any(column.name == new for column in table.columns):
        raise UserError(tr("Each column needs a name of its own. Type another."))
    return _edited(
        table, [replace(each, name=new) if each.name == old else each for each in table.columns], table.lines
    )


def without_rows(table: Table, rows: Sequence[int]) -> Table:
    columns = [replace(column, values=np.delete(column.values, list(rows))) for column in table.columns]
    return _edited(table, columns, np.arange(len(columns[0].values)) + 1)


def _encoded(table: Table, column: Column, cell: float | str) -> tuple[Column, float]:
    if not isinstance(cell, str):
        return column, cell
    text = cell.strip()
    if not text:
        return column, math.nan
    if column.categories or column.role == "class":
        if text not in column.categories:
            text = next((name for name in column.categories if shown_name(table, name) == text), text)
        categories = column.categories if text in column.categories else (*column.categories, text)
        return replace(column, categories=categories), categories.index(text)
    return column, typed_number(text)


def typed_number(text: str) -> float:
    """A number as people type it, with a decimal comma, a true minus sign or full-width signs."""
    try:
        value = float(text.translate(HALF_WIDTH).replace(",", "."))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise UserError(tr("{text} is not a number. Type one such as 2.5 or 1e-3.", text=repr(text)))
    return value


def _edited(table: Table, columns: Sequence[Column], lines: NDArray[np.int64]) -> Table:
    copy = tr("{name} (edited)")
    own = not table.credit and not table.checksums
    name = table.name if own or table.name.endswith(copy.format(name="")) else copy.format(name=table.name)
    edited = Table(name, tuple(columns), lines, table.credit, read_as=table.read_as, picture=table.picture)
    if not fits_in_experiment(edited):
        raise UserError(
            tr(
                "Tables of over {cells:,} cells, or with very long texts, cannot be edited here. Edit the file.",
                cells=MOST_EDITABLE_CELLS,
            )
        )
    return edited
