"""Tables and lines of arithmetic, as a model or a step describes itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.notation import number, without_rounding_noise
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import tr

Cell = str | int | float | None
Line = tuple[str, str]  # a symbol or label, and what it comes to


class Fact(tuple[str, str]):
    """A line that keeps its numbers with every digit, under the names that `run` prints."""

    numbers: dict[str, Any]

    @classmethod
    def of(cls, label: str, text: str, /, **numbers: Any) -> "Fact":
        line = cls((label, text))
        line.numbers = numbers
        return line


def numbers_in(lines: Iterable[Line]) -> dict[str, Any]:
    return {name: value for line in lines if isinstance(line, Fact) for name, value in line.numbers.items()}


class Rounded(float):
    """A cell that keeps every digit, and is shown to a few decimals."""

    shown: float

    @classmethod
    def to(cls, decimals: int, value: float) -> "Rounded":
        cell = cls(value)
        cell.shown = round(float(value), decimals)
        return cell


def shown_number(cell: float) -> str:
    return number(cell.shown if isinstance(cell, Rounded) else cell)


class LazyRows(Sequence[Sequence[Cell]]):
    """Rows made as they are read, so that a table of millions costs nothing until it is scrolled or saved."""

    BATCH = 256

    def __init__(self, count: int, fetch: Callable[[range], Iterable[Sequence[Cell]]]) -> None:
        self._count, self._fetch = count, fetch

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        positions = range(self._count)[index]
        if isinstance(positions, range):
            return list(self._fetch(positions))
        return next(iter(self._fetch(range(positions, positions + 1))))

    def __iter__(self) -> Iterator[Sequence[Cell]]:
        for first in range(0, self._count, self.BATCH):
            yield from self._fetch(range(first, min(first + self.BATCH, self._count)))


@dataclass(frozen=True, eq=False)
class Sheet:
    """A table to read, copy or export."""

    title: str
    header: tuple[str, ...]
    rows: Sequence[Sequence[Cell]]

    @classmethod
    def of_columns(cls, title: str, header: Sequence[str], columns: Sequence[NDArray[Any]]) -> "Sheet":
        def fetch(rows: range) -> Iterable[Sequence[Cell]]:
            return zip(*(column[rows].tolist() for column in columns), strict=True)

        return cls(title, tuple(header), LazyRows(len(columns[0]), fetch))

    @classmethod
    def of_means(cls, samples: TrainingSet, means: Floats) -> "Sheet":
        """In the data's own units."""
        own = without_rounding_noise(samples.units.undo(means), samples.units.undo(np.zeros(means.shape[1])))
        return cls.of_matrix(tr("Class means"), samples.classes, samples.features, own)

    @classmethod
    def of_matrix(cls, title: str, rows: Sequence[str], columns: Sequence[str], matrix: NDArray[Any]) -> "Sheet":
        return cls(
            title, ("", *columns), LazyRows(len(rows), lambda some: ((rows[i], *matrix[i].tolist()) for i in some))
        )


@dataclass(frozen=True, eq=False)
class Explanation:
    """Arithmetic that a student can check by hand."""

    lines: tuple[Line, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    rows: Indices | None = None  # the training rows involved, to be marked
