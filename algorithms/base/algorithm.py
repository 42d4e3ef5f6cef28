"""What an algorithm is: frozen parameters, and a generator that trains in chunks."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import Field, dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.history import History
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.parameters import NONE, Kind, Parameter, Settings, parameters, setting
from separatrix.algorithms.base.rule import Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.evaluation.task import Classification, Task
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import QT_TR_NOOP, tr

if TYPE_CHECKING:
    from separatrix.algorithms.compose.tuning import Tuning
    from separatrix.algorithms.transforms.projection import Projection

PERCEPTRONS = QT_TR_NOOP("Perceptrons")
LEAST_SQUARES = QT_TR_NOOP("Least squares")
DISCRIMINANTS = QT_TR_NOOP("Discriminants")
PROBABILISTIC = QT_TR_NOOP("Probabilistic")
NEIGHBOURS = QT_TR_NOOP("Distances")
NETWORKS = QT_TR_NOOP("Networks")
CLUSTERING = QT_TR_NOOP("Clustering")

TUNE = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Cross-validate"),
    QT_TR_NOOP("Choose this setting by cross-validation inside the training rows, then train on them all with it."),
    choices=NONE,
    advanced=True,
)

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
    tuning: "Tuning | None" = None  # how each value of the chosen setting fared
    projection: "Projection | None" = None  # the axes that it was trained on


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
    shared: ClassVar[tuple[str, ...]] = ("reduce", "components", "tune", "tune_values", "tune_folds")

    reduce: str = setting(
        "none",
        Kind.CHOICE,
        QT_TR_NOOP("Reduce by"),
        QT_TR_NOOP(
            "Train on a few axes, found from the training rows: those of most variance (PCA, or K-L), or those that "
            "best part the classes."
        ),
        choices=NONE | {"pca": QT_TR_NOOP("PCA"), "lda": QT_TR_NOOP("Discriminant axes")},
        advanced=True,
    )
    components: int = setting(
        2,
        Kind.INTEGER,
        QT_TR_NOOP("Axes kept"),
        QT_TR_NOOP("How many of the axes to train on. With c classes there are at most c − 1 discriminant axes."),
        1,
        4096,
        advanced=True,
        applies=lambda settings: settings.reduce != "none" and settings.tune != "components",
    )
    tune: str = TUNE.setting("none")
    tune_values: tuple[float, ...] = setting(
        (1.0, 2.0, 3.0),
        Kind.NUMBERS,
        QT_TR_NOOP("Values to try"),
        QT_TR_NOOP("The one with the fewest mistakes on the held-out folds wins. Of several, the first does."),
        advanced=True,
        applies=lambda settings: settings.tune != "none",
    )
    tune_folds: int = setting(
        5,
        Kind.INTEGER,
        QT_TR_NOOP("Inner folds"),
        QT_TR_NOOP("The training rows of each class are shuffled and dealt into this many folds."),
        2,
        1000,
        advanced=True,
        applies=lambda settings: settings.tune != "none",
    )

    def __init_subclass__(cls) -> None:
        """`tune` offers each method's own numbers, and the one that it names is no longer typed."""
        own = {name: each for name, each in vars(cls).items() if isinstance(each, Field)}
        definitions = parameters(cls) | {name: each.metadata["parameter"] for name, each in own.items()}
        del definitions["tune_folds"]
        numbers = {name: each for name, each in definitions.items() if each.kind in (Kind.INTEGER, Kind.NUMBER)}
        for name in numbers.keys() & own:
            setattr(cls, name, numbers[name].setting(own[name].default, applies=_unless_tuned(name, numbers[name])))
        cls.tune = TUNE.setting("none", choices=NONE | {name: each.label for name, each in numbers.items()})
        cls.__annotations__ = cls.__annotations__ | {"tune": str}

    @property
    def is_wrapped(self) -> bool:
        """More than `learn` depends on the training rows, so what is known of the method alone does not hold."""
        return self.reduce != "none" or self.tune != "none"

    @property
    def is_linear(self) -> bool:
        """With these settings it looks for hyperplanes in the features themselves."""
        return False

    @property
    def gives_probabilities(self) -> bool:
        """Its models have posteriors, shares of a vote, or memberships. Callers ask before there is a model."""
        return self.family == PROBABILISTIC

    def statement(self) -> tuple[str, str]:
        """The rule and the formula, as these settings make them."""
        return self.rule, self.formula

    @abstractmethod
    def learn(self, samples: TrainingSet) -> Training:
        """Yield every few milliseconds. Settings that do not suit the samples raise UserError."""

    def train(self, samples: TrainingSet) -> Training:
        """`learn`, inside whatever the shared settings put round it."""
        from separatrix.algorithms.compose import reduced, tuning  # they import this module

        if self.tune != "none":
            return tuning.train_tuned(self, samples)
        if self.reduce != "none":
            return reduced.train_reduced(replace(self, reduce="none").learn, samples, self.reduce, self.components)
        return self.learn(samples)

    def fit(self, samples: TrainingSet) -> Fit:
        self.task.check(samples)
        return deque(self.train(samples), maxlen=1)[0]

    def settled(self, samples: TrainingSet) -> "Algorithm":
        """With any default that depends on the samples written out."""
        return self

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        """Leave-one-out without training once for each row, if the method has an exact way.

        Standardised samples would be standardised afresh without each row. It is not asked if `is_wrapped`.
        """
        yield from ()
        return None


def _unless_tuned(name: str, definition: Parameter) -> Callable[[Any], bool]:
    return lambda settings: settings.tune != name and definition.applies(settings)


def update_count(updates: int) -> str:
    return tr("1 update") if updates == 1 else tr("{count:,} updates", count=updates)


def same_means() -> Fit:
    reason = tr("The classes have the same mean, so no direction separates them. Try other features, or KNN.")
    return Fit(None, "infeasible", reason)
