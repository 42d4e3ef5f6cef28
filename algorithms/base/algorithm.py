"""What an algorithm is: frozen parameters, and a generator that trains in chunks."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator
from dataclasses import dataclass
from typing import ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.history import History
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.parameters import Settings
from separatrix.algorithms.base.rule import Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.evaluation.task import Classification, Task
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import QT_TR_NOOP, tr

PERCEPTRONS = QT_TR_NOOP("Perceptrons")
LEAST_SQUARES = QT_TR_NOOP("Least squares")
DISCRIMINANTS = QT_TR_NOOP("Discriminants")
PROBABILISTIC = QT_TR_NOOP("Probabilistic")
NEIGHBOURS = QT_TR_NOOP("Distances")

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Fit:
    """Training so far. The last one yielded has a `stop`; after `diverged` or `infeasible` it has no model."""

    model: Model | None = None
    stop: Stop | None = None
    reason: str = ""
    progress: float = 0.0
    history: History | None = None
    notes: tuple[str, ...] = ()
    current: Model | None = None  # where the run has got to, if `model` is a better one that it passed
    chosen: tuple[str, float] | None = None  # the setting that cross-validation chose, and its value
    inseparable: bool = False  # the run ended by proving that no line separates the classes


@dataclass(frozen=True, eq=False)
class LeftOut:
    """For each row, what training on all the others would give."""

    scores: Floats  # of the row itself
    right: Indices  # how many of the others are classified rightly
    sure: NDArray[np.bool_]  # where false, only training can tell


Work = Generator[Fit, None, T]  # part of a training, which returns something
Training = Work[None]


@dataclass(frozen=True)
class Algorithm(Settings, ABC):
    key: ClassVar[str]
    title: ClassVar[str]
    family: ClassVar[str]
    rule: ClassVar[str]  # in one line
    idea: ClassVar[str]  # for the help: the thought behind it,
    watch: ClassVar[str]  # what to look at while it runs,
    fails: ClassVar[str]  # and when it does badly
    formula: ClassVar[str]  # the rule in matplotlib's mathtext
    task: ClassVar[Task] = Classification()
    solved: ClassVar[str] = QT_TR_NOOP("solved")  # what a run that stops as `solved` is called
    needs_separable: ClassVar[bool] = False  # it converges only if a line separates the classes

    @property
    def is_linear(self) -> bool:
        """With these settings it looks for hyperplanes in the features themselves."""
        return False

    def statement(self) -> tuple[str, str]:
        """The rule and the formula, as these settings make them."""
        return self.rule, self.formula

    @abstractmethod
    def learn(self, samples: TrainingSet) -> Training:
        """Yield every few milliseconds. Settings that do not suit the samples raise UserError."""

    def train(self, samples: TrainingSet) -> Training:
        """`learn`, inside whatever the shared settings put round it."""
        return self.learn(samples)

    def fit(self, samples: TrainingSet) -> Fit:
        self.task.check(samples)
        return deque(self.train(samples), maxlen=1)[0]

    def settled(self, samples: TrainingSet) -> "Algorithm":
        """With any default that depends on the samples written out."""
        return self

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        """Leave-one-out without training once for each row, if the method has an exact way.

        Standardised samples would be standardised afresh without each row.
        """
        yield from ()
        return None


def update_count(updates: int) -> str:
    return tr("1 update") if updates == 1 else tr("{count:,} updates", count=updates)


def same_means() -> Fit:
    reason = tr("The classes have the same mean, so no direction separates them. Try other features, or KNN.")
    return Fit(None, "infeasible", reason)
