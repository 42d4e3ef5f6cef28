"""A seeded user who does anything, at any moment. For a long run:

SEPARATRIX_ACTIONS=10000 pytest tests/gui/test_random_use.py
"""

import os
import random
import sys
import threading
import traceback
from collections import Counter
from contextlib import suppress

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QSlider,
    QTabBar,
    QToolButton,
)

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.linear.models import LinearModel
from separatrix.gui.checking.check import check
from separatrix.gui.experiment.folds import SplitPlan
from separatrix.gui.experiment.running import completed
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import lesson_files
from separatrix.gui.panels.confusion import ConfusionMatrix
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.widgets.text_box import TextBox
from separatrix.resources.jobs import finish
from separatrix.resources.translation import tr
from tests.gui.driver import LEFT, wait, wait_until

ACTIONS = int(os.environ.get("SEPARATRIX_ACTIONS", "400"))
SEED = int(os.environ.get("SEPARATRIX_SEED", "0"))
CLUSTERING = float(os.environ.get("SEPARATRIX_CLUSTERING", "1"))  # how much more often than usual
TYPED = [
    "0",
    "1",
    "2",
    "3",
    "7",
    "40",
    "0.5",
    "0,01",
    "1e-9",
    "1e9",
    "-1",
    "",
    "auto",
    "nan",
    "<b>",
    "1, 2",
    "1 -1 0.5",
]
FORMULAS = ["x1^2", "x1*x2", "gap = abs(x1 - x2)", "log(x1)", "1/x2", "sqrt(x1 + 3)", "<b> = sin(x1)", "x1 +", "x9", ""]
PROGRAMS = [
    "def train(x, y):\n    for row in range(9):\n        yield y[row] * x[row], row",
    "def train(x, y):\n    return 1 / 0",
    "def train(x, y):\n    while True: pass",
    "def train(",
]
WRITTEN = ["Because.", "$w^T x$", "$\\oops{$", "\n\n- <b>", "$$", "好"]
KEYS = ["Left", "Right", "Right", "Home", "End", "Space", "PgDown", "S", "]", "[", "Esc", "Tab", "Ctrl+R", "Ctrl+1"]
KEYS += ["Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+1", "Ctrl+0"]


class RandomUser:
    def __init__(self, launch, folder):
        self.launch, self.folder, self.random = launch, folder, random.Random(SEED)
        self.user, self.done = launch(), Counter()
        rows = [
            f"{row % 9 * 1.5},{row * 7 % 11 / 4},{'ab'[row % 2]},{'=1+1' if row % 9 < 4 else '好'}" for row in range(40)
        ]
        self.files = [folder / name for name in ("good.csv", "empty.csv", "one.csv", "plain.csv")]
        plain = "\n".join(f"{row % 9 * 1.5},{row * 7 % 11 / 4},{row % 4 / 3}" for row in range(40))
        for path, text in zip(
            self.files, ["\n".join(["<b>,$x_1$,t,kind", *rows, "?,1,a,好"]), "", "1.5,2,a\n2.5,3,a", plain], strict=True
        ):
            path.write_text(text, "utf-8")
        self.program = folder / "mine.py"
        self.answering = QTimer(interval=20)
        # A timer is silent while its own slot runs, and a dialog's button may open another dialog.
        self.answering.timeout.connect(lambda: QTimer.singleShot(0, self.look_for_a_dialog))
        self.in_hand = []
        self.answering.start()

    def any(self, kind, inside=None):
        found = [
            each for each in (inside or self.user.window).findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        return self.random.choice(found) if found else None

    def spot(self, widget):
        return QPoint(self.random.randrange(max(widget.width(), 1)), self.random.randrange(max(widget.height(), 1)))

    def look_for_a_dialog(self):
        if (dialog := QApplication.activeModalWidget()) and dialog not in self.in_hand:
            self.in_hand.append(dialog)
            self.answer(dialog)
            self.in_hand.pop()

    def answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.random.choice(dialog.buttons()).click()
        elif isinstance(dialog, QFileDialog) and self.random.random() < 0.8:
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            path = self.random.choice([*self.files, *sorted(self.folder.glob("*.separatrix"))[-2:]])
            dialog.findChild(QLineEdit, "fileNameEdit").setText(
                str(self.folder / f"out{self.done.total()}" if saving else path)
            )
            QDialog.accept(dialog)
        elif not isinstance(dialog, QFileDialog) and self.random.random() < 0.8:
            self.random.choice([self.choose, self.button, self.type, self.write])(dialog)
        else:
            dialog.reject()

    def button(self, inside=None):
        button = self.any(QAbstractButton, inside)
        if button and not (isinstance(button, QToolButton) and button.menu()):
            QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def choose(self, inside=None):
        if (choice := self.any(QComboBox, inside)) and choice.count():
            index = self.random.randrange(choice.count())
            if choice.model().item(index).isEnabled():
                self.user.choose(choice, choice.itemText(index), settle=False)

    def algorithm(self):
        self.choose(self.user.algorithm)

    def cluster(self):
        titles = [kind.title for kind in ALGORITHMS.values() if not kind.task.supervised]
        if (selector := self.user.algorithm.selector).isVisible():
            self.user.choose(selector, tr(self.random.choice(titles)), settle=False)

    def unlabelled(self):
        self.user.window.opening.open_files(self.files[-1:])

    def paste_answer(self):
        """Our own numbers or labels, a part of them, or spoilt."""
        run, choice = self.user.run, self.random.choice
        if not (run and run.fit.model and run.predicted is not None):
            return
        history, rows = run.fit.history, []
        steps = history.steps(range(min(history.updates, 30) + 1), by_update=True) if history else [run.fit]
        for model in (step.model for step in steps):
            if model.line:
                rows.append(model.line.augmented)
            elif (clusters := model.geometry().clusters) and clusters.centres is not None:
                rows.append(clusters.centres.ravel())
        rows = np.array(rows if len({len(row) for row in rows}) == 1 else run.predicted[run.scored_rows, None], float)
        rows = choice([rows, rows, rows[-1:], rows[:3], rows[:, ::-1], rows[:, 1:], np.vstack([rows, -rows])]).copy()
        rows[self.random.randrange(len(rows)) :, -1:] += choice([0, 0, 1, 1e300, np.nan])
        QApplication.clipboard().setText("\n".join(" ".join(map(str, row)) for row in rows.tolist()))
        self.user.press("Ctrl+Shift+V", settle=False)

    def save_program(self):
        self.program.write_text(self.random.choice(PROGRAMS), "utf-8")
        if self.user.state.checker.source != self.program:
            self.user.window.checking.check_file(self.program)

    def type(self, inside=None):
        if field := self.any(QLineEdit, inside):
            field = field.parent() if isinstance(field.parent(), QAbstractSpinBox) else field
            self.user.type(field, self.random.choice(TYPED), settle=False)

    def write(self, inside=None):
        if box := self.any(TextBox, inside):
            box.insertPlainText(self.random.choice(WRITTEN))

    def answer_a_question(self):
        if not self.user.session.experiment.answered:
            self.user.session.open(read_experiment(lesson_files("perceptrons")[3]))
        elif (pages := self.user.lesson.sheet.pages).isVisible():
            QTest.mouseClick(pages, LEFT, pos=pages.tabRect(self.random.randrange(pages.count())).center())
            self.write()

    def formula(self):
        panel = self.user.dataset.derived
        if panel.isVisible():
            self.user.click(panel.add, settle=False)
            self.user.type(self.any(QLineEdit, panel), self.random.choice(FORMULAS), settle=False)

    def key(self):
        self.user.press(self.random.choice(KEYS), settle=False)

    def poke(self):
        widget = self.any(
            self.random.choice(
                [QAbstractItemView, QAbstractItemView, QTabBar, QSlider, ConfusionMatrix, QAbstractSpinBox]
            )
        )
        if isinstance(widget, QAbstractItemView):
            spot = self.spot(widget := widget.viewport())
            QTest.mouseClick(widget, LEFT, pos=QPoint(self.random.choice([9, spot.x()]), spot.y()))
        elif isinstance(widget, QAbstractSpinBox):
            QTest.keyClick(widget, self.random.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))
        elif widget:
            QTest.mouseClick(widget, LEFT, pos=self.spot(widget))

    def drag(self):
        plot = (
            self.user.decision
            if self.user.decision.isVisible() and self.random.random() < 0.7
            else self.any(FigurePlot)
        )
        if plot is None:
            return
        viewport, line = plot.view.viewport(), self.user.drawn("boundary", plot)
        on_line = line is not None and len(line) == 2 and self.random.random() < 0.4
        spot = self.user.at(line.mean(axis=0), plot) if on_line else self.spot(viewport)
        QTest.mouseMove(viewport, spot)
        QTest.mousePress(viewport, LEFT, pos=spot)
        for _ in range(self.random.randrange(4)):
            QTest.mouseMove(viewport, spot := self.spot(viewport))
            wait(self.random.choice([0, 10]))
        QTest.mouseRelease(viewport, LEFT, pos=spot)

    def tool(self):
        if (tool := self.random.choice(list(self.user.plot_bar.tools.values()))).isVisible():
            self.user.click(tool, settle=False)

    def zoom(self):
        if plot := self.any(FigurePlot):
            at, turn = QPointF(self.spot(plot.view)), QPoint(0, self.random.choice([-600, 120, 900]))
            buttons, modifiers = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(
                plot.view.viewport(),
                QWheelEvent(at, at, QPoint(), turn, buttons, modifiers, Qt.ScrollPhase.NoScrollPhase, False),
            )

    def menu(self):
        menus = self.user.window.menus
        for listing in menus.lessons, menus.recent:
            listing.aboutToShow.emit()
        actions = [
            each for top in menus.actions() for each in (*top.menu().actions(), *top.menu().findChildren(QAction))
        ]
        usable = [
            each
            for each in actions
            if each.isEnabled() and each.text() and not each.menu() and each.shortcut().toString() != "Ctrl+Q"
        ]
        self.random.choice(usable).trigger()

    def restart(self):
        self.user.window.exporting.worker.cancel()
        if self.user.window.close():
            self.user = self.launch()

    def check(self):
        """What is on screen is what these settings give when they are run from nothing."""
        user, trainer = self.user, self.user.state.trainer
        for worker in user.state.comparer.worker, user.state.sweeper.worker, user.window.exporting.worker:
            worker.cancel()
        user.state.one_out.worker.cancel()
        user.state.playback.seek(user.state.playback.position)
        wait(150)
        wait_until(
            lambda: (
                not user.session.loader.busy
                and not user.window.opening.worker.busy
                and not QApplication.activeModalWidget()
            )
        )
        trainer.stop()
        if user.state.checker.source == self.program:
            user.state.checker.end()
        user.settle()
        run, experiment = user.run, user.session.experiment
        if trainer.problem or run.fit.stop == "stopped":
            return
        again = finish(completed(SplitPlan(user.session.loaded).fold(experiment.split), experiment.model))
        assert (run.algorithm, run.fit.stop, run.updates) == (experiment.model, again.fit.stop, again.updates)
        assert np.array_equal(run.predicted, again.predicted)
        assert user.decision.scene_shown.fold is run.fold
        model, ends = user.state.playback.moment.model, user.drawn("boundary")
        plane = user.decision.scene_shown.plane
        if isinstance(model, LinearModel) and ends is not None and len(ends) and not plane.bend:
            on_line = plane.cuboid.section(model.augmented) if plane.cuboid else plane.lift(ends)
            assert plane.project(on_line) == pytest.approx(ends[: len(on_line)], abs=1e-6 * np.abs(ends).max())
            size = np.abs(on_line).max() * np.abs(model.weights).sum() + abs(model.bias) + 1e-9
            assert model.g(on_line) == pytest.approx(0, abs=1e-6 * size)
        if (checker := user.state.checker).verdict:
            assert checker.verdict.summary == finish(check(again, checker.answer)).summary
            assert user.check.summary.text() == checker.verdict.summary
            self.done["verdicts checked"] += 1
        self.done["results checked"] += 1

    def act(self):
        weights = {self.button: 14, self.choose: 14, self.algorithm: 8, self.type: 8, self.key: 18, self.poke: 12}
        weights |= {self.drag: 12, self.tool: 3, self.zoom: 3, self.menu: 7, self.check: 2, self.restart: 0.1}
        weights |= {self.formula: 2, self.cluster: 3 * CLUSTERING, self.unlabelled: CLUSTERING}
        weights |= {self.paste_answer: 5, self.save_program: 0.5}
        weights[self.answer_a_question] = 2
        (action,) = self.random.choices(list(weights), list(weights.values()))
        action()
        windows = [each for each in QApplication.topLevelWidgets() if each.isVisible() and each is not self.user.window]
        assert all(each.windowType() in (Qt.WindowType.Popup, Qt.WindowType.ToolTip) for each in windows)
        for popup in windows:
            popup.close()
        self.done[action.__name__] += 1
        wait(self.random.choice([0, 0, 2, 25]))


def test_random_use_breaks_nothing(launch, tmp_path, shared):
    threads = set(threading.enumerate())
    user = RandomUser(launch, tmp_path)
    try:
        for _ in range(ACTIONS):
            user.act()
        user.check()
    finally:
        user.answering.stop()
        QApplication.clipboard().clear()  # off screen, PySide crashes at exit over a QMimeData left there
    print(dict(user.done))
    assert user.done["results checked"]
    user.user.window.saving.may_discard = lambda: True
    assert user.user.window.close()
    assert [timer.parent() for timer in user.user.window.findChildren(QTimer) if timer.isActive()] == []

    # The threads that share out a table's blocks wait for work as long as the process lives.
    def left():
        return [each for each in set(threading.enumerate()) - threads if not each.name.startswith(("Dummy", "core_"))]

    with suppress(AssertionError):
        wait_until(lambda: not left(), 10)
    frames = sys._current_frames()
    assert not left(), "".join(line for each in left() for line in traceback.format_stack(frames[each.ident]))
