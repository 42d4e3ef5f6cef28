"""A box for a few lines of plain text."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from separatrix.resources.translation import tr


class TextBox(QPlainTextEdit):
    edited = Signal(str)  # by the user
    refused = Signal(str)

    def __init__(self, name: str, longest: int) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=name)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)  # a dropped file is for the window
        self._longest, self.text = longest, ""
        self.textChanged.connect(self._changed)

    def show_text(self, text: str, afresh: bool = False) -> None:
        """The same text keeps its cursor and its own undo, unless it is shown `afresh`."""
        if afresh or text != self.text:
            self.text = text
            with QSignalBlocker(self):
                self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)

    def _changed(self) -> None:
        text = self.toPlainText()
        if len(text) > max(self._longest, len(self.text)):
            self.show_text(self.text, afresh=True)
            self.refused.emit(tr("That was not added: there is room for {count:,} characters.", count=self._longest))
        elif text != self.text:
            self.text = text
            self.edited.emit(text)

    def event(self, event: QEvent) -> bool:
        """Qt leaves the page keys to the window's shortcuts."""
        paging = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if paging and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 2 * self.fontMetrics().height())
