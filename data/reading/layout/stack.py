"""Several files, or several variables of one file, as one table."""

from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.limits import check_shape
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def stack(tables: list[RawTable], name: str) -> Generator[float, None, RawTable]:
    first = tables[0]
    parts = [(table.name, len(table.lines)) for table in tables]
    if len(tables) == 1:
        return replace(first, name=name, parts=parts)
    named = next((table for table in tables if table.has_names), first)
    doubts = []
    if all(table.format == "LIBSVM" for table in tables):
        _widen_with_zeros(tables)
    for table in tables:
        doubts += _align(table, named)
    lines = np.concatenate([table.lines for table in tables])
    check_shape(len(lines), len(first.columns))
    columns = []
    for model, *pieces in zip(named.columns, *(table.columns for table in tables), strict=True):
        columns.append(replace(end_to_end(pieces), name=model.name, declared=model.declared))
        yield 1.0
    whole = combined(tables, name, columns, lines)
    picture = first.picture if all(table.picture == first.picture for table in tables) else None
    return replace(whole, parts=parts, doubts=[*whole.doubts, *doubts], picture=picture)


def end_to_end(pieces: Sequence[RawColumn]) -> RawColumn:
    has_words = any(piece.codes is not None for piece in pieces)
    codes = np.concatenate([piece.word_codes() for piece in pieces]) if has_words else None
    return replace(pieces[0], numbers=np.concatenate([piece.numbers for piece in pieces]), codes=codes)


def combined(tables: list[RawTable], name: str, columns: list[RawColumn], lines: NDArray[np.int64]) -> RawTable:
    """A table of these columns, with all that was said of the tables they came from, and the options they share."""
    readings = [vars(table.read_as) for table in tables]
    agreed = {key: value for key, value in readings[0].items() if all(each[key] == value for each in readings)}
    agreed["rearranged"] = any(table.read_as.rearranged or table.read_as.transposed for table in tables)
    formats = ", ".join(dict.fromkeys(table.format for table in tables))
    notes = [f"{table.name}: {note}" for table in tables for note in table.notes]
    doubts = [f"{table.name}: {doubt}" for table in tables for doubt in table.doubts]
    sheets = tuple(sheet for sheet in tables[0].sheets if all(sheet in table.sheets for table in tables))
    return RawTable(name, columns, lines, formats, ReadOptions(**agreed), sheets, [], notes, doubts)


def _widen_with_zeros(tables: list[RawTable]) -> None:
    width = max(len(table.columns) for table in tables)
    for table in tables:
        zeros = RawColumn("", np.zeros(len(table.lines)), None, table.columns[0].words)
        table.columns += [zeros] * (width - len(table.columns))


def _align(table: RawTable, model: RawTable) -> list[str]:
    """Put the columns in the model's order, and return any doubt about it."""
    if len(table.columns) != len(model.columns):
        raise UserError(
            tr(
                "{one} has {count} columns and {other} has {other_count}. Open files with the same columns together.",
                one=model.name,
                count=len(model.columns),
                other=table.name,
                other_count=len(table.columns),
            )
        )
    by_name = {column.name.casefold(): column for column in table.columns}
    wanted = [column.name.casefold() for column in model.columns]
    if sorted(by_name) == sorted(wanted):
        table.columns = [by_name[name] for name in wanted]
    elif table.has_names and [column.name.casefold() for column in table.columns] != wanted:
        return [
            tr(
                "{one} and {other} name their columns differently, so they were matched by position. Check them.",
                one=model.name,
                other=table.name,
            )
        ]
    return []
