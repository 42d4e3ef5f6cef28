"""What is known of generated rows, in the classes and features that were chosen."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from separatrix.algorithms.base.model import LogJoint
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data.populations import Gaussians, Target
from separatrix.data.samples import REST
from separatrix.gui.experiment.fold import Fold

MOST_NODES, FEWEST_NODES = 16_384, 256  # for each class
NODE_WORK = 1_000_000  # nodes × classes² × features
REACH = 5  # standard deviations


@dataclass(frozen=True, eq=False)
class TargetTruth:
    target: Target
    features: tuple[int, ...]

    def scores(self, x: Floats) -> Floats:
        """Two columns, which are equal on the boundary."""
        return np.outer(self.target.g(x[:, np.argsort(self.features)]), [1, -1])

    def bayes_error(self) -> tuple[float, bool]:
        """The target itself is wrong only where a label was flipped."""
        return self.target.noise, True


@dataclass(frozen=True)
class GaussianTruth:
    whole: Gaussians
    features: tuple[int, ...]
    looks: tuple[int, ...]

    @property
    def chosen(self) -> Gaussians:
        named = [look for look in self.looks if look != REST]
        others = [look for look in range(len(self.whole.means)) if look not in named] if REST in self.looks else []
        return _part(self.whole, (*named, *others), self.features)

    def scores(self, x: Floats) -> Floats:
        """ln P(ω) p(x|ω), a column for each class."""
        joints = self.chosen.log_joints(x[:, : len(self.features)])
        return (np.array([joints[0], np.logaddexp.reduce(joints[1:])]) if REST in self.looks else joints).T

    def bayes_error(self) -> tuple[float, bool]:
        """The least error that any rule can have, and whether the figure is right to the digits shown."""
        return _bayes_error(self)

    def density_error(self, estimate: LogJoint) -> float | None:
        """∫ (pₙ(x) − p(x))² dx, where p(x) = Σ P(ω) p(x|ω). None unless both come to 1 on the grid."""
        classes, dimensions = self.chosen, len(self.features)
        reach = 3 * np.sqrt(classes.covariances.diagonal(axis1=1, axis2=2))
        low, high = (classes.means - reach).min(axis=0), (classes.means + reach).max(axis=0)
        # The cells widen towards the edges, so that a wide window's tails are counted too.
        t, step = _grid(3, dimensions, density_nodes(dimensions))
        x, cells = (low + high + (high - low) * np.sinh(t)) / 2, ((high - low) / 2 * np.cosh(t) * step).prod(axis=1)
        true, estimated = np.exp(classes.log_joints(x)).sum(axis=0), np.exp(estimate(x)).sum(axis=1)
        if abs(true @ cells - 1) > 1e-3 or abs(estimated @ cells - 1) > 0.05:
            return None
        return float(np.square(estimated - true) @ cells)


def density_nodes(dimensions: int) -> int:
    return 2000 if dimensions == 1 else 10_000


def truth_of(fold: Fold) -> TargetTruth | GaussianTruth | None:
    plan = fold.plan
    population, samples = plan.population, plan.samples
    if population is None or len(samples.classes) < 2:
        return None
    names = [column.name for column in plan.table.with_role("feature")]
    features = tuple(names.index(column.name) for column in samples.columns)
    if isinstance(population, Target):
        return TargetTruth(population, features) if sorted(features) == [0, 1] else None
    if isinstance(population, Gaussians) and population.covariances.any() and len(set(features)) == len(features):
        return GaussianTruth(population, features, samples.looks)
    return None


_part = lru_cache(8)(Gaussians.part)


def _grid(reach: float, dimensions: int, nodes: int) -> tuple[Floats, float]:
    ticks, step = np.linspace(-reach, reach, int(nodes ** (1 / dimensions)), retstep=True)
    return np.stack(np.meshgrid(*[ticks] * dimensions), axis=-1).reshape(-1, dimensions), float(step)


@lru_cache(8)
def _bayes_error(truth: GaussianTruth) -> tuple[float, bool]:
    """The mean of 1 − max P(ω|x) over each class: on a grid in one or two features, and on a sample in more."""
    classes = truth.chosen
    count, dimensions = classes.means.shape
    if count == 2 and np.array_equal(*classes.covariances):
        return _equal_covariance_error(classes), True
    nodes = int(np.clip(NODE_WORK // (count**2 * dimensions), FEWEST_NODES, MOST_NODES))
    if dimensions <= 2:
        z = _grid(REACH, dimensions, nodes)[0]
        weights = np.exp(-np.square(z).sum(axis=1) / 2)
    else:
        z, weights = np.random.default_rng(0).standard_normal((nodes, dimensions)), np.ones(nodes)
    error = 0.0
    for prior, mean, root in zip(classes.priors, classes.means, classes.roots, strict=True):
        joints = truth.scores(z @ root.T + mean).T
        error += prior * np.average(1 - 1 / np.exp(joints - joints.max(axis=0)).sum(axis=0), weights=weights)
    return float(error), dimensions <= 2


def _equal_covariance_error(classes: Gaussians) -> float:
    """P₁Φ(−Δ/2 − t) + P₂Φ(−Δ/2 + t), with Δ the Mahalanobis distance of the means and t = ln(P₁/P₂)/Δ."""
    first, second = classes.priors.tolist()
    distance = float(np.linalg.norm(np.linalg.solve(classes.roots[0], classes.means[0] - classes.means[1])))
    if not distance:
        return float(min(first, second))
    shift = math.log(first / second) / distance
    tails = (math.erfc((distance / 2 + each) / math.sqrt(2)) / 2 for each in (shift, -shift))
    return float(first * next(tails) + second * next(tails))
