"""Means and covariances that are given, in the data's own units, and not estimated."""

import numpy as np

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.covariance import Covariance, FullCovariance
from separatrix.algorithms.numerics.symmetric import Symmetric
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Matrix = tuple[tuple[float, ...], ...]


def typed_means(means: Matrix, samples: TrainingSet) -> Floats:
    mu, c, d = np.array(means), len(samples.classes), samples.x.shape[1]
    if mu.shape != (c, d):
        raise UserError(
            tr("The typed means do not fit. Give {classes} rows, one for each class, of {d} numbers.", classes=c, d=d)
        )
    return samples.units.apply(mu)


def typed_covariances(covariances: tuple[Matrix, ...], samples: TrainingSet) -> list[Covariance]:
    """One for each class. A single matrix is shared, and equal ones become the same object."""
    c, d = len(samples.classes), samples.x.shape[1]
    if np.shape(covariances) not in ((c, d, d), (1, d, d)):
        raise UserError(
            tr(
                "The typed covariances do not fit. Give a {d} × {d} matrix for each of the {classes} classes, or one "
                "for all.",
                classes=c,
                d=d,
            )
        )
    each_class, unit = covariances * c if len(covariances) == 1 else covariances, samples.units.unit(d)
    made = {
        matrix: _checked(np.array(matrix), unit, name) for matrix, name in zip(each_class, samples.classes, strict=True)
    }
    return [made[matrix] for matrix in each_class]


def _checked(matrix: Floats, unit: Floats, name: str) -> Covariance:
    if not np.allclose(matrix, matrix.T, rtol=1e-9, atol=0):
        raise UserError(tr("The covariance of {name} is not symmetric. Make σᵢⱼ equal to σⱼᵢ.", name=name))
    spread = np.sqrt(matrix.diagonal().clip(0))
    if not spread.all() or np.linalg.eigvalsh(matrix / np.outer(spread, spread))[0] < 1e-12:
        raise UserError(
            tr("The covariance of {name} is not positive definite. Raise the variances on its diagonal.", name=name)
        )
    return FullCovariance(Symmetric(np.linalg.cholesky(matrix).T / unit), spread / unit)
