"""Find the header and the start of the data among a grid's first rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest
from statistics import median_high

from separatrix.data.reading.cells import PLACEHOLDERS, is_number, is_word, parse, tidy
from separatrix.data.reading.grid import Cell, Row
from separatrix.data.reading.layout.orange import orange_header
from separatrix.data.reading.vocabulary import class_likeness
from separatrix.data.table import Role

Values = list[Cell]

_TITLE_ROWS = 50


@dataclass(frozen=True)
class Header:
    names: tuple[str, ...]  # () where there is no header
    width: int | None  # None for as wide as the widest row
    start: int = 0  # the first row of data, as an index into the head
    titles: tuple[int, ...] = ()  # the other lines above the data
    roles: Mapping[int, Role] = field(default_factory=dict)
    unsure: bool = False


def find_header(head: Sequence[Row], decimal: str, wanted: bool | None) -> Header:
    rows = [row for row in head if any(tidy(cell) for cell in row.cells)]
    if not rows:
        return Header((), 0, len(head))
    shape = _Shape(rows, decimal)
    index, unsure = shape.header_index() if wanted is not False else (None, False)
    if index is None and wanted:
        index = shape.first_full()
    if index is None:
        start = shape.first_full() if wanted is False else shape.first_of_data()
        above = tuple(row.line for row in rows[:start])
        return Header((), shape.width, head.index(rows[start]), above, unsure=unsure and wanted is None)
    names = [tidy(cell) for cell in rows[index].cells]
    if len(names) == shape.width - 1 and shape.starts_with_row_names(index + 1):
        names.insert(0, "")  # R's write.table gives the row names no heading
    width = max(shape.width, _length(names))
    names, roles, declarations = orange_header([*names, *[""] * width][:width], rows[index + 1 : index + 3])
    last = index + declarations
    titles = [row.line for row in rows[:index]]
    if last + 2 < len(rows) and shape.holds_units(last + 1):
        last += 1
        titles.append(rows[last].line)
    return Header(tuple(names), width, head.index(rows[last]) + 1, tuple(titles), roles, unsure and not wanted)


def _length(cells: Sequence[Cell]) -> int:
    return next((index for index in range(len(cells), 0, -1) if tidy(cells[index - 1])), 0)


class _Shape:
    """What most rows look like, and so which rows are different."""

    def __init__(self, rows: Sequence[Row], decimal: str) -> None:
        self.rows = rows
        self.values = [[parse(cell, decimal) for cell in row.cells] for row in rows]
        self.filled = [sum(bool(tidy(cell)) for cell in row.cells) for row in rows]
        counts = [count for count in self.filled if count > 1] or [1]  # comments may outnumber the data
        self.usual = median_high(counts[len(counts) // 2 :])
        body = [index for index, count in enumerate(self.filled) if count * 2 > self.usual]
        lengths = sorted(_length(rows[index].cells) for index in body[len(body) > 1 :])
        self.width = lengths[(len(lengths) - 1) * 4 // 5]
        self.cell_count = median_high(len(rows[index].cells) for index in body)
        self.columns = list(zip_longest(*(self.values[index] for index in body), fillvalue=""))
        self.numeric = {
            index
            for index, column in enumerate(self.columns)
            if sum(map(is_number, column)) >= max(1, sum(map(is_word, column[len(column) // 3 :])))
            and sum(map(is_word, column)) <= 3 + len(column) // 5
        }
        self.data = [
            self.values[index] for index in body if not self.numeric or any(map(is_number, self.values[index]))
        ]

    def first_full(self) -> int:
        return next(index for index, count in enumerate(self.filled) if count * 2 > self.usual)

    def first_of_data(self) -> int:
        for index, values in enumerate(self.values):
            numbers, words = self._in_numeric_columns(values)
            if self.filled[index] * 2 > self.usual and (numbers >= words or self._words_recur(index)):
                return index
        return 0

    def header_index(self) -> tuple[int | None, bool]:
        """The header's row, if there is one, and whether that could go either way."""
        if not self.numeric:
            first = self.first_full()
            recurring = self._recurring(first)
            return (None, False) if sum(recurring) * 2 > len(recurring) else (first, any(recurring))
        candidates = []
        for index, values in enumerate(self.values[:_TITLE_ROWS]):
            numbers, words = self._in_numeric_columns(values)
            full = self.filled[index] * 2 > self.usual
            if full and (words > numbers or self._names_the_class(index)) and not self._words_recur(index):
                candidates.append(index)
            elif full and not candidates and self._heads_only_the_classes(index):
                return index, True
            elif numbers and not words and full:
                if not candidates and self._counts_the_columns(index):
                    return index, all(_is_whole(value) for row in self.values for value in row)
                if self.filled[index] >= self.usual:
                    break
        if candidates:
            return max(candidates, key=lambda index: self._merit(index, candidates)), False
        first = self.first_of_data()
        numbers, words = self._in_numeric_columns(self.values[first])
        return None, words * 3 >= numbers and words > 0 and not self._words_recur(first)

    def holds_units(self, index: int) -> bool:
        numbers, words = self._in_numeric_columns(self.values[index])
        return words > 0 and not numbers and not self._words_recur(index)

    def starts_with_row_names(self, start: int) -> bool:
        first = [values[0] for values in self.values[start:]]
        only_words = self.numeric == set(range(1, self.width))  # classes may stand where R has row names
        return only_words or (len(set(first)) == len(first) and all(map(_is_whole, first)))

    def _merit(self, index: int, candidates: list[int]) -> tuple[bool, int, int]:
        """Titles overflow the table or stand apart from it, group names repeat, and units come second."""
        cells = self.rows[index].cells
        gaps = self.rows[candidates[-1]].line - self.rows[index].line - sum(other > index for other in candidates)
        return _length(cells) <= self.cell_count, len({tidy(cell) for cell in cells} - {""}), -gaps

    def _in_numeric_columns(self, values: Values) -> tuple[int, int]:
        chosen = [value for index, value in enumerate(values) if index in self.numeric]
        return sum(map(is_number, chosen)), sum(map(is_word, chosen))

    def _recurring(self, index: int) -> list[bool]:
        """For each word of a row in a column of categories: do other rows have it too?"""
        values = self.values[index]
        # A header may be repeated whole, but in a list of labels every row is.
        others = [other for other in self.data if other is not values and (other != values or self.width == 1)]
        columns = zip(values, zip_longest(*others, fillvalue=""), strict=False)
        return [
            value in column
            for place, (value, column) in enumerate(columns)
            if is_word(value) and place not in self.numeric and len({value, *column}) < len(column) + 1
        ]

    def _words_recur(self, index: int) -> bool:
        recurring = self._recurring(index)
        return bool(recurring) and all(recurring)

    def _names_the_class(self, index: int) -> bool:
        """Wavelengths and years make headers of numbers, all but the last name."""
        return any(isinstance(value, str) and class_likeness(value) == 2 for value in self.values[index])

    def _heads_only_the_classes(self, index: int) -> bool:
        """One word in a row of numbers, at either end, over a column of a few whole numbers."""
        values = self.values[index]
        places = [place for place, value in enumerate(values) if is_word(value)]
        if len(places) != 1 or places[0] not in self.numeric & {0, self.width - 1}:
            return False
        word, others = (
            str(values[places[0]]),
            [value for value in self.columns[places[0]] if value != values[places[0]]],
        )
        is_name = word[0].isalpha() and word.lower() not in PLACEHOLDERS and len(others) == len(self.columns[0]) - 1
        return is_name and all(map(_is_whole, others)) and len(set(others)) <= min(10, len(others) // 4)

    def _counts_the_columns(self, index: int) -> bool:
        """pandas writes 0, 1, 2, … over columns that have no names."""
        numbers = [value for value in self.values[index] if not isinstance(value, str)]
        if len(numbers) < 2 or numbers[0] not in (0, 1) or any(b - a != 1 for a, b in pairwise(numbers)):
            return False
        plainly_whole = all(tidy(cell).isdigit() for cell in self.rows[index].cells if is_number(parse(cell, ".")))
        fractions = sum(not all(map(_is_whole, column)) for column in self.columns)
        enough = len(numbers) >= 4 or (fractions >= 2 and numbers[0] == 0 and len(self.rows) > 10)
        return plainly_whole and enough and not self._words_recur(index)


def _is_whole(value: Cell) -> bool:
    return isinstance(value, str) or value.is_integer()
