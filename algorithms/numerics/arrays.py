"""Array types, and the compiler for loops that cannot be vectorised."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cached_property
from typing import Any, Literal, ParamSpec, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

CONSTANT = 1e-12  # a spread this small beside the mean is the mean's own rounding

P = ParamSpec("P")
R = TypeVar("R")


# True in a thread that runs kernels as the plain Python they are: for a few rows, that beats waiting for numba.
interpreting = ContextVar("interpreting", default=False)


class _Kernel:
    """A numba function that imports numba at its first call, so that the window need not wait for it."""

    def __init__(self, function: Callable[..., Any], **options: object) -> None:
        self._function, self._options = function, options

    @cached_property
    def _dispatcher(self) -> Any:
        import numba

        return numba.njit(nogil=True, cache=True, error_model="numpy", **self._options)(self._function)

    @property
    def _numba_type_(self) -> Any:
        """How numba types a global it does not know; this lets one kernel call another."""
        return self._dispatcher._numba_type_

    def __call__(self, *arguments: Any) -> Any:
        if interpreting.get():
            return self._function(*arguments)
        return self._dispatcher(*arguments)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    return cast("Callable[P, R]", _Kernel(function))


def inlined(function: Callable[P, R]) -> Callable[P, R]:
    """For the small functions in a kernel's inner loop. Their sums may be reordered, so that they vectorise."""
    return cast("Callable[P, R]", _Kernel(function, forceinline=True, fastmath={"reassoc"}))


def fused(function: Callable[P, R]) -> Callable[P, R]:
    """For a kernel in which a·b + c may be rounded once."""
    return cast("Callable[P, R]", _Kernel(function, fastmath={"contract"}))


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
