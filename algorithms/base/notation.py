"""Numbers, vectors and equations as a textbook prints them."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats

LONGEST_VECTOR = 8
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def number(value: float, digits: int = 6) -> str:
    text = f"{value + 0.0:.{digits}g}" if abs(value) < 10**digits or abs(value) >= 1e7 else f"{value:.0f}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("-", "−")


def factor(value: float) -> str:
    """A number that follows an operator."""
    return f"({number(value)})" if value < 0 else number(value)


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def listed(items: Iterable[object]) -> str:
    first = [str(item) for item in islice(items, LONGEST_VECTOR + 1)]
    return ", ".join(first if len(first) <= LONGEST_VECTOR else [*first[:-1], "…"])


def vector(values: Iterable[float], digits: int = 6) -> str:
    return f"({listed(number(value, digits) for value in values)})"


def subscripted(symbol: str, position: int) -> str:
    return symbol + str(position).translate(_SUBSCRIPTS)


def superscripted(base: str, power: int) -> str:
    return base if power == 1 else base + str(power).translate(_SUPERSCRIPTS)


def symbols(symbol: str, count: int) -> tuple[str, ...]:
    return tuple(subscripted(symbol, position + 1) for position in range(count))


def without_rounding_noise(values: Floats | float, beside: Floats | float) -> Floats:
    """Zero for what is only the residue of cancelling terms the size of `beside`."""
    return np.where(np.abs(values) <= 1e-12 * np.abs(beside), 0.0, values)


def linear_form(weights: Floats, bias: float, terms: Sequence[str], digits: int = 4) -> str:
    """w·x + b written out, such as "x₁ + 2 x₂ − 3". Spaces inside a term do not break."""
    parts = []
    for weight, term in zip([*weights, bias], [*terms, ""], strict=True):
        if weight:
            size = number(abs(weight), digits)
            shown = term if size == "1" and term else f"{size}\u00a0{term}".rstrip()
            parts.append(("−\u00a0" if weight < 0 else "+\u00a0") + shown)
    if not parts:
        return "0"
    parts[0] = parts[0].replace("+\u00a0", "", 1).replace("−\u00a0", "−", 1)
    return " ".join(parts)


def dot_product(weights: Floats, point: Floats, bias: float) -> str:
    """w·x + b with the numbers put in."""
    if len(weights) > LONGEST_VECTOR:
        return f"{number(float(weights @ point))} + {factor(bias)}"
    return " + ".join([*(f"{factor(w)}·{factor(x)}" for w, x in zip(weights, point, strict=True)), factor(bias)])
