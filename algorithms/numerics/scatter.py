"""Means and scatter matrices, summed over blocks of rows. Constant, repeated and badly scaled columns do no harm."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, Indices, blocks
from separatrix.algorithms.numerics.symmetric import Symmetric
from separatrix.algorithms.numerics.threads import ROUND, parallel_sum

WELL_CONDITIONED = 1e-7  # least eigenvalue over greatest, at which the summed products still give nine digits
Rows = Callable[[slice], Floats]  # a block of a table that is never held whole


def class_sums(table: Rows, labels: Indices, shape: tuple[int, int]) -> Floats:
    """The sum of each class's rows. `shape` is classes × features."""
    classes = np.arange(shape[0])[:, None]
    parts = blocks(len(labels), sum(shape))
    return parallel_sum(lambda rows: (labels[rows] == classes).astype(float) @ table(rows), parts)


def class_means(x: Floats, labels: Indices, n: Indices) -> Floats:
    """mᵢ = Σ x / nᵢ over the rows of each class. Means that only rounding parts from the first are made equal to it."""
    m = class_sums(lambda rows: x[rows], labels, (len(n), x.shape[1])) / n[:, None]
    size = np.abs(m[0]) + np.abs(x[:64]).max(axis=0)
    m = without_rounding_noise(m, size / 1000)
    return np.where(without_rounding_noise(m - m[0], size), m, m[0])


def overall_mean(m: Floats, n: Indices) -> Floats:
    """Σ nᵢmᵢ / N, exact where the class means are equal."""
    return np.asarray(m[0] + n @ (m - m[0]) / n.sum())


def class_variances(x: Floats, labels: Indices, m: Floats, n: Indices) -> Floats:
    """σ² = Σ (x − mᵢ)² / nᵢ for each class and feature."""
    variances = class_sums(lambda rows: (x[rows] - m.take(labels[rows], axis=0)) ** 2, labels, m.shape) / n[:, None]
    return np.where(np.sqrt(variances) > CONSTANT * np.abs(m), variances, 0)


def scatter(deviations: Rows, count: int, means: Floats) -> Work[Symmetric]:
    """Σ d dᵀ over `count` deviations d. The size of the `means` tells a constant feature from a narrow one."""
    width = means.shape[-1]
    noise = CONSTANT * np.abs(np.atleast_2d(means)).max(axis=0) * np.sqrt(count)
    parts = blocks(count, width, 1 << 16, max(2 * width, 256))

    def products(rows: slice) -> Floats:
        d = deviations(rows)
        return d.T @ d

    if count > width:
        total = np.zeros((width, width))
        for first in range(0, len(parts), ROUND):
            total += parallel_sum(products, parts[first : first + ROUND])
            yield Fit(progress=first / len(parts))
        with suppress(np.linalg.LinAlgError):
            return Symmetric(_cholesky_root(total, noise))
    # Squaring lost too many digits: factor the deviations themselves.
    root = np.zeros((0, width))
    for rows in parts:
        root = np.asarray(np.linalg.qr(np.vstack([root, deviations(rows)]), mode="r"))
        yield Fit()
    return Symmetric(root * (np.linalg.norm(root, axis=0) > noise))


def _cholesky_root(matrix: Floats, noise: Floats) -> Floats:
    """Raises LinAlgError unless the columns that vary are well conditioned."""
    lengths = np.sqrt(matrix.diagonal())
    varies = lengths > noise
    lengths = lengths[varies]
    correlations = matrix[varies][:, varies] / (lengths[:, None] * lengths)
    # Only a matrix whose eigenvalues are all positive can be factored, and none is above the largest row sum.
    least = WELL_CONDITIONED * np.abs(correlations).sum(axis=0).max(initial=0)
    lower, _ = np.linalg.cholesky(np.array([correlations, correlations - least * np.identity(len(lengths))]))
    root = np.zeros((len(lengths), len(matrix)))
    root[:, varies] = lower.T * lengths
    return root
