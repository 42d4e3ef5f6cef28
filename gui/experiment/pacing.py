"""Timing a job, and sizing its pieces so that it stays quick to stop."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.jobs import Quiet, aside

T = TypeVar("T")
PIECE_SECONDS = 0.025
FULL_PIECE = 1024  # rows. Fewer keep neither a matrix product nor a second core busy
LONGEST_ASIDE = 0.25  # seconds that a piece may run on, unheard, after Stop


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
    rate = 1 / (row_seconds + 1e-12)
    return int(min(max(PIECE_SECONDS * rate, min(LONGEST_ASIDE * rate, FULL_PIECE), 16), 1 << 18))


def _applied(function: Callable[[Floats], T], x: Floats, row_seconds: float) -> Quiet[T]:
    """A piece that would keep Stop waiting runs on another thread."""
    if row_seconds >= 1 or len(x) * row_seconds < 1.5 * PIECE_SECONDS:
        return function(x)
    result = aside(function, x)
    while not wait([result], PIECE_SECONDS).done:
        yield None
    return result.result()


def in_chunks(function: Callable[[Floats], NDArray[Any]], x: Floats, row_seconds: float = 1.0) -> Quiet[NDArray[Any]]:
    """Apply a function to the rows, in pieces, with a pause every few hundredths of a second.

    `row_seconds` is what a row took last time, or 1 if that is not known.
    """
    whole, first, size = np.empty(0), 0, max(_piece(row_seconds), min(256, 40_000 // (x.shape[1] + 1)))
    if len(x) <= size:
        yield None
        return (yield from _applied(function, x, row_seconds))
    while first < len(x):
        began = time.perf_counter()
        part = yield from _applied(function, x[first : first + size], row_seconds)
        if not first:
            whole = np.empty((len(x), *part.shape[1:]), part.dtype)
        whole[first : first + size] = part
        first += size
        row_seconds = (time.perf_counter() - began) / size
        size = min(_piece(row_seconds), size * 16)
        yield None
    return whole
