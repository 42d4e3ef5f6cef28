"""Categories, regularised and typed Gaussians, windows and distances, against SciPy and scikit-learn."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import integrate, stats
from scipy.spatial.distance import cdist
from sklearn.covariance import shrunk_covariance
from sklearn.naive_bayes import CategoricalNB, GaussianNB
from sklearn.neighbors import KernelDensity, KNeighborsClassifier

from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TextFeature
from separatrix.algorithms.transforms.filling import Fill
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import blobs, dataset, make, samples_of, table
from tests.algorithms.test_bayes import bayes, groups, likelihoods

CODES = np.array([np.repeat([0, 1, 2], 5), [0, 1, 1, 0, 0, 0, 1, 1, 2, 2, 2, 1, 1, 2, 2]]).T
LABELS = [0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0]
TEXTS = TextFeature("a", ("1", "2", "3"), 0), TextFeature("b", ("S", "M", "L", "only in test rows"), 3)


def one_hot(codes):
    return np.hstack([np.eye(3)[codes[:, 0]], np.eye(4)[codes[:, 1]]])


@pytest.mark.parametrize("standardise", [False, True])
def test_categories_as_text_or_as_numbers(standardise):
    expected = CategoricalNB(alpha=0.5).fit(CODES, LABELS).predict_joint_log_proba(CODES)
    for samples in (
        samples_of(CODES, LABELS, standardise),
        replace(samples_of(one_hot(CODES), LABELS, standardise), texts=TEXTS),
    ):
        assert bayes(samples, density="categorical", smoothing=0.5).log_joint(samples.x) == pytest.approx(expected)


def test_the_fractions_are_written_out_and_an_unseen_value_is_left_out():
    samples = replace(samples_of(one_hot(CODES), LABELS, True), texts=TEXTS)
    model = bayes(samples, density="categorical", smoothing=0)
    seen, unseen = samples.units.apply(one_hot(np.array([[1, 0], [1, 3]])))
    lines = dict(model.explain(seen, samples).lines)
    assert lines["class 0"] == "6/15 × 2/6 × 3/6 = 1/15 = 0.06667"
    assert lines["class 1"] == "9/15 × 3/9 × 1/9 = 1/45 = 0.02222"
    assert dict(model.explain(unseen, samples).lines)["class 0"] == "6/15 × 2/6 = 2/15 = 0.1333"
    assert model.details(samples).sheets[0].rows[3] == ("b = S", 3, 1)


def test_a_filled_cell_is_not_counted():
    x = np.array([[1, 0], [1, 0], [1, 0], [0, 1], [np.nan, np.nan]])
    units = Pipeline((Fill.fitted(x),))
    samples = replace(
        samples_of(units.apply(x), [0, 0, 1, 1, 1]), units=units, texts=(TextFeature("a", ("p", "q"), 0),)
    )
    assert bayes(samples, density="categorical").numbers()["categories"][0]["counts"] == [[2, 0], [1, 1]]


def test_mixed_tables():
    numbers = np.random.default_rng(0).normal(50, 7, (15, 2))
    samples = replace(samples_of(np.hstack([one_hot(CODES), numbers]), LABELS, True), texts=TEXTS)
    model = bayes(samples, density="mixed")
    gaussian = GaussianNB(var_smoothing=0).fit(numbers, LABELS)
    joint = CategoricalNB().fit(CODES, LABELS).predict_joint_log_proba(CODES) - np.log([0.4, 0.6])
    joint = np.exp(joint + gaussian.predict_joint_log_proba(numbers))
    assert np.exp(model.scores(samples.x)) == pytest.approx(joint / joint.sum(axis=1, keepdims=True))
    explanation = model.explain(samples.x[0], samples)
    assert float(dict(explanation.lines)["class 1"].split(" = ")[-1].replace("−", "-")) == pytest.approx(
        joint[0, 1], 1e-3
    )
    assert explanation.sheets[0].rows[1][3] == pytest.approx(joint[0, 1])
    assert model.details(samples).sheets[2].rows[0][1:] == pytest.approx(gaussian.theta_[0])


def test_regularised_covariances():
    samples = dataset("iris")
    scatters = [np.cov(rows.T, bias=True) * 50 for rows in groups(samples)]
    pooled = np.array([(0.7 * each + 0.3 * sum(scatters)) / (0.7 * 50 + 0.3 * 150) for each in scatters])
    for target, expected in (
        ("mean-variance", shrunk_covariance(pooled, 0.2)),
        ("identity", 0.8 * pooled + 0.2 * np.eye(4)),
    ):
        assert bayes(samples, pooling=0.3, shrinkage=0.2, shrink_to=target).geometry().covariances == pytest.approx(
            expected
        )


@pytest.mark.parametrize("standardise", [False, True])
def test_typed_gaussians_are_in_the_datas_own_units(standardise):
    """Duda, Hart and Stork's example 1 and 2 of chapter 2."""
    samples = samples_of(*blobs(), standardise)
    means, covariances = [[3, 6], [3, -2]], [[[0.5, 0], [0, 2]], [[2, 0], [0, 2]]]
    model = bayes(samples, means=means, covariances=covariances, priors="equal")
    u = np.linspace(0, 6, 5)
    boundary = samples.units.apply(np.column_stack([u, 3.514 - 1.125 * u + 0.1875 * u**2]))
    assert np.exp(model.scores(boundary)) == pytest.approx(0.5, abs=1e-3)
    assert model.statistics()["bhattacharyya_bound"] == pytest.approx(0.008191, rel=1e-3)
    lines = dict(model.explain(samples.units.apply(np.array([3.0, 2.0])), samples).lines)
    assert lines["Mahalanobis distance"] == "class 0: 2.828, class 1: 2.828"


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"means": [[1], [2]]}, "2 rows, one for each class, of 2"),
        ({"means": [[1, 2], [2]]}, "means cannot be"),
        ({"covariances": [[[1]]]}, "2 × 2 matrix"),
        ({"covariances": [[[1, 0], [0.5, 1]]]}, "not symmetric"),
        ({"covariances": [[[1, 2], [2, 1]]]}, "not positive definite"),
    ],
)
def test_typed_gaussians_that_cannot_be_are_refused(typed, words):
    with pytest.raises(UserError, match=words):
        bayes(samples_of(*blobs()), **typed)


@pytest.mark.parametrize("form", ["per-class", "shared", "diagonal"])
def test_the_bhattacharyya_bound_is_its_integral(form):
    model = bayes(dataset("wine", features=[0]), covariance=form)
    x = np.linspace(5, 20, 3001)
    roots = np.exp(model.log_joint(x[:, None]) / 2).T
    pairs = roots[0] * roots[1] + roots[0] * roots[2] + roots[1] * roots[2]
    assert model.statistics()["bhattacharyya_bound"] == pytest.approx(integrate.trapezoid(pairs, x))


@pytest.mark.parametrize("window", ["ball", "triangular", "epanechnikov", "exponential"])
def test_round_windows(window):
    samples = samples_of(*blobs(features=3, gap=2))
    theirs = KernelDensity(bandwidth=1.5, kernel={"ball": "tophat", "triangular": "linear"}.get(window, window))
    expected = np.array([theirs.fit(rows).score_samples(samples.x) for rows in groups(samples)]).T
    model = bayes(samples, density="parzen", window=window, bandwidth=1.5)
    assert np.exp(likelihoods(model, samples.x)) == pytest.approx(np.exp(expected))


def test_a_cube_counts_the_rows_within_half_its_side():
    samples = dataset("iris", features=[0, 1])
    counts = np.array([(cdist(samples.x, rows, "chebyshev") < 0.31).sum(axis=1) for rows in groups(samples)]).T
    model = bayes(samples, density="parzen", window="cube", bandwidth=0.6)
    assert np.exp(likelihoods(model, samples.x)) == pytest.approx(counts / 50 / 0.36)
    assert dict(model.explain(np.array([5.0, 3.6]), samples).lines)["log form"].startswith("ln l = ∞")
    assert dict(model.explain(np.zeros(2), samples).lines)["likelihood ratio"].startswith("0/0")


@pytest.mark.parametrize("window", ["cube", "ball", "triangular", "epanechnikov", "exponential"])
def test_the_error_under_windows_is_the_area_that_is_lost(window):
    model = bayes(samples_of(*blobs(features=1, gap=2)), density="parzen", window=window)
    x = np.linspace(-9, 9, 20001)
    lost = integrate.trapezoid(np.exp(model.log_joint(x[:, None])).min(axis=1), x)
    assert model.geometry().cuts.errors.sum() == pytest.approx(lost, abs=3e-4)


@pytest.mark.parametrize("metric", ["cosine", "mahalanobis"])
@pytest.mark.parametrize("name", ["wine", "breast_cancer"])
def test_distances(name, metric):
    x, labels = table(name)
    samples, queries = samples_of(x, labels), x[::3] * stats.uniform(0.9, 0.2).rvs(x[::3].shape, 0)
    shared = sum(np.cov(rows.T, bias=True) * len(rows) for rows in groups(samples)) / len(x)
    options = {"VI": np.linalg.inv(shared)} if metric == "mahalanobis" else {}
    theirs = KNeighborsClassifier(5, weights="distance", metric="precomputed").fit(np.zeros((len(x), len(x))), labels)
    knn = make("knn", k=5, metric=metric, votes="distance").fit(samples).model
    shares = theirs.predict_proba(cdist(queries, x, metric, **options))
    assert knn.scores(queries) == pytest.approx(shares, 1e-5)
    to_means = cdist(queries, [rows.mean(axis=0) for rows in groups(samples)], metric, **options)
    model = make("nearest-mean", metric=metric).fit(samples).model
    assert np.array_equal(model.predict(queries), to_means.argmin(axis=1))
    assert [row[1] for row in model.explain(queries[0], samples).sheets[0].rows] == pytest.approx(to_means[0])
