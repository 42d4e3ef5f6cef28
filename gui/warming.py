"""Importing and compiling in the background, while nothing else is going on, so that a first use finds all ready."""

from math import inf

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics import compiling
from separatrix.gui.worker import Job, JobThread, Worker

PAUSE_MS = 400
POINTS, LABELS = [[0, 0], [1, 0], [4, 4], [5, 4], [0, 4], [0, 5]], [0, 0, 1, 1, 2, 2]


class Warming(QObject):
    """Only the first launch compiles. Later ones load what it made."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._tried, self.worker = window, False, Worker(self)
        compiling.account().patience = inf  # the window's own thread never waits for the compiler
        self.timer = QTimer(self, interval=PAUSE_MS)
        self.timer.timeout.connect(self._next)
        self.timer.start()

    def _next(self) -> None:
        if self._window.findChild(JobThread) or QApplication.mouseButtons():
            return
        if compiling.wanted:
            self.worker.start(_compile(*compiling.wanted.popitem()))
        elif not self._tried:
            self._tried = True
            self.worker.start(_try_each())


def _compile(function: compiling.Compiled[..., object], arguments: tuple[object, ...]) -> Job:
    yield None
    function.compile(arguments)


def _try_each() -> Job:
    """What runs uncompiled here is then wanted."""
    _import_ahead()
    for kind in ALGORITHMS.values():
        for classes in 2, 3:
            yield None
            kind().fit(TrainingSet.of(POINTS[: 2 * classes], LABELS[: 2 * classes]))


def _import_ahead() -> None:
    """What the window's own thread would import at the first regions, the first lesson and the first report."""
    import contourpy  # noqa: F401

    from separatrix.gui.export import markup, report  # noqa: F401

    markup.parse("")
