"""The nearest class mean, mᵢ = Σ x / nᵢ. ‖x − mᵢ‖² is least where mᵢ·x − ½‖mᵢ‖² is largest: a linear rule."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import NEIGHBOURS, Fit, Training, same_means
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, own_multiclass
from separatrix.algorithms.linear.models import LinearMachine, LinearModel
from separatrix.algorithms.neighbours.distances import Space, Sphere, Whitened, space_of, unit_vectors
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.resources.translation import QT_TR_NOOP, tr

FORMULAS = {
    "cosine": r"$\omega^* = \arg\max_i \frac{\mathbf{x} \cdot \mathbf{m}_i}{\Vert \mathbf{m}_i \Vert}$",
    "mahalanobis": r"$\omega^* = \arg\min_i (\mathbf{x} - \mathbf{m}_i)^T \Sigma^{-1} (\mathbf{x} - \mathbf{m}_i)$",
}
SYMBOLS = {Space: "‖x − m‖", Sphere: "1 − cos θ", Whitened: "√((x − m)ᵀΣ⁻¹(x − m))"}


def bisector(m1: Floats, m2: Floats, inverse: Callable[[Floats], Floats] | None = None) -> tuple[Floats, float]:
    """For two classes, w = m₁ − m₂ and b = −w·(m₁ + m₂)/2. In Mahalanobis distance, w = Σ⁻¹(m₁ − m₂)."""
    w = inverse((m1 - m2)[:, None])[:, 0] if inverse else m1 - m2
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


def by_angle(m: Floats) -> Floats:
    """cos θᵢ = x·mᵢ/(‖x‖‖mᵢ‖) is largest where wᵢ·x is, with wᵢ = mᵢ/‖mᵢ‖ and no bias."""
    w = unit_vectors(m)
    return np.where(without_rounding_noise(w - w[0], w[0] / 1000), w, w[0])


@dataclass(frozen=True)
class NearestMean(TwoClassAlgorithm):
    key = "nearest-mean"
    title = QT_TR_NOOP("Nearest mean")
    family = NEIGHBOURS
    rule = QT_TR_NOOP("The class whose mean is nearest")
    idea = QT_TR_NOOP("Let each class's mean stand for the class, and give a point to the nearest mean.")
    watch = QT_TR_NOOP(
        "In Euclidean distance, each boundary cuts the segment between two means in half, at a right angle."
    )
    fails = QT_TR_NOOP("It ignores how the classes spread, so long, tilted or unequally scaled classes mislead it.")
    formula = r"$\omega^* = \arg\min_i \Vert \mathbf{x} - \mathbf{m}_i \Vert$"

    metric: str = setting(
        "euclidean",
        Kind.CHOICE,
        QT_TR_NOOP("Distance"),
        QT_TR_NOOP(
            "The straight-line distance; 1 − cos of the angle at the origin; or the distance in units of the "
            "classes' shared covariance."
        ),
        choices={
            "euclidean": QT_TR_NOOP("Euclidean"),
            "cosine": QT_TR_NOOP("Cosine"),
            "mahalanobis": QT_TR_NOOP("Mahalanobis"),
        },
    )
    multiclass: str = own_multiclass(
        "all-means",
        QT_TR_NOOP("All means at once"),
        QT_TR_NOOP("The nearest of all the means; each class against the rest; or every pair, which then vote."),
    )

    def statement(self) -> tuple[str, str]:
        return self.rule, FORMULAS.get(self.metric, self.formula)

    def train_pair(self, samples: TrainingSet) -> Training:
        return self.train_together(samples)

    def train_together(self, samples: TrainingSet) -> Training:
        m = class_means(samples.x, samples.labels, samples.counts)
        if np.all(m == m[0]):
            yield same_means()
            return
        space = yield from space_of(self.metric, samples)
        if self.metric == "cosine":
            w = by_angle(m)
            if np.all(w == w[0]):
                yield Fit(
                    None, "infeasible", tr("The means lie in one direction from the origin. Try another distance.")
                )
                return
            model = TwoMeans(w[0] - w[1], 0.0, m, space) if len(m) == 2 else ManyMeans(w, np.zeros(len(m)), m, space)
        else:
            inverse = space.Sigma.solve if isinstance(space, Whitened) else None
            model = (
                TwoMeans(*bisector(m[0], m[1], inverse), m, space)
                if len(m) == 2
                else ManyMeans(*discriminants(m, inverse), m, space)
            )
        yield Fit(model, "solved", tr("Solved in closed form."), notes=space.notes)


class _ByMeans(Model):
    means: Floats
    space: Space

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        gaps = self.space.place(self.means) - self.space.place(point[None])
        columns = np.array(samples.classes), self.space.distance(np.linalg.norm(gaps, axis=1))
        nearest = samples.classes[self.predict(point[None])[0]]
        sheet = Sheet.of_columns(tr("Distances to the means"), (tr("class"), SYMBOLS[type(self.space)]), columns)
        return Explanation(((tr("nearest mean"), nearest),), (sheet,))

    def geometry(self) -> Geometry:
        return replace(super().geometry(), means=self.means, joins_means=not isinstance(self.space, Sphere))

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(sheets=(Sheet.of_means(samples, self.means),))


@dataclass(frozen=True, eq=False)
class TwoMeans(_ByMeans, LinearModel):
    means: Floats
    space: Space


@dataclass(frozen=True, eq=False)
class ManyMeans(_ByMeans, LinearMachine):
    means: Floats
    space: Space
