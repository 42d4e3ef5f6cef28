"""Finding quickly the few rows that may be nearest: by a KD-tree in few dimensions, or matrix products in many."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, squared_lengths
from separatrix.algorithms.numerics.compiling import compiled, loading
from separatrix.algorithms.numerics.threads import filled, parallel_map

TIE = 1 + 1e-10  # 5.1 − 4.9 and 5.3 − 5.1 are the same distance, though they round differently
TREE_DIMENSIONS = 8
FEW_ROWS = 200  # are all measured sooner than SciPy is imported
UNCOMPILED_ROWS = 2048  # are ranked by NumPy sooner than numba is loaded
SHADOW_ROWS, SHADOW_FEATURES = 8192, range(128, 1200)  # where finding the principal axes may pay
MOST_BY_SHADOW = 1024  # rows measured for one query

# For each query: its candidates' distances, their rows, and a horizon that no other row is within.
Candidates = tuple[Floats, Indices, Floats]
Singles = NDArray[np.float32]


class Metric(NamedTuple):
    distance: Callable[[Floats, Floats], Floats]  # along the last axis
    power: float  # Minkowski's p, which tells what search suits it


class Search:
    """The plainest search: every row is a candidate."""

    def __init__(self, points: Floats, metric: Metric) -> None:
        self.points, self.metric = points, metric

    def batches(self, queries: int, count: int) -> list[slice]:
        return blocks(queries, self.points.size, least=1)

    def candidates(self, queries: Floats, count: int) -> Candidates:
        """At least `count` for each query. If all queries have the same, their rows are given once."""
        # With the features outermost in memory, NumPy's inner loops are long.
        distances = self.metric.distance(np.asfortranarray(queries)[:, None], np.asfortranarray(self.points))
        return distances, np.arange(len(self.points)), np.full(len(queries), np.inf)


class NarrowSearch(Search):
    """One that measures only `count` rows."""

    batch = 256  # queries at a time, at most

    def batches(self, queries: int, count: int) -> list[slice]:
        # A few batches for the cores to share, each within some megabytes.
        wanted = min(max(queries // 4 + 1, self.batch // 8), self.batch)
        return blocks(queries, 1, min(wanted, (1 << 22) // (count * self.points.shape[1])), least=1)

    def measured(self, queries: Floats, rows: Indices, horizon: Floats) -> Candidates:
        distances = self.metric.distance(queries[:, None], self.points.take(rows, axis=0))
        return distances, rows, horizon if rows.shape[1] < len(self.points) else np.full(len(queries), np.inf)


class TreeSearch(NarrowSearch):
    batch = 2048

    def __init__(self, points: Floats, metric: Metric) -> None:
        with loading():
            from scipy.spatial import cKDTree

        super().__init__(points, metric)
        self._tree = cKDTree(points, balanced_tree=False, compact_nodes=False)

    def candidates(self, queries: Floats, count: int) -> Candidates:
        distances, rows = map(np.asarray, self._tree.query(queries, range(1, count + 1), p=self.metric.power))
        return self.measured(queries, rows, distances[:, -1])


class ProductSearch(NarrowSearch):
    """Ranks a lower bound on ‖q − p‖² = ‖q‖² − 2q·p + ‖p‖², in single precision."""

    def __init__(self, points: Floats, metric: Metric) -> None:
        super().__init__(points, metric)
        n, d = points.shape
        self._centre = centre = points[:4096].mean(axis=0)
        self._scale = float(max(points.max() - centre.min(), centre.max() - points.min())) or 1.0
        self._table = np.empty((n, d + 1), np.float32)  # −2p, then ‖p‖²

        def store(rows: slice) -> None:
            unit, self._table[rows, d] = self._in_units(points[rows])
            np.multiply(unit, -2, out=self._table[rows, :d], casting="same_kind")

        parallel_map(store, blocks(n, d))

    def _in_units(self, x: Floats) -> tuple[Floats, Floats]:
        """x within single precision's range, and its squared lengths less what the product's rounding may add."""
        unit = np.clip((x - self._centre) / self._scale, -1e15, 1e15)
        return unit, squared_lengths(unit) * (1 - 2 * (x.shape[1] + 8) * float(np.finfo(np.float32).eps))

    def candidates(self, queries: Floats, count: int) -> Candidates:
        return self.measured(queries, *self.ranked(queries, count))

    def ranked(self, queries: Floats, count: int) -> tuple[Indices, Floats]:
        """The rows with the least bounds, and the horizon."""
        unit, lengths = self._in_units(queries)
        lifted = np.column_stack([unit, np.ones(len(unit))]).astype(np.float32)
        if len(self.points) <= UNCOMPILED_ROWS:
            bounds = lifted @ self._table.T
            rows = np.argpartition(bounds, count - 1)[:, :count]
            least = np.take_along_axis(bounds, rows[:, -1:], 1)
        else:
            least, rows = np.full((len(unit), count), np.inf, np.float32), np.zeros((len(unit), count), np.intp)
            for part in blocks(len(self.points), len(unit), least=1024):
                _keep_least(lifted @ self._table[part].T, part.start, least, rows)
        return rows, np.sqrt(np.maximum(least[:, -1] + lengths - 1e-30, 0)) * self._scale


class ShadowSearch(ProductSearch):
    """Ranks the rows' shadows on their principal axes first. Two shadows are never further apart than their rows.

    Where a fifth of the axes hold most of every distance, as in pictures, that settles nearly every query.
    """

    def __init__(self, points: Floats, metric: Metric) -> None:
        super().__init__(points, metric)
        n, d = points.shape
        sample = (points[:: n // 4096] - self._centre) / self._scale
        self._axes = np.linalg.eigh(sample.T @ sample)[1][:, -(d // 5) :].copy()
        shadows = filled(np.empty((n, d // 5)), lambda rows: self._shadow(points[rows]), blocks(n, d))
        self._shadows = ProductSearch(shadows, metric)
        _, sure = self._by_shadow(points[:: n // 32], 8, 48)
        self._pays = sure.mean() > 0.5

    def _shadow(self, x: Floats) -> Floats:
        return np.asarray((x - self._centre) @ self._axes)

    def _by_shadow(self, queries: Floats, count: int, measured: int) -> tuple[Candidates, NDArray[np.bool_]]:
        """The nearest `count` of the rows with the nearest shadows, and whether those are the nearest of all."""
        rows, horizon = self._shadows.ranked(self._shadow(queries), measured)
        pairs = zip(queries, rows, strict=True)  # one at a time, its rows stay in the processor's cache
        distances = np.array([self.metric.distance(query, self.points[near]) for query, near in pairs])
        nearest = np.argsort(distances, axis=1, kind="stable")[:, :count]
        distances, rows = np.take_along_axis(distances, nearest, 1), np.take_along_axis(rows, nearest, 1)
        return (distances, rows, distances[:, -1].copy()), distances[:, -1] <= horizon

    def candidates(self, queries: Floats, count: int, measured: int = 0) -> Candidates:
        measured = measured or 5 * count + 20
        if not self._pays or measured > MOST_BY_SHADOW or not len(queries):
            return super().candidates(queries, count)
        found, sure = self._by_shadow(queries, count, measured)
        if not sure.all():
            for whole, part in zip(found, self.candidates(queries[~sure], count, 8 * measured), strict=True):
                whole[~sure] = part
        return found


@compiled
def _keep_least(bounds: Singles, first: int, least: Singles, rows: Indices) -> None:
    """Merge each query's `bounds` into its sorted list of the least so far."""
    last = least.shape[1] - 1
    for q in range(len(bounds)):
        for start in range(0, bounds.shape[1], 64):
            run, worst = bounds[q, start : start + 64], least[q, last]
            closer = 0
            for i in range(len(run)):  # this loop vectorises, and rarely finds anything
                closer += run[i] < worst
            for i in range(len(run) if closer else 0):
                if run[i] < least[q, last]:
                    at = last
                    while at and least[q, at - 1] > run[i]:
                        least[q, at], rows[q, at] = least[q, at - 1], rows[q, at - 1]
                        at -= 1
                    least[q, at], rows[q, at] = run[i], first + start + i


def search_among(points: Floats, metric: Metric) -> Search:
    if metric.power == 2 and points.shape[1] > TREE_DIMENSIONS:
        large = len(points) >= SHADOW_ROWS and points.shape[1] in SHADOW_FEATURES
        return (ShadowSearch if large else ProductSearch)(points, metric)
    return Search(points, metric) if len(points) <= FEW_ROWS else TreeSearch(points, metric)


def without_repeats(x: Floats, labels: Indices, k: int) -> tuple[Floats, Indices, Indices | None]:
    """Of many equal rows k are kept, and count for them all, or every query would tie with thousands."""
    if len(x) < 2000 or len(set(map(bytes, sample := x[:: len(x) // 1000]))) == len(sample):
        return x, labels, None
    order = np.lexsort([labels, *x.T])
    x, labels, places = x[order], labels[order], np.arange(len(x))
    new = np.append(True, (x[1:] != x[:-1]).any(axis=1) | (labels[1:] != labels[:-1]))
    kept = np.flatnonzero(places - np.maximum.accumulate(np.where(new, places, 0)) < k)
    return x[kept], labels[kept], np.diff(kept, append=len(x))
