"""Negative numbers as accountants write them: (1.5) and 1.5-."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from separatrix.data.reading.cells import parse
from separatrix.data.reading.phrases import quoted
from separatrix.data.reading.raw import NO_WORD, RawColumn, RawTable
from separatrix.resources.translation import tr

_NEGATIVE = re.compile(r"[$€£¥ ]*\(([^()+−-]+)\)|([^()+−-]+)[−-]")


def read_negatives(table: RawTable) -> Iterator[float]:
    """One cell cannot tell, since (1.5) may be a point. A column of plain numbers without a minus among them can."""
    examples = []
    for index, column in enumerate(table.columns):
        if column.word_count and column.number_count and not (column.numbers < 0).any():
            signed = _signed(column, table.read_as.decimal or ".")
            if signed.number_count > column.number_count and signed.is_numeric:
                table.columns[index] = signed
                examples.append(column.text(int(np.argmax(column.has_word() & ~signed.has_word()))))
            yield 1.0
    if examples:
        table.notes.append(tr("Cells such as {cells} were read as negative numbers.", cells=quoted(examples[:1])))


def _signed(column: RawColumn, decimal: str) -> RawColumn:
    rows, numbers, codes = column.has_word(), column.numbers.copy(), column.word_codes().copy()
    distinct, places = np.unique(codes[rows], return_inverse=True)
    numbers[rows] = np.array([_negative(column.words.texts[code], decimal) for code in distinct.tolist()])[places]
    codes[~np.isnan(numbers)] = NO_WORD
    return replace(column, numbers=numbers, codes=codes)


def _negative(word: str, decimal: str) -> float:
    size = parse(match[1] or match[2], decimal) if (match := _NEGATIVE.fullmatch(word)) else ""
    return np.nan if isinstance(size, str) else -size
