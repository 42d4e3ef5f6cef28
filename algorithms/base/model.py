"""What training produces. Everything but an Equation is in the units trained on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from separatrix.algorithms.base.pipeline import Equation, Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.numerics.arrays import Floats, Indices, largest
from separatrix.algorithms.numerics.threads import predict_in_blocks

if TYPE_CHECKING:
    from separatrix.algorithms.linear.models import LinearModel

LogJoint = Callable[[Floats], Floats]  # ln P(ωᵢ) p(x|ωᵢ), a column for each class
REJECT = -1
ROUNDING = 1e-14  # of a sum, beside the sizes of its terms


def posteriors(log_joint: LogJoint, x: Floats) -> Floats:
    joint = np.maximum(log_joint(x), -1e300)
    odds = np.exp(joint - joint.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


@dataclass(frozen=True, eq=False)
class ClassLine:
    """One of the hyperplanes of a model for many classes."""

    model: "LinearModel"
    first: int
    second: int | None = None  # None: against the rest


@dataclass(frozen=True, eq=False)
class Cuts:
    """How a model of densities divides its one feature."""

    thresholds: Floats
    errors: Floats  # for each class, the probability that x is of that class and is given to another


@dataclass(frozen=True, eq=False)
class Network:
    """Layers of units, from the first hidden layer to the outputs."""

    weights: tuple[Floats, ...]  # for each layer, its inputs × its units
    biases: tuple[Floats, ...]
    responses: Callable[[Floats], list[Floats]]  # for each layer, rows of x × its units
    activation: str  # of the hidden units
    before: Pipeline = field(default_factory=Pipeline)  # makes the first layer's inputs from x

    def after(self, pipeline: Pipeline) -> "Network":
        """As a function of what the pipeline is given."""
        before = Pipeline((*pipeline.steps, *self.before.steps))
        return replace(self, responses=lambda x: self.responses(pipeline.apply(x)), before=before)


@dataclass(frozen=True, eq=False)
class Clusters:
    """A clustering at one step. Clusters count from 0, and are no classes: labels only score them."""

    count: int
    of_rows: Callable[[], Indices] | None  # each training row's cluster; None until rows are first assigned
    centres: Floats | None = None  # clusters × features
    covariances: Floats | None = None  # clusters × features × features
    memberships: Callable[[Floats], Floats] | None = None  # rows × clusters, where a row may be shared
    merges: Floats | None = None  # of a tree, so far: a row (left, right, distance, size) for each
    looks: Indices | None = None  # where numbers shift from step to step, each cluster's colour; −1 for a lone row
    axes: Floats | None = None  # features × axes, if the covariances are along a few orthonormal axes
    whole: "Clusters | None" = None  # at a step of a tree, what the run ends with


@dataclass(frozen=True, eq=False)
class Geometry:
    """What a model offers to draw, besides its regions."""

    margin: float = 0.0  # the y·g that rows are asked to reach
    support: Indices | None = None  # training rows
    means: Floats | None = None  # classes × features
    joins_means: bool = False  # each boundary bisects the segment between two means
    covariances: Floats | None = None  # classes × features × features
    projection: Floats | None = None  # features × directions
    lines: tuple[ClassLine, ...] = ()
    pictures: Floats | None = None  # classes × features, each from 0 to 1
    log_joint: LogJoint | None = None
    votes: Callable[[Floats], Floats] | None = None  # each class's share of a vote, which has no density behind it
    densities: bool = False  # `log_joint` comes from class densities; otherwise it gives only the posteriors
    outcomes: Floats | None = None  # if features count only as 0 or 1: a point for all 0, and one for all 1
    cuts: Cuts | None = None
    norm: float | None = None  # the p of the distance by which neighbours are found
    g: Callable[[Floats], Floats] | None = None  # the one function whose sign decides
    network: Network | None = None
    clusters: Clusters | None = None


@dataclass(frozen=True, eq=False)
class Tie:
    """A g, or the lead of one g over another, counts as 0 up to this much, so that rounding decides no class."""

    least: float = 0.0
    weights: Floats | None = None  # what each |xⱼ| adds

    def at(self, x: Floats) -> Floats | float:
        return self.least if self.weights is None else self.least + np.abs(x) @ self.weights

    def at_most(self, sums: Floats) -> float:
        """Judged from a few of many sums. Where no lead is this small, the pass over x that `at` makes is spared."""
        return 100 * self.least + 1e-11 * float(np.abs(sums[:512]).max()) if len(sums) > 512 else np.inf

    def first_largest(self, table: Floats, x: Floats) -> Indices:
        """`table` has a row for each class and a column for each row of x."""
        top = table.max(axis=0)
        roughly = table >= top - self.at_most(top)
        if np.count_nonzero(roughly) == len(x):
            return largest(roughly)
        return largest(table >= top - self.at(x))


class Model(ABC):
    own_units: ClassVar[bool] = True  # of the lines in `details`; otherwise they are in the units trained on
    decides_by_vote: ClassVar[bool] = False  # among its equations, and not by the largest

    @property
    def line(self) -> "LinearModel | None":
        """The model as one hyperplane, if it is one."""
        return None

    @abstractmethod
    def scores(self, x: Floats) -> Floats:
        """A finite column for each class, and last one for rejecting if the model can. The largest wins."""

    @abstractmethod
    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        """Why `point` gets its class."""

    @abstractmethod
    def numbers(self) -> dict[str, Any]:
        """What defines the model, ready for JSON."""

    def predict(self, x: Floats) -> Indices:
        tie = self.tie()
        return predict_in_blocks(lambda rows: tie.first_largest(self.scores(rows).T, rows), x, 4)

    def tie(self) -> Tie:
        return Tie()

    def loss_matrix(self) -> Floats | None:
        """The cost of each action (rows, with reject last) for each true class; None for plain minimum error."""
        return None

    def ambiguous(self, x: Floats) -> Floats | None:
        """Positive where the plain rule for many classes gives no single answer; None if it always does."""
        return None

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return ()

    def geometry(self) -> Geometry:
        return Geometry()

    def statistics(self) -> dict[str, Any]:
        """Figures about the trained model that `run` prints, ready for JSON."""
        return {}

    def details(self, samples: TrainingSet) -> Explanation:
        """Facts and tables about the trained model."""
        return Explanation()


class Discriminant(Model):
    """Two classes, told apart by the sign of one function. The first is predicted where g > 0."""

    own_units = False

    def geometry(self) -> Geometry:
        return Geometry(g=self.g)

    @abstractmethod
    def g(self, x: Floats) -> Floats: ...

    def scores(self, x: Floats) -> Floats:
        half = self.g(x) / 2
        return np.column_stack([half, -half])

    def predict(self, x: Floats) -> Indices:
        return (self.g(x) <= 0).astype(np.intp)
