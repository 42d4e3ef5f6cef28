"""A file or pasted text → an Answer."""

from pathlib import Path

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.program import SECONDS, given, run_program
from separatrix.gui.checking.tables import table_in
from separatrix.gui.experiment.running import Run
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet, finish
from separatrix.resources.system import why_unreadable
from separatrix.resources.translation import tr

MOST_BYTES = 5_000_000
MOST_LINES = 100_000
MOST_SECONDS = 120.0
SUFFIXES = (".py", ".txt", ".csv", ".tsv", ".dat", ".log", ".out", ".npy", ".npz", ".mat", ".xlsx", ".xls", ".ods")
_OTHER_PROGRAMS = (".m", ".r", ".c", ".cpp", ".java", ".jl", ".js", ".ipynb")
_UTF_16 = (b"\xff\xfe", b"\xfe\xff")


def is_program(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def answer_to(run: Run, path: Path, seconds: float | None = None) -> Quiet[Answer]:
    return read_answer(path, given(run), run.fold.x, seconds or seconds_allowed(run))


def seconds_allowed(run: Run) -> float:
    """Enough for the run's arithmetic in plain Python: some microseconds for a row, and one for each product."""
    rows, products = len(run.fold.training.x), run.fold.training.x.size
    passes = len(run.fold.x)  # as the nearest neighbours need
    if history := run.fit.history:
        last = next(history.steps([history.visits]))
        passes, products = last.epoch + (history.updates if last.best else 0), max(products, history.cost)
    return float(round(min(SECONDS + passes * (8 * rows + products) * 1e-6, MOST_SECONDS)))


def read_answer(
    path: Path, samples: TrainingSet, asked: Floats | None = None, seconds: float = SECONDS
) -> Quiet[Answer]:
    """A Python file is run, and any other is read. A classifier that a program returns is tried on `asked`."""
    try:
        content = _content(path)
        if is_program(path):
            return (yield from run_program(path, samples, samples.x if asked is None else asked, seconds))
        return (yield from _answer_in((yield from _text(path, content)), path.name))
    except OSError as error:
        raise _about(path.name, why_unreadable(error)) from error
    except UserError as error:
        raise _about(path.name, error) from error


def answer_of_text(text: str, name: str) -> Answer:
    try:
        _check_size(len(text))
        return finish(_answer_in(text, name))
    except UserError as error:
        raise _about(name, error) from error


def _about(name: str, problem: object) -> UserError:
    return UserError(tr("{file}: {problem}", file=name, problem=problem))


def _answer_in(text: str, name: str) -> Quiet[Answer]:
    if text.count("\n") > MOST_LINES:
        raise UserError(tr("It has over {limit:,} lines. Give the first updates, or only the last.", limit=MOST_LINES))
    answer = yield from table_in(text, name)
    if answer.numbers is None and not answer.cells:
        raise UserError(tr("It holds no numbers and no labels. Give a row of weights for each update, or the last."))
    return answer


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(tr("The file does not exist. Check its name and folder."))
    if path.suffix.lower() in _OTHER_PROGRAMS:
        raise UserError(
            tr("Only a .py file can be run here. Run this one yourself, and check what it prints or saves.")
        )
    _check_size(path.stat().st_size)
    return path.read_bytes()


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise UserError(
            tr("It is over {limit} MB. Give the first updates, or only the last.", limit=MOST_BYTES // 10**6)
        )


def _text(path: Path, content: bytes) -> Quiet[str]:
    if b"\0" in content[:1000] and not content.startswith(_UTF_16):
        from separatrix.gui.checking.binary import binary_text  # it brings pandas

        return (yield from binary_text(path, content))
    return decoded(content)


def decoded(content: bytes) -> str:
    """PowerShell's > writes UTF-16, and a Chinese console GBK."""
    if content.startswith(_UTF_16):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("gb18030", errors="replace")
