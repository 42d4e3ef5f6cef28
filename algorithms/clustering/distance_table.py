"""The Euclidean distance between every two rows, filled in tile by tile so that Stop answers between them."""

from itertools import combinations_with_replacement

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, blocks, squared_lengths
from separatrix.resources.jobs import Job

TILE_SIDE, TILE_WORK = 192, 4_000_000  # rows; and rows² × features
WIDE = 100  # features, from which a matrix product is tried
CANCELLED = 1e-4  # of ‖x‖² + ‖z‖²: a squared distance below it has lost too many digits in the product


def distance_table(x: Floats) -> Job[Floats]:
    """A row is infinitely far from itself, so that it is never its own nearest."""
    table = np.empty((len(x), len(x)))
    side = min(int(np.sqrt(TILE_WORK / x.shape[1])), TILE_SIDE)
    tiles = list(combinations_with_replacement(blocks(len(x), 1, side, least=1), 2))
    for done, (rows, columns) in enumerate(tiles):
        tile = np.sqrt(_squared(x[rows], x[columns]))
        table[rows, columns], table[columns, rows] = tile, tile.T
        yield done / len(tiles)
    np.fill_diagonal(table, np.inf)
    return table


def _squared(x: Floats, z: Floats) -> Floats:
    if x.shape[1] >= WIDE:
        u, v = x - x[0], z - x[0]
        lengths = squared_lengths(u)[:, None] + squared_lengths(v)
        if ((squared := lengths - 2 * u @ v.T) > CANCELLED * lengths).all():
            return np.asarray(squared)
    total, gaps = np.zeros((len(x), len(z))), np.empty((len(x), len(z)))
    for first, second in zip(x.T, np.ascontiguousarray(z.T), strict=True):
        total += np.square(np.subtract(first[:, None], second, out=gaps), out=gaps)
    return total
