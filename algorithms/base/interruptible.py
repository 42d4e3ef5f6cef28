"""Keeping a training quick to stop when one piece of it, such as a factorisation or a tree, cannot yield."""

from contextvars import copy_context
from queue import Empty, SimpleQueue
from threading import Semaphore
from time import perf_counter
from typing import TypeVar

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import account
from separatrix.resources.jobs import aside

BEAT = 0.02  # seconds
LARGE_CELLS, LARGE_WIDTH = 500_000, 200
T = TypeVar("T")


def interruptible(work: Work[T], x: Floats, growth: int = 1) -> Work[T]:
    """On a large table `work` runs on a second thread, and its latest Fit is yielded at every beat.

    That thread works only while it is listened to, and otherwise ends. `growth` is how many times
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

    def run_while_asked() -> None:
        while asked.acquire(timeout=BEAT):
            pieces.put(run_for_a_beat())

    account()  # opened before the context is copied, so that both threads keep the same one
    context, asked, pieces = copy_context(), Semaphore(1), SimpleQueue[tuple[Fit | None, list[T]]]()
    thread, latest = aside(context.run, run_while_asked), Fit()
    while True:
        try:
            fit, returned = pieces.get(timeout=BEAT)
        except Empty:
            if not latest.stop:
                yield latest
        else:
            if fit:
                yield (latest := fit)
            if returned:
                return returned[0]
            asked.release()
        if thread.done():  # it has failed, or the caller kept it waiting
            thread.result()
            thread = aside(context.run, run_while_asked)
