"""Starting the application."""

import ctypes
import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from separatrix.gui.actions.errors import ErrorReporter
from separatrix.gui.actions.language import use_language
from separatrix.gui.application import Application
from separatrix.gui.collector import Collector
from separatrix.gui.experiment.definition import Experiment, opening_experiment
from separatrix.gui.experiment.folds import load_tables
from separatrix.gui.warming import Warming
from separatrix.gui.window import Window
from separatrix.resources import FOLDER
from separatrix.resources.jobs import finish

PICTURE_KILOBYTES = 200_000  # Qt's 10 MB do not hold the pictures of one plot on a large screen
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h


def prepare(application: QApplication) -> Collector:
    application.setOrganizationName("Separatrix")
    application.setApplicationName("Separatrix")
    application.setDesktopFileName("separatrix")
    application.setWindowIcon(QIcon(str(FOLDER / "icons" / "separatrix.svg")))
    use_language(str(QSettings().value("language", "system")))
    QPixmapCache.setCacheLimit(PICTURE_KILOBYTES)
    # A frame takes the interpreter back from the worker hundreds of times, and would wait 5 ms each time.
    sys.setswitchinterval(0.0002)
    if sys.platform == "linux":  # glibc would keep the room of freed arrays of up to 32 MB, apart for each thread
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 3 << 20)
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 6 << 20)
    return Collector(application)


def open_window(paths: Sequence[Path] = (), experiment: Experiment | None = None) -> Window:
    window = Window(finish(load_tables(experiment or opening_experiment())))
    window.show()
    window.state.trainer.show_at_once()
    window.opening.open_files(paths)
    return window


def launch(
    paths: Sequence[Path], experiment: Experiment | None = None, opened: Callable[[], None] | None = None
) -> int:
    application = Application(sys.argv[:1])
    collector = prepare(application)
    window = open_window(paths, experiment)
    application.open_files_with(window.opening.open_files)
    if opened:
        opened()
    Warming(window)
    gc.freeze()  # the window lives as long as the app, so no collection need look through it
    sys.excepthook = ErrorReporter(window).report
    code = application.exec()
    collector.timer.stop()
    return code
