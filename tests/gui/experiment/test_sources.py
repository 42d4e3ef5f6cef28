"""Fresh data, fixed splits, and what is known of generated rows."""

import hashlib

import numpy as np
import pytest
from scipy import integrate, stats

from separatrix.data.samples import Selection
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.generated import SHAPES, GeneratedData
from separatrix.gui.experiment.running import completed
from separatrix.gui.experiment.storage.file import read_experiment, save_experiment
from separatrix.gui.experiment.truth import truth_of
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.gui.results.truth import truth_fields
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish
from tests.algorithms.helpers import make

FRESH = Evaluation(method="fresh-data", repeats=50, test_rows=77)
RELEASED = {"separable": "d4611a96", "gaussians": "420c9de7", "xor": "92e42cdb", "moons": "a4c8f0dd"}
RELEASED |= {"rings": "1d6a6b4b", "outlier": "66dc8ce7", "blobs": "a7191646"}


def plan_of(source, *arguments, **keys):
    return SplitPlan(finish(load_tables(Experiment(source, *arguments, **keys))))


def gaussians(means, covariances=(), sizes=()):
    return GeneratedData(shape="gaussian-classes", means=means, covariances=covariances, sizes=sizes)


@pytest.mark.parametrize("shape", RELEASED)
def test_a_saved_recipe_keeps_its_points(shape):
    large = {"count": 3001, "seed": 5, "noise": 1.3, "classes": 7, "covariance_a": (2, 0.7, 1)}
    tables = [GeneratedData(shape=shape, **keys).table() for keys in ({}, {"count": 1, "noise": 0}, large)]
    cells = b"".join((column.values + 0.0).tobytes() for table in tables for column in table.columns)
    assert hashlib.md5(cells).hexdigest()[:8] == RELEASED[shape]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("selection", [Selection(), Selection(("x2", "x1"), ("B", "A"))], ids=["all", "turned"])
def test_each_fresh_run_has_its_own_rows_and_shows_them(shape, selection):
    plan = plan_of(GeneratedData(shape=shape), selection, FRESH, standardize=False)
    first, later = plan.fold(0), plan.fold(7)
    assert np.array_equal(first.training.x, plan.samples.x)
    assert not np.array_equal(first.training.x, later.training.x)
    assert np.array_equal(first.plan.fold(7).x, later.x)
    assert selection.classes or len(later.x) - later.train_count == 77
    rows = list(prediction_sheet(finish(completed(later, make("knn")))).rows)
    assert [list(row[1:3]) for row in rows] == later.x.tolist()
    assert [row[4] for row in rows] == [later.training.classes[label] for label in later.labels]


def test_test_rows_share_their_runs_target_and_no_class_is_empty():
    plan = plan_of(GeneratedData(shape="random-line", rows=2), evaluation=FRESH, standardize=False)
    folds = [plan.fold(index) for index in range(50)]
    assert all(sorted(fold.training.labels) == [0, 1] for fold in folds)
    assert all(np.array_equal(truth_of(fold).scores(fold.x).argmax(axis=1), fold.labels) for fold in folds)
    assert len({float(fold.plan.population.g(np.zeros((1, 2)))[0]) for fold in folds}) == 50


def test_fresh_gaussians_keep_their_sizes_and_can_be_thinned():
    plan = plan_of(gaussians([[0], [1], [5]], sizes=[10, 20, 40]), evaluation=FRESH)
    fold = plan.fold(3)
    assert fold.training.counts.tolist() == [10, 20, 40]
    assert np.bincount(fold.labels[70:]).tolist() == [11, 22, 44]
    assert plan.fold(3, 0.5).training.counts.tolist() == [5, 10, 20]


@pytest.mark.parametrize(
    ("recipe", "selection", "tolerance"),
    [
        (gaussians([[0, 0, 0], [1, 1, 1]], [[2], [2]], [10, 30]), Selection(), 0.002),
        (gaussians([[0], [1]], [[1], [9]], [10, 30]), Selection(), 0.002),
        (gaussians([[0, 0], [1, 1], [2, 0]], [[[2, 1], [1, 2]], [1, 3], [1]]), Selection(), 0.002),
        (gaussians([[0, 0], [1, 1], [2, 0]]), Selection(("x1",), ("C", "A")), 0.002),
        (gaussians([[0, 0], [1, 1], [2, 0]]), Selection(classes=("B",), against_rest=True), 0.002),
        (gaussians([[0] * 5, [1] * 5, [-1, 1, 0, 0, 0]], [[1], [2], [3]]), Selection(), 0.005),
    ],
)
def test_the_bayes_error_is_that_of_the_best_rule_on_many_rows(recipe, selection, tolerance):
    evaluation = Evaluation(method="fresh-data", test_rows=400_000)
    fold = plan_of(recipe, selection, evaluation, standardize=False).fold(0)
    source, looks = recipe.gaussians, fold.plan.samples.looks
    kept = [int(name[1:]) - 1 for name in fold.training.features]
    joints = [
        size * stats.multivariate_normal(mean[kept], covariance[np.ix_(kept, kept)]).pdf(fold.x)
        for size, mean, covariance in zip(source.sizes, source.means, source.covariances, strict=True)
    ]
    chosen = [joints[look] if look >= 0 else sum(joints) - joints[looks[0]] for look in looks]
    wrong = np.mean(np.argmax(chosen, axis=0) != fold.labels)
    assert truth_of(fold).bayes_error()[0] == pytest.approx(wrong, abs=tolerance)


@pytest.mark.parametrize("standardize", [False, True])
def test_the_error_of_a_density_is_its_integrated_squared_error(standardize):
    recipe = gaussians([[-3], [3]], [[9], [9]], [20, 80])
    fold = plan_of(recipe, evaluation=Evaluation(method="training"), standardize=standardize).fold(0)
    x, labels = fold.plan.samples.x[:, 0], fold.labels
    fitted = [stats.norm(x[labels == label].mean(), x[labels == label].std()) for label in (0, 1)]

    def squared_error(t):
        errors = [each.pdf(t) - stats.norm(mean, 3).pdf(t) for each, mean in zip(fitted, (-3, 3), strict=True)]
        return np.dot([0.2, 0.8], errors) ** 2

    found = truth_fields(finish(completed(fold, make("bayes"))))["density_error"]
    assert found == pytest.approx(integrate.quad(squared_error, -40, 40)[0], rel=1e-4)
    assert truth_fields(finish(completed(fold, make("logistic"))))["density_error"] is None


def test_the_column_that_splits_is_no_feature_unless_chosen():
    evaluation = Evaluation(method="column", column="petal width", test_values=[0.2, "1.3"])
    fold = plan_of("iris", evaluation=evaluation).fold(0)
    assert fold.training.features == ("sepal length", "sepal width", "petal length")
    fold = plan_of("iris", Selection(("petal width",)), evaluation, standardize=False).fold(0)
    assert set(fold.x[fold.train_count :, 0]) == {0.2, 1.3}
    assert not {0.2, 1.3} & set(fold.training.x[:, 0])


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({"method": "fresh-data"}, "Only generated points"),
        ({"method": "first-rows", "train_rows": 50}, "none is left to test"),
        ({"method": "column", "column": "year"}, "no column 'year'"),
        ({"method": "column", "column": "petal width"}, "No row is left"),
        ({"method": "column", "column": "petal width", "test_values": ["wide"]}, "No row has 'wide'"),
        ({"method": "column", "column": "petal width", "test_values": [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]}, "class setosa"),
        ({"column": 3}, "column cannot be 3"),
        ({"test_values": 2005}, "test_values cannot be 2005"),
    ],
)
def test_a_split_that_cannot_be_made_says_why(keys, sentence):
    with pytest.raises(UserError, match=sentence):
        plan_of("iris", evaluation=Evaluation(**keys)).fold(0)


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (([],), "Give 2 to 26 means"),
        (([[0], [1, 2]],), "the same count"),
        (([[0], [1]], [[1]]), "for each of the 2 means"),
        (([[0], [1]], [], [1.5, 2]), "a whole size"),
        (([[0, 0], [1, 1]], [[1, 2, 3], [1]]), "row by row"),
        (([[0, 0], [1, 1]], [[1, 2, 2, 1], [1]]), "above 0 in every direction"),
    ],
)
def test_gaussians_that_cannot_be_say_why(arguments, sentence):
    with pytest.raises(UserError, match=sentence):
        gaussians(*arguments)


def test_the_lists_are_saved(tmp_path):
    recipe = gaussians([[0, 0], [1, 1]], [[[2, 1], [1, 2]], [3]], [5, 6])
    experiment = Experiment(recipe, Selection(("x1",)), Evaluation(method="column", column="x2", test_values=[1, "a"]))
    save_experiment(finish(load_tables(experiment)), tmp_path / "saved.toml")
    assert read_experiment(tmp_path / "saved.toml") == experiment
