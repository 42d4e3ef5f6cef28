"""What a method is for, which decides what it needs of the rows, how its result is scored, and in what words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from separatrix.algorithms.base.model import Clusters, Model
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.evaluation import partitions
from separatrix.algorithms.evaluation.scores import accuracy, confusion
from separatrix.algorithms.numerics.arrays import Indices
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True, eq=False)
class Partition:
    """Some rows, as a clustering divides them."""

    sizes: Indices
    table: Indices  # classes × clusters
    matching: Indices  # each cluster's class, from the training rows
    adjusted_rand: float | None
    silhouette: float | None = None  # of the training rows only, as is the objective
    objective: float | None = None


@dataclass(frozen=True, eq=False)
class Score:
    counts: Indices  # a row for each true class, a column for each class given, and a last for none
    accuracy: float | None  # None if no row was scored
    partition: Partition | None = None


class Task(ABC):
    key: ClassVar[str]
    supervised: ClassVar[bool]  # it learns from the labels. Otherwise they only score it, and nothing is a mistake
    decision: ClassVar[str]  # heads a column of decisions
    decided: ClassVar[str]  # of a point
    asking: ClassVar[str]  # heads the box for a point
    scored_name: ClassVar[str]  # a model's name, beside its accuracy
    accuracy_names: ClassVar[tuple[str, str]]  # on the training rows, and on the test rows
    accuracy_counts: ClassVar[tuple[str, str]]

    def check(self, samples: TrainingSet) -> None:
        """Raise UserError if these rows cannot be trained on."""
        if not len(samples.x):
            raise UserError(tr("There are no rows to train on. Choose classes that have rows, or add points."))

    def known_decisions(self, model: Model) -> Indices:
        """Those of the training rows, if training made them. Otherwise none."""
        return np.empty(0, np.intp)

    @abstractmethod
    def decisions(self, model: Model, classes: Sequence[str]) -> tuple[str, ...]:
        """What each of the model's decisions is called."""

    @abstractmethod
    def scores(
        self, model: Model, samples: TrainingSet, labels: Indices, predicted: Indices
    ) -> Quiet[tuple[Score, Score]]:
        """Of the training rows, which come first in `labels` and `predicted`, and of the test rows."""


def _parts(samples: TrainingSet) -> tuple[slice, slice]:
    return slice(len(samples.x)), slice(len(samples.x), None)


def _score(labels: Indices, given: Indices, classes: int) -> Score:
    counts = confusion(labels, given, classes) if classes else np.zeros((0, 1), np.intp)
    return Score(counts, accuracy(counts))


class Classification(Task):
    key, supervised, scored_name = "classification", True, "{name}"
    decision, decided, asking = QT_TR_NOOP("predicted"), QT_TR_NOOP("Classed as {name}"), QT_TR_NOOP("CLASSIFY A POINT")
    accuracy_names = QT_TR_NOOP("Training accuracy"), QT_TR_NOOP("Test accuracy")
    accuracy_counts = QT_TR_NOOP("training, {right:,} of {all:,}"), QT_TR_NOOP("test, {right:,} of {all:,}")

    def check(self, samples: TrainingSet) -> None:
        super().check(samples)
        if not samples.classes:
            raise UserError(
                tr(
                    "These rows have no labels, which a classifier needs. "
                    "Choose a class column, or a clustering such as k-means."
                )
            )
        if len(samples.classes) == 1:
            name = repr(samples.classes[0])
            raise UserError(tr("There is only one class, {name}. Choose or add a second one to train.", name=name))

    def decisions(self, model: Model, classes: Sequence[str]) -> tuple[str, ...]:
        return (*classes, tr("reject"))

    def scores(
        self, model: Model, samples: TrainingSet, labels: Indices, predicted: Indices
    ) -> Quiet[tuple[Score, Score]]:
        yield from ()
        train, test = (_score(labels[rows], predicted[rows], len(samples.classes)) for rows in _parts(samples))
        return train, test


def _clusters(model: Model) -> Clusters:
    clusters = model.geometry().clusters
    assert clusters is not None
    return clusters


class Clustering(Task):
    key, supervised, scored_name = "clustering", False, QT_TR_NOOP("{name} (matched)")
    decision, decided, asking = QT_TR_NOOP("cluster"), QT_TR_NOOP("In {name}"), QT_TR_NOOP("PLACE A POINT")
    accuracy_names = QT_TR_NOOP("Matched accuracy"), QT_TR_NOOP("Matched accuracy on the test rows")
    accuracy_counts = QT_TR_NOOP("matched, {right:,} of {all:,}"), QT_TR_NOOP("test, {right:,} of {all:,}")

    def known_decisions(self, model: Model) -> Indices:
        of_rows = _clusters(model).of_rows
        return of_rows() if of_rows else super().known_decisions(model)

    def decisions(self, model: Model, classes: Sequence[str]) -> tuple[str, ...]:
        return tuple(tr("cluster {number}", number=number + 1) for number in range(_clusters(model).count))

    def scores(
        self, model: Model, samples: TrainingSet, labels: Indices, predicted: Indices
    ) -> Quiet[tuple[Score, Score]]:
        """A row is right if its cluster is matched to its class."""
        classes, count, (train, test) = len(samples.classes), _clusters(model).count, _parts(samples)
        matching = partitions.best_matching(partitions.cross_table(labels[train], predicted[train], classes, count))

        def score(rows: slice, silhouette: float | None = None, objective: float | None = None) -> Score:
            table = partitions.cross_table(labels[rows], predicted[rows], classes, count)
            sizes, rand = np.bincount(predicted[rows], minlength=count), partitions.adjusted_rand(table)
            partition = Partition(sizes, table, matching, rand, silhouette, objective)
            return replace(_score(labels[rows], matching[predicted[rows]], classes), partition=partition)

        silhouette = yield from partitions.silhouette(samples.x, predicted[train])
        return score(train, silhouette, model.statistics().get("objective")), score(test)
