"""Jobs are generators. They yield None wherever they may be stopped, and a value when they have news."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import closing
from contextvars import copy_context
from threading import Thread
from typing import Any, TypeVar, overload

T = TypeVar("T")
News = TypeVar("News")
Quiet = Generator[None, None, T]
Job = Generator[float | None, None, T]  # its news is its progress, from 0 to 1


def finish(job: Generator[Any, None, T]) -> T:
    """Run a job here and now."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        return end.value  # type: ignore[no-any-return]


def relayed(job: Generator[Any, None, T], translate: Callable[[Any], News]) -> Generator[News, None, T]:
    """A job, with each thing that it yields translated."""
    with closing(job):
        while True:
            try:
                news = next(job)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield translate(news)


def quietly(job: Generator[Any, None, T]) -> Quiet[T]:
    """A job's pauses, without its news."""
    return relayed(job, lambda _: None)


@overload
def part(job: Generator[float, None, T], low: float, high: float) -> Generator[float, None, T]: ...
@overload
def part(job: Generator[object, None, T], low: float, high: float) -> Job[T]: ...
def part(job: Generator[Any, None, T], low: float, high: float) -> Job[T]:
    """A job as the stretch from `low` to `high` of a longer one. Its progress never goes back."""
    reached = 0.0

    def progress(news: object) -> float | None:
        nonlocal reached
        if not isinstance(share := getattr(news, "progress", news), float):
            return None
        reached = min(max(reached, share), 1.0)
        return low + (high - low) * reached

    return relayed(job, progress)


def aside(function: Callable[..., T], *arguments: object, daemon: bool = False) -> Future[T]:
    """Call a function on a thread that ends with it, in a copy of the caller's context.

    The program does not wait for a `daemon` when it ends.
    """
    future = Future[T]()

    def call() -> None:
        try:
            future.set_result(function(*arguments))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=copy_context().run, args=(call,), daemon=daemon).start()
    return future
