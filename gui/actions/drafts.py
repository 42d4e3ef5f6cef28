"""Keeping unsaved work safe.

Each document with unsaved work has a draft of its own, which follows it until it is saved or discarded. Whatever else
parts the user from it, be it a crash, an undo or a quit, the draft stays and is offered.
"""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import localtime, strftime
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from separatrix.gui.experiment.storage.file import TOML_SUFFIX, save_experiment
from separatrix.gui.panels.banners import Notice
from separatrix.gui.state.session import Document, Entry
from separatrix.gui.state.window_state import WindowState
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

DRAFT_MS = 1000


class Drafts(QObject):
    """A window locks the drafts that it writes or offers, so that no other window touches them."""

    failed = Signal(str)

    def __init__(self, window: QWidget, state: WindowState, notice: Notice, folder: Path) -> None:
        super().__init__(window)
        self._session, self._notice, self.folder = state.session, notice, folder
        self._owners: dict[Path, Document] = {}
        self._locks: dict[Path, QLockFile] = {}
        self._shown = self._session.entry
        self._disk = ThreadPoolExecutor(1)  # in order, so that a slow write never brings back a draft that has ended
        self._last: Future[None] = Future()
        self._last.set_result(None)
        self._pause = QTimer(self, singleShot=True, interval=DRAFT_MS)
        self._pause.timeout.connect(self._catch_up)
        self._session.changed.connect(self._follow)
        self._session.released.connect(self._release)
        self._released: Document | None = None
        self.failed.connect(state.told)

    def offer(self) -> None:
        """The newest draft that is neither on screen nor another window's."""
        self._last.result()
        times = {}
        for draft in self.folder.glob(f"*{TOML_SUFFIX}"):
            with suppress(OSError):  # its window may end it at any moment
                times[draft] = draft.stat().st_mtime
        for draft in sorted(times, key=times.__getitem__, reverse=True):
            if self._owners.get(draft) is not self._session.document and self._lock(draft):
                self._notice.stand(
                    tr("There is unsaved work from {time}.", time=strftime("%Y-%m-%d %H:%M", localtime(times[draft]))),
                    [(tr("Restore"), partial(self._restore, draft)), (tr("Discard"), partial(self._discard, draft))],
                )
                return
        self._notice.stand("")

    def flush(self) -> None:
        self._pause.stop()
        self._keep(self._shown)
        self._last.result()

    def close(self) -> None:
        """The user has saved or discarded what is on screen."""
        self._end(self._draft_of(self._session.document))
        self._session.blockSignals(True)
        self._disk.shutdown()
        for lock in self._locks.values():
            lock.unlock()

    def _follow(self) -> None:
        left, self._shown = self._shown, self._session.entry
        if left.document is not self._shown.document:
            if left.document is not self._released:
                self._keep(left)
            if self._draft_of(left.document) or self._draft_of(self._shown.document):
                self.offer()
        self._released = None
        if not self._shown.unsaved:
            self._end(self._draft_of(self._shown.document))
        elif not self._pause.isActive():
            self._pause.start()

    def _release(self, document: Document) -> None:
        self._released = document
        self._end(self._draft_of(document))

    def _catch_up(self) -> None:
        if self._last.done():
            self._keep(self._shown)
        else:
            self._pause.start()

    def _keep(self, entry: Entry) -> None:
        if not entry.unsaved:
            return
        document = entry.document
        draft = self._draft_of(document) or self.folder / f"{uuid4().hex}{TOML_SUFFIX}"
        with suppress(OSError):  # the writing says what is wrong
            self.folder.mkdir(parents=True, exist_ok=True)
        self._owners[draft] = document
        self._lock(draft)
        # Writing a whole table after each edit would slow the window.
        self._queue(partial(save_experiment, entry.loaded, draft, document.text, by_path=document.files_last))

    def _end(self, draft: Path | None) -> None:
        if draft:
            self._owners.pop(draft, None)
            self._queue(partial(draft.unlink, missing_ok=True))

    def _queue(self, task: Callable[[], object]) -> None:
        def attempt() -> None:
            try:
                task()
            except (UserError, OSError) as cause:
                self.failed.emit(tr("The draft of your work could not be updated. {cause}", cause=cause))

        self._last = self._disk.submit(attempt)

    def _restore(self, draft: Path) -> None:
        if document := self._session.open(draft, unsaved=True):
            self._owners[draft] = document

    def _discard(self, draft: Path) -> None:
        self._end(draft)
        self.offer()

    def _draft_of(self, document: Document) -> Path | None:
        return next((draft for draft, owner in self._owners.items() if owner is document), None)

    def _lock(self, draft: Path) -> bool:
        lock = self._locks.setdefault(draft, QLockFile(str(draft.with_suffix(".lock"))))
        lock.setStaleLockTime(0)  # stale only when its process has gone, however old it is
        return lock.isLocked() or lock.tryLock(0)
