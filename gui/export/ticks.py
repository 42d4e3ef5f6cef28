"""Where an axis has its ticks, and what they say."""

import math

import numpy as np
from matplotlib.ticker import MaxNLocator

from separatrix.algorithms.base.notation import number
from separatrix.gui.figures.marks import Axis
from separatrix.gui.figures.ticks import tick_texts

Ticks = list[tuple[float, str]]
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def axis_ticks(axis: Axis, low: float, high: float, most: int) -> Ticks:
    if axis.ticks is not None:
        ticks = list(axis.ticks)
    else:
        ticks = _logarithmic(low, high, max(most, 2)) if axis.log else _even(low, high, max(most, 2))
    slack = 1e-9 * (high - low)
    return [(position, text) for position, text in ticks if low - slack <= position <= high + slack]


def _even(low: float, high: float, most: int) -> Ticks:
    values = np.asarray(MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high))
    step = values[1] - values[0]
    return list(zip(np.round(values / step) * step + 0.0, tick_texts(values.tolist(), step), strict=True))


def _logarithmic(low: float, high: float, most: int) -> Ticks:
    if high - low < 0.9:
        return [(math.log10(value), text) for value, text in _even(10**low, 10**high, most) if value > 0]
    decades = range(math.floor(low), math.ceil(high) + 1)
    if high - low < 2.2:
        factors = (1, 2, 5) if 3 * (high - low) <= most + 1 else (1, 3)
        return [(power + math.log10(each), number(each * 10.0**power)) for power in decades for each in factors]
    stride, ordinary = math.ceil((high - low) / most), low > -4 and high < 5
    return [
        (power, number(10.0**power) if ordinary else "10" + str(power).translate(_RAISED))
        for power in decades
        if power % stride == 0
    ]
