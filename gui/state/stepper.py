"""Working out a step of a run: at once, or on a worker if the window would stall."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from PySide6.QtCore import QObject, Signal

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.sheets import Explanation
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.clusters import assignment
from separatrix.gui.figures.scene import MOST_MARKERS
from separatrix.gui.worker import Job, Worker

SLOW_COST = 4_000_000  # multiply-adds in one pass over the rows


@dataclass(frozen=True)
class WorkedStep:
    position: int
    step: Step
    explanation: Explanation
    swing_ms: int


def is_slow(run: Run) -> bool:
    """A clustering's curve may be free to measure, but its step visits every row, and its checkpoints are far apart."""
    history, model, rows = run.fit.history, run.fit.model, run.fold.train_count
    if model and (clusters := model.geometry().clusters):
        if clusters.centres is None:  # a tree gives each test row the cluster of its nearest row
            return run.fold.training.x.size * (len(run.fold.x) - rows) >= SLOW_COST
        numbers = clusters.centres if clusters.covariances is None else clusters.covariances
        return rows > MOST_MARKERS or rows * numbers.size >= SLOW_COST
    return history is not None and history.cost >= SLOW_COST


def measured_once(step: Step) -> Step:
    """Each is a pass over the rows, which several views want."""
    return replace(step, losses=cache(step.losses), mistakes=cache(step.mistakes))


def worked_step(run: Run, position: int, by_update: bool, swing_ms: int) -> WorkedStep:
    """With the passes over the rows that its views will ask for already made."""
    assert run.fit.history is not None
    step = measured_once(run.fit.history.step(position, by_update))
    step.losses()
    if len(run.fold.x) <= MOST_MARKERS:
        if step.model.geometry().clusters:
            for model in filter(None, (step.model, step.previous)):
                assignment(run.fold, model)
        else:
            step.mistakes()
    return WorkedStep(position, step, step.explain(), swing_ms)


class Stepper(QObject):
    """A step that is under way is finished and shown, so that a drag is seen to move. Only the latest waits."""

    arrived = Signal(object)  # a WorkedStep

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.goal: int | None = None
        self._next: Callable[[], WorkedStep] | None = None
        self._worker = Worker(self)
        self._worker.done.connect(self._deliver)
        self._worker.failed.connect(self.cancel)

    def seek(self, position: int, work: Callable[[], WorkedStep]) -> None:
        self.goal = position
        if self._worker.busy:
            self._next = work
        else:
            self._worker.start(_job(work))

    def cancel(self) -> None:
        self.goal = self._next = None
        self._worker.cancel()

    def _deliver(self, worked: WorkedStep) -> None:
        work, self._next = self._next, None
        if work:
            self._worker.start(_job(work))
        else:
            self.goal = None
        self.arrived.emit(worked)


def _job(work: Callable[[], WorkedStep]) -> Job:
    yield None
    return work()
