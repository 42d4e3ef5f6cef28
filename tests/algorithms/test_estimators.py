import inspect
import pickle
import re
from dataclasses import asdict
from enum import Enum

import numpy as np
import pandas as pd
import pytest
from sklearn import linear_model, metrics
from sklearn.ensemble import StackingClassifier
from sklearn.model_selection import GridSearchCV, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.utils import estimator_checks

from separatrix import algorithms
from separatrix.algorithms import ALGORITHMS, Bayes, Fisher, KMeans, Knn, Lms, Logistic, Perceptron, Pocket, Svm
from separatrix.data.source import Files
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.running import completed
from tests.algorithms.helpers import VARIANTS, blobs, finish, is_clustering, table

OURS = {name: variant for name, variant in VARIANTS.items() if variant.key in ALGORITHMS}
X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def estimator_of(algorithm, **more):
    return getattr(algorithms, type(algorithm).__name__)(**asdict(algorithm), **more)


@pytest.mark.filterwarnings("ignore:Estimator .* does not inherit", "ignore::sklearn.exceptions.SkipTestWarning")
@pytest.mark.parametrize("key", ALGORITHMS)
def test_scikit_learns_checks_pass_but_for_those_in_the_guide(key):
    model = getattr(algorithms, ALGORITHMS[key].__name__)(**{"max_epochs": 60} if key == "mlp" else {})
    expected = {"check_estimators_unfitted", "check_dtype_object"}
    expected.add("check_fit2d_1sample" if is_clustering(ALGORITHMS[key]) else "check_supervised_y_2d")
    if key == "batch-perceptron":
        expected.add("check_classifiers_train")
    results = estimator_checks.check_estimator(model, on_fail=None)
    assert {each["check_name"] for each in results if each["status"] == "failed"} == expected
    if is_clustering(ALGORITHMS[key]):  # it gives this one only to its own subclasses
        estimator_checks.check_clustering(key, model)


@pytest.mark.parametrize("names", [("b", "a"), (7, 2, 10)], ids=str)
@pytest.mark.parametrize("variant", OURS)
def test_it_gives_the_windows_numbers_and_survives_pickling(variant, names, tmp_path):
    x, codes = blobs(rows=36, classes=len(names))
    x, y, standardize = x.round(3), np.array(names)[codes], len(names) == 3
    pd.DataFrame({"u": x[:, 0], "v": x[:, 1], "class": y}).to_csv(path := tmp_path / "rows.csv", index=False)
    everything = Evaluation(method="training")
    experiment = Experiment(
        Files((path,)), evaluation=everything, models=(OURS[variant],), seed=5, standardize=standardize
    )
    run = finish(completed(SplitPlan(finish(load_tables(experiment))).fold(0), OURS[variant]))
    model = estimator_of(OURS[variant], seed=5, standardize=standardize)
    if run.fit.model is None:
        with pytest.raises(ValueError, match=re.escape(run.problem or run.fit.reason)):
            model.fit(x, y)
        return
    model = pickle.loads(pickle.dumps(model.fit(pd.DataFrame(x, columns=["u", "v"]), y)))
    assert model.model_.numbers() == run.fit.model.numbers()
    assert len(model.steps_) == (run.updates + 1 if run.fit.history else 0)
    assert all(map(repr, model.steps_[:3]))
    if is_clustering(OURS[variant]):
        assert model.labels_.tolist() == run.predicted.tolist()
        assert model.cluster_centers_ == pytest.approx(np.array(run.fit.model.statistics()["centres"]))
        return
    assert list(map(str, model.predict(x))) == [(*run.fold.training.classes, "None")[each] for each in run.predicted]
    geometry = run.fit.model.geometry()
    assert hasattr(model, "predict_proba") == bool(geometry.log_joint or geometry.votes)
    if hasattr(model, "coef_") and OURS[variant].key not in ("bayes", "nearest-mean"):
        assert (x @ model.coef_.T + model.intercept_).squeeze() == pytest.approx(model.decision_function(x))
    elif hasattr(model, "coef_"):
        g = x @ model.coef_.T + model.intercept_
        assert (model.classes_[g.argmax(axis=1) if len(names) > 2 else 1 * (g[:, 0] > 0)] == model.predict(x)).all()


@pytest.mark.parametrize("names", [("b", "a"), ("a", "b"), (0, 1), ("c", "a", "b")], ids=str)
def test_signs_and_columns_are_scikit_learns(names):
    x, codes = blobs(classes=len(names), gap=2)
    y = np.array(names)[codes]
    ours, theirs = Logistic(C=1, multiclass="softmax").fit(x, y), linear_model.LogisticRegression(tol=1e-9).fit(x, y)
    assert ours.classes_.tolist() == theirs.classes_.tolist()
    assert ours.coef_ == pytest.approx(theirs.coef_, abs=1e-3)
    assert ours.intercept_ == pytest.approx(theirs.intercept_, abs=1e-3)
    assert ours.predict_proba(x) == pytest.approx(theirs.predict_proba(x), abs=1e-3)


def test_the_steps_are_the_textbooks_even_after_x_is_changed():
    steps = Perceptron().fit(x := np.array(X, float), Y).steps_
    x[:] = 0
    path = [[0, 0, 0], [3, 3, 1], [2, 2, 0], [1, 1, -1], [0, 0, -2], [3, 3, -1], [2, 2, -2], [1, 1, -3]]
    assert [[*step.weights, step.bias] for step in steps] == path
    assert [step.number for step in steps[::-3]] == [7, 4, 1]
    with pytest.raises(IndexError, match="from 0 to 7"):
        steps[8]


Side = Enum("Side", "LEFT RIGHT")


@pytest.mark.parametrize(
    "y",
    [
        [True, True, False],
        [0.5, 0.5, 1.5],
        ["1", "1", 1],
        [Side.RIGHT, Side.RIGHT, Side.LEFT],
        pd.Series(["猫", "猫", "狗"], dtype="category"),
        pd.Series([2, 2, 5], dtype="Int64"),
    ],
    ids=repr,
)
def test_labels_come_back_as_they_went_in(y):
    model = Perceptron().fit(X, y)
    assert list(map(repr, model.predict(X).tolist())) == list(map(repr, pd.Series(y).tolist()))
    assert model.score(X, y) == 1


def test_priors_and_losses_follow_the_sorted_classes_whichever_row_is_first():
    x, codes = blobs(classes=3, gap=1)
    y = np.array(["c", "a", "b"])[codes]
    for rows in slice(None), slice(None, None, -1):
        assert set(Bayes(priors=np.array([1e9, 1, 1])).fit(x[rows], y[rows]).predict(x)) == {"a"}
        assert set(Bayes(losses=[[0, 1e9, 1], [1, 0, 1], [1, 1e9, 0]]).fit(x[rows], y[rows]).predict(x)) == {"b"}


@pytest.mark.parametrize(
    ("model", "x", "y", "sentence"),
    [
        (Pocket(rate=-1), X, Y, "rate cannot be -1"),
        (Pocket(seed=None), X, Y, "seed cannot be None"),
        (Pocket(), [1, 2, 3], Y, "Reshape"),
        (Pocket(), [[1, 2], [3], [4, 5]], Y, "differ in length"),
        (Pocket(), pd.DataFrame({"a": [1, 2, 3], "b": list("uvw")}), Y, "'b' holds 'u'"),
        (Pocket(), [[1], [None], [2]], Y, "missing .* in row 2"),
        (Pocket(), [[1], [1e200], [2]], Y, "within ±1e30"),
        (Pocket(), [[1e-200], [0], [2e-200]], Y, "below 1e-30"),
        (Pocket(), X, [1, 2], "one label for each row"),
        (Pocket(), X, [1, 1, 1], "only one class"),
        (Pocket(), X, ["a", None, "b"], "missing label"),
        (Pocket(), X, pd.Series(["a", pd.NA, "b"], dtype="string"), "missing label"),
        (Pocket(), X, [1, np.nan, 2], "missing label"),
        (Pocket(), np.eye(300, 2), range(300), "more than 200"),
        (Lms(rate=100), X, Y, "rate"),
        (KMeans(clusters=4), X, None, "more clusters"),
    ],
)
def test_bad_input_is_a_value_error_with_the_cause(model, x, y, sentence):
    with pytest.raises(ValueError, match=sentence):
        model.fit(x, y)
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(X)


def test_columns_in_another_order_are_refused():
    frame = pd.DataFrame(X, columns=["a", "b"])
    with pytest.raises(ValueError, match="'b' where training had 'a'"):
        Fisher().fit(frame, Y).predict(frame[["b", "a"]])


def test_settings_are_named_and_documented():
    assert inspect.signature(Pocket).parameters["rate"].default == Pocket().rate
    assert "max_epochs : a whole number" in Pocket.__doc__
    assert repr(Pocket(rate=0.5)) == "Pocket(rate=0.5)"
    with pytest.raises(TypeError, match="no setting 'eta'"):
        Pocket(eta=1)


def test_scikit_learns_tools_take_them():
    x, y = table("iris")
    assert GridSearchCV(Knn(), {"k": np.arange(1, 4)}, scoring="roc_auc").fit(x[50:], y[50:]).best_score_ > 0.9
    assert metrics.log_loss(y, cross_val_predict(Bayes(), x, y, method="predict_proba")) < 0.2
    assert StackingClassifier([("svm", Svm()), ("bayes", Bayes())], Logistic()).fit(x, y).score(x, y) > 0.95
    clusters = KMeans().fit(x)
    assert clusters.score(x) == pytest.approx(metrics.silhouette_score(x, clusters.labels_))


@pytest.mark.parametrize("votes", ["uniform", "distance"])
def test_knn_gives_the_shares_of_the_vote_as_probabilities(votes):
    random = np.random.default_rng(0)
    x, y, queries = random.normal(size=(90, 3)), random.choice(list("cab"), 90), random.normal(size=(50, 3))
    ours, theirs = Knn(k=4, votes=votes).fit(x, y), KNeighborsClassifier(4, weights=votes).fit(x, y)
    assert ours.predict_proba(queries) == pytest.approx(theirs.predict_proba(queries), abs=1e-9)
    assert ours.classes_[ours.predict_proba(queries).argmax(axis=1)].tolist() == ours.predict(queries).tolist()
