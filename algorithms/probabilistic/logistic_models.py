"""What logistic and softmax regression learn: lines that also give probabilities."""

from dataclasses import dataclass, replace
from math import exp
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import dot_product, factor, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.linear.models import LinearMachine, LinearModel, largest_g
from separatrix.algorithms.numerics.arrays import Floats, log_sum_exp
from separatrix.algorithms.probabilistic.standard_errors import Estimates
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class LogisticModel(LinearModel):
    epochs: int = 0
    estimates: Estimates | None = None

    def statistics(self) -> dict[str, Any]:
        errors = {"standard_errors": self.estimates.errors.tolist()} if self.estimates else {}
        return {"epochs": self.epochs, **errors}

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(sheets=(self.estimates.sheet(samples.features),) if self.estimates else ())

    def log_posteriors(self, x: Floats) -> Floats:
        """ln σ(g) and ln σ(−g)"""
        return np.asarray(-np.logaddexp(0, np.outer(self.g(x), [-1, 1])))

    def geometry(self) -> Geometry:
        return Geometry(log_joint=self.log_posteriors, g=self.g)

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        g = float(self.g(point[None])[0])
        chance = f"1 / (1 + exp(−{factor(g)})) = {number(1 / (1 + exp(min(-g, 700))), 4)}"
        return Explanation((*super().explain(point, samples).lines, (f"P({samples.classes[0]}|x)", chance)))


@dataclass(frozen=True, eq=False)
class SoftmaxModel(LinearMachine):
    epochs: int = 0

    def log_posteriors(self, x: Floats) -> Floats:
        g = self.scores(x)
        return g - log_sum_exp(g.T.copy())[:, None]

    def geometry(self) -> Geometry:
        return replace(super().geometry(), log_joint=self.log_posteriors)

    def statistics(self) -> dict[str, Any]:
        return {"epochs": self.epochs}

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        chances = np.exp(self.log_posteriors(point[None])[0]).tolist()
        rows = [
            (name, dot_product(w, point, b), float(w @ point + b), chance)
            for name, w, b, chance in zip(samples.classes, self.weights, self.biases, chances, strict=True)
        ]
        header = tr("class"), "w·x + b", "g(x)", "P = exp(g) / Σ exp(g)"
        return largest_g(self, point, samples, Sheet(tr("Discriminants"), header, rows))
