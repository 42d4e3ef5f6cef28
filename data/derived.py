"""Features made from the others by formulas. They come after those others."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from separatrix.data.formulas import PLAIN_DIGITS, Feature, Tree, features_in, parse, value
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

LARGEST_VALUE = 1e30  # so that no product of features overflows; its inverse, so that none underflows
MOST_FORMULAS = 50
MOST_QUOTED = 60  # characters of a formula, in a sentence about it


@dataclass(frozen=True)
class Derived:
    name: str
    formula: str
    tree: Tree

    def of(self, x: NDArray[np.float64]) -> NDArray[np.float64]:
        """NaN where a cell that it needs is missing, and infinite where it has no usable value."""
        with np.errstate(all="ignore"):
            values = value(self.tree, x)
        missing = np.isnan(x[:, sorted(features_in(self.tree))]).any(axis=1)
        return np.where(np.abs(values) <= LARGEST_VALUE, values, np.where(missing, np.nan, np.inf))


def read_formulas(
    formulas: Sequence[tuple[str, str]], features: Sequence[str], columns: Collection[str]
) -> tuple[Derived, ...]:
    """x1, x2… count the `features`, unless one of the table's `columns` has that very name."""
    if len(formulas) > MOST_FORMULAS:
        raise UserError(tr("There can be up to {count} derived features. Remove some.", count=MOST_FORMULAS))
    if not formulas:
        return ()
    places = {name: place for place, name in enumerate(features)}
    numbered = {f"x{place + 1}": place for place in range(len(features))}

    def find(name: str) -> Tree:
        name = name if name in places or name in columns else name.translate(PLAIN_DIGITS)
        if name in places:
            return Feature(places[name])
        if name in columns:
            raise UserError(tr("{name} is not a ticked feature of numbers", name=name))
        if name in numbered:
            return Feature(numbered[name])
        if name == "pi":
            return np.pi
        text = tr("there is no feature {name}; write x1 to x{count}, or a feature's name, quoted if it has spaces")
        raise UserError(text.format(name=name, count=len(features)))

    derived: list[Derived] = []
    for name, formula in formulas:
        try:
            if name in places or any(name == each.name for each in derived):
                raise UserError(tr("there is already a feature named {name}", name=name))
            if not features_in(tree := parse(formula, find)):
                raise UserError(tr("it uses no feature"))
            derived.append(Derived(name, formula, tree))
        except UserError as cause:
            raise _refusal(formula, str(cause)) from None
    return tuple(derived)


def with_derived(
    x: NDArray[np.float64], derived: Sequence[Derived], place: Callable[[int], str] | None = None
) -> NDArray[np.float64]:
    """Rows of the original features, or one such point, and then the derived ones. `place` says where a row is from."""
    if not derived:
        return x
    rows = np.atleast_2d(x)
    columns = [each.of(rows) for each in derived]
    for each, column in zip(derived, columns, strict=True):
        if (undefined := np.isinf(column)).any():
            row = int(undefined.argmax())
            cells = ", ".join(f"{rows[row, feature]:.6g}" for feature in sorted(features_in(each.tree)))
            where = place(row) if place else f"({cells})"
            raise _refusal(each.formula, tr("it has no finite value within ±1e30 at {where}", where=where))
    return np.column_stack([rows, *columns]).reshape(*x.shape[:-1], x.shape[-1] + len(derived))


def _refusal(formula: str, cause: str) -> UserError:
    quoted = formula if len(formula) <= MOST_QUOTED else formula[:MOST_QUOTED] + "…"
    return UserError(tr("The formula “{formula}” cannot be used: {cause}.", formula=quoted, cause=cause))
