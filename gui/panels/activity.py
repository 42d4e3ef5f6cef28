"""A background job's progress in the status bar, with Cancel."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from separatrix.gui.widgets.basic import label, progress_bar, row, tool
from separatrix.gui.worker import Worker
from separatrix.resources.translation import tr

UNSEEN_MS = 120  # a job quicker than this shows nothing


class Activity(QWidget):
    def __init__(self, worker: Worker, text: str) -> None:
        super().__init__()
        self._worker = worker
        self.progress = progress_bar(text)
        self.progress.setFixedWidth(160)
        self.cancel = tool("", tr("Cancel"), worker.cancel)
        self.setLayout(row(label(text), self.progress, self.cancel))
        self._delay = QTimer(self, singleShot=True, interval=UNSEEN_MS)
        self._delay.timeout.connect(self.show)
        worker.busy_changed.connect(self._follow)
        worker.news.connect(self._advance)
        self.hide()

    def _follow(self) -> None:
        self.progress.setValue(0)
        if self._worker.busy:
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()

    def _advance(self, share: object) -> None:
        if isinstance(share, float):
            self.progress.setValue(round(1000 * share))
