"""Gaussian classes, estimated by maximum likelihood or with a conjugate prior.

The prior is normal-inverse-Wishart, worth `strength` rows that have the mean and the variances of all classes
together. With n rows of mean m and scatter S, and κ = n + strength, its predictive density is Student's t with

    mean (n·m + strength·m₀)/κ,    covariance (1 + 1/κ)·Ψ/κ,    κ + 2 degrees of freedom,
    where Ψ = S + strength·diag(s₀²) + (n·strength/κ)(m − m₀)(m − m₀)ᵀ.
"""

from dataclasses import dataclass
from functools import cached_property
from math import lgamma, log, pi
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.linear.models import LinearMachine
from separatrix.algorithms.numerics.arrays import Floats, centred
from separatrix.algorithms.numerics.covariance import (
    FILL,
    Covariance,
    DiagonalCovariance,
    FullCovariance,
    overall_spread,
)
from separatrix.algorithms.numerics.scatter import class_means, class_root, class_spreads, within_class_root
from separatrix.algorithms.probabilistic.density import Density
from separatrix.algorithms.transforms.polynomial import MOST_TERMS, Polynomial, Term, monomials
from separatrix.resources.translation import tr


def fit_gaussians(samples: TrainingSet, form: str, strength: float) -> Work["Gaussians"]:
    """A strength of 0 is maximum likelihood."""
    x, labels, counts = samples.x, samples.labels, samples.counts
    d = x.shape[1]
    means = class_means(x, labels, counts)
    # Each scatter S is held as a root R with RᵀR = S, or only as the lengths of R's columns.
    roots: list[Floats] = []
    if form == "shared":
        limit_matrix(d)
        roots.append((yield from within_class_root(x, labels, means)))
    elif form == "per-class":
        limit_matrix(d)
        for label, count in enumerate(counts):
            roots.append((yield from class_root(x, labels, label, means[label], count)))
    else:
        roots.extend(class_spreads(x, labels, means)[:, None])
    spread, unit = overall_spread(np.vstack(roots), means, counts)

    centre, kappa = counts @ means / len(x), counts + strength
    shifts = np.sqrt(counts * strength / kappa)[:, None] * (means - centre)
    covariances: list[Covariance] = []
    freedom = []
    for label, own in enumerate(kappa):
        yield Fit()
        root, shift = (roots[0], shifts) if form == "shared" else (roots[label], shifts[label])
        rows = len(x) + strength if form == "shared" else own
        factor = np.sqrt((1 + 1 / own if strength else 1) / rows)
        freedom.append(rows * (d if form == "spherical" else 1) + 2 if strength else np.inf)
        if form in ("diagonal", "spherical"):
            variances = (root[0] ** 2 + strength * spread**2 + shift**2) * factor**2
            if form == "spherical":
                variances[:] = variances.mean()
                unit = np.full(d, np.sqrt(np.mean(spread**2)) or unit.max())
            covariances.append(DiagonalCovariance(np.sqrt(variances), unit))
        elif strength:
            covariances.append(FullCovariance(np.vstack([root, np.diag(spread) * strength**0.5, shift]) * factor, unit))
        else:
            covariances.append(covariances[0] if form == "shared" and label else FullCovariance(root * factor, unit))

    singular = [name for name, each in zip(samples.classes, covariances, strict=True) if each.singular]
    note = tr(
        "The covariance is singular for {classes}. Directions without scatter were given {share} of the overall "
        "variance.",
        classes=", ".join(singular),
        share=number(FILL**2),
    )
    means += (centre - means) * (strength / kappa)[:, None]
    return Gaussians(form, means, covariances, freedom, (note,) * bool(singular))


@dataclass(frozen=True, eq=False)
class Gaussians(Density):
    form: str
    means: Floats
    covariances: list[Covariance]
    freedom: list[float]  # infinite for a Gaussian, finite for Student's t
    notes: tuple[str, ...] = ()

    def log_likelihoods(self, x: Floats) -> Floats:
        table, d = np.empty((len(self.means), len(x))), x.shape[1]
        for row, mean, covariance, freedom in zip(table, self.means, self.covariances, self.freedom, strict=True):
            white = covariance.whiten(centred(x, mean))
            if self.form == "diagonal" and freedom < np.inf:  # each feature has a t of its own
                row[:] = _log_student(white.clip(-1e140, 1e140) ** 2, 1, freedom).sum(axis=0)
            else:
                squared = np.minimum(np.einsum("ij,ij->j", white, white), 1e280)
                row[:] = _log_student(squared, d, freedom) if freedom < np.inf else (squared + d * log(2 * pi)) / -2
            row -= covariance.log_determinant / 2
        return table

    def linear_ratios(self) -> LinearMachine | None:
        if self.form != "shared" or self.freedom[0] < np.inf:
            return None
        weights, biases = self._linear_parts
        # The first class's own term is the one that all share.
        return LinearMachine(weights - weights[0], biases - biases[0])

    def equations(self, mixes: Floats, offsets: Floats) -> tuple[Equation, ...]:
        """ln p = −½ xᵀΣ⁻¹x + (Σ⁻¹m)·x − ½ mᵀΣ⁻¹m − ½ ln|Σ|, without what the classes share."""
        d = self.means.shape[1]
        count = {"shared": d, "per-class": d * (d + 3) // 2}.get(self.form, 2 * d)
        if self.freedom[0] < np.inf or count > MOST_TERMS:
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

    def geometry(self) -> Geometry:
        wide = self.means.shape[1] > MATRIX_SIDE
        return Geometry(means=self.means, covariances=None if wide else self._matrices)

    def details(self, samples: TrainingSet) -> Explanation:
        classes, features, scale = samples.classes, samples.features, samples.units.unit(samples.x.shape[1])
        sheets = [Sheet.of_means(samples, self.means)]
        if self.form in ("diagonal", "spherical"):
            variances = np.array([each.variances() for each in self.covariances]) * scale**2
            sheets.append(Sheet.of_matrix(tr("Variances"), classes, features, variances))
        else:
            titles = [tr("Covariance of {name}", name=name) for name in classes]
            if self.covariances[0] is self.covariances[-1]:
                titles = [tr("Shared covariance")]
            for title, matrix in zip(titles, self._matrices, strict=False):
                sheets.append(Sheet.of_matrix(title, features, features, matrix * np.outer(scale, scale)))
        student = (tr("degrees of freedom of Student's t"), ", ".join(map(number, self.freedom)))
        return Explanation((student,) if self.freedom[0] < np.inf else (), tuple(sheets))

    def numbers(self) -> dict[str, Any]:
        numbers: dict[str, Any] = {"density": "gaussian", "means": self.means.tolist()}
        if self.form in ("diagonal", "spherical"):
            numbers["variances"] = [each.variances().tolist() for each in self.covariances]
        else:
            numbers["covariances"] = self._matrices.tolist()
        return numbers | ({"degrees_of_freedom": list(map(float, self.freedom))} if self.freedom[0] < np.inf else {})

    @cached_property
    def _matrices(self) -> Floats:
        return np.array([each.matrix() for each in self.covariances])

    @cached_property
    def _linear_parts(self) -> tuple[Floats, Floats]:
        return self.covariances[0].discriminants(self.means)


def _log_student(squared: Floats, d: int, freedom: float) -> Floats:
    """Student's t in d dimensions with unit covariance, at squared distances from its mean."""
    constant = lgamma((freedom + d) / 2) - lgamma(freedom / 2) - d / 2 * log((freedom - 2) * pi)
    return np.asarray(constant - (freedom + d) / 2 * np.log1p(squared / (freedom - 2)))
