"""Logistic regression: P(first class | x) = σ(g), minimising J = ½‖w‖² + C·Σ ln(1 + exp(−y·g)).

With no penalty, J is the mean of the log-loss: the first term goes, and C is 1/n.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Training
from separatrix.algorithms.base.order import ORDER
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.compose.two_class import MULTICLASS, TwoClassAlgorithm
from separatrix.algorithms.descent.line import (
    RowDescent,
    follow_row,
)
from separatrix.algorithms.descent.optimisers import OPTIMISER, STATEMENTS
from separatrix.algorithms.linear.rules import g_of_rows, weighted_sum
from separatrix.algorithms.linear.start import MAX_ITERATIONS, MAX_UPDATES, RATE, START, Start
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.newton import Hessian, Hessians, weighted_scatter
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.algorithms.numerics.vectors import discriminant, move, shrink
from separatrix.algorithms.probabilistic import softmax, softmax_rules
from separatrix.resources.translation import QT_TR_NOOP, tr

TOLERANCE = 1e-13  # the fall in J that is still to come, as a share of J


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
            "Stochastic descent spreads one such step over an epoch. Momentum takes the same, or a tenth for single "
            "rows. Adagrad, RMSProp and Adam move each weight by about η, so their Auto shrinks as the features grow."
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
        return softmax_rules.train(self, samples)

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
        from separatrix.algorithms.probabilistic import logistic_rules  # it imports this module

        return logistic_rules.train(self, samples)
