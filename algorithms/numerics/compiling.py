"""Loops that NumPy cannot do. They run as the Python they are while that is quicker, and compiled by numba after.

Compiling takes a second, and loading what was compiled before half of that, so a small job does not wait for either.
Both ways give the same digits, as long as a function keeps to +, −, ×, ÷, √ and comparisons.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from threading import RLock
from time import perf_counter
from typing import Any, Generic, ParamSpec, TypeVar

import numpy as np

from separatrix.algorithms.numerics.prebuilt import prebuilt
from separatrix.resources.system import limit_temporary_names

SMALL_CELLS = 50_000
PATIENCE = 0.6  # seconds that a job runs uncompiled before it waits for numba

P = ParamSpec("P")
R = TypeVar("R")


@dataclass
class Account:
    """Of one job, which is one thread."""

    patience: float = PATIENCE
    loading: float = 0.0  # seconds spent on libraries and compiling, which are no part of training


_account = ContextVar[Account]("account")
_unregistered: list[tuple[Callable[..., Any], dict[str, object]]] = []
_lock = RLock()
wanted: dict["Compiled[..., Any]", tuple[Any, ...]] = {}  # those that ran uncompiled, with their arguments


def account() -> Account:
    if _account.get(None) is None:
        _account.set(Account())
    return _account.get()


@contextmanager
def loading() -> Iterator[None]:
    began = perf_counter()
    yield
    account().loading += perf_counter() - began


def inlined(function: Callable[P, R], **options: object) -> Callable[P, R]:
    """Let compiled functions call this one, which stays as it is."""
    _unregistered.append((function, options))
    return function


def reordered(function: Callable[P, R]) -> Callable[P, R]:
    """The same for a long sum, whose terms may be added in any order. Its last digits then depend on compiling."""
    return inlined(function, fastmath={"reassoc"})


class Compiled(Generic[P, R]):
    def __init__(
        self, function: Callable[P, R], plain_loops: bool = False, uncompiled: Callable[P, R] | None = None
    ) -> None:
        """`plain_loops` make no array and index one dimension at a time, which is several times quicker either way.

        `uncompiled` runs in the function's place until that is compiled, and must give the same digits.
        """
        self.function, self._plain_loops = function, plain_loops
        self.uncompiled: Callable[..., R] = uncompiled or self._as_python
        self._dispatcher: Any = prebuilt(function, self.uncompiled) if getattr(sys, "frozen", False) else None

    @property
    def ready(self) -> bool:
        return self._dispatcher is not None

    def __call__(self, *arguments: P.args, **_: P.kwargs) -> R:
        return self.run(arguments, sum(each.size for each in arguments if isinstance(each, np.ndarray)) < SMALL_CELLS)

    def run(self, arguments: tuple[Any, ...], small: bool) -> R:
        if self._dispatcher is None:
            if small and account().patience > 0:
                wanted[self], began = arguments, perf_counter()
                result = self.uncompiled(*arguments)
                account().patience -= perf_counter() - began
                return result
            self.compile(arguments)
        return self._dispatcher(*arguments)  # type: ignore[no-any-return]

    def _as_python(self, *arguments: Any) -> R:
        return self.function(*(_as_lists(arguments) if self._plain_loops else arguments))  # type: ignore[call-arg]

    def compile(self, arguments: tuple[Any, ...]) -> None:
        with loading(), _lock:
            if self._dispatcher is None:
                self._dispatcher = self.jitted(arguments, cache=True)
            wanted.pop(self, None)

    def jitted(self, arguments: tuple[Any, ...], cache: bool = False, **options: object) -> Any:
        import numba
        from numba.extending import register_jitable

        while _unregistered:
            function, its_options = _unregistered.pop()
            register_jitable(forceinline=True, error_model="numpy", **its_options)(function)
        # Counting references to each row's view would take longer than the arithmetic on it.
        options |= {"_nrt": False} if self._plain_loops else {}
        dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(self.function)
        if cache:
            limit_temporary_names()
            with suppress(RuntimeError):  # no folder can be written, so it is compiled in each session
                dispatcher.enable_caching()
        dispatcher.compile(tuple(map(numba.typeof, arguments)))
        return dispatcher


def compiled(function: Callable[P, R]) -> Compiled[P, R]:
    return Compiled(function)


def compiled_loops(function: Callable[P, R]) -> Compiled[P, R]:
    return Compiled(function, plain_loops=True)


def _as_lists(value: Any) -> Any:
    """Views of the same memory whose cells are Python's own numbers, which are far quicker than NumPy's one by one."""
    if isinstance(value, np.ndarray):
        return value.data if value.ndim == 1 else [_as_lists(row) for row in value]
    return tuple(map(_as_lists, value)) if isinstance(value, tuple) else value
