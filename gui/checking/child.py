"""The process in which a student's program runs. It imports little, and has no translations.

It reports through files, so that what was written survives a crash.
"""

import builtins
import faulthandler
import inspect
import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NamedTuple, NoReturn

import numpy as np

from separatrix.gui.checking.memory import is_past, limit_memory
from separatrix.gui.checking.results import Shape, Unusable

ROWS, ENDING, STACK, INPUT = "rows", "ending", "stack", "input"
MOST_NUMBERS = 5_000_000
IDLE_SHARE = 0.1  # of time spent waiting, or in a library's import, that counts against the limit
_TICK_SECONDS = 0.05
_RESERVE_BYTES = 32 << 20
_LIBRARIES = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2])
_leave, _sleep = os._exit, time.sleep


class Order(NamedTuple):
    program: Path
    folder: Path  # holds the input, and takes the reports
    classes: int
    seconds: float  # of the processor's time
    memory: int  # bytes


def run(order: Order) -> None:
    _Child(order).run()


class _Child:
    def __init__(self, order: Order) -> None:
        self._order, self._home = order, order.program.parent
        self._rows = (order.folder / ROWS).open("wb", buffering=0)
        self._stack = (order.folder / STACK).open("wb", buffering=0)
        self._width = self._written = 0
        self._ending = threading.Lock()

    def run(self) -> None:
        with (self._order.folder / INPUT).open("rb") as file:
            x, y, asked = np.load(file), np.load(file), np.load(file)
        self._isolate()
        threading.Thread(target=self._watch, args=(threading.get_ident(),), daemon=True).start()
        reserve = np.empty(_RESERVE_BYTES, np.uint8)  # room in which to report that the memory ran out
        limit_memory(self._order.memory)
        try:
            self._train(self._loaded(), x, y, asked)
        except Unusable as problem:
            self._end(problem.kind, text=problem.text)
        except BaseException as error:
            del reserve
            self._fail(error)

    def _isolate(self) -> None:
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.stderr = os.fdopen(1, "w", encoding="utf-8", errors="replace", closefd=False)
        faulthandler.enable(self._stack, all_threads=False)
        os.environ["MPLBACKEND"] = "agg"
        time.sleep = lambda _: None  # nobody is watching the animation
        os._exit = self._exit
        vars(builtins).update(exit=sys.exit, quit=sys.exit)  # the self-contained app has neither
        os.chdir(self._home)
        sys.path.insert(0, str(self._home))
        sys.argv = [str(self._order.program)]
        sys.dont_write_bytecode = True

    def _exit(self, status: int) -> NoReturn:
        self._end("exit", traceback.walk_stack(sys._getframe()))

    def _loaded(self) -> Callable[..., Any]:
        path = self._order.program
        module = sys.modules["__answer__"] = ModuleType("__answer__")
        module.__file__ = str(path)
        exec(compile(_source(path), path, "exec", dont_inherit=True), vars(module))
        if not callable(train := getattr(module, "train", None)):
            raise Unusable("no-train")
        return train  # type: ignore[no-any-return]

    def _train(self, train: Callable[..., Any], x: Any, y: Any, asked: Any) -> NoReturn:
        shape = Shape(x.shape[1], self._order.classes)
        ways: list[tuple[Any, ...]] = [(x, y)] if shape.classes else [(x,), (x, None)]
        arguments = next((way for way in ways if _accepts(train, way)), None)
        if arguments is None:
            raise Unusable("arguments")
        result = train(*arguments)
        if yields := inspect.isgenerator(result):
            steps = result
            try:
                while True:
                    self._write(shape.row(next(steps)))
            except StopIteration as end:
                result = end.value
            except Unusable as problem:
                self._end(problem.kind, _at(steps.gi_frame), text=problem.text)
        if callable(predict := getattr(result, "predict", result)):
            self._end("done", labels=shape.labels(predict, asked))
        if self._written or (yields and result is None):  # a run may make no update
            with suppress(Unusable):
                self._end("done", returned=shape.row(result).tolist())
            self._end("done")
        if result is None:
            raise Unusable("nothing")
        results = shape.history(result)
        for each in results or [result]:
            self._write(shape.row(each))
        self._end("done", final_only=not results)

    def _write(self, row: Any) -> None:
        if not self._width:
            self._width = len(row)
            self._rows.write(np.float64(len(row)).tobytes())
        if len(row) != self._width:
            raise Unusable("width")
        if self._written + len(row) > MOST_NUMBERS:
            raise Unusable("too-many")
        self._rows.write(row.tobytes())
        self._written += len(row)

    def _watch(self, thread: int) -> None:
        """The processor's time is what counts, so that a busy computer fails nobody."""
        spent, clocks = 0.0, np.array([time.process_time(), time.monotonic()])
        while True:
            stack = list(traceback.walk_stack(sys._current_frames()[thread]))
            importing = self._is_importing(stack)
            before, clocks = clocks, np.array([time.process_time(), time.monotonic()])
            working, passed = clocks - before
            spent += passed * IDLE_SHARE / 4 if importing else max(working, passed * IDLE_SHARE)
            if spent > self._order.seconds:
                self._end("time", stack)
            if is_past(self._order.memory):
                self._end("memory", stack)
            # One long call into C keeps this thread from running. Then this timer ends the process.
            patience = self._order.seconds / IDLE_SHARE if importing else self._order.seconds + 1
            faulthandler.dump_traceback_later(patience, file=self._stack, exit=True)
            _sleep(_TICK_SECONDS)

    def _is_importing(self, stack: list[tuple[FrameType, int]]) -> bool:
        for frame, _ in stack:
            if is_theirs(frame.f_code.co_filename, self._home):
                break
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                return True
        return False

    def _fail(self, error: BaseException) -> NoReturn:
        stack = list(traceback.walk_tb(error.__traceback__))[::-1]
        if isinstance(error, SyntaxError) and is_theirs(error.filename or "", self._home):
            self._end("syntax", file=error.filename, line=error.lineno, text=error.msg)
        kinds = {MemoryError: "memory", SystemExit: "exit", EOFError: "input"}
        kind = next((kind for family, kind in kinds.items() if isinstance(error, family)), "error")
        text = type(error).__name__
        with suppress(Exception):
            text = f"{text}: {error}".removesuffix(": ")
        self._end(kind, stack, text=text)

    def _end(self, kind: str, stack: Iterable[tuple[FrameType, int]] = (), **details: object) -> NoReturn:
        """`stack` has the innermost call first."""
        with self._ending:
            try:
                for frame, line in stack:
                    if is_theirs(frame.f_code.co_filename, self._home):
                        details |= {"file": frame.f_code.co_filename, "line": line or frame.f_code.co_firstlineno}
                        break
                (self._order.folder / ENDING).write_text(json.dumps({"kind": kind} | details), encoding="utf-8")
            finally:
                _leave(0)


@cache
def is_theirs(file: str, home: Path) -> bool:
    """Libraries, Separatrix among them, may be installed somewhere under their folder."""
    folder = Path(file).parent
    library = "site-packages" in folder.parts or any(map(folder.is_relative_to, _LIBRARIES))
    return folder == home or (folder.is_relative_to(home) and not library)


def _at(frame: FrameType | None) -> list[tuple[FrameType, int]]:
    return [(frame, frame.f_lineno)] if frame else []


def _source(path: Path) -> bytes | str:
    """Editors on Chinese Windows save in GBK without saying so."""
    source = path.read_bytes()
    try:
        source.decode()
    except UnicodeDecodeError:
        return source.decode("utf-16" if source.startswith(b"\xff\xfe") else "gb18030", errors="replace")
    return source


def _accepts(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bool:
    try:
        inspect.signature(function).bind(*arguments)
    except TypeError:
        return False
    return True
