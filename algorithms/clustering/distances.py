"""Squared distances to centres, with a row for each centre and a column for each row of x."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, centred, squared_lengths
from separatrix.algorithms.numerics.threads import filled, predict_in_blocks

TIE = 1e-12  # distances that differ by a smaller share differ only by rounding
FEW_FEATURES = 8


def by_differences(x: Floats, m: Floats) -> Floats:
    """‖x − mᵢ‖²"""
    return np.array([squared_lengths(centred(x, centre).T) for centre in m])


def by_products(x: Floats, m: Floats) -> Floats:
    """‖x‖² − 2 x·mᵢ + ‖mᵢ‖², which is quicker, except for the rows where its rounding could matter."""
    origin = m.mean(axis=0)
    z, w = x - origin, m - origin
    sizes = squared_lengths(z) + squared_lengths(w)[:, None]
    d = sizes - 2 * (z @ w.T).T
    least, size = d.min(axis=0), sizes.max(axis=0)
    doubtful = (least < 1e-4 * size) | ((d <= least + 1e-10 * size).sum(axis=0) > 1)
    if doubtful.any():
        d[:, doubtful] = by_differences(x[doubtful], m)
    return np.asarray(d)


def squared_distances(x: Floats, m: Floats) -> Floats:
    measure = by_differences if x.shape[1] <= FEW_FEATURES else by_products
    parts = blocks(len(x), sum(m.shape))
    return filled(np.empty((len(m), len(x))).T, lambda rows: measure(x[rows], m).T, parts).T


def first_least(d: Floats) -> Indices:
    """The nearest centre in each column. A tie goes to the lower cluster."""
    return np.asarray((d <= d.min(axis=0) * (1 + TIE)).argmax(axis=0))


def nearest(x: Floats, m: Floats) -> Indices:
    return predict_in_blocks(lambda rows: first_least(squared_distances(rows, m)), x, len(m))


def to_own_centres(x: Floats, m: Floats, cluster: Indices) -> Floats:
    """‖x − m‖² from each row to the centre of its cluster."""
    return filled(np.empty(len(x)), lambda rows: squared_lengths(x[rows] - m[cluster[rows]]), blocks(*x.shape))
