"""Who gets a key: the playback, or the control that has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QGraphicsView, QWidget

from gui.panels.playback import PlaybackBar
from gui.state.playback import Playback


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
        if kind not in (QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress) or not isinstance(watched, QWidget):
            return False
        if isinstance(event, QKeyEvent):
            self._playback.skip_replay()
            event.setAccepted(is_plain(event))  # so that the key does not also step
            return is_plain(event)
        if not isinstance(watched.parent(), PlaybackBar):
            self._playback.skip_replay()
        return isinstance(watched.parent(), QGraphicsView)  # so that the click does not also probe
