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
    idea = QT_TR_NOOP(
        "Ask for g = +1 on one class and g = −1 on the other, and solve for the least squared error in one step."
    )
    watch = QT_TR_NOOP("Every row pulls on the line, even those far on the right side.")
    fails = QT_TR_NOOP(
        "An outlier drags the line, so it can make mistakes on separable classes. With three classes in a row, the "
        "middle one is masked."
    )
    formula = r"$(\mathbf{w}, b) = X^{+}\mathbf{y} = (X^T X)^{-1} X^T \mathbf{y}$"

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
