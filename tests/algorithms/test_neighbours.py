"""Whichever way the candidates are found, the vote is the one among all the rows."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tests.algorithms.helpers import make, samples_of


@pytest.mark.parametrize("votes", ["uniform", "distance"])
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
@pytest.mark.parametrize("shape", [(60, 3), (2500, 1), (2500, 4), (300, 10), (2500, 10)])
def test_the_shares_and_the_voters_shown_are_those_of_measuring_every_row(shape, metric, votes):
    random = np.random.default_rng(0)
    samples = samples_of(random.integers(3, size=shape).astype(float), np.arange(shape[0]) % 3)
    queries = np.vstack([samples.x[:20], random.integers(6, size=(20, shape[1])) / 2])
    model = make("knn", k=5, metric=metric, votes=votes).fit(samples).model
    table = cdist(queries, samples.x, metric.replace("manhattan", "cityblock"))
    for query, d, scores, winner in zip(queries, table, model.scores(queries), model.predict(queries), strict=True):
        voters = np.flatnonzero(d <= np.sort(d)[4])
        weights = None if votes == "uniform" else 1 / d[voters] if d.min() else d[voters] == 0
        tally = np.bincount(samples.labels[voters], weights, 3)
        lift = 0.5 / 5 if np.isclose(tally, tally.max()).sum() > 1 else 0
        assert scores == pytest.approx(tally / tally.sum() + np.eye(3)[winner] * lift)
        assert sorted(model.explain(query, samples).rows) == voters.tolist()


@pytest.mark.parametrize("noise", [0, 0.1, 0.3, 5])
def test_ranking_on_the_principal_axes_first_misses_no_neighbour(noise):
    random = np.random.default_rng(0)
    x = random.integers(3, size=(8300, 12)) @ random.normal(size=(12, 130)) + 1e4
    x += noise * random.normal(size=x.shape)
    samples = samples_of(x[:8200], np.arange(8200) % 3)
    queries = np.vstack([x[8180:], x[:20] + 30 * random.normal(size=(20, 130))])
    table = cdist(queries, samples.x)
    tally = (table <= np.sort(table)[:, 4:5] * (1 + 1e-10)) @ np.eye(3)[samples.labels]
    model = make("knn", k=5).fit(samples).model
    lift = np.eye(3)[model.predict(queries)] * ((tally == tally.max(axis=1)[:, None]).sum(axis=1) > 1)[:, None] / 10
    assert model.scores(queries) == pytest.approx(tally / tally.sum(axis=1)[:, None] + lift)


def test_small_tables_need_neither_scipy_nor_numba():
    script = """
import sys, numpy as np
from separatrix.algorithms.neighbours.knn import Knn
from separatrix.algorithms.base.samples import TrainingSet
random = np.random.default_rng(0)
for n, d in (150, 4), (1797, 64):
    names = tuple(map(str, range(d)))
    samples = TrainingSet(random.normal(size=(n, d)), np.arange(n) % 2, ("a", "b"), names, np.arange(n))
    Knn().fit(samples).model.scores(random.normal(size=(5000, d)))
print([name for name in ("scipy", "numba") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], encoding="locale").strip() == "[]"
