"""From a table to samples: the chosen classes and features, as arrays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.data.catalog import shown_name
from separatrix.data.derived import LARGEST_VALUE as LARGEST_VALUE
from separatrix.data.derived import Derived, read_formulas, with_derived
from separatrix.data.table import Column, Table
from separatrix.resources.classes import class_order
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

KEPT_CELLS = 500_000
MOST_ONE_HOT_CELLS = 100_000_000
REST = -1  # the look of the class that stands for all the others
LEFT_OUT = -1
RowNumbers = NDArray[np.signedinteger]


@dataclass(frozen=True)
class Selection:
    features: tuple[str | int, ...] | None = None  # names, or positions among the features from 1; None for all
    classes: tuple[str, ...] | None = None  # the first is +1; None for all
    against_rest: bool = False
    derived: tuple[tuple[str, str], ...] = ()  # names and formulas of features made from the others
    fill_missing: bool = False  # from the training rows' means, in place of leaving rows out
    sort_classes: bool = True  # by value, if none are chosen and more than two are all numbers


@dataclass(frozen=True, eq=False)
class Samples:
    columns: tuple[Column, ...]
    labels: NDArray[np.int16]  # all 0 if there are no classes
    rows: NDArray[np.int32]  # in the table, from 0
    classes: tuple[str, ...]  # as they are shown
    looks: tuple[int, ...]  # each class's place in the table, so that it keeps its colour whatever is chosen
    features: tuple[str, ...]  # as they are shown: those of the columns, then the derived ones
    notes: tuple[str, ...] = ()
    derived: tuple[Derived, ...] = ()

    @property
    def originals(self) -> tuple[str, ...]:
        """The features that are not derived: those that are plotted, and that a new point gives."""
        return self.features[: len(self.features) - len(self.derived)]

    @cached_property
    def x(self) -> NDArray[np.float64]:
        """Rows × features; NaN only where missing cells are to be filled."""
        return with_derived(feature_matrix(self.columns, self.rows), self.derived)

    def take(self, positions: RowNumbers) -> NDArray[np.float64]:
        """Some rows of `x`, as a new array. A large `x` is never made whole: that would be one more copy to hold."""
        if len(self.rows) * len(self.features) <= KEPT_CELLS:
            return self.x.take(positions, axis=0)
        return with_derived(feature_matrix(self.columns, self.rows[positions]), self.derived)

    @cached_property
    def testable(self) -> NDArray[np.intp]:
        """The positions of the rows that may be held out. A class's only row is needed to train on."""
        return np.flatnonzero(np.bincount(self.labels)[self.labels] > 1)

    def without_labels(self) -> "Samples":
        return replace(self, labels=np.zeros_like(self.labels), classes=(), looks=())


def listing(items: Sequence[object], most: int = 8) -> str:
    return ", ".join(map(str, items[:most])) + (", …" if len(items) > most else "")


def chosen_columns(table: Table, selection: Selection) -> tuple[Column, ...]:
    numeric = table.with_role("feature")
    if selection.features is None:
        return numeric or table.with_role("category")
    usable: dict[str | int, Column] = {each.name: each for each in table.with_role("feature", "category", "ignored")}
    names = listing(list(usable))
    usable.update(enumerate(numeric, 1))
    for feature in selection.features:
        if feature not in usable:
            raise UserError(
                tr("There is no feature {feature}. Choose from {names}.", feature=repr(feature), names=names)
            )
    return tuple(usable[feature] for feature in selection.features)


def all_classes(table: Table, sort: bool = True) -> tuple[str, ...]:
    names = table.label.categories if table.label else ()
    return tuple(names[position] for position in class_order(names, sort))


def without_file_class(table: Table) -> Table:
    """The reader gives a lone file with no class column its own name for a class, which tells no rows apart."""
    if table.label and len(table.label.categories) == 1 and not table.read_as.label:
        return replace(table, columns=table.with_role("feature", "category", "ignored"))
    return table


def require_classes(table: Table) -> None:
    """Two or more to classify, or none at all to cluster."""
    if without_file_class(table).label and len(classes := all_classes(table)) < 2:
        raise UserError(
            tr(
                "{name} holds only one class, {label}. If each class has its own file, open them together; "
                "otherwise choose the class column.",
                name=table.name,
                label=repr(listing(classes)),
            )
        )


def chosen_classes(table: Table, selection: Selection) -> tuple[str, ...]:
    known = all_classes(table, selection.sort_classes)
    classes = known if selection.classes is None else selection.classes
    if classes and table.label is None:
        raise UserError(tr("{name} has no class column. Choose one under How it was read.", name=table.name))
    for name in classes:
        if name not in known:
            raise UserError(tr("There is no class {name}. Choose from {names}.", name=repr(name), names=listing(known)))
        if classes.count(name) > 1:
            raise UserError(tr("The class {name} is chosen twice. Choose two different classes.", name=repr(name)))
    return classes[:1] if selection.against_rest else classes


def feature_matrix(columns: Sequence[Column], rows: RowNumbers) -> NDArray[np.float64]:
    """Numbers as they are, and a 0/1 column for each value of a text feature."""
    width = len(feature_names(columns))
    x = np.empty((len(rows), width))
    for first in range(0, len(rows), 8192):  # in blocks, as writing a whole column would miss the cache at each cell
        block, some, position = x[first : first + 8192], rows[first : first + 8192], 0
        adjacent = some[-1] - some[0] == len(some) - 1 and (np.diff(some) == 1).all()
        for column in columns:
            values = column.values[slice(some[0], some[-1] + 1) if adjacent else some, None]
            if column.categories:
                values = np.where(np.isnan(values), np.nan, values == np.arange(len(column.categories)))
            block[:, position : position + values.shape[1]] = values
            position += values.shape[1]
    return x


def feature_names(columns: Sequence[Column]) -> tuple[str, ...]:
    return tuple(
        name for each in columns for name in [f"{each.name} = {value}" for value in each.categories] or [each.name]
    )


def chosen_formulas(table: Table, selection: Selection) -> tuple[Derived, ...]:
    features = feature_names(chosen_columns(table, selection))
    return read_formulas(selection.derived, features, {column.name for column in table.columns}) if features else ()


def _check_formulas(derived: Sequence[Derived], table: Table, columns: Sequence[Column], rows: RowNumbers) -> None:
    """Before anything is trained, and while a row's line is still known."""
    if not derived:
        return

    def largest(some: RowNumbers) -> NDArray[np.float64]:
        def place(row: int) -> str:
            return tr("line {line} of {name}", line=table.lines[some[row]], name=table.name)

        values = with_derived(feature_matrix(columns, some), derived, place)[:, -len(derived) :]
        return np.asarray(np.fmax.reduce(np.abs(values), initial=0))

    sizes = np.max([largest(some) for some in np.array_split(rows, len(rows) // 8192 + 1)], axis=0)
    for each, size in zip(derived, sizes, strict=True):
        _check_scale(each.name, size)


def _check_scale(name: str, largest: float) -> None:
    if largest and not 1 / LARGEST_VALUE <= largest <= LARGEST_VALUE:
        raise UserError(
            tr("{name} is on a scale outside 1e-30 to 1e30. Rescale it, or switch it off.", name=repr(name))
        )


def select(table: Table, selection: Selection) -> Samples:
    """The samples, without the classes that have no rows. Whether they are enough to train on is for later."""
    columns, derived = chosen_columns(table, selection), chosen_formulas(table, selection)
    samples = _select(table, columns, derived, selection, chosen_classes(table, selection), {})
    present = np.bincount(samples.labels, minlength=len(samples.classes)) > 0
    if present.all():
        return samples
    kept = np.flatnonzero(present)
    return replace(
        samples,
        labels=(np.cumsum(present) - 1).astype(np.int16)[samples.labels],
        classes=tuple(samples.classes[index] for index in kept),
        looks=tuple(samples.looks[index] for index in kept),
    )


def select_test(test: Table, table: Table, selection: Selection, like: Samples, names: Mapping[str, str]) -> Samples:
    """The labelled rows of a test file, in the columns and classes of `like`. `names` translates its labels."""
    known = all_classes(table)
    unknown = [label for label in all_classes(test) if names.get(label, label) not in (*known, "")]
    if unknown:
        raise UserError(
            tr(
                "The labels {labels} of {name} are not among the classes {classes}. Match each to a class.",
                labels=listing(unknown),
                name=test.name,
                classes=listing(known),
            )
        )
    columns = _matched(test, table, selection)
    assert table.label is not None
    classes = tuple(table.label.categories[look] for look in like.looks if look != REST)
    return _select(test, columns, like.derived, selection, classes, names)


def has_labels(test: Table, table: Table, names: Mapping[str, str]) -> bool:
    """A file with no class column takes its name for its class, which is a label only if it means one."""
    if table.label is None or test.label is None or not test.label.categories:
        return False
    name, *others = test.label.categories
    return bool(others or test.read_as.label or not test.checksums or name in names or name in all_classes(table))


def matching_columns(other: Table, table: Table, selection: Selection) -> tuple[Column, ...]:
    """The columns of another table that hold the chosen features, when all of its rows are to be classified."""
    columns = _matched(other, table, selection)
    _check_formulas(chosen_formulas(table, selection), other, columns, np.arange(len(other)))
    return columns


def _matched(other: Table, table: Table, selection: Selection) -> tuple[Column, ...]:
    """By name, or else by position."""
    if table.picture and other.picture and table.picture != other.picture:
        raise UserError(
            tr(
                "The pictures of {name} are {size} pixels, and those trained on are {wanted}. Scale them to that size.",
                name=other.name,
                size=" × ".join(map(str, other.picture[::-1])),
                wanted=" × ".join(map(str, table.picture[::-1])),
            )
        )
    ours, theirs = table.with_role("feature", "category"), other.with_role("feature", "category")
    chosen = chosen_columns(table, selection)
    by_name = {column.name: column for column in other.columns}
    headerless = table.read_as.header is False or other.read_as.header is False
    if len(ours) == len(theirs) and (headerless or not any(column.name in by_name for column in ours)):
        by_name.update({mine.name: column for mine, column in zip(ours, theirs, strict=True)})
    elif headerless:
        by_name = {}
    matched = []
    for mine in chosen:
        column = by_name.get(mine.name)
        if column is None or bool(column.categories) != bool(mine.categories):
            raise UserError(
                tr(
                    "{name} has no column to match the feature {feature}. "
                    "Give it the same features as the training data, with the same names or in the same order.",
                    name=other.name,
                    feature=repr(mine.name),
                )
            )
        if mine.categories:  # a value not seen in training sets no one-hot column
            codes = {value: code for code, value in enumerate(mine.categories)}
            recoded = _lookup(column, np.array([*(codes.get(value, -1) for value in column.categories), np.nan]))
            column = replace(column, values=recoded, categories=mine.categories)
        matched.append(replace(column, name=mine.name))
    return tuple(matched)


def _lookup(column: Column, replacements: NDArray[Any]) -> NDArray[Any]:
    """The last replacement is for a missing cell."""
    return replacements[np.fmax(column.values, -1).astype(np.int32)]


def _select(
    table: Table,
    columns: Sequence[Column],
    derived: tuple[Derived, ...],
    selection: Selection,
    classes: tuple[str, ...],
    names: Mapping[str, str],
) -> Samples:
    if not columns:
        raise UserError(tr("No feature is chosen. Tick at least one."))
    width = len(feature_names(columns))
    if width > len(columns) and width * len(table) > MOST_ONE_HOT_CELLS:
        raise UserError(tr("One-hot, these text features need {count:,} columns. Switch some off.", count=width))
    places = {name: place for place, name in enumerate(classes)}
    other = 1 if selection.against_rest else LEFT_OUT
    label = table.label or Column("", np.zeros(len(table)))
    renamed = [names.get(name, name) for name in label.categories]
    codes = [places.get(name, other) if name else LEFT_OUT for name in renamed]
    labels = _lookup(label, np.array([*codes, LEFT_OUT], np.int16)) if table.label else np.zeros(len(table), np.int16)
    wanted = labels != LEFT_OUT

    incomplete = np.zeros(len(table), bool)
    for column in columns:
        incomplete |= np.isnan(column.values)
        largest = max(np.fmax.reduce(column.values, initial=0), -float(np.fmin.reduce(column.values, initial=0)))
        _check_scale(column.name, largest)
    incomplete &= wanted
    filled = tr("Rows filled from training means: {count:,} (lines {lines}).")
    dropped = tr("Rows left out for missing cells: {count:,} (lines {lines}).")
    unlabelled = tr("Rows left out for having no class: {count:,} (lines {lines}).")
    notes = tuple(
        text.format(count=np.count_nonzero(mask), lines=listing(table.lines[mask][:9].tolist()))
        for text, mask in (
            (filled if selection.fill_missing else dropped, incomplete),
            (unlabelled, np.isnan(label.values)),
        )
        if mask.any()
    )

    rows = np.arange(len(table), dtype=np.int32)[wanted if selection.fill_missing else wanted & ~incomplete]
    _check_formulas(derived, table, columns, rows)
    order = {name: place for place, name in enumerate(label.categories)}
    looks = tuple(order.get(name, REST) for name in classes)
    classes = tuple(shown_name(table, name) for name in classes)
    if selection.against_rest and table.label:
        classes, looks = (*classes, tr("not {name}", name=listing(classes))), (*looks, REST)
    features = (*(shown_name(table, name) for name in feature_names(columns)), *(each.name for each in derived))
    return Samples(tuple(columns), labels[rows], rows, classes, looks, features, notes, derived)
