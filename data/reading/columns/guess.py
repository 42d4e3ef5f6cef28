"""Guess which columns are ids and which is the class."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from separatrix.data.reading.limits import MAX_CLASSES
from separatrix.data.reading.raw import NO_WORD, RawColumn
from separatrix.data.reading.vocabulary import class_likeness, may_name_an_id, names_a_split, names_an_id


class Guess(NamedTuple):
    column: int | None
    rivals: tuple[int, ...] = ()  # columns that would do as well
    sure: bool = True
    named: bool = False  # by the file or the user, as the class


def is_measured(column: RawColumn) -> bool:
    """Whether the format vouches for a feature, such as a pixel, so that its values need no look."""
    return column.declared == "feature" and not column.name


def is_id(column: RawColumn, position: int, has_names: bool) -> bool:
    rows = column.filled_count
    if not rows or class_likeness(column.name) or (column.is_numeric and not column.is_whole):
        return False
    if names_an_id(column.name):
        return column.distinct_count > min(10, rows / 2)
    if not column.is_numeric:
        return rows > 2 and column.distinct_count > (0.9 * rows if rows < 40 else 0.5 * rows)
    if has_names and may_name_an_id(column.name) and (position == 0 or column.name):
        return column.distinct_count > 0.9 * rows or (position == 0 and _counts_rows(column))
    if rows >= 8 and _counts_rows(column):
        # A counter that starts again is a row number only if it has no other name, such as "day".
        counts_once = column.distinct_count == rows and (rows >= 20 or column.distinct_numbers[0] in (0, 1))
        return counts_once or (position == 0 and not has_names and column.distinct_count >= 20)
    if position > 0 or has_names or rows < 20:
        return False
    serials = column.distinct_numbers
    if len(serials) == rows and serials[0] >= 0 and serials[-1] <= 2 * rows:
        return True  # row numbers after a shuffle or a split: measurements so close together would repeat
    return bool(len(serials) > 0.8 * rows and serials[0] >= 1000 and serials[len(serials) // 2] >= 100_000)


def _counts_rows(column: RawColumn) -> bool:
    numbers = column.numbers[np.isfinite(column.numbers)]
    return bool(np.count_nonzero(numbers[1:] == numbers[:-1] + 1) >= 0.9 * (len(numbers) - 1))


def can_be_class(column: RawColumn) -> bool:
    """Loosely: whether a column that is called the class, or declared to be, can serve."""
    return 0 < column.distinct_count <= (MAX_CLASSES if column.is_whole else 10)


def looks_like_class(column: RawColumn) -> bool:
    """Strictly: whether the values alone suggest classes."""
    rows = len(column.numbers)
    continuous = column.is_numeric and not column.is_whole
    if column.filled_count * 2 < rows or continuous or column.distinct_count > MAX_CLASSES:
        return False
    if not column.is_numeric or column.declared == "category":
        return column.distinct_count <= max(2, rows * 3 // 4)
    codes = column.distinct_numbers
    small = codes[0] >= -1 and codes[-1] <= 10
    consecutive = codes[0] in (0, 1) and codes[-1] - codes[0] == len(codes) - 1
    return bool(((small or consecutive) and len(codes) <= max(2, rows // 2)) or (len(codes) <= 3 and rows >= 20))


def guess_class(columns: Sequence[RawColumn], plausible: Collection[int], free: Sequence[int]) -> Guess:
    """`plausible` look like classes. `free` are neither ids nor given another role."""
    for index in free:
        if columns[index].declared == "class":
            return Guess(index if columns[index].filled_count else None, named=True)
    free = [index for index in free if not marks_the_split(columns[index])]
    if len(free) < 2 or all(is_measured(columns[index]) for index in free):
        return Guess(None)
    by_name = _by_name(columns, free)
    if by_name is not None:
        return by_name
    candidates = [index for index in free if index in plausible and columns[index].distinct_count > 1]
    texts = [index for index in candidates if not columns[index].is_numeric or columns[index].declared == "category"]
    first, last = free[0], free[-1]
    if last in candidates:
        return _last_or_first(columns, first, last, candidates, texts)
    if texts:
        rivals = (*texts[1:], *([last] if _is_the_only_count(columns, last, free) else []))
        return Guess(texts[0], rivals, not rivals)
    if last in plausible and not columns[last].is_numeric:
        return Guess(last)  # a file of one class
    if first in candidates:
        return Guess(first, sure=len(candidates) == 1 or not columns[first].name)
    if last in plausible:
        return Guess(last, tuple(candidates), not candidates)
    if candidates:
        fewest = min(reversed(candidates), key=lambda index: columns[index].distinct_count)
        return Guess(fewest, tuple(index for index in candidates if index != fewest), False)
    if _is_the_only_count(columns, last, free) and columns[last].distinct_count <= 10:
        return Guess(last, sure=False)
    return Guess(None)


def marks_the_split(column: RawColumn) -> bool:
    if column.name.casefold() in ("train", "is_train"):  # not "test", which may be a test's result
        return column.distinct_count == 2
    if column.is_numeric or not 1 < column.distinct_count <= 3 or class_likeness(column.name):
        return False
    return all(names_a_split(column.words.texts[code]) for code in pd.unique(column.word_codes()) if code != NO_WORD)


def _by_name(columns: Sequence[RawColumn], free: Sequence[int]) -> Guess | None:
    likeness = {index: class_likeness(columns[index].name) for index in free}
    names = [column.name.casefold() for column in columns]
    if "y" in names and "x" not in names and names.index("y") in free and looks_like_class(columns[names.index("y")]):
        likeness[names.index("y")] = 1
    if any(score == 2 and not columns[index].filled_count for index, score in likeness.items()):
        return Guess(None)  # left blank, to be classified
    named = [index for index in free if likeness[index] and can_be_class(columns[index])]
    if not named:
        return None
    best = max(reversed(named), key=likeness.__getitem__)
    rivals = tuple(index for index in named if index != best and best != free[-1])
    return Guess(best, rivals, not rivals, named=True)


def _last_or_first(
    columns: Sequence[RawColumn], first: int, last: int, candidates: list[int], texts: list[int]
) -> Guess:
    """The last column is the custom, unless it looks like one more feature and another column stands out."""
    opening, ending = columns[first], columns[last]
    many = ending.distinct_count >= 5
    if len(texts) == 1 and last not in texts and many:
        return Guess(texts[0], (last,), False)
    if texts == [last]:
        return Guess(last)
    if first in candidates and not opening.name and not alike(opening, columns[first + 1]):
        fewer = many and opening.distinct_count <= 3
        if fewer or (first in texts and alike(ending, columns[last - 1])):
            return Guess(first, (last,), False)
    if first in candidates and opening.distinct_count < ending.distinct_count:
        return Guess(last, (first,), False)
    if _ends_one_hot(columns, last):
        return Guess(last, (last - 2, last - 1), False)
    unnamed_codes = first in candidates and not texts and not opening.name and opening.filled_count >= 30
    if unnamed_codes and opening.distinct_count == ending.distinct_count:
        return Guess(last, (first,), False)  # nothing tells the two ends apart, and many sets put the class first
    if ending.name and ending.filled_count >= 30 and not texts and alike(ending, columns[last - 1]):
        return Guess(last, tuple(candidates[:-1]), False)  # one more answer in a questionnaire
    if many and not texts and last - 1 in candidates:
        # Scores on one scale, such as 1 to 10, may all be features.
        return Guess(last, sure=bool(columns[last - 1].distinct_numbers[-1] != ending.distinct_numbers[-1]))
    return Guess(last)


def _is_the_only_count(columns: Sequence[RawColumn], last: int, free: Sequence[int]) -> bool:
    """Whether the last column stands out among measurements by its recurring whole numbers, as an age does."""
    numeric = [index for index in free if columns[index].is_numeric]
    only = len(numeric) > 2 and [index for index in numeric if columns[index].is_whole] == [last]
    return only and not columns[last].name and 1 < columns[last].distinct_count <= columns[last].filled_count // 20


def repeats_class(column: RawColumn, label: RawColumn) -> bool:
    """Whether a column is the class again, under other names or codes."""
    count = label.distinct_count
    if column.distinct_count != count or count < 2 or label.filled_count < max(20, 5 * count):
        return False
    pairs = column.categorised()[0] * count + label.categorised()[0]
    return len(pd.unique(pairs)) == count


def alike(one: RawColumn, other: RawColumn) -> bool:
    """Whether two columns use the same values."""
    words = (set(pd.unique(column.word_codes())) - {NO_WORD} for column in (one, other))
    return np.array_equal(one.distinct_numbers, other.distinct_numbers) and next(words) == next(words)


def _ends_one_hot(columns: Sequence[RawColumn], last: int) -> bool:
    """Whether the last columns look like a column for each class."""
    tail = columns[max(0, last - 2) : last + 1]
    binary = last > 2 and all(column.distinct_numbers.tolist() == [0, 1] for column in tail)
    return binary and bool(np.nansum([column.numbers for column in tail], axis=0).max() == 1)
