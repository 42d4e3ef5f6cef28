"""What one cell says: a number, a word or nothing."""

import math
import re
import unicodedata
from collections.abc import Iterable

from separatrix.data.reading.grid import Cell

MISSING = frozenset({"", "?", "NA", "na", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NAN", "NULL", "null"})
# Among words, these may be a class like any other: NA is also North America.
MISSING_WORDS = frozenset(text for text in MISSING if text.isalpha() and text.lower() != "nan")
# These mean "missing" among numbers, but may be a category: some sets have the classes + and -.
PLACEHOLDERS = frozenset({"-", "--", "–", "—", ".", "*", "none", "missing", "unknown", "#div/0!", "#value!", "#num!"})

_PLAIN = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?|[+-]?(?ai:inf|infinity)")
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}([,' ]\d{3})+(\.\d+)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}([.' ]\d{3})+(,\d+)?"),
}
_FRACTION = {
    ".": re.compile(r"[+-]?(\d*|\d{1,3}(,\d{3})+)\.\d+([eE][+-]?\d+)?%?"),
    ",": re.compile(r"[+-]?(\d*|\d{1,3}([. ]\d{3})+),\d+([eE][+-]?\d+)?%?"),
}
_FRACTION_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\u200b\u200e\u200f\ufeff]")


def plain(number: float) -> str:
    return f"{number + 0.0:.15g}"  # adding zero turns -0 into 0


def tidy(cell: Cell) -> str:
    """A cell as text, without the differences that nobody can see."""
    if not isinstance(cell, str):
        return plain(cell)
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))
    return " ".join(cell.split())


def parse(cell: Cell, decimal: str) -> Cell:
    """A number, a word, or "" for a missing cell."""
    if not isinstance(cell, str):
        return "" if math.isnan(cell) else cell
    if decimal == "." and _PLAIN.fullmatch(cell):
        return float(cell)
    text = tidy(cell)
    if len(text) > 1 and text[0] == text[-1] == "'":
        text = text[1:-1].strip()
    if text in MISSING:
        return ""
    digits = unicodedata.normalize("NFKC", text).replace("−", "-").strip("$€£¥% [];")
    if digits.startswith("(") != digits.endswith(")"):  # the end of a point, as in (1.5, 2); (1.5) may be negative
        digits = digits.strip("()")
    if _GROUPED[decimal].fullmatch(digits):
        digits = re.sub(rf"[^\d{decimal}+-]", "", digits)
    digits = digits if digits.endswith(",") else digits.replace(",", ".")
    return float(digits) if _PLAIN.fullmatch(digits) else text


def is_word(value: Cell) -> bool:
    return isinstance(value, str) and value != ""


def is_number(value: Cell) -> bool:
    return not isinstance(value, str)


def find_decimal(cells: Iterable[Cell], separator: str | None) -> tuple[str, str]:
    """The decimal mark, and a cell that could be read either way, if nothing settles it."""
    texts = [cell.strip() for cell in cells if isinstance(cell, str)]
    unclear = [text for text in texts if _FRACTION_OR_THOUSANDS.fullmatch(text)]
    clear = set(texts) - set(unclear)
    points, commas = (any(map(_FRACTION[mark].fullmatch, clear)) for mark in ".,")
    if points != commas:
        return "." if points else ",", ""
    if points:  # both marks are in use
        return ".", next(iter(unclear), "")
    with_comma = next((text for text in unclear if "," in text), "")
    if not with_comma:
        return ".", ""
    return (".", "") if separator == "," else (",", with_comma)
