"""The order in which a single-sample rule visits the rows."""

import threading
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.numerics.compiling import compiled_loops
from separatrix.resources.translation import QT_TR_NOOP

BITS_64 = (1 << 64) - 1
BLOCK = 4096  # short epochs are arranged several at a time, to about this many visits

ORDER = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Order"),
    QT_TR_NOOP("Visit the rows as they stand, or in a new random order each epoch."),
    choices={"cyclic": QT_TR_NOOP("Cyclic"), "shuffled": QT_TR_NOOP("Shuffled")},
)
ORDER_OF_SAMPLES = replace(ORDER, applies=lambda settings: settings.mode != "batch")
MODE = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Mode"),
    QT_TR_NOOP("Add up the corrections of all rows into one update, or update after each row."),
    choices={"batch": QT_TR_NOOP("Batch"), "single-sample": QT_TR_NOOP("Single sample")},
)


@compiled_loops
def shuffle(rows: NDArray[np.int32], n: int, counters: NDArray[np.uint64]) -> None:
    """Fill `rows` with a Fisher–Yates shuffle of n rows for each counter, end to end. The draws are SplitMix64's."""
    for epoch in range(len(counters)):
        order, counter = rows[epoch * n : (epoch + 1) * n], counters[epoch]
        for i in range(n):
            counter = (counter + 0x9E3779B97F4A7C15) & BITS_64
            bits = ((counter ^ (counter >> 30)) * 0xBF58476D1CE4E5B9) & BITS_64
            bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & BITS_64
            j = ((bits >> 32) * (i + 1)) >> 32
            order[i] = order[j]
            order[j] = i


class RowOrder(threading.local):
    """An epoch's order depends on the seed and its number alone, so any can be replayed.

    Each thread keeps its own block of them: the window replays one epoch while the worker trains another.
    """

    def __init__(self, samples: TrainingSet, order: str) -> None:
        self._n, self._epochs = len(samples.x), max(BLOCK // len(samples.x), 1)
        self._seed = int(samples.random(Stream.ORDER).integers(1 << 31)) if order == "shuffled" else None
        self._block, self._rows = -1, np.tile(np.arange(self._n, dtype=np.int32), self._epochs)

    def rows(self, done: int, most: int) -> NDArray[np.int32]:
        """The rows of some of the visits that follow the first `done`."""
        block, first = divmod(done, len(self._rows))
        if self._seed is not None and block != self._block:
            counters = np.arange(self._epochs, dtype=np.uint64) + np.uint64((self._seed << 32) + block * self._epochs)
            shuffle(self._rows, self._n, counters)
            self._block = block
        return self._rows[first : first + most]
