"""Run a library's loader in a child process, where it can be stopped and where a crash costs nothing."""

import multiprocessing
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
Items = Generator[T | None, None, None]

SMALL_BYTES = 2_000_000  # unpacked; such a file loads in less time than a child takes to start
_POLL_SECONDS = 0.03


class LoadFailed(Exception):
    """The loader raised or crashed."""


def loading(loader: Callable[[Path], Iterator[T]], path: Path, in_child: bool) -> closing[Items[T]]:
    """The loader's items, and None while it waits. A child has no translations, so loaders give no messages."""
    return closing(_from_child(loader, path) if in_child else _guarded(loader, path))


def _guarded(loader: Callable[[Path], Iterator[T]], path: Path) -> Items[T]:
    try:
        yield from loader(path)
    except (GeneratorExit, KeyboardInterrupt):
        raise
    except BaseException as error:  # SciPy has a dozen exceptions for damage, and a panic in Rust is no Exception
        raise LoadFailed from error


def _from_child(loader: Callable[[Path], Iterator[T]], path: Path) -> Items[T]:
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
