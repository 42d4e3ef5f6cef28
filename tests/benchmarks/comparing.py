"""Comparisons over many splits, as `run` makes them, beside the same loop in scikit-learn.

python -m tests.benchmarks.comparing [--quick] [WORD…]

The peer gets our splits ready made, runs as many epochs as we did, and scores the training and the test rows.
On fresh data it generates its own, and runs our mean number of epochs.
"""

import warnings
from functools import partial

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.neighbors import KNeighborsClassifier

from separatrix.data.samples import Selection
from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import SplitPlan, load_tables
from separatrix.gui.experiment.generated import GeneratedData
from separatrix.resources.jobs import finish
from tests.algorithms.helpers import make
from tests.benchmarks.algorithms import LeastSquaresClassifier, print_table, timed, timed_as_in_the_app

PEERS = {  # by our key, from the epochs that we ran
    "perceptron": lambda epochs: Perceptron(max_iter=epochs, tol=None, shuffle=False),
    "pseudo-inverse": lambda _: LeastSquaresClassifier(),
    "lms": lambda epochs: SGDClassifier(
        "squared_error", penalty=None, learning_rate="constant", eta0=1e-4, max_iter=epochs, tol=None, shuffle=False
    ),
    "fisher": lambda _: LinearDiscriminantAnalysis(solver="lsqr"),
    "knn": lambda _: KNeighborsClassifier(10),
}


def experiments(quick):
    pair, splits = Selection(classes=("versicolor", "virginica")), Evaluation(repeats=100)
    short = {"perceptron": {"max_epochs": 50}, "lms": {"max_iterations": 50}}
    for limits, settings in (("default limits", {}), ("50 epochs", short)):
        models = tuple(make(key, **settings.get(key, {})) for key in PEERS)
        yield f"five algorithms × 100 splits, {limits}", "iris, 100 × 4", Experiment("iris", pair, splits, None, models)
    each_row = Evaluation(method="leave-one-out")
    for name, key in (("least squares", "pseudo-inverse"), ("KNN", "knn")):
        for standardize in (False,) if quick else (False, True):
            experiment = Experiment("banknote", evaluation=each_row, models=(make(key),), standardize=standardize)
            yield f"leave-one-out, {name}" + ", standardised" * standardize, "banknote, 1,372 × 4", experiment


def compared(loaded):
    return finish(compare(SplitPlan(loaded), loaded.experiment.models, figures=False))


def epochs_run(model, fold):
    history = model.fit(fold.training).history
    return history.step(history.visits).epoch if history else None


def peer_loop(jobs):
    """The training and the test accuracy of every job."""
    accuracies = []
    for peer, fold in jobs:
        right = peer().fit(fold.training.x, fold.training.labels).predict(fold.x) == fold.labels
        accuracies.append((right[: fold.train_count].mean(), right[fold.train_count :].mean()))
    return np.array(accuracies)


def race(experiment):
    loaded = finish(load_tables(experiment))
    plan = compared(loaded).plan  # compile first
    ours, comparison = timed_as_in_the_app(partial(compared, loaded), budget=1)
    folds = map(plan.fold, range(plan.splits))
    jobs = [(partial(PEERS[each.key], epochs_run(each, fold)), fold) for fold in folds for each in experiment.models]
    theirs, accuracies = timed(partial(peer_loop, jobs), budget=2)
    accuracy = np.mean([trial.test_accuracy for trial in comparison.trials])
    return ours, theirs, f"test accuracy {accuracy:.3f} against {accuracies[:, 1].mean():.3f}"


def fresh_peer_loop(peer, runs, rows, test_rows):
    """It has to generate its data too. The test accuracy of every run."""
    random, accuracies = np.random.default_rng(0), []
    while len(accuracies) < runs:
        (a, b), x = random.uniform(-1, 1, (2, 2)), random.uniform(-1, 1, (rows + test_rows, 2))
        labels = (x - a) @ [a[1] - b[1], b[0] - a[0]] > 0
        if 0 < labels[:rows].sum() < rows:
            right = peer().fit(x[:rows], labels[:rows]).predict(x) == labels
            accuracies.append((right[:rows].mean(), right[rows:].mean()))
    return np.array(accuracies)[:, 1]


def fresh_race(key):
    evaluation = Evaluation(method="fresh-data", repeats=1000, test_rows=1000)
    experiment = Experiment(GeneratedData(shape="random-line", rows=100), evaluation=evaluation, models=(make(key),))
    loaded = finish(load_tables(experiment))
    plan = compared(loaded).plan  # compile first
    ours, comparison = timed_as_in_the_app(partial(compared, loaded), budget=1)
    epochs = round(np.mean([epochs_run(experiment.model, plan.fold(split)) or 0 for split in range(plan.splits)]))
    theirs, accuracies = timed(partial(fresh_peer_loop, partial(PEERS[key], epochs), 1000, 100, 1000), budget=2)
    return ours, theirs, f"test accuracy {comparison.accuracies(0).mean():.3f} against {accuracies.mean():.3f}"


def rows(quick, words=()):
    """(what, shape, our seconds, peer seconds, remark). Quick leaves out standardising."""
    with warnings.catch_warnings(action="ignore"):
        for what, shape, experiment in experiments(quick):
            if all(word in f"{what} {shape}" for word in words):
                yield what, shape, *race(experiment)
        for name, key in (("perceptron", "perceptron"), ("least squares", "pseudo-inverse")):
            what, shape = f"1,000 fresh-data runs of 100 rows, {name}", "a random line, 1,000 test rows"
            if all(word in f"{what} {shape}" for word in words):
                yield what, shape, *fresh_race(key)


if __name__ == "__main__":
    print_table(rows)
