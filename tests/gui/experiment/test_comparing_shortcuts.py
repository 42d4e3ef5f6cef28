"""Leave-one-out by a shortcut gives what training for each row gives."""

from contextvars import Context

import numpy as np
import pytest

from separatrix.algorithms.numerics import compiling
from separatrix.data.samples import Selection
from separatrix.data.table import Column, Table
from separatrix.gui.experiment import comparing
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment, Sweep
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import Loaded, SplitPlan, load_tables
from separatrix.gui.experiment.running import completed
from separatrix.gui.experiment.sweeping import run_sweep
from separatrix.gui.experiment.trials import Trial
from separatrix.resources.jobs import finish
from tests.algorithms.helpers import blobs, make, table

IRIS, SPECIES = table("iris")
X, LABELS = blobs(40, 3, gap=2)
MORE_X, MORE_LABELS = blobs(210, 2, gap=2)
TABLES = {
    "iris": (IRIS, SPECIES),
    "two irises": (IRIS[50:, :2], SPECIES[50:] - 1),
    "overlapping": (X, LABELS),
    "many features": blobs(170, 10, 3, gap=2),
    "enough for a tree": (np.round(MORE_X, 1), MORE_LABELS),
    "ties": (np.round(X[:, :2] / 2), LABELS),
    "symmetric": (np.array([[-2.0], [-1], [0], [0], [1], [2], [0]]), np.array([0, 0, 0, 1, 1, 1, 1])),
    "repeated column": (X[:, [0, 1, 1]], LABELS),
    "one row holds a column": (np.column_stack([X, np.arange(40) == 7]), LABELS),
    "one row in a class": (X, np.where(np.arange(40) == 5, 2, LABELS)),
    "far from zero": (X + 1e9, LABELS),
    "missing": (np.where(np.arange(120).reshape(40, 3) % 17 == 3, np.nan, X), LABELS),
}
MODELS = (
    make("pseudo-inverse"),
    make("pseudo-inverse", multiclass="one-vs-one"),
    make("pseudo-inverse", feature_degree=2),
    make("knn"),
    make("knn", k=1),
    make("knn", k=4, metric="chebyshev", votes="distance"),
    make("knn", k=39, metric="manhattan"),
)


def planned(name, standardize=False, **more):
    x, labels = TABLES[name]
    columns = [Column(f"f{j}", np.array(values, float)) for j, values in enumerate(x.T)]
    source = Table(name, (*columns, Column.of_text("class", map("c{}".format, labels), "class")), np.arange(len(x)))
    experiment = Experiment(
        source, Selection(fill_missing=True), Evaluation(method="leave-one-out"), standardize=standardize, **more
    )
    return SplitPlan(Loaded(experiment, source)), experiment


def facts(trial):
    return vars(trial) | {"seconds": None}


@pytest.mark.parametrize("standardize", [False, True, None])
@pytest.mark.parametrize("name", TABLES)
def test_every_trial_equals_the_plain_loop(name, standardize):
    plan, _ = planned(name, standardize)
    comparison = finish(compare(plan, MODELS))
    for index, model in enumerate(MODELS):
        runs = [finish(completed(plan.fold(split), model)) for split in range(plan.splits)]
        assert list(map(facts, comparison.of_model(index))) == [facts(Trial.of(index, run)) for run in runs]
        assert np.array_equal(comparison.confusion(index), sum(run.confusion for run in runs))
        plain = [run.fit.model.scores(run.fold.x[-1:]) for run in runs if run.fit.model]
        assert np.array([values for _, values in comparison.held_out[index]]) == pytest.approx(np.array(plain))


@pytest.mark.parametrize(
    ("name", "key", "standardize", "trained"),
    [
        ("iris", "knn", False, [0]),
        ("ties", "knn", False, [0]),
        ("iris", "pseudo-inverse", True, [0]),
        ("one row holds a column", "pseudo-inverse", False, [0, 7]),
        ("one row in a class", "knn", False, [0]),
        ("overlapping", "knn", True, [0]),
        ("one row holds a column", "knn", True, [0, 7]),
        ("missing", "pseudo-inverse", False, range(40)),
        ("repeated column", "pseudo-inverse", False, range(40)),
    ],
)
def test_it_trains_only_where_the_shortcut_does_not_hold(monkeypatch, name, key, standardize, trained):
    splits = []
    monkeypatch.setattr(comparing, "completed", lambda fold, *rest: splits.append(fold.index) or completed(fold, *rest))
    finish(compare(planned(name, standardize)[0], (make(key),)))
    assert splits == list(trained)


def test_a_sweep_of_k_equals_the_plain_loop():
    plan, experiment = planned("two irises", models=(make("knn"),), sweep=Sweep("k", (1, 6)))
    for k, train_error, test_error in finish(run_sweep(plan, experiment)).points:
        trials = [Trial.of(0, finish(completed(plan.fold(row), make("knn", k=k)))) for row in range(100)]
        assert train_error == pytest.approx(1 - np.mean([trial.train_accuracy for trial in trials]))
        assert test_error == pytest.approx(1 - np.mean([trial.test_accuracy for trial in trials]))


@pytest.mark.parametrize(("repeats", "compiles"), [(9, False), (10, True)])
def test_many_splits_wait_for_compiling_only_after_the_first_is_reported(repeats, compiles):
    def patience_at_each_report():
        plan = SplitPlan(finish(load_tables(Experiment("iris", evaluation=Evaluation(repeats=repeats)))))
        return [compiling.account().patience for news in compare(plan, (make("knn"),)) if news]

    patience = Context().run(patience_at_each_report)
    assert patience[0] > 0
    assert (patience[-1] == 0) == compiles
