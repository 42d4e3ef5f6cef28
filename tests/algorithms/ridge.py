"""A whole algorithm, as an example to copy. The contract tests run it beside the others."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Fit, Training
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import QT_TR_NOOP, tr


def ridge(X: Floats, y: Floats, penalty: float) -> Floats:
    """a = (XᵀX + λI)⁻¹Xᵀy, through the singular values of X = USVᵀ, since forming XᵀX would lose half the digits."""
    u, s, vt = np.linalg.svd(X, full_matrices=False)
    return vt.T @ (s / (s**2 + penalty) * (u.T @ y))


@dataclass(frozen=True)
class Ridge(TwoClassAlgorithm):
    key = "ridge"
    title = QT_TR_NOOP("Ridge")
    family = LEAST_SQUARES
    rule = QT_TR_NOOP("Minimise ½Σ(g − y)² + ½λ‖w‖²")
    idea = QT_TR_NOOP("Least squares, with a price on long weights.")
    watch = QT_TR_NOOP("As λ grows, w turns towards the line between the means.")
    fails = QT_TR_NOOP("An outlier drags the line, as it does without the penalty.")
    formula = r"$\mathbf{w} = (X^T X + \lambda I)^{-1} X^T \mathbf{y}$"

    penalty: float = setting(1.0, Kind.NUMBER, "λ", QT_TR_NOOP("Shrinks the weights."), 1e-9, 1e9)

    def train_pair(self, samples: TrainingSet) -> Training:
        mean, level = samples.x.mean(axis=0), samples.y.mean()
        w = ridge(samples.x - mean, samples.y - level, self.penalty)  # about the means, b drops out
        notes = penalty_notes(samples.x, 1 / self.penalty)
        yield Fit(LinearModel(w, float(level - w @ mean)), "solved", tr("Solved in closed form."), notes=notes)
