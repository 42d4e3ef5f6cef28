"""Softmax regression bound to its rows: each method's state, how a run ends, and the wording of a step."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from separatrix.algorithms.base.algorithm import Training, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import factor, number, symbols, vector, without_rounding_noise
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line
from separatrix.algorithms.descent.optimisers import automatic_rate, code_of, memory_size, step_lines
from separatrix.algorithms.linear.few_rows import few_rows
from separatrix.algorithms.linear.linear_machine import starting_machine
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.rules import correction_lines
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.vectors import discriminant
from separatrix.algorithms.probabilistic.hessian_free import Curvature
from separatrix.algorithms.probabilistic.logistic_models import SoftmaxModel
from separatrix.algorithms.probabilistic.softmax import (
    Slope,
    gradient_step,
    moved_little,
    newton_step,
    optimised_step,
    slope,
    stochastic_step,
)
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from separatrix.algorithms.probabilistic.logistic import Logistic

RUNAWAY = 1e6  # times the starting loss
MOST_CLASSES_SHOWN = 4  # in the arithmetic of a step


def train(settings: "Logistic", samples: TrainingSet) -> Training:
    start = yield from starting_machine(settings.start, samples, bias=True)
    rule: SoftmaxRule
    if settings.method == "newton":
        limit_matrix(samples.x.shape[1])
        rule = SoftmaxNewton(settings, samples, start)
    else:
        few = yield from few_rows(samples.x, samples.labels.astype(float))
        by_row = SoftmaxStochastic if settings.optimiser == "plain" else SoftmaxOptimised
        rule = (SoftmaxDescent if settings.method == "gradient" else by_row)(
            settings, samples, start, few.largest_eigenvalue
        )
    yield from iterate(rule, penalty_notes(samples.x, rule.C) if rule.penalised else ())


class SoftmaxRule(Rule):
    """A state's values start with each class's (w, b)."""

    compiled = False
    min_change = 0.0

    def __init__(self, settings: "Logistic", samples: TrainingSet, start: Floats) -> None:
        order = settings.order if settings.method == "stochastic" else None
        super().__init__(samples, start, settings.max_iterations, order, settings.max_updates)
        self.classes, self.size = len(samples.classes), len(start)
        self.penalised = not isinstance(settings.C, str)
        self.C = 1 / len(samples.x) if isinstance(settings.C, str) else settings.C
        name = tr("J = ½‖W‖² + C·Σ cross-entropy") if self.penalised else tr("J = mean cross-entropy")
        self.curves = (Curve(name), Curve(tr("errors")))
        self._last: tuple[bytes, Slope] | None = None

    def table(self, values: Floats) -> Floats:
        return values[: self.size].reshape(self.classes, -1)

    def slope_at(self, a: Floats) -> Slope:
        """The point that ends one step begins the next, and is worked out once."""
        if not (last := self._last) or last[0] != a.tobytes():
            last = self._last = a.tobytes(), slope(a, self.samples.x, self.samples.labels, self.C, self.penalised)
        return last[1]

    def losses(self, state: State) -> tuple[float, ...]:
        loss, _, P = self.slope_at(self.table(state.values))
        return loss, float(np.count_nonzero(P.argmax(axis=0) != self.samples.labels))

    def model(self, state: State) -> Model:
        a = self.table(state.values)
        return SoftmaxModel(a[:, :-1].copy(), a[:, -1].copy(), -(-state.visit // self.visits_per_epoch))

    def separates(self, a: Floats) -> bool:
        """With no penalty, J falls for ever as such weights are scaled up."""
        rows = np.arange(len(self.samples.x))
        return not self.penalised and bool(self.slope_at(a).P[self.samples.labels, rows].min() > 0.5)

    def runs_off(self, a: Floats) -> bool:
        """Where the run has ended by itself: whether that is no optimum."""
        return self.separates(a)

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "limit" if at_limit or (not self.min_change and self.runs_off(self.table(state.values))) else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        count, loss = -(-state.visit // self.visits_per_epoch), number(self.losses(state)[0], 4)
        if stop == "diverged":
            return tr("Diverged: J grows at this rate. Lower it, or set it to Auto.")
        if stop == "converged" and self.min_change:
            return tr("The weights all but stopped moving in epoch {count:,}, with J = {loss}.", count=count, loss=loss)
        if stop == "converged":
            return tr("Reached the optimum at iteration {count:,}, with J = {loss}.", count=count, loss=loss)
        if state.update == self.max_updates:
            return tr(
                "Stopped at the limit of {updates}, with J = {loss}.", updates=update_count(state.update), loss=loss
            )
        if state.visit < self.max_visits or self.separates(self.table(state.values)):
            return tr(
                "There is no optimum: a line separates some of the classes, so J keeps falling as W grows. Give C a "
                "value to get one."
            )
        return tr(
            "Stopped at the limit, iteration {count:,}, with J = {loss}. Standardise, allow more iterations, or "
            "use Newton's method.",
            count=count,
            loss=loss,
        )

    def columns(self) -> tuple[str, ...]:
        each = (*symbols("w", self.samples.x.shape[1]), "b")
        weights = [f"{name}: {symbol}" for name in self.samples.classes for symbol in each]
        return (*((tr("row"), tr("class")) if self.order else ()), *weights, "J")

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        visited: tuple[Cell, ...] = (None, None) if self.order else ()
        if self.order and before:
            row = self.row(after)
            visited = int(self.samples.row_numbers[row]), self.samples.classes[self.samples.labels[row]]
        new, old = after.values[: self.size], (before or after).values[: self.size]
        return (*visited, *without_rounding_noise(new, new - old).tolist(), self.losses(after)[0])

    def by_class(self, lines_of: Callable[[int], tuple[Line, ...]], first: int = 0) -> list[Line]:
        """Each class's lines under its name. Of many classes, only a few, with `first` among them."""
        shown = sorted(sorted(range(self.classes), key=lambda k: k != first)[:MOST_CLASSES_SHOWN])
        lines = [(f"{self.samples.classes[k]}: {symbol}", text) for k in shown for symbol, text in lines_of(k)]
        return lines if len(shown) == self.classes else [*lines, ("…", tr("and likewise for the other classes"))]

    def fall(self, after: State) -> Line:
        return "J", f"{number(after.found[1])} → {number(self.losses(after)[0])}"


def _separates(a: Floats, rule: SoftmaxRule) -> bool:
    return rule.separates(a)


class SoftmaxNewton(SoftmaxRule):
    visit, settled = newton_step, _separates

    def __init__(self, settings: "Logistic", samples: TrainingSet, start: Floats) -> None:
        super().__init__(settings, samples, start)
        self.curvature = Curvature(samples.x, self.C, self.penalised)

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.table(values), self.samples.x, self.samples.labels, self.slope_at, self.curvature

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return (self,)

    def runs_off(self, a: Floats) -> bool:
        return not self.penalised and (
            self.separates(a) or _still_far(self.curvature, self.slope_at(a), self.samples.x)
        )

    def explain(self, before: State, after: State) -> Explanation:
        (_, _, gradient, direction, t), old, new = after.found, self.table(before.values), self.table(after.values)

        def lines(k: int) -> tuple[Line, ...]:
            change = correction_lines(old[k], new[k], number(t), direction[k])
            return ("∇J", vector(gradient[k])), ("−H⁻¹∇J", vector(direction[k])), *change

        return Explanation((*self.by_class(lines), self.fall(after)))


def _still_far(H: Curvature, at: Slope, x: Floats) -> bool:
    """J is flat here, yet Newton's step would change some g a great deal."""
    step = H.solve(at.P, at.gradient)
    return bool(np.ptp(x @ step[:, :-1].T + step[:, -1], axis=1).max() > 0.5)


class SoftmaxDescent(SoftmaxRule):
    """A state's values are a, a as the epoch began, the last ∇, the last sample's P, and the optimiser's memory."""

    visit: ClassVar[Callable[..., Any]] = gradient_step
    settled = moved_little

    def __init__(self, settings: "Logistic", samples: TrainingSet, start: Floats, largest_eigenvalue: float) -> None:
        super().__init__(settings, samples, start)
        self.optimiser, n = settings.optimiser, len(samples.x)
        self.start = np.concatenate(
            [start, start, np.zeros(self.size + self.classes + memory_size(self.optimiser, self.size))]
        )
        # One row of a mean is taken at its full size, and not at 1/n of it.
        self.weight = 1.0 if self.order and not self.penalised else self.C
        self.decay = 1 / n if self.penalised else 0.0
        safe = 1 / ((1 if self.penalised else 0) + self.weight * largest_eigenvalue / 2)
        automatic = automatic_rate(self.optimiser, safe, largest_eigenvalue / n, bool(self.order))
        self.rate = automatic if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}
        self.min_change = 0.0 if isinstance(settings.min_change, str) else settings.min_change
        self._first_loss = self.slope_at(self.table(start)).loss
        self.ceiling = 1e100 if self.order else RUNAWAY * max(self._first_loss, self.C * n)
        if self.order and self.optimiser == "plain" and self.rate * self.decay > 2:
            self.ceiling = -1.0  # the penalty alone makes W longer at every step, so one step tells
        # A slope is judged about the mean and beside its feature's spread, so units and offsets cannot fake an end.
        self._mean, size = np.append(samples.x.mean(axis=0), 0), self.C * n
        floor = 1 if self.penalised else np.ptp(samples.x, axis=0) == 0
        self._flat = 1e-7 * np.sqrt(size * np.append(floor + size * samples.x.var(axis=0), size))

    def is_flat(self, gradient: Floats) -> bool:
        return bool(np.all(np.abs(gradient - gradient[:, -1:] * self._mean) <= self._flat))

    def gradient(self, values: Floats) -> Floats:
        return self.table(values[2 * self.size :])

    def chances(self, values: Floats) -> Floats:
        return values[3 * self.size :][: self.classes]

    def memory(self, values: Floats) -> Floats:
        return values[3 * self.size + self.classes :]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.table(values), self.samples.x, self.samples.labels, self, self.gradient(values), self.memory(values)

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return self.table(values[self.size :]), self.min_change

    def ending(self, state: State, at_limit: bool) -> Stop:
        must_fall = self.optimiser == "plain" and not self.order
        ran_away = abs(state.found[1]) > self.ceiling
        rose = must_fall and self.losses(state)[0] > self._first_loss * (1 + 1e-9)
        return "diverged" if ran_away or rose else super().ending(state, at_limit)

    def change_lines(self, before: State, after: State, k: int) -> tuple[Line, ...]:
        """An optimiser's arithmetic is shown for the class's first weight."""
        gradient, old, new = self.gradient(after.values), self.table(before.values), self.table(after.values)
        if self.optimiser == "plain":
            return ("∇J", vector(gradient[k])), *correction_lines(old[k], new[k], number(self.rate), -gradient[k])
        memory, first = self.memory(before.values), k * old.shape[1]
        worked = step_lines(self.optimiser, "w₁ ←", first, old.ravel(), gradient.ravel(), memory, self.rate)
        return ("∇J", vector(gradient[k])), *worked, ("(w, b)", vector(new[k]))

    def explain(self, before: State, after: State) -> Explanation:
        return Explanation((*self.by_class(lambda k: self.change_lines(before, after, k)), self.fall(after)))


class SoftmaxOptimised(SoftmaxDescent):
    """One row at a time, through an optimiser."""

    visit: ClassVar[Callable[..., Any]] = optimised_step
    compiled = True

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, gradient, samples = self.table(values), self.gradient(values), self.samples
        descent = code_of(self.optimiser), a.ravel(), gradient.ravel(), self.memory(values), float(self.rate)
        return a, samples.x, samples.labels, self.weight, self.decay, self.chances(values), gradient, descent

    def explain(self, before: State, after: State) -> Explanation:
        row, old = self.row(after), self.table(before.values)
        g = [discriminant(each, self.samples.x[row]) for each in old]
        lines = self.row_line(row), ("g", vector(g)), ("P", f"exp(g) / Σ exp(g) = {vector(self.chances(after.values))}")
        changes = self.by_class(lambda k: self.change_lines(before, after, k), self.samples.labels[row])
        return Explanation((*lines, *changes), rows=np.array([row]))

    def row_line(self, row: int) -> Line:
        x, name = self.samples.x[row], self.samples.classes[self.samples.labels[row]]
        return tr("row {number}", number=self.samples.row_numbers[row]), f"x = {vector(x)},  {name}"


class SoftmaxStochastic(SoftmaxOptimised):
    """With plain descent the step is short enough to work by hand."""

    visit = stochastic_step

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        x, labels = self.samples.x, self.samples.labels
        return self.table(values), x, labels, self.rate, self.weight, self.decay, self.chances(values)

    def change_lines(self, before: State, after: State, k: int) -> tuple[Line, ...]:
        row, old, new = self.row(after), self.table(before.values), self.table(after.values)
        t, P = int(k == self.samples.labels[row]), self.chances(after.values)[k]
        amount, x = self.rate * self.weight * (t - P), np.append(self.samples.x[row], 1)
        names, values = ("η·C", f"{number(self.rate)}·{number(self.C)}") if self.penalised else ("η", number(self.rate))
        size = "c", f"{names}·(t − P) = {values} · ({t} − {number(P)}) = {number(amount)}"
        return size, *correction_lines(old[k], new[k], factor(amount), x, (self.rate * self.decay, 0))
