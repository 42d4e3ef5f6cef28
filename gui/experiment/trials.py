"""What is kept of one model on one split, and the trials that leave-one-out knows without training."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from time import perf_counter

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, LeftOut
from separatrix.algorithms.base.rule import Stop
from separatrix.algorithms.numerics.arrays import Floats, Indices, largest
from separatrix.gui.experiment.folds import SplitPlan
from separatrix.gui.experiment.running import Run
from separatrix.resources.jobs import Quiet, quietly


@dataclass(frozen=True, eq=False)
class Trial:
    """What is kept of one model on one split. The run itself is trained again when it is wanted."""

    model: int
    split: int
    stop: Stop | None
    reason: str
    updates: int | None
    seconds: float
    train_accuracy: float | None
    test_accuracy: float | None
    standardized: bool
    chosen: tuple[str, float] | None = None
    test_log_loss: float | None = None
    figures: Mapping[str, float | None] = field(default_factory=dict)  # a clustering's

    @classmethod
    def of(cls, model: int, run: Run, test_log_loss: float | None = None) -> "Trial":
        train, test = (score.accuracy for score in run.scores) if run.scores else (None, None)
        stop, reason = run.fit.stop, run.problem or run.fit.reason
        figures = {}
        if run.partitions:
            own, tested = run.partitions
            figures = {
                "objective": own.objective,
                "silhouette": own.silhouette,
                "adjusted_rand": own.adjusted_rand,
                "test_adjusted_rand": tested.adjusted_rand,
            }
        return cls(
            model,
            run.fold.index,
            stop,
            reason,
            run.updates,
            run.seconds,
            train,
            test,
            run.fold.standardised,
            run.fit.chosen,
            test_log_loss,
            figures,
        )

    @property
    def failed(self) -> bool:
        """It gave no model."""
        return self.train_accuracy is None and not self.figures

    @property
    def accuracy(self) -> float | None:
        """On the test rows, or the training rows if there are none."""
        return self.train_accuracy if self.test_accuracy is None else self.test_accuracy


class LeftOutTrials:
    """One model's leave-one-out trials, as far as it can tell them without training for each."""

    def __init__(self, plan: SplitPlan, first: Trial, left_out: LeftOut, standardized: bool, seconds: float) -> None:
        self._labels, self._rows = plan.samples.labels, plan.samples.testable
        self._first = replace(first, seconds=seconds / len(self._labels), standardized=standardized)
        self._left_out, self._predicted = left_out, largest(left_out.scores.T)

    @classmethod
    def after(cls, plan: SplitPlan, model: Algorithm, first: Trial) -> Quiet["LeftOutTrials | None"]:
        """The first split is always trained, and lends the others its ending."""
        if model.is_wrapped or first.figures or first.test_log_loss is not None:  # these need each split trained
            return None
        if not plan.leaves_one_out or first.stop != "solved" or not (whole := plan.whole()):
            return None
        (samples, alike), began = whole, perf_counter()
        if not (left_out := (yield from quietly(model.leave_each_out(samples)))):
            return None
        left_out = replace(left_out, sure=left_out.sure & alike)
        return cls(plan, first, left_out, samples.units.rescales, perf_counter() - began)

    def trial(self, split: int) -> Trial | None:
        row = self._rows[split]
        if not self._left_out.sure[row]:
            return None
        train = int(self._left_out.right[row]) / (len(self._labels) - 1)
        test = float(self._labels[row] == self._predicted[row])
        return replace(self._first, split=split, train_accuracy=train, test_accuracy=test)

    def cell(self, split: int) -> tuple[int, int]:
        """Where the row left out stands in a confusion matrix."""
        return self._labels[self._rows[split]], self._predicted[self._rows[split]]

    def held_out(self, split: int) -> tuple[Indices, Floats]:
        rows = self._rows[split : split + 1]
        return self._labels[rows].astype(np.intp), self._left_out.scores[rows]
