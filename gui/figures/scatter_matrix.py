"""Every pair of features in one figure."""

from collections.abc import Iterator, Sequence
from itertools import permutations

import numpy as np

from separatrix.data.catalog import shown_name
from separatrix.data.samples import all_classes
from separatrix.data.table import Column, Table
from separatrix.gui.figures.marks import NOWHERE, Area, Axis, Box, Figure, Hue, Ink, Mark, Points, Stroke, joined
from separatrix.resources.translation import tr

MOST_FEATURES = 8
MOST_POINTS = 12_000  # over all the cells
INSET = 0.06


def matrix_columns(table: Table, first: int = 0) -> tuple[Column, ...]:
    return table.with_role("feature")[first : first + MOST_FEATURES]


def scatter_matrix(table: Table, columns: Sequence[Column]) -> Figure:
    """The cell in column i and row j spans i to i + 1 across and −j − 1 to −j up. The diagonal holds histograms."""
    count = len(columns)
    rows = np.arange(len(table))
    if len(rows) > (most := MOST_POINTS // max(count * (count - 1), 1)):
        rows = np.random.default_rng(0).choice(len(table), most, replace=False)
    placed = [_placed(column.values[rows].astype(float)) for column in columns]
    frames = [Box(i, i + 1, -count, 0).corners for i in range(count)] + [
        Box(0, count, -j - 1, -j).corners for j in range(count)
    ]
    marks: list[Mark] = [
        Stroke(joined([np.vstack([frame, frame[:1]]) for frame in frames]), "faint", width=1, opacity=0.5)
    ]
    pairs = list(permutations(range(count), 2))
    for hue, name, members in _groups(table, rows) if count else ():
        xy = np.vstack([NOWHERE, *(np.column_stack([i + placed[i], placed[j] - j - 1])[members] for i, j in pairs)])
        marks.append(Points(xy[np.isfinite(xy).all(axis=1)], hue, name, 5 if count <= 4 else 3.5))
        bars = []
        for i in range(count):
            heights, edges = np.histogram(np.nan_to_num(placed[i][members], nan=-1), 16, (INSET / 2, 1 - INSET / 2))
            outline = np.pad(np.repeat(0.85 * heights / max(heights.max(), 1), 2), 1)
            bars.append(np.column_stack([i + np.repeat(edges, 2), outline - i - 1]))
        marks.append(Area(tuple(bars), hue, opacity=0.45))
    x = Axis(ticks=tuple((i + 0.5, shown_name(table, column.name)) for i, column in enumerate(columns)))
    y = Axis(ticks=tuple((-i - 0.5, shown_name(table, column.name)) for i, column in enumerate(columns)))
    note = tr("A random {count:,} of the rows.", count=len(rows)) if len(rows) < len(table) else ""
    return Figure(
        tr("Scatter matrix of {name}", name=table.name), x, y, Box(0, count or 1, -count or -1, 0), tuple(marks), note
    )


def _groups(table: Table, rows: np.ndarray) -> Iterator[tuple[Ink, str, np.ndarray]]:
    """Each class's ink and name, and which of the rows are in it."""
    if (label := table.label) is None:
        yield "faint", "", np.ones(len(rows), bool)
        return
    for order, name in enumerate(all_classes(table)):
        code = label.categories.index(name)
        yield Hue(code, order), shown_name(table, name), label.values[rows] == code


def _placed(values: np.ndarray) -> np.ndarray:
    low, high = np.fmin.reduce(values, initial=np.inf), np.fmax.reduce(values, initial=-np.inf)
    return np.asarray(INSET + (1 - 2 * INSET) * (values - low) / (high - low) if high > low else values * 0 + 0.5)
