"""Softmax regression: gₖ = wₖ·x + bₖ and P(k|x) = exp(gₖ) / Σ exp(g), minimising J = ½‖W‖² + C·Σ −ln P(own class|x).

With no penalty, J is the mean of that cross-entropy: the first term goes, and C is 1/n.
`a` has a row (wₖ, bₖ) for each class, and t is 1 for a sample's own class and 0 for the others.
"""

from collections.abc import Callable
from math import exp
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from separatrix.algorithms.descent.optimisers import descend, step
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.compiling import inlined
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.algorithms.numerics.vectors import discriminant, move, shrink
from separatrix.algorithms.probabilistic.hessian_free import Curvature
from separatrix.resources.translation import QT_TR_NOOP

if TYPE_CHECKING:
    from separatrix.algorithms.probabilistic.logistic import Logistic
    from separatrix.algorithms.probabilistic.softmax_rules import SoftmaxDescent

TOLERANCE = 1e-13  # the fall in J that is still to come, as a share of J
ROUGH_TOLERANCE = 1e-6  # the same on a large table


class Slope(NamedTuple):
    loss: float  # J
    gradient: Floats  # ∇J
    P: Floats  # classes × rows


Slopes = Callable[[Floats], Slope]


def slope(a: Floats, X: Floats, labels: Indices, C: float, penalised: bool) -> Slope:
    """J, and ∇ₖJ = (wₖ, 0) + C·Σ (Pₖ − tₖ)·(x, 1)."""
    W, P = np.zeros_like(a), np.empty((len(a), len(X)))
    if penalised:
        W[:, :-1] = a[:, :-1]

    def sums(rows: slice) -> Floats:
        g, own = a[:, :-1] @ X[rows].T + a[:, -1:], (labels[rows], np.arange(rows.stop - rows.start))
        g -= g.max(axis=0)  # this changes no P, and nothing overflows
        powers = np.exp(np.maximum(g, -600))
        total = powers.sum(axis=0)
        P[:, rows] = error = powers / total
        error[own] -= 1
        return np.append(np.column_stack([error @ X[rows], error.sum(axis=1)]), np.sum(np.log(total) - g[own]))

    total = parallel_sum(sums, blocks(len(X), X.shape[1] + 3 * len(a), least=128))
    return Slope(float(np.vdot(W, W) / 2 + C * total[-1]), W + C * total[:-1].reshape(a.shape), P)


def newton_step(a: Floats, X: Floats, labels: Indices, slope_at: Slopes, H: Curvature) -> tuple[Any, ...]:
    """a ← a − t·H⁻¹∇J, with t halved from 1 until J falls."""
    loss, gradient, P = slope_at(a)
    direction = -H.solve(P, gradient)
    promise, t = -np.vdot(gradient, direction), 1.0
    while t * promise > (ROUGH_TOLERANCE if H.rough else TOLERANCE) * loss:
        if slope_at(a + t * direction).loss <= loss - 1e-4 * t * promise:
            a += t * direction
            return True, loss, gradient, direction, t
        t /= 2
    return False, loss


def gradient_step(
    a: Floats, X: Floats, labels: Indices, rule: "SoftmaxDescent", gradient: Floats, memory: Floats
) -> tuple[bool, float]:
    """a ← a − η∇J, or another optimiser's step."""
    loss, gradient[:], _ = rule.slope_at(a)
    if moves := not rule.is_flat(gradient):
        descend(rule.optimiser, a.ravel(), gradient.ravel(), memory, rule.rate)
    return moves, loss


@inlined
def probabilities(a: Floats, x: Floats, P: Floats) -> None:
    """P ← exp(g) / Σ exp(g), for one sample."""
    top, total = -np.inf, 0.0
    for k in range(len(a)):
        P[k] = discriminant(a[k], x)
        top = max(top, P[k])
    for k in range(len(a)):
        P[k] = exp(P[k] - top)
        total += P[k]
    for k in range(len(a)):
        P[k] /= total


@inlined
def stochastic_step(
    a: Floats, x: Floats, own: int, rate: float, C: float, decay: float, P: Floats
) -> tuple[bool, float]:
    """One sample:  aₖ ← aₖ + η·C·(tₖ − Pₖ)·(x, 1) − η·wₖ/n.  `decay` is 1/n; with no penalty it is 0, and C is 1."""
    probabilities(a, x, P)
    for k in range(len(a)):
        shrink(a[k], rate * decay, len(x))
        move(a[k], rate * C * ((1.0 if k == own else 0.0) - P[k]), x, True)
    return True, a[0][0]


@inlined
def optimised_step(
    a: Floats, x: Floats, own: int, C: float, decay: float, P: Floats, gradient: Floats, descent: tuple[Any, ...]
) -> tuple[bool, float]:
    """The same sample's ∇ₖ = C·(Pₖ − tₖ)·(x, 1) + wₖ/n, handed to an optimiser, which sees a and ∇ flat."""
    probabilities(a, x, P)
    for k in range(len(a)):
        error = C * (P[k] - (1.0 if k == own else 0.0))
        for j in range(len(x)):
            gradient[k][j] = error * x[j] + decay * a[k][j]
        gradient[k][len(x)] = error
    step(*descent)
    return True, a[0][0]


@inlined
def moved_little(a: Floats, before: Floats, least: float) -> bool:
    """‖a − a as the epoch began‖ < least"""
    squares = 0.0
    for k in range(len(a)):
        for j in range(len(a[k])):
            squares += (a[k][j] - before[k][j]) * (a[k][j] - before[k][j])
            before[k][j] = a[k][j]
    return squares < least * least


def statement(settings: "Logistic") -> tuple[str, str]:
    entropy = r"\sum_i -\ln P(y_i \mid \mathbf{x}_i),\quad P(k \mid \mathbf{x}) = \frac{e^{g_k}}{\sum_j e^{g_j}}$"
    if settings.C == "none":
        return QT_TR_NOOP("Minimise the mean of −ln P(own class|x)"), r"$\min\ \frac{1}{n} " + entropy
    return QT_TR_NOOP("Minimise ½‖W‖² + C·Σ −ln P(own class|x)"), r"$\min\ \frac{1}{2} \Vert W \Vert^2 + C " + entropy
