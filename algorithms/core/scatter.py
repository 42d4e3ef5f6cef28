"""Scatter matrices, factored so that constant, repeated and badly scaled columns do no harm."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from algorithms.core.arrays import CONSTANT, Floats, Indices, blocks, centred
from algorithms.core.limits import limit_matrix
from algorithms.core.model import Cell, LazyRows, Sheet
from algorithms.core.notation import without_rounding_noise
from algorithms.core.training import Fit, Work

WELL_CONDITIONED = 1e-7  # least eigenvalue over greatest, at which the Gram matrix still gives nine digits
RANK_TOLERANCE = 1e-11


def class_sums(x: Floats, labels: Indices, classes: int) -> Floats:
    return np.asarray((labels == np.arange(classes)[:, None]).astype(float) @ x)


def class_means(x: Floats, labels: Indices, counts: Indices) -> Floats:
    sums = sum(class_sums(x[rows], labels[rows], len(counts)) for rows in blocks(len(x), x.shape[1] + len(counts)))
    return np.asarray(sums / counts[:, None])


def class_spreads(x: Floats, labels: Indices, means: Floats) -> Floats:
    """√Σ (x − m)² for each class and feature."""
    squares = np.zeros(means.shape)
    for rows in blocks(len(x), x.shape[1] + len(means)):
        deviations = _from_own_mean(x[rows], labels[rows], means)
        squares += class_sums(np.square(deviations, out=deviations), labels[rows], len(means))
    spreads = np.sqrt(squares)
    return np.asarray(spreads * (spreads > CONSTANT * np.abs(means) * np.sqrt(len(x))))


def _from_own_mean(x: Floats, labels: Indices, means: Floats) -> Floats:
    own = means.take(labels, axis=0)
    return np.subtract(x, own, out=own)


def scatter_root(deviations: Callable[[], Iterator[Floats]], magnitudes: Floats, rows: int) -> Work[Floats]:
    """A matrix R with RᵀR = Σ d dᵀ. `deviations` yields blocks with one deviation d in each column.

    `magnitudes` holds the size of each feature's values, which tells a constant feature from a narrow one.
    """
    width = len(magnitudes)
    limit_matrix(min(rows, width))
    noise = CONSTANT * magnitudes * np.sqrt(rows)
    if rows > width:
        gram = np.zeros((width, width))
        done = 0
        for block in deviations():
            gram += block @ block.T
            done += block.shape[1]
            yield Fit(progress=done / rows)
        lengths = np.sqrt(gram.diagonal())
        varies = _where(lengths > noise)
        values, vectors = np.linalg.eigh(gram[varies][:, varies] / (lengths[varies, None] * lengths[varies]))
        if len(values) and values[0] > WELL_CONDITIONED * values[-1]:
            root = np.zeros((len(values), width))
            root[:, varies] = np.sqrt(values)[:, None] * vectors.T * lengths[varies]
            return root
    # Squaring lost too many digits: factor the deviations themselves.
    root = np.zeros((0, width))
    for block in deviations():
        root = np.asarray(np.linalg.qr(np.vstack([root, block.T]), mode="r"))
        yield Fit()
    return np.asarray(root * (np.linalg.norm(root, axis=0) > noise))


def _where(mask: NDArray[np.bool_]) -> NDArray[np.bool_] | slice:
    """The mask as an index that copies nothing when it keeps everything."""
    return slice(None) if mask.all() else mask


def within_class_root(x: Floats, labels: Indices, means: Floats) -> Work[Floats]:
    """The root of Sw = Σ (x − m)(x − m)ᵀ, m being the mean of each row's class."""

    def deviations() -> Iterator[Floats]:
        return (_from_own_mean(x[rows], labels[rows], means).T for rows in blocks(*x.shape))

    return scatter_root(deviations, np.abs(means).max(axis=0), len(x))


def class_root(x: Floats, labels: Indices, label: int, mean: Floats, count: int) -> Work[Floats]:
    """The root of one class's scatter."""
    members = np.flatnonzero(labels == label)

    def deviations() -> Iterator[Floats]:
        return (centred(x.take(members[rows], axis=0), mean) for rows in blocks(count, x.shape[1]))

    return scatter_root(deviations, np.abs(mean), count)


def scatter_sheet(title: str, features: Sequence[str], root: Floats) -> Sheet:
    """RᵀR, a row at a time: with thousands of features the whole would not fit."""
    lengths = np.linalg.norm(root, axis=0)

    def fetch(some: range) -> Iterator[Sequence[Cell]]:
        for j in some:
            yield (features[j], *without_rounding_noise(root[:, j] @ root, lengths[j] * lengths).tolist())

    return Sheet(title, ("", *features), LazyRows(len(features), fetch))


@dataclass(frozen=True, eq=False)
class Spectrum:
    """R / scale = U · diag(values) · directions, without the directions that hold no scatter."""

    u: Floats
    values: Floats
    directions: Floats
    scale: Floats

    @classmethod
    def of(cls, root: Floats, lengths: Floats) -> "Spectrum":
        scale = np.where(lengths > 0, lengths, 1.0)
        u, values, directions = np.linalg.svd(root / scale, full_matrices=False)
        kept = slice(np.count_nonzero(values > RANK_TOLERANCE))
        return cls(u[:, kept], values[kept], directions[kept] * root.any(axis=0), scale)

    @property
    def whitening(self) -> Floats:
        """W, with WᵀW the inverse of RᵀR in the directions that hold scatter."""
        return np.asarray(self.directions / self.values[:, None] / self.scale)

    @property
    def singular(self) -> bool:
        return len(self.values) < len(self.scale)
