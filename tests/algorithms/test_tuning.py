"""Choosing a setting by cross-validation inside the training rows."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.compose.tuning import dealt
from separatrix.resources.errors import UserError
from tests.algorithms.helpers import blobs, dataset, make, samples_of, table


def test_each_values_mistakes_agree_with_scikit_learn_on_the_same_folds():
    samples, (x, labels), values = dataset("wine", standardise=True), table("wine"), (1, 2, 5, 9)
    knn = make("knn", k=1, reduce="pca")
    fit, folds = replace(knn, tune="components", tune_values=values).fit(samples), PredefinedSplit(dealt(samples, 5))
    theirs = (make_pipeline(StandardScaler(), PCA(count), KNeighborsClassifier(1)) for count in values)
    mistakes = [np.sum(cross_val_predict(each, x, labels, cv=folds) != labels) for each in theirs]
    assert fit.tuning.mistakes.tolist() == mistakes
    assert fit.chosen == ("components", best := values[np.argmin(mistakes)])
    assert fit.model.numbers() == replace(knn, components=best).fit(samples).model.numbers()


@pytest.mark.parametrize("values", [(1, 3, 5), (5, 3, 1)])
def test_a_tie_goes_to_the_first_value(values):
    assert make("knn", tune="k", tune_values=values).fit(samples_of(*blobs(gap=20))).chosen == ("k", values[0])


def test_every_fold_leaves_every_class_a_row_to_train_on():
    labels = np.array([0] * 7 + [1] * 2 + [2])
    fold_of = dealt(samples_of(np.zeros((10, 1)), labels), 4)
    assert all(set(labels[fold_of != fold]) == {0, 1, 2} for fold in range(4))
    assert np.bincount(fold_of[:9]).tolist() == [3, 2, 2, 2]


def test_a_value_that_diverges_is_passed_over():
    fit = make("lms", tune="rate", tune_values=(1000, 0.001)).fit(samples_of(*blobs()))
    assert (fit.chosen, fit.tuning.errors[0]) == (("rate", 0.001), None)


def test_only_a_methods_own_numbers_are_offered_and_the_one_named_is_not_typed():
    tuned = make("knn", tune="k")
    assert {"none", "k", "components"} <= set(choices := parameters(tuned)["tune"].choices)
    assert not {"C", "metric", "tune_folds"} & set(choices)
    assert not parameters(tuned)["k"].applies(tuned)


@pytest.mark.parametrize(
    ("key", "settings", "words"),
    [
        ("knn", {"tune": "k", "tune_values": (1, 2.5)}, "cannot be 2.5"),
        ("knn", {"tune": "components"}, "has no effect"),
        ("knn", {"tune": "C"}, "tune cannot be 'C'"),
        ("lms", {"tune": "rate", "tune_values": (900, 1000)}, "None of the values"),
    ],
)
def test_what_cannot_be_tuned_gets_a_sentence(key, settings, words):
    with pytest.raises(UserError, match=words):
        make(key, **settings).fit(samples_of(*blobs()))
