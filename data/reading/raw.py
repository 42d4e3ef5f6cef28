"""Columns as they stand in the file, where numbers and words may mix."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from separatrix.data.reading.cells import PLACEHOLDERS, plain
from separatrix.data.table import ReadOptions, Role

NO_WORD = -1
Mask = NDArray[np.bool_]


class Words:
    """One code for each distinct word in all the files being read."""

    def __init__(self) -> None:
        self.codes: dict[str, int] = {}
        self.texts: list[str] = []
        self.placeholders: list[int] = []
        self.meanings: dict[int, float] = {}  # of the cells kept as written, such as 1.10; NaN for NA

    def code(self, text: str) -> int:
        code = self.codes.setdefault(text, len(self.texts))
        if code == len(self.texts):
            self.texts.append(text)
            if text.lower() in PLACEHOLDERS:
                self.placeholders.append(code)
        return code

    def written(self, text: str, meaning: float) -> int:
        """The code of a cell that is a number or missing, unless its column turns out to be the class."""
        code = self.code(text)
        if code not in self.meanings:
            self.meanings[code] = meaning
            self.placeholders.append(code)
        return code


@dataclass(frozen=True, eq=False)
class RawColumn:
    name: str  # "" where the file gives none
    numbers: NDArray[np.float64]  # NaN where the cell is a word or missing
    codes: NDArray[np.int32] | None  # of the words; None where there are none
    words: Words
    declared: Role | None = None

    @cached_property
    def number_count(self) -> int:
        if self.numbers.dtype.kind != "f":
            return len(self.numbers)
        return len(self.numbers) - int(np.count_nonzero(np.isnan(self.numbers)))

    @cached_property
    def word_count(self) -> int:
        return 0 if self.codes is None else int(np.count_nonzero(self.codes != NO_WORD))

    @property
    def filled_count(self) -> int:
        return self.number_count + self.word_count

    @cached_property
    def is_numeric(self) -> bool:
        """Numbers, but for the odd bad cell."""
        if self.codes is None or not self.number_count:
            return not self.word_count
        bad = self.codes[~np.isin(self.codes, [NO_WORD, *self.words.placeholders])]
        if len(bad) <= max(1, self.filled_count // 10):
            return True
        # Measurements with one or two recurring remarks, such as "<0.1".
        return len(bad) < self.number_count and len(pd.unique(bad)) <= 3 and len(self.distinct_numbers) > 10

    @cached_property
    def is_whole(self) -> bool:
        return all(np.array_equal(part, part.round(), equal_nan=True) for part in (self.numbers[:100], self.numbers))

    @cached_property
    def distinct_numbers(self) -> NDArray[np.float64]:
        return np.unique(self.numbers[~np.isnan(self.numbers)])

    @cached_property
    def distinct_count(self) -> int:
        words = 0 if self.codes is None else int(np.count_nonzero(np.bincount(self.codes + 1)[1:]))
        return words + len(self.distinct_numbers)

    def has_word(self) -> Mask:
        return np.zeros(len(self.numbers), bool) if self.codes is None else np.asarray(self.codes != NO_WORD)

    def is_filled(self) -> Mask:
        return np.asarray(self.has_word() | ~np.isnan(self.numbers))

    def word_codes(self) -> NDArray[np.int32]:
        return np.full(len(self.numbers), NO_WORD, np.int32) if self.codes is None else self.codes

    def text(self, row: int) -> str:
        if self.codes is not None and self.codes[row] != NO_WORD:
            return self.words.texts[int(self.codes[row])]
        return "" if np.isnan(self.numbers[row]) else plain(self.numbers[row])

    def take(self, rows: Mask | slice) -> "RawColumn":
        return replace(self, numbers=self.numbers[rows], codes=None if self.codes is None else self.codes[rows])

    def as_meant(self) -> "RawColumn":
        """With the cells that were kept as written turned into numbers and gaps."""
        if self.codes is None or not (rows := np.isin(self.codes, list(self.words.meanings))).any():
            return self
        numbers = self.numbers.copy()
        numbers[rows] = pd.Series(self.codes[rows]).map(self.words.meanings)
        return replace(self, numbers=numbers, codes=np.where(rows, NO_WORD, self.codes))

    def categorised(self) -> tuple[NDArray[np.float64], list[str]]:
        """Each cell's index among the distinct cells, and their texts in order of appearance."""
        keys = self.word_codes().astype(np.int64)
        present = ~np.isnan(self.numbers)
        keys[present] = -2 - np.searchsorted(self.distinct_numbers, self.numbers[present])
        filled = keys != NO_WORD
        indices, distinct = pd.factorize(keys[filled], size_hint=256)
        values = np.full(len(keys), np.nan)
        values[filled] = indices
        texts, numbers = self.words.texts, self.distinct_numbers
        return values, [texts[key] if key >= 0 else plain(numbers[-2 - key]) for key in distinct.tolist()]


@dataclass
class RawTable:
    """A table on its way from a grid. Each stage works on it in place, so that no column is held twice."""

    name: str
    columns: list[RawColumn]
    lines: NDArray[np.int64]
    format: str
    read_as: ReadOptions
    sheets: tuple[str, ...]
    parts: list[tuple[str, int]]  # the name and row count of each file or variable that was stacked
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    overlong: list[int] = field(default_factory=list)  # lines with cells past the last column
    picture: tuple[int, int] | None = None

    @property
    def has_names(self) -> bool:
        return any(column.name for column in self.columns)
