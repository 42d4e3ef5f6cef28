"""Multiple discriminant analysis, Fisher's method for many classes.

Project on the eigenvectors of Sw⁻¹Sb, scaled so that the classes spread by 1 along each, and choose the nearest
projected mean. The eigenvectors lie in the span of Sw⁻¹(mᵢ − m), so the eigenproblem has one row for each class.
"""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training, same_means
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number, symbols, vector, without_rounding_noise
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.linear.models import LinearMachine
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.covariance import FILL, FullCovariance, overall_spread
from separatrix.algorithms.numerics.scatter import class_means, scatter_sheet, within_class_root
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class DiscriminantAnalysis(LinearMachine):
    means: Floats
    projection: Floats  # features × directions, the best first
    ratios: Floats  # between-class over within-class scatter along each
    within_root: Floats
    between_root: Floats

    def geometry(self) -> Geometry:
        return replace(super().geometry(), means=self.means, projection=self.projection)

    def details(self, samples: TrainingSet) -> Explanation:
        directions = symbols("w", len(self.ratios))
        return Explanation(
            ((tr("eigenvalues of Sw⁻¹Sb"), vector(self.ratios, 4)),),
            (
                Sheet.of_means(samples, self.means),
                Sheet.of_matrix(tr("Directions"), samples.features, directions, self.projection),
                scatter_sheet(tr("Within-class scatter Sw"), samples.features, self.within_root),
                scatter_sheet(tr("Between-class scatter Sb"), samples.features, self.between_root),
            ),
        )


def analyse_discriminants(samples: TrainingSet, priors: Floats | None) -> Training:
    counts, means = samples.counts, class_means(samples.x, samples.labels, samples.counts)
    root = yield from within_class_root(samples.x, samples.labels, means)
    spread, unit = overall_spread(root, means, counts)
    gaps = without_rounding_noise(means - counts @ means / counts.sum(), np.abs(means[0]) + spread)
    if not gaps.any():
        yield same_means()
        return
    freedom = max(len(samples.x) - len(counts), 1)
    covariance, between = FullCovariance(root / np.sqrt(freedom), unit), np.sqrt(counts)[:, None] * gaps
    solved = covariance.solve(between.T)
    values, vectors = np.linalg.eigh(between @ solved)
    best = np.flatnonzero(values > 1e-10 * values[-1])[::-1][: min(len(counts) - 1, len(unit))]
    projection = solved @ vectors[:, best] / np.sqrt(values[best])
    projection *= np.where(gaps[0] @ projection < 0, -1, 1)  # the first class lies on the positive side

    weights, biases = covariance.discriminants(means)
    biases += 0 if priors is None else np.log(priors)
    note = tr(
        "Sw is singular. Directions without scatter were given {share} of the overall variance.", share=number(FILL**2)
    )
    model = DiscriminantAnalysis(weights, biases, means, projection, values[best] / freedom, root, between)
    yield Fit(model, "solved", tr("Solved in closed form."), notes=(note,) * covariance.singular)
