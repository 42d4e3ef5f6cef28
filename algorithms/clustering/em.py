"""Expectation–maximisation for a mixture of Gaussians, p(x) = Σ πₖ·N(x|μₖ, Σₖ).

Tables have a row for each component and a column for each x. A diagonal or spherical Σ is held as its diagonal.
Every x is measured from the mean of all rows, so that sums of squares keep their digits.
"""

from dataclasses import dataclass
from functools import cached_property
from math import log, pi
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, log_sum_exp, squared_lengths
from separatrix.algorithms.numerics.threads import filled, parallel_sum
from separatrix.algorithms.numerics.weighted import NEGLIGIBLE, weighted_distances, weighted_powers
from separatrix.algorithms.probabilistic.gaussian import FAR

NO_ROWS = 1e-9  # a component with fewer has lost them all


class Bounds(NamedTuple):
    """What Σ may be. Without a floor, a Gaussian on one row shrinks to a point, and the likelihood has no maximum."""

    form: str  # full, diagonal or spherical
    origin: Floats  # the mean of all rows
    floor: Floats  # the least variance of each feature


def log_gaussians(x: Floats, mu: Floats, W: Floats) -> Floats:
    """−½ (x − μ)ᵀΣ⁻¹(x − μ) for each component, where WᵀW = Σ⁻¹"""
    if W.ndim == 3:
        r2 = np.array([squared_lengths((x - mu_k) @ W_k.T) for mu_k, W_k in zip(mu, W, strict=True)])
    else:
        r2 = weighted_distances(x, mu, W * W)
    return np.asarray(np.minimum(r2, FAR) / -2)


def responsibilities(joints: Floats) -> tuple[Floats, Floats]:
    """The E step: γₖ = πₖ·N(x|μₖ, Σₖ) / p(x), from the logarithms of those products. Then ln p(x)."""
    shares = joints.copy()
    log_p = log_sum_exp(shares)  # which leaves the terms of the sum in their place
    return shares / shares.sum(axis=0), log_p


def weighted_sums(x: Floats, gamma: Floats, form: str) -> Floats:
    """A row for each component: Nₖ = Σ γₖ, then Σ γₖ·x, then Σ γₖ·xxᵀ or its diagonal."""
    if form == "full":
        rows = (np.flatnonzero(gamma_k > NEGLIGIBLE) for gamma_k in gamma)
        rooted = (x.take(i, axis=0) * np.sqrt(gamma_k[i])[:, None] for i, gamma_k in zip(rows, gamma, strict=True))
        first, second = gamma @ x, np.array([(v.T @ v).ravel() for v in rooted])
    else:
        first, second = weighted_powers(x, gamma)
    return np.column_stack([gamma.sum(axis=1), first, second])


def maximised(sums: Floats, old: "Mixture") -> "Mixture":
    """The M step: πₖ = Nₖ/N, μₖ = Σ γₖ·x / Nₖ, Σₖ = Σ γₖ·xxᵀ / Nₖ − μₖμₖᵀ. One with no rows stays where it is."""
    N, d = sums[:, 0] * (sums[:, 0] > NO_ROWS), old.mu.shape[1]
    mu, Sigma, held, alive = old.mu.copy(), old.Sigma.copy(), np.zeros(len(N), bool), N > 0
    m, squares = np.hsplit(sums[alive, 1:] / N[alive, None], [d])
    S = squares.reshape(-1, d, d) - m[:, :, None] * m[:, None] if Sigma.ndim == 3 else squares - m * m
    mu[alive], (Sigma[alive], held[alive]) = m + old.bounds.origin, bounded(S, old.bounds)
    return Mixture(mu, N / N.sum(), Sigma, held, old.bounds)


def bounded(S: Floats, bounds: Bounds) -> tuple[Floats, NDArray[np.bool_]]:
    """Each S, with any variance below the floor raised to it. That is the likeliest Σ allowed, so EM still climbs."""
    if bounds.form == "full":
        unit = np.outer(np.sqrt(bounds.floor), np.sqrt(bounds.floor))
        variances, axes = np.linalg.eigh(S / unit)
        lacking = np.maximum(1 - variances, 0)
        return S + (axes * lacking[:, None]) @ axes.mT * unit, np.asarray(lacking.any(axis=1))
    if bounds.form == "spherical":
        S = np.broadcast_to(S.mean(axis=1, keepdims=True), S.shape)
    return np.maximum(S, bounds.floor), np.asarray((bounds.floor > S).any(axis=1))


@dataclass(frozen=True, eq=False)
class Mixture:
    mu: Floats  # components × features, in the units trained on
    pi: Floats
    Sigma: Floats
    held: NDArray[np.bool_]  # whether the floor holds each Σ up
    bounds: Bounds

    def log_joints(self, x: Floats) -> Floats:
        """ln πₖ·N(x|μₖ, Σₖ)"""
        table = np.empty((len(x), len(self.pi)), order="F")
        return filled(
            table, lambda rows: self._log_joints(x[rows] - self.bounds.origin).T, row_blocks(x, len(self.pi))
        ).T

    def log_density(self, x: Floats) -> Floats:
        return log_sum_exp(self.log_joints(x))

    def memberships(self, x: Floats) -> Floats:
        """γ, with a row for each x."""
        gamma, _ = responsibilities(self.log_joints(x))
        return np.where(gamma > NEGLIGIBLE, gamma, 0).T

    def likeliest(self, x: Floats) -> Indices:
        return np.asarray(self.log_joints(x).argmax(axis=0))

    def expected(self, x: Floats) -> tuple[Floats, float]:
        """The E step's weighted sums, and the mean of ln p(x). One pass finds both, and no γ is kept."""

        def of_block(rows: slice) -> Floats:
            block = x[rows] - self.bounds.origin
            gamma, log_p = responsibilities(self._log_joints(block))
            return np.append(weighted_sums(block, gamma, self.bounds.form), log_p.sum())

        total = parallel_sum(of_block, row_blocks(x, len(self.pi)))
        return total[:-1].reshape(len(self.pi), -1), float(total[-1] / len(x))

    @property
    def matrices(self) -> Floats:
        return self.Sigma if self.Sigma.ndim == 3 else self.Sigma[:, None] * np.eye(self.mu.shape[1])

    @property
    def free_parameters(self) -> int:
        d = self.mu.shape[1]
        of_Sigma = {"full": d * (d + 1) // 2, "diagonal": d, "spherical": 1}[self.bounds.form]
        return int(np.count_nonzero(self.pi) * (1 + d + of_Sigma) - 1)

    def packed(self) -> Floats:
        return np.concatenate([self.mu.ravel(), self.pi, self.held, self.Sigma.ravel()])

    @classmethod
    def unpacked(cls, theta: Floats, k: int, bounds: Bounds) -> "Mixture":
        d = len(bounds.origin)
        mu, (pi, held), Sigma = theta[: k * d], theta[k * d : k * (d + 2)].reshape(2, k), theta[k * (d + 2) :]
        shape = (k, d, d) if bounds.form == "full" else (k, d)
        return cls(mu.reshape(k, d), pi, Sigma.reshape(shape), held > 0, bounds)

    def numbers(self) -> dict[str, Any]:
        name = "covariances" if self.Sigma.ndim == 3 else "variances"
        return {"weights": self.pi.tolist(), "centres": self.mu.tolist(), name: self.Sigma.tolist()}

    def _log_joints(self, x: Floats) -> Floats:
        W, constants = self._factors
        return log_gaussians(x, self.mu - self.bounds.origin, W) + constants[:, None]

    @cached_property
    def _factors(self) -> tuple[Floats, Floats]:
        """W, and ln πₖ − (d/2) ln 2π − ½ ln|Σₖ|."""
        if self.Sigma.ndim == 3:
            unit = np.sqrt(self.bounds.floor)
            W = np.linalg.inv(np.linalg.cholesky(self.Sigma / np.outer(unit, unit))) / unit
            diagonal = W.diagonal(axis1=1, axis2=2)
        else:
            W = diagonal = self.Sigma**-0.5
        log_pi = np.log(self.pi, out=np.full_like(self.pi, -10 * FAR), where=self.pi > 0)
        return W, log_pi - len(diagonal.T) / 2 * log(2 * pi) + np.log(diagonal).sum(axis=1)


def row_blocks(x: Floats, k: int) -> list[slice]:
    return blocks(len(x), x.shape[1] + k, least=512)
