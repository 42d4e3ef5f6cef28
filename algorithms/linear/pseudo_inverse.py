"""Minimum squared error in closed form: a = X⁺y, with targets y = ±1."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Fit, LeftOut, Training, Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import MATRIX_SIDE
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.combinations import OneVsRest, Subproblem
from separatrix.algorithms.compose.many_classes import train_subproblems
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import blocks, squared_lengths
from separatrix.algorithms.numerics.least_squares import LeastSquares, against_the_rest, least_squares
from separatrix.resources.translation import QT_TR_NOOP, tr

SHARED_CLASSES = 32  # up to which the targets of all classes are held at once
# Leave-one-out trains after all where rounding could decide: X is ill-conditioned, a row alone holds up one of its
# directions, or two classes all but tie.
MOST_CONDITION, LEAST_FREEDOM, NEAR_TIE = 1e5, 1e-3, 1e-6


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
        yield _solved((yield from least_squares(samples.x, samples.y)))

    def train_classes(self, samples: TrainingSet) -> Training:
        """Against the rest only the targets differ, so X is factored once."""
        classes = len(samples.classes)
        fits = 2 < classes <= SHARED_CLASSES and samples.x.shape[1] + classes <= MATRIX_SIDE
        if self.multiclass != OneVsRest.scheme or not fits:
            return (yield from super().train_classes(samples))
        solutions = yield from against_the_rest(samples.x, samples.labels, classes)

        def looked_up(problem: Subproblem) -> Training:
            yield _solved(solutions[problem.first])

        yield from train_subproblems(looked_up, samples, self.multiclass)

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        """With H = XX⁺, leaving out row i moves each gⱼ by −Hⱼᵢ(yᵢ − gᵢ)/(1 − Hᵢᵢ). No scaling of X changes H."""
        x, labels, n, classes = samples.x, samples.labels, len(samples.x), len(samples.classes)
        if not self.is_linear or (classes > 2 and self.multiclass != OneVsRest.scheme):
            return None
        solution = yield from interruptible(least_squares(x, samples.y), x)
        if solution.singular or np.linalg.norm(solution.whitening * np.abs(x).max(axis=0)) * n**0.5 > MOST_CONDITION:
            return None
        basis = np.column_stack([(x - solution.centre) @ solution.whitening.T, np.full(n, n**-0.5)])  # H = BBᵀ
        y = (labels == np.arange(classes)[:, None]) * 2.0 - 1.0
        g, freedom = y @ basis @ basis.T, 1 - squared_lengths(basis)
        sure = freedom > LEAST_FREEDOM
        pulls = (y - g) / np.maximum(freedom, LEAST_FREEDOM)
        right = np.empty(n, np.intp)
        for some in blocks(n, n * classes, least=1):
            moved = g[:, None] - pulls[:, some, None] * (basis[some] @ basis.T)  # classes × row left out × rows
            leading = moved >= moved.max(axis=0) - NEAR_TIE
            sure[some] &= leading.sum(axis=(0, 2)) == n
            hits = (leading & (y[:, None] > 0)).any(axis=0)
            right[some] = hits.sum(axis=1) - hits.diagonal(some.start)
            yield Fit()
        return LeftOut((y - pulls).T / (2 if classes == 2 else 1), right, sure)


def _solved(solution: LeastSquares) -> Fit:
    singular = tr(
        "XᵀX is singular (constant or dependent features, or too few rows), so this is the shortest solution."
    )
    return Fit(
        LeastSquaresModel(solution.weights[:-1], float(solution.weights[-1]), solution.loss),
        "solved",
        tr("Solved in closed form."),
        notes=(singular,) * solution.singular,
    )
