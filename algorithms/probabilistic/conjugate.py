"""The Bayesian estimate of Gaussian classes, whose p(x|ω) is Student's t.

The prior is normal-inverse-Wishart, worth s rows that have the mean m₀ and the variances S₀ of all classes together.
"""

from math import lgamma, log, pi

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.covariance import Overall
from separatrix.algorithms.numerics.symmetric import Symmetric


def predictive(
    m: Floats, Sigmas: list[Symmetric], n: Indices, form: str, s: float, overall: Overall
) -> tuple[Floats, list[Symmetric], list[float]]:
    """From the maximum-likelihood m and Σ, with κ = n + s and Ψ = nΣ + sS₀ + (ns/κ)(m − m₀)(m − m₀)ᵀ:

    the mean (n·m + s·m₀)/κ, the covariance (1 + 1/κ)·Ψ/κ, and κ + 2 degrees of freedom.
    """
    m0, S0, kappa = overall.mean, Symmetric.of_diagonal(overall.variances), n + s
    shifts = np.sqrt(n * s / kappa)[:, None] * (m - m0)
    covariances, freedom = [], []
    for i, Sigma in enumerate(Sigmas):
        pooled = slice(None) if form == "shared" else slice(i, i + 1)  # the classes whose rows estimate this Σ
        rows = float(n[pooled].sum())
        Psi = Sigma * rows + S0 * s + Symmetric(shifts[pooled])
        covariances.append(Psi * (1 + 1 / kappa[i]) / (rows + s))
        freedom.append((rows + s) * (len(m0) if form == "spherical" else 1) + 2)  # one σ² learns from every feature
    return m + (m0 - m) * (s / kappa)[:, None], covariances, freedom


def log_student(r2: Floats, d: int, nu: float) -> Floats:
    """ln p + ½ ln|Σ| in d dimensions, with ν degrees of freedom, at r² = (x − μ)ᵀΣ⁻¹(x − μ)."""
    constant = lgamma((nu + d) / 2) - lgamma(nu / 2) - d / 2 * log((nu - 2) * pi)
    return np.asarray(constant - (nu + d) / 2 * np.log1p(r2 / (nu - 2)))
