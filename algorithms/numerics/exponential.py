"""exp in a form that the compiler vectorises. The library's takes one value at a time on most processors."""

from math import factorial, log

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, fused

LEAST_EXPONENT = -600.0  # below this exp is as good as 0
LN2 = log(2)
LN2_HEAD = 0.693359375  # few digits, so that its multiples are exact
LN2_TAIL = -2.1219444005469057e-4
ROUNDER = 1.5 * 2**52 + 1023  # adding it rounds to a whole k, and leaves the exponent of 2ᵏ in the last bits
SERIES = tuple(1 / factorial(power) for power in range(14))


@fused
def decay_in_place(values: Floats) -> None:
    """t ← exp(t) = 2ᵏ·exp(r), where t = k·ln 2 + r and r is small. t is held between LEAST_EXPONENT and 0."""
    for i in range(len(values)):
        t = min(max(values[i], LEAST_EXPONENT), 0.0)
        rounded = np.float64(t * (1 / LN2) + ROUNDER)
        k = rounded - ROUNDER
        r = t - k * LN2_HEAD - k * LN2_TAIL
        square, even, odd = r * r, SERIES[12], SERIES[13]  # two short chains run side by side
        for power in range(10, -1, -2):
            even, odd = even * square + SERIES[power], odd * square + SERIES[power + 1]
        values[i] = (even + odd * r) * np.int64(rounded.view(np.int64) << 52).view(np.float64)
