"""What a plot shows of a run."""

from dataclasses import dataclass

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.numerics.arrays import Indices
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.scene import MOST_MARKERS


@dataclass(frozen=True, eq=False)
class Moment:
    """What the plot shows of a run: its result, or one step of it."""

    model: Model | None
    predicted: Indices | None = None  # by `model`, for every row, if that is known
    step: Step | None = None
    marked: Indices | None = None  # the rows that the step visits, or that the user picked
    last: Model | None = None  # where a run ended that returns its best model instead
    swing: float = 1.0  # how far the line has come from its old place
    probes: tuple[tuple[float, ...], ...] = ()
    neighbours: Indices | None = None  # the rows that decide the last probe

    @classmethod
    def of_result(cls, run: Run) -> "Moment":
        return cls(run.fit.model, run.predicted, last=run.fit.current)

    @classmethod
    def of_step(cls, run: Run, step: Step, explanation: Explanation | None = None) -> "Moment":
        predicted = step.model.predict(run.fold.x) if len(run.fold.x) <= MOST_MARKERS else None
        return cls(step.model, predicted, step, (explanation or step.explain()).rows)
