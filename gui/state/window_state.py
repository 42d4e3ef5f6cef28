"""All the state of one window, as the panels are handed it."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from separatrix.algorithms.base.sheets import Explanation
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.figures.moment import Moment
from separatrix.gui.results.probes import probe
from separatrix.gui.state.comparer import comparer, one_out_tester, sweeper
from separatrix.gui.state.playback import Playback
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
    sheet_export_requested = Signal(object)
    told = Signal(str)  # a passing remark, for the status bar

    def __init__(self, loaded: Loaded, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = Session(loaded, self)
        self.trainer = Trainer(self.session, self)
        self.playback = Playback(self.session, self.trainer, self)
        self.comparer = comparer(self.session)
        self.sweeper = sweeper(self.session)
        self.one_out = one_out_tester(self.session)
        self.one_out.watch(True)
        self._probed: tuple[object, tuple[str | None, Explanation] | None] = None, None

    def probed(self) -> tuple[str | None, Explanation] | None:
        """The last probe's class under the model shown, and why."""
        run, model, probes = self.trainer.run, self.playback.moment.model, self.session.experiment.probes
        if not (run and run.ended and model and probes and len(probes[-1]) == run.fold.x.shape[1]):
            return None
        if self._probed[0] != (model, probes[-1]):
            self._probed = (model, probes[-1]), probe(model, run.fold, probes[-1])
        return self._probed[1]

    def moment(self) -> Moment:
        """The playback's moment, with the probes."""
        probed = self.probed()
        probes = self.session.experiment.probes
        return replace(self.playback.moment, probes=probes, neighbours=probed[1].rows if probed else None)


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
