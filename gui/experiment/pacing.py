"""Timing a job, and sizing its pieces so that it stays quick to stop."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.jobs import Quiet

T = TypeVar("T")


class Pace:
    """Says when news is due again, so that progress is throttled at its source."""

    def __init__(self, seconds: float = 1 / 30) -> None:
        self._seconds, self._last = seconds, time.perf_counter()

    def due(self) -> bool:
        return time.perf_counter() - self._last >= self._seconds

    def reported(self) -> None:
        self._last = time.perf_counter()


def timed(items: Iterator[T]) -> Iterator[tuple[T, float]]:
    """Each item, with the time spent inside `items` so far."""
    seconds, began = 0.0, time.perf_counter()
    for item in items:
        seconds += time.perf_counter() - began
        yield item, seconds
        began = time.perf_counter()


def _piece(row_seconds: float) -> int:
    return min(max(int(0.025 / (row_seconds + 1e-12)), 16), 1 << 18)


def in_chunks(function: Callable[[Floats], NDArray[Any]], x: Floats, row_seconds: float = 1.0) -> Quiet[NDArray[Any]]:
    """Apply a function to the rows, in pieces sized to take a few hundredths of a second.

    `row_seconds` is what a row took last time, if that is known.
    """
    whole, first, size = np.empty(0), 0, max(_piece(row_seconds), min(256, 40_000 // (x.shape[1] + 1)))
    if len(x) <= size:
        yield None
        return function(x)
    while first < len(x):
        began = time.perf_counter()
        part = function(x[first : first + size])
        if not first:
            whole = np.empty((len(x), *part.shape[1:]), part.dtype)
        whole[first : first + size] = part
        first += size
        size = min(_piece((time.perf_counter() - began) / size), size * 16)
        yield None
    return whole
