"""With one feature the decision changes at a few thresholds, and the probability of error is a sum of areas."""

from collections.abc import Callable

import numpy as np

from separatrix.algorithms.base.model import REJECT, Cuts
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.probabilistic.density import Density

HALVINGS = 40


def thresholds(decide: Callable[[Floats], Indices], marks: Floats) -> tuple[Floats, Indices]:
    """Where the decision changes, found by bisection between sorted `marks`; and the decision on each interval."""
    decided = decide(marks[:, None])
    changes = np.flatnonzero(np.diff(decided))
    low, high, before = marks[changes], marks[changes + 1], decided[changes]
    for _ in range(HALVINGS if len(changes) else 0):
        middle = (low + high) / 2
        unchanged = decide(middle[:, None]) == before
        low, high = np.where(unchanged, middle, low), np.where(unchanged, high, middle)
    return high, np.append(before, decided[-1])


def cuts(decide: Callable[[Floats], Indices], density: Density, priors: Floats) -> Cuts | None:
    """P(error) = Σ P(ωᵢ) ∫ p(x|ωᵢ) dx, over the x that are given to another class."""
    if not len(marks := np.unique(density.landmarks())):
        return None
    t, decided = thresholds(decide, marks)
    masses = np.diff(density.below(t), prepend=0, append=1)
    wrong = (decided != np.arange(len(priors))[:, None]) & (decided != REJECT)
    return Cuts(t, priors * np.sum(masses, axis=1, where=wrong))
