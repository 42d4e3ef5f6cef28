"""A column of zeros and ones for each class, as networks are given their targets."""

from collections.abc import Sequence

import numpy as np

from separatrix.data.reading.raw import RawColumn


def one_hot_length(columns: Sequence[RawColumn]) -> int:
    """How many of the first columns have, between them, exactly one 1 in every row; 0 if no number of them has."""
    marked = np.zeros(len(columns[0].numbers), bool)
    for count, column in enumerate(columns, 1):
        ones = column.numbers == 1
        if (marked & ones).any() or not (ones | (column.numbers == 0) | (column.numbers == -1)).all():
            break
        marked |= ones
        if marked.all():
            return count
    return 0


def as_one_column(columns: Sequence[RawColumn]) -> RawColumn:
    """The classes take their columns' names, less a shared start such as "class_", or else count from 0."""
    places = np.argmax([column.numbers for column in columns], axis=0)
    names, words = [column.name for column in columns], columns[0].words
    if not all(names) or len(set(names)) < len(names):
        return RawColumn("", places.astype(float), None, words, "class")
    heading, mark, _ = names[0].rpartition("_")
    if not all(name.startswith(heading + mark) for name in names):
        heading = mark = ""
    codes = np.array([words.code(name.removeprefix(heading + mark) or name) for name in names], np.int32)
    return RawColumn(heading, np.full(len(places), np.nan), codes[places], words, "class")
