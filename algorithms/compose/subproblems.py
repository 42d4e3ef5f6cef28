"""The two-class problems that many classes are split into. Those of a large table share the room for their rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import filled
from separatrix.resources.translation import tr

KEPT_CELLS = 1_000_000  # up to this many in all, every problem keeps its rows


class Shelf:
    """The rows of the last two problems used: one may be stepped through while another trains."""

    def __init__(self) -> None:
        self._held: dict[object, TrainingSet] = {}  # replaced and never changed, since two threads may ask

    def fetch(self, key: object, make: Callable[[], TrainingSet]) -> TrainingSet:
        found = self._held.get(key)
        self._held = last = dict([each for each in self._held.items() if each[0] != key][-1:])
        self._held = last | {key: (found := found or make())}
        return found


class Shelved(TrainingSet):
    """A problem's samples, whose arrays are copied from the whole table again if they have left the shelf."""

    ARRAYS = "x", "labels", "row_numbers", "y", "counts"

    @classmethod
    def like(cls, samples: TrainingSet, fetch: Callable[[], TrainingSet]) -> "Shelved":
        shelved = object.__new__(cls)
        vars(shelved).update({name: each for name, each in vars(samples).items() if name not in cls.ARRAYS})
        vars(shelved).update(_fetch=fetch)
        return shelved

    def __getattr__(self, name: str) -> Any:
        if name not in self.ARRAYS:
            raise AttributeError(name)
        return getattr(self._fetch(), name)

    @property
    def y(self) -> Floats:
        """`replace` makes one with arrays of its own."""
        return super().y if "labels" in vars(self) else self._fetch().y


@dataclass(frozen=True, eq=False)
class Subproblem:
    """One class against another, or against the rest."""

    whole: TrainingSet
    first: int
    second: int | None
    samples: TrainingSet
    rows: NDArray[np.int32] | None  # its rows among those of the whole problem; None for all

    @classmethod
    def of(cls, whole: TrainingSet, first: int, second: int | None = None, shelf: Shelf | None = None) -> "Subproblem":
        classes = whole.classes[first], tr("the rest") if second is None else whole.classes[second]
        count, rows = len(whole.classes), None
        if second is not None:
            rows = np.flatnonzero((whole.labels == first) | (whole.labels == second)).astype(np.int32)
        named = replace(whole, classes=classes, siblings=count if second is None else comb(count, 2))
        make = partial(_with_rows, named, first, rows)
        samples = Shelved.like(named, partial(shelf.fetch, (first, second), make)) if shelf else make()
        return cls(whole, first, second, samples, rows)

    @property
    def name(self) -> str:
        return tr("{first} against {second}", first=self.samples.classes[0], second=self.samples.classes[1])

    def whole_rows(self, rows: Indices | None) -> Indices | None:
        return rows if rows is None or self.rows is None else self.rows[rows].astype(np.intp)


def _with_rows(whole: TrainingSet, first: int, rows: NDArray[np.int32] | None) -> TrainingSet:
    if rows is None:
        return replace(whole, labels=(whole.labels != first).astype(np.intp))
    width = whole.x.shape[1]
    x = filled(np.empty((len(rows), width)), lambda some: whole.x.take(rows[some], axis=0), blocks(len(rows), width))
    labels = (whole.labels.take(rows) != first).astype(np.intp)
    return replace(whole, x=x, labels=labels, row_numbers=whole.row_numbers.take(rows))


def subproblems(whole: TrainingSet, pairwise: bool) -> Iterator[Subproblem]:
    classes, (rows, width) = len(whole.classes), whole.x.shape
    shelf = Shelf() if classes * rows * (width + 3 if pairwise else 2) > KEPT_CELLS else None
    sides = combinations(range(classes), 2) if pairwise else ((first, None) for first in range(classes))
    return (Subproblem.of(whole, first, second, shelf) for first, second in sides)
