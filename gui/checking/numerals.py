"""Numbers as they are printed, and how far printing may have moved them."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats

LETTER = "A-Za-z_Α-ω"  # not Chinese, which stands against a number with no space
NUMBER = re.compile(
    rf"(?:[-+]|(?<![{LETTER}\d.]))"
    rf"(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][-+]?\d{{1,3}}(?!\d))?|(?:nan|na|inf|infinity)(?![{LETTER}]))",
    re.IGNORECASE | re.ASCII,
)
_NO_DECIMAL_COMMAS = re.compile(r"\d\.\d|\d,-|,\d+,\d|[\[(]-?\d+,\d+[\])]|\[-?\d+,\d+;\S")
_TWO_COLUMNS = re.compile(r"^-?\d+,\d+ *$", re.MULTILINE)


def with_decimal_points(text: str) -> str:
    """Commas between digits are decimal marks unless something shows that they separate."""
    commas = re.compile(r"(?<=\d),(?=\d)")
    if _NO_DECIMAL_COMMAS.search(text) or len(_TWO_COLUMNS.findall(text)) == len(commas.findall(text)):
        return text
    return commas.sub(".", text)


def scaled(numeral: str, power: int) -> str:
    """Times a power of ten, with the same digits."""
    digits, exponent = _parts(numeral)
    return f"{digits}e{exponent + power}" if power and _is_finite(numeral) else numeral


def values_and_rounding(rows: Sequence[Sequence[str]]) -> tuple[Floats, Floats]:
    """Zeros at the end are often dropped, so 0.5 among numbers of six digits is taken to have six too."""
    known = cache(_facts)
    facts = np.array([[known(numeral) for numeral in row] for row in rows])
    values, last, digits, padded, scientific = np.moveaxis(facts, -1, 0)
    place = last.copy()
    for notation in (scientific == 0, scientific == 1):  # NumPy and Octave choose between them row by row
        if not notation.any():
            continue
        finest, most = np.where(notation, last, np.inf).min(axis=0), np.where(notation, digits, 0).max(axis=0)
        whole = (values == np.round(values)).all(axis=0)  # such a column says nothing of its format
        finest, most = np.where(whole, finest.min(), finest), np.where(whole, most.max(), most)
        inferred = np.maximum(finest, np.where(values == 0, -np.inf, last + digits - most))
        shortened = notation & ((last == 0) | (not padded[notation].any()))
        place[shortened] = np.minimum(last, inferred)[shortened]
    with np.errstate(over="ignore"):
        return values, np.where(np.isfinite(values) & last.any(), 0.5 * 10.0**place, 0.0)


def _facts(numeral: str) -> tuple[float, int, int, bool, bool]:
    """Its value, its last digit's power of ten, its significant digits; whether it kept zeros, and has an exponent."""
    if not _is_finite(numeral):
        return float(numeral) if "i" in numeral.lower() else np.nan, 0, 0, False, False
    digits, exponent = _parts(numeral)
    whole, _, decimals = digits.lstrip("+-").partition(".")
    significant, padded = len((whole + decimals).lstrip("0")), len(decimals) > 1 and decimals.endswith("0")
    return float(f"{digits}e{exponent}"), exponent - len(decimals), significant, padded, digits != numeral


def _is_finite(numeral: str) -> bool:
    return not numeral[-1].isalpha()


def _parts(numeral: str) -> tuple[str, int]:
    digits, _, exponent = numeral.lower().replace("d", "e").partition("e")
    return digits, int(exponent or 0)
