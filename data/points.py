"""Points that are typed: a number for each numeric feature, and a value for each text feature."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from separatrix.data.derived import LARGEST_VALUE, Derived, with_derived
from separatrix.data.editing import typed_number
from separatrix.data.samples import feature_names, listing
from separatrix.data.table import Column
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Point = tuple[float | str, ...]


def fits(columns: Sequence[Column], point: Point, derived: Sequence[Derived] = ()) -> bool:
    """Whether `encoded` takes the point, and each formula has a value there."""
    try:
        with_derived(np.array(_features(columns, point), float), derived)
    except UserError:
        return False
    return True


def encoded(columns: Sequence[Column], points: Sequence[Point]) -> NDArray[np.float64]:
    """Points × features, with a 0/1 feature for each value of a text column."""
    return np.array([_features(columns, point) for point in points], float).reshape(-1, len(feature_names(columns)))


def cell_text(cell: float | str) -> str:
    return cell if isinstance(cell, str) else f"{cell:.15g}"


def _features(columns: Sequence[Column], point: Point) -> list[float]:
    """A point may also give the 0/1 features themselves, as a click on the plot does."""
    features = [cell for cell in point if not isinstance(cell, str)]
    if not len(features) == len(point) == len(feature_names(columns)):
        _check_length(columns, len(point))
        features = [value for column, cell in zip(columns, point, strict=True) for value in _of_cell(column, cell)]
    if any(abs(value) > LARGEST_VALUE for value in features):
        raise UserError(tr("The point has values beyond ±1e30. Give smaller ones."))
    return features


def _check_length(columns: Sequence[Column], given: int) -> None:
    if given == len(columns):
        return
    if any(column.categories for column in columns):
        names = listing([column.name for column in columns])
        raise UserError(tr("The point has {given} values. Give one for each of {names}.", given=given, names=names))
    raise UserError(
        tr("The point has {given} numbers. Give {needed}, one for each feature.", given=given, needed=len(columns))
    )


def _of_cell(column: Column, cell: float | str) -> list[float]:
    if not column.categories:
        return [typed_number(cell) if isinstance(cell, str) else cell]
    if (text := cell_text(cell).strip()) not in column.categories:
        raise UserError(
            tr(
                "{name} has no value {value}. Choose from {values}.",
                name=column.name,
                value=repr(text),
                values=listing(column.categories, 20),
            )
        )
    return [float(text == value) for value in column.categories]
