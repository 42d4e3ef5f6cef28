"""Agglomerative clustering, against SciPy and by hand."""

import re
import tracemalloc

import numpy as np
import pytest
from matplotlib.mathtext import MathTextParser
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, pdist

from separatrix.algorithms import TrainingSet
from separatrix.algorithms.clustering import hierarchical
from separatrix.algorithms.clustering.hierarchical import LINKAGES, MOST_ROWS, Hierarchical
from separatrix.resources.errors import UserError

BY_HAND = [[0], [1], [4], [6], [13]]


def fit(x, linkage="ward", clusters=3):
    return Hierarchical(linkage=linkage, clusters=clusters).fit(TrainingSet.of(x))


def clusters_of(model):
    return model.geometry().clusters


def table(kind, seed=0):
    random = np.random.default_rng(seed)
    return {
        "plain": lambda: random.normal(size=(220, 3)),
        "wide": lambda: random.normal(1e6, 1, size=(210, 120)),
        "grid": lambda: random.integers(0, 5, (60, 2)).astype(float),
        "rounded": lambda: random.normal(size=(90, 2)).round(1),
        "pixels": lambda: random.integers(0, 2, (200, 110)).astype(float),
    }[kind]()


@pytest.mark.parametrize("linkage", LINKAGES)
@pytest.mark.parametrize("kind", ["plain", "wide", "grid", "rounded", "pixels"])
def test_the_tree_is_scipys_ties_included(linkage, kind):
    for seed in range(3):
        x = table(kind, seed)
        ours, theirs = clusters_of(fit(x, linkage).model).merges, hierarchy.linkage(x, linkage)
        assert ours[:, 2] == pytest.approx(theirs[:, 2], rel=1e-10)
        np.testing.assert_allclose(hierarchy.cophenet(ours), hierarchy.cophenet(theirs), rtol=1e-10)
        if linkage != "single" or kind in ("plain", "wide"):  # SciPy's single linkage orders equal merges otherwise
            assert np.array_equal(ours[:, [0, 1, 3]], theirs[:, [0, 1, 3]])


@pytest.mark.parametrize("linkage", LINKAGES)
def test_each_step_merges_a_closest_pair_by_the_linkages_definition(linkage):
    def apart(a, b):
        if linkage == "ward":
            return np.sqrt(2 * len(a) * len(b) / (len(a) + len(b))) * np.linalg.norm(a.mean(0) - b.mean(0))
        return {"single": np.min, "complete": np.max, "average": np.mean}[linkage](cdist(a, b))

    x = table("grid")[:18]
    history = fit(x, linkage, 1).history
    for step in history.steps(range(1, len(x))):
        before = clusters_of(step.previous)
        groups = [x[before.of_rows() == each] for each in range(before.count)]
        a, b = np.unique(before.of_rows()[step.explain().rows])
        least = min(apart(one, other) for place, one in enumerate(groups) for other in groups[:place])
        assert step.losses()[0] == pytest.approx(least) == apart(groups[a], groups[b])


@pytest.mark.parametrize("linkage", LINKAGES)
def test_seeking_equals_training_for_that_many_clusters(linkage):
    x = table("plain")[:30]
    whole = fit(x, linkage, 4)
    for count in 30, 17, 5, 4:
        step, trained = whole.history.step(30 - count), fit(x, linkage, count).model
        assert step.model.statistics() == trained.statistics()
        rows = clusters_of(step.model).of_rows()
        assert np.array_equal(rows, clusters_of(trained).of_rows())
        assert list(dict.fromkeys(rows.tolist())) == list(range(count))
        theirs = hierarchy.fcluster(hierarchy.linkage(x, linkage), count, "maxclust")
        assert np.array_equal(pdist(rows[:, None]) == 0, pdist(theirs[:, None]) == 0)
    assert whole.history.step(99).model.numbers() == whole.model.numbers()
    assert [whole.history.epoch_end(visit) for visit in (0, 25, 26)] == [26, 26, 29]


def test_wards_distances_add_up_to_the_objective():
    model = fit(table("plain")).model
    assert model.statistics()["objective"] == pytest.approx(np.square(clusters_of(model).merges[:-2, 2]).sum() / 2)


def test_a_merge_by_hand():
    history = fit(BY_HAND, "average", 2).history
    assert history.step(0).explain().lines[-1] == ("{5}", "13,  12,  9,  7")
    assert history.step(2).explain().lines == (
        ("closest", "P = {3}"),
        ("", "Q = {4}"),
        ("d(P, Q)", "2"),
        ("to {1, 2}", "(1·3.5 + 1·5.5) / (1 + 1) = 4.5"),
        ("to {5}", "(1·9 + 1·7) / (1 + 1) = 8"),
        ("distances", "to {1, 2},  {3, 4}"),
        ("{3, 4}", "4.5"),
        ("{5}", "12.5,  8"),
        ("clusters left", "3"),
    )
    assert history.step(3).cells() == ("{1, 2}", "{3, 4}", 4.5, 4, 2)


@pytest.mark.parametrize("linkage", LINKAGES)
def test_the_shown_arithmetic_comes_out(linkage):
    steps = fit(table("plain")[:12], linkage).history.steps(range(1, 11))
    sums = [text for step in steps for name, text in step.explain().lines if name.startswith("to ")]
    assert len(sums) == 27
    for text in sums:
        left, right = text.translate(str.maketrans("·−[]", "*-()")).replace("²", "**2").split(" = ")
        assert eval(re.sub("√(.*)", r"\1**0.5", left)) == pytest.approx(float(right), rel=3e-3)


@pytest.mark.parametrize("kind", ["plain", "wide", "grid"])
def test_a_training_row_keeps_its_cluster_and_a_new_point_takes_the_nearest_rows(kind):
    x = table(kind)
    model, new = fit(x, "complete", 7).model, x[:50] + np.random.default_rng(1).normal(size=x[:50].shape)
    rows = clusters_of(model).of_rows()
    assert np.array_equal(model.predict(x), rows)
    assert np.array_equal(model.predict(new), rows[cdist(new, x).argmin(axis=1)])
    assert list(model.explain(new[0], TrainingSet.of(x)).rows) == [cdist(new, x)[0].argmin()]


def test_a_cluster_keeps_its_colour_until_a_larger_one_takes_it_in():
    for step in fit(table("plain")[:40]).history.steps(range(1, 37)):
        before, after = (each.looks[each.of_rows()] for each in map(clusters_of, (step.previous, step.model)))
        merged = step.explain().rows
        assert set(np.flatnonzero(before != after)) <= set(merged)
        assert len(merged) == 2 or np.mean(before[merged] == after[merged]) >= 0.5


def test_a_cut_among_equal_merges_is_pointed_out():
    assert "same distance, 1," in fit([[0], [1], [2], [3]], "single", 2).notes[0]
    assert fit(BY_HAND, "single", 2).notes == ()


def test_one_row_is_one_cluster():
    result = fit([[3, 4]], clusters=1)
    assert result.model.statistics() == {"centres": [[3, 4]], "cluster_sizes": [1], "objective": 0}
    assert result.history.updates == 0


@pytest.mark.parametrize(
    ("x", "words"), [(np.zeros((MOST_ROWS + 1, 1)), "at most 5,000"), ([[1], [1], [2]], "than different rows")]
)
def test_refusals(x, words):
    with pytest.raises(UserError, match=words):
        fit(x)


def test_work_is_a_few_passes_for_each_row_even_when_all_share_one_nearest():
    x = np.vstack([np.zeros(200), np.diag(np.linspace(1, 2, 200))])
    for linkage in LINKAGES:
        D = cdist(x, x) + np.diag(np.full(len(x), np.inf))
        assert sum(1 for _ in hierarchical.agglomerate(D, linkage)) < 3 * len(x)


def test_the_history_does_not_keep_the_table():
    x = np.random.default_rng(0).normal(size=(1000, 2))
    tracemalloc.start()
    result = fit(x)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.history.updates == 999
    assert held < 1e6


@pytest.mark.parametrize("linkage", LINKAGES)
def test_each_linkages_formula_can_be_typeset(linkage):
    assert MathTextParser("path").parse(Hierarchical(linkage=linkage).statement()[1]).width > 0
