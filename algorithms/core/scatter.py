"""Scatter matrices, factored so that constant, repeated and badly scaled columns do no harm."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import CONSTANT, Floats, Indices, blocks
from algorithms.core.training import Fit, Work

WELL_CONDITIONED = 1e-7  # least eigenvalue over greatest, at which the Gram matrix still gives nine digits
RANK_TOLERANCE = 1e-11


def class_means(x: Floats, labels: Indices, counts: Indices) -> Floats:
    classes = np.arange(len(counts))[:, None]
    sums = sum((labels[rows] == classes).astype(float) @ x[rows] for rows in blocks(*x.shape))
    return np.asarray(sums / counts[:, None])


def scatter_root(deviations: Callable[[], Iterator[Floats]], magnitudes: Floats, rows: int) -> Work[Floats]:
    """A matrix R with RᵀR = Σ d dᵀ. `deviations` yields blocks with one deviation d in each column.

    `magnitudes` holds the size of each feature's values, which tells a constant feature from a narrow one.
    """
    width = len(magnitudes)
    noise = CONSTANT * magnitudes * np.sqrt(rows)
    if rows > width:
        gram = np.zeros((width, width))
        done = 0
        for block in deviations():
            gram += block @ block.T
            done += block.shape[1]
            yield Fit(progress=done / rows)
        lengths = np.sqrt(np.diag(gram))
        varies = lengths > noise
        values, vectors = np.linalg.eigh(gram[varies][:, varies] / np.outer(lengths[varies], lengths[varies]))
        if len(values) and values[0] > WELL_CONDITIONED * values[-1]:
            root = np.zeros((len(values), width))
            root[:, varies] = np.sqrt(values)[:, None] * vectors.T * lengths[varies]
            return root
    # Squaring lost too many digits: factor the deviations themselves.
    root = np.zeros((0, width))
    for block in deviations():
        root = np.linalg.qr(np.vstack([root, block.T]), mode="r")
        yield Fit()
    return np.asarray(root * (np.linalg.norm(root, axis=0) > noise))


def within_class_root(x: Floats, labels: Indices, means: Floats) -> Work[Floats]:
    """The root of Sw = Σ (x − m)(x − m)ᵀ, m being the mean of each row's class."""

    def deviations() -> Iterator[Floats]:
        return ((x[rows] - means.take(labels[rows], axis=0)).T for rows in blocks(*x.shape))

    return scatter_root(deviations, np.abs(means).max(axis=0), len(x))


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
        kept = values > RANK_TOLERANCE
        return cls(u[:, kept], values[kept], directions[kept] * root.any(axis=0), scale)

    @property
    def singular(self) -> bool:
        return len(self.values) < len(self.scale)
