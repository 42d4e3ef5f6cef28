"""Choosing a setting by cross-validation. It is given the training rows alone, so no test row has a say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, Fit, Training, Work
from separatrix.algorithms.base.model import Geometry, Model, Tie
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import changed, parameters
from separatrix.algorithms.base.pipeline import Equation, Pipeline
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Rounded, Sheet
from separatrix.algorithms.compose.transformed import both
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.transforms.scaling import Standardise
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def dealt(samples: TrainingSet, folds: int) -> Indices:
    """Each row's fold: every class is shuffled and dealt round. A class's only row gets −1, and always trains."""
    shuffled = samples.random(Stream.ORDER).spawn(1)[0].permutation(np.flatnonzero(samples.counts[samples.labels] > 1))
    fold_of = np.full(len(samples.x), -1)
    fold_of[shuffled[np.argsort(samples.labels[shuffled], kind="stable")]] = np.arange(len(shuffled)) % folds
    return fold_of


def splits(samples: TrainingSet, fold_of: Indices) -> Iterator[tuple[TrainingSet, Floats, Indices]]:
    """For each fold, the other rows to train on, then its own x and labels. Standardising is done afresh."""
    for fold in range(fold_of.max() + 1):
        held = fold_of == fold
        x, numbers = samples.x[~held], samples.row_numbers[~held]
        again = Pipeline((Standardise.fitted(x),) if samples.units.rescales else ())
        units = Pipeline((*samples.units.steps, *again.steps))
        rest = replace(samples, x=again.apply(x), labels=samples.labels[~held], row_numbers=numbers, units=units)
        yield rest, again.apply(samples.x[held]), samples.labels[held]


def cross_validate(candidates: Sequence[Algorithm], samples: TrainingSet, fold_of: Indices) -> Work[Floats]:
    """How many held-out rows each candidate gets wrong, over all the folds. Infinite if it fails on any."""
    mistakes, trainings, failure = np.zeros(len(candidates)), len(candidates) * (fold_of.max() + 1), ""
    for fold, (rest, x, labels) in enumerate(splits(samples, fold_of)):
        for index in np.flatnonzero(np.isfinite(mistakes)).tolist():
            waiting = Fit(progress=float((fold * len(candidates) + index) / trainings))
            try:
                for fit in candidates[index].train(rest):  # noqa: B007
                    yield waiting
            except UserError as problem:
                fit = Fit(reason=str(problem))
            if fit.model is None:
                mistakes[index], failure = np.inf, fit.reason
                continue
            for rows in blocks(*x.shape):
                mistakes[index] += np.count_nonzero(fit.model.predict(x[rows]) != labels[rows])
                yield waiting
    if np.isinf(mistakes).all():
        raise UserError(tr("None of the values to try gave a model in every fold. {reason}", reason=failure))
    return mistakes


def train_tuned(algorithm: Algorithm, samples: TrainingSet) -> Training:
    """The value with the fewest mistakes wins, or the first of several. It is then trained on all the rows."""
    name, plain = algorithm.tune, replace(algorithm, tune="none")
    definition = parameters(plain)[name]
    label = tr(definition.label)
    if not definition.applies(plain):
        raise UserError(tr("{name} has no effect with these settings. Cross-validate another, or None.", name=label))
    values = [definition.checked(label, value) for value in algorithm.tune_values]
    candidates, fold_of = [changed(plain, name, value) for value in values], dealt(samples, algorithm.tune_folds)
    if fold_of.max() < 0:
        yield Fit(None, "infeasible", tr("Cross-validation needs a class with two training rows or more. Add rows."))
        return
    mistakes = yield from cross_validate(candidates, samples, fold_of)
    tuning = Tuning(label, algorithm.tune_values, mistakes, int(np.sum(fold_of >= 0)), int(fold_of.max()) + 1)
    winner = candidates[tuning.best]
    for fit in winner.train(samples):
        model = fit.model and TunedModel(fit.model, tuning)
        yield replace(fit, model=model, chosen=(name, getattr(winner, name)), tuning=tuning)


@dataclass(frozen=True, eq=False)
class Tuning:
    """How each value fared."""

    label: str
    values: tuple[float, ...]
    mistakes: Floats  # infinite for a value that gave no model
    rows: int
    folds: int

    @property
    def best(self) -> int:
        return int(self.mistakes.argmin())

    @property
    def errors(self) -> list[float | None]:
        return [float(count / self.rows) if np.isfinite(count) else None for count in self.mistakes]

    def details(self) -> Explanation:
        rows = [
            (value, None, None, tr("failed"))
            if error is None
            else (value, int(count), Rounded.to(2, 100 * error), tr("chosen") if place == self.best else "")
            for place, (value, count, error) in enumerate(zip(self.values, self.mistakes, self.errors, strict=True))
        ]
        header = (self.label, tr("wrong, of {rows:,}", rows=self.rows), tr("error, %"), "")
        text = tr(
            "{name} = {value}, by {folds} folds of the training rows",
            name=self.label,
            value=number(self.values[self.best]),
            folds=self.folds,
        )
        return Explanation(((tr("chosen"), text),), (Sheet(tr("Cross-validation"), header, rows),))


@dataclass(frozen=True, eq=False)
class TunedModel(Model):
    """The winner's model, which also tells how it was chosen."""

    inner: Model
    tuning: Tuning

    def details(self, samples: TrainingSet) -> Explanation:
        return both(self.tuning.details(), self.inner.details(samples))

    def statistics(self) -> dict[str, Any]:
        tried = zip(self.tuning.values, self.tuning.errors, strict=True)
        return self.inner.statistics() | {"validation": [{"value": value, "error": error} for value, error in tried]}

    @property
    def own_units(self) -> bool:  # type: ignore[override]
        return self.inner.own_units

    @property
    def decides_by_vote(self) -> bool:  # type: ignore[override]
        return self.inner.decides_by_vote

    @property
    def line(self) -> LinearModel | None:
        return self.inner.line

    def scores(self, x: Floats) -> Floats:
        return self.inner.scores(x)

    def predict(self, x: Floats) -> Indices:
        return self.inner.predict(x)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        return self.inner.explain(point, samples)

    def numbers(self) -> dict[str, Any]:
        return self.inner.numbers()

    def tie(self) -> Tie:
        return self.inner.tie()

    def loss_matrix(self) -> Floats | None:
        return self.inner.loss_matrix()

    def ambiguous(self, x: Floats) -> Floats | None:
        return self.inner.ambiguous(x)

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return self.inner.equations(samples)

    def geometry(self) -> Geometry:
        return self.inner.geometry()
