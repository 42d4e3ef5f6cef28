"""Sharing the blocks of a large table among the processor's cores.

The blocks are the same on any machine and their results are taken in order, so no digit depends on the cores.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import reduce
from itertools import chain
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks

CORES = min(os.cpu_count() or 1, 4)  # more would mostly wait for the interpreter
LEAST_PARTS = 3  # fewer are done before another thread has woken
ROUND = 32  # parts
Part = TypeVar("Part")
T = TypeVar("T")
Number = TypeVar("Number", bound=np.generic)

_helpers = ThreadPoolExecutor(max(CORES - 1, 1), "core")


def parallel_map(function: Callable[[Part], T], parts: Sequence[Part]) -> list[T]:
    """`function` of each part. It gains only if it lets go of the interpreter, as NumPy and the kernels do."""
    if len(parts) < LEAST_PARTS:
        return [function(part) for part in parts]
    results: dict[int, T] = {}
    waiting = iter(range(len(parts)))

    def work() -> None:
        for index in waiting:
            results[index] = function(parts[index])

    helpers = [_helpers.submit(copy_context().run, work) for _ in range(min(CORES, len(parts)) - 1)]
    work()
    for helper in helpers:
        if not helper.cancel():  # one that is busy with another job is not waited for
            helper.result()
    return [results[index] for index in range(len(parts))]


def parallel_sum(function: Callable[[Part], Floats], parts: Sequence[Part]) -> Floats:
    """Σ `function` of each part. Only a few of the terms are held at a time."""
    if len(parts) == 1:
        return function(parts[0])
    rounds = (parallel_map(function, parts[first : first + ROUND]) for first in range(0, len(parts), ROUND))
    return reduce(np.add, chain.from_iterable(rounds))


def filled(
    table: NDArray[Number], function: Callable[[slice], NDArray[Any]], parts: Sequence[slice]
) -> NDArray[Number]:
    """`table`, with each block of its rows set to `function` of that block."""

    def fill(rows: slice) -> None:
        table[rows] = function(rows)

    parallel_map(fill, parts)
    return table


def product(x: Floats, weights: Floats) -> Floats:
    """x·weights for each row."""
    return filled(np.empty(len(x)), lambda rows: x[rows] @ weights, blocks(len(x), len(weights), 1 << 18))


def predict_in_blocks(decide: Callable[[Floats], NDArray[Any]], x: Floats, more_columns: int = 0) -> Indices:
    """A decision for each row. `more_columns` is how many values `decide` keeps for each on the way."""
    if len(x) <= 512 or len(parts := blocks(len(x), x.shape[1] + more_columns, 1 << 18, least=512)) < 2:
        return decide(x).astype(np.intp, copy=False)
    return filled(np.empty(len(x), np.intp), lambda rows: decide(x[rows]), parts)
