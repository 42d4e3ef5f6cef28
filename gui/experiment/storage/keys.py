"""Reading one table of a TOML file, refusing unknown keys and bad values by name."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from separatrix.algorithms.base.parameters import parameters
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

T = TypeVar("T")
Check = Callable[[Any], bool]


def is_text(value: object) -> bool:
    return isinstance(value, str)


def is_number(value: object) -> bool:
    return isinstance(value, float) or (type(value) is int and abs(value) < 1e300)


def is_name(value: object) -> bool:
    return type(value) in (str, int)


def list_of(check: Check) -> Check:
    return lambda value: isinstance(value, list) and all(map(check, value))


def table_of(check: Check) -> Check:
    return lambda value: isinstance(value, dict) and all(map(check, value.values()))


def backslash_advice() -> str:
    return tr("Between double quotes, a backslash starts a special character. Write / in a path, or use single quotes.")


class Keys:
    def __init__(self, values: dict[str, Any], where: str = "") -> None:
        self.values, self.where = values, where
        self._known: list[str] = []

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def get(self, key: str, check: Check, wanted: str, default: Any = None) -> Any:
        self._known.append(key)
        if key in self.values and not check(self.values[key]):
            shown = repr(self.values[key])
            shown = shown if len(shown) < 60 else shown[:57] + "…"
            raise self.problem(tr("{name} cannot be {value}. Use {allowed}.", name=key, value=shown, allowed=wanted))
        return self.values.get(key, default)

    def text(self, key: str, default: str | None = None) -> Any:
        return self.get(key, is_text, tr("text in quotes"), default)

    def flag(self, key: str, default: bool | None = None) -> Any:
        return self.get(key, lambda value: isinstance(value, bool), tr("true or false"), default)

    def whole(self, key: str, low: int, high: int, default: int) -> int:
        wanted = tr("a whole number from {low} to {high}", low=low, high=high)
        return int(self.get(key, lambda value: type(value) is int and low <= value <= high, wanted, default))

    def choice(self, key: str, words: Iterable[str], default: str | None = None) -> Any:
        allowed = list(words)
        return self.get(key, allowed.__contains__, tr("one of {names}", names=", ".join(allowed)), default)

    def table(self, key: str) -> "Keys":
        name = f"{self.where}.{key}" if self.where else key
        return Keys(self.get(key, lambda value: isinstance(value, dict), tr("a [{name}] table", name=name), {}), name)

    def settings(self, kind: type[T]) -> T:
        """The rest of this table, as a dataclass of parameters."""
        names = list(parameters(kind))
        self._known += names
        self.finish()
        try:
            return kind(**{name: self.values[name] for name in names if name in self.values})
        except UserError as problem:
            raise self.problem(str(problem)) from None

    def finish(self) -> None:
        for key in self.values:
            if key not in self._known:
                known = get_close_matches(key, self._known, 1) or self._known
                raise self.problem(tr("{key} is not a key here. Use {names}.", key=repr(key), names=", ".join(known)))

    def problem(self, message: str) -> UserError:
        return UserError(tr("In [{where}]: {message}", where=self.where, message=message) if self.where else message)
