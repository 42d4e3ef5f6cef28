"""What a plot shows of a run."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.model import Clusters, Model
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.numerics.arrays import Indices
from separatrix.data.points import Point
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run


@dataclass(frozen=True, eq=False)
class Moment:
    """What the plot shows of a run: its result, or one step of it."""

    model: Model | None
    predicted: Indices | None = None  # by a result's model, for every row
    step: Step | None = None
    marked: Indices | None = None  # the rows that the step visits, or that the user picked
    last: Model | None = None  # where a run ended that returns its best model instead
    swing: float = 1.0  # how far the line, or each centre, has come from its old place
    probes: tuple[Point, ...] = ()
    neighbours: Indices | None = None  # the rows that decide the last probe
    history: History | None = None  # of a run that has ended
    verdict: Verdict | None = None  # on a student's answer, which is drawn beside ours

    @property
    def clusters(self) -> Clusters | None:
        return self.model.geometry().clusters if self.model else None

    @property
    def clusters_before(self) -> Clusters | None:
        return self.step.previous.geometry().clusters if self.step and self.step.previous else None

    @property
    def moves_centres(self) -> bool:
        before, now = self.clusters_before, self.clusters
        return bool(before and now and np.any(before.centres != now.centres))

    @property
    def gliding(self) -> bool:
        """The centres are on their way. The regions stay the old ones until they arrive."""
        return self.swing < 1 and self.moves_centres

    @classmethod
    def of_result(cls, run: Run) -> "Moment":
        return cls(run.fit.model, run.predicted, last=run.fit.current, history=run.fit.history if run.ended else None)

    @classmethod
    def of_step(cls, step: Step, explanation: Explanation | None = None, history: History | None = None) -> "Moment":
        return cls(step.model, step=step, marked=(explanation or step.explain()).rows, history=history)

    def mistakes(self, fold: Fold) -> Indices:
        """Of a step, the training rows that fail the rule's own test. Of a result, every row decided wrongly."""
        if self.clusters:
            return np.empty(0, np.intp)
        if self.step:
            wrong = self.step.samples.row_numbers[self.step.mistakes()]
            return np.flatnonzero(np.isin(fold.training.row_numbers, wrong))
        if self.predicted is None:
            return np.empty(0, np.intp)
        return np.flatnonzero((self.predicted != fold.labels) & (self.predicted >= 0))
