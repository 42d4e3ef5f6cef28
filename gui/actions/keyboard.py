"""Who gets a key: the playback, or the control that has the focus. And what is typed is entered before any command."""

from PySide6.QtCore import QDeadlineTimer, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QGraphicsView,
    QLineEdit,
    QToolButton,
    QWidget,
)

from separatrix.gui.panels.decision import DecisionPlot
from separatrix.gui.panels.playback import PlaybackBar
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.state.playback import Playback
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.refusal import REFUSED, refuse_typing
from separatrix.gui.worker import Worker
from separatrix.resources.translation import tr

WATCHED = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress
RESULTS_MS = 2000  # how long a command waits for the results of what was typed


def commit_typing(results: bool = False) -> bool:
    """Enter what is being typed. False if it is refused, and then the command that asked must not go on.

    A command that takes what is on screen asks for the `results` too.
    """
    field = QApplication.focusWidget()
    if not isinstance(field, QLineEdit | QAbstractSpinBox) or not (state := field.window().findChild(WindowState)):
        return True
    window, session, before = field.window(), state.session, state.session.experiment
    window.setProperty(REFUSED, False)
    listening = session.refused.connect(lambda *_: refuse_typing(window))
    field.clearFocus()  # every kind of field, a table's cell included, enters its text when it loses the focus
    (field if field.isVisible() else field.parentWidget() or window).setFocus()
    QObject.disconnect(listening)
    if window.property(REFUSED):
        state.told.emit(tr("Nothing was done, because what was typed cannot be used."))
        return False
    if results and session.experiment is not before:
        deadline, loop = QDeadlineTimer(RESULTS_MS), QEventLoop()
        while _catching_up(window, state) and not deadline.hasExpired():
            QTimer.singleShot(5, loop.quit)
            loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)  # keys and clicks keep their turn
    return True


def _catching_up(window: QWidget, state: WindowState) -> bool:
    plots: list[DecisionPlot | FigureGrid] = [*window.findChildren(DecisionPlot), *window.findChildren(FigureGrid)]
    return (
        not (state.trainer.fresh or state.trainer.problem)
        or any(worker.busy for worker in window.findChildren(Worker))
        or not all(plot.settled for plot in plots)
        or state.playback.moment.swing < 1
    )


class ButtonGuard(QObject):
    """A button that takes no focus would leave what is being typed as it is. This enters it first."""

    def __init__(self, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._watch_buttons)

    def _watch_buttons(self, before: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, QLineEdit | QAbstractSpinBox) and focused.window() is self._window:
            for button in self._window.findChildren(QAbstractButton):
                button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.MouseButtonPress
        return pressed and not commit_typing(results=isinstance(watched, QToolButton))


def is_plain(event: QKeyEvent) -> bool:
    """The playback's keys have no modifier."""
    return event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)


class ReplaySkipper(QObject):
    """While Train's replay runs, any key or click goes straight to the result."""

    def __init__(self, window: QWidget, playback: Playback) -> None:
        super().__init__(window)
        self._playback, self._listening = playback, False
        playback.moved.connect(self._follow)

    def _follow(self) -> None:
        application = QApplication.instance()
        if application and self._playback.replaying != self._listening:
            self._listening = self._playback.replaying
            (application.installEventFilter if self._listening else application.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in WATCHED or not isinstance(watched, QWidget):
            return False
        if isinstance(event, QKeyEvent):
            # A plain key is claimed from the shortcuts, and skips when it is delivered, so it does not also step.
            event.setAccepted(is_plain(event))
            if kind == QEvent.Type.KeyPress or not is_plain(event):
                self._playback.skip_replay()
            return is_plain(event)
        if not isinstance(watched.parent(), PlaybackBar):
            self._playback.skip_replay()
        return isinstance(watched.parent(), QGraphicsView)  # so that the click does not also probe
