"""Starting a child process cheaply, and without running anybody's code but ours."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any, TypeVar

from separatrix.resources import FOLDER

T = TypeVar("T")
_starting = threading.Lock()


def started(function: Callable[[T], None], argument: T) -> BaseProcess:
    # Forking is unsafe beside Qt's threads, but a server that has only loaded NumPy can fork in milliseconds.
    context: Any = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    context.set_forkserver_preload(
        ["numpy.random", "pkgutil", "argparse", "json"]
    )  # by name, ours could be another copy
    process: BaseProcess = context.Process(target=function, args=(argument,), daemon=True)
    with _starting, _our_main(), _safe_path():
        process.start()
    return process


@contextmanager
def _our_main() -> Iterator[None]:
    """A child begins by importing the main script, which may be a user's own that opened the window."""
    main = sys.modules["__main__"]
    if not getattr(sys, "frozen", False):
        sys.modules["__main__"] = ModuleType("__main__")
        sys.modules["__main__"].__file__ = str(FOLDER.parent / "main.py")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _safe_path() -> Iterator[None]:
    """Otherwise a new Python imports from the current folder, where a student's random.py may lie."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before
