"""Keeps the verdict on a student's answer in step with the run, and with their file."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.state.playback import Playback
from separatrix.gui.state.session import Session
from separatrix.gui.state.trainer import Trainer
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

LOOK_MS = 250  # between looks at the file. A watcher would lose it when an editor saves by renaming


class Checker(QObject):
    """The answer is no part of the experiment: only `begin` names one, and opening anything else ends the check."""

    begun = Signal()
    changed = Signal()

    def __init__(self, session: Session, trainer: Trainer, playback: Playback, parent: QObject) -> None:
        super().__init__(parent)
        self._trainer, self._playback = trainer, playback
        self.source: Path | str | None = None  # their file, or the text that they pasted
        self.problem = ""  # why there is no verdict
        self.answer: Answer | None = None
        self._answered_on: Fold | None = None  # other settings on the same rows need not run their program again
        self._verdict: Verdict | None = None
        self._serial: int | None = None  # of the run that has been checked, or is being
        self._stamp: object = None
        self.worker = Worker(self)
        self.worker.news.connect(self._keep)
        self.worker.done.connect(self._receive)
        self.worker.failed.connect(self._fail)
        self._looking = QTimer(self, interval=LOOK_MS)
        self._looking.timeout.connect(self._look)
        session.opened.connect(self.end)
        trainer.changed.connect(self._follow)

    @property
    def name(self) -> str:
        return self.source.name if isinstance(self.source, Path) else tr("Pasted table")

    @property
    def verdict(self) -> Verdict | None:
        """On the run that is shown."""
        return self._verdict if self._serial == self._trainer.serial and not self._trainer.stale else None

    def begin(self, source: Path | str) -> None:
        self.source = source
        self._looking.start()
        self.begun.emit()
        self.again()

    def again(self) -> None:
        self._stamp = _stamp(self.source)
        self._forget()
        self._follow()

    def stop(self) -> None:
        if self.worker.busy:
            self.worker.cancel()
            self._fail(UserError(tr("The check was stopped.")))

    def end(self) -> None:
        if self.source is not None:
            self.source = None
            self._looking.stop()
            self._forget()

    def _forget(self) -> None:
        self.worker.cancel()
        self.answer = self._serial = None
        self._show(None)

    def _look(self) -> None:
        if _stamp(self.source) not in (self._stamp, None):
            self.again()

    def _follow(self) -> None:
        trainer, run = self._trainer, self._trainer.run
        if self.source is None or (self._serial == trainer.serial and not trainer.stale):
            return
        self.worker.cancel()
        self._serial = None
        settled = run and run.ended and (run.predicted is not None or run.fit.model is None)
        if run and settled and trainer.fresh and not trainer.stale:
            if self._answered_on is not run.fold or (self.answer and self.answer.cut_short):
                self.answer = None  # a time limit depends on our run
            self._serial, self._answered_on = trainer.serial, run.fold
            self.worker.start(_checked(run, self.answer or self.source, self.name))
        self._show(None, trainer.problem)

    def _keep(self, news: object) -> None:
        if isinstance(news, Answer):
            self.answer = news

    def _receive(self, verdict: Verdict) -> None:
        self._show(verdict)
        playback = self._playback
        if playback.replaying or playback.dragging:
            return
        if verdict.first_difference is not None:
            playback.seek_update(verdict.first_difference)
        elif not playback.concealed:
            playback.seek(None)

    def _fail(self, problem: UserError) -> None:
        self._show(None, str(problem))

    def _show(self, verdict: Verdict | None, problem: str = "") -> None:
        self._verdict, self.problem = verdict, problem
        self.changed.emit()


def _stamp(source: Path | str | None) -> object:
    """None without a file, as in the middle of an editor's save."""
    try:
        status = source.stat() if isinstance(source, Path) else None
    except OSError:
        return None
    return status and (status.st_ino, status.st_mtime_ns, status.st_size)


def _checked(run: Run, answer: Answer | Path | str, name: str) -> Job:
    from separatrix.gui.checking.check import check
    from separatrix.gui.checking.reading import answer_of_text, answer_to

    if isinstance(answer, Path):
        answer = yield from answer_to(run, answer)
    elif isinstance(answer, str):
        answer = answer_of_text(answer, name)
    yield answer
    return (yield from check(run, answer))
