"""Minimum squared error in closed form: a = X⁺y, with targets y = ±1."""

from dataclasses import dataclass

from algorithms.core.least_squares import least_squares
from algorithms.core.model import Explanation, LinearModel
from algorithms.core.notation import number
from algorithms.core.samples import TrainingSet
from algorithms.core.training import LEAST_SQUARES, Fit, Training
from algorithms.core.two_class import TwoClassAlgorithm
from resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True, eq=False)
class LeastSquaresModel(LinearModel):
    loss: float

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation((("J = ½Σ(g − y)²", number(round(self.loss, 12), 5)),))


@dataclass(frozen=True)
class PseudoInverse(TwoClassAlgorithm):
    key = "pseudo-inverse"
    title = QT_TR_NOOP("Pseudo-inverse (MSE)")
    family = LEAST_SQUARES
    rule = QT_TR_NOOP("(w, b) = X⁺y minimises J = ½Σ(g − y)²")

    def train_pair(self, samples: TrainingSet) -> Training:
        solution = yield from least_squares(samples.x, samples.y)
        singular = tr(
            "XᵀX is singular (constant or dependent features, or too few rows), so this is the shortest solution."
        )
        yield Fit(
            LeastSquaresModel(solution.weights[:-1], float(solution.weights[-1]), solution.loss),
            "solved",
            tr("Solved in closed form."),
            notes=(singular,) * solution.singular,
        )
