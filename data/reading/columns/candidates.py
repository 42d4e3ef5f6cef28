"""The columns that could be the class, and the question of which one is."""

from collections.abc import Collection, Generator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from separatrix.data.reading.columns.guess import Guess, alike, marks_the_split
from separatrix.data.reading.limits import MAX_CLASSES
from separatrix.data.reading.phrases import listed
from separatrix.data.reading.raw import RawColumn
from separatrix.data.reading.vocabulary import class_likeness, suits_a_class
from separatrix.resources.translation import tr

MOST_CANDIDATES = 12
_SAMPLE_ROWS = 2_000
_MEASUREMENTS = 50
_ROWS_A_CLASS = 5  # fewer, as in a truth table, tell nothing
_NEARLY_ALL = 0.9
_CLEARLY_EXPLAINED = 0.3  # of a measurement's variance
_HARDLY_EXPLAINED = 0.1


def candidates(
    columns: Sequence[RawColumn], plausible: Collection[int], free: Sequence[int]
) -> Generator[float, None, dict[int, float]]:
    """Those nearest the ends, each with the largest share of a measurement's variance that its classes explain."""
    varied = [
        index
        for index in free
        if index in plausible and columns[index].distinct_count > 1 and not marks_the_split(columns[index])
    ]
    varied.sort(key=lambda index: (min(index, len(columns) - 1 - index), -index))
    rows = slice(None, None, 1 + len(columns[0].numbers) // _SAMPLE_ROWS)
    others = [columns[index] for index in free if index not in plausible and columns[index].is_numeric]
    measurements = [each.numbers[rows].astype(float) for each in others[:_MEASUREMENTS]]
    found = {}
    for index in varied[:MOST_CANDIDATES]:
        classes = columns[index].take(rows).categorised()[0]
        found[index] = max((_explained(classes, values) for values in measurements), default=0.0)
        yield 1.0
    return found


def _explained(classes: NDArray[np.float64], values: NDArray[np.float64]) -> float:
    """Less what chance would explain. Ranks keep an outlier from deciding."""
    known = ~np.isnan(classes) & ~np.isnan(values)
    ranks, groups = pd.Series(values[known]).rank().to_numpy(), pd.factorize(classes[known])[0]
    sizes = np.bincount(groups)
    if len(ranks) < _ROWS_A_CLASS * max(1, len(sizes)) or not ranks.var():
        return 0.0
    within = ranks - (np.bincount(groups, ranks) / sizes)[groups]
    return max(0.0, float(1 - within.var(ddof=len(sizes)) / ranks.var(ddof=1)))


def with_rivals(guess: Guess, columns: Sequence[RawColumn], found: dict[int, float]) -> Guess:
    """A class that only its place suggests is open to question. It gives way if nothing measured bears on it."""
    if guess.column is None or guess.named:
        return guess
    if guess.sure and guess.column == len(columns) - 1 and suits_a_class(columns[-1].name):
        return guess
    rivals = {*guess.rivals, *(index for index in found if _is_rival(columns, index, guess.column))}
    ranked = sorted(rivals, key=lambda index: (-found.get(index, 0), -index))
    outdone = ranked and found.get(ranked[0], 0) > _CLEARLY_EXPLAINED and found.get(guess.column, 1) < _HARDLY_EXPLAINED
    # Nameless columns are numbered around the class, and saved roles rely on those numbers.
    if outdone and all(column.name for column in columns[1:]):
        return Guess(ranked[0], (guess.column, *ranked[1:]), False)
    return Guess(guess.column, tuple(ranked), guess.sure and not ranked)


def _is_rival(columns: Sequence[RawColumn], index: int, chosen: int) -> bool:
    column, label = columns[index], columns[chosen]
    if index == chosen or column.filled_count < _ROWS_A_CLASS * column.distinct_count:
        return False
    if column.name:
        return True
    # Without names, only a column that stands out as much as the chosen one.
    if column.is_numeric and (not label.is_numeric or column.distinct_count > label.distinct_count):
        return False
    if 0 < index < len(columns) - 1 and any(alike(column, columns[index + step]) for step in (-1, 1)):
        return False
    return max(_class_sizes(column).values()) < _NEARLY_ALL * column.filled_count


def _class_sizes(column: RawColumn) -> dict[str, int]:
    values, texts = column.categorised()
    return dict(zip(texts, np.bincount(values[~np.isnan(values)].astype(np.intp)).tolist(), strict=True))


def described(column: RawColumn, name: str) -> str:
    """Such as “sex” (M: 30, F: 10)."""
    sizes = sorted(_class_sizes(column).items(), key=lambda pair: -pair[1])
    counts = listed([f"{text[:20]}: {count:,}" for text, count in sizes], 4)
    return tr("“{name}” ({counts})", name=name[:40], counts=counts)


def has_too_many_classes(columns: Sequence[RawColumn], index: int) -> bool:
    """Whether a column would be taken for the class, but for the limit."""
    column = columns[index]
    if column.distinct_count <= MAX_CLASSES or not column.is_whole:
        return False
    if class_likeness(column.name):
        return True
    if index not in (0, len(columns) - 1) or len(columns) < 2 or 2 * column.distinct_count > column.filled_count:
        return False
    if not column.is_numeric:
        return True
    codes, neighbour = column.distinct_numbers, columns[index - 1 if index else 1]
    stands_out = not neighbour.is_whole or neighbour.distinct_count <= MAX_CLASSES  # unlike a pixel
    return bool(codes[0] in (0, 1) and codes[-1] - codes[0] == len(codes) - 1 and stands_out)
