"""Running a student's Python file. The limits are against accidents: this is not a sandbox."""

import json
import re
import time
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.checking import child
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.starting import started
from separatrix.gui.experiment.running import Run
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import QT_TR_NOOP, tr

SECONDS = 2.0
MEMORY = 2 << 30  # bytes, besides room for copies of the rows
_POLL_SECONDS = 0.02
_LONGEST_TEXT = 300
_FRAME = re.compile(r'File "(.*)", line (\d+)')
_PROBLEMS = {
    "syntax": QT_TR_NOOP("Python cannot read the program: {text}."),
    "error": QT_TR_NOOP("The program stopped with {text}."),
    "exit": QT_TR_NOOP("The program called exit before train had ended."),
    "input": QT_TR_NOOP("The program waited for input, and there is none. Use the rows that train is given."),
    "time": QT_TR_NOOP("The program was still running after {seconds:.3g} s. Look for a loop that never ends."),
    "memory": QT_TR_NOOP("The program asked for too much memory. Look for a list or an array that keeps growing."),
    "crash": QT_TR_NOOP("The program crashed, and took Python with it."),
    "no-train": QT_TR_NOOP("The file has no function train(x, y). Define it, outside any other block."),
    "arguments": QT_TR_NOOP("train cannot be called as train(x, y). Give any other argument a default value."),
    "nothing": QT_TR_NOOP("train gave no result. Yield one after each update, or return the last."),
    "not-numbers": QT_TR_NOOP("train gave {text}, where numbers were expected."),
    "width": QT_TR_NOOP("This result has not as many numbers as the first one."),
    "too-many": QT_TR_NOOP("The program gave over {most:,} numbers. Look for a loop that never ends."),
    "labels": QT_TR_NOOP("The function that train returned must give one label for each row of x."),
}


def given(run: Run) -> TrainingSet:
    """A clustering is not shown the classes."""
    samples = run.fold.training
    return samples if run.task.supervised else replace(samples, classes=(), labels=np.zeros_like(samples.labels))


def codes(samples: TrainingSet) -> list[int]:
    """What a program calls each class."""
    return [1, -1] if len(samples.classes) == 2 else list(range(len(samples.classes)))


def targets(samples: TrainingSet) -> Floats | Indices:
    return samples.y if len(samples.classes) == 2 else samples.labels


def run_program(path: Path, samples: TrainingSet, asked: Floats, seconds: float, memory: int = MEMORY) -> Quiet[Answer]:
    """If `train` returns a classifier, that is tried on the rows `asked`."""
    with TemporaryDirectory(prefix="separatrix-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        with (folder / child.INPUT).open("wb") as file:
            for array in (samples.x, targets(samples), asked):
                np.save(file, array)
        order = child.Order(path.resolve(), folder, len(samples.classes), seconds, memory + 8 * asked.nbytes)
        yield from _carried_out(order)
        ending, rows = _ending(order), _rows(folder / child.ROWS)
    names = dict(zip(map(str, codes(samples)), samples.classes, strict=True))
    return Answer(
        path.name,
        rows,
        cells=tuple(names.get(label, label) for label in ending.get("labels", ())),
        from_program=True,
        final_only=ending.get("final_only", False),
        cut_short="" if ending["kind"] == "done" else _sentence(ending, order),
        returned=np.array(ending["returned"]) if "returned" in ending else None,
    )


def _carried_out(order: child.Order) -> Quiet[None]:
    process = started(child.run, order)
    deadline = time.monotonic() + 60 + order.seconds / child.IDLE_SHARE  # in case its own watch fails
    try:
        while not wait([process.sentinel], _POLL_SECONDS) and time.monotonic() < deadline:
            yield None
    finally:
        if process.is_alive():
            process.kill()
        process.join()


def _ending(order: child.Order) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        return dict(json.loads((order.folder / child.ENDING).read_bytes()))
    stack = ""
    with suppress(OSError):
        stack = (order.folder / child.STACK).read_text(encoding="ascii", errors="replace")
    ending = {"kind": "time" if stack.startswith("Timeout") else "crash"}
    for escaped, line in _FRAME.findall(stack):
        file = re.sub(r"\\(?:x(\w\w)|u(\w{4}))", _unescaped, escaped) if not str(order.program).isascii() else escaped
        if child.is_theirs(file, order.program.parent):
            return ending | {"file": file, "line": line}
    return ending


def _unescaped(code: re.Match[str]) -> str:
    with suppress(ValueError):
        return chr(int(code[1] or code[2], 16))
    return code[0]


def _rows(path: Path) -> Floats | None:
    """The file holds the width, then the rows."""
    numbers = np.fromfile(path) if path.exists() else np.empty(0)
    if len(numbers) < 2 or not (count := (len(numbers) - 1) // (width := int(numbers[0]))):
        return None
    return numbers[1 : 1 + count * width].reshape(count, width)


def _sentence(ending: dict[str, Any], order: child.Order) -> str:
    text = " ".join(ending.get("text", "").split())[:_LONGEST_TEXT].rstrip(".")
    problem = tr(_PROBLEMS[ending["kind"]], text=text, seconds=order.seconds, most=child.MOST_NUMBERS)
    if not ending.get("line"):
        return problem
    if (file := Path(ending["file"])) == order.program:
        return tr("Line {line}: {problem}", line=ending["line"], problem=problem)
    return tr("Line {line} of {file}: {problem}", line=ending["line"], file=file.name, problem=problem)
