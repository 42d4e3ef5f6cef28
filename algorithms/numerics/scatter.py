"""Scatter matrices, factored so that constant, repeated and badly scaled columns do no harm."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.base.sheets import Cell, LazyRows, Sheet
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, Indices, blocks, centred
from separatrix.algorithms.numerics.threads import ROUND, parallel_sum

WELL_CONDITIONED = 1e-7  # least eigenvalue over greatest, at which the Gram matrix still gives nine digits
RANK_TOLERANCE = 1e-11
LARGEST_INVERSE = 1e5  # of a scaled root that is plainly of full rank


def class_sums(x: Floats, labels: Indices, classes: int) -> Floats:
    return np.asarray((labels == np.arange(classes)[:, None]).astype(float) @ x)


def class_means(x: Floats, labels: Indices, counts: Indices) -> Floats:
    parts = blocks(len(x), x.shape[1] + len(counts))
    return parallel_sum(lambda rows: class_sums(x[rows], labels[rows], len(counts)), parts) / counts[:, None]


def class_spreads(x: Floats, labels: Indices, means: Floats) -> Floats:
    """√Σ (x − m)² for each class and feature."""

    def squares(rows: slice) -> Floats:
        deviations = _from_own_mean(x[rows], labels[rows], means)
        return class_sums(np.square(deviations, out=deviations), labels[rows], len(means))

    spreads = np.sqrt(parallel_sum(squares, blocks(len(x), x.shape[1] + len(means))))
    return np.asarray(spreads * (spreads > CONSTANT * np.abs(means) * np.sqrt(len(x))))


def _from_own_mean(x: Floats, labels: Indices, means: Floats) -> Floats:
    own = means.take(labels, axis=0)
    return np.subtract(x, own, out=own)


def scatter_root(deviations: Callable[[slice], Floats], magnitudes: Floats, rows: int) -> Work[Floats]:
    """A matrix R with RᵀR = Σ d dᵀ. `deviations` gives a block of the rows, with one deviation d in each column.

    `magnitudes` holds the size of each feature's values, which tells a constant feature from a narrow one.
    """
    width = len(magnitudes)
    noise, parts = CONSTANT * magnitudes * np.sqrt(rows), blocks(rows, width, 1 << 16, max(2 * width, 256))

    def products(some: slice) -> Floats:
        block = deviations(some)
        return block @ block.T

    if rows > width:
        gram = np.zeros((width, width))
        for first in range(0, len(parts), ROUND):
            gram += parallel_sum(products, parts[first : first + ROUND])
            yield Fit(progress=first / len(parts))
        with suppress(np.linalg.LinAlgError):
            return _cholesky_root(gram, noise)
    # Squaring lost too many digits: factor the deviations themselves.
    root = np.zeros((0, width))
    for some in parts:
        root = np.asarray(np.linalg.qr(np.vstack([root, deviations(some).T]), mode="r"))
        yield Fit()
    return np.asarray(root * (np.linalg.norm(root, axis=0) > noise))


def _cholesky_root(gram: Floats, noise: Floats) -> Floats:
    """Raises LinAlgError unless the columns that vary are well conditioned."""
    lengths = np.sqrt(gram.diagonal())
    varies = _where(lengths > noise)
    lengths = lengths[varies]
    correlations = gram[varies][:, varies] / (lengths[:, None] * lengths)
    # Only a matrix whose eigenvalues are all positive can be factored, and none is above the largest row sum.
    least = WELL_CONDITIONED * np.abs(correlations).sum(axis=0).max(initial=0)
    lower, _ = np.linalg.cholesky(np.array([correlations, correlations - least * np.identity(len(lengths))]))
    root = np.zeros((len(lengths), len(gram)))
    root[:, varies] = lower.T * lengths
    return root


def _where(mask: NDArray[np.bool_]) -> NDArray[np.bool_] | slice:
    """The mask as an index that copies nothing when it keeps everything."""
    return slice(None) if mask.all() else mask


def within_class_root(x: Floats, labels: Indices, means: Floats) -> Work[Floats]:
    """The root of Sw = Σ (x − m)(x − m)ᵀ, m being the mean of each row's class."""
    limit_matrix(min(x.shape))
    return scatter_root(lambda rows: _from_own_mean(x[rows], labels[rows], means).T, np.abs(means).max(axis=0), len(x))


def class_root(x: Floats, labels: Indices, label: int, mean: Floats, count: int) -> Work[Floats]:
    """The root of one class's scatter."""
    members = np.flatnonzero(labels == label)
    return scatter_root(lambda rows: centred(x.take(members[rows], axis=0), mean), np.abs(mean), count)


def scatter_sheet(title: str, features: Sequence[str], root: Floats) -> Sheet:
    """RᵀR, a row at a time: with thousands of features the whole would not fit."""
    lengths = np.linalg.norm(root, axis=0)

    def fetch(some: range) -> Iterator[Sequence[Cell]]:
        for j in some:
            yield (features[j], *without_rounding_noise(root[:, j] @ root, lengths[j] * lengths).tolist())

    return Sheet(title, ("", *features), LazyRows(len(features), fetch))


@dataclass(frozen=True, eq=False)
class Inverse:
    """A root R, inverted in the directions that hold scatter. Its columns are first divided by `scale`."""

    scale: Floats
    directions: Floats  # orthonormal rows that span those directions
    scaled: Floats  # W, with WᵀW the inverse of the scaled RᵀR

    @classmethod
    def of(cls, root: Floats, lengths: Floats) -> "Inverse":
        scale, used = np.where(lengths > 0, lengths, 1.0), np.asarray(root.any(axis=0))
        root = root / scale
        with suppress(np.linalg.LinAlgError):  # several times quicker than the singular values, where it is safe
            if np.abs(inverse := np.linalg.inv(root[:, used])).max(initial=0) < LARGEST_INVERSE:
                scaled, directions = np.zeros((2, *root.shape))
                scaled[:, used], directions[:, used] = inverse.T, np.identity(len(root))
                return cls(scale, directions, scaled)
        _, values, directions = np.linalg.svd(root, full_matrices=False)
        kept = values > RANK_TOLERANCE
        directions = directions[kept] * used
        return cls(scale, directions, directions / values[kept, None])

    @property
    def whitening(self) -> Floats:
        """W, with WᵀW the inverse of RᵀR itself."""
        return self.scaled / self.scale

    @property
    def log_volume(self) -> float:
        """Σ ln of the scaled R's singular values."""
        return -float(np.linalg.slogdet(self.scaled @ self.directions.T if self.singular else self.scaled)[1])

    @property
    def singular(self) -> bool:
        return len(self.directions) < len(self.scale)

    def outside(self, scaled: Floats) -> Floats:
        """The part of scaled vectors that lies in the directions without scatter."""
        return scaled - self.directions.T @ (self.directions @ scaled)
