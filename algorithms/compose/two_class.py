"""What every method for two classes gains for free: many classes, and polynomial features."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from separatrix.algorithms.base.algorithm import Algorithm, Training
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.compose.many_classes import train_subproblems
from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.algorithms.compose.transformed import train_transformed
from separatrix.algorithms.transforms.polynomial import Polynomial
from separatrix.resources.translation import QT_TR_NOOP

MULTICLASS = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Many classes"),
    QT_TR_NOOP("Each class against the rest, where the largest g wins; or every pair of classes, which then vote."),
    choices={"one-vs-rest": QT_TR_NOOP("One against the rest"), "one-vs-one": QT_TR_NOOP("One against one")},
    many_classes=True,
)
FEATURE_DEGREE = Parameter(
    Kind.INTEGER,
    QT_TR_NOOP("Feature degree"),
    QT_TR_NOOP("Also train on products of up to this many features, such as x₁² and x₁·x₂, so the boundary can curve."),
    1,
    3,
    advanced=True,
)


def own_multiclass(word: str, label: str, help_text: str) -> Any:
    """The setting of a method whose default is a way of its own, in `train_together`."""
    return MULTICLASS.setting(word, help=help_text, choices={**MULTICLASS.choices, word: label})


@dataclass(frozen=True)
class TwoClassAlgorithm(Algorithm):
    multiclass: str = MULTICLASS.setting("one-vs-rest")
    feature_degree: int = FEATURE_DEGREE.setting(1)

    @abstractmethod
    def train_pair(self, samples: TrainingSet) -> Training: ...

    def train_subproblem(self, problem: Subproblem) -> Training:
        return self.train_pair(problem.samples)

    def train_together(self, samples: TrainingSet) -> Training:
        raise NotImplementedError

    @property
    def degree_in_use(self) -> int:
        return self.feature_degree

    @property
    def is_linear(self) -> bool:
        return self.degree_in_use == 1 and not self.is_wrapped

    def learn(self, samples: TrainingSet) -> Training:
        if self.degree_in_use == 1:
            return interruptible(self.train_classes(samples), samples.x)
        pipeline = Pipeline((Polynomial.fitted(samples.x, self.degree_in_use),))
        growth = samples.x.shape[1] ** (self.degree_in_use - 1)
        return interruptible(train_transformed(self.train_classes, samples, pipeline), samples.x, growth)

    def train_classes(self, samples: TrainingSet) -> Training:
        if len(samples.classes) == 2:
            return self.train_pair(samples)
        if self.multiclass in MULTICLASS.choices:
            return train_subproblems(self.train_subproblem, samples, self.multiclass)
        return self.train_together(samples)
