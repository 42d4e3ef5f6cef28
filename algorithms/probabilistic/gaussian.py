"""Gaussian classes, p(x|ω) = N(μ, Σ)."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import log, pi
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Line, Sheet
from separatrix.algorithms.neighbours.nearest_mean import discriminants
from separatrix.algorithms.numerics.arrays import Floats, Indices, centred, squared_lengths
from separatrix.algorithms.numerics.covariance import (
    FILL,
    Covariance,
    DiagonalCovariance,
    FullCovariance,
    Overall,
)
from separatrix.algorithms.numerics.scatter import class_means, class_variances, scatter
from separatrix.algorithms.numerics.symmetric import Symmetric
from separatrix.algorithms.probabilistic import bhattacharyya
from separatrix.algorithms.probabilistic.conjugate import log_student, predictive
from separatrix.algorithms.probabilistic.density import Density
from separatrix.algorithms.probabilistic.wording import covariance_sheets
from separatrix.algorithms.transforms.polynomial import MOST_TERMS, Polynomial, Term, monomials
from separatrix.resources.translation import tr

INDEPENDENT = ("diagonal", "spherical")
FAR = 1e280  # a squared distance beyond this would overflow in the sums


def maximum_likelihood(x: Floats, labels: Indices, n: Indices, mu: Floats, form: str) -> Work[list[Symmetric]]:
    """Σ = Σ (x − μ)(x − μ)ᵀ / n, over each class's rows. A shared Σ is over all the rows."""
    if form in INDEPENDENT:
        return [Symmetric.of_diagonal(variances) for variances in class_variances(x, labels, mu, n)]
    if form == "shared":
        Sw = yield from scatter(lambda rows: x[rows] - mu.take(labels[rows], axis=0), len(x), mu)
        return [Sw / len(x)] * len(n)

    def class_scatter(members: Indices, mean: Floats) -> Work[Symmetric]:
        return scatter(lambda rows: centred(x.take(members[rows], axis=0), mean).T, len(members), mean)

    Sigmas = []
    for i in range(len(n)):
        S = yield from class_scatter(np.flatnonzero(labels == i), mu[i])
        Sigmas.append(S / n[i])
    return Sigmas


def pooled(Sigmas: list[Symmetric], n: Indices, alpha: float) -> list[Symmetric]:
    """Σᵢ(α) = ((1 − α)nᵢΣᵢ + αNΣ) / ((1 − α)nᵢ + αN), where NΣ = Σ nᵢΣᵢ"""
    scatters = [Sigma * rows for Sigma, rows in zip(Sigmas, n.tolist(), strict=True)]
    Sw, N = sum(scatters[1:], scatters[0]), int(n.sum())
    return [
        (S * (1 - alpha) + Sw * alpha) / ((1 - alpha) * rows + alpha * N)
        for S, rows in zip(scatters, n.tolist(), strict=True)
    ]


def shrunk(Sigma: Symmetric, beta: float, target: str) -> Symmetric:
    """Σ(β) = (1 − β)Σ + βσ²I, where σ² is the mean of Σ's diagonal, or 1"""
    variance = 1.0 if target == "identity" else Sigma.diagonal.mean()
    return Sigma * (1 - beta) + Symmetric.of_diagonal(np.full_like(Sigma.diagonal, beta * variance))


def in_form(form: str, Sigma: Symmetric, overall: Overall) -> Covariance:
    """All of Σ, its diagonal, or σ²I with σ² the mean of that diagonal."""
    if form == "spherical":
        unit = np.sqrt(overall.variances.mean()) or overall.unit.max()
        return DiagonalCovariance(np.full_like(overall.unit, Sigma.diagonal.mean()), unit)
    if form == "diagonal":
        return DiagonalCovariance(Sigma.diagonal, overall.unit)
    return FullCovariance(Sigma, overall.unit)


def log_gaussian(x: Floats, mu: Floats, Sigma: Covariance) -> Floats:
    """ln p(x|ω) = −½ (x − μ)ᵀΣ⁻¹(x − μ) − (d/2) ln 2π − ½ ln|Σ|"""
    r2 = np.minimum(squared_lengths(Sigma.whiten(centred(x, mu)).T), FAR)
    return -(r2 + (len(mu) * log(2 * pi) + Sigma.log_determinant)) / 2


class Estimator(NamedTuple):
    form: str
    strength: float | None = None  # of the prior, if the estimate is Bayesian
    pooling: float = 0.0
    shrinkage: float = 0.0
    target: str = "mean-variance"


def fit_gaussians(
    samples: TrainingSet, estimator: Estimator, mu: Floats | None = None, known: list[Covariance] | None = None
) -> Work["Gaussians"]:
    """μ = Σ x / n unless it is given, and Σ is estimated about it unless it is `known`."""
    (form, strength, pooling, shrinkage, target), n = estimator, samples.counts
    mu = class_means(samples.x, samples.labels, n) if mu is None else mu
    if known:
        return Gaussians("shared" if len(set(known)) == 1 else "per-class", mu, known, [])
    if form not in INDEPENDENT:
        limit_matrix(samples.x.shape[1])
    Sigmas = yield from maximum_likelihood(samples.x, samples.labels, n, mu, form)
    overall = Overall(mu, n, n @ np.array([Sigma.diagonal for Sigma in Sigmas]) / n.sum())
    mu, Sigmas, freedom = predictive(mu, Sigmas, n, form, strength, overall) if strength else (mu, Sigmas, [])
    if pooling and form != "shared":
        Sigmas = pooled(Sigmas, n, pooling)
    inverted = {}
    for Sigma in dict.fromkeys(Sigmas):  # a shared one only once
        yield Fit()
        inverted[Sigma] = in_form(form, shrunk(Sigma, shrinkage, target) if shrinkage else Sigma, overall)
    singular = [name for name, Sigma in zip(samples.classes, Sigmas, strict=True) if inverted[Sigma].singular]
    note = tr(
        "The covariance is singular for {classes}. Directions without scatter were given {share} of the overall "
        "variance.",
        classes=", ".join(singular),
        share=number(FILL**2),
    )
    return Gaussians(form, mu, [inverted[Sigma] for Sigma in Sigmas], freedom, (note,) if singular else ())


@dataclass(frozen=True, eq=False)
class Gaussians(Density):
    form: str
    means: Floats
    covariances: list[Covariance]
    freedom: list[float]  # of each class's Student's t; empty for Gaussians
    notes: tuple[str, ...] = ()

    def log_likelihoods(self, x: Floats) -> Floats:
        classes = list(zip(self.means, self.covariances, strict=True))
        if not self.freedom:
            return np.array([log_gaussian(x, mu, Sigma) for mu, Sigma in classes])
        table = []
        for (mu, Sigma), nu in zip(classes, self.freedom, strict=True):
            squares = Sigma.whiten(centred(x, mu)).clip(-(FAR**0.5), FAR**0.5) ** 2
            if self.form == "diagonal":  # each feature has a t of its own
                table.append(log_student(squares, 1, nu).sum(axis=0) - Sigma.log_determinant / 2)
            else:
                table.append(log_student(squares.sum(axis=0), len(mu), nu) - Sigma.log_determinant / 2)
        return np.array(table)

    def log_ratios(self, x: Floats) -> Floats:
        """With one Σ the quadratic term is shared, and what is left is linear. Here it is less the first class's."""
        if self.form != "shared" or self.freedom:
            return self.log_likelihoods(x)
        w, b = self._linear_parts
        table = np.zeros((len(w), len(x)))
        np.add((w[1:] - w[0]) @ x.T, (b[1:] - b[0])[:, None], out=table[1:])
        return table

    def landmarks(self) -> Floats:
        return np.ravel(self.means + self._deviations * np.sinh(np.linspace(-4, 4, 401)))

    def below(self, t: Floats) -> Floats:
        from scipy.special import ndtr, stdtr

        z, nu = (t - self.means) / self._deviations, np.array(self.freedom)[:, None]
        return np.asarray(stdtr(nu, z * np.sqrt(nu / (nu - 2))) if self.freedom else ndtr(z))

    def equations(self, mixes: Floats, offsets: Floats) -> tuple[Equation, ...]:
        """ln p = −½ xᵀΣ⁻¹x + (Σ⁻¹m)·x − ½ mᵀΣ⁻¹m − ½ ln|Σ|, without what the classes share."""
        d = self.means.shape[1]
        count = {"shared": d, "per-class": d * (d + 3) // 2}.get(self.form, 2 * d)
        if self.freedom or count > MOST_TERMS:
            return ()
        terms: list[Term] = monomials(d, 1)
        if self.form == "shared":
            weights, biases = self._linear_parts
        else:
            terms = monomials(d, 2) if self.form == "per-class" else terms + [(j, j) for j in range(d)]
            i, j = np.array(terms[d:]).T
            inverses = np.array([each.solve(np.eye(d)) for each in self.covariances])
            linear = np.einsum("cij,cj->ci", inverses, self.means)
            weights = np.hstack([linear, inverses[:, i, j] * np.where(i == j, -0.5, -1)])
            biases = ((linear * self.means).sum(axis=1) + [each.log_determinant for each in self.covariances]) / -2
        table = np.column_stack([weights, biases])
        mixed = mixes @ table
        mixed[np.abs(mixed) <= 1e-12 * (np.abs(mixes) @ np.abs(table))] = 0
        equations = [
            Equation("", row[:-1], float(row[-1] + offset)) for row, offset in zip(mixed, offsets, strict=True)
        ]
        return tuple(equations if self.form == "shared" else map(Polynomial(terms).rewritten, equations))

    def error_bound(self, priors: Floats) -> float | None:
        return None if self.freedom else bhattacharyya.bound(self.means, self.covariances, priors)

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        distances = (
            f"{name}: {number(float(np.linalg.norm(Sigma.whiten((point - mu)[:, None]))), 4)}"
            for name, mu, Sigma in zip(samples.classes, self.means, self.covariances, strict=True)
        )
        return ((tr("Mahalanobis distance"), ", ".join(distances)),)

    def geometry(self) -> Geometry:
        wide = self.means.shape[1] > MATRIX_SIDE
        return Geometry(means=self.means, covariances=None if wide else self._matrices)

    def details(self, samples: TrainingSet) -> Explanation:
        independent = self.form in INDEPENDENT
        sheets = covariance_sheets(samples, samples.classes, self.variances if independent else self._matrices)
        if not independent and len(set(self.covariances)) == 1:
            sheets = (replace(sheets[0], title=tr("Shared covariance")),)
        freedom = ", ".join(map(number, self.freedom))
        student = Fact.of(tr("degrees of freedom of Student's t"), freedom, degrees_of_freedom=self.freedom)
        return Explanation((student,) if self.freedom else (), (Sheet.of_means(samples, self.means), *sheets))

    def numbers(self) -> dict[str, Any]:
        numbers: dict[str, Any] = {"density": "gaussian", "means": self.means.tolist()}
        if self.form in INDEPENDENT:
            numbers["variances"] = self.variances.tolist()
        else:
            numbers["covariances"] = self._matrices.tolist()
        return numbers | ({"degrees_of_freedom": self.freedom} if self.freedom else {})

    @property
    def _deviations(self) -> Floats:
        """Of the only feature, as a column."""
        return np.exp([[each.log_determinant / 2] for each in self.covariances])

    @property
    def variances(self) -> Floats:
        return np.array([each.variances for each in self.covariances if isinstance(each, DiagonalCovariance)])

    @cached_property
    def _matrices(self) -> Floats:
        return np.array([each.matrix() for each in self.covariances])

    @cached_property
    def _linear_parts(self) -> tuple[Floats, Floats]:
        return discriminants(self.means, self.covariances[0].solve)
