"""Logistic regression: P(first class | x) = σ(g), minimising J = ½‖w‖² + C·Σ ln(1 + exp(−y·g)).

With no penalty, J is the mean of the log-loss: the first term goes, and C is 1/n.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Fit, Training, Work, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.order import ORDER
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, setting
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.two_class import MULTICLASS, TwoClassAlgorithm
from separatrix.algorithms.descent.line import (
    Descending,
    OptimisedRule,
    RowDescent,
    follow_row,
    moved_little,
    optimised,
)
from separatrix.algorithms.descent.optimisers import OPTIMISER, STATEMENTS
from separatrix.algorithms.linear.few_rows import FewRows, few_rows
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.rules import LineRule, g_of_rows, weighted_sum
from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.linear.start import MAX_ITERATIONS, MAX_UPDATES, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.newton import FIRST_GAINS, Hessian, Hessians, weighted_scatter, weighty_rows
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.algorithms.numerics.vectors import discriminant, move, shrink
from separatrix.algorithms.probabilistic import softmax
from separatrix.algorithms.probabilistic.standard_errors import Estimates, covariance_root
from separatrix.resources.translation import QT_TR_NOOP, tr

TOLERANCE = 1e-13  # the fall in J that is still to come, as a share of J
RUNAWAY = 1e6  # times the starting loss


class Slope(NamedTuple):
    loss: float  # J
    gradient: Floats  # ∇J
    p: Floats  # σ(−y·g): the chance that each row is given of the wrong class


def slope(a: Floats, X: Floats, y: Floats, C: float, penalised: bool) -> Slope:
    """J, and ∇J = (w, 0) − C·Σ p·y·(x, 1)."""
    w, p = a[:-1] if penalised else np.zeros(len(a) - 1), np.empty(len(X))

    def sums(rows: slice) -> Floats:
        reach = y[rows] * g_of_rows(a, X[rows])
        small = np.exp(-np.minimum(np.abs(reach), 600))  # in these terms nothing overflows
        p[rows] = np.maximum(small, reach <= 0) / (1 + small)
        log_loss = np.log1p(small).sum() - np.minimum(reach, 0).sum()
        return np.append(weighted_sum(p[rows] * y[rows], X[rows]), log_loss)

    total = parallel_sum(sums, blocks(len(X), len(a) + 4, 1 << 18))
    return Slope(float(w @ w / 2 + C * total[-1]), np.append(w, 0) - C * total[:-1], p)


def hessian(X: Floats, curvatures: Floats, C: float, penalty: Floats) -> Hessian:
    """H = diag(penalty, 0) + C·Σ p(1 − p)·(x, 1)(x, 1)ᵀ. About the rows' weighted mean, b separates from w."""
    mean = curvatures @ X / curvatures.sum()
    return Hessian(np.diag(penalty) + C * weighted_scatter(X, mean, curvatures), C * curvatures.sum(), mean)


def newton_step(a: Floats, X: Floats, y: Floats, slope_at: "Slopes", hessians: Hessians) -> tuple[Any, ...]:
    """a ← a − t·H⁻¹∇J, with t halved from 1 until J falls."""
    loss, gradient, _ = slope_at(a)
    direction = -hessians.at(a).solve(gradient)
    promise, t = -gradient @ direction, 1.0
    while t * promise > TOLERANCE * loss:
        if (lower := slope_at(a + t * direction).loss) <= loss - 1e-4 * t * promise:
            hessians.note(a, gain=2 * (1 - lower / loss) * t**2)
            a += t * direction
            return True, loss, gradient, direction, t
        t /= 2
    return False, loss


def gradient_step(a: Floats, X: Floats, y: Floats, rate: float, slope_at: "Slopes", ends: "Ending") -> tuple[Any, ...]:
    """a ← a − η∇J"""
    loss, gradient, _ = slope_at(a)
    if moves := not ends(loss, gradient):
        a -= rate * gradient
    return moves, loss, gradient, -gradient, rate


@inlined
def stochastic_step(a: Floats, x: Floats, y: float, rate: float, C: float, decay: float) -> tuple[bool, float, float]:
    """One sample:  a ← a + η·C·p·y·(x, 1) − η·w/n.  `decay` is 1/n; with no penalty it is 0, and C is 1."""
    g = discriminant(a, x)
    p = 1 / (1 + exp(min(y * g, 700.0)))
    shrink(a, rate * decay, len(x))
    move(a, rate * C * p * y, x, True)
    return True, g, p


@inlined
def optimised_step(a: Floats, x: Floats, y: float, descent: RowDescent, C: float) -> tuple[bool, float]:
    """The same sample's ∂J/∂g = −C·p·y, handed to an optimiser."""
    g = discriminant(a, x)
    follow_row(a, x, -C * y / (1 + exp(min(y * g, 700.0))), descent)
    return True, g


Slopes = Callable[[Floats], Slope]
Ending = Callable[[float, Floats], bool]


@dataclass(frozen=True)
class Logistic(TwoClassAlgorithm):
    key = "logistic"
    title = QT_TR_NOOP("Logistic regression")
    family = PROBABILISTIC
    rule = QT_TR_NOOP("Minimise ½‖w‖² + C·Σ ln(1 + exp(−y·g))")
    idea = QT_TR_NOOP(
        "Read σ(g) as the probability of the first class, and choose the line that makes the labels likeliest "
        "while keeping w short."
    )
    watch = QT_TR_NOOP("Newton's method needs a handful of steps where gradient descent needs thousands.")
    fails = QT_TR_NOOP("It draws only a line. On separable classes a large C makes it sure of itself far too soon.")
    formula = r"$\min\ \frac{1}{2} \Vert \mathbf{w} \Vert^2 + C \sum_i \ln\left(1 + e^{-y_i\, g(\mathbf{x}_i)}\right)$"

    C: float | str = setting(
        1.0,
        Kind.NUMBER,
        "C",
        QT_TR_NOOP(
            "The weight of the log-loss. A smaller C gives a shorter w. None is plain maximum likelihood: J is the "
            "mean log-loss, and the weights get standard errors."
        ),
        1e-9,
        1e9,
        choices=NONE,
    )
    method: str = setting(
        "newton",
        Kind.CHOICE,
        QT_TR_NOOP("Method"),
        QT_TR_NOOP(
            "Newton's method uses the curvature of J too. Gradient descent only follows its slope, and stochastic "
            "descent the slope for one row at a time."
        ),
        choices={
            "newton": QT_TR_NOOP("Newton"),
            "gradient": QT_TR_NOOP("Gradient descent"),
            "stochastic": QT_TR_NOOP("Stochastic descent"),
        },
    )
    rate: float | str = RATE.setting(
        "auto",
        help=QT_TR_NOOP(
            "The step size. Auto is 1 over the most that J can curve, at which gradient descent can only lower it. "
            "Stochastic descent spreads one such step over an epoch."
        ),
        choices=AUTO,
        applies=lambda settings: settings.method != "newton",
    )
    start: Start = START.setting("zero")
    order: str = ORDER.setting("shuffled", applies=lambda settings: settings.method == "stochastic")
    max_iterations: int = MAX_ITERATIONS.setting(1000)
    max_updates: int | str = MAX_UPDATES.setting("none")
    optimiser: str = OPTIMISER.setting("plain", advanced=True, applies=lambda settings: settings.method != "newton")
    min_change: float | str = setting(
        "none",
        Kind.NUMBER,
        QT_TR_NOOP("Min change"),
        QT_TR_NOOP("Also stop when an epoch moves (w, b) by less than this distance."),
        0,
        choices=NONE,
        advanced=True,
        applies=lambda settings: settings.method != "newton",
    )
    multiclass: str = MULTICLASS.setting(
        "one-vs-rest",
        help=QT_TR_NOOP(
            "Each class against the rest, where the largest g wins; every pair, which then vote; or softmax, which "
            "trains all the classes together and gives each a probability."
        ),
        choices={**MULTICLASS.choices, "softmax": QT_TR_NOOP("Softmax")},
    )

    def train_together(self, samples: TrainingSet) -> Training:
        return softmax.train(self, samples)

    def statement(self) -> tuple[str, str]:
        if self.multiclass == "softmax":
            return softmax.statement(self)
        plain = self.C == "none"
        if self.method == "stochastic" and self.optimiser != "plain":
            change, formula = STATEMENTS[self.optimiser]
            return tr("For each row: {change}", change=change), formula
        if self.method == "stochastic":
            pull = r"\frac{y\, \mathbf{x}}{1 + e^{y\,g}}"
            step = pull if plain else rf"\left(C\, {pull} - \frac{{\mathbf{{w}}}}{{n}}\right)"
            change = "w ← w + η·y·x/(1 + exp(y·g))" if plain else "w ← w + η·(C·y·x/(1 + exp(y·g)) − w/n)"
            formula = rf"$\mathbf{{w}} \leftarrow \mathbf{{w}} + \eta\, {step}$"
            return tr("For each row: {change}", change=change), formula
        if plain:
            formula = r"$\min\ \frac{1}{n} \sum_i \ln\left(1 + e^{-y_i\, g(\mathbf{x}_i)}\right)$"
            return QT_TR_NOOP("Minimise the mean of ln(1 + exp(−y·g))"), formula
        return super().statement()

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        rule: LogisticRule
        if self.method == "newton":
            limit_matrix(samples.x.shape[1])
            rule = NewtonRule(self, samples, np.concatenate([weights, weights, FIRST_GAINS]))
        else:
            few = yield from few_rows(samples.x, samples.y)
            rule = (GradientRule if self.method == "gradient" else StochasticRule)(self, samples, weights, few)
        run = optimised(rule, self.optimiser, self.rate) if isinstance(rule, Descending) else rule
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


@dataclass(frozen=True, eq=False)
class LogisticModel(LinearModel):
    epochs: int = 0
    estimates: Estimates | None = None

    def statistics(self) -> dict[str, Any]:
        errors = {"standard_errors": self.estimates.errors.tolist()} if self.estimates else {}
        return {"epochs": self.epochs, **errors}

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(sheets=(self.estimates.sheet(samples.features),) if self.estimates else ())

    def log_posteriors(self, x: Floats) -> Floats:
        """ln σ(g) and ln σ(−g)"""
        return np.asarray(-np.logaddexp(0, np.outer(self.g(x), [-1, 1])))

    def geometry(self) -> Geometry:
        return Geometry(log_joint=self.log_posteriors, g=self.g)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        g = float(self.g(point[None])[0])
        chance = f"1 / (1 + exp(−{factor(g)})) = {number(1 / (1 + exp(min(-g, 700))), 4)}"
        return Explanation((*super().explain(point, samples).lines, (f"P({samples.classes[0]}|x)", chance)))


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
