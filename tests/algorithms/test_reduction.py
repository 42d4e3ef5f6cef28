"""PCA and discriminant axes before a classifier."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.transforms import principal_components as pca
from tests.algorithms.helpers import accuracy, blobs, dataset, evaluate, finish, make, samples_of, table
from tests.algorithms.test_contract import assert_sound


@pytest.mark.parametrize(("rows", "single", "tolerance"), [(None, False, 1e-9), (30, False, 1e-9), (None, True, 1e-5)])
def test_pca_agrees_with_scikit_learn(rows, single, tolerance, monkeypatch):
    monkeypatch.setattr(pca, "SINGLE_FROM", 0 if single else np.inf)
    x, labels = (each[:rows] for each in table("digits"))
    ours, theirs = finish(pca.principal_components(samples_of(x, labels), 8)), PCA(8, svd_solver="full").fit(x)
    assert pytest.approx(theirs.components_, abs=tolerance) == ours.axes.T
    assert ours.eigenvalues[:8] == pytest.approx(theirs.explained_variance_, rel=tolerance)
    assert ours.eigenvalues[:8] / ours.total == pytest.approx(theirs.explained_variance_ratio_, rel=tolerance)
    rebuilt = theirs.inverse_transform(theirs.transform(x))
    assert ours.undo(ours.apply(x.copy())) == pytest.approx(rebuilt, abs=100 * tolerance)


def test_an_axis_too_small_for_single_precision_is_found_in_double(monkeypatch):
    monkeypatch.setattr(pca, "SINGLE_FROM", 0)
    x, labels = blobs()
    ours = finish(pca.principal_components(samples_of(x := x * [1, 1e-4], labels), 2))
    assert ours.eigenvalues == pytest.approx(PCA(svd_solver="full").fit(x).explained_variance_, rel=1e-6)


def test_discriminant_axes_agree_with_scikit_learn_and_are_at_most_one_fewer_than_the_classes():
    samples = dataset("wine")
    fit = make("knn", reduce="lda", components=5).fit(samples)
    z, theirs = fit.projection.apply(samples.x.copy()), LinearDiscriminantAnalysis().fit(samples.x, samples.labels)
    assert np.abs(np.diag(np.corrcoef(z.T, theirs.transform(samples.x).T), 2)) == pytest.approx([1, 1])
    within = z - np.array([z[samples.labels == label].mean(axis=0) for label in range(3)])[samples.labels]
    assert within.T @ within / (len(z) - 3) == pytest.approx(np.eye(2), abs=1e-9)
    assert fit.notes == ("Discriminant axes kept: 2. The class means span no more.",)


@pytest.mark.parametrize(
    ("key", "kind"),
    [(key, kind) for key in ALGORITHMS for kind in parameters(make(key))["reduce"].choices if kind != "none"],
)
def test_every_algorithm_trains_on_the_axes(key, kind):
    samples = samples_of(*blobs(features=5, classes=3, gap=14))
    fit = make(key, reduce=kind).fit(samples)
    assert_sound(fit, samples)
    assert accuracy(fit.model, samples) > 0.9


@pytest.mark.parametrize("degree", [1, 2, 3])
def test_equations_are_multiplied_out_into_the_datas_own_units(degree):
    samples = dataset("iris", [1, 2], standardise=True)
    model = make("pseudo-inverse", reduce="pca", feature_degree=degree).fit(samples).model
    (equation,) = model.equations(samples)
    assert evaluate(equation, samples.units.undo(samples.x)) == pytest.approx(model.geometry().g(samples.x))


def test_a_curve_of_too_many_terms_has_no_equation():
    samples = dataset("digits", [3, 8])
    assert make("bayes", reduce="pca").fit(samples).model.equations(samples) == ()


def test_each_step_is_a_line_in_the_features():
    samples = dataset("iris", [0, 1])
    history = make("perceptron", reduce="pca").fit(samples).history
    for step in history.steps(range(1, history.updates + 1), by_update=True):
        assert step.model.line.g(samples.x) == pytest.approx(step.model.geometry().g(samples.x))


def test_bayes_keeps_its_posteriors_and_losses():
    samples, bayes = dataset("iris"), make("bayes", reject_loss=0.2)
    turned, plain = replace(bayes, reduce="pca", components=4).fit(samples).model, bayes.fit(samples).model
    assert turned.geometry().log_joint(samples.x) == pytest.approx(plain.geometry().log_joint(samples.x))
    assert np.array_equal(turned.loss_matrix(), plain.loss_matrix())
    assert np.array_equal(turned.predict(samples.x), plain.predict(samples.x))


def test_what_is_proved_of_the_axes_is_not_claimed_of_the_features():
    x = np.array([[-9, 1], [9, 1], [-8, -1], [8, -1]])
    fit = make("ho-kashyap", reduce="pca", components=1).fit(samples_of(x, [0, 0, 1, 1]))
    assert not fit.inseparable
    assert "for the axes kept" in fit.reason
