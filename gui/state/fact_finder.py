"""Separability and the margin, worked out for each new split without holding up training."""

from PySide6.QtCore import QObject, QTimer, Signal

from separatrix.gui.experiment.facts import Facts, find_facts
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.worker import Worker

PAUSE_MS = 40  # the line is painted first


class FactFinder(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.facts: Facts | None = None
        self._fold: Fold | None = None
        self._asked = False
        self._worker = Worker(self)
        self._worker.news.connect(self._receive)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._find)

    @property
    def busy(self) -> bool:
        return self._worker.busy or self._pause.isActive()

    def follow(self, run: Run) -> None:
        if (fold := run.fold if run.task.supervised else None) is not self._fold:
            self._fold, self._asked, self.facts = fold, False, None
            self._worker.cancel()
            self.changed.emit()
        # It would compete with the first line, so it waits until training has begun.
        if not self._asked and (run.seconds or run.ended):
            self._asked = True
            self._pause.start()

    def _find(self) -> None:
        if self._fold:
            self._worker.start(find_facts(self._fold))

    def _receive(self, facts: Facts) -> None:
        self.facts = facts
        self.changed.emit()
