import numpy as np
import pytest
from scipy import stats
from scipy.special import softmax
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import BernoulliNB, GaussianNB
from sklearn.neighbors import KernelDensity

from separatrix.algorithms.base.model import REJECT
from tests.algorithms.helpers import accuracy, blobs, dataset, evaluate, make, samples_of

FORMS = ["per-class", "shared", "diagonal", "spherical"]
CELLS = samples_of(np.repeat([1, 0, 1, 0], [18, 72, 4, 6])[:, None], np.repeat([0, 1], [90, 10]))
ONE = np.ones((1, 1))


def bayes(samples, **chosen):
    return make("bayes", **chosen).fit(samples).model


def groups(samples):
    return [samples.x[samples.labels == label] for label in range(len(samples.classes))]


def likelihoods(model, x):
    return model.log_joint(x) - np.log(model.priors)


@pytest.mark.parametrize("form", FORMS)
def test_maximum_likelihood_gaussians(form):
    samples = dataset("wine", features=[0, 1, 2, 6])
    full = [np.cov(each.T, bias=True) for each in groups(samples)]
    covariances = {
        "per-class": full,
        "shared": [np.average(full, axis=0, weights=samples.counts)] * 3,
        "diagonal": [np.diag(np.diag(each)) for each in full],
        "spherical": [np.eye(4) * np.trace(each) / 4 for each in full],
    }[form]
    fit = make("bayes", covariance=form).fit(samples)
    for label, rows in enumerate(groups(samples)):
        expected = stats.multivariate_normal(rows.mean(axis=0), covariances[label]).logpdf(samples.x)
        assert fit.model.log_joint(samples.x)[:, label] == pytest.approx(expected + np.log(len(rows) / 178))
    assert fit.model.geometry().covariances == pytest.approx(np.array(covariances))
    assert np.exp(fit.model.scores(samples.x)) == pytest.approx(softmax(fit.model.log_joint(samples.x), axis=1))
    assert fit.notes == ()


@pytest.mark.parametrize(
    ("form", "theirs"),
    [("diagonal", GaussianNB(var_smoothing=0)), ("shared", LinearDiscriminantAnalysis(solver="lsqr"))],
)
def test_posteriors_agree_with_scikit_learn(form, theirs):
    samples = dataset("wine")
    expected = theirs.fit(samples.x, samples.labels).predict_proba(samples.x)
    assert np.exp(bayes(samples, covariance=form).scores(samples.x)) == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("form", FORMS)
def test_the_bayesian_estimate_is_the_conjugate_predictive(form):
    samples, strength, d = samples_of(*blobs(14, 3, gap=3)), 2.5, 3
    centre, prior = samples.x.mean(axis=0), strength * np.diag(samples.x.var(axis=0))

    def scatter(rows):
        n, gap = len(rows), rows.mean(axis=0) - centre
        return n * np.cov(rows.T, bias=True) + strength * n / (strength + n) * np.outer(gap, gap)

    ours = likelihoods(bayes(samples, covariance=form, estimate="bayesian", strength=strength), samples.x)
    for label, rows in enumerate(groups(samples)):
        kappa, used = strength + len(rows), groups(samples) if form == "shared" else [rows]
        mean = (strength * centre + rows.sum(axis=0)) / kappa
        psi, n = (prior + sum(map(scatter, used))) * (kappa + 1) / kappa, sum(map(len, used)) + strength
        if form == "diagonal":
            expected = stats.t(n + 2, mean, np.sqrt(np.diag(psi) / (n + 2))).logpdf(samples.x).sum(axis=1)
        elif form == "spherical":
            expected = stats.multivariate_t(mean, np.eye(d) * np.trace(psi) / (n * d + 2), n * d + 2).logpdf(samples.x)
        else:
            expected = stats.multivariate_t(mean, psi / (n + 2), n + 2).logpdf(samples.x)
        assert ours[:, label] == pytest.approx(expected)


def test_two_gaussians_give_the_textbook_parabola():
    x = [[2, 6], [3, 4], [3, 8], [4, 6], [1, -2], [3, 0], [3, -4], [5, -2]]
    for standardise in (False, True):
        samples = samples_of(x, [0] * 4 + [1] * 4, standardise)
        (equation,) = bayes(samples).equations(samples)
        assert equation.weights / -equation.weights[1] == pytest.approx([-1.125, -1, 0.1875, 0, 0], rel=1e-9, abs=0)
        assert equation.bias / -equation.weights[1] == pytest.approx(3.514, abs=1e-3)
        means, upper, _ = bayes(samples).details(samples).sheets
        assert np.array([row[1:] for row in means.rows]) == pytest.approx(np.array([[3, 6], [3, -2]]))
        assert np.array([row[1:] for row in upper.rows]) == pytest.approx(np.diag([0.5, 2]))


@pytest.mark.parametrize("form", FORMS)
def test_the_boundary_equation_holds_priors_and_losses(form):
    samples = dataset("iris", (1, 2))
    model = bayes(samples, covariance=form, priors=[3, 1], losses=[[1, 7], [2, 0]])
    ratio = likelihoods(model, samples.x) @ [1, -1]
    values = evaluate(model.equations(samples)[0], samples.x)
    assert values == pytest.approx(ratio - np.log(7 * 1 / (1 * 3)))
    assert model.scores(samples.x) @ [1, -1] == pytest.approx(values)


@pytest.mark.parametrize("form", FORMS[:3])
def test_a_constant_column_changes_nothing_but_the_note(form):
    plain = dataset("iris")
    padded = samples_of(np.column_stack([plain.x, np.full(150, 0.7)]), plain.labels)
    fit = make("bayes", covariance=form).fit(padded)
    assert fit.model.scores(padded.x) == pytest.approx(bayes(plain, covariance=form).scores(plain.x), abs=1e-8)
    assert "singular" in fit.notes[0]


@pytest.mark.parametrize(
    "chosen", [*({"covariance": form} for form in FORMS), {"density": "parzen"}, {"estimate": "bayesian"}]
)
def test_sixty_four_features_and_far_outliers_stay_finite(chosen):
    samples = dataset("digits")
    model = bayes(samples, reject_loss=0.3, **chosen)
    assert accuracy(model, samples) > 0.8
    for distance in (1e3, 1e12, 1e100):
        point = samples.x[0] + distance
        assert np.isfinite(model.scores(point[None])).all()
        rows = model.explain(point, samples).sheets[-1].rows
        assert sum(row[4] for row in rows[:10]) == pytest.approx(1)


def test_the_cell_test():
    chosen = {"density": "bernoulli", "smoothing": 0}
    plain, risky = bayes(CELLS, **chosen), bayes(CELLS, losses=[[0, 6], [1, 0]], **chosen)
    cautious = bayes(CELLS, losses=[[0, 6], [1, 0]], reject_loss=0.5, **chosen)
    assert [model.predict(ONE)[0] for model in (plain, risky, cautious)] == [0, 1, REJECT]
    assert plain.loss_matrix() is None
    assert cautious.loss_matrix().tolist() == [[0, 6], [1, 0], [0.5, 0.5]]
    assert np.exp(-cautious.scores(ONE)[0]) == pytest.approx([12 / 11, 9 / 11, 0.5])

    explanation = cautious.explain(ONE[0], CELLS)
    normal, abnormal, reject = explanation.sheets[-1].rows
    assert normal[1:] == pytest.approx((0.9, 0.2, 0.18, 9 / 11, 12 / 11))
    assert abnormal[1:] == pytest.approx((0.1, 0.4, 0.04, 2 / 11, 9 / 11))
    assert reject[-1] == pytest.approx(0.5)
    assert explanation.lines == (
        ("decision", "reject: the least risk, 0.5"),
        ("as 0 or 1", "(1)"),
        ("likelihood ratio", "l = p(x|class 0) / p(x|class 1) = 0.5 < θ = 0.6667: class 1"),
        ("log form", "ln l = −0.6931 < ln θ = −0.4055: class 1"),
    )


def test_a_tie_by_hand_goes_to_the_first_action():
    chosen = {"density": "bernoulli", "smoothing": 0}
    for tie in ({"priors": [2, 1]}, {"losses": [[0, 4.5], [1, 0]]}, {"priors": [6, 1], "reject_loss": 0.25}):
        model = bayes(CELLS, **chosen, **tie)
        assert model.predict(ONE).tolist() == [0]
        assert model.explain(ONE[0], CELLS).lines[-1][1].endswith("class 0")


def test_the_least_risk_wins_among_many_classes():
    samples, losses = dataset("iris", features=[0, 1]), np.array([[0.5, 3, 1], [2, 0, 6], [1, 1, 0]])
    model = bayes(samples, losses=losses.tolist(), reject_loss=0.6, priors="equal")
    risks = softmax(model.log_joint(samples.x), axis=1) @ np.vstack([losses, [0.6] * 3]).T
    assert np.array_equal(model.predict(samples.x) % 4, risks.argmin(axis=1))
    assert REJECT in model.predict(samples.x)


def test_an_action_that_costs_nothing_always_wins():
    samples = dataset("iris", (0, 1))
    assert set(bayes(samples, losses=[[1, 1], [0, 0]]).predict(samples.x)) == {1}
    assert set(bayes(samples, reject_loss=0).predict(samples.x)) == {REJECT}


@pytest.mark.parametrize("standardise", [False, True])
def test_binary_features_on_digits_in_the_datas_own_units(standardise):
    raw, samples = dataset("digits"), dataset("digits", standardise=standardise)
    bits = np.where(np.isin(raw.x, [0, 1]).all(axis=0), raw.x, raw.x > 7)
    theirs = BernoulliNB(alpha=0.5).fit(bits, raw.labels)
    model = bayes(samples, density="bernoulli", threshold=7, smoothing=0.5)
    assert model.log_joint(samples.x) == pytest.approx(theirs.predict_joint_log_proba(bits))
    assert model.geometry().pictures == pytest.approx(np.exp(theirs.feature_log_prob_))
    auto = bayes(samples, density="bernoulli")
    assert np.array_equal(auto.predict(samples.x), bayes(raw, density="bernoulli").predict(raw.x))
    assert accuracy(auto, samples) > 0.88


def test_a_threshold_beyond_every_value_is_pointed_out():
    assert "priors decide" in make("bayes", density="bernoulli", threshold=0).fit(dataset("iris")).notes[0]


@pytest.mark.parametrize("bandwidth", [1e-4, 0.3, 5])
def test_parzen_windows(bandwidth):
    samples = dataset("iris")
    x = samples.x + bandwidth / 3
    ours = likelihoods(bayes(samples, density="parzen", bandwidth=bandwidth), x)
    for label, rows in enumerate(groups(samples)):
        expected = KernelDensity(bandwidth=bandwidth, leaf_size=100).fit(rows).score_samples(x)
        assert ours[:, label] == pytest.approx(expected, rel=1e-7)


def test_a_probes_likelihoods_are_in_the_datas_own_units():
    tables = []
    for standardise in (False, True):
        samples = dataset("wine", standardise=standardise)
        tables.append([row[1:] for row in bayes(samples).explain(samples.x[60], samples).sheets[-1].rows])
    assert np.array(tables[1]) == pytest.approx(np.array(tables[0]), rel=1e-8, abs=0)
