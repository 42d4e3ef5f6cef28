"""The choices that were left to Separatrix, written out, so that a saved file keeps its numbers."""

from contextlib import suppress
from dataclasses import replace

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.data.samples import chosen_classes
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.resources.errors import UserError

MOST_CELLS = 50_000_000  # in all the splits together
SPLIT_CELLS = 10_000  # what making even the smallest split is worth


def settled(loaded: Loaded) -> Experiment:
    """A choice that differs from split to split stays automatic, as do all if there are too many splits to look at."""
    experiment = loaded.experiment
    with suppress(UserError):  # an experiment that cannot run has made no choices
        plan = SplitPlan(loaded)
        if len(plan.samples.classes) != 1:
            features = experiment.selection.features or tuple(column.name for column in plan.samples.columns)
            classes = chosen_classes(loaded.table, experiment.selection) or None
            selection = replace(experiment.selection, features=features, classes=classes)
            return replace(_as_the_splits_chose(experiment, plan), selection=selection)
    return experiment


def settled_model(model: Algorithm, training: TrainingSet) -> Algorithm:
    """Rows that it cannot train on settle nothing."""
    with suppress(UserError):
        model.task.check(training)
        return model.settled(training)
    return model


def _as_the_splits_chose(experiment: Experiment, plan: SplitPlan) -> Experiment:
    different = 1 if plan.evaluation.keeps_rows else plan.splits
    if different > 1 and different * (len(plan.samples.rows) * len(plan.samples.features) + SPLIT_CELLS) > MOST_CELLS:
        return replace(experiment, standardize=plan.standardize)
    scaled, made = set[bool](), [set[Algorithm]() for _ in experiment.models]
    for split in range(different):
        training = plan.fold(split).training
        scaled.add(training.units.rescales)
        for model, versions in zip(experiment.models, made, strict=True):
            versions.add(settled_model(model, training))
    models = (each.pop() if len(each) == 1 else model for model, each in zip(experiment.models, made, strict=True))
    return replace(experiment, standardize=scaled.pop() if len(scaled) == 1 else None, models=tuple(models))
