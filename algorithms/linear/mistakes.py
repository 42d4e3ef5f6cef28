"""What the perceptron family shares: the test y·g ≤ 0, the criterion, and how a run ends."""

from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Line
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.rules import LineRule, g_of_rows, is_mistake, over_rows
from separatrix.algorithms.linear.switches import Correcting, Incrementing
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.resources.translation import tr


def zero_for(samples: TrainingSet, rate: float) -> float:
    """A g this small is 0. By hand 0.1 + 0.2 − 0.3 is 0, and so a mistake; rounding must not decide otherwise."""
    return 1e-11 * rate * float(median(np.abs(samples.x[:64]).max(axis=1).tolist())) ** 2 + 1e-300


def criterion(a: Floats, X: Floats, y: Floats, margin: float, zero: float, zero_is_mistake: bool) -> tuple[float, int]:
    """J = Σ (m − y·g) over the rows within the margin m, and the number of mistakes."""
    reach = y * g_of_rows(a, X)
    mistakes = is_mistake(reach, y, zero, zero_is_mistake)
    return float(np.maximum(margin - reach, 0).sum()), int(np.count_nonzero(mistakes))


def mistakes_reason(rule: Rule, stop: Stop, state: State) -> str:
    updates, epochs = update_count(state.update), state.visit // rule.visits_per_epoch
    if stop == "converged":
        return tr("Converged after {updates}.", updates=updates)
    if not rule.losses(state)[1]:
        return tr(
            "Stopped at the limit, after {updates}, with no mistakes but rows within the margin.", updates=updates
        )
    if state.update == rule.max_updates:
        return tr("Mistakes are left at the limit of {updates}.", updates=updates)
    return tr("Mistakes are left after {updates}, at the limit of epoch {epochs:,}.", epochs=epochs, updates=updates)


def rate_used(rule: Rule, rate: float, after: State) -> float:
    return rate / after.update if rule.decays else rate


def rate_lines(rule: Rule, rate: float, after: State) -> tuple[Line, ...]:
    """The rate of an update, if it is not the one that was set."""
    return (
        (("η/k", f"{number(rate)} / {after.update} = {number(rate_used(rule, rate, after))}"),) if rule.decays else ()
    )


def verdict_line(reach: float, corrected: bool, margin: float) -> Line:
    if corrected:
        return "y·g", f"{number(reach)} ≤ {number(margin)}: " + (
            tr("within the margin") if reach > 0 else tr("mistake")
        )
    return "y·g", f"{number(reach)} {'>' if reach else '≥'} {number(margin)}: " + tr("correct, no change")


@dataclass(frozen=True, eq=False)
class MarginModel(LinearModel):
    margin: float

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, margin=self.margin)


class MistakeRule(LineRule):
    """A rule that corrects mistakes until none is left."""

    seeks_solution_region = True
    margin = 0.0

    def __init__(
        self, settings: Correcting, samples: TrainingSet, start: Floats, rate: float, max_epochs: int, order: str | None
    ) -> None:
        super().__init__(samples, start, max_epochs, order, settings.max_updates)
        self.rate, self.zero, self.bias = rate, zero_for(samples, rate), settings.bias

    def model(self, state: State) -> Model:
        a = self.weights(state)
        return MarginModel(a[:-1].copy(), float(a[-1]), self.margin) if self.margin else LinearModel.of(a)

    def reason(self, stop: Stop, state: State) -> str:
        return mistakes_reason(self, stop, state)

    def g_found(self, state: State) -> float:
        g = super().g_found(state)
        return g if abs(g) > self.zero else 0.0


class IncrementRule(MistakeRule):
    """One that adds η·y·x while y·g ≤ m."""

    def __init__(
        self, settings: Incrementing, samples: TrainingSet, start: Floats, rate: float, epochs: int, order: str | None
    ) -> None:
        super().__init__(settings, samples, start, rate, epochs, order)
        self.margin, self.clearance, self.decays = settings.margin, settings.margin, settings.decay
        self.novikoff_rate = rate if order and settings.is_plain else None
        name = tr("criterion Σ (m − y·g)") if self.margin else tr("criterion Σ −y·g")
        self.curves = (Curve(name), Curve(tr("errors")))

    def measure(self, a: Floats) -> tuple[float, ...]:
        x, y = self.samples.x, self.samples.y
        loss, errors = over_rows(criterion, a, x, y, self.margin, self.zero, self.zero_is_mistake).tolist()
        return loss if loss > self.zero else 0.0, errors

    def ending(self, state: State, at_limit: bool) -> Stop:
        if not at_limit:
            return "converged"
        a, x, y = self.weights(state), self.samples.x, self.samples.y
        left = (
            is_mistake(y[rows] * g_of_rows(a, x[rows]) - self.margin, y[rows], self.zero, self.zero_is_mistake).any()
            for rows in blocks(*x.shape)
        )
        return "limit" if self.order is None or any(left) else "converged"

    def question(self, before: State, after: State) -> Question | None:
        asked = super().question(before, after)
        return asked and replace(asked, given=(*asked.given, *rate_lines(self, self.rate, after)))

    def amount(self, after: State) -> str:
        """The rate of the update that led here."""
        return number(rate_used(self, self.rate, after))
