"""Saving experiments, and keeping unsaved work safe from a crash."""

from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QStandardPaths, QTimer
from PySide6.QtWidgets import QWidget

from gui.actions.asking import Button, file_to_save, question
from gui.actions.opening import remember
from gui.experiment.file import SUFFIX, save_experiment
from gui.experiment.folds import Loaded
from gui.panels.banners import Notice
from gui.state.bench import Bench
from gui.worker import Job, Worker
from resources.problem import Problem
from resources.translation import QT_TR_NOOP, tr

FORMATS = {SUFFIX: QT_TR_NOOP("Separatrix experiment")}
DRAFT_MS = 1000


def own_folder(name: str) -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / name


class Saving(QObject):
    def __init__(self, window: QWidget, bench: Bench) -> None:
        super().__init__(window)
        self._window, self._bench, self._session = window, bench, bench.session
        self._session.may_discard = self.may_discard

    def save(self) -> bool:
        path = self._session.document.path
        return self._write(path) if path else self.save_as()

    def save_as(self) -> bool:
        old = self._session.document.path
        path = file_to_save(
            self._window, tr("Save the experiment"), old.stem if old else self._session.table.name, FORMATS
        )
        if path and path.suffix.lower() != SUFFIX:
            self._session.refused.emit(Problem(tr("An experiment's name must end in {suffix}.", suffix=SUFFIX)), None)
            return False
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        if not self._session.unsaved:
            return True
        buttons = Button.Save | Button.Discard | Button.Cancel
        answer = question(self._window, tr("Save this experiment first?"), buttons, Button.Save)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _write(self, path: Path) -> bool:
        try:
            save_experiment(self._session.loaded, path)
        except Problem as problem:
            self._session.refused.emit(problem, None)
            return False
        self._session.mark_saved(path, self._session.experiment)
        remember([path])
        self._bench.told.emit(tr("Saved {path}", path=path))
        return True


class Recovery(QObject):
    """A draft of unsaved work, under a lock. A draft whose lock nobody holds was left by a crash."""

    def __init__(self, window: QWidget, bench: Bench, notice: Notice) -> None:
        super().__init__(window)
        self._session, self._notice = bench.session, notice
        self.draft = own_folder("drafts") / f"{uuid4().hex}{SUFFIX}"
        self._lock = _lock_of(self.draft)
        self._restoring: Path | None = None
        self.writer = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=DRAFT_MS)
        self._pause.timeout.connect(self._keep)
        self._session.changed.connect(self._follow)
        self._session.arrived.connect(self._restored)

    def offer(self) -> None:
        for draft in sorted(self.draft.parent.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
            if draft != self.draft and _lock_of(draft).tryLock(0):
                remedies = (tr("Restore"), lambda: self._restore(draft)), (tr("Discard"), lambda: self._discard(draft))  # noqa: B023
                self._notice.tell(tr("Separatrix closed unexpectedly, with unsaved work."), remedies)
                return

    def close(self) -> None:
        self.writer.close()
        self.draft.unlink(missing_ok=True)
        self._lock.unlock()

    def _follow(self) -> None:
        if not self._pause.isActive():
            self._pause.start()

    def _keep(self) -> None:
        if self.writer.busy:
            self._pause.start()
        elif self._session.unsaved:
            # Writing a whole table after each edit would slow the window. Pasted cells, though, have no lasting file.
            self.writer.start(self._write(self._session.loaded, by_path=self._session.document.saved is not None))
        else:
            self.draft.unlink(missing_ok=True)

    def _write(self, loaded: Loaded, by_path: bool) -> Job:
        yield None
        try:
            self.draft.parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            return  # with nowhere to keep a draft, saving still works
        if self._lock.isLocked() or self._lock.tryLock(0):
            save_experiment(loaded, self.draft, by_path)

    def _restore(self, draft: Path) -> None:
        self._restoring = draft
        self._session.open(draft, unsaved=True)

    def _restored(self) -> None:
        """The old draft becomes this window's own."""
        if self._restoring and self._session.document.saved is None and self._lock.tryLock(0) | self._lock.isLocked():
            self._restoring.replace(self.draft)
        self._restoring = None

    def _discard(self, draft: Path) -> None:
        draft.unlink(missing_ok=True)
        self._notice.hide()
        self.offer()


def _lock_of(draft: Path) -> QLockFile:
    lock = QLockFile(str(draft.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
    return lock
