"""k-means and fuzzy c-means, against scikit-learn and arithmetic done by hand."""

import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA

from separatrix.algorithms import TrainingSet
from separatrix.algorithms.clustering import shortcuts
from separatrix.algorithms.clustering.distances import by_differences, first_least, nearest
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import blobs, dataset, make, table
from tests.algorithms.test_displayed_steps import close, value

BOTH = pytest.mark.parametrize("key", ["kmeans", "fuzzy-c-means"])
LINE = TrainingSet.of([[0, 0], [1, 0], [2, 0], [6, 0], [9, 0]])


@pytest.mark.parametrize(("name", "k"), [("wine", 3), ("breast_cancer", 5), ("digits", 10)])
def test_kmeans_ends_where_scikit_learn_does(name, k):
    samples = dataset(name, standardise=True)
    model = make("kmeans", clusters=k, start="first").fit(samples).model
    peer = KMeans(k, init=samples.x[:k], n_init=1, tol=0).fit(samples.x)
    assert np.array_equal(model.geometry().clusters.of_rows(), peer.labels_)
    assert np.array_equal(model.predict(samples.x), peer.labels_)
    assert model.statistics()["centres"] == pytest.approx(samples.units.undo(peer.cluster_centers_), abs=1e-9)
    assert model.statistics()["objective"] == pytest.approx(peer.inertia_)


def test_the_default_start_finds_the_good_minimum_of_iris():
    x, _ = table("iris")
    assert max(make("kmeans").fit(TrainingSet.of(x, seed=seed)).model.objective() for seed in range(100)) < 79


@BOTH
def test_steps_alternate_and_never_raise_the_objective(key):
    history = make(key, start="first").fit(dataset("iris")).history
    steps = list(history.steps(range(history.updates + 1)))
    assert steps[0].model.geometry().clusters.of_rows is None
    for before, after in pairwise(steps):
        assert np.array_equal(before.model.centres, after.model.centres) == (after.update % 2 == 1)
        assert after.epoch == (after.update + 1) // 2
        assert after.losses()[0] <= before.losses()[0] * (1 + 1e-12)
    limited = make(key, start="first", max_epochs=2).fit(dataset("iris"))
    assert (limited.stop, limited.model.numbers()) == ("limit", steps[4].model.numbers())


def test_an_exercise_by_hand_with_a_tie():
    fit = make("kmeans", clusters=2, start=[[0, 0], [2, 0]]).fit(LINE)
    first, second, third = (step.explain() for step in fit.history.steps([1, 2, 3]))
    assert first.sheets[0].rows[1] == (2, 1, 1, None, 1)
    assert dict(second.lines)["m₂"] == "[(2, 0) + (6, 0) + (9, 0)] / 3 = (17, 0) / 3 = (5.66667, 0)"
    assert dict(second.lines)["J"] == "66 → 25.1667"
    assert dict(third.lines)["‖x − m‖²"] == "(2.25, 13.4444) for row 3, so it goes to cluster 1"
    assert third.rows.tolist() == [2]
    assert third.sheets[0].rows[0] == pytest.approx((3, 2.25, 121 / 9, 2, 1))
    assert (fit.stop, fit.history.updates) == ("converged", 4)
    assert fit.model.statistics() == {"centres": [[1, 0], [7.5, 0]], "cluster_sizes": [3, 2], "objective": 6.5}


@pytest.mark.parametrize("features", [1, 20])
def test_rounding_breaks_no_tie(features):
    assert nearest(np.full((1, features), 0.2), np.array([[0.1], [0.3], [7]]).repeat(features, 1)).tolist() == [0]


def test_empty_clusters_take_the_farthest_rows():
    fit = make("kmeans", start=[[0, 0], [0, 0], [99, 0]]).fit(LINE)
    lines = dict(fit.history.step(2).explain().lines)
    assert lines["m₂"].startswith("(9, 0): it has no rows, so it jumps to row 5")
    assert lines["m₃"].startswith("(0, 0): it has no rows, so it jumps to row 1")
    assert fit.model.sizes().tolist() == [1, 1, 3]


@BOTH
@pytest.mark.parametrize("start", ["k-means++", "random", "first"])
def test_centres_start_on_different_rows(key, start):
    samples = TrainingSet.of([[1, 1]] * 600 + [[2, 1], [5, 5]])
    assert sorted(make(key, start=start).fit(samples).history.start.tolist()) == [[1, 1], [2, 1], [5, 5]]
    with pytest.raises(UserError, match=r"more clusters \(4\) than different rows \(3\)"):
        make(key, clusters=4, start=start).fit(samples)


@BOTH
@pytest.mark.parametrize("reduce", ["none", "pca"])
def test_typed_centres_are_in_the_datas_own_units(key, reduce):
    samples, start = dataset("iris", standardise=True), table("iris")[0][::50]
    fit = make(key, start=start.tolist(), reduce=reduce, components=4).fit(samples)
    assert fit.history.start == pytest.approx(start)
    assert fit.history.step(0).model.geometry().clusters.centres == pytest.approx(samples.x[::50])
    with pytest.raises(UserError, match=r"each cluster \(3\), with a number for each feature \(4\)"):
        make(key, start=start[:, :2].tolist(), reduce=reduce).fit(samples)


def test_centres_on_principal_axes_are_rebuilt_in_the_features():
    x, _ = table("iris")
    axes = PCA(2).fit(x)
    peer = KMeans(3, init=axes.transform(x[:3]), n_init=1, tol=0).fit(axes.transform(x))
    found = make("kmeans", start="first", reduce="pca").fit(dataset("iris")).model.statistics()
    assert found["centres"] == pytest.approx(axes.inverse_transform(peer.cluster_centers_))
    assert found["objective"] == pytest.approx(peer.inertia_)


@pytest.mark.parametrize("kind", ["plain", "whole numbers", "far from zero"])
@pytest.mark.parametrize("features_per_bound", [1, 8])
def test_bounds_change_no_step(kind, features_per_bound, monkeypatch):
    monkeypatch.setattr(shortcuts, "FEATURES_PER_BOUND", features_per_bound)
    x, _ = blobs(1500, 12, classes=4, gap=4)
    samples = TrainingSet.of({"plain": x, "whole numbers": x.round(), "far from zero": x + 1e7}[kind])
    plain = make("kmeans", clusters=6, start="first").fit(samples).history
    monkeypatch.setattr(shortcuts, "LARGE_CELLS", 0)
    quick = make("kmeans", clusters=6, start="first").fit(samples).history
    assert isinstance(quick.rule.table, shortcuts.LargeTable)
    assert quick.updates == plain.updates > 20
    for update in np.random.default_rng(0).permutation(plain.updates) + 1:  # bounds hold in any order
        one, other = plain.step(update).model, quick.step(update).model
        assert np.array_equal(one.of_rows(), other.of_rows())
        assert other.centres == pytest.approx(one.centres, rel=1e-12, abs=1e-12)
        assert other.objective() == pytest.approx(one.objective())
        if update % 2:
            assert np.array_equal(other.of_rows(), first_least(by_differences(samples.x, other.centres)))


@pytest.mark.parametrize("offset", [0, 1e7])
def test_rough_distances_change_no_start(offset, monkeypatch):
    samples = TrainingSet.of(blobs(1500, 12, classes=4, gap=4)[0].round() + offset)
    plain = make("kmeans", clusters=9, max_epochs=1).fit(samples).history.start
    monkeypatch.setattr("separatrix.algorithms.clustering.start.LARGE_CELLS", 0)
    assert np.array_equal(make("kmeans", clusters=9, max_epochs=1).fit(samples).history.start, plain)


def test_a_long_history_of_many_rows_stays_within_its_bound():
    samples = TrainingSet.of(np.random.default_rng(0).random((60_000, 10)))
    tracemalloc.start()
    fit = make("kmeans", clusters=10, max_epochs=60).fit(samples)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert fit.history.updates == 120
    assert held < 32e6
    assert fit.history.step(120).model.numbers() == fit.model.numbers()


@pytest.mark.parametrize("b", [1.5, 2, 3])
def test_fuzzy_steps_follow_the_textbook(b):
    samples = dataset("iris")
    x, m = samples.x, samples.x[::50] + 0.05
    history = make("fuzzy-c-means", fuzziness=b, start=m.tolist()).fit(samples).history
    d = np.linalg.norm(x[:, None] - m, axis=2)
    u = 1 / ((d[:, :, None] / d[:, None, :]) ** (2 / (b - 1))).sum(axis=2)
    shared, moved = history.steps([1, 2])
    assert shared.model.geometry().clusters.memberships(x) == pytest.approx(u)
    assert shared.losses()[0] == pytest.approx(np.sum(u**b * d**2))
    assert moved.model.centres == pytest.approx((u**b).T @ x / (u**b).sum(axis=0)[:, None])
    explanation = shared.explain()
    assert explanation.sheets[0].rows[7] == pytest.approx((8, *d[7] ** 2, *u[7]))
    for side in dict(explanation.lines)["u₁"].replace("^", "**").split(" = "):
        assert value(side) == close(u[explanation.rows[0], 0])
    for side in dict(moved.explain().lines)["m₂"].split(" = "):
        assert value(side) == close(moved.model.centres[1])


def test_a_row_on_a_fuzzy_centre_belongs_to_it_wholly():
    step = make("fuzzy-c-means", clusters=2, start="first").fit(LINE).history.step(1)
    assert step.model.memberships(LINE.x[:3]) == pytest.approx(np.array([[1, 0], [0, 1], [0.2, 0.8]]))


def test_fuzzy_centres_that_run_together_are_reported():
    fit = make("fuzzy-c-means", clusters=10).fit(TrainingSet.of(table("digits")[0][:400]))
    assert "have run together" in fit.reason
