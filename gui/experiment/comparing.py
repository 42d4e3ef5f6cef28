"""Every model on the same splits, and one model over a range of settings."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from time import perf_counter

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, LeftOut
from separatrix.algorithms.base.parameters import Kind, changed, parameters
from separatrix.algorithms.base.rule import Stop
from separatrix.algorithms.evaluation import scores
from separatrix.algorithms.numerics.arrays import Floats, Indices, largest
from separatrix.gui.experiment.definition import Experiment, Sweep
from separatrix.gui.experiment.folds import SplitPlan
from separatrix.gui.experiment.naming import model_names
from separatrix.gui.experiment.pacing import Pace, in_chunks
from separatrix.gui.experiment.running import Run, completed, with_curves
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet, quietly
from separatrix.resources.translation import QT_TR_NOOP, tr

TRAINING_SHARE, PRIOR = "training-share", "prior"
MOST_ROC_SCORES = 20_000_000  # rows × classes × models


@dataclass(frozen=True, eq=False)
class Trial:
    """What is kept of one model on one split. The run itself is trained again when it is wanted."""

    model: int
    split: int
    stop: Stop | None
    reason: str
    updates: int | None
    seconds: float
    train_accuracy: float | None
    test_accuracy: float | None
    standardized: bool

    @classmethod
    def of(cls, model: int, run: Run) -> "Trial":
        train, test = (score.accuracy for score in run.scores) if run.scores else (None, None)
        reason = run.problem or run.fit.reason
        return cls(
            model,
            run.fold.index,
            run.fit.stop,
            reason,
            run.updates,
            run.seconds,
            train,
            test,
            run.fold.standardised,
        )

    @property
    def accuracy(self) -> float | None:
        """On the test rows, or the training rows if there are none."""
        return self.train_accuracy if self.test_accuracy is None else self.test_accuracy


class LeftOutTrials:
    """One model's leave-one-out trials, as far as it can tell them without training for each."""

    def __init__(self, plan: SplitPlan, first: Trial, left_out: LeftOut, standardized: bool, seconds: float) -> None:
        self._labels, self._rows = plan.samples.labels, plan.samples.testable
        self._first = replace(first, seconds=seconds / len(self._labels), standardized=standardized)
        self._left_out, self._predicted = left_out, largest(left_out.scores.T)

    @classmethod
    def after(cls, plan: SplitPlan, model: Algorithm, first: Trial) -> Quiet["LeftOutTrials | None"]:
        """The first split is always trained, and lends the others its ending."""
        if not plan.leaves_one_out or first.stop != "solved" or not (whole := plan.whole()):
            return None
        (samples, alike), began = whole, perf_counter()
        if not (left_out := (yield from quietly(model.leave_each_out(samples)))):
            return None
        left_out = replace(left_out, sure=left_out.sure & alike)
        return cls(plan, first, left_out, samples.units.rescales, perf_counter() - began)

    def trial(self, split: int) -> Trial | None:
        row = self._rows[split]
        if not self._left_out.sure[row]:
            return None
        train = int(self._left_out.right[row]) / (len(self._labels) - 1)
        test = float(self._labels[row] == self._predicted[row])
        return replace(self._first, split=split, train_accuracy=train, test_accuracy=test)

    def cell(self, split: int) -> tuple[int, int]:
        """Where the row left out stands in a confusion matrix."""
        return self._labels[self._rows[split]], self._predicted[self._rows[split]]

    def held_out(self, split: int) -> tuple[Indices, Floats]:
        rows = self._rows[split : split + 1]
        return self._labels[rows], self._left_out.scores[rows]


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

    @property
    def tested(self) -> bool:
        return any(trial.test_accuracy is not None for trial in self.trials)

    @property
    def has_spread(self) -> bool:
        return self.plan.splits > 1 and not self.plan.leaves_one_out

    @cached_property
    def names(self) -> tuple[str, ...]:
        return model_names(self.models)

    def of_model(self, model: int) -> tuple[Trial, ...]:
        return self.trials[model :: len(self.models)]

    def accuracies(self, model: int) -> Floats:
        return np.array([trial.accuracy for trial in self.of_model(model) if trial.accuracy is not None])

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
    plan: SplitPlan, models: tuple[Algorithm, ...], figures: bool = True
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
    shortcuts: list[LeftOutTrials | None] = [None] * len(models)
    for split in range(plan.splits):
        for index, model in enumerate(models):
            if (shortcut := shortcuts[index]) and (trial := shortcut.trial(split)):
                held_out[index] += [shortcut.held_out(split)] if keeps_scores else []
                confusions[index][shortcut.cell(split)] += 1
                yield None
            else:
                fold = fold_of(split)
                run = yield from completed(fold, model)
                trial = Trial.of(index, run)
                confusions[index] += run.confusion
                if split == 0:
                    first_runs.append((yield from with_curves(run)) if figures else run)
                    shortcuts[index] = yield from LeftOutTrials.after(plan, model, trial)
                if keeps_scores and split < plan.folds and run.fit.model:
                    values = yield from in_chunks(run.fit.model.scores, fold.x[run.scored_rows])
                    held_out[index].append((fold.labels[run.scored_rows].copy(), values))
            trials.append(trial)
            if pace.due():
                yield so_far()
                pace.reported()
    yield (result := so_far())
    return result


@dataclass(frozen=True, eq=False)
class SweepResult:
    model: Algorithm
    sweep: Sweep
    points: tuple[tuple[float, float | None, float | None], ...] = ()  # value, training error, test error

    @property
    def label(self) -> str:
        return sweepable(self.model)[self.sweep.parameter]


def sweepable(model: Algorithm) -> dict[str, str]:
    """What can be swept for a model, with its label."""
    definitions = {name: each for name, each in parameters(model).items() if each.applies(model)}
    labels = {name: each.label for name, each in definitions.items() if each.kind in (Kind.NUMBER, Kind.INTEGER)}
    if "priors" in definitions:
        labels[PRIOR] = QT_TR_NOOP("Prior of the first class")
    labels[TRAINING_SHARE] = QT_TR_NOOP("Share of the training rows")
    return {name: tr(label) for name, label in labels.items()}


def swept_model(model: Algorithm, parameter: str, value: float, classes: int) -> Algorithm:
    if parameter not in (choices := sweepable(model)):
        raise UserError(
            tr("{name} cannot be swept here. Choose from {names}.", name=parameter, names=", ".join(choices))
        )
    if parameter in (PRIOR, TRAINING_SHARE) and not 0 < value <= 1 - 1e-9 * (parameter == PRIOR):
        raise UserError(tr("{name} must lie between 0 and 1.", name=choices[parameter]))
    if parameter == PRIOR:
        return changed(model, "priors", (value, *[(1 - value) / (classes - 1)] * (classes - 1)))
    return model if parameter == TRAINING_SHARE else changed(model, parameter, value)


def run_sweep(plan: SplitPlan, experiment: Experiment) -> Generator[SweepResult | None, None, SweepResult]:
    sweep = experiment.sweep
    assert sweep is not None
    classes = max(len(plan.samples.classes), 2)
    models = [swept_model(experiment.model, sweep.parameter, value, classes) for value in sweep.values]
    result = SweepResult(experiment.model, sweep)
    for value, model in zip(sweep.values, models, strict=True):
        trials, share = [], value if sweep.parameter == TRAINING_SHARE else 1.0
        shortcut: LeftOutTrials | None = None
        for split in range(plan.splits):
            trial = shortcut.trial(split) if shortcut else None
            trials.append(trial or Trial.of(0, (yield from completed(plan.fold(split, share), model))))
            if split == 0 and share == 1:
                shortcut = yield from LeftOutTrials.after(plan, model, trials[0])
        accuracies = mean([each.train_accuracy for each in trials]), mean([each.test_accuracy for each in trials])
        train_error, test_error = (None if accuracy is None else 1 - accuracy for accuracy in accuracies)
        yield (result := replace(result, points=(*result.points, (value, train_error, test_error))))
    return result
