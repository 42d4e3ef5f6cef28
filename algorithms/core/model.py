"""What training produces. Everything but an Equation is in the units trained on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from algorithms.core.arrays import Floats, Indices, largest
from algorithms.core.cores import decided
from algorithms.core.notation import dot_product, number, without_rounding_noise
from algorithms.core.samples import TrainingSet
from resources.translation import tr

REJECT = -1
ROUNDING = 1e-14  # of a sum, beside the sizes of its terms
Cell = str | int | float | None
Line = tuple[str, str]  # a symbol or label, and what it comes to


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
        own = without_rounding_noise(samples.scaler.undo(means), samples.scaler.centre)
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


@dataclass(frozen=True, eq=False)
class ClassLine:
    """One of the hyperplanes of a model for many classes."""

    model: "LinearModel"
    first: int
    second: int | None = None  # None: against the rest


@dataclass(frozen=True, eq=False)
class Geometry:
    """What a model offers to draw, besides its regions."""

    margins: bool = False  # g = ±1
    support: Indices | None = None  # training rows
    means: Floats | None = None  # classes × features
    covariances: Floats | None = None  # classes × features × features
    projection: Floats | None = None  # features × directions
    lines: tuple[ClassLine, ...] = ()
    pictures: Floats | None = None  # classes × features, each from 0 to 1


@dataclass(frozen=True, eq=False)
class Equation:
    """A discriminant in the data's own units: the weighted sum of its terms, plus the bias."""

    name: str  # empty for a model's only one, whose zero is the boundary
    weights: Floats
    bias: float
    powers: Indices | None = None  # terms × features; None when the terms are the features themselves


@dataclass(frozen=True, eq=False)
class Tie:
    """A g, or the lead of one g over another, counts as 0 up to this much, so that rounding decides no class."""

    least: float = 0.0
    weights: Floats | None = None  # what each |xⱼ| adds

    def at(self, x: Floats) -> Floats | float:
        return self.least if self.weights is None else self.least + np.abs(x) @ self.weights

    def includes(self, values: Floats, x: Floats) -> NDArray[Any]:
        """values ≤ at(x). A few rows show the tie's size, and only if a value comes near it are all rows read."""
        surely, near = values <= self.least, values <= 1e6 * np.max(self.at(x[:: len(x) // 32 + 1]), initial=0)
        return surely if np.count_nonzero(near) == np.count_nonzero(surely) else values <= self.at(x)

    def first_largest(self, table: Floats, x: Floats) -> Indices:
        """`table` has a row for each class and a column for each row of x."""
        return largest(self.includes(table.max(axis=0) - table, x))


class Model(ABC):
    @abstractmethod
    def scores(self, x: Floats) -> Floats:
        """A finite column for each class, and last one for rejecting if the model can. The largest wins."""

    @abstractmethod
    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        """Why `point` gets its class."""

    @abstractmethod
    def numbers(self) -> dict[str, Any]:
        """What defines the model, ready for JSON."""

    def predict(self, x: Floats) -> Indices:
        tie = self.tie()
        return decided(lambda rows: tie.first_largest(self.scores(rows).T, rows), x, 4)

    def tie(self) -> Tie:
        return Tie()

    def loss_matrix(self) -> Floats | None:
        """The cost of each action (rows, with reject last) for each true class; None for plain minimum error."""
        return None

    def ambiguous(self, x: Floats) -> Floats | None:
        """Positive where the plain rule for many classes gives no single answer; None if it always does."""
        return None

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return ()

    def geometry(self) -> Geometry:
        return Geometry()

    def details(self, samples: TrainingSet) -> Explanation:
        """Facts and tables about the trained model."""
        return Explanation()


class Discriminant(Model):
    """Two classes, told apart by the sign of one function. The first is predicted where g > 0."""

    @abstractmethod
    def g(self, x: Floats) -> Floats: ...

    def scores(self, x: Floats) -> Floats:
        half = self.g(x) / 2
        return np.column_stack([half, -half])

    def predict(self, x: Floats) -> Indices:
        return (self.g(x) <= 0).astype(np.intp)


@dataclass(frozen=True, eq=False)
class LinearModel(Discriminant):
    """g(x) = w·x + b"""

    weights: Floats
    bias: float

    @staticmethod
    def of(augmented: Floats) -> "LinearModel":
        return LinearModel(augmented[:-1].copy(), float(augmented[-1]))

    @property
    def augmented(self) -> Floats:
        return np.append(self.weights, self.bias)

    @property
    def zero(self) -> float:
        """A g this small is 0: a point on the line stays on it, whichever way w·x happened to round."""
        return ROUNDING * abs(self.bias)

    def g(self, x: Floats) -> Floats:
        values = x @ self.weights
        values += self.bias
        return values

    def predict(self, x: Floats) -> Indices:
        tie = self.tie()
        return decided(lambda rows: tie.includes(self.g(rows), rows), x)

    def tie(self) -> Tie:
        return Tie(self.zero, ROUNDING * np.abs(self.weights))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        g = float(self.g(point[None])[0])
        g = g if abs(g) > self.tie().at(point) else 0.0
        lines = [("g(x)", f"{dot_product(self.weights, point, self.bias)} = {number(g)} {'>' if g > 0 else '≤'} 0")]
        if length := float(np.linalg.norm(self.weights)):
            lines.append(
                (tr("distance"), f"|g| / ‖w‖ = {number(abs(g))} / {number(length)} = {number(abs(g) / length)}")
            )
        return Explanation(tuple(lines))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        weights = self.weights / samples.scaler.scale
        bias = without_rounding_noise(self.bias - weights @ samples.scaler.centre, self.bias)
        return (Equation("", weights, float(bias)),)

    def numbers(self) -> dict[str, Any]:
        return {"weights": self.weights.tolist(), "bias": self.bias}


class DensityModel(Model):
    """A model that knows each class's density, and so its posterior."""

    @abstractmethod
    def log_joint(self, x: Floats) -> Floats:
        """ln P(ωᵢ) p(x|ωᵢ), a column for each class."""
