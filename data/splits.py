"""Splits. Each gives a mask of the test rows, and the random ones keep the proportions of any classes."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from separatrix.data.samples import Samples, listing
from separatrix.data.table import Column, Table
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def _shuffled_classes(
    samples: Samples, seed: int, repeat: int
) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float64]]]:
    """Each class's positions and their random keys.

    A key belongs to a table row, so moving a point or changing the features leaves the split as it was.
    """
    keys = np.random.default_rng([seed, 0, repeat]).random(samples.rows.max(initial=0) + 1)
    for label in range(len(samples.classes) or 1):
        positions = np.flatnonzero(samples.labels == label)
        yield positions, keys.take(samples.rows.take(positions))


def holdout(samples: Samples, fraction: float, seed: int, repeat: int) -> NDArray[np.bool_]:
    """The nearest whole share of each class, always leaving it a row to train on."""
    test = np.zeros(len(samples.labels), bool)
    for positions, keys in _shuffled_classes(samples, seed, repeat):
        count = min(int(fraction * len(positions) + 0.5), len(positions) - 1)
        test[positions[np.argpartition(keys, count)[:count]]] = True
    return test


def dealt(samples: Samples, folds: int, seed: int, repeat: int) -> NDArray[np.intp]:
    """Each row's fold when the shuffled classes are dealt out one after another; −1 for a class's only row."""
    deck = [
        positions[np.argsort(keys)] for positions, keys in _shuffled_classes(samples, seed, repeat) if len(keys) > 1
    ]
    places = np.full(len(samples.labels), -1)
    if deck:
        places[np.concatenate(deck)] = np.arange(len(samples.testable)) % folds
    return places


def thinned(samples: Samples, training: NDArray[np.bool_], share: float, seed: int, repeat: int) -> NDArray[np.bool_]:
    """A stratified part of the training rows. A larger share contains every smaller one."""
    kept = np.zeros_like(training)
    for positions, keys in _shuffled_classes(samples, seed, repeat):
        usable = training[positions]
        count = max(round(share * np.count_nonzero(usable)), 1)
        kept[positions[usable][np.argsort(keys[usable])[:count]]] = True
    return kept


def after_first_rows(samples: Samples, count: int) -> NDArray[np.bool_]:
    test = np.ones(len(samples.labels), bool)
    for label in range(len(samples.classes) or 1):
        test[np.flatnonzero(samples.labels == label)[:count]] = False
    if len(test) and not test.any():
        raise UserError(
            tr("No class has more than {count:,} rows, so none is left to test. Train on fewer.", count=count)
        )
    return test


def splitting_columns(table: Table) -> dict[str, Column]:
    return {column.name: column for column in table.with_role("feature", "category", "ignored")}


def distinct_cells(column: Column, most: int) -> list[str]:
    """Texts in order of appearance, and numbers from the least."""
    if column.categories:
        return list(column.categories[:most])
    return [f"{value + 0.0:.15g}" for value in np.unique(column.values[~np.isnan(column.values)])[:most]]


def _holds(column: Column, cell: str) -> NDArray[np.bool_]:
    try:
        value = column.categories.index(cell) if column.categories else float(cell)
    except ValueError:
        return np.zeros(len(column.values), bool)
    return np.isclose(column.values, value, rtol=5e-15, atol=0)  # a cell is shown to 15 digits


def by_column(samples: Samples, table: Table, name: str, cells: Sequence[str]) -> NDArray[np.bool_]:
    """The rows that hold one of `cells` in a column."""
    columns = splitting_columns(table)
    if name not in columns:
        text = tr("There is no column {name} to split by. Choose from {names}.")
        raise UserError(text.format(name=repr(name), names=listing(list(columns))))
    column, marked = columns[name], np.zeros(len(table), bool)
    for cell in cells:
        if not (found := _holds(column, cell)).any():
            text = tr("No row has {value} in {name}. Choose from {values}.")
            raise UserError(text.format(value=repr(cell), name=name, values=listing(distinct_cells(column, 9))))
        marked |= found
    test = marked[samples.rows]
    if not test.any():
        raise UserError(tr("No row is left to test. Choose the values of {name} that mark the test rows.", name=name))
    if not (counts := np.bincount(samples.labels[~test], minlength=len(samples.classes))).all():
        text = tr("Every row of the class {label} would be a test row. Choose other values of {name}.")
        raise UserError(text.format(label=samples.classes[counts.argmin()], name=name))
    return test
