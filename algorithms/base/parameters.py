"""Parameter definitions. The form, the experiment file's validation and the docs all come from these."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any, TypeVar

from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

AUTO = {"auto": QT_TR_NOOP("Auto")}
NONE = {"none": QT_TR_NOOP("None")}
MOST_LAYERS = 4


class Kind(Enum):
    """What may be typed, besides a parameter's named choices."""

    CHOICE = auto()  # nothing
    FLAG = auto()
    INTEGER = auto()
    NUMBER = auto()
    NUMBERS = auto()
    SIZES = auto()  # of layers
    WEIGHTS = auto()  # [w…, b]
    PRIORS = auto()  # a number for each class
    LOSSES = auto()  # a number for each pair of classes
    MEANS = auto()  # classes × features
    CENTRES = auto()  # clusters × features
    COVARIANCES = auto()  # classes × features × features


@dataclass(frozen=True)
class Parameter:
    kind: Kind
    label: str
    help: str
    low: float = -1e30
    high: float = 1e30
    choices: Mapping[str, str] = field(default_factory=dict)  # the file's word → its label
    advanced: bool = False
    applies: Callable[[Any], bool] = lambda settings: True  # false while other settings make it moot
    many_classes: bool = False  # moot with two classes

    def setting(self, default: object, **changes: Any) -> Any:
        """A dataclass field with this definition, for one that several algorithms share."""
        return field(default=default, kw_only=True, metadata={"parameter": replace(self, **changes)})

    def checked(self, name: str, value: object) -> object:
        """The value in its canonical, hashable form."""
        try:
            return value if isinstance(value, str) and value in self.choices else self._typed(value)
        except ValueError:
            raise UserError(
                tr("{name} cannot be {value}. Use {allowed}.", name=name, value=repr(value), allowed=self.allowed())
            ) from None

    def allowed(self) -> str:
        span = {"low": f"{self.low:.10g}", "high": f"{self.high:.10g}"}
        typed = {
            Kind.CHOICE: [],
            Kind.FLAG: ["true", "false"],
            Kind.INTEGER: [tr("a whole number from {low} to {high}", **span)],
            Kind.NUMBER: [tr("a number from {low} to {high}", **span)],
            Kind.NUMBERS: [tr("a list of numbers from {low} to {high}", **span)],
            Kind.SIZES: [tr("a list of 1 to {most} whole numbers from {low} to {high}", most=MOST_LAYERS, **span)],
            Kind.WEIGHTS: [tr("a list [w…, b]")],
            Kind.PRIORS: [tr("a list with a number from {low} to {high} for each class", **span)],
            Kind.LOSSES: [tr("a square table of numbers from {low} to {high}, a row for each class", **span)],
            Kind.MEANS: [tr("a table of numbers, a row for each class")],
            Kind.CENTRES: [tr("a table of numbers, a row for each cluster")],
            Kind.COVARIANCES: [tr("a list of square tables of numbers, one for each class")],
        }[self.kind]
        return tr(" or ").join([*(f'"{word}"' for word in self.choices), *typed])

    def _typed(self, value: object) -> object:
        match self.kind, value:
            case Kind.FLAG, bool():
                return value
            case Kind.INTEGER, _ if (whole := self._number(value)).is_integer():
                return int(whole)
            case Kind.NUMBER, _:
                return self._number(value)
            case Kind.NUMBERS | Kind.WEIGHTS | Kind.PRIORS, [_, _, *_] as cells:
                return tuple(map(self._number, cells))
            case Kind.SIZES, [_, *_] as cells if len(cells) <= MOST_LAYERS:
                sizes = [self._number(cell) for cell in cells]
                if all(size.is_integer() for size in sizes):
                    return tuple(map(int, sizes))
            case Kind.LOSSES, [_, _, *_] as cells:
                rows = [row for row in cells if isinstance(row, list | tuple) and len(row) == len(cells)]
                if len(rows) == len(cells):
                    return tuple(tuple(map(self._number, row)) for row in rows)
            case Kind.MEANS | Kind.CENTRES, _:
                return self._table(value)
            case Kind.COVARIANCES, [_, *_] as cells:
                tables = tuple(map(self._table, cells))
                if all(len(table) == len(table[0]) == len(tables[0]) for table in tables):
                    return tables
        raise ValueError

    def _table(self, value: object) -> tuple[tuple[float, ...], ...]:
        rows = value if isinstance(value, list | tuple) else ()
        if not rows or not all(isinstance(row, list | tuple) and 0 < len(row) == len(rows[0]) for row in rows):
            raise ValueError
        return tuple(tuple(map(self._number, row)) for row in rows)

    def _number(self, value: object) -> float:
        number = value if isinstance(value, int | float) and not isinstance(value, bool) else math.nan
        if not self.low <= number <= self.high:
            raise ValueError
        return float(number)


def setting(
    default: object, kind: Kind, label: str, help: str, low: float = -1e30, high: float = 1e30, **options: Any
) -> Any:
    """A dataclass field that carries its definition."""
    return Parameter(kind, label, help, low, high, **options).setting(default)


def parameters(settings: Any) -> dict[str, Parameter]:
    """The definitions of an algorithm or its class, by name, with the less often needed last."""
    definitions = [(each.name, each.metadata["parameter"]) for each in fields(settings)]
    return dict(
        sorted(
            definitions,
            key=lambda named: (named[1].advanced, named[0] in getattr(settings, "shared", ()), named[1].many_classes),
        )
    )


S = TypeVar("S", bound=Any)


@dataclass(frozen=True)
class Settings:
    def __post_init__(self) -> None:
        for name, definition in parameters(self).items():
            object.__setattr__(self, name, definition.checked(name, getattr(self, name)))


def changed(settings: S, name: str, value: object) -> S:
    result: S = replace(settings, **{name: value})
    return result
