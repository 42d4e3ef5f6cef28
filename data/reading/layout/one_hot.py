"""A column of zeros and ones for each class, as networks are given their targets."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from separatrix.data.reading.columns.guess import looks_like_class
from separatrix.data.reading.raw import RawColumn, RawTable
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.resources.translation import tr

_FEWEST = 3  # of two such columns, either one is a class column as it stands


def one_hot_length(columns: Sequence[RawColumn]) -> int:
    """How many of the first columns have, between them, exactly one 1 in every row; 0 if no number of them has."""
    marked = np.zeros(len(columns[0].numbers), bool)
    for count, column in enumerate(columns, 1):
        numbers = column.as_meant().numbers
        ones = numbers == 1
        if (marked & ones).any() or not (ones | (numbers == 0) | (numbers == -1)).all():
            break
        marked |= ones
        if marked.all():
            return count
    return 0


def as_one_column(columns: Sequence[RawColumn]) -> RawColumn:
    """The classes take their columns' names, less a shared start such as "class_", or else count from 0."""
    places = np.argmax([column.as_meant().numbers for column in columns], axis=0)
    names, words = [column.name for column in columns], columns[0].words
    if not all(names) or len(set(names)) < len(names):
        return RawColumn("", places.astype(float), None, words, "class")
    heading, mark, _ = names[0].rpartition("_")
    if not all(name.startswith(heading + mark) for name in names):
        heading = mark = ""
    codes = np.array([words.code(name.removeprefix(heading + mark) or name) for name in names], np.int32)
    return RawColumn(heading, np.full(len(places), np.nan), codes[places], words, "class")


def merge_one_hot(table: RawTable) -> None:
    """Such columns at either end are the class, unless another column plainly is: then they are a coded feature."""
    columns = table.columns
    if table.picture or len(columns) <= _FEWEST or any(column.declared for column in columns):
        return
    if (count := one_hot_length(columns[::-1])) >= _FEWEST:
        start = len(columns) - count
    elif (count := one_hot_length(columns)) >= _FEWEST and not looks_like_class(columns[-1]):
        start = 0
    else:
        return
    before, merged, after = columns[:start], columns[start : start + count], columns[start + count :]
    others = [*before, *after]
    rivals = [column for column in map(RawColumn.as_meant, others) if looks_like_class(column)]
    if not others or len(table.lines) < 2 * count:
        return
    if any(class_likeness(each.name) or each.name.casefold() == "y" or not each.is_numeric for each in rivals):
        return
    table.columns = [*before, as_one_column(merged), *after]
    table.read_as = replace(table.read_as, rearranged=True)
    span = {"first": start + 1, "last": start + count}
    if rivals or len(table.parts) > 1:
        table.doubts.append(
            tr(
                "Columns {first} to {last} were read as one-hot classes, but could be features. Check the layout.",
                **span,
            )
        )
    else:
        table.notes.append(tr("Columns {first} to {last} have a single 1 in each row, which gives its class.", **span))
