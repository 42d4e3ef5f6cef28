"""Who gets a key: the playback, or the control that has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from gui.panels.playback import PlaybackBar
from gui.state.playback import Playback

WATCHED = QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress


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
