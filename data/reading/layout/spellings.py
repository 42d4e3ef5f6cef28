"""How the cells of a possible class column were written, where reading them loses it: NA, or 1.10 beside 1.1."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from separatrix.data.reading.cells import MISSING_WORDS, plain, tidy
from separatrix.data.reading.grid import Cell
from separatrix.data.reading.raw import NO_WORD, Words

MAX_FRACTIONAL_CLASSES = 10
_FROM_EACH_END = 20


def watched_columns(width: int) -> list[int]:
    """In a wide table, the class stands near an end."""
    return sorted({*range(width)[:_FROM_EACH_END], *range(width)[-_FROM_EACH_END:]})


class Spellings:
    """Of one column."""

    def __init__(self) -> None:
        self._rows: dict[str, list[NDArray[np.intp]]] = defaultdict(list)
        self._fractions: dict[str, float] = {}

    def add(self, start: int, indices: NDArray[np.intp], cells: NDArray[np.object_], values: Sequence[Cell]) -> None:
        """`indices` give each row from `start` on its place in `cells`, and in their parsed `values`."""
        for index in np.unique(indices[indices >= 0]).tolist():
            if len(self._fractions) > 2 * MAX_FRACTIONAL_CLASSES:
                return  # measurements
            text, value = tidy(cells[index]), values[index]
            if not isinstance(value, str) and not value.is_integer():
                self._fractions[text] = value
            elif text not in MISSING_WORDS:
                continue
            self._rows[text].append(start + np.flatnonzero(indices == index))

    def restore(
        self, numbers: NDArray[np.float64], codes: NDArray[np.int32] | None, words: Words
    ) -> NDArray[np.int32] | None:
        """Turn the cells whose spelling may tell classes apart into words, and give the column's codes."""
        kept: dict[str, float] = {}
        ways = Counter(self._fractions.values())
        if len(ways) <= MAX_FRACTIONAL_CLASSES and len(self._fractions) <= 2 * MAX_FRACTIONAL_CLASSES:
            kept = {text: value for text, value in self._fractions.items() if ways[value] > 1 and text != plain(value)}
        if codes is not None and np.isnan(numbers).all():
            kept |= dict.fromkeys(sorted(MISSING_WORDS & self._rows.keys()), math.nan)
        for text, meaning in kept.items():
            codes = np.full(len(numbers), NO_WORD, np.int32) if codes is None else codes
            rows = np.concatenate(self._rows[text])
            numbers[rows], codes[rows] = np.nan, words.written(text, meaning)
        return codes
