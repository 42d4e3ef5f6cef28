"""All the state of one window, as the panels are handed it."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.figures.moment import Moment
from separatrix.gui.state.checker import Checker
from separatrix.gui.state.comparer import comparer, one_out_tester, other_tester, sweeper
from separatrix.gui.state.playback import Playback
from separatrix.gui.state.probing import Probing
from separatrix.gui.state.session import Session
from separatrix.gui.state.trainer import Trainer
from separatrix.gui.worker import Worker


class WindowState(QObject):
    # What a panel may ask of the window.
    open_requested = Signal()
    reading_requested = Signal()
    test_file_requested = Signal()
    report_requested = Signal()
    help_requested = Signal()
    decision_requested = Signal()
    figures_export_requested = Signal(object)
    figures_copy_requested = Signal(object)
    diagram_animation_requested = Signal()
    sheet_export_requested = Signal(object)
    told = Signal(str)  # a passing remark, for the status bar

    def __init__(self, loaded: Loaded, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = Session(loaded, self)
        self.trainer = Trainer(self.session, self)
        self.playback = Playback(self.session, self.trainer, self)
        self.comparer = comparer(self.session)
        self.sweeper = sweeper(self.session)
        self.other_tester = other_tester(self.session)
        self.one_out = one_out_tester(self.session)
        self.one_out.watch(True)
        self.probing = Probing(self.session, self.trainer, self.playback)
        self.probed = self.probing.probed
        self.checker = Checker(self.session, self.trainer, self.playback, self)

    def moment(self) -> Moment:
        """The playback's, with the probes and the student's answer."""
        return replace(self.probing.moment(), verdict=self.checker.verdict)


def shut_down(owner: QObject) -> None:
    """Stop every timer and wait for every thread that belongs to `owner`."""
    workers = owner.findChildren(Worker)
    for worker in workers:
        worker.blockSignals(True)
        worker.cancel()
    for worker in workers:
        worker.close()
    for timer in owner.findChildren(QTimer):
        timer.stop()
