"""Squared distances to centres, with a row for each centre and a column for each row of x."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, centred, squared_lengths
from separatrix.algorithms.numerics.threads import filled

TIE = 1e-12  # distances that differ by a smaller share differ only by rounding
FEW_FEATURES = 8


def by_differences(x: Floats, m: Floats) -> Floats:
    """‖x − mᵢ‖²"""
    return np.array([squared_lengths(centred(x, centre).T) for centre in m])


def _sole(marked: NDArray[np.bool_]) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The row of each column's mark, and where there is not just one. In small integers this is far ahead of argmax."""
    rows = np.arange(len(marked), dtype=np.min_scalar_type(len(marked)))
    return (marked * rows[:, None]).max(axis=0), marked.sum(axis=0, dtype=rows.dtype) != 1


def rounding(features: int) -> float:
    """The most that rounding and a tie can make of a squared distance, beside the sizes of its terms."""
    return 4 * (TIE + features * float(np.finfo(float).eps))


def by_products(x: Floats, m: Floats) -> Floats:
    """‖x‖² − 2 x·mᵢ + ‖mᵢ‖², which is quicker, except for the rows where its rounding could matter."""
    origin = m.mean(axis=0)
    z, w = centred(x, origin), m - origin
    squares, lengths = squared_lengths(z.T), squared_lengths(w)
    d = -2 * w @ z
    d += squares
    d += lengths[:, None]
    least, size = d.min(axis=0), squares + lengths.max()
    doubtful = (least < 1e-4 * size) | _sole(d <= least + 1e-10 * size)[1]
    if doubtful.any():
        d[:, doubtful] = by_differences(x[doubtful], m)
    return np.asarray(d)


def squared_distances(x: Floats, m: Floats) -> Floats:
    measure = by_differences if x.shape[1] <= FEW_FEATURES or len(m) == 1 else by_products
    parts = blocks(len(x), sum(m.shape))
    return filled(np.empty((len(m), len(x))).T, lambda rows: measure(x[rows], m).T, parts).T


def first_least(d: Floats) -> Indices:
    """The nearest centre in each column. A tie goes to the lower cluster."""
    return np.asarray((d <= d.min(axis=0) * (1 + TIE)).argmax(axis=0))


def beyond_squares(x: Floats, m: Floats) -> Floats:
    """‖x − mᵢ‖² − ‖x‖² = ‖mᵢ‖² − 2 x·mᵢ, to within `rounding`."""
    d = -2 * m @ x.T
    d += squared_lengths(m)[:, None]
    return d


def surely_least(d: Floats, error: Floats | float, x: Callable[[NDArray[np.bool_]], Floats], m: Floats) -> Indices:
    """The nearest centre by rough distances d. Close calls are measured in full, on the rows that `x` picks."""
    cluster, close = _sole(d <= d.min(axis=0) + 2 * error)
    if close.any():
        cluster[close] = first_least(squared_distances(x(close), m))
    return cluster


def nearest(x: Floats, m: Floats) -> Indices:
    def decide(some: slice) -> Indices:
        rows = x[some]
        error = rounding(m.shape[1]) * float(np.vdot(rows, rows) + np.vdot(m, m))
        return surely_least(beyond_squares(rows, m), error, lambda close: rows[close], m)

    return filled(np.empty(len(x), np.intp), decide, blocks(len(x), sum(m.shape)))


def to_own_centres(x: Floats, m: Floats, cluster: Indices) -> Floats:
    """‖x − m‖² from each row to the centre of its cluster."""
    return filled(
        np.empty(len(x)), lambda rows: squared_lengths(x[rows] - m.take(cluster[rows], axis=0)), blocks(*x.shape)
    )
