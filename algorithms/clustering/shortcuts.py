"""Sparing k-means most of its passes over a large table. Every row still goes to its nearest centre.

A centre that moves by δ comes at most δ nearer to a row, and goes at most δ farther (Elkan, 2003). So keep for each
row an upper bound on the distance to its own centre, and a lower bound on that to each other one. Only a row whose
bounds have crossed is measured again.
"""

from typing import NamedTuple

import numpy as np

from separatrix.algorithms.clustering.alternating import remembered
from separatrix.algorithms.clustering.distances import TIE, nearest, to_own_centres
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, squared_lengths
from separatrix.algorithms.numerics.scatter import class_sums
from separatrix.algorithms.numerics.threads import filled, parallel_map, parallel_sum

LARGE_CELLS = 200_000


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
    lower: Floats  # clusters × rows; infinite for a row's own cluster


class LargeTable(Table):
    """Bounds are replaced and never changed, and any hold for any centres. So two threads may ask, in any order."""

    def __init__(self, x: Floats, m: Floats) -> None:
        super().__init__(x)
        self._squares = filled(np.empty(len(x)), lambda rows: squared_lengths(x[rows]), blocks(*x.shape))
        self._rounding = 4 * (TIE + x.shape[1] * np.finfo(float).eps)  # of a sum, beside the sizes of its terms
        unknown = np.full(len(x), np.inf), np.zeros((len(m), len(x)))
        self._bounds = Bounds(m, np.zeros(len(x), np.intp), *unknown)

    def _nearest(self, m: Floats) -> Indices:
        old = self._bounds
        moved = np.sqrt(squared_lengths(m - old.m)) * (1 + self._rounding)
        new = Bounds(m.copy(), old.cluster.copy(), old.upper + moved[old.cluster], old.lower - moved[:, None])
        crossed = np.flatnonzero(new.lower.min(axis=0) <= new.upper)
        parallel_map(lambda part: self._measure(new, crossed[part]), blocks(len(crossed), m.shape[1], 1 << 19))
        self._bounds = new
        return new.cluster

    def _measure(self, bounds: Bounds, rows: Indices) -> None:
        m, squares = bounds.m, self._squares[rows]
        # A few rows at a time are still in the processor's cache when they are multiplied.
        parts, columns = blocks(len(rows), m.shape[1], 1 << 15, least=16), np.ascontiguousarray(m.T)
        products = np.concatenate([self.x.take(rows[part], axis=0) @ columns for part in parts]).T
        lengths = squared_lengths(m)
        d, error = squares + lengths[:, None] - 2 * products, self._rounding * (squares + lengths.max())
        cluster, each = d.argmin(axis=0), np.arange(len(rows))
        if (tied := (d <= d[cluster, each] + 2 * error).sum(axis=0) > 1).any():
            cluster[tied] = nearest(self.x[rows[tied]], m)
        lower = np.sqrt(np.maximum(d - error, 0))
        lower[cluster, each] = np.inf
        bounds.cluster[rows], bounds.lower[:, rows] = cluster, lower
        bounds.upper[rows] = np.sqrt(d[cluster, each] + error)

    def sums(self, cluster: Indices, was: Indices, S: Floats) -> Floats:
        """If few rows changed cluster: S, plus those that joined, less those that left."""
        changed, each = np.flatnonzero(cluster != was), np.arange(len(S))[:, None]
        if len(changed) > len(cluster) // 4:
            return super().sums(cluster, was, S)

        def change(part: slice) -> Floats:
            rows = changed[part]
            return np.asarray(((cluster[rows] == each) * 1.0 - (was[rows] == each)) @ self.x[rows])

        return S + parallel_sum(change, blocks(max(len(changed), 1), S.shape[1]))

    def objective(self, m: Floats, by: Floats, S: Floats, n: Floats) -> float:
        """J = Σ ‖x‖² − 2 Σ mᵢ·Sᵢ + Σ nᵢ‖mᵢ‖², unless too many digits cancel."""
        total = self._squares.sum()
        J = float(total - 2 * np.vdot(m, S) + n @ squared_lengths(m))
        return J if 1e-4 * total < J else super().objective(m, by, S, n)


def table_of(x: Floats, m: Floats) -> Table:
    """With few features, a bound costs as much as the distance that it spares."""
    return LargeTable(x, m) if x.size >= LARGE_CELLS and x.shape[1] >= len(m) else Table(x)
