"""The application, which on macOS is told of the files that Finder opens with it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

GATHERING_MS = 50  # files that are opened together come as an event each


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        self._files: list[Path] = []
        self._open: Callable[[list[Path]], None] | None = None
        super().__init__(arguments)

    def open_files_with(self, open_files: Callable[[list[Path]], None]) -> None:
        """The files that came before the window was up have waited for this."""
        self._open = open_files
        self._hand_over()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and event.file()):
            return super().event(event)
        self._files.append(Path(event.file()))
        QTimer.singleShot(GATHERING_MS, self._hand_over)
        return True

    def _hand_over(self) -> None:
        if not (self._files and self._open):
            return
        if self.activeModalWidget():  # its question is about the experiment that is open now
            QTimer.singleShot(GATHERING_MS, self._hand_over)
            return
        files, self._files = self._files, []
        self._open(files)
