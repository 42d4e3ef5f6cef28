"""A frozen set of parameters that checks itself."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from algorithms.core.parameters import parameters

S = TypeVar("S", bound=Any)


@dataclass(frozen=True)
class Settings:
    def __post_init__(self) -> None:
        for name, definition in parameters(self).items():
            object.__setattr__(self, name, definition.checked(name, getattr(self, name)))


def changed(settings: S, name: str, value: object) -> S:
    result: S = replace(settings, **{name: value})
    return result
