"""What an algorithm trains on."""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from separatrix.algorithms.base.inputs import Labels, feature_names
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.numerics.arrays import Floats, Indices


class Stream(IntEnum):
    """Independent random streams from the one seed, so that using one never shifts another."""

    START = 1
    ORDER = 2


def split_seed(seed: int, split: int = 0) -> int:
    """What training is seeded with, from the seed that the user gives."""
    return seed << 20 | split


class TextFeature(NamedTuple):
    """A text column, which is in x as a 0/1 feature for each of its values."""

    name: str
    values: tuple[str, ...]
    first: int  # the position of the first of those features


@dataclass(frozen=True, eq=False)
class TrainingSet:
    x: Floats  # rows × features, C-contiguous and finite
    labels: Indices  # each row's position in `classes`; every class has a row. All 0 if there are no classes
    classes: tuple[str, ...]  # empty for rows without labels
    features: tuple[str, ...]
    row_numbers: Indices  # what the user calls each row
    units: Pipeline = field(default_factory=Pipeline)  # how x came from the data's own units
    seed: int = 0
    texts: tuple["TextFeature", ...] = ()
    siblings: int = 1  # problems trained in one run, which share the memory allowed for its history

    @classmethod
    def of(cls, x: ArrayLike, labels: ArrayLike | None = None, seed: int = 0) -> "TrainingSet":
        """From plain arrays, with the classes in the window's order."""
        rows = np.array(x, float, order="C")
        found = None if labels is None else Labels.of(labels, len(rows))
        codes, classes = (found.codes, found.names) if found else (np.zeros(len(rows), np.intp), ())
        return cls(rows, codes, classes, feature_names(x, rows.shape[1]), np.arange(len(rows)) + 1, seed=seed)

    @cached_property
    def y(self) -> Floats:
        """+1 for the first class and −1 for the others."""
        return np.where(self.labels == 0, 1.0, -1.0)

    @cached_property
    def counts(self) -> Indices:
        return np.bincount(self.labels, minlength=len(self.classes))

    def random(self, stream: Stream) -> np.random.Generator:
        return np.random.default_rng([self.seed, stream])
