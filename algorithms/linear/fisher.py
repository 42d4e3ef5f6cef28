"""Fisher's linear discriminant: w = Sw⁻¹(m₁ − m₂), with Sw the summed within-class scatter."""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import DISCRIMINANTS, Fit, Training, same_means
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number, vector, without_rounding_noise
from separatrix.algorithms.base.parameters import Kind, Parameter, setting
from separatrix.algorithms.base.priors import PRIORS, Priors, class_priors
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.compose.combinations import Subproblem
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, multiclass_with
from separatrix.algorithms.linear.discriminant_analysis import analyse_discriminants
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats, squared_lengths
from separatrix.algorithms.numerics.scatter import Inverse, class_means, scatter_sheet, within_class_root
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True, eq=False)
class FisherModel(LinearModel):
    means: Floats
    scatter_root: Floats

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, means=self.means, projection=self.weights[:, None])

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(
            ((tr("projected means"), vector(self.means @ self.weights, 4)), (tr("threshold"), number(-self.bias, 4))),
            (
                Sheet.of_means(samples, self.means),
                scatter_sheet(tr("Within-class scatter Sw"), samples.features, self.scatter_root),
            ),
        )


@dataclass(frozen=True)
class Fisher(TwoClassAlgorithm):
    key = "fisher"
    title = QT_TR_NOOP("Fisher")
    family = DISCRIMINANTS
    rule = QT_TR_NOOP("w = Sw⁻¹(m₁ − m₂), then a threshold on w·x")
    idea = QT_TR_NOOP(
        "Project the rows on the direction that puts the class means far apart beside the spread within each class,"
        " then cut it with a threshold."
    )
    watch = QT_TR_NOOP("The direction is not the one between the means: it leans away from where the classes spread.")
    fails = QT_TR_NOOP("It needs classes whose means differ, and does best when they spread alike.")
    formula = r"$\mathbf{w} = S_W^{-1} (\mathbf{m}_1 - \mathbf{m}_2)$"

    threshold: str = setting(
        "midpoint",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Threshold"),
            QT_TR_NOOP(
                "Midway between the projected means; their mean weighted by class size; "
                "or the midpoint − ln(P₁/P₂)/(N − 2)."
            ),
            choices={
                "midpoint": QT_TR_NOOP("Midpoint"),
                "weighted-mean": QT_TR_NOOP("Weighted mean"),
                "prior": QT_TR_NOOP("With priors"),
            },
        ),
    )
    priors: Priors = setting("frequencies", replace(PRIORS, applies=lambda settings: settings.threshold == "prior"))
    multiclass: str = setting(
        "discriminant-analysis",
        multiclass_with(
            "discriminant-analysis",
            QT_TR_NOOP("Multiple discriminants"),
            QT_TR_NOOP(
                "Project on the directions that part all the classes best, and take the nearest mean; or each "
                "class against the rest; or every pair, which then vote."
            ),
        ),
    )

    def train_together(self, samples: TrainingSet) -> Training:
        return analyse_discriminants(samples, class_priors(self.priors, samples) if self.threshold == "prior" else None)

    def train_subproblem(self, problem: Subproblem) -> Training:
        if self.threshold != "prior":
            return self.train_pair(problem.samples)
        priors = class_priors(self.priors, problem.whole)
        other = np.delete(priors, problem.first).sum() if problem.second is None else priors[problem.second]
        return self.train_pair(problem.samples, np.array([priors[problem.first], other]))

    def train_pair(self, samples: TrainingSet, priors: Floats | None = None) -> Training:
        means = class_means(samples.x, samples.labels, samples.counts)
        root = yield from within_class_root(samples.x, samples.labels, means)
        spread = np.sqrt(squared_lengths(root.T))
        gap = without_rounding_noise(means[0] - means[1], np.abs(means[0]) + spread / np.sqrt(len(samples.x)))
        if not gap.any():
            yield same_means()
            return

        inverse = Inverse.of(root, np.hypot(spread, gap))
        scaled_gap = gap / inverse.scale
        outside = inverse.outside(scaled_gap)
        # Where the means differ and nothing scatters, Fisher's ratio is infinite. A pseudo-inverse would drop it.
        perfect = bool(outside @ outside > 1e-14 * (scaled_gap @ scaled_gap))
        direction = outside / (outside @ outside) if perfect else inverse.scaled.T @ (inverse.scaled @ scaled_gap)
        w = without_rounding_noise(direction, np.abs(direction).max() / 100) / inverse.scale

        projected = means @ w
        threshold = (
            projected @ samples.counts / len(samples.x) if self.threshold == "weighted-mean" else sum(projected) / 2
        )
        if self.threshold == "prior" and not perfect:
            first, second = class_priors(self.priors, samples) if priors is None else priors
            threshold -= np.log(first / second) / (len(samples.x) - 2)

        notes = []
        if perfect:
            notes.append(tr("Sw is singular: w is a direction in which the classes differ and neither scatters."))
        elif inverse.singular:
            notes.append(tr("Sw is singular (constant or dependent features), so it is inverted where it has scatter."))
        bias = float(without_rounding_noise(-threshold, projected[0] / 100))
        yield Fit(FisherModel(w, bias, means, root), "solved", tr("Solved in closed form."), notes=tuple(notes))
