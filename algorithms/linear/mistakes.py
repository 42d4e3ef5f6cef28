"""What the perceptron family shares: the test y·g ≤ 0, the criterion, and how a run ends."""

from statistics import median

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.linear.rules import LineRule, g_of_rows, is_mistake, over_rows
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import tr


def zero_for(samples: TrainingSet, rate: float) -> float:
    """A g this small is 0. By hand 0.1 + 0.2 − 0.3 is 0, and so a mistake; rounding must not decide otherwise."""
    return 1e-11 * rate * float(median(np.abs(samples.x[:64]).max(axis=1).tolist())) ** 2 + 1e-300


def criterion(a: Floats, X: Floats, y: Floats, zero: float, zero_is_mistake: bool) -> tuple[float, int]:
    """J = Σ −y·g over the mistakes, and their number."""
    reach = y * g_of_rows(a, X)
    mistakes = is_mistake(reach, y, zero, zero_is_mistake)
    return float(-np.minimum(reach, 0).sum()), int(np.count_nonzero(mistakes))


def mistakes_reason(stop: Stop, state: State, visits_per_epoch: int) -> str:
    if stop == "converged":
        return tr("Converged after {updates}.", updates=update_count(state.update))
    return tr(
        "Mistakes are left after {updates}, at the limit of epoch {epochs:,}.",
        epochs=state.visit // visits_per_epoch,
        updates=update_count(state.update),
    )


class MistakeRule(LineRule):
    """A rule that corrects mistakes until none is left."""

    seeks_solution_region = True

    def __init__(self, samples: TrainingSet, start: Floats, rate: float, max_epochs: int, order: str | None) -> None:
        super().__init__(samples, start, max_epochs, order)
        self.rate, self.zero = rate, zero_for(samples, rate)
        self.curves = (Curve(tr("criterion Σ −y·g")), Curve(tr("errors")))

    def measure(self, a: Floats) -> tuple[float, ...]:
        loss, errors = over_rows(criterion, a, self.samples.x, self.samples.y, self.zero, self.zero_is_mistake).tolist()
        return loss if loss > self.zero else 0.0, errors

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if at_limit and (self.order is None or self.losses(state)[1]) else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        return mistakes_reason(stop, state, self.visits_per_epoch)

    def g_found(self, state: State) -> float:
        g = super().g_found(state)
        return g if abs(g) > self.zero else 0.0
