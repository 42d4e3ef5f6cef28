"""The shapes of Parzen windows, φ(u) at u = (x − xᵢ)/h. Each has an integral of 1."""

from collections.abc import Callable
from math import lgamma, log, pi
from typing import NamedTuple

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE, ln

EDGE = 1 + 1e-10  # a row on the edge is inside, however its distance rounds


class Window(NamedTuple):
    log_shape: Callable[[Floats], Floats]  # ln φ at the length r of u, without its constant
    log_volume: Callable[[int], float]  # ln of the shape's integral in d dimensions
    variance: Callable[[int], float]  # along one of d axes
    tail: Callable[[Floats], Floats]  # the area beyond r ≥ 0, in one dimension
    edge: float = np.inf  # the r at which it ends
    metric: str = "euclidean"  # by which r is measured


def log_ball(d: int) -> float:
    """The volume of the unit ball, π^(d/2) / Γ(d/2 + 1)."""
    return d / 2 * log(pi) - lgamma(d / 2 + 1)


def normal_tail(r: Floats) -> Floats:
    from scipy.special import ndtr

    return np.asarray(ndtr(-r))


WINDOWS = {
    "gaussian": Window(lambda r: -(r**2) / 2, lambda d: d / 2 * log(2 * pi), lambda d: 1, normal_tail),
    "cube": Window(
        lambda r: np.where(r <= EDGE / 2, 0, IMPOSSIBLE),
        lambda d: 0,
        lambda d: 1 / 12,
        lambda r: 0.5 - r,
        0.5,
        "chebyshev",
    ),
    "ball": Window(
        lambda r: np.where(r <= EDGE, 0, IMPOSSIBLE), log_ball, lambda d: 1 / (d + 2), lambda r: (1 - r) / 2, 1
    ),
    "triangular": Window(
        lambda r: ln(1 - r),
        lambda d: log_ball(d) - log(d + 1),
        lambda d: (d + 1) / ((d + 2) * (d + 3)),
        lambda r: (1 - r) ** 2 / 2,
        1,
    ),
    "epanechnikov": Window(
        lambda r: ln(1 - r**2),
        lambda d: log_ball(d) + log(2 / (d + 2)),
        lambda d: 1 / (d + 4),
        lambda r: (2 - 3 * r + r**3) / 4,
        1,
    ),
    "exponential": Window(
        lambda r: -r, lambda d: log_ball(d) + lgamma(d + 1), lambda d: d + 1, lambda r: np.exp(-r) / 2
    ),
}
