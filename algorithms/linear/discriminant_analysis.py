"""Multiple discriminant analysis, Fisher's method for many classes: project, and take the nearest mean."""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training, Work, same_means
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number, symbols, vector
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet
from separatrix.algorithms.linear.models import LinearMachine
from separatrix.algorithms.neighbours.nearest_mean import discriminants
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.covariance import FILL, FullCovariance, Overall
from separatrix.algorithms.numerics.scatter import class_means, overall_mean, scatter
from separatrix.algorithms.numerics.symmetric import Symmetric
from separatrix.resources.translation import tr


def scatters(x: Floats, labels: Indices, n: Indices) -> Work[tuple[Floats, Symmetric, Symmetric]]:
    """Sw = Σ (x − mᵢ)(x − mᵢ)ᵀ over the rows, and Sb = Σ nᵢ(mᵢ − m)(mᵢ − m)ᵀ over the classes."""
    means = class_means(x, labels, n)
    Sw = yield from scatter(lambda rows: x[rows] - means.take(labels[rows], axis=0), len(x), means)
    Sb = Symmetric(np.sqrt(n)[:, None] * (means - overall_mean(means, n)))
    return means, Sw, Sb


def directions(means: Floats, Sw: Symmetric, Sb: Symmetric, n: Indices) -> tuple[Floats, Floats, FullCovariance]:
    """The c − 1 best solutions of Sb w = λ Sw w, scaled so that the covariance Σ = Sw/(N − c) is 1 along each.

    The nearest projected mean is then the nearest by (x − mᵢ)ᵀΣ⁻¹(x − mᵢ).
    """
    N, c = n.sum(), len(n)
    freedom = max(N - c, 1)
    Sigma = FullCovariance(Sw / freedom, Overall(means, n, Sw.diagonal / N).unit)
    eigenvalues, W = Sigma.eigen(Sb / freedom)
    W *= np.where(Sb.vectors[0] @ W < 0, -1, 1)  # the first class lies on the positive side
    return eigenvalues[: c - 1], W[:, : c - 1], Sigma


def analyse_discriminants(samples: TrainingSet, priors: Floats | None) -> Training:
    limit_matrix(min(samples.x.shape))
    means, Sw, Sb = yield from scatters(samples.x, samples.labels, samples.counts)
    if not Sb.diagonal.any():
        yield same_means()
        return
    eigenvalues, W, Sigma = directions(means, Sw, Sb, samples.counts)
    w, b = discriminants(means, Sigma.solve)
    model = DiscriminantAnalysis(w, b if priors is None else b + np.log(priors), means, W, eigenvalues, Sw, Sb)
    note = tr(
        "Sw is singular. Directions without scatter were given {share} of the overall variance.", share=number(FILL**2)
    )
    yield Fit(model, "solved", tr("Solved in closed form."), notes=(note,) if Sigma.singular else ())


@dataclass(frozen=True, eq=False)
class DiscriminantAnalysis(LinearMachine):
    means: Floats
    projection: Floats  # features × directions, the best first
    ratios: Floats  # between-class over within-class scatter along each
    within: Symmetric
    between: Symmetric

    def geometry(self) -> Geometry:
        return replace(super().geometry(), means=self.means, projection=self.projection)

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(
            (
                Fact.of(tr("eigenvalues of Sw⁻¹Sb"), vector(self.ratios, 4), scatter_ratios=self.ratios),
                (tr("rule"), tr("Solve Sb w = λ Sw w, project on those directions, and take the nearest mean")),
            ),
            (
                Sheet.of_means(samples, self.means),
                Sheet.of_matrix(tr("Directions"), samples.features, symbols("w", len(self.ratios)), self.projection),
                self.within.sheet(tr("Within-class scatter Sw"), samples.features),
                self.between.sheet(tr("Between-class scatter Sb"), samples.features),
            ),
        )
