"""Minimum squared error in closed form: a = X⁺y, with targets y = ±1."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Fit, LeftOut, Training, Work
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact
from separatrix.algorithms.compose.combinations import OneVsRest
from separatrix.algorithms.compose.many_classes import train_subproblems
from separatrix.algorithms.linear.leave_one_out import leave_each_out
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.weight_decay import Decaying
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.least_squares import (
    PseudoInverseOf,
    condensed_for_each,
    with_ridge,
)
from separatrix.resources.translation import QT_TR_NOOP, tr

SHARED_CLASSES = 32  # up to which the targets of all classes are held at once


def targets(samples: TrainingSet) -> Floats:
    """A y for each class: +1 on its rows, and −1 on the others."""
    return np.asarray(2.0 * (samples.labels == np.arange(len(samples.classes))[:, None]) - 1)


def minimum_squared_error(x: Floats, ys: Floats, decay: Decaying) -> Work[list["LeastSquaresModel"]]:
    """a = X⁺y minimises J = ½‖Xa − y‖², where X has a row (x, 1) for each sample and a = (w, b).

    X and each y are first condensed to d + 1 rows, which changes no a, and takes a constant `rest` out of J.
    Weight decay is a few more rows, with which X⁺y comes to (XᵀX + λI)⁻¹Xᵀy.
    """
    X, ys, rests = yield from condensed_for_each(x, ys)
    X, ys = with_ridge(X, ys, decay.ridge, decay.penalise_bias)
    X_plus = PseudoInverseOf(X)
    models = []
    for y, rest in zip(ys, rests, strict=True):
        a = X_plus @ y
        J = np.sum((X @ a - y) ** 2) / 2 + rest
        models.append(LeastSquaresModel(a[:-1], float(a[-1]), float(J), X_plus.inverse.singular, decay.criterion))
    return models


@dataclass(frozen=True)
class PseudoInverse(Decaying):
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

    def statement(self) -> tuple[str, str]:
        if not self.ridge:
            return super().statement()
        matrix = "I" if self.penalise_bias else r"\,\mathrm{diag}(1, \ldots, 1, 0)"
        formula = rf"$(\mathbf{{w}}, b) = (X^T X + \lambda {matrix})^{{-1}} X^T \mathbf{{y}}$"
        return tr("(w, b) minimises {criterion}", criterion=self.criterion), formula

    def train_pair(self, samples: TrainingSet) -> Training:
        limit_matrix(min(len(samples.x), samples.x.shape[1] + 1))
        (model,) = yield from minimum_squared_error(samples.x, samples.y[None], self)
        yield from _solved(model, self.notes(samples.x))

    def train_classes(self, samples: TrainingSet) -> Training:
        """Against the rest only the targets differ, so one X⁺ serves every class."""
        classes = len(samples.classes)
        fits = 2 < classes <= SHARED_CLASSES and samples.x.shape[1] + classes <= MATRIX_SIDE
        if self.multiclass != OneVsRest.scheme or not fits:
            return (yield from super().train_classes(samples))
        models = yield from minimum_squared_error(samples.x, targets(samples), self)
        notes = self.notes(samples.x)
        yield from train_subproblems(lambda problem: _solved(models[problem.first], notes), samples, self.multiclass)

    def leave_each_out(self, samples: TrainingSet) -> Work[LeftOut | None]:
        if self.ridge or not self.is_linear or (len(samples.classes) > 2 and self.multiclass != OneVsRest.scheme):
            return None
        return (yield from leave_each_out(samples.x, targets(samples)))


@dataclass(frozen=True, eq=False)
class LeastSquaresModel(LinearModel):
    loss: float
    singular: bool
    criterion: str

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation((Fact.of(self.criterion, number(round(self.loss, 12), 5), criterion=self.loss),))


def _solved(model: LeastSquaresModel, notes: tuple[str, ...]) -> Training:
    note = tr("XᵀX is singular (constant or dependent features, or too few rows), so this is the shortest solution.")
    yield Fit(model, "solved", tr("Solved in closed form."), notes=(note, *notes) if model.singular else notes)
