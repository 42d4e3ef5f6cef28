"""Fisher's linear discriminant: w = Sw⁻¹(m₁ − m₂), with Sw the summed within-class scatter."""

from dataclasses import dataclass, replace

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.model import Explanation, Geometry, LinearModel, Sheet
from algorithms.core.notation import number, vector, without_rounding_noise
from algorithms.core.parameters import Kind, Parameter, setting
from algorithms.core.priors import PRIORS, Priors, class_priors
from algorithms.core.samples import TrainingSet
from algorithms.core.scatter import Spectrum, class_means, within_class_root
from algorithms.core.training import DISCRIMINANTS, Fit, Training
from algorithms.core.two_class import TwoClassAlgorithm
from resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True, eq=False)
class FisherModel(LinearModel):
    means: Floats
    scatter_root: Floats

    def geometry(self) -> Geometry:
        return Geometry(means=self.means, projection=self.weights[:, None])

    def details(self, samples: TrainingSet) -> Explanation:
        scatter = self.scatter_root.T @ self.scatter_root
        scatter = without_rounding_noise(scatter, np.sqrt(np.outer(np.diag(scatter), np.diag(scatter))))
        return Explanation(
            ((tr("projected means"), vector(self.means @ self.weights, 4)), (tr("threshold"), number(-self.bias, 4))),
            (
                Sheet.of_matrix(tr("Class means"), samples.classes, samples.features, self.means),
                Sheet.of_matrix(tr("Within-class scatter Sw"), samples.features, samples.features, scatter),
            ),
        )


@dataclass(frozen=True)
class Fisher(TwoClassAlgorithm):
    key = "fisher"
    title = QT_TR_NOOP("Fisher")
    family = DISCRIMINANTS
    rule = QT_TR_NOOP("w = Sw⁻¹(m₁ − m₂), then a threshold on w·x")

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

    def train_pair(self, samples: TrainingSet) -> Training:
        means = class_means(samples.x, samples.labels, samples.counts)
        root = yield from within_class_root(samples.x, samples.labels, means)
        spread = np.linalg.norm(root, axis=0)
        gap = without_rounding_noise(means[0] - means[1], np.abs(means[0]) + spread / np.sqrt(len(samples.x)))
        if not gap.any():
            reason = tr(
                "The two classes have the same mean, so no direction separates them. Try other features, or KNN."
            )
            yield Fit(None, "infeasible", reason)
            return

        spectrum = Spectrum.of(root, np.hypot(spread, gap))
        scaled_gap = gap / spectrum.scale
        along = spectrum.directions @ scaled_gap
        outside = scaled_gap - spectrum.directions.T @ along
        # Where the means differ and nothing scatters, Fisher's ratio is infinite. A pseudo-inverse would drop it.
        perfect = bool(np.linalg.norm(outside) > 1e-7 * np.linalg.norm(scaled_gap))
        direction = outside / (outside @ outside) if perfect else spectrum.directions.T @ (along / spectrum.values**2)
        w = without_rounding_noise(direction, np.abs(direction).max() / 100) / spectrum.scale

        projected = means @ w
        threshold = np.average(projected, weights=samples.counts if self.threshold == "weighted-mean" else None)
        if self.threshold == "prior" and not perfect:
            first, second = class_priors(self.priors, samples)
            threshold -= np.log(first / second) / (len(samples.x) - 2)

        notes = []
        if perfect:
            notes.append(tr("Sw is singular: w is a direction in which the classes differ and neither scatters."))
        elif spectrum.singular:
            notes.append(tr("Sw is singular (constant or dependent features), so it is inverted where it has scatter."))
        bias = float(without_rounding_noise(-threshold, projected[0] / 100))
        yield Fit(FisherModel(w, bias, means, root), "solved", tr("Solved in closed form."), notes=tuple(notes))
