"""A caller's X and y, checked. Some phrases are scikit-learn's own, since its tools look for them."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.classes import MAX_CLASSES, class_order

LARGEST = 1e30
FIRST_ROWS = 1000


def column_names(table: Any) -> tuple[str, ...]:
    """A DataFrame's, if they are words."""
    names = tuple(getattr(table, "columns", ()))
    return names if all(isinstance(name, str) for name in names) else ()


def feature_names(table: Any, count: int) -> tuple[str, ...]:
    return column_names(table) or tuple(f"x{position}" for position in range(1, count + 1))


def numbers(table: Any) -> Floats:
    """Rows × features, with NaN for a missing cell. An array that is that already is not copied."""
    if hasattr(table, "toarray"):
        raise ValueError("X is a sparse matrix, and sparse input is not supported. Give X.toarray().")
    try:
        cells = np.asarray(table)
    except ValueError:
        raise ValueError("The rows of X differ in length. Give each row a number for each feature.") from None
    if cells.ndim != 2:
        raise ValueError(
            f"X has shape {cells.shape}, and must be a table with a row for each sample. Reshape your data: "
            "X.reshape(-1, 1) for one feature, [x] for one sample, or X.reshape(len(X), -1) for pictures."
        )
    if not cells.size:
        lacking = "feature(s)" if len(cells) else "sample(s)"
        raise ValueError(f"X has 0 {lacking} (shape={cells.shape}) while a minimum of 1 is required.")
    if cells.dtype.kind in "cmM":
        raise ValueError(f"X holds {cells.dtype}. Complex data not supported, nor dates: give real numbers.")
    try:
        return np.asarray(cells, float, order="C")
    except (TypeError, ValueError):
        for name, column in zip(feature_names(table, cells.shape[1]), cells.T, strict=True):
            if odd := [cell for cell in column.tolist() if not _is_number(cell)]:
                raise ValueError(
                    f"The feature {name!r} holds {odd[0]!r}, which is not a number. Drop, fill or encode it."
                ) from None
        raise


def finite_numbers(table: Any) -> Floats:
    x = numbers(table)
    with np.errstate(all="ignore"):
        usual = np.vdot(x, x) <= LARGEST**2  # one quick pass
    if not usual and len(odd := np.argwhere(~(np.abs(x) <= LARGEST))):
        row, column = odd[0]
        name, value = feature_names(table, x.shape[1])[column], x[row, column]
        if np.isnan(value):
            raise ValueError(f"The feature {name!r} is missing (NaN) in row {row + 1}. Fill it, or leave the row out.")
        raise ValueError(f"The feature {name!r} is {value:g} in row {row + 1}. Give values within ±1e30.")
    return x


def check_scales(x: Floats, features: tuple[str, ...]) -> None:
    """The squares of a feature this small would be 0."""
    first = np.abs(x[:FIRST_ROWS]).max(axis=0)
    for column in np.flatnonzero((first > 0) & (first < 1 / LARGEST)):
        if np.abs(x[:, column]).max() < 1 / LARGEST:
            raise ValueError(f"The feature {features[column]!r} is on a scale below 1e-30. Rescale it.")


def label_array(y: Any, rows: int) -> NDArray[Any]:
    if y is None:
        raise ValueError("A classifier requires y to be passed, but the target y is None. Give a label for each row.")
    labels = np.asarray(y)
    if labels.dtype.kind == "U" and isinstance(y, list | tuple) and set(map(type, y)) != {str}:
        labels = np.array(y, object)  # NumPy would turn the 1 beside "a" into "1"
    if labels.shape not in ((rows,), (rows, 1)):
        raise ValueError(f"X has {rows:,} rows, and y has shape {labels.shape}. Give one label for each row.")
    return labels.ravel()


@dataclass(frozen=True, eq=False)
class Labels:
    """The classes in the order that the window trains on them, so that the first is +1."""

    values: NDArray[Any]  # as they were given
    names: tuple[str, ...]
    codes: Indices  # each row's position among them

    @classmethod
    def of(cls, y: Any, rows: int) -> Self:
        labels = label_array(y, rows)
        values = _distinct(labels)
        _check_classes(values, rows)
        names = tuple(map(_name, values))
        order = class_order(names)
        return cls(values[order], tuple(names[each] for each in order), _positions(labels, values[order]))

    @property
    def sorted(self) -> Indices:
        """The positions of the classes in scikit-learn's order."""
        try:
            return np.argsort(self.values)
        except TypeError:  # labels that cannot be compared
            return np.argsort(self.names)


def _distinct(labels: NDArray[Any]) -> NDArray[Any]:
    """In order of appearance. It may stop once there are too many."""
    if labels.dtype == object:
        return np.fromiter(dict.fromkeys(labels.tolist()), object)
    found: list[int] = []
    unseen = np.ones(len(labels), bool)
    while unseen[row := int(unseen.argmax())] and len(found) <= MAX_CLASSES:  # far quicker than sorting
        found.append(row)
        unseen &= labels != labels[row]
        unseen[row] = False
    return labels[found]


def _positions(labels: NDArray[Any], values: NDArray[Any]) -> Indices:
    if labels.dtype == object:
        places = {value: place for place, value in enumerate(values)}
        return np.fromiter(map(places.__getitem__, labels.tolist()), np.intp, len(labels))
    codes = np.zeros(len(labels), np.uint8)
    for place, value in enumerate(values[1:], 1):
        codes += (labels == value) * np.uint8(place)
    return codes.astype(np.intp)


def _check_classes(values: NDArray[Any], rows: int) -> None:
    some = values[: MAX_CLASSES + 1]
    if any(map(_is_missing, some)):
        raise ValueError("y has a missing label (NaN or None). Leave those rows out.")
    floats = [float(value) for value in some if isinstance(value, float | np.floating)]
    if not np.isfinite(floats).all():
        raise ValueError("y has an infinite label. Leave those rows out.")
    if np.mod(floats, 1).any() and len(values) > min(10, max(2, rows // 2)):
        raise ValueError("y is continuous, not a set of classes. Give a class for each row.")
    if len(values) > MAX_CLASSES:
        raise ValueError(f"y has more than {MAX_CLASSES} different labels, which is the limit. Use fewer classes.")


def _name(value: object) -> str:
    """As it would be read from a file, where 1.0 is 1."""
    return f"{value + 0.0:.15g}" if isinstance(value, float | np.floating) else str(value)


def _is_missing(value: Any) -> bool:
    """NaN does not equal itself, and pandas' NA does not know."""
    return value is None or str(value == value) != "True"


def _is_number(cell: Any) -> bool:
    try:
        float(cell)
    except (TypeError, ValueError):
        return False
    return True
