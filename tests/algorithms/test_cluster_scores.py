"""The scores of a clustering, against scikit-learn and SciPy."""

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment
from sklearn.metrics import adjusted_rand_score, silhouette_score

from separatrix.algorithms.evaluation import partitions
from separatrix.resources.jobs import finish


def test_the_matching_is_one_to_one_and_the_best():
    random = np.random.default_rng(0)
    for _ in range(300):
        table = random.integers(0, random.choice([2, 5, 1000]), random.integers(1, 12, 2))
        matching = partitions.best_matching(table)
        matched = np.flatnonzero(matching != partitions.UNMATCHED)
        assert len(set(matching[matched])) == len(matched) == min(table.shape)
        assert table[matching[matched], matched].sum() == table[linear_sum_assignment(-table)].sum()


def test_the_adjusted_rand_index_and_the_silhouette():
    random = np.random.default_rng(1)
    for _ in range(60):
        rows, classes, count = random.choice([8, 40, 300]), random.integers(1, 5), random.integers(1, 7)
        x = random.integers(0, 4, (rows, 3)) / 10  # with twins
        labels, clusters = random.integers(0, classes, rows), random.integers(0, count, rows)
        table = partitions.cross_table(labels, clusters, classes, count)
        assert partitions.adjusted_rand(table) == pytest.approx(adjusted_rand_score(labels, clusters))
        expected = silhouette_score(x, clusters) if len(set(clusters)) > 1 else None
        assert finish(partitions.silhouette(x + 1e6, clusters)) == pytest.approx(expected, abs=1e-6)


def test_a_sampled_silhouette_is_near_the_whole_one():
    random = np.random.default_rng(2)
    clusters = np.repeat([0, 1, 2], 1500)
    x = random.normal(2.0 * clusters[:, None], size=(4500, 2))
    assert finish(partitions.silhouette(x, clusters)) == pytest.approx(silhouette_score(x, clusters), abs=0.02)
