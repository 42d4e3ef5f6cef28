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
    values, last, digits, padded = np.moveaxis(facts, -1, 0)
    with np.errstate(all="ignore"):
        fractional = np.isfinite(values) & (values != np.round(values))
        # A column of whole numbers says nothing of its format, and takes the table's.
        telling = fractional.any(axis=0)
        finest = np.where(telling, last.min(axis=0), last.min())
        most_digits = np.where(telling, digits.max(axis=0), digits.max())
        inferred = np.maximum(finest, np.where(values == 0, -np.inf, last + digits - most_digits))
        place = np.where(padded.any(axis=0) & (last != 0), last, np.minimum(last, inferred))
        rounding = np.where(np.isfinite(values) & last.any(), 0.5 * 10.0**place, 0.0)
    return values, rounding


def _facts(numeral: str) -> tuple[float, int, int, bool]:
    """Its value, the power of ten of its last digit, its significant digits, and whether zeros were kept."""
    if not _is_finite(numeral):
        return float(numeral) if "i" in numeral.lower() else np.nan, 0, 0, False
    digits, exponent = _parts(numeral)
    whole, _, decimals = digits.lstrip("+-").partition(".")
    padded = len(decimals) > 1 and decimals.endswith("0")
    return float(f"{digits}e{exponent}"), exponent - len(decimals), len((whole + decimals).lstrip("0")), padded


def _is_finite(numeral: str) -> bool:
    return not numeral[-1].isalpha()


def _parts(numeral: str) -> tuple[str, int]:
    digits, _, exponent = numeral.lower().replace("d", "e").partition("e")
    return digits, int(exponent or 0)
