"""Cosine and Mahalanobis distance. Each follows from the Euclidean distance between the points in another space."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats, centred
from separatrix.algorithms.numerics.covariance import FILL, FullCovariance, Overall
from separatrix.algorithms.numerics.scatter import class_means, scatter
from separatrix.resources.translation import tr

SAME = 1e-13  # only the map's rounding parts two points this close


def unit_vectors(x: Floats) -> Floats:
    """x/‖x‖ for each row. The origin stays where it is."""
    lengths = np.linalg.norm(x, axis=1, keepdims=True)
    return np.asarray(x / np.where(lengths > 0, lengths, 1))


def shared_covariance(samples: TrainingSet) -> Work[FullCovariance]:
    """Σ = Sw/N, the spread of the rows about their own class's mean."""
    x, labels, n = samples.x, samples.labels, samples.counts
    limit_matrix(min(x.shape))
    m = class_means(x, labels, n)
    Sw = yield from scatter(lambda rows: x[rows] - m.take(labels[rows], axis=0), len(x), m)
    return FullCovariance(Sw / len(x), Overall(m, n, Sw.diagonal / len(x)).unit)


@dataclass(frozen=True, eq=False)
class Space:
    """Where distances are measured. This one is the features' own."""

    def place(self, x: Floats) -> Floats:
        return x

    def distance(self, r: Floats) -> Floats:
        """Between points that are placed r apart."""
        return r

    @property
    def notes(self) -> tuple[str, ...]:
        return ()


class Sphere(Space):
    """d = 1 − x·z/(‖x‖‖z‖) = ½‖x/‖x‖ − z/‖z‖‖²"""

    def place(self, x: Floats) -> Floats:
        """The origin has no direction. It gets an axis of its own, at a right angle to every other point."""
        return np.column_stack([unit_vectors(x), ~x.any(axis=1)])

    def distance(self, r: Floats) -> Floats:
        return np.where(r > SAME, r**2 / 2, 0)


@dataclass(frozen=True, eq=False)
class Whitened(Space):
    """d = √((x − z)ᵀΣ⁻¹(x − z)) = ‖Wx − Wz‖, where WᵀW = Σ⁻¹"""

    Sigma: FullCovariance
    centre: Floats  # any gives the same distances, and one among the rows keeps most digits

    def place(self, x: Floats) -> Floats:
        return np.ascontiguousarray(self.Sigma.whiten(centred(x, self.centre)).T)

    def distance(self, r: Floats) -> Floats:
        return np.where(r > SAME, r, 0)

    @property
    def notes(self) -> tuple[str, ...]:
        note = tr(
            "Sw is singular. Directions without scatter were given {share} of the overall variance.",
            share=number(FILL**2),
        )
        return (note,) if self.Sigma.singular else ()


def space_of(metric: str, samples: TrainingSet) -> Work[Space]:
    if metric == "mahalanobis":
        return Whitened((yield from shared_covariance(samples)), samples.x[0])
    return Sphere() if metric == "cosine" else Space()
