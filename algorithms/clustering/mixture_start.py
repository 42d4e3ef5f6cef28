"""The mixture that EM starts from, and the sizes that it takes on."""

import numpy as np

from separatrix.algorithms.clustering.em import Bounds, Mixture, maximised, row_blocks, weighted_sums
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.covariance import Overall
from separatrix.algorithms.numerics.scatter import class_means, class_variances
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_NUMBERS = 200_000  # in the covariances. Each checkpoint of a run holds them three times


def limit_covariances(k: int, d: int, form: str) -> None:
    if (numbers := k * d * (d if form == "full" else 1)) > MOST_NUMBERS:
        limit = tr("The covariances would hold {numbers:,} numbers, and the limit is {most:,}.")
        if form == "full":
            advice = tr("Choose a diagonal covariance or fewer Gaussians, or reduce the features by PCA.")
        else:
            advice = tr("Choose fewer Gaussians or fewer features.")
        raise UserError(f"{limit.format(numbers=numbers, most=MOST_NUMBERS)} {advice}")


def bounds_of(x: Floats, form: str, share: float) -> Bounds:
    """The floor is a share of the variance of all rows, so that it does not depend on the features' units."""
    together, n = np.zeros(len(x), np.intp), np.array([len(x)])
    m = class_means(x, together, n)
    overall = Overall(m, n, class_variances(x, together, m, n)[0])
    variances = overall.unit**2
    if form == "spherical":
        variances[:] = overall.variances.mean() or variances.max()
    return Bounds(form, overall.mean, share * variances)


def of_groups(x: Floats, group: Indices, centres: Floats, bounds: Bounds) -> Mixture:
    """An M step in which each row belongs wholly to its group."""
    k = len(centres)

    def of_block(rows: slice) -> Floats:
        gamma = (group[rows] == np.arange(k)[:, None]).astype(float)
        return weighted_sums(x[rows] - bounds.origin, gamma, bounds.form)

    least = np.diag(bounds.floor) if bounds.form == "full" else bounds.floor
    empty = Mixture(centres, np.zeros(k), np.array([least] * k), np.zeros(k, bool), bounds)
    return maximised(parallel_sum(of_block, row_blocks(x, k)), empty)


def on_centres(x: Floats, centres: Floats, bounds: Bounds) -> Mixture:
    """Equal weights, and for each the covariance of all rows."""
    k, whole = len(centres), of_groups(x, np.zeros(len(x), np.intp), centres[:1], bounds)
    return Mixture(centres, np.full(k, 1 / k), whole.Sigma.repeat(k, axis=0), whole.held.repeat(k), bounds)
