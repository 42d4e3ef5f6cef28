"""What a method is for, which decides what it needs of the rows and how its result is scored."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.evaluation.scores import confusion
from separatrix.algorithms.numerics.arrays import Indices
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class Score:
    counts: Indices  # a row for each true class and a column for each decision
    accuracy: float | None  # None if no row was scored


class Task(ABC):
    @abstractmethod
    def check(self, samples: TrainingSet) -> None:
        """Raise UserError if these rows cannot be trained on."""

    @abstractmethod
    def score(self, labels: Indices, predicted: Indices, classes: int) -> Score: ...


class Classification(Task):
    def check(self, samples: TrainingSet) -> None:
        if not len(samples.x):
            raise UserError(tr("There are no rows to train on. Choose classes that have rows, or add points."))
        if not samples.classes:
            raise UserError(tr("These rows have no labels, which a classifier needs. Choose a class column."))
        if len(samples.classes) == 1:
            name = repr(samples.classes[0])
            raise UserError(tr("There is only one class, {name}. Choose or add a second one to train.", name=name))

    def score(self, labels: Indices, predicted: Indices, classes: int) -> Score:
        accuracy = int(np.count_nonzero(labels == predicted)) / len(labels) if len(labels) else None
        return Score(confusion(labels, predicted, classes), accuracy)


class Clustering(Classification):
    def check(self, samples: TrainingSet) -> None:
        if not len(samples.x):
            super().check(samples)
