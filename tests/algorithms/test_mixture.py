"""EM against scikit-learn, by itself and as Bayes's density."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.integrate import trapezoid
from sklearn import mixture

from separatrix.algorithms import TrainingSet
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import accuracy, blobs, dataset, make, samples_of

FORMS = {"full": "full", "diagonal": "diag", "spherical": "spherical"}
pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")


def em(x, **chosen):
    return make("gaussian-mixture", **chosen).fit(TrainingSet.of(x))


def oracle(x, centres, form, epochs):
    k, Sigma = len(centres), np.cov(x.T, bias=True)
    precision = {"full": np.linalg.inv(Sigma), "diagonal": 1 / Sigma.diagonal(), "spherical": 1 / x.var(axis=0).mean()}
    start = {"weights_init": np.full(k, 1 / k), "means_init": centres, "precisions_init": [precision[form]] * k}
    return mixture.GaussianMixture(k, covariance_type=FORMS[form], reg_covar=0, tol=0, max_iter=epochs, **start).fit(x)


def likelihoods(fit):
    return np.ravel(list(fit.history.measure(range(fit.history.updates + 1))))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("epochs", [1, 6])
@pytest.mark.parametrize(
    "x", [dataset("iris").x, blobs(rows=9000, features=20, classes=3, gap=4)[0]], ids=["iris", "big"]
)
def test_each_epoch_is_scikit_learns(x, form, epochs):
    centres = x[[0, 52, 101]]
    model = em(x, covariance=form, start=centres.tolist(), max_epochs=epochs).model
    peer, ours = oracle(x, centres, form, epochs), model.mixture
    assert ours.pi == pytest.approx(peer.weights_)
    assert ours.mu == pytest.approx(peer.means_)
    assert (ours.Sigma[:, 0] if form == "spherical" else ours.Sigma) == pytest.approx(peer.covariances_)
    assert ours.memberships(x) == pytest.approx(peer.predict_proba(x), abs=1e-9)
    assert np.array_equal(model.predict(x), peer.predict(x))
    assert (model.objective(), model.bic()) == pytest.approx((peer.score(x), peer.bic(x)))


@pytest.mark.parametrize("form", ["diagonal", "spherical"])
def test_a_wide_table_gives_the_same(form):
    x = blobs(rows=400, features=250, classes=3, gap=40)[0]
    model = em(x, covariance=form, start=x[:3].tolist(), max_epochs=2).model
    assert model.objective() == pytest.approx(oracle(x, x[:3], form, 2).score(x), rel=1e-10)


@pytest.mark.parametrize("seed", range(4))
def test_the_default_start_finds_the_irises(seed):
    samples = replace(dataset("iris"), seed=seed)
    fit = make("gaussian-mixture").fit(samples)
    best = mixture.GaussianMixture(3, tol=1e-8, n_init=3, random_state=0).fit(samples.x).score(samples.x)
    assert (fit.stop, fit.notes, fit.model.objective()) == ("converged", (), pytest.approx(best, abs=1e-4))
    assert np.array_equal(fit.model.geometry().clusters.of_rows(), fit.model.predict(samples.x))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("seed", range(12))
def test_the_likelihood_never_falls_even_on_the_floor(form, seed):
    random = np.random.default_rng(seed)
    x = random.standard_normal((20, 3)).round(seed % 2) * 10.0 ** random.integers(-9, 9, 3)
    fit = em(x, clusters=5, covariance=form, start=("random", "k-means")[seed % 3 == 0], tolerance=0, max_epochs=30)
    assert np.diff(likelihoods(fit)).min() > -1e-8
    assert np.ptp(likelihoods(fit)[:2]) == 0  # an E step changes no parameter


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("unit", [1e-9, 1, 1e9])
def test_a_collapse_is_held_and_explained_at_any_scale(form, unit):
    x = np.vstack([blobs(rows=30, gap=0)[0], [[9, 9]]]) * unit
    fit = em(x, clusters=2, covariance=form, start=[[0, 0], [9 * unit, 9 * unit]])
    floor = 1e-6 * (x.var(axis=0).mean() * np.ones(2) if form == "spherical" else x.var(axis=0))
    assert fit.model.mixture.matrices[1].diagonal() / floor == pytest.approx([1, 1])
    assert [note.split(".")[0] for note in fit.notes] == ["Collapsing Gaussians: 2"]
    assert "variance floor" in dict(fit.history.step(fit.history.visits - 1).explain().lines)["Σ₂"]


@pytest.mark.parametrize("form", ["full", "diagonal"])
def test_the_units_of_each_feature_do_not_matter(form):
    x = dataset("iris").x
    moved = x * [1e9, 1e-9, 1, 1] + [0, 0, 1e7, 0]
    first, second = (em(each, covariance=form, start=each[[0, 60, 120]].tolist()).model for each in (x, moved))
    assert second.mixture.memberships(moved) == pytest.approx(first.mixture.memberships(x), abs=1e-5)


@pytest.mark.parametrize("form", FORMS)
def test_a_gaussian_that_loses_all_rows_stays_put(form):
    x = blobs()[0]
    fit, without = (
        em(x, clusters=len(start), covariance=form, start=start)
        for start in ([[-3, -3], [3, 3], [1e6, 0]], [[-3, -3], [3, 3]])
    )
    assert (fit.model.mixture.pi[2], fit.model.centres[2].tolist()) == (0, [1e6, 0])
    assert fit.model.bic() == pytest.approx(without.model.bic())
    assert [note.split(".")[0] for note in fit.notes] == ["Gaussians that lost all their rows: 3"]
    assert "lost all its rows" in dict(fit.history.step(2).explain().lines)["π₃"]
    assert fit.model.predict(np.array([[1e6, 0.0]])) != 2


def test_the_steps_can_be_checked_by_hand():
    history = em([[-1], [1]], clusters=2, start=[[-1], [1]]).history
    start, E, M = history.steps([0, 1, 2])
    gamma = 1 / (1 + np.exp(-2))
    assert start.model.geometry().clusters.of_rows is None
    assert [text for _, text in E.explain().lines[1:4]] == [
        "0.1995, 0.027",
        "their sum, 0.2265",
        "each over p(x): (0.8808, 0.1192)",
    ]
    assert E.explain().sheets[0].rows[1][:3] == pytest.approx((2, 1 - gamma, gamma))
    lines = dict(M.explain().lines)
    assert (lines["π₁"], lines["μ₁"], lines["Σ₁"]) == ("1 / 2 = 0.5", "(−0.761594) / 1 = (−0.761594)", "[(0.42)]")
    # The rows keep their shares while the Gaussians move.
    assert M.model.geometry().clusters.memberships(np.array([[-1.0]]))[0, 0] == pytest.approx(gamma)
    assert (E.cells()[0], M.cells()[0]) == ("E", "M")


def test_labels_change_nothing():
    samples, algorithm = dataset("wine"), make("gaussian-mixture")
    assert algorithm.fit(samples).model.numbers() == algorithm.fit(TrainingSet.of(samples.x)).model.numbers()


@pytest.mark.parametrize(("key", "chosen"), [("gaussian-mixture", {}), ("bayes", {"density": "mixture"})])
def test_large_full_covariances_are_refused(key, chosen):
    with pytest.raises(UserError, match=r"limit is 200,000\. Choose a diagonal"):
        make(key, **chosen).fit(samples_of(*blobs(features=784)))


@pytest.mark.parametrize(
    ("form", "same"), [("full", "per-class"), ("diagonal", "diagonal"), ("spherical", "spherical")]
)
def test_bayes_with_one_component_is_gaussian_bayes(form, same):
    samples = dataset("iris", standardise=True)
    one = make("bayes", density="mixture", mixture_components=1, mixture_covariance=form).fit(samples).model
    assert one.log_joint(samples.x) == pytest.approx(
        make("bayes", covariance=same).fit(samples).model.log_joint(samples.x)
    )


def test_bayes_follows_classes_in_two_clumps():
    x, clumps = blobs(rows=200, classes=4, gap=14)
    samples = samples_of(x, clumps % 2)
    model = make("bayes", density="mixture").fit(samples).model
    peers = [mixture.GaussianMixture(2, reg_covar=0, random_state=0).fit(x[clumps % 2 == i]) for i in (0, 1)]
    assert model.density.log_likelihoods(x) == pytest.approx(np.array([each.score_samples(x) for each in peers]))
    assert accuracy(model, samples) == 1
    total = dict(model.explain(x[0], samples).lines)["p(x|class 0)"].split(" = ")[-1]
    assert float(total) == pytest.approx(np.exp(peers[0].score_samples(x[:1])[0]), rel=1e-3)


@pytest.mark.parametrize("name", ["digits", "wine"])
def test_the_automatic_floor_suits_few_rows_of_many_features(name):
    whole = dataset(name)
    training, test = (samples_of(whole.x[first::2], whole.labels[first::2]) for first in (0, 1))
    assert accuracy(make("bayes", density="mixture").fit(training).model, test) > 0.95


def test_bayes_error_in_one_feature_is_the_area_under_the_lower_curve():
    clumps = np.arange(400) % 4
    x = 3 * clumps[:, None] + np.random.default_rng(0).standard_normal((400, 1))
    model, grid = make("bayes", density="mixture").fit(samples_of(x, clumps % 2)).model, np.linspace(-9, 18, 20_000)
    area = trapezoid(np.exp(model.log_joint(grid[:, None])).min(axis=1), grid)
    assert model.geometry().cuts.errors.sum() == pytest.approx(area, rel=1e-4)


def test_bayes_gives_a_class_of_one_row_one_gaussian():
    samples = samples_of([[0, 0], [5, 5], [5, 6], [6, 5], [7, 7]], [0, 1, 1, 1, 1])
    fit = make("bayes", density="mixture").fit(samples)
    assert accuracy(fit.model, samples) == 1
    assert "Too few different rows, so one Gaussian for each row: class 0." in fit.notes


def test_bic_is_reported_on_principal_axes_too():
    fit = em(dataset("iris").x, reduce="pca")
    assert fit.model.statistics()["bic"] == pytest.approx(-300 * likelihoods(fit)[-1] + 17 * np.log(150))
