"""Logistic regression bound to its rows: each method's state, how a run ends, and the wording of a step."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training, Work, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.descent.line import (
    Descending,
    OptimisedRule,
    moved_little,
    optimised,
)
from separatrix.algorithms.linear.few_rows import FewRows, few_rows
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.rules import LineRule, g_of_rows
from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.linear.start import starting_weights
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.newton import FIRST_GAINS, Hessian, Hessians, weighty_rows
from separatrix.algorithms.probabilistic.logistic import (
    Logistic,
    Slope,
    Slopes,
    gradient_step,
    hessian,
    newton_step,
    optimised_step,
    slope,
    stochastic_step,
)
from separatrix.algorithms.probabilistic.logistic_models import LogisticModel
from separatrix.algorithms.probabilistic.standard_errors import Estimates, covariance_root
from separatrix.resources.translation import tr

RUNAWAY = 1e6  # times the starting loss


def train(settings: Logistic, samples: TrainingSet) -> Training:
    weights = yield from starting_weights(settings.start, samples)
    rule: LogisticRule
    if settings.method == "newton":
        limit_matrix(samples.x.shape[1])
        rule = NewtonRule(settings, samples, np.concatenate([weights, weights, FIRST_GAINS]))
    else:
        few = yield from few_rows(samples.x, samples.y)
        rule = (GradientRule if settings.method == "gradient" else StochasticRule)(settings, samples, weights, few)
    run = optimised(rule, settings.optimiser, settings.rate) if isinstance(rule, Descending) else rule
    for fit in iterate(run, penalty_notes(samples.x, rule.C) if rule.penalised else ()):
        yield (yield from _judged(fit, rule)) if fit.stop and not rule.penalised else fit


def _judged(fit: Fit, rule: "LogisticRule") -> Work[Fit]:
    """An unpenalised run's end: with standard errors at an optimum, or with a statement that there is none."""
    model, x, y = fit.model, rule.samples.x, rule.samples.y
    if not isinstance(model, LogisticModel):
        return fit
    a, claimed = model.augmented, fit.stop == "converged" and not rule.stops_early
    _, gradient, p = rule.slope_at(a)
    factorable = x.shape[1] <= MATRIX_SIDE
    if p.max() < 0.5 or (factorable and not claimed and (yield from separable(x, y))):
        none = tr(
            "There is no optimum: a line separates the classes, so J keeps falling as w grows. Give C a value to get "
            "one."
        )
        if claimed:
            return replace(fit, stop="limit", reason=none)
        stopped = tr("Stopped at the limit, in epoch {count:,}.", count=model.epochs)
        return replace(fit, reason=f"{stopped if fit.stop == 'limit' else fit.reason} {none}")
    if not claimed or not factorable:
        return fit
    root = yield from covariance_root(x, p)
    if np.abs(g_of_rows(root.T @ (root @ gradient) * len(x), x)).max() > 0.5:  # J is flat, yet Newton's step is long
        reason = tr(
            "There is no optimum: a line separates the classes but for rows that lie on it, so J keeps falling as w "
            "grows. Give C a value to get one."
        )
        return replace(fit, stop="limit", reason=reason)
    if len(root) < len(a):
        note = tr("Some features are constant or depend on others, so the weights have no standard errors.")
        return replace(fit, notes=(*fit.notes, note))
    return replace(fit, model=replace(model, estimates=Estimates.of(a, root, rule.samples)))


class LogisticRule(LineRule):
    compiled, lists_loss = False, True
    stops_early = False  # its end is no sign of an optimum

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats) -> None:
        order = settings.order if settings.method == "stochastic" else None
        super().__init__(samples, start, settings.max_iterations, order, settings.max_updates)
        self.penalised = not isinstance(settings.C, str)
        self.C = 1 / len(samples.x) if isinstance(settings.C, str) else settings.C
        name = tr("J = ½‖w‖² + C·Σ log-loss") if self.penalised else tr("J = mean log-loss")
        self.curves = (Curve(name), Curve(tr("errors")))
        self._last: tuple[bytes, Slope] | None = None

    def slope_at(self, a: Floats) -> Slope:
        """The point that ends one step begins the next, and is worked out once."""
        if not (last := self._last) or last[0] != a.tobytes():
            last = self._last = a.tobytes(), slope(a, self.samples.x, self.samples.y, self.C, self.penalised)
        return last[1]

    def measure(self, a: Floats) -> tuple[float, ...]:
        loss, _, p = self.slope_at(a)
        return loss, float(np.count_nonzero(p >= 0.5))

    def model(self, state: State) -> Model:
        weights = self.weights(state)
        return LogisticModel(weights[:-1].copy(), float(weights[-1]), -(-state.visit // self.visits_per_epoch))

    def reason(self, stop: Stop, state: State) -> str:
        values = {"count": -(-state.visit // self.visits_per_epoch), "loss": number(self.losses(state)[0], 4)}
        if stop == "diverged":
            return tr("Diverged: J grows at this rate. Lower it, or set it to Auto.")
        if stop == "limit" and state.update == self.max_updates:
            updates = update_count(state.update)
            return tr("Stopped at the limit of {updates}, with J = {loss}.", updates=updates, loss=values["loss"])
        if stop == "converged" and self.stops_early:
            return tr("The weights all but stopped moving in epoch {count:,}, with J = {loss}.", **values)
        if stop == "limit":
            return tr(
                "Stopped at the limit, iteration {count:,}, with J = {loss}. Standardise, allow more iterations, or "
                "use Newton's method.",
                **values,
            )
        return tr("Reached the optimum at iteration {count:,}, with J = {loss}.", **values)

    def explain(self, before: State, after: State) -> Explanation:
        _, loss, gradient, direction, length = after.found
        newton = [("−H⁻¹∇J", vector(direction))] if type(self).visit is newton_step else []
        change = self.change_lines(before, after, number(length), direction)
        fall = "J", f"{number(loss)} → {number(self.losses(after)[0])}"
        return Explanation((("∇J", vector(gradient)), *newton, *change, fall))


def _separates(a: Floats, slope_at: Slopes, penalised: bool) -> bool:
    """With no penalty, Newton's method would go on from such weights to infinity."""
    return not penalised and bool(slope_at(a).p.max() < 0.5)


class NewtonRule(LogisticRule):
    """A state's values are a, then the memory of its Hessians."""

    visit, settled = newton_step, _separates
    _kept: tuple[bytes, Hessian] | None = None

    @cached_property
    def _penalty(self) -> Floats:
        """With none, a constant feature would have no curvature. This holds its weight still."""
        x = self.samples.x
        return np.ones(x.shape[1]) if self.penalised else np.where(np.ptp(x, axis=0) > 0, 1e-300, 1 + x[0] ** 2)

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return self.slope_at, self.penalised

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, memory = np.split(values, [self.samples.x.shape[1] + 1])
        return a, self.samples.x, self.samples.y, self.slope_at, Hessians(len(self.samples.x), memory, self._hessian)

    def _hessian(self, a: Floats, gain: float) -> Hessian:
        if not (kept := self._kept) or kept[0] != np.append(a, gain).tobytes():
            p = self.slope_at(a).p
            rows, curvatures = weighty_rows(self.samples.x, p * (1 - p), gain)
            kept = self._kept = np.append(a, gain).tobytes(), hessian(rows, curvatures, self.C, self._penalty)
        return kept[1]


class DescentRule(LogisticRule, Descending):
    """A state's values are a, then a as it was when the epoch began."""

    settled = moved_little

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        super().__init__(settings, samples, np.tile(start, 2))
        self.few = few
        # One row of a mean is taken at its full size, and not at 1/n of it.
        self.weight = 1.0 if self.order and not self.penalised else self.C
        safe = 1 / ((1 if self.penalised else 0) + self.weight * few.largest_eigenvalue / 4)
        self.rate = safe if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}
        self.min_change = 0.0 if isinstance(settings.min_change, str) else settings.min_change
        self.stops_early = self.min_change > 0

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return values.reshape(2, -1)[1], self.min_change


class StochasticRule(DescentRule):
    visit, compiled = stochastic_step, True

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        super().__init__(settings, samples, start, few)
        self.decay = 1 / len(samples.x) if self.penalised else 0.0
        self.shrinking = self.rate * self.decay, 0.0
        if self.shrinking[0] > 2:  # the penalty alone makes w longer at every step, so one step tells
            self.ceiling = -1.0

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values.reshape(2, -1)[0], self.samples.x, self.samples.y, self.rate, self.weight, self.decay

    def taken_over(self, optimiser: str, rate: float) -> Rule:
        return OptimisedLogisticRule(self, optimiser, rate)

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if self.ceiling < 0 else super().ending(state, at_limit)

    def explain(self, before: State, after: State) -> Explanation:
        p, y = after.found[2], self.samples.y[row := self.row(after)]
        factors = (self.rate, self.C, p, y) if self.penalised else (self.rate, p, y)
        change = self.change_lines(before, after, "·".join(map(factor, factors)))
        lines = (*self.sample_lines(before, after), ("1/(1 + exp(y·g))", number(p)), *change)
        return Explanation(lines, rows=np.array([row]))


class OptimisedLogisticRule(OptimisedRule):
    visit, compiled = optimised_step, True
    plain: StochasticRule

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return *self.row_arguments(values, self.plain.decay, self.samples.x.shape[1]), self.plain.weight


class GradientRule(DescentRule):
    visit = gradient_step

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        super().__init__(settings, samples, start, few)
        # A slope is judged about the mean and beside its feature's spread, so units and offsets cannot fake an end.
        self._mean, size = np.append(samples.x.mean(axis=0), 0), self.C * len(samples.x)
        floor = 1 if self.penalised else np.ptp(samples.x, axis=0) == 0
        self._flat = 1e-7 * np.sqrt(size * np.append(floor + size * samples.x.var(axis=0), size))
        self._first_loss = self.measure(start)[0]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values.reshape(2, -1)[0], self.samples.x, self.samples.y, self.rate, self.slope_at, self._ends

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if self.losses(state)[0] > self._first_loss * (1 + 1e-9) else super().ending(state, at_limit)

    def gradient(self, a: Floats) -> tuple[float, Floats]:
        return self.slope_at(a)[:2]

    def has_arrived(self, a: Floats) -> bool:
        return self._is_flat(self.slope_at(a).gradient)

    def _is_flat(self, gradient: Floats) -> bool:
        return bool(np.all(np.abs(gradient - gradient[-1] * self._mean) <= self._flat))

    def _ends(self, loss: float, gradient: Floats) -> bool:
        return self._is_flat(gradient) or loss > RUNAWAY * max(self._first_loss, self.C * len(self.samples.x))
