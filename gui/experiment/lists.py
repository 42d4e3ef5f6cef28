"""Settings that hold a name or a list, and so need a check of their own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.resources.translation import tr


class Name(Parameter):
    def allowed(self) -> str:
        return tr("text in quotes")

    def _typed(self, value: object) -> object:
        if not isinstance(value, str):
            raise ValueError
        return value


class Cells(Parameter):
    """Values of a column, kept as its cells are shown."""

    def allowed(self) -> str:
        return tr("a list of numbers or texts")

    def _typed(self, value: object) -> object:
        return tuple(cell if isinstance(cell, str) else f"{self._number(cell) + 0.0:.15g}" for cell in _items(value))


@dataclass(frozen=True)
class Numbers(Parameter):
    """Any count of numbers. A matrix is read row by row."""

    for_each_class: bool = False  # then it is a list of such lists

    def allowed(self) -> str:
        span = {"low": f"{self.low:.10g}", "high": f"{self.high:.10g}"}
        if self.for_each_class:
            return tr("a list for each class, of numbers from {low} to {high}", **span)
        return tr("a list of numbers from {low} to {high}", **span)

    def _typed(self, value: object) -> object:
        if self.for_each_class:
            return tuple(tuple(self._flat(each)) for each in _items(value))
        return tuple(self._flat(value))

    def _flat(self, value: object) -> Iterator[float]:
        for row in value if isinstance(value, list | tuple) else [value]:
            yield from map(self._number, row if isinstance(row, list | tuple) else [row])


def _items(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise ValueError
    return list(value)


def outside_the_form(kind: type[Parameter], default: object, **options: Any) -> Any:
    """A field that the file holds like any other, and that its panel has its own editor for."""
    return kind(Kind.NUMBERS, "", "", applies=lambda settings: False, **options).setting(default)
