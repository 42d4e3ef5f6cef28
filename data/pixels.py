"""The columns of a table that are the pixels of a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isqrt, prod

import numpy as np
from numpy.typing import NDArray

from separatrix.data.table import Column, Table

LEAST_SIDE = 5  # of a picture that is recognised without being declared
SAMPLED_ROWS = 300


@dataclass(frozen=True, eq=False)
class Pixels:
    columns: tuple[Column, ...]  # row by row, from the top left
    shape: tuple[int, int]  # height and width
    black: float
    white: float

    def of_row(self, row: int) -> NDArray[np.float64]:
        return np.array([column.values[row] for column in self.columns], float)


def find_pixels(table: Table, chosen: Sequence[Column] = ()) -> Pixels | None:
    """As the table declares them. A text file cannot, so its features, or those `chosen`, may look like a picture."""
    for columns in table.with_role("feature"), table.with_role("feature", "ignored"), tuple(chosen):
        side = isqrt(len(columns))
        declared = table.picture if table.picture and prod(table.picture) == len(columns) else None
        square = side >= LEAST_SIDE and side**2 == len(columns) and not table.picture
        if not (declared or square) or not len(table) or any(column.categories for column in columns):
            continue
        stride = len(table) // SAMPLED_ROWS + 1
        some = np.nan_to_num(np.array([column.values[::stride] for column in columns], float).T)
        if declared or _looks_like_pictures(some, side):
            return Pixels(columns, declared or (side, side), float(some.min()), float(some.max()))
    return None


def _looks_like_pictures(x: NDArray[np.float64], side: int) -> bool:
    """Each feature is much more like the one below it than the one half a row along."""
    below, along = (np.abs(x[:, lag:] - x[:, :-lag]).mean() for lag in (side, side // 2))
    return bool(below < 0.8 * along)
