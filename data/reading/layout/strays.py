"""Leave out what stands among the data but is not data: blank rows, titles, units, repeated headers and totals."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.phrases import on_lines
from separatrix.data.reading.raw import Mask, RawColumn, RawTable
from separatrix.data.reading.vocabulary import TOTALS
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_FOOTER_ROWS = 4
_FEWEST_ROWS = 10  # in a smaller table, any row may stand out by chance


def drop_strays(table: RawTable, markers: bool) -> Iterator[float]:
    """`markers` is whether rows of numbers may be a count line or an end marker."""
    columns = _in_use(table.columns)
    filled, numbers, misplaced, headings = np.zeros((4, len(table.lines)), np.int16)
    for column in columns:
        filled += column.is_filled()
        numbers += ~np.isnan(column.numbers)
        if column.codes is not None:
            headings += column.codes == column.words.codes.get(column.name, -2)
            if column.number_count * 2 >= column.word_count and column.declared is None:
                misplaced += column.has_word() & ~np.isin(column.codes, _words_at_home(column))
        yield 1.0
    text = (misplaced >= 2) & (misplaced > 2 * numbers)
    text |= (headings * 2 > len(columns)) & (numbers == 0)
    text |= (misplaced > 0) & (numbers == 0) & (filled * 2 <= len(columns))
    if len(columns) > 1 and (first := columns[0].codes) is not None:
        # A lone word is a title, unless full rows have it too: then it is a sample that was never measured.
        lone = (filled == 1) & columns[0].has_word()
        text[lone] |= ~np.isin(first[lone], first[filled > 1])
    if len(filled) > _FEWEST_ROWS and not table.has_names and 0 < filled[0] < filled[1:].min():
        text[0] |= columns[0].numbers[0] == len(filled) - 1  # files written for C programs open with their size
    totals = _totals(columns, np.flatnonzero((filled > 0) & ~text)[-_FOOTER_ROWS:].tolist(), len(filled))
    keep = (filled > 0) & ~text & ~totals
    if markers and not table.picture and np.count_nonzero(keep) > _FEWEST_ROWS:
        keep[_markers(table, columns, np.flatnonzero(keep), filled)] = False
    if not keep.any():
        raise UserError(tr("It has no rows of data. Check that it was saved or downloaded in full."))
    if text.any():
        lines = on_lines(table.lines[text])
        table.notes.append(tr("Titles, units or repeated headers were skipped ({lines}).", lines=lines))
    if totals.any():
        table.notes.append(tr("Totals below the table were skipped ({lines}).", lines=on_lines(table.lines[totals])))
    if not keep.all():
        table.lines = table.lines[keep]
        for index, column in enumerate(columns):
            columns[index] = column.take(keep)
            yield 1.0
    table.columns = _in_use(columns)
    _point_out_ragged_rows(table)


def _in_use(columns: list[RawColumn]) -> list[RawColumn]:
    return [column for column in columns if column.name or column.declared or column.filled_count]


def _words_at_home(column: RawColumn) -> list[int]:
    """Words that belong among a column's numbers: placeholders, and categories such as the last of 2, 3, 4, more."""
    counts = np.bincount(column.word_codes() + 1)[1:]
    categories = np.flatnonzero(counts > 3).tolist() if 0 < len(column.distinct_numbers) <= 10 else []
    return [*column.words.placeholders, *categories]


def _totals(columns: list[RawColumn], last_rows: list[int], count: int) -> Mask:
    totals = np.zeros(count, bool)
    for column in columns:
        for row in last_rows if column.codes is not None else ():
            # A word that other rows have too, such as "average", is a category.
            if column.text(row).casefold().rstrip(":：") in TOTALS:
                totals[row] |= np.count_nonzero(column.codes == column.word_codes()[row]) == 1
    return totals


def _markers(table: RawTable, columns: list[RawColumn], rows: NDArray[np.intp], filled: NDArray[np.int16]) -> list[int]:
    """Files written for C programs open with their size, or close with a number that no sample has."""
    if len(columns) < 2:
        return []
    first, body, last = int(rows[0]), rows[1:-1], int(rows[-1])
    opening, closing = (_whole_numbers(columns, row) for row in (first, last))
    found = {}
    is_signal = len(set(closing)) == 1 and (closing[0] <= 0 or set(f"{closing[0]:.0f}") == {"9"})
    if is_signal and all(_stands_out(column, last, body) for column in columns[: len(closing)]):
        found[last] = tr("Line {line} was skipped as an end marker.", line=table.lines[last])
    count = len(rows) - 1 - len(found)
    if opening and min(opening) >= 0 and not table.has_names:
        if filled[first] < filled[body].min():
            is_size = bool({count, len(columns), len(columns) - 1} & set(opening))
        else:
            is_size = count in opening and _stands_out(columns[opening.index(count)], first, body)
            is_size = is_size and any(np.mean(column.numbers[body] % 1 > 0) > 0.5 for column in columns[: len(opening)])
        if is_size:
            found[first] = tr("Line {line} was skipped, as it gives the size of the table.", line=table.lines[first])
    for row, remark in found.items():
        if filled[row] < filled[body].min():
            table.notes.append(remark)
        else:
            table.doubts.append(tr("{remark} It could be a sample. Check the layout.", remark=remark))
        table.read_as = replace(table.read_as, rearranged=True)
    return list(found)


def _whole_numbers(columns: list[RawColumn], row: int) -> list[float]:
    """The cells of a row, if they are all whole numbers."""
    cells = [float(column.numbers[row]) for column in columns if column.text(row)]
    return cells if all(cell.is_integer() for cell in cells) else []


def _stands_out(column: RawColumn, row: int, body: NDArray[np.intp]) -> bool:
    others, number = column.numbers[body], column.numbers[row]
    return not ((others <= number).any() and (others >= number).any())


def _point_out_ragged_rows(table: RawTable) -> None:
    overlong = np.intersect1d(table.overlong, table.lines) if table.overlong else ()
    if len(overlong):
        # Beside a sheet's table they are remarks; in text, a separator too many shifts the cells after it.
        (table.notes if table.read_as.sheet else table.doubts).append(
            tr("Cells past the last column were left out ({lines}). Check those rows.", lines=on_lines(overlong))
        )
    last = table.columns[-1]
    if not table.read_as.sheet and 2 < last.filled_count == len(table.lines) - 1 and not last.text(-1):
        table.notes.append(
            tr("The last row (line {line}) is incomplete. The file may have been cut short.", line=table.lines[-1])
        )
