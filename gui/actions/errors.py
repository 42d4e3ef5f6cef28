"""An unexpected error is logged and shown, and the app carries on."""

import logging
import platform
import sys
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from separatrix.gui.actions.saving import own_folder
from separatrix.resources import VERSION
from separatrix.resources.translation import tr


class ErrorReporter(QObject):
    _raised = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.log = own_folder("errors.log")
        self.box: QMessageBox | None = None
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)  # never from inside a paint, or a thread

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        details = f"Separatrix {VERSION}, Python {platform.python_version()}, {platform.platform()}\n"
        details += "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr:  # a windowed build has none
            sys.stderr.write(details)
        with suppress(OSError):
            self.log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self.log, maxBytes=1 << 20, backupCount=1, encoding="utf-8")
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            handler.emit(logging.makeLogRecord({"msg": details}))
            handler.close()
        self._raised.emit(details)

    def _show(self, details: str) -> None:
        if self.box is None:
            self.box = box = QMessageBox(
                QMessageBox.Icon.Warning, "Separatrix", "", QMessageBox.StandardButton.Close, self._window
            )
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setModal(False)
            copy = box.addButton(tr("Copy the details"), QMessageBox.ButtonRole.ActionRole)
            copy.clicked.connect(lambda: QApplication.clipboard().setText(box.detailedText()))
        text = tr(
            "Something went wrong inside Separatrix. Your work is still here. The details are in {path}", path=self.log
        )
        self.box.setText(text)
        self.box.setDetailedText(details)
        self.box.show()
