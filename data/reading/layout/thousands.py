"""Whether the text 1,089 in a workbook is a thousand or about one."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest
from statistics import median

from separatrix.data.reading.cells import find_decimal
from separatrix.data.reading.grid import Row

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def thousands_among_numbers(head: Sequence[Row]) -> str:
    """Such a text, if the true numbers in every column that has both are nearer to it in size as thousands."""
    if all(isinstance(cell, str) for row in head for cell in row.cells[:100]):
        return ""
    examples = []
    for column in zip_longest(*(row.cells for row in head), fillvalue=""):
        texts = [cell.strip() for cell in column if isinstance(cell, str)]
        unclear = [text for text in texts if _THOUSANDS.fullmatch(text)]
        sizes = [abs(cell) for cell in column if not isinstance(cell, str) and cell]
        if find_decimal(texts, None) == (",", ""):
            return ""
        if unclear and sizes:
            smallest = min(abs(int(text.replace(",", ""))) for text in unclear)
            if median(sizes) < smallest / math.sqrt(1000):  # halfway between the two readings
                return ""
            examples.append(unclear[0])
    return examples[0] if examples else ""
