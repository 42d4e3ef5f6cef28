"""The solvers beside scikit-learn, SciPy, NumPy and brute force."""

from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import SVC

from separatrix.algorithms.linear.margin import GAP, standardised
from separatrix.algorithms.linear.screening import screened
from separatrix.algorithms.linear.svm import maximum_margin
from tests.algorithms.helpers import THREE_POINTS, XOR, accuracy, blobs, dataset, finish, make, samples_of


def augmented(samples):
    return np.column_stack([samples.x, np.ones(len(samples.x))])


def probes(samples, count=400):
    return np.random.default_rng(5).normal(samples.x.mean(axis=0), samples.x.std(axis=0), (count, samples.x.shape[1]))


@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [0, 1, 0, 3]])
@pytest.mark.parametrize("rows", [3, 80, 70_000])
def test_pseudo_inverse_is_the_shortest_least_squares_solution(columns, rows):
    x, labels = blobs(rows, 4, gap=2)
    samples = samples_of(x[:, columns] + 3, labels)
    expected = np.linalg.lstsq(augmented(samples), samples.y)[0]
    model = make("pseudo-inverse").fit(samples).model
    assert model.augmented == pytest.approx(expected, abs=1e-9)
    assert model.loss == pytest.approx(np.sum((augmented(samples) @ expected - samples.y) ** 2) / 2, abs=1e-9)


@pytest.mark.parametrize("mode", ["batch", "single-sample"])
def test_lms_takes_the_steps_of_the_plain_rule(mode):
    samples = dataset("iris", (1, 2))
    x, a = augmented(samples), np.ones(5)
    for _ in range(20):
        for rows in [slice(None)] if mode == "batch" else np.arange(100)[:, None]:
            a = a + 1e-4 * (samples.y[rows] - x[rows] @ a) @ x[rows]
    model = make("lms", mode=mode, rate=1e-4, start="ones", max_iterations=20).fit(samples).model
    assert model.augmented == pytest.approx(a, rel=1e-9)


def test_ho_kashyap_takes_the_steps_of_the_plain_rule():
    samples = dataset("iris", (1, 2))
    signed, margins = augmented(samples) * samples.y[:, None], np.ones(100)
    for _ in range(25):
        errors = signed @ np.linalg.pinv(signed) @ margins - margins
        margins = margins + 0.5 * (errors + np.abs(errors))
    model = make("ho-kashyap", rate=0.5, max_iterations=25).fit(samples).model
    assert model.margins == pytest.approx(margins)
    assert model.augmented == pytest.approx(np.linalg.pinv(signed) @ margins)


@pytest.mark.parametrize("samples", [samples_of(*XOR), dataset("iris", (1, 2), [0, 1]), dataset("iris", (1, 2))])
def test_ho_kashyap_proves_that_no_line_separates(samples):
    fit = make("ho-kashyap").fit(samples)
    assert "proves that no line" in fit.reason
    signed = augmented(samples) * samples.y[:, None]
    mix = np.array([-row[3] for row in fit.model.details(samples).sheets[0].rows])
    assert mix.min() >= 0
    assert mix.max() > 0.5
    assert mix @ signed == pytest.approx(0, abs=1e-4)


def test_ho_kashyap_separates_where_an_outlier_misleads_least_squares():
    samples = samples_of([[-2], [-1], [-1.5], [0], [1], [40]], [1, 1, 1, 0, 0, 0])
    assert accuracy(make("pseudo-inverse").fit(samples).model, samples) < 1
    assert accuracy(make("ho-kashyap").fit(samples).model, samples) == 1


def test_fisher_is_the_inverse_scatter_times_the_gap():
    samples = dataset("wine", (0, 1))
    first, second = samples.x[samples.labels == 0], samples.x[samples.labels == 1]
    scatter = sum(np.cov(each.T) * (len(each) - 1) for each in (first, second))
    w = np.linalg.solve(scatter, first.mean(axis=0) - second.mean(axis=0))
    assert make("fisher").fit(samples).model.weights == pytest.approx(w)
    assert make("fisher", threshold="weighted-mean").fit(samples).model.bias == pytest.approx(
        -w @ samples.x.mean(axis=0)
    )


@pytest.mark.parametrize("name", ["iris", "wine"])
def test_multiple_discriminants(name):
    samples = dataset(name)
    theirs = LinearDiscriminantAnalysis(solver="eigen", priors=np.ones(3) / 3).fit(samples.x, samples.labels)
    model = make("fisher").fit(samples).model
    means = np.array([samples.x[samples.labels == c].mean(axis=0) for c in range(3)])
    within, between = (samples.x - means[samples.labels]), (means[samples.labels] - samples.x.mean(axis=0))
    directions = model.geometry().projection
    assert between.T @ between @ directions == pytest.approx(within.T @ within @ directions * model.ratios)
    assert (within @ directions).std(axis=0, ddof=3) == pytest.approx([1, 1])
    x = probes(samples)
    assert np.array_equal(model.predict(x), cdist(x @ directions, means @ directions).argmin(axis=1))
    assert np.array_equal(model.predict(samples.x), theirs.predict(samples.x))


def test_multiple_discriminants_on_digits():
    samples = dataset("digits")
    fit = make("fisher", threshold="prior").fit(samples)
    theirs = LinearDiscriminantAnalysis().fit(samples.x, samples.labels)
    assert np.array_equal(fit.model.predict(samples.x), theirs.predict(samples.x))
    assert fit.model.geometry().projection.shape == (64, 9)
    assert "singular" in fit.notes[0]


@pytest.mark.parametrize("classes", [(0, 1), (0, 1, 2)])
def test_nearest_mean(classes):
    samples = dataset("wine", classes)
    expected = NearestCentroid().fit(samples.x, samples.labels).predict(probes(samples))
    assert np.array_equal(make("nearest-mean").fit(samples).model.predict(probes(samples)), expected)


@pytest.mark.parametrize("cost", [0.01, 1, 1000])
@pytest.mark.parametrize("start", ["zero", "ones"])
@pytest.mark.parametrize(
    "samples", [dataset("breast_cancer"), dataset("iris", (0, 1)), samples_of(*blobs(30_000, 8, gap=3))]
)
def test_logistic_regression(samples, start, cost):
    theirs = LogisticRegression(C=cost, solver="newton-cholesky", tol=1e-12).fit(samples.x, samples.y)
    fit = make("logistic", C=cost, start=start).fit(samples)
    assert fit.stop == "converged"
    assert fit.model.augmented == pytest.approx([*theirs.coef_[0], *theirs.intercept_], rel=1e-4, abs=1e-5)


def test_logistic_gradient_descent_reaches_newtons_optimum_or_diverges():
    samples = samples_of(*blobs(gap=2))
    fit = make("logistic", method="gradient").fit(samples)
    assert fit.stop == "converged"
    assert fit.model.augmented == pytest.approx(make("logistic").fit(samples).model.augmented, abs=1e-5)
    assert make("logistic", method="gradient", rate=5).fit(samples).stop == "diverged"


def hinge_objective(w, b, samples, cost):
    return w @ w / 2 + cost * np.maximum(1 - samples.y * (samples.x @ w + b), 0).sum()


@pytest.mark.parametrize("cost", [0.01, 1, 100])
@pytest.mark.parametrize("samples", [dataset("breast_cancer", standardise=True), dataset("iris", (1, 2))])
def test_linear_svm(samples, cost):
    theirs = SVC(kernel="linear", C=cost, tol=1e-7).fit(samples.x, samples.y)
    model = make("svm", C=cost).fit(samples).model
    best = hinge_objective(theirs.coef_[0], theirs.intercept_[0], samples, cost)
    assert hinge_objective(model.weights, model.bias, samples, cost) <= best * (1 + 1e-9)
    assert model.weights == pytest.approx(theirs.coef_[0], rel=1e-2, abs=1e-3)
    assert (model.alphas * samples.y[model.support]) @ samples.x[model.support] == pytest.approx(
        model.weights, abs=1e-4
    )


@pytest.mark.parametrize("gap", [0.5, 3, 12])
@pytest.mark.parametrize("cost", [0.001, 1])
def test_a_large_linear_svm_closes_its_duality_gap(gap, cost):
    samples = samples_of(*blobs(30_000, 4, gap=gap))
    model = make("svm", C=cost).fit(samples).model
    betas = model.alphas * samples.y[model.support]
    w = betas @ samples.x[model.support]
    assert betas.sum() == pytest.approx(0, abs=1e-4 * cost)
    assert model.alphas.max() <= cost * (1 + 1e-9)
    assert hinge_objective(model.weights, model.bias, samples, cost) == pytest.approx(
        model.alphas.sum() - w @ w / 2, rel=1e-6
    )


def test_hard_margin_on_three_points():
    model = make("svm", hard_margin=True).fit(samples_of(*THREE_POINTS)).model
    assert model.augmented == pytest.approx([0.5, 0.5, -2])
    assert model.support.tolist() == [0, 2]
    assert model.alphas == pytest.approx([0.25, 0.25])


@pytest.mark.parametrize(
    "chosen", [{"kernel": "rbf", "gamma": 0.3}, {"kernel": "polynomial", "gamma": 0.1, "degree": 3}]
)
@pytest.mark.parametrize(
    ("samples", "within"),
    [
        (dataset("iris", (1, 2), standardise=True), 1e-4),
        (dataset("breast_cancer", standardise=True), 0.02),
        (samples_of(*blobs(2500, 3, gap=2)), 0.02),
    ],
)
def test_kernel_svm(samples, within, chosen):
    theirs = SVC(**chosen | {"kernel": chosen["kernel"][:4]}, C=3, coef0=1, tol=1e-6).fit(samples.x, samples.y)
    fit = make("svm", C=3, **chosen).fit(samples)
    assert fit.stop == "converged"
    assert fit.model.g(samples.x) == pytest.approx(theirs.decision_function(samples.x), abs=within, rel=within)
    assert len(np.setxor1d(fit.model.geometry().support, theirs.support_)) <= len(theirs.support_) // 50


def test_a_cubic_kernel_on_raw_iris_meets_the_kkt_conditions_in_few_steps(monkeypatch):
    monkeypatch.setattr("separatrix.algorithms.kernel.working_sets.MOST_STEPS", 20)
    samples = dataset("iris", (1, 2))
    model = make("svm", kernel="polynomial").fit(samples).model
    reach, on_margin = samples.y * model.g(samples.x), model.support[np.abs(model.betas) < 1]
    assert model.betas.sum() == pytest.approx(0, abs=1e-9)
    assert reach[on_margin] == pytest.approx(1, abs=1e-7)
    assert reach[model.support].max() - 1e-7 < 1 < np.delete(reach, model.support).min() + 1e-7


def test_a_quadratic_kernel_solves_xor_as_in_the_textbook():
    samples = samples_of(np.array(XOR[0]) * 2 - 1, XOR[1])
    model = make("svm", kernel="polynomial", degree=2, gamma=1, hard_margin=True).fit(samples).model
    assert np.abs(model.betas) == pytest.approx([1 / 8] * 4)
    assert model.g(np.array([[2.0, 3.0]])) == pytest.approx([6])


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_a_hopeless_kernel_ends_with_advice(name):
    x, labels = dataset(name, features=[0, 3]).x, dataset(name).labels
    fit = make("svm", kernel="polynomial", degree=7, gamma=1).fit(samples_of(x * 10, labels % 2))
    assert fit.stop in ("limit", "diverged")
    assert "Standardise" in fit.reason


def test_no_kernel_gives_a_hard_margin_between_identical_rows():
    fit = make("svm", kernel="rbf", hard_margin=True).fit(samples_of([[0], [1], [1], [2]], [0, 0, 1, 1]))
    assert fit.stop == "infeasible"


def brute_force_vote(samples, point, k, metric):
    distances = np.round(cdist(point[None], samples.x, {"manhattan": "cityblock"}.get(metric, metric))[0], 9)
    voters = distances <= np.sort(distances)[min(k, len(distances)) - 1]
    classes = [voters & (samples.labels == label) for label in range(len(samples.classes))]
    return min(range(len(classes)), key=lambda c: (-classes[c].sum(), distances[classes[c]].min(initial=np.inf)))


@settings(max_examples=60)
@given(
    seed=st.integers(0, 999),
    rows=st.sampled_from([3, 20, 2500]),
    features=st.sampled_from([1, 2, 12]),
    k=st.integers(1, 12),
    metric=st.sampled_from(["euclidean", "manhattan", "chebyshev"]),
)
def test_knn_with_ties(seed, rows, features, k, metric):
    random = np.random.default_rng(seed)
    x, queries = (5 + random.integers(0, 4, (count, features)) / 10 for count in (rows, 10))
    samples = samples_of(x, np.arange(rows) % 3)
    model = make("knn", k=k, metric=metric).fit(samples).model
    assert model.predict(queries).tolist() == [brute_force_vote(samples, point, k, metric) for point in queries]


def test_knn_by_distance():
    samples = dataset("wine", standardise=True)
    theirs = KNeighborsClassifier(7, weights="distance").fit(samples.x, samples.labels)
    ours = make("knn", k=7, votes="distance").fit(samples).model
    assert np.array_equal(ours.predict(probes(samples)), theirs.predict(probes(samples)))


@pytest.mark.parametrize(
    ("scheme", "wrapper"), [("one-vs-rest", OneVsRestClassifier), ("one-vs-one", OneVsOneClassifier)]
)
def test_many_classes(scheme, wrapper):
    samples = samples_of(*blobs(200, 3, classes=5, gap=4))
    theirs = wrapper(LogisticRegression(solver="newton-cholesky", tol=1e-12)).fit(samples.x, samples.labels)
    ours = make("logistic", multiclass=scheme).fit(samples).model
    assert ours.scores(probes(samples)) == pytest.approx(theirs.decision_function(probes(samples)), abs=1e-4)


@pytest.mark.parametrize("degree", [2, 3])
def test_polynomial_features_in_own_units(degree):
    raw, samples = dataset("iris", (1, 2), [0, 2, 3]), dataset("iris", (1, 2), [0, 2, 3], standardise=True)
    expansion = PolynomialFeatures(degree, include_bias=False)
    theirs = LinearRegression(tol=1e-14).fit(expansion.fit_transform(raw.x), raw.y)
    (equation,) = make("pseudo-inverse", feature_degree=degree).fit(samples).model.equations(samples)
    assert np.array_equal(equation.powers, expansion.powers_)
    assert [*equation.weights, equation.bias] == pytest.approx([*theirs.coef_, theirs.intercept_], rel=1e-6)


def lopsided(name):
    x, labels = blobs(12_000, 3, gap=2)
    match name:
        case "three rows in a class":
            return x, (np.arange(len(x)) % 4000 == 1).astype(int)
        case "a rare class":
            return x, ((labels == 1) & (np.arange(len(x)) < 600)).astype(int)
        case "few distinct rows":
            return np.round(x / 2), labels
        case "a rare feature":
            return np.column_stack([x, np.arange(len(x)) % 2000 == 3]), labels
    return x, (x[:, 0] > 0.1).astype(int)


@pytest.mark.parametrize(
    ("name", "cost"),
    [
        ("three rows in a class", 1),
        ("a rare class", 1),
        ("few distinct rows", 1),
        ("a rare feature", 100),
        ("barely separable", 1),
        ("barely separable", np.inf),
    ],
)
def test_screening_the_rows_changes_nothing(name, cost):
    samples = samples_of(*lopsided(name))
    x, y, solve = samples.x, samples.y, partial(standardised, maximum_margin)
    found, whole = finish(screened(solve, x, y, cost)), finish(solve(x, y, np.full(len(x), cost, float), GAP))
    assert found.converged
    assert [*found.w, found.b] == pytest.approx([*whole.w, whole.b], rel=1e-5, abs=1e-5)
    assert (found.alpha * y) @ augmented(samples) == pytest.approx([*whole.w, 0], rel=1e-4, abs=1e-4)


@pytest.mark.parametrize("name", ["three rows in a class", "few distinct rows", "a rare feature", "barely separable"])
def test_sampling_the_curvature_changes_nothing(name):
    samples = samples_of(*lopsided(name))
    theirs = LogisticRegression(C=100, solver="newton-cholesky", tol=1e-13).fit(samples.x, samples.y)
    fit = make("logistic", C=100).fit(samples)
    assert fit.stop == "converged"
    assert fit.model.augmented == pytest.approx([*theirs.coef_[0], *theirs.intercept_], rel=1e-3, abs=1e-4)


@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [0, 1, 1, 3]])
def test_one_factoring_solves_each_class_against_the_rest(columns):
    samples = dataset("iris", features=columns)
    targets = np.where(samples.labels[:, None] == np.arange(3), 1.0, -1.0)
    expected = np.linalg.pinv(augmented(samples)) @ targets
    losses = np.square(augmented(samples) @ expected - targets).sum(axis=0) / 2
    parts = make("pseudo-inverse").fit(samples).model.parts
    assert np.array([part.augmented for part in parts]) == pytest.approx(expected.T)
    assert [part.loss for part in parts] == pytest.approx(losses)


@pytest.mark.parametrize("rows", [40, 400, 1100, 5000])
def test_rows_on_the_line_by_hand_go_to_the_second_class_whatever_the_solver_leaves(rows):
    x = np.tile([[0.0], [1], [1], [2]], (rows // 4, 1))
    model = make("svm").fit(samples_of(x, np.tile([0, 0, 1, 1], rows // 4))).model
    assert model.augmented == pytest.approx([-1, 1])
    assert model.predict(np.array([[1 - 1e-6], [1], [1 + 1e-6]])).tolist() == [0, 1, 1]


@pytest.mark.parametrize(("cost", "size"), [(1e4, 1), (1, 1e4)])
def test_logistic_regression_is_not_held_up_by_rare_features_that_its_sample_misses(cost, size):
    random = np.random.default_rng(0)
    x = np.column_stack([random.standard_normal((30_000, 3)), random.random((30_000, 30)) < 2e-4])
    samples = samples_of(x * np.repeat([1, size], [3, 30]), (x[:, 0] + random.standard_normal(len(x)) > 0).astype(int))
    fit = make("logistic", C=cost, max_iterations=40).fit(samples)
    pulls = cost * samples.y / (1 + np.exp(samples.y * fit.model.g(samples.x)))
    assert fit.stop == "converged"
    assert np.abs((fit.model.weights - pulls @ samples.x) / np.abs(samples.x).max(axis=0)).max() < 1e-3 * cost
