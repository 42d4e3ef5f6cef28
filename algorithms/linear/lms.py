"""Least mean squares: gradient descent on J = ½ Σ (y − g)², with targets y = ±1."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.notation import factor, number, vector, without_rounding_noise
from separatrix.algorithms.base.order import MODE, ORDER_OF_SAMPLES
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, setting
from separatrix.algorithms.base.rule import Curve, Rule, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.descent.line import Descending, OptimisedRule, RowDescent, follow_row, optimised
from separatrix.algorithms.descent.optimisers import OPTIMISER, STATEMENTS
from separatrix.algorithms.linear.few_rows import FewRows, few_rows
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE, START, Start, starting_weights
from separatrix.algorithms.linear.weight_decay import Decaying
from separatrix.algorithms.numerics.arrays import Floats, blocks, squared_lengths
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.threads import parallel_map
from separatrix.algorithms.numerics.vectors import add, discriminant, dot, move, shrink
from separatrix.resources.translation import QT_TR_NOOP, tr

DIVERGED = 1e6  # times the starting loss


@inlined
def squared_error(a: Floats, X: Floats, y: Floats, descent: Floats) -> float:
    """J = ½‖y − Xa‖², leaving −∇J = Σ (y − g)·x in `descent`. Here each row of X ends in its 1."""
    loss = 0.0
    for j in range(len(descent)):
        descent[j] = 0.0
    for i in range(len(X)):
        error = y[i] - dot(a, X[i])
        add(descent, error, X[i])
        loss += error * error / 2
    return loss


@inlined
def descend(
    a: Floats, X: Floats, y: Floats, descent: Floats, rate: float, low: float, high: float
) -> tuple[bool, float]:
    """All the samples at once:  a ← a + η·Σ (y − g)·x,  until J is low enough or has run away."""
    loss = squared_error(a, X, y, descent)
    moves = low < loss < high
    if moves:
        add(a, rate, descent)
    return moves, loss


@inlined
def widrow_hoff(a: Floats, x: Floats, y: float, rate: float, decay: float, decayed: int) -> tuple[bool, float, float]:
    """One sample:  a ← a + η·(y − g)·(x, 1) − η·(λ/n)·w.  `decay` is λ/n, and acts on the first `decayed` weights."""
    g = discriminant(a, x)
    shrink(a, rate * decay, decayed)
    move(a, rate * (y - g), x, True)
    return True, g, y - g


@inlined
def optimised_step(a: Floats, x: Floats, y: float, descent: RowDescent) -> tuple[bool, float]:
    """The same sample's ∂J/∂g = g − y, handed to an optimiser."""
    g = discriminant(a, x)
    follow_row(a, x, g - y, descent)
    return True, g


@dataclass(frozen=True)
class Lms(Decaying):
    key = "lms"
    title = QT_TR_NOOP("LMS (gradient descent)")
    family = LEAST_SQUARES
    rule = QT_TR_NOOP("w ← w + η·Σ(y − g)·x descends J = ½Σ(g − y)²")
    idea = QT_TR_NOOP("Reach the least-squares line by small steps down the slope of the squared error.")
    watch = QT_TR_NOOP(
        "J falls towards the dashed floor, which is the pseudo-inverse's. Near the stable limit the path zigzags."
    )
    fails = QT_TR_NOOP("Above the stable rate it diverges, and with features of very different sizes it crawls.")
    formula = (
        r"$\mathbf{w} \leftarrow \mathbf{w} + \eta \sum_i (y_i - g_i)\, \mathbf{x}_i,\quad b \leftarrow b + \eta "
        r"\sum_i (y_i - g_i)$"
    )

    rate: float | str = RATE.setting(
        "auto",
        help=QT_TR_NOOP(
            "The step size. Auto is 1/λmax of XᵀX for batch, and a quarter of that for single samples. "
            "Plain batch descent diverges above 2/λmax. Momentum takes the same Auto, or a tenth for single samples. "
            "Adagrad, RMSProp and Adam move each weight by about η, so their Auto shrinks as the features grow."
        ),
        choices=AUTO,
    )
    mode: str = MODE.setting("batch")
    start: Start = START.setting("zero")
    order: str = ORDER_OF_SAMPLES.setting("cyclic")
    max_iterations: int = MAX_ITERATIONS.setting(5000)
    optimiser: str = OPTIMISER.setting("plain", advanced=True)
    tolerance: float = setting(
        1e-8,
        Kind.NUMBER,
        QT_TR_NOOP("Tolerance"),
        QT_TR_NOOP("Converged when J is within this share of n/2, its value at w = 0, of the least possible J."),
        0,
        1,
        advanced=True,
    )
    target_loss: float | str = setting(
        "none",
        Kind.NUMBER,
        QT_TR_NOOP("Target loss"),
        QT_TR_NOOP("Also stop as soon as J is this low."),
        0,
        choices=NONE,
        advanced=True,
    )

    def statement(self) -> tuple[str, str]:
        if self.optimiser != "plain":
            change, formula = STATEMENTS[self.optimiser]
            return tr("{change} descends {criterion}", change=change, criterion=self.criterion), formula
        if self.ridge:
            return self._statement_with_decay()
        if self.mode == "batch":
            return super().statement()
        formula = (
            r"$\mathbf{w} \leftarrow \mathbf{w} + \eta\, (y - g)\, \mathbf{x},\quad b \leftarrow b + \eta\, (y - g)$"
        )
        return QT_TR_NOOP("For each row: w ← w + η·(y − g)·x"), formula

    def _statement_with_decay(self) -> tuple[str, str]:
        batch = self.mode == "batch"
        total, decay = (r"\sum ", r"\lambda") if batch else ("", r"\frac{\lambda}{n}")
        of_w = rf"({total}(y - g)\, \mathbf{{x}} - {decay}\, \mathbf{{w}})"
        of_b = rf"({total}(y - g) - {decay}\, b)" if self.penalise_bias else f"{total}(y - g)"
        change = "w ← w + η·(Σ(y − g)·x − λw)" if batch else "w ← w + η·((y − g)·x − λw/n)"
        rule = tr("{change} descends {criterion}", change=change, criterion=self.criterion)
        return rule, rf"$\mathbf{{w}} \leftarrow \mathbf{{w}} + \eta\, {of_w},\quad b \leftarrow b + \eta\, {of_b}$"

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        few = yield from few_rows(samples.x, samples.y, self.ridge, self.penalise_bias)
        rule = (BatchLmsRule if self.mode == "batch" else WidrowHoffRule)(self, samples, weights, few)
        note = tr("No line reaches the target loss: the least possible J is {least}.", least=number(few.least, 4))
        notes = self.notes(samples.x) + ((note,) if -np.inf < rule.target < few.least else ())
        yield from iterate(optimised(rule, self.optimiser, self.rate), notes)


class LmsRule(Descending):
    """J is the same on the few rows of `few` as on the table, less a constant, so they stand in for it."""

    lists_loss = True
    auto_share: float  # of 1/λmax

    def __init__(self, settings: Lms, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        order = None if settings.mode == "batch" else settings.order
        super().__init__(samples, np.tile(start, 3), settings.max_iterations, order)
        self.settings, self.few, half_rows = settings, few, len(samples.x) / 2
        self.curves = (Curve(settings.criterion, floor=few.least if few.optimum else None),)
        self.rate = self.auto_share / few.largest_eigenvalue if isinstance(settings.rate, str) else settings.rate
        self.target = -np.inf if isinstance(settings.target_loss, str) else settings.target_loss
        self.enough = max(few.least + settings.tolerance * half_rows, self.target)
        self.first_loss = self.measure(start)[0]
        self.runaway = DIVERGED * max(self.first_loss, half_rows)
        self._numbers = {"rate": number(self.rate, 3), "limit": number(self.stable_limit, 3)}
        self.hints = {"rate": tr("η = {rate}; the stable limit is {limit}", **self._numbers)}

    @cached_property
    def stable_limit(self) -> float:
        return 2 / self.few.largest_eigenvalue

    def measure(self, a: Floats) -> tuple[float, ...]:
        errors = self.few.y - self.few.x @ a
        return (float(errors @ errors) / 2 + self.few.rest,)

    def has_arrived(self, a: Floats) -> bool:
        return self.measure(a)[0] <= self.enough

    def ending(self, state: State, at_limit: bool) -> Stop:
        overshoots = self.rate > self.stable_limit and not self.losses(state)[0] <= self.first_loss
        return "diverged" if overshoots else super().ending(state, at_limit)

    def reason(self, stop: Stop, state: State) -> str:
        (loss,), least = self.losses(state), number(round(self.few.least, 12), 4)
        count = -(-state.visit // self.visits_per_epoch)
        values = {"count": count, "loss": number(loss, 4), "least": least, **self._numbers}
        if stop == "diverged":
            text = tr("Diverged: the rate {rate} is above the stable limit, {limit}. Lower it, or set it to Auto.")
        elif stop == "limit" and self.few.optimum:
            text = tr(
                "Stopped at the limit, iteration {count:,}, with J = {loss}; the least is {least}. "
                "Standardising or more iterations will bring it closer."
            )
        elif stop == "limit":
            text = tr("Stopped at the limit, iteration {count:,}, with J = {loss}.")
        elif loss <= self.target:
            text = tr("Reached the target at iteration {count:,}, with J = {loss}.")
        else:
            text = tr("Converged at iteration {count:,}, with J = {loss}; the least is {least}.")
        return text.format(**values)


class BatchLmsRule(LmsRule):
    """A state's values are a, then the last descent."""

    visit, auto_share = descend, 1.0

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        (a, descent, _), few = values.reshape(3, -1), self.few
        return a, few.x, few.y, descent, self.rate, self.enough - few.rest, self.runaway

    def gradient(self, a: Floats) -> tuple[float, Floats]:
        return self.measure(a)[0], (self.few.x @ a - self.few.y) @ self.few.x

    def explain(self, before: State, after: State) -> Explanation:
        descent = without_rounding_noise(after.values.reshape(3, -1)[1], np.linalg.norm(self.few.x, axis=0))
        ridge, of_b = self.settings.ridge, self.settings.penalise_bias
        return Explanation(
            (
                ("Σ(y − g)·x − λw" if ridge else "Σ(y − g)·x", vector(descent[:-1])),
                ("Σ(y − g) − λb" if ridge and of_b else "Σ(y − g)", number(descent[-1])),
                *self.change_lines(before, after, number(self.rate), descent),
                ("J", f"{number(after.found[1] + self.few.rest)} → {number(self.losses(after)[0])}"),
            )
        )


@inlined
def _has_settled(values: Floats, X: Floats, y: Floats, low: float, optimum: Floats, tolerance: float) -> bool:
    """At a fixed rate the weights end in a cycle near the optimum, and not on it."""
    size, cycles = len(optimum), True
    for j in range(size):
        cycles = cycles and abs(values[j] - values[2 * size + j]) <= tolerance * abs(values[j] - optimum[j])
        values[2 * size + j] = values[j]
    return cycles or squared_error(values, X, y, values[size : 2 * size]) <= low


class WidrowHoffRule(LmsRule):
    """A state's values are a, room for a descent, and a as it was when the epoch began."""

    visit, settled, auto_share = widrow_hoff, _has_settled, 0.25

    def __init__(self, settings: Lms, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        super().__init__(settings, samples, start, few)
        # An epoch closes at least η·λmin of the way. If that is as little as the tolerance, crawling looks like rest.
        tolerance = settings.tolerance if self.rate * few.least_eigenvalue > 100 * settings.tolerance else -1.0
        self._checks = few.x, few.y, self.enough - few.rest, few.optimum.weights if few.optimum else start, tolerance
        self.ceiling = self.runaway**0.5
        self.decayed = samples.x.shape[1] + (1 if settings.penalise_bias else 0)
        share = self.rate * self.decay
        self.shrinking = share, share if settings.penalise_bias else 0.0

    @property
    def decay(self) -> float:
        return self.settings.ridge / len(self.samples.x)

    def checks(self, values: Floats) -> tuple[Any, ...]:
        return self._checks

    @cached_property
    def stable_limit(self) -> float:
        """Below 2/‖(x, 1)‖² no single correction overshoots by more than the error it corrects."""
        x = self.samples.x
        return 2 / (
            max(parallel_map(lambda rows: float(squared_lengths(x[rows]).max()), blocks(*x.shape))) + 1 + self.decay
        )

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.rate, self.decay, self.decayed

    def taken_over(self, optimiser: str, rate: float) -> Rule:
        return OptimisedLmsRule(self, optimiser, rate)

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if abs(state.found[1]) > self.ceiling else super().ending(state, at_limit)

    def explain(self, before: State, after: State) -> Explanation:
        error = after.found[2]
        change = self.change_lines(before, after, f"{number(self.rate)}·{factor(error)}")
        lines = (*self.sample_lines(before, after), ("y − g", number(error)), *change)
        return Explanation(lines, rows=np.array([self.row(after)]))


@inlined
def _is_low(a: Floats, X: Floats, y: Floats, room: Floats, low: float) -> bool:
    return squared_error(a, X, y, room) <= low


class OptimisedLmsRule(OptimisedRule):
    visit, settled, compiled = optimised_step, _is_low, True
    plain: WidrowHoffRule

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.row_arguments(values, self.plain.decay, self.plain.decayed)

    def checks(self, values: Floats) -> tuple[Any, ...]:
        few = self.plain.few
        return few.x, few.y, self.parts(values)[1], self.plain.enough - few.rest
