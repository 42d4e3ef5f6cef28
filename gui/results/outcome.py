"""What `run` prints."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from separatrix.algorithms.base.sheets import Cell, Sheet, numbers_in
from separatrix.algorithms.evaluation import scores
from separatrix.data.table import Table
from separatrix.gui.experiment.also_testing import OtherTest, OtherTests
from separatrix.gui.experiment.automatic import settled_model
from separatrix.gui.experiment.comparing import Comparison, mean
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.facts import Facts, has_facts, separability, with_novikoff
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.running import Run, unlabelled_decisions
from separatrix.gui.experiment.storage.file import settings_table
from separatrix.gui.experiment.sweeping import SweepResult
from separatrix.gui.results.clusters import partition_fields
from separatrix.gui.results.probes import class_of, probe_fields
from separatrix.gui.results.summary import measurements, model_facts, obeys_novikoff
from separatrix.gui.results.tables import model_sheets
from separatrix.gui.results.truth import truth_fields
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

MOST_TABLE_CELLS = 200
MOST_FEATURES_APART = 100  # with more, trying each of many classes against the rest outlasts most runs
TRIAL_FIELDS = ("stop", "updates", "train_accuracy", "test_accuracy", "seconds", "standardized")


def outcome(loaded: Loaded, comparison: Comparison, sweep: SweepResult | None, others: OtherTests) -> dict[str, Any]:
    runs = comparison.first_runs
    if all(run.problem for run in runs):
        raise UserError(runs[0].problem)
    fold = runs[0].fold
    classes = fold.training.classes
    quick = has_facts(fold.training) and (len(classes) == 2 or len(fold.training.features) <= MOST_FEATURES_APART)
    facts = finish(separability(fold)) if quick and comparison.classifiers else None
    if facts and any(map(obeys_novikoff, runs)):
        facts = finish(with_novikoff(facts))
    many = facts if len(classes) > 2 else None
    return {
        "classes": classes,
        "features": fold.training.features,
        "train_rows": fold.train_count,
        "test_rows": len(fold.x) - fold.train_count,
        "seed": loaded.experiment.seed,
        "evaluation": settings_table(loaded.experiment.evaluation),
        "questions": _remarks(loaded, lambda table: table.doubts),
        "notes": _remarks(loaded, lambda table: table.notes),
        "separable": facts and facts.separable,
        "separable_all_rows": facts and facts.separable_in_all,
        "separable_classes": many and [classes[label] for label in many.apart],
        "separable_classes_all_rows": many and [classes[label] for label in many.apart_in_all],
        "standardize": fold.standardised,
        "standardize_reason": fold.advice or None,
        "models": [_model(loaded.experiment, comparison, index, facts) for index in range(len(runs))],
        "sweep": sweep and _sweep(sweep),
        "also_test": [_other_test(test) for test in others],
    }


def _remarks(loaded: Loaded, of: Callable[[Table], tuple[str, ...]]) -> list[str]:
    """The reader's, on the data and then on the test file."""
    test = loaded.test_table
    return [*of(loaded.table), *([f"{test.name}: {remark}" for remark in of(test)] if test else [])]


def _other_test(test: OtherTest) -> dict[str, Any]:
    models = None
    if comparison := test.comparison:
        models = [
            {"algorithm": each.key, **_tallies(comparison, index)} for index, each in enumerate(comparison.models)
        ]
    return {"evaluation": settings_table(test.evaluation), "problem": test.problem or None, "models": models}


def _tallies(comparison: Comparison, index: int) -> dict[str, Any]:
    """Over all the splits."""
    trials, updates, loss = comparison.of_model(index), comparison.updates(index), comparison.log_loss(index)
    task, accuracies = comparison.models[index].task, comparison.accuracies(index)
    return {
        "task": task.key,
        "train_accuracy": mean([trial.train_accuracy for trial in trials]),
        "test_accuracy": mean([trial.test_accuracy for trial in trials]),
        "accuracy_sd": accuracies.std(ddof=1) if comparison.has_spread and len(accuracies) > 1 else None,
        "average_accuracy": scores.average_accuracy(comparison.confusion(index)) if task.supervised else None,
        "kappa": scores.kappa(comparison.confusion(index)) if task.supervised else None,
        **comparison.figures(index),
        "test_log_loss": loss,
        "mean_updates": float(updates.mean()) if len(updates) else None,
        "median_updates": float(np.median(updates)) if len(updates) else None,
        "chosen": [{"value": value, "runs": count} for value, count in comparison.wins(index).items()] or None,
    }


def _sweep(result: SweepResult) -> dict[str, Any]:
    points = [
        {"value": value, "train_error": train, "test_error": test, **figures}
        for (value, train, test), figures in zip(result.points, result.figures, strict=True)
    ]
    return {"algorithm": result.model.key, "parameter": result.sweep.parameter, "points": points}


def _unlabelled_classes(run: Run) -> list[str | None] | None:
    if not (run.fit.model and run.fold.plan.unlabelled_columns):
        return None
    decisions, names = finish(unlabelled_decisions(run)), run.task.decisions(run.fit.model, run.fold.training.classes)
    return [None if label is None else class_of(label, names) for label in decisions]


def _margin(run: Run) -> float | None:
    """The least y·g/‖w‖ over the training rows, which is negative if one is on the wrong side."""
    line, training = run.fit.model.line if run.fit.model else None, run.fold.training
    if not (line and run.predicted is not None and (length := math.hypot(*line.weights))):
        return None
    with np.errstate(all="ignore"):  # the run may have diverged
        return float((training.y * line.g(training.x)).min()) / length


def _table(sheet: Sheet) -> list[Sequence[Cell]] | None:
    return [sheet.header, *sheet.rows] if len(sheet.rows) * len(sheet.header) <= MOST_TABLE_CELLS else None


def _model(experiment: Experiment, comparison: Comparison, index: int, facts: Facts | None) -> dict[str, Any]:
    """The tallies and the time are over the splits; the rest is of the first split."""
    run, trials = comparison.first_runs[index], comparison.of_model(index)
    model = run.fit.model
    equations = model.equations(run.fold.training) if model else ()
    line = equations[0] if len(equations) == 1 and equations[0].powers is None else None
    counts = comparison.confusion(index) if run.fold.plan.leaves_one_out else run.confusion
    return {
        "algorithm": run.algorithm.key,
        "settings": settings_table(settled_model(run.algorithm, run.fold.training)),
        "stop": run.fit.stop,
        "reason": run.problem or run.fit.reason,
        "updates": run.updates,
        "weights": (line.weights + 0.0).tolist() if line else None,
        "bias": line.bias + 0.0 if line else None,
        "margin": _margin(run),
        **numbers_in((*model_facts(run), *measurements(run, facts, counts))),
        **probe_fields(run, experiment.probes),
        **truth_fields(run),
        **(model.statistics() if model else {}),
        **partition_fields(run),
        **_tallies(comparison, index),
        "test_predictions": _unlabelled_classes(run),
        "seconds": mean([trial.seconds for trial in trials]),
        "notes": [*run.fold.plan.notes, *run.fit.notes],
        "tables": {sheet.title: _table(sheet) for sheet in model_sheets(run)},
        "runs": [{field: getattr(trial, field) for field in TRIAL_FIELDS} | dict(trial.figures) for trial in trials],
    }
