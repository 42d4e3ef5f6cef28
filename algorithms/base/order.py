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
    QT_TR_NOOP("Visit the rows as they stand, in a new random order each epoch, or in one random order throughout."),
    choices={
        "cyclic": QT_TR_NOOP("Cyclic"),
        "shuffled": QT_TR_NOOP("Shuffled"),
        "shuffled-once": QT_TR_NOOP("Shuffled once"),
    },
)
ORDER_OF_CORRECTIONS = replace(
    ORDER,
    help=QT_TR_NOOP(
        "Visit the rows as they stand, in a new random order each epoch, or in one random order throughout. Random "
        "mistake draws rows until one needs correcting, so each of those is as likely; n draws are an epoch."
    ),
    choices={**ORDER.choices, "random-mistake": QT_TR_NOOP("Random mistake")},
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
        self.drawn = order == "random-mistake"  # with replacement, so an epoch may miss a row
        self._shuffles, self._block, self._seed = order == "shuffled", -1, samples.seed
        self._rows = None if order == "cyclic" and self._epochs == 1 else np.arange(self._n, dtype=np.int32)
        if self._shuffles:
            self._seed = int(samples.random(Stream.ORDER).integers(1 << 31))
        if self._rows is not None:
            if order == "shuffled-once":
                samples.random(Stream.ORDER).shuffle(self._rows)
            self._rows = self._rows[None].repeat(self._epochs, axis=0).ravel()

    def rows(self, done: int, most: int) -> NDArray[np.int32]:
        """The rows of some of the visits that follow the first `done`."""
        block, first = divmod(done, self._n * self._epochs)
        if self._rows is None:  # many rows as they stand need no list
            return np.arange(first, min(first + most, self._n), dtype=np.int32)
        if block != self._block and self._shuffles:
            counters = np.arange(self._epochs, dtype=np.uint64) + np.uint64((self._seed << 32) + block * self._epochs)
            shuffle(self._rows, self._n, counters)
        elif block != self._block and self.drawn:
            random = np.random.default_rng([self._seed, Stream.ORDER, block])
            self._rows = random.integers(self._n, size=len(self._rows), dtype=np.int32)
        self._block = block
        return self._rows[first : first + most]
