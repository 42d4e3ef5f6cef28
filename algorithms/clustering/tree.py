"""A tree of merges, and the clusters that cutting it gives."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats, Indices


@dataclass(frozen=True, eq=False)
class Tree:
    """Nodes 0 to n − 1 are the rows, and merge t makes node n + t."""

    merges: Floats  # a row (left, right, distance, size) for each, by rising distance

    @classmethod
    def of(cls, found: list[tuple[int, int, float]]) -> "Tree":
        """From merges (i, j, distance) in the order found, each of which left its cluster in place j."""
        n = len(found) + 1
        heights, ordered = [0.0] * n, []
        for i, j, distance in found:
            heights[j] = max(distance, heights[i], heights[j])  # rounding must not put a merge before its parts
            ordered.append((i, j, heights[j]))
        nodes, sizes, merges = list(range(n)), [1] * n, []
        for node, (i, j, distance) in enumerate(sorted(ordered, key=lambda merge: merge[2]), n):
            sizes[j] += sizes[i]
            merges.append((*sorted((nodes[i], nodes[j])), distance, sizes[j]))
            nodes[j] = node
        return cls(np.array(merges, float).reshape(-1, 4))

    @property
    def rows(self) -> int:
        return len(self.merges) + 1

    @cached_property
    def children(self) -> Indices:
        return self.merges[:, :2].astype(np.intp)

    @cached_property
    def sizes(self) -> Indices:
        return np.append(np.ones(self.rows), self.merges[:, 3]).astype(np.intp)

    @cached_property
    def first_rows(self) -> Indices:
        firsts = list(range(self.rows))
        for left, right in self.children.tolist():
            firsts.append(min(firsts[left], firsts[right]))
        return np.array(firsts)

    @cached_property
    def starts(self) -> Indices:
        """Where each node's rows begin, in an order in which no branches cross and earlier rows go first."""
        starts, sizes = [0] * len(self.sizes), self.sizes.tolist()
        for merge, (left, right) in reversed(list(enumerate(self.pairs.tolist(), self.rows))):
            starts[left], starts[right] = starts[merge], starts[merge] + sizes[left]
        return np.array(starts)

    @cached_property
    def pairs(self) -> Indices:
        """The children, the one with the earlier first row leading."""
        return np.take_along_axis(self.children, self.first_rows[self.children].argsort(axis=1), 1)

    @cached_property
    def leaves(self) -> Indices:
        """The rows in that order."""
        return self.starts[: self.rows].argsort()

    def members(self, node: int) -> Indices:
        return np.sort(self.leaves[self.starts[node] : self.starts[node] + self.sizes[node]])

    def tops(self, done: int) -> Indices:
        """The nodes that are the clusters after `done` merges, in order of their first rows."""
        standing = np.ones(self.rows + done, bool)
        standing[self.children[:done]] = False
        nodes = np.flatnonzero(standing)
        return nodes[self.first_rows[nodes].argsort()]

    def cut(self, done: int) -> Indices:
        """Each row's cluster after `done` merges."""
        tops = self.tops(done)
        along = self.starts[tops].argsort()
        return along.repeat(self.sizes[tops[along]])[self.starts[: self.rows]]

    def looks(self, clusters: int) -> Indices:
        """A colour's number for each node up to the cut. At the cut it is the cluster's own.

        A merge keeps the colour of its larger part, so colours hold from step to step. A lone row has none: −1.
        """
        done, fresh = self.rows - clusters, clusters
        looks, sizes = np.full(self.rows + done, -1), self.sizes.tolist()
        looks[self.tops(done)] = np.arange(clusters)
        for merge, pair in reversed(list(enumerate(self.pairs[:done].tolist(), self.rows))):
            larger, smaller = sorted(pair, key=lambda node: -sizes[node])
            if sizes[larger] > 1:
                looks[larger] = looks[merge]
            if sizes[smaller] > 1:
                looks[smaller], fresh = fresh, fresh + 1
        return looks
