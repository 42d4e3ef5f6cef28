"""Tables that keep one sample a column."""

from dataclasses import replace

import numpy as np

from separatrix.data.reading.limits import check_shape
from separatrix.data.reading.raw import NO_WORD, RawColumn, RawTable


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
