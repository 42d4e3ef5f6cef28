"""A file or pasted text → an Answer."""

from pathlib import Path

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.program import SECONDS, run_program
from separatrix.gui.checking.tables import table_in
from separatrix.gui.experiment.running import Run
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet, finish
from separatrix.resources.translation import tr

MOST_BYTES = 5_000_000
MOST_SECONDS = 120.0


def is_program(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def answer_to(run: Run, path: Path, seconds: float | None = None) -> Quiet[Answer]:
    return read_answer(path, run.fold.training, run.fold.x, seconds or seconds_allowed(run))


def seconds_allowed(run: Run) -> float:
    """Enough for the run's arithmetic in plain Python loops."""
    rows, features = run.fold.training.x.shape
    history = run.fit.history
    passes = history.updates + history.visits / rows if history else len(run.fold.x) + features
    return float(round(min(SECONDS + passes * rows * (2 + features / 2) * 1e-6, MOST_SECONDS)))


def read_answer(
    path: Path, samples: TrainingSet, asked: Floats | None = None, seconds: float = SECONDS
) -> Quiet[Answer]:
    """A Python file is run, and any other is read. A classifier that a program returns is tried on `asked`."""
    content = _content(path)
    if is_program(path):
        return (yield from run_program(path, samples, samples.x if asked is None else asked, seconds))
    return (yield from _answer_in(_decoded(content), path.name))


def answer_of_text(text: str, name: str) -> Answer:
    _check_size(len(text), name)
    return finish(_answer_in(text, name))


def _answer_in(text: str, name: str) -> Quiet[Answer]:
    answer = yield from table_in(text, name)
    if answer.numbers is None and not answer.cells:
        raise UserError(tr("{name} holds no table of numbers, and no row or column of labels.", name=name))
    return answer


def _content(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise UserError(tr("There is no file {name}. Check its name and folder.", name=path.name))
        _check_size(path.stat().st_size, path.name)
        return path.read_bytes()
    except OSError as error:
        raise UserError(tr("{name} cannot be opened ({reason}).", name=path.name, reason=error.strerror)) from error


def _check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        raise UserError(
            tr(
                "{name} is over {limit} MB. Give the first updates, or only the last.",
                name=name,
                limit=MOST_BYTES // 10**6,
            )
        )


def _decoded(content: bytes) -> str:
    """PowerShell's > writes UTF-16, and a Chinese console GBK."""
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("gb18030", errors="replace")
