"""Logistic regression: P(first class | x) = σ(g), minimising J = ½‖w‖² + C·Σ ln(1 + exp(−y·g))."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Training
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.few_rows import FewRows, few_rows
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.rules import LineRule, g_of_rows, weighted_sum
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.newton import FIRST_GAINS, Hessian, Hessians, weighted_scatter, weighty_rows
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr

TOLERANCE = 1e-13  # the fall in J that is still to come, as a share of J
RUNAWAY = 1e6  # times the starting loss


class Slope(NamedTuple):
    loss: float  # J
    gradient: Floats  # ∇J
    p: Floats  # σ(−y·g): the chance that each row is given of the wrong class


def slope(a: Floats, X: Floats, y: Floats, C: float) -> Slope:
    """J, and ∇J = (w, 0) − C·Σ p·y·(x, 1)."""
    w, p = a[:-1], np.empty(len(X))

    def sums(rows: slice) -> Floats:
        reach = y[rows] * g_of_rows(a, X[rows])
        small = np.exp(-np.minimum(np.abs(reach), 600))  # in these terms nothing overflows
        p[rows] = np.maximum(small, reach <= 0) / (1 + small)
        log_loss = np.log1p(small).sum() - np.minimum(reach, 0).sum()
        return np.append(weighted_sum(p[rows] * y[rows], X[rows]), log_loss)

    total = parallel_sum(sums, blocks(len(X), len(a) + 4, 1 << 18))
    return Slope(float(w @ w / 2 + C * total[-1]), np.append(w, 0) - C * total[:-1], p)


def hessian(X: Floats, curvatures: Floats, C: float) -> Hessian:
    """H = diag(1, …, 1, 0) + C·Σ p(1 − p)·(x, 1)(x, 1)ᵀ. About the rows' weighted mean, b separates from w."""
    mean = curvatures @ X / curvatures.sum()
    return Hessian(np.identity(len(mean)) + C * weighted_scatter(X, mean, curvatures), C * curvatures.sum(), mean)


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


def gradient_step(a: Floats, X: Floats, y: Floats, C: float, rate: float, ends: "Ending") -> tuple[Any, ...]:
    """a ← a − η∇J"""
    loss, gradient, _ = slope(a, X, y, C)
    if moves := not ends(loss, gradient):
        a -= rate * gradient
    return moves, loss, gradient, -gradient, rate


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

    C: float = setting(
        1.0, Kind.NUMBER, "C", QT_TR_NOOP("The weight of the log-loss. A smaller C gives a shorter w."), 1e-9, 1e9
    )
    method: str = setting(
        "newton",
        Kind.CHOICE,
        QT_TR_NOOP("Method"),
        QT_TR_NOOP("Newton's method uses the curvature of J too. Gradient descent only follows its slope."),
        choices={"newton": QT_TR_NOOP("Newton"), "gradient": QT_TR_NOOP("Gradient descent")},
    )
    rate: float | str = RATE.setting(
        "auto",
        help=QT_TR_NOOP("The step size. Auto is 1/(1 + C·λmax/4), at which J can only fall."),
        choices=AUTO,
        applies=lambda settings: settings.method == "gradient",
    )
    start: Start = START.setting("zero")
    max_iterations: int = MAX_ITERATIONS.setting(1000)

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        notes = penalty_notes(samples.x, self.C)
        if self.method == "newton":
            limit_matrix(samples.x.shape[1])
            yield from iterate(NewtonRule(self, samples, np.concatenate([weights, weights, FIRST_GAINS])), notes)
        else:
            few = yield from few_rows(samples.x, samples.y)
            yield from iterate(GradientRule(self, samples, weights, few), notes)


class LogisticModel(LinearModel):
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

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats) -> None:
        super().__init__(samples, start, settings.max_iterations)
        self.C = settings.C
        self.curves = (Curve(tr("J = ½‖w‖² + C·Σ log-loss")), Curve(tr("errors")))
        self._last: tuple[bytes, Slope] | None = None

    def slope_at(self, a: Floats) -> Slope:
        """The point that ends one step begins the next, and is worked out once."""
        if not (last := self._last) or last[0] != a.tobytes():
            last = self._last = a.tobytes(), slope(a, self.samples.x, self.samples.y, self.C)
        return last[1]

    def measure(self, a: Floats) -> tuple[float, ...]:
        loss, _, p = self.slope_at(a)
        return loss, float(np.count_nonzero(p >= 0.5))

    def model(self, state: State) -> Model:
        weights = self.weights(state)
        return LogisticModel(weights[:-1].copy(), float(weights[-1]))

    def reason(self, stop: Stop, state: State) -> str:
        values = {"count": state.visit, "loss": number(self.losses(state)[0], 4)}
        if stop == "diverged":
            return tr("Diverged: J grows at this rate. Lower it, or set it to Auto.")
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


class NewtonRule(LogisticRule):
    """A state's values are a, then the memory of its Hessians."""

    visit = newton_step
    _kept: tuple[bytes, Hessian] | None = None

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        a, memory = np.split(values, [self.samples.x.shape[1] + 1])
        return a, self.samples.x, self.samples.y, self.slope_at, Hessians(len(self.samples.x), memory, self._hessian)

    def _hessian(self, a: Floats, gain: float) -> Hessian:
        if not (kept := self._kept) or kept[0] != np.append(a, gain).tobytes():
            p = self.slope_at(a).p
            rows, curvatures = weighty_rows(self.samples.x, p * (1 - p), gain)
            kept = self._kept = np.append(a, gain).tobytes(), hessian(rows, curvatures, self.C)
        return kept[1]


class GradientRule(LogisticRule):
    visit = gradient_step

    def __init__(self, settings: Logistic, samples: TrainingSet, start: Floats, few: FewRows) -> None:
        super().__init__(settings, samples, start)
        safe, n = 1 / (1 + self.C * few.largest_eigenvalue / 4), len(samples.x)
        self.rate = safe if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}
        # A slope is judged about the mean and beside its feature's spread, so units and offsets cannot fake an end.
        self._mean = np.append(samples.x.mean(axis=0), 0)
        self._flat = 1e-7 * np.sqrt(self.C * n * np.append(1 + self.C * n * samples.x.var(axis=0), self.C * n))
        self._first_loss = self.measure(start)[0]

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return values, self.samples.x, self.samples.y, self.C, self.rate, self._ends

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "diverged" if self.losses(state)[0] > self._first_loss * (1 + 1e-9) else super().ending(state, at_limit)

    def _ends(self, loss: float, gradient: Floats) -> bool:
        flat = np.all(np.abs(gradient - gradient[-1] * self._mean) <= self._flat)
        return bool(flat) or loss > RUNAWAY * max(self._first_loss, self.C * len(self.samples.x))
