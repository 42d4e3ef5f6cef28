"""Finding the nearest rows, by a scan of a few, a KD-tree in few dimensions, or matrix products in many."""

from collections.abc import Callable
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled, inlined
from separatrix.algorithms.numerics.threads import parallel_map

# For each query: its candidates' distances in rising order, their rows, and a distance that no other row is within.
Candidates = tuple[Floats, Indices, Floats]
Search = Callable[[Floats, int], Candidates]
TREE_DIMENSIONS = 8
SCAN_ROWS = 160


def neighbour_search(points: Floats, power: float) -> Search:
    """`power` is Minkowski's p."""
    if len(points) <= SCAN_ROWS and points.shape[1] <= TREE_DIMENSIONS:
        columns = np.ascontiguousarray(points.T)
        return lambda queries, count: _scan(columns, np.ascontiguousarray(queries, float), count, power)
    return _product_search(points) if power == 2 and points.shape[1] > TREE_DIMENSIONS else _tree_search(points, power)


@inlined
def _insert(least: NDArray[np.floating], rows: Indices, q: int, at: int, value: float, row: int) -> None:
    """Put a value in a query's sorted list, in place of its last, which is at `at`."""
    while at and least[q, at - 1] > value:
        least[q, at], rows[q, at] = least[q, at - 1], rows[q, at - 1]
        at -= 1
    least[q, at], rows[q, at] = value, row


@inlined
def _with_gap(total: float, gap: float, power: float) -> float:
    """A distance so far, or for p = 2 its square, with one more feature's difference."""
    return max(total, gap) if power > 2 else total + (gap * gap if power == 2 else gap)


@compiled
def ranked_again(x: Floats, candidates: Indices, factors: Floats, absent: int, power: float) -> tuple[Floats, Indices]:
    """Each row's candidates and their distances, once the features are scaled by `factors`. `absent` comes last."""
    least, rows = np.empty(candidates.shape), np.empty_like(candidates)
    for q in range(len(x)):
        for place in range(candidates.shape[1]):
            row, total = candidates[q, place], 0.0
            for j in range(len(factors)):
                total = _with_gap(total, abs(x[row, j] - x[q, j]) * factors[j], power)
            _insert(least, rows, q, place, np.inf if row == absent else sqrt(total) if power == 2 else total, row)
    return least, rows


@compiled
def _scan(columns: Floats, queries: Floats, count: int, power: float) -> Candidates:
    least, rows = np.full((len(queries), count), np.inf), np.zeros((len(queries), count), np.intp)
    sums = np.empty(columns.shape[1])
    for q in range(len(queries)):
        sums[:] = 0.0
        for j in range(len(columns)):
            for i in range(len(sums)):
                sums[i] = _with_gap(sums[i], abs(columns[j, i] - queries[q, j]), power)
        # Starting at the last query's nearest row finds near rows early, so that few are inserted in vain.
        first = max(rows[max(q - 1, 0), 0] - count, 0)
        for turn in range(first, first + len(sums)):
            i = turn if turn < len(sums) else turn - len(sums)
            if sums[i] < least[q, count - 1]:
                _insert(least, rows, q, count - 1, sums[i], i)
    distances = np.sqrt(least) if power == 2 else least
    return distances, rows, distances[:, -1].copy()


def _tree_search(points: Floats, power: float) -> Search:
    from scipy.spatial import cKDTree

    tree = cKDTree(points, balanced_tree=False, compact_nodes=False)

    def search(queries: Floats, count: int) -> Candidates:
        found = tree.query(queries, count, p=power, workers=-1 if len(queries) > 1000 else 1)
        distances, rows = (np.reshape(each, (len(queries), count)) for each in found)
        return distances, rows, distances[:, -1].copy()

    return search


@compiled
def _keep_least(bounds: NDArray[np.float32], first: int, least: NDArray[np.float32], rows: Indices) -> None:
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
                    _insert(least, rows, q, last, run[i], first + start + i)


def _product_search(points: Floats) -> Search:
    """Single precision ranks a lower bound on ‖q − p‖²; the few best are then measured exactly."""
    n, d = points.shape
    centre = points[:4096].mean(axis=0)
    scale = float(max(points.max() - centre.min(), centre.max() - points.min())) or 1.0
    shrink = 1 - 2 * (d + 8) * float(np.finfo(np.float32).eps)  # covers the rounding of the product

    def lifted(x: Floats) -> tuple[NDArray[np.float32], Floats]:
        unit = np.clip((x - centre) / scale, -1e15, 1e15)
        return np.pad(unit.astype(np.float32), ((0, 0), (0, 1))), np.einsum("ij,ij->i", unit, unit) * shrink

    table = np.empty((n, d + 1), np.float32)

    def store(rows: slice) -> None:
        unit, table[rows, d] = lifted(points[rows])
        np.multiply(unit[:, :d], -2, out=table[rows, :d])

    parallel_map(store, blocks(n, d))

    def search(queries: Floats, count: int) -> Candidates:
        table_queries, lengths = lifted(queries)
        table_queries[:, d] = 1
        least = np.full((len(queries), count), np.inf, np.float32)
        rows, distances = np.zeros(least.shape, np.intp), np.empty(least.shape)

        def find(some: slice) -> None:
            for part in blocks(n, 1, 1024):
                _keep_least(table_queries[some] @ table[part].T, part.start, least[some], rows[some])
            offsets = points[rows[some]] - queries[some, None]
            distances[some] = np.sqrt(np.einsum("ijk,ijk->ij", offsets, offsets))

        parallel_map(find, blocks(len(queries), 1, min(len(queries) // 4 + 1, 256), least=32))
        order = distances.argsort(axis=1)
        horizon = np.sqrt(np.maximum(least[:, -1] + lengths - 1e-30, 0)) * scale
        return np.take_along_axis(distances, order, 1), np.take_along_axis(rows, order, 1), horizon

    return search
