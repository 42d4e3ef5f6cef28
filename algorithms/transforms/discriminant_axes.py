"""Discriminant axes: those along which the class means lie furthest apart, beside the scatter within the classes."""

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.linear.discriminant_analysis import directions, scatters
from separatrix.algorithms.numerics.scatter import overall_mean
from separatrix.algorithms.transforms.projection import Projection
from separatrix.resources.translation import tr


def discriminant_axes(samples: TrainingSet, count: int) -> Work[Projection | None]:
    """The best solutions of Sb w = λ Sw w, with a pooled variance of 1 along each. None if the means are the same."""
    limit_matrix(min(samples.x.shape))
    means, Sw, Sb = yield from scatters(samples.x, samples.labels, samples.counts)
    if not Sb.diagonal.any():
        return None
    eigenvalues, W, _ = directions(means, Sw, Sb, samples.counts)
    return DiscriminantAxes(overall_mean(means, samples.counts), W[:, :count], eigenvalues, float(eigenvalues.sum()))


class DiscriminantAxes(Projection):
    prefix, rebuilds = "LD", False

    def summary(self) -> str:
        return tr("{count} discriminant, with {share} of the separation", count=self.kept, share=self.share)

    def shortage(self) -> str:
        return tr("Discriminant axes kept: {count}. The class means span no more.", count=self.kept)
