"""Every model on the same splits: the one loop over splits."""

from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.evaluation import scores
from separatrix.algorithms.numerics import compiling
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.experiment.folds import SplitPlan
from separatrix.gui.experiment.naming import model_names
from separatrix.gui.experiment.pacing import Pace, in_chunks
from separatrix.gui.experiment.running import Run, completed, held_out_log_loss, with_curves
from separatrix.gui.experiment.trials import LeftOutTrials, Trial
from separatrix.resources.translation import tr

MOST_ROC_SCORES = 20_000_000  # rows × classes × models
MANY_SPLITS = 10  # repay the wait for compiling


def mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None


@dataclass(frozen=True, eq=False)
class Comparison:
    plan: SplitPlan
    models: tuple[Algorithm, ...]
    trials: tuple[Trial, ...] = ()
    first_runs: tuple[Run, ...] = ()  # of the first split, by model
    confusions: tuple[Indices, ...] = ()  # by model, summed over the splits
    # By model: the true labels and the scores, pooled over the folds of the first repeat.
    held_out: tuple[tuple[tuple[Indices, Floats], ...], ...] = ()

    @property
    def progress(self) -> float:
        return len(self.trials) / (len(self.models) * self.plan.splits)

    @cached_property
    def tested(self) -> bool:
        return any(trial.test_accuracy is not None for trial in self.trials)

    @property
    def has_spread(self) -> bool:
        return self.plan.splits > 1 and not self.plan.leaves_one_out

    @property
    def repeated(self) -> bool:
        """Then the ROC curves are of fewer splits than the confusion matrices."""
        return self.plan.splits > self.plan.folds

    @cached_property
    def names(self) -> tuple[str, ...]:
        return model_names(self.models)

    @cached_property
    def scored_names(self) -> tuple[str, ...]:
        """To stand beside accuracies, where a clustering's must not pass for a classifier's."""
        if not self.plan.samples.classes:
            return self.names
        return tuple(tr(each.task.scored_name, name=name) for each, name in zip(self.models, self.names, strict=True))

    @property
    def classifiers(self) -> list[int]:
        return [index for index, model in enumerate(self.models) if model.task.supervised]

    def figures(self, model: int) -> dict[str, float | None]:
        """A clustering's, as means over the splits."""
        known = [trial.figures for trial in self.of_model(model) if trial.figures]
        return {name: mean([each[name] for each in known]) for name in known[0]} if known else {}

    def of_model(self, model: int) -> tuple[Trial, ...]:
        return self.trials[model :: len(self.models)]

    def accuracies(self, model: int) -> Floats:
        return np.array([trial.accuracy for trial in self.of_model(model) if trial.accuracy is not None])

    def updates(self, model: int) -> Indices:
        """Of the runs that count them."""
        return np.array([trial.updates for trial in self.of_model(model) if trial.updates is not None], np.intp)

    def log_loss(self, model: int) -> float | None:
        return mean([trial.test_log_loss for trial in self.of_model(model)])

    def wins(self, model: int) -> dict[float, int]:
        """How often cross-validation chose each of the values tried. Empty if it chose none."""
        counts = Counter(trial.chosen[1] for trial in self.of_model(model) if trial.chosen)
        return {value: counts[value] for value in self.models[model].tune_values} if counts else {}

    def risk(self, model: int) -> float | None:
        """The mean loss over all the splits, for a model that decides by risk."""
        first = self.first_runs[model].fit.model if model < len(self.first_runs) else None
        losses = first.loss_matrix() if first else None
        return None if losses is None else scores.mean_risk(self.confusion(model), losses)

    def confusion(self, model: int) -> Indices:
        return self.confusions[model]

    def roc(self, model: int, label: int) -> Floats | None:
        """One class against the rest; None unless both were among the rows scored."""
        if not (pooled := self._pooled[model]):
            return None
        positive = (pooled[0] == label).astype(np.intp)
        return scores.roc(positive, pooled[1][:, label]) if 0 < positive.sum() < len(positive) else None

    @cached_property
    def _pooled(self) -> list[tuple[Indices, Floats] | None]:
        def pooled(parts: Sequence[tuple[Indices, Floats]]) -> tuple[Indices, Floats]:
            labels, values = map(np.concatenate, zip(*parts, strict=True))
            return labels, scores.leads(values[:, : len(self.plan.samples.classes)])

        return [pooled(parts) if parts else None for parts in self.held_out]


def compare(
    plan: SplitPlan,
    models: tuple[Algorithm, ...],
    figures: bool = True,
    training_share: float = 1.0,
    log_losses: bool = True,
) -> Generator[Comparison | None, None, Comparison]:
    """`figures` also keeps what only the figures need: loss curves, and the scores behind ROC curves."""
    trials: list[Trial] = []
    first_runs: list[Run] = []
    held_out: list[list[tuple[Indices, Floats]]] = [[] for _ in models]
    classes = len(plan.samples.classes)
    confusions = np.zeros((len(models), classes, classes + 1), np.intp)
    rows = len((plan.test_samples or plan.samples).rows)
    keeps_scores = figures and rows * classes * len(models) <= MOST_ROC_SCORES

    def so_far() -> Comparison:
        summed = tuple(confusions.copy())
        return Comparison(plan, models, tuple(trials), tuple(first_runs), summed, tuple(map(tuple, held_out)))

    pace, fold_of = Pace(0.15), lru_cache(1)(plan.fold)
    untrained: list[LeftOutTrials | None] = [None] * len(models)
    row_seconds = [1.0] * len(models)
    for split in range(plan.splits):
        for index, model in enumerate(models):
            if (known := untrained[index]) and (trial := known.trial(split)):
                if keeps_scores:
                    held_out[index].append(known.held_out(split))
                confusions[index][known.cell(split)] += 1
                yield None
            else:
                fold = fold_of(split, training_share)
                run = yield from completed(fold, model, row_seconds[index])
                row_seconds[index] = run.row_seconds
                trial = Trial.of(index, run, (yield from held_out_log_loss(run)) if log_losses else None)
                confusions[index] += run.confusion
                if split == 0:
                    first_runs.append((yield from with_curves(run)) if figures else run)
                if split == 0 and training_share == 1:
                    untrained[index] = yield from LeftOutTrials.after(plan, model, trial)
                if keeps_scores and split < plan.folds and run.fit.model and run.task.supervised:
                    values = yield from in_chunks(run.fit.model.scores, fold.x[run.scored_rows])
                    held_out[index].append((fold.labels[run.scored_rows].copy(), values))
            trials.append(trial)
            if pace.due():
                yield so_far()
                pace.reported()
        if split == 0 and plan.splits >= MANY_SPLITS:
            yield so_far()
            compiling.account().patience = 0
    yield (result := so_far())
    return result
