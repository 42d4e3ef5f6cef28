"""Garbage collection on the window's own thread, at safe moments.

Left to itself the cyclic collector can run on a worker, or in the middle of a call into Qt, and destroy Qt
objects there.
"""

import gc
import time

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from separatrix.gui.worker import JobThread

YOUNG_MS = 40  # often, so that each collection is short
FULL_SECONDS = 20  # a full one takes a tenth of a second, so it also waits until nothing is going on
QUIET_ALLOCATIONS = 50


class Collector(QObject):
    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        gc.disable()
        self._full_at, self._quiet_ticks, self._survivors = time.monotonic(), 0, False
        self.timer = QTimer(self, interval=YOUNG_MS, timerType=Qt.TimerType.CoarseTimer)
        self.timer.timeout.connect(self._collect)
        self.timer.start()

    def _collect(self) -> None:
        if gc.get_count()[0] > QUIET_ALLOCATIONS:
            gc.collect(1)
            self._quiet_ticks, self._survivors = 0, True
            return
        self._quiet_ticks += 1
        due = (
            self._survivors and self._quiet_ticks * YOUNG_MS > 2000 and time.monotonic() > self._full_at + FULL_SECONDS
        )
        if due and not any(window.findChild(JobThread) for window in QApplication.topLevelWidgets()):
            gc.collect()
            self._full_at, self._survivors = time.monotonic(), False
