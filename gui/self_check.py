"""`separatrix self-check`: the main job once through, to show that a build or an installation works."""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from separatrix.algorithms.numerics import prebuilt
from separatrix.algorithms.numerics.prebuilding import use_every_loop
from separatrix.gui.checking.check import check
from separatrix.gui.checking.reading import answer_to
from separatrix.gui.commands.output import Output
from separatrix.gui.experiment.running import Run
from separatrix.gui.export.report import save_report
from separatrix.gui.launch import open_window, prepare
from separatrix.gui.window import Window
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

PROGRAM_SECONDS = 20
LATE_LIBRARIES = "chardet h5py pandas pooch python_calamine scipy.io scipy.sparse.linalg scipy.spatial scipy.special"
PERCEPTRON = """\
import fractions, statistics
import numpy as np

def train(x, y):
    a, changed = np.zeros(x.shape[1] + 1), True
    while changed:
        changed = False
        for row in y[:, None] * np.column_stack([x, np.ones(len(x))]):
            if a @ row <= 1e-9:
                a, changed = a + row, True
                yield a
"""


def self_check() -> Output:
    application = QApplication(sys.argv[:1])
    prepare(application)
    window = open_window()
    run = _trained(window)
    for library in LATE_LIBRARIES.split():  # a build that lacks a part of one would otherwise seem whole
        import_module(library)
    with TemporaryDirectory() as folder:
        for name in "report.docx", "report.html":
            finish(save_report(window.state.session.loaded, None, Path(folder, name)))
        (program := Path(folder, "answer.py")).write_text(PERCEPTRON, "utf-8")
        verdict = finish(check(run, finish(answer_to(run, program, PROGRAM_SECONDS))))
    if not verdict.agrees:
        raise UserError(f"A right program was not passed: {verdict}")
    if getattr(sys, "frozen", False):
        use_every_loop()
    if prebuilt.missed:
        raise UserError(f"The app was built without these loops: {' '.join(prebuilt.missed)}")
    return Output("The window opened and trained, reports were written, and a program was checked.")


def _trained(window: Window) -> Run:
    trainer, events, timer = window.state.trainer, QEventLoop(), QTimer(interval=50)
    timer.timeout.connect(lambda: events.quit() if trainer.quiet else None)
    trainer.start_afresh()
    timer.start()
    events.exec()
    timer.stop()
    if trainer.run is None or trainer.run.fit.stop != "converged":
        raise UserError(f"The opening experiment did not converge. {trainer.problem}")
    return trainer.run
