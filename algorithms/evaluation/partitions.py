"""How good clusters are: beside the classes, and by their own shape."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.jobs import Quiet

UNMATCHED = -1
SILHOUETTE_ROWS = 2000  # it needs every pair, so of more rows it takes a sample of this many
BLOCK = 128


def cross_table(labels: Indices, clusters: Indices, classes: int, count: int) -> Indices:
    """A row for each class and a column for each cluster."""
    if not classes:
        return np.zeros((0, count), np.intp)
    return np.bincount(labels * count + clusters, minlength=classes * count).reshape(classes, count)


def best_matching(table: Indices) -> Indices:
    """Each cluster's class, one to one, so that the most rows agree. Clusters beyond the classes are UNMATCHED."""
    classes, count = table.shape
    if classes <= count:
        return _row_of_each_column(-table)
    cluster_of = _row_of_each_column(-table.T)
    return np.argsort(cluster_of)[classes - count :]


def _row_of_each_column(costs: Indices) -> Indices:
    """The Hungarian method: each row in turn joins by the cheapest path that ends at a free column."""
    rows, columns = costs.shape
    u, v = np.zeros(rows), np.zeros(columns + 1)
    owner = np.full(columns + 1, UNMATCHED)  # the last column is where a path starts
    for row in range(rows):
        owner[at := columns] = row
        slack, before, seen = np.full(columns, np.inf), np.zeros(columns, np.intp), np.zeros(columns + 1, bool)
        while owner[at] != UNMATCHED:
            seen[at] = True
            reduced = costs[owner[at]] - u[owner[at]] - v[:-1]
            nearer = (reduced < slack) & ~seen[:-1]
            slack[nearer], before[nearer] = reduced[nearer], at
            at = int(np.where(seen[:-1], np.inf, slack).argmin())
            step = slack[at]
            u[owner[seen]] += step
            v[seen] -= step
            slack -= step
        while at != columns:
            owner[at], at = owner[before[at]], int(before[at])
    return owner[:-1]


def adjusted_rand(table: Indices) -> float | None:
    """(index − expected) / (most − expected), where the index counts the pairs of rows that are together in both."""

    def pairs(counts: Indices) -> int:
        return int((counts * (counts - 1) // 2).sum())

    if not (every := pairs(table.sum(keepdims=True))):
        return None
    by_class, by_cluster = pairs(table.sum(axis=1)), pairs(table.sum(axis=0))
    expected, most = by_class * by_cluster / every, (by_class + by_cluster) / 2
    return (pairs(table) - expected) / (most - expected) if most != expected else 1.0


def silhouette(x: Floats, clusters: Indices) -> Quiet[float | None]:
    """The mean of (b − a) / max(a, b), or None unless two clusters have rows.

    a is a row's mean distance to the rest of its cluster, and b that to the nearest other cluster. A lone row counts 0.
    """
    if len(x) > SILHOUETTE_ROWS:
        some = np.random.default_rng(0).choice(len(x), SILHOUETTE_ROWS, replace=False)
        x, clusters = x[some], clusters[some]
    _, own, sizes = np.unique(clusters, return_inverse=True, return_counts=True)
    if len(sizes) < 2:
        return None
    order = np.argsort(own)
    x, own = x[order] - x[0], own[order]
    squares, starts, sums = np.einsum("ij,ij->i", x, x), np.cumsum(sizes) - sizes, []
    for first in range(0, len(x), BLOCK):
        block = slice(first, first + BLOCK)
        distances = -2 * x[block] @ x.T
        distances += squares
        distances += squares[block, None]
        np.sqrt(np.abs(distances, out=distances), out=distances)  # rounding can leave a square just below 0
        np.fill_diagonal(distances[:, block], 0)
        sums.append(np.add.reduceat(distances, starts, axis=1))
        yield None
    means, home = np.vstack(sums) / sizes, (np.arange(len(x)), own)
    a = means[home] * sizes[own] / np.maximum(sizes[own] - 1, 1)
    means[home] = np.inf
    b = means.min(axis=1)
    larger = np.maximum(a, b)
    return float(np.divide(b - a, larger, out=np.zeros(len(x)), where=(sizes[own] > 1) & (larger > 0)).mean())
