"""What the numbers along an axis say."""

import math
from collections.abc import Sequence

from separatrix.algorithms.base.notation import number


def tick_texts(values: Sequence[float], step: float) -> list[str]:
    """Just enough digits to tell ticks `step` apart, however far from zero they lie."""
    largest, place = max(map(abs, values), default=0), math.floor(math.log10(step) + 0.01)
    values = [round(value / step) * step + 0.0 for value in values]
    if largest < 1e7 and place >= -5:
        return [f"{value:.{max(-place, 0)}f}".replace("-", "−") for value in values]
    return [number(value, math.floor(math.log10(max(largest, step))) - place + 1) for value in values]
