"""The Bhattacharyya bound on the least error between Gaussian classes."""

from itertools import combinations
from math import exp, sqrt

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.covariance import Covariance, DiagonalCovariance, halfway

MOST_WORK = 3e7  # pairs of classes × features³


def distance(mu1: Floats, Sigma1: Covariance, mu2: Floats, Sigma2: Covariance) -> float:
    """k = ⅛ (μ₂ − μ₁)ᵀΣ⁻¹(μ₂ − μ₁) + ½ ln(|Σ| / √(|Σ₁||Σ₂|)), where Σ = (Σ₁ + Σ₂)/2"""
    Sigma = halfway(Sigma1, Sigma2)
    r2 = float(np.square(Sigma.whiten((mu2 - mu1)[:, None])).sum())
    return r2 / 8 + max(Sigma.log_determinant - (Sigma1.log_determinant + Sigma2.log_determinant) / 2, 0) / 2


def bound(mu: Floats, Sigmas: list[Covariance], P: Floats) -> float | None:
    """P(error) ≤ √(P₁P₂)·e⁻ᵏ, summed over the pairs if there are more classes. None if that would take long."""
    c, d = mu.shape
    each_pair = 1e5 + (d if isinstance(Sigmas[0], DiagonalCovariance) else d**3)
    if c * (c - 1) / 2 * each_pair > MOST_WORK:
        return None
    pairs = combinations(range(c), 2)
    return sum(sqrt(P[i] * P[j]) * exp(-distance(mu[i], Sigmas[i], mu[j], Sigmas[j])) for i, j in pairs)
