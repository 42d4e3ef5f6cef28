"""Sparing k-means most of its passes over a large table. Every row still goes to its nearest centre.

A centre that moves by δ comes at most δ nearer to a row, and goes at most δ farther (Elkan, 2003). So keep for each
row an upper bound on the distance to its own centre, and a lower bound on that to each other one. Only a row whose
bounds have crossed is measured again. With few features a bound costs as much as the distance that it spares, so one
lower bound serves for all the other centres (Hamerly, 2010).
"""

from typing import NamedTuple

import numpy as np

from separatrix.algorithms.clustering.alternating import remembered
from separatrix.algorithms.clustering.distances import beyond_squares, nearest, rounding, surely_least, to_own_centres
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, squared_lengths
from separatrix.algorithms.numerics.scatter import class_sums
from separatrix.algorithms.numerics.threads import filled, parallel_map, parallel_sum

LARGE_CELLS = 200_000
FEATURES_PER_BOUND = 8


class Table:
    """What k-means asks of the rows, by a pass over them all."""

    def __init__(self, x: Floats) -> None:
        self.x = x
        self.nearest = remembered(self._nearest)

    def _nearest(self, m: Floats) -> Indices:
        return nearest(self.x, m)

    def sums(self, cluster: Indices, was: Indices, S: Floats) -> Floats:
        """Σ x over each cluster. S holds those over the clusters as they were."""
        return class_sums(lambda rows: self.x[rows], cluster, S.shape)

    def objective(self, m: Floats, by: Floats, S: Floats, n: Floats) -> float:
        """J about the centres m, of the clusters that the centres `by` make, whose sums are S and sizes n."""
        return float(to_own_centres(self.x, m, self.nearest(by)).sum())


class Bounds(NamedTuple):
    m: Floats  # the centres that they hold for
    cluster: Indices
    upper: Floats
    lower: Floats  # clusters × rows, infinite for a row's own cluster; or the least of those


class LargeTable(Table):
    """Bounds are replaced and never changed, and any hold for any centres. So two threads may ask, in any order."""

    def __init__(self, x: Floats, m: Floats) -> None:
        super().__init__(x)
        self._squares = filled(np.empty(len(x)), lambda rows: squared_lengths(x[rows]), blocks(*x.shape))
        self._rounding = rounding(x.shape[1])
        self._joined = x.shape[1] < FEATURES_PER_BOUND * len(m)
        unknown = np.full(len(x), np.inf), np.zeros((1 if self._joined else len(m), len(x)))
        self._bounds = Bounds(m, np.zeros(len(x), np.intp), *unknown)

    def _nearest(self, m: Floats) -> Indices:
        old = self._bounds
        moved = np.sqrt(squared_lengths(m - old.m)) * (1 + self._rounding)
        nearer = moved.max() if self._joined else moved[:, None]
        new = Bounds(m.copy(), old.cluster.copy(), old.upper + moved.take(old.cluster), old.lower - nearer)
        crossed = np.flatnonzero((new.lower <= new.upper).any(axis=0))
        parallel_map(lambda part: self._measure(new, crossed[part]), blocks(len(crossed), len(m) + 16, least=512))
        self._bounds = new
        return new.cluster

    def _measure(self, bounds: Bounds, rows: Indices) -> None:
        m, squares = bounds.m, self._squares.take(rows)
        lengths, slopes, d = squared_lengths(m), -2 * m, np.empty((len(m), len(rows)))
        for part in blocks(len(rows), m.shape[1], 1 << 15, least=16):  # few rows are still in the cache when multiplied
            np.matmul(slopes, self.x.take(rows[part], axis=0).T, out=d[:, part])
        d += lengths[:, None]
        error = self._rounding * (squares + lengths.max())
        bounds.cluster[rows] = cluster = surely_least(d, error, lambda close: self.x[rows[close]], m)
        own = cluster.astype(np.intp) * len(rows) + np.arange(len(rows))
        bounds.upper[rows] = np.sqrt(d.take(own) + squares + error)
        d.put(own, np.inf)
        others = d.min(axis=0) if self._joined else d
        bounds.lower[:, rows] = np.sqrt(np.maximum(others + (squares - error), 0))

    def sums(self, cluster: Indices, was: Indices, S: Floats) -> Floats:
        """If few rows changed cluster: S, plus those that joined, less those that left."""
        changed, each = np.flatnonzero(cluster != was), np.arange(len(S))[:, None]
        if len(changed) > len(cluster) // 4:
            return super().sums(cluster, was, S)

        def change(part: slice) -> Floats:
            rows = changed[part]
            return np.asarray(((cluster[rows] == each) * 1.0 - (was[rows] == each)) @ self.x.take(rows, axis=0))

        return S + parallel_sum(change, blocks(max(len(changed), 1), sum(S.shape)))

    def objective(self, m: Floats, by: Floats, S: Floats, n: Floats) -> float:
        """J = Σ ‖x‖² − 2 Σ mᵢ·Sᵢ + Σ nᵢ‖mᵢ‖², unless too many digits cancel."""
        total = self._squares.sum()
        J = float(total - 2 * np.vdot(m, S) + n @ squared_lengths(m))
        return J if 1e-4 * total < J else super().objective(m, by, S, n)


def table_of(x: Floats, m: Floats) -> Table:
    return LargeTable(x, m) if x.size >= LARGE_CELLS else Table(x)


def contenders(x: Floats, squares: Floats, D2: Floats, drawn: Indices) -> Indices:
    """Those of the drawn rows that, by rough distances, may leave the least ΣD². Nearly always there is one."""

    def left(rows: slice) -> Floats:
        d = beyond_squares(x[rows], x[drawn])
        return np.asarray(np.minimum(d, D2[rows] - squares[rows], out=d).sum(axis=1))

    totals = parallel_sum(left, blocks(len(x), x.shape[1] + len(drawn)))
    error = rounding(x.shape[1]) * (squares.sum() + len(x) * squares[drawn].max())
    return drawn.compress(totals <= totals.min() + 2 * error)
