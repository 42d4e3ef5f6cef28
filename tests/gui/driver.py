"""A user's hands on the window: real clicks and keys, and eyes that read what is drawn."""

import time

import numpy as np
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea

from separatrix.gui.figures.marks import Points, Stroke
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.worker import Worker

LEFT = Qt.MouseButton.LeftButton


def wait(milliseconds):
    """QTest.qWait would hold the interpreter, and starve the worker."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        wait(2)


class User:
    def __init__(self, window):
        self.window, self.state, self.session = window, window.state, window.state.session

    def __getattr__(self, name):
        """The panels, by their names in the workspace."""
        return getattr(self.window.workspace, name)

    @property
    def run(self):
        return self.state.trainer.run

    def idle(self):
        trainer = self.state.trainer
        busy = any(worker.busy for worker in self.window.findChildren(Worker))
        return (
            not busy
            and trainer.quiet
            and (trainer.fresh or trainer.problem)
            and self.decision.settled
            and all(grid.settled for grid in self.window.findChildren(FigureGrid))
            and self.state.playback.moment.swing == 1
        )

    def settle(self):
        wait(1)
        wait_until(self.idle)
        QApplication.processEvents()
        wait_until(self.idle)

    def open(self, *paths):
        self.window.opening.open_files(paths)
        self.settle()

    def close(self):
        self.window.saving.may_discard = lambda: True
        self.window.exporting.worker.cancel()
        self.window.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def click(self, widget, settle=True):
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        if settle:
            self.settle()

    def press(self, keys, settle=True):
        wait_until(lambda: self.window.activateWindow() or self.window.isActiveWindow())
        combination = QKeySequence(keys)[0]
        QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
        if settle:
            self.settle()

    def choose(self, choice, text, settle=True):
        index = choice.findText(text)
        assert index >= 0, [choice.itemText(each) for each in range(choice.count())]
        QTest.mouseClick(choice, LEFT)
        choice.view().setCurrentIndex(choice.model().index(index, 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)
        if settle:
            self.settle()

    def type(self, field, text, settle=True):
        assert field.isVisible()
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        if settle:
            self.settle()

    def start_typing(self, field, text):
        """Click into a field and type over what it holds, without Enter."""
        assert field.isVisible()
        wait_until(lambda: self.window.activateWindow() or self.window.isActiveWindow())
        self.point_and_click(field)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(QApplication.focusWidget(), text)

    def point_and_click(self, widget, at=None):
        """Through the window, so that the focus moves as it does under a real mouse."""
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        place = widget.mapTo(self.window, at or QPoint(8, widget.height() // 2))
        QTest.mouseClick(self.window.windowHandle(), LEFT, pos=place)
        self.settle()

    def use(self, title, **settings):
        """Pick an algorithm, and fill in its form."""
        self.choose(self.algorithm.selector, title)
        for name, value in settings.items():
            form = self.algorithm.form
            if name not in form.editors or not form.editors[name].isVisible():
                self.click(form.advanced)
            editor = form.editors[name]
            if value is True:
                self.click(editor)
            elif hasattr(editor, "findText") or hasattr(editor, "choice"):
                self.choose(getattr(editor, "choice", editor), value)
            else:
                self.type(editor, str(value))

    def tick(self, view, text):
        (item,) = view.findItems(text, Qt.MatchFlag.MatchExactly)
        view.scrollToItem(item)
        area = view.visualItemRect(item)
        QTest.mouseClick(view.viewport(), LEFT, pos=QPoint(area.left() + 9, area.center().y()))
        self.settle()

    def tab(self, tabs, text):
        index = next(each for each in range(tabs.count()) if tabs.tabText(each) == text)
        if tabs.tabBar().width():
            QTest.mouseClick(tabs.tabBar(), LEFT, pos=tabs.tabBar().tabRect(index).center())
        else:
            self.choose(tabs.chooser, text)
        self.settle()

    def menu(self, text):
        for listing in self.window.menus.lessons, self.window.menus.recent:
            listing.aboutToShow.emit()
        next(each for each in self.window.menus.findChildren(QAction) if each.text() == text).trigger()
        self.settle()

    def at(self, xy, plot=None):
        return (plot or self.decision).pointer.to_screen(np.asarray(xy, float)).toPoint()

    def click_at(self, xy, plot=None):
        QTest.mouseClick((plot or self.decision).view.viewport(), LEFT, pos=self.at(xy, plot))
        self.settle()

    def drag(self, *path, plot=None, meanwhile=lambda: None):
        viewport, points = (plot or self.decision).view.viewport(), [self.at(xy, plot) for xy in path]
        QTest.mousePress(viewport, LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(viewport, point)
            self.settle()
            meanwhile()
        QTest.mouseRelease(viewport, LEFT, pos=points[-1])
        self.settle()

    def drawn(self, label, plot=None):
        """The coordinates that the item of that legend entry holds."""
        marks = (plot or self.decision).drawn
        items = [item for mark, item in marks if mark.label == label and isinstance(mark, Points | Stroke)]
        return items[0].xy if items else None

    def answer(self, *replies):
        """Each reply is for the next dialog to open: a function of it, a file's path, or a button's text."""
        waiting, seen = list(replies), []
        timer = QTimer(self.window, interval=5)

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog is None or any(dialog is each for each in seen):
                return
            seen.append(dialog)
            reply = waiting.pop(0)
            if not waiting:
                timer.stop()
            # From another timer, since this one does not fire again while a reply opens a further dialog.
            QTimer.singleShot(0, lambda: _reply(dialog, reply))

        timer.timeout.connect(look)
        timer.start()
        return waiting


def button_of(widget, text):
    return next(
        each
        for each in widget.findChildren(QAbstractButton)
        if each.text().replace("&", "") == text and each.isVisible()
    )


def _reply(dialog, reply):
    try:
        if callable(reply):
            reply(dialog)
        elif isinstance(reply, str):
            wait_until(button_of(dialog, reply).isEnabled)
            QTest.mouseClick(button_of(dialog, reply), LEFT)
        else:
            names = " ".join(f'"{path}"' for path in reply) if isinstance(reply, list) else str(reply)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(names)
            dialog.accept()
    except BaseException:
        dialog.reject()
        raise
