"""Running generators on a QThread."""

from collections import deque
from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QThread, QTimer, Signal

from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Job = Generator[Any, None, Any]
MOST_THREADS = 3  # the current job, and abandoned ones still on their way to a yield
STACK_BYTES = 16 << 20  # as Python gives its own threads on macOS, where Qt's get too little for BLAS and numba


class JobThread(QThread):
    reported = Signal(object)

    def __init__(self, job: Job, parent: QObject) -> None:
        super().__init__(parent)
        self.setStackSize(STACK_BYTES)
        self._job = job
        self.result: object = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            while not self.isInterruptionRequested():
                if (news := next(self._job)) is not None:
                    self.reported.emit((self, news))
            self._job.close()
        except StopIteration as end:
            self.result = end.value
        except MemoryError:
            self.error = UserError(tr("There is not enough memory for this. Use fewer rows or features."))
        except Exception as error:
            self.error = error


class Worker(QObject):
    """One job at a time. A job that is replaced or cancelled is never heard from again."""

    news = Signal(object)  # what the job yields, None aside
    done = Signal(object)  # what it returns
    failed = Signal(object)  # a UserError
    cancelled = Signal()
    busy_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: list[JobThread] = []
        self._current: JobThread | None = None
        self._waiting: Job | None = None
        self._closed = False
        # A thread's signals come in the same turn of the event loop as a repaint. Together they would be a stall.
        self._inbox: deque[Callable[[], None]] = deque()
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._current is not None or self._waiting is not None

    def start(self, job: Job) -> None:
        if self._closed:
            return
        self._abandon()
        self._waiting = job
        self._post(self._launch)  # the window first shows the edit, without sharing the interpreter
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self.busy:
            self._abandon()
            self.busy_changed.emit()
            self.cancelled.emit()

    def close(self) -> None:
        """Qt aborts if a running thread is destroyed."""
        self._closed = True
        self._abandon()
        for thread in self._threads:
            thread.wait()

    def _abandon(self) -> None:
        if self._current:
            self._current.requestInterruption()
        self._current = self._waiting = None

    def _launch(self) -> None:
        if self._waiting is None or len(self._threads) >= MOST_THREADS:
            return
        self._current, self._waiting = JobThread(self._waiting, self), None
        self._threads.append(self._current)
        self._current.reported.connect(self._reported)
        self._current.finished.connect(self._finished)
        self._current.start()

    def _reported(self, message: tuple[JobThread, object]) -> None:
        self._post(partial(self._relay, *message))

    def _finished(self) -> None:
        thread = self.sender()
        assert isinstance(thread, JobThread)
        self._post(partial(self._retire, thread))

    def _post(self, delivery: Callable[[], None]) -> None:
        if not self._closed:  # a thread's last signals may arrive after
            self._inbox.append(delivery)
            self._next_turn.start()

    def _deliver(self) -> None:
        try:
            while self._inbox:
                self._inbox.popleft()()
        finally:
            if self._inbox:
                self._next_turn.start()

    def _relay(self, thread: JobThread, news: object) -> None:
        if thread is self._current:
            self.news.emit(news)

    def _retire(self, thread: JobThread) -> None:
        thread.wait()
        self._threads.remove(thread)
        thread.deleteLater()
        if thread is not self._current:
            self._launch()
            return
        self._current = None
        self.busy_changed.emit()
        if thread.error is None:
            self.done.emit(thread.result)
        elif isinstance(thread.error, UserError):
            self.failed.emit(thread.error)
        else:
            self.failed.emit(UserError(tr("An unexpected error ended this. Your settings are as they were.")))
            raise thread.error
