"""The order in which a single-sample rule visits the rows."""

import threading
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.numerics.arrays import compiled, inlined
from separatrix.resources.translation import QT_TR_NOOP

Order = NDArray[np.int32]  # the rows, then the seed (negative for cyclic) and the epoch they are arranged for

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


@compiled
def rows_of_epoch(order: Order, epoch: int) -> Order:
    """A Fisher–Yates shuffle that depends on the seed and the epoch alone, so any epoch can be replayed."""
    rows = order[:-2]
    if order[-2] >= 0 and order[-1] != epoch:
        order[-1] = epoch
        counter = (np.uint64(order[-2]) << np.uint64(32)) + np.uint64(epoch)
        for i in range(len(rows)):
            counter += np.uint64(0x9E3779B97F4A7C15)  # SplitMix64
            bits = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
            bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
            j = ((bits >> np.uint64(32)) * np.uint64(i + 1)) >> np.uint64(32)
            rows[i] = rows[j]
            rows[j] = i
    return rows


@inlined
def rows_ahead(order: Order, visit: int, until_visit: int) -> Order:
    """The rows of the next visits, as far as the end of this epoch."""
    epoch, first = divmod(visit, len(order) - 2)
    return rows_of_epoch(order, epoch)[first : first + until_visit - visit]


class RowOrder(threading.local):
    """Each thread gets its own buffer: the window replays one epoch while the worker trains another."""

    def __init__(self, samples: TrainingSet, order: str) -> None:
        self.buffer: Order = np.arange(len(samples.x) + 2, dtype=np.int32)
        self.buffer[-2:] = samples.random(Stream.ORDER).integers(1 << 31) if order == "shuffled" else -1, -1
        rows_of_epoch(np.full(2, -1, np.int32), 0)  # loaded while training, so that `row` never waits for numba

    def row(self, visit: int) -> int:
        """The row of a visit, counting visits from 1."""
        epoch, position = divmod(visit - 1, len(self.buffer) - 2)
        return int(rows_of_epoch(self.buffer, epoch)[position])
