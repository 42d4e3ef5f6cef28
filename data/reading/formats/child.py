"""Run a library's loader in a child process, where it can be stopped and where a crash costs nothing."""

import multiprocessing
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

SMALL_BYTES = 2_000_000  # unpacked; such a file loads in less time than a child takes to start
_POLL_SECONDS = 0.03


class LoadFailed(Exception):
    """The loader raised or crashed."""


def load(
    loader: Callable[[Path], Iterator[T]], path: Path, take: Callable[[T], None], in_child: bool
) -> Generator[float, None, None]:
    """Hand each of the loader's items to `take`. A child has no translations, so loaders leave messages to `take`."""
    items = _from_child(loader, path) if in_child else _guarded(loader, path)
    try:
        for item in items:
            if item is not None:
                take(item)
            yield 0.0
    finally:
        items.close()


def _guarded(loader: Callable[[Path], Iterator[T]], path: Path) -> Generator[T | None, None, None]:
    try:
        yield from loader(path)
    except (GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # SciPy has a dozen exceptions for damage, and a panic in Rust is no Exception
        raise LoadFailed from error


def _from_child(loader: Callable[[Path], Iterator[T]], path: Path) -> Generator[T | None, None, None]:
    """Gives None while it waits."""
    context = multiprocessing.get_context("spawn")  # forking is unsafe beside Qt's threads
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_send_all, args=(loader, path, sender), daemon=True)
    with receiver:
        with sender:
            child.start()
        try:
            while True:
                if not receiver.poll(_POLL_SECONDS):
                    yield None
                elif (item := receiver.recv()) is None:
                    return
                else:
                    yield item
        except (EOFError, OSError) as error:
            raise LoadFailed from error
        finally:
            child.kill()
            child.join()


def _send_all(loader: Callable[[Path], Iterator[object]], path: Path, sender: Any) -> None:
    with suppress(BaseException):  # ending without the final None is how a failure is told
        for item in loader(path):
            sender.send(item)
        sender.send(None)
