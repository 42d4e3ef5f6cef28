"""How lines of delimited text split into cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from separatrix.data.reading.cells import is_number, is_word, parse
from separatrix.data.reading.formats.text import QUOTED_LINES
from separatrix.data.reading.grid import Row

SEPARATORS = ("\t", ";", "|", ",", " ", "，")  # the first wins a tie
_COMMENT = re.compile(r"\s*(?:(?:#(?!N/A|[A-Z/0]+[!?]|NAME)|%|//)+(?![,;\t|])|```|\w+\s*=\s*\[\s*$|sep=.\s*$)")
_HASH_LABEL = re.compile(r"#\w")
_BETWEEN_BLANKS = re.compile(r'"([^"]*)"|(\S+)')
_WIDE_GAP = re.compile(r"\s{2,}|\t")
_NUMBERED_NAME = re.compile(r"([^\W\d]+ )+\d+")  # such as "class 2", which is one cell
_SAMPLE_LINES = 60
_SAMPLE_CELLS = 30


@dataclass(frozen=True)
class Dialect:
    separator: str
    width: int = 0  # the usual number of cells on a line
    quote: str = '"'
    first_words: frozenset[str] | None = frozenset()  # that lines begin with; None where they begin with numbers

    def rows(self, lines: Sequence[str], first_line: int) -> Iterator[Row]:
        index = 0
        while index < len(lines):
            line, used = lines[index], 1
            if comment := _COMMENT.match(line):
                # NumPy and gnuplot write the header as a comment.
                cells = self._split(line[comment.end() :])
                is_header = len(cells) == self.width and not any(is_number(parse(cell, ".")) for cell in cells)
                if not is_header:
                    cells = self._split(line) if self._is_labelled(line, cells) else [line]
            elif self.quote in line and self.separator != " ":
                cells, used = self._split_quoted(lines[index : index + QUOTED_LINES])
            else:
                cells = self._split(line)
            if line.strip():
                yield Row(first_line + index, cells)
            index += used

    def _is_labelled(self, line: str, cells: list[str]) -> bool:
        """Whether a line is a row whose label begins with #, and not a remark or a row that was commented out."""
        if self.first_words is None or not _HASH_LABEL.match(line):
            return False
        return len(cells) == self.width and cells[0] not in self.first_words

    def _split(self, line: str) -> list[str]:
        if self.separator != " ":
            cells = line.split(self.separator)
            if self.separator == "\t" and len(cells) > self.width == len(cells) - cells.count(""):
                return [cell for cell in cells if cell]  # tabs doubled to line the columns up
            return cells
        cells = [a or b for a, b in _BETWEEN_BLANKS.findall(line)] if '"' in line else line.split()
        if len(cells) > self.width > 1 and len(aligned := _WIDE_GAP.split(line.strip())) == self.width:
            return aligned  # names with single spaces in them
        return cells

    def _split_quoted(self, lines: Sequence[str]) -> tuple[list[str], int]:
        reader = partial(csv.reader, delimiter=self.separator, quotechar=self.quote, skipinitialspace=True)
        ended = [line + "\n" for line in lines]
        try:
            records = reader(ended, strict=True)
            return next(records), records.line_num
        except csv.Error:
            # A quote that never closes must not swallow the rows below it.
            return next(reader(ended[:1])), 1


def find_dialect(lines: Sequence[str], separator: str | None) -> Dialect:
    sample = [line for line in lines if line.strip() and not _COMMENT.match(line)][-_SAMPLE_LINES:]
    if len(sample) < 2:  # every label may begin with #
        sample += [f"label{line[1:]}" for line in lines if _HASH_LABEL.match(line)][-_SAMPLE_LINES:]
    candidates = [separator] if separator else SEPARATORS
    dialect = max((_fit(sample, candidate) for candidate in candidates), key=lambda fit: fit[0])[1]
    firsts = [row.cells[0] for row in dialect.rows(sample, 1) if row.cells]
    words = [str(cell) for cell in firsts if is_word(parse(cell, "."))]
    return replace(dialect, first_words=frozenset(words) if 2 * len(words) > len(firsts) else None)


def _fit(lines: list[str], separator: str) -> tuple[float, Dialect]:
    """A good separator gives lines of equal length, and leaves the digits in whole numbers."""
    rows = [[str(cell) for cell in row.cells] for row in Dialect(separator).rows(lines, 1)]
    if not rows:
        return 0, Dialect(separator)
    lengths = Counter(len(row) for row in reversed(rows))
    filled = Counter(sum(bool(cell.strip()) for cell in row) for row in reversed(rows))
    width, agreeing = max(lengths.most_common(1) + filled.most_common(1), key=lambda common: common[1])
    if width < 2:
        # A single column is best read by commas, which leave "two words" whole.
        return 0.3 if separator == "," else 0, Dialect(separator, width)
    cells = [cell for row in rows for cell in row[:_SAMPLE_CELLS] if not _NUMBERED_NAME.fullmatch(cell.strip())]
    digits = [sum(map(str.isdigit, cell[:100])) for cell in cells]
    in_numbers = sum(count for count, cell in zip(digits, cells, strict=True) if count and is_number(parse(cell, ".")))
    return agreeing / len(rows) * (0.5 + in_numbers / max(1, sum(digits))), Dialect(separator, width)
