"""Array types, and a few operations that NumPy does slowly on a long, narrow table."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

CONSTANT = 1e-12  # a spread this small beside the mean is the mean's own rounding


def blocks(rows: int, width: int, cells: int = 1 << 17, least: int = 256) -> list[slice]:
    """Row ranges small enough to stay in the processor's cache, and to let Stop answer between them."""
    size = max(cells // max(width, 1), least)
    return [slice(first, min(first + size, rows)) for first in range(0, rows, size)]


def spread_evenly(counts: Any) -> Any:
    """A number from 0 to 1 for each whole number. Those of any run of them never bunch, and never repeat."""
    return counts * 0.6180339887 % 1


def long_loops(features: int) -> Literal["C", "F"]:
    """The layout of a features × rows table in which NumPy's inner loops are long."""
    return "C" if features < 16 else "F"


def centred(x: Floats, centre: Floats) -> Floats:
    """x − centre with a column for each row."""
    return np.subtract(x.T, centre[:, None], order=long_loops(x.shape[1]))


def squared_lengths(x: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", x, x))


def column_ranges(x: Floats) -> tuple[Floats, Floats]:
    """Each column's least and greatest value. Rows are folded side by side, which is far quicker for few columns."""
    whole = len(x) // 64 * 64
    folded, d = x[:whole].reshape(-1, 64 * x.shape[1]), x.shape[1]
    ends = [folded.min(axis=0, initial=np.inf), folded.max(axis=0, initial=-np.inf)]
    low, high = (np.vstack([end.reshape(64, d), x[whole:]]) for end in ends)
    return low.min(axis=0), high.max(axis=0)


def largest(table: Floats) -> Indices:
    """The row of each column's largest value, the first if several tie. For few rows it beats argmax."""
    winners, best = (table[1] > table[0]).astype(np.intp), table[0]
    for row in range(2, len(table)):
        best = np.maximum(best, table[row - 1])
        np.maximum(winners, (table[row] > best) * row, out=winners)
    return np.asarray(winners)


def log_sum_exp(table: Floats) -> Floats:
    """ln Σ exp down each column. `table` is overwritten."""
    top = table.max(axis=0)
    table -= top
    # What is smaller adds nothing, and exp is slow where it underflows.
    return np.asarray(top + np.log(np.exp(np.maximum(table, -600, out=table), out=table).sum(axis=0)))
