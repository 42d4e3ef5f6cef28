"""The nearest class mean, mᵢ = Σ x / nᵢ. ‖x − mᵢ‖² is least where mᵢ·x − ½‖mᵢ‖² is largest: a linear rule."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import NEIGHBOURS, Fit, Training, same_means
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, own_multiclass
from separatrix.algorithms.linear.models import LinearMachine, LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.resources.translation import QT_TR_NOOP, tr


def bisector(m1: Floats, m2: Floats) -> tuple[Floats, float]:
    """For two classes, w = m₁ − m₂ and b = −w·(m₁ + m₂)/2."""
    w = m1 - m2
    b = -w @ (m1 + m2) / 2
    return w, float(without_rounding_noise(b, np.abs(w) @ np.abs(m1) / 100))


def discriminants(m: Floats, inverse: Callable[[Floats], Floats] | None = None) -> tuple[Floats, Floats]:
    """For many, wᵢ = mᵢ − m₀ and bᵢ = −wᵢ·(mᵢ + m₀)/2. Any m₀ decides alike, and the middle one keeps most digits.

    Given v ↦ Σ⁻¹v, wᵢ = Σ⁻¹(mᵢ − m₀), which finds the nearest mean in Mahalanobis distance.
    """
    m0 = m.mean(axis=0)
    w = without_rounding_noise(m - m0, m0 / 100)
    if inverse:
        w = inverse(w.T).T
    return w, -np.sum(w * (m + m0), axis=1) / 2


@dataclass(frozen=True)
class NearestMean(TwoClassAlgorithm):
    key = "nearest-mean"
    title = QT_TR_NOOP("Nearest mean")
    family = NEIGHBOURS
    rule = QT_TR_NOOP("The class whose mean is nearest")
    idea = QT_TR_NOOP("Let each class's mean stand for the class, and give a point to the nearest mean.")
    watch = QT_TR_NOOP("Each boundary cuts the segment between two means in half, at a right angle.")
    fails = QT_TR_NOOP("It ignores how the classes spread, so long, tilted or unequally scaled classes mislead it.")
    formula = r"$\omega^* = \arg\min_i \Vert \mathbf{x} - \mathbf{m}_i \Vert$"

    multiclass: str = own_multiclass(
        "all-means",
        QT_TR_NOOP("All means at once"),
        QT_TR_NOOP("The nearest of all the means; each class against the rest; or every pair, which then vote."),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        return self.train_together(samples)

    def train_together(self, samples: TrainingSet) -> Training:
        m = class_means(samples.x, samples.labels, samples.counts)
        model = TwoMeans(*bisector(m[0], m[1]), m) if len(m) == 2 else ManyMeans(*discriminants(m), m)
        yield same_means() if np.all(m == m[0]) else Fit(model, "solved", tr("Solved in closed form."))


class _ByMeans(Model):
    means: Floats

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        columns = np.array(samples.classes), np.linalg.norm(self.means - point, axis=1)
        nearest = samples.classes[self.predict(point[None])[0]]
        sheet = Sheet.of_columns(tr("Distances to the means"), (tr("class"), "‖x − m‖"), columns)
        return Explanation(((tr("nearest mean"), nearest),), (sheet,))

    def geometry(self) -> Geometry:
        return replace(super().geometry(), means=self.means, joins_means=True)

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(sheets=(Sheet.of_means(samples, self.means),))


@dataclass(frozen=True, eq=False)
class TwoMeans(_ByMeans, LinearModel):
    means: Floats


@dataclass(frozen=True, eq=False)
class ManyMeans(_ByMeans, LinearMachine):
    means: Floats
