import numpy as np
import pytest
from sklearn import metrics
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.evaluation import scores
from separatrix.data.samples import Selection
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment, Sweep
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.sweeping import PRIOR, TRAINING_SHARE, run_sweep
from separatrix.gui.results.tables import class_sheet
from separatrix.resources.jobs import finish

OVERLAPPING = Selection(classes=("versicolor", "virginica"))


def plan_of(source, *arguments, **keys):
    return SplitPlan(finish(load_tables(Experiment(source, *arguments, **keys))))


def test_300_splits_land_within_a_point_of_the_courses_figures(command, experiment_file):
    models = [{"algorithm": "pseudo-inverse"}, {"algorithm": "lms", "rate": 0.0002, "start": "random"}]
    models += [{"algorithm": "fisher"}, {"algorithm": "knn"}]
    data = {"dataset": "iris", "classes": ["versicolor", "virginica"]}
    result = command("run", experiment_file(data=data, evaluation={"repeats": 300}, models=models))["models"]
    assert [100 * model["test_accuracy"] for model in result] == pytest.approx([96.2, 95.6, 96.2, 95.3], abs=1)
    assert [100 * np.std([run["test_accuracy"] for run in model["runs"]]) for model in result] == pytest.approx(
        [3] * 4, abs=0.7
    )


def test_splits_are_stratified_and_folds_test_every_row_once():
    holdout = plan_of("wine", evaluation=Evaluation(repeats=3))
    folds = [holdout.fold(index) for index in range(3)]
    assert all(np.bincount(fold.labels[fold.train_count :]).tolist() == [18, 21, 14] for fold in folds)
    assert len({tuple(fold.rows) for fold in folds}) == 3
    assert all((np.diff(fold.rows[: fold.train_count]) > 0).all() for fold in folds)

    kfold = plan_of("wine", evaluation=Evaluation(method="kfold", folds=4, repeats=2))
    tested = [(fold := kfold.fold(index)).rows[fold.train_count :] for index in range(8)]
    assert sorted(np.concatenate(tested[:4])) == sorted(np.concatenate(tested[4:])) == list(range(178))
    assert {len(rows) for rows in tested} == {44, 45}


def test_filling_and_scaling_see_only_the_training_rows():
    plan = plan_of("penguins", Selection(fill_missing=True), Evaluation(method="kfold"))
    for index in range(plan.splits):
        fold = plan.fold(index)
        raw = plan.samples.x[fold.rows]
        filled = np.where(np.isnan(raw), np.nanmean(raw[: fold.train_count], axis=0), raw)
        assert fold.x == pytest.approx(StandardScaler().fit(filled[: fold.train_count]).transform(filled), abs=1e-9)


def test_scores_by_class_agree_with_scikit_learn():
    plan = plan_of("breast-cancer", evaluation=Evaluation(method="kfold"))
    comparison = finish(compare(plan, (ALGORITHMS["knn"](k=5), ALGORITHMS["fisher"]())))
    truth, predicted, g = [], [], []
    for fold in map(plan.fold, range(5)):
        x, count = plan.samples.x[fold.rows], fold.train_count
        peer = make_pipeline(StandardScaler(), KNeighborsClassifier(5)).fit(x[:count], fold.labels[:count])
        truth += list(fold.labels[count:])
        predicted += list(peer.predict(x[count:]))
        g += list(ALGORITHMS["fisher"]().fit(fold.training).model.g(fold.x[count:]))
    rows = list(class_sheet(comparison).rows)
    expected = np.array(metrics.precision_recall_fscore_support(truth, predicted, average=None)[:3]).T
    assert np.array([row[2:5] for row in rows[:2]]) == pytest.approx(expected, abs=1e-4)
    assert rows[2][5] == pytest.approx(metrics.roc_auc_score(np.array(truth) == 0, g), abs=1e-4)


def test_roc_moves_tied_scores_together():
    random = np.random.default_rng(0)
    positive, score = random.integers(2, size=200), random.integers(5, size=200).astype(float)
    assert scores.area_under(scores.roc(positive, score)) == pytest.approx(metrics.roc_auc_score(positive, score))


def test_sweeping_a_prior_and_the_training_size():
    experiment = Experiment(
        "iris", OVERLAPPING, Evaluation(repeats=20), models=(ALGORITHMS["bayes"](),), sweep=Sweep(PRIOR, (1e-9, 0.5))
    )
    plan = SplitPlan(finish(load_tables(experiment)))
    lopsided, even = finish(run_sweep(plan, experiment)).points
    assert lopsided[2] > 0.3 > 0.06 > even[2]
    assert [plan.fold(0, share).train_count for share in (0.2, 1)] == [14, 70]
    experiment = Experiment("iris", models=experiment.models, sweep=Sweep(TRAINING_SHARE, (0.15, 1)))
    few, many = finish(run_sweep(plan, experiment)).points
    assert few[1] < few[2] > 2 * many[2]


def test_one_models_failure_does_not_end_the_others(command, experiment_file):
    models = [{"algorithm": "bayes", "priors": [1, 1, 1]}, {"algorithm": "fisher"}]
    failed, solved = command("run", experiment_file(models=models))["models"]
    assert (failed["stop"], failed["train_accuracy"], solved["train_accuracy"]) == (None, None, 1)
    assert failed["reason"].startswith("There are 3 priors for 2 classes")


def test_a_test_file_is_matched_by_column_name_and_by_label(command, experiment_file, tmp_path):
    (tmp_path / "train.csv").write_text("a,b,kind\n0.5,9.5,low\n1.5,8.5,low\n8.5,0.5,high\n9.5,1.5,high\n", "utf-8")
    (tmp_path / "test.csv").write_text("b,a,kind\n9.1,0.1,L\n0.2,9.2,H\n0.3,9.3,L\n5.5,5.5,other\n", "utf-8")
    keys = {"data": {"files": ["train.csv"]}, "evaluation": {}, "models": [{"algorithm": "nearest-mean"}]}
    assert "Match each to a class" in command("run", experiment_file(test={"files": ["test.csv"]}, **keys))
    test = {"files": ["test.csv"], "labels": {"L": "low", "H": "high", "other": ""}}
    assert command("run", experiment_file(test=test, **keys))["models"][0]["test_accuracy"] == pytest.approx(2 / 3)


def test_a_large_table_gives_the_folds_that_a_small_one_would(monkeypatch):
    def first_fold():
        return plan_of("penguins", Selection(fill_missing=True), Evaluation(method="kfold")).fold(0)

    kept = first_fold()
    monkeypatch.setattr("separatrix.data.samples.KEPT_CELLS", 0)
    direct = first_fold()
    assert "x" not in vars(direct.plan.samples)
    assert np.array_equal(direct.x, kept.x)
