"""What an algorithm trains on."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from algorithms.core.arrays import Floats, Indices
from algorithms.core.scaling import Scaler


class Stream(IntEnum):
    """Independent random streams from the one seed, so that using one never shifts another."""

    START = 1
    ORDER = 2


@dataclass(frozen=True, eq=False)
class TrainingSet:
    x: Floats  # rows × features, C-contiguous and finite
    labels: Indices  # each row's position in `classes`; every class has a row
    classes: tuple[str, ...]
    features: tuple[str, ...]
    row_numbers: Indices  # what the user calls each row
    scaler: Scaler  # how x came from the data's own units
    seed: int = 0
    siblings: int = 1  # problems trained in one run, which share the memory allowed for its history

    @cached_property
    def y(self) -> Floats:
        """+1 for the first class and −1 for the others."""
        return np.asarray((self.labels == 0) * 2.0 - 1.0)

    @cached_property
    def counts(self) -> Indices:
        return np.bincount(self.labels, minlength=len(self.classes))

    def random(self, stream: Stream) -> np.random.Generator:
        return np.random.default_rng([self.seed, stream])
