"""Array types, and the compiler for loops that cannot be vectorised."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

CONSTANT = 1e-12  # a spread this small beside the mean is the mean's own rounding

P = ParamSpec("P")
R = TypeVar("R")


class _Kernel:
    """A numba function that imports numba at its first call, so that the window need not wait for it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    @cached_property
    def _dispatcher(self) -> Any:
        import numba

        return numba.njit(nogil=True, cache=True, error_model="numpy")(self._function)

    @property
    def _numba_type_(self) -> Any:
        """How numba types a global it does not know; this lets one kernel call another."""
        return self._dispatcher._numba_type_

    def __call__(self, *arguments: Any) -> Any:
        return self._dispatcher(*arguments)


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    return cast("Callable[P, R]", _Kernel(function))


def blocks(rows: int, width: int, cells: int = 1 << 17) -> list[slice]:
    """Row ranges small enough to stay in the processor's cache, and to let Stop answer between them."""
    size = max(cells // max(width, 1), 256)
    return [slice(first, min(first + size, rows)) for first in range(0, rows, size)]
