"""Keeping a training quick to stop when one piece of it, such as a factorisation or a tree, cannot yield."""

from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter
from typing import TypeVar

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.numerics.arrays import Floats

BEAT = 0.02  # seconds
LARGE_CELLS, LARGE_WIDTH = 500_000, 200
T = TypeVar("T")


def interruptible(work: Work[T], x: Floats, growth: int = 1) -> Work[T]:
    """On a large table `work` runs on a second thread, and its latest Fit is yielded at every beat.

    If the caller stops listening, that thread ends with the piece it is on. `growth` is how many times
    wider than x the table that `work` makes of it is.
    """
    if x.size * growth < LARGE_CELLS and x.shape[1] * growth < LARGE_WIDTH:
        return (yield from work)

    def run_for_a_beat() -> tuple[Fit | None, list[T]]:
        fit, deadline = None, perf_counter() + BEAT / 2
        try:
            while not (fit := next(work)).stop and perf_counter() < deadline:
                pass
        except StopIteration as end:
            return fit, [end.value]
        return fit, []

    pool, latest = ThreadPoolExecutor(1), Fit()
    try:
        while True:
            piece = pool.submit(run_for_a_beat)
            while not wait([piece], BEAT).done:
                if not latest.stop:
                    yield latest
            fit, returned = piece.result()
            if fit:
                yield (latest := fit)
            if returned:
                return returned[0]
    finally:
        pool.shutdown(wait=False)
