"""The support vector machine: minimise ½‖w‖² + C·Σ max(0, 1 − y·g), with the bias unpenalised."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Indices
from algorithms.core.margin import maximum_margin
from algorithms.core.model import Explanation, Geometry, LinearModel, Sheet
from algorithms.core.notation import number
from algorithms.core.parameters import Kind, Parameter, setting
from algorithms.core.samples import TrainingSet
from algorithms.core.separability import separable
from algorithms.core.training import DISCRIMINANTS, Fit, Training
from algorithms.core.two_class import TwoClassAlgorithm
from resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True, eq=False)
class SvmModel(LinearModel):
    support: Indices
    alphas: Floats

    def geometry(self) -> Geometry:
        return Geometry(margins=True, support=self.support)

    def details(self, samples: TrainingSet) -> Explanation:
        length = float(np.linalg.norm(self.weights))
        y = samples.y[self.support]
        columns = samples.row_numbers[self.support], y.astype(int), self.alphas, y * self.g(samples.x[self.support])
        return Explanation(
            (
                (tr("margin width 2/‖w‖"), number(2 / length, 4) if length else "∞"),
                (tr("support vectors"), f"{len(self.support):,}"),
            ),
            (Sheet.of_columns(tr("Support vectors"), (tr("row"), "y", "α", "y·g"), columns),),
        )


@dataclass(frozen=True)
class Svm(TwoClassAlgorithm):
    key = "svm"
    title = QT_TR_NOOP("Support vector machine")
    family = DISCRIMINANTS
    rule = QT_TR_NOOP("Minimise ½‖w‖² + C·Σ max(0, 1 − y·g)")

    C: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER,
            "C",
            QT_TR_NOOP("The cost of a row inside the margin. A larger C gives a narrower margin."),
            1e-9,
            1e9,
            applies=lambda settings: not settings.hard_margin,
        ),
    )
    hard_margin: bool = setting(
        False,
        Parameter(
            Kind.FLAG,
            QT_TR_NOOP("Hard margin"),
            QT_TR_NOOP("Allow no row inside the margin. The classes must be separable."),
        ),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        x, y = samples.x, samples.y
        if self.hard_margin and not (yield from separable(x, y)):
            reason = tr("No line separates these classes, so a hard margin has no solution. Switch Hard margin off.")
            yield Fit(None, "infeasible", reason)
            return

        # The solver sees centred columns of one size. The penalty makes up for the scaling, and b for the centre.
        centre = x[0] + (x[:4096] - x[0]).mean(axis=0)
        basis = np.linalg.qr((x - centre).T).Q if x.shape[1] > len(x) else None  # w lies in the span of the rows
        signed = np.ones((len(x), min(x.shape) + 1), order="F")
        columns = signed[:, :-1]
        if basis is None:
            np.subtract(x, centre, out=columns)
        else:
            columns[:] = (x - centre) @ basis
        scale = np.sqrt(np.einsum("ij,ij->j", columns, columns) / len(x))
        scale[scale == 0] = scale.max() or 1
        columns /= scale
        signed *= y[:, None]
        solution = yield from maximum_margin(signed, np.append(scale**-2, 0), np.inf if self.hard_margin else self.C)

        # What adds under a billionth to g is the solver's residue.
        scaled = solution.weights * (np.abs(solution.weights) > 1e-9 * min(np.abs(solution.weights).max(), 1))
        w = scaled[:-1] / scale if basis is None else basis @ (scaled[:-1] / scale)
        model = SvmModel(w, float(scaled[-1] - w @ centre), solution.support, solution.alphas)
        if solution.converged:
            yield Fit(model, "converged", tr("Reached the optimum at iteration {count}.", count=solution.iterations))
        else:
            yield Fit(model, "limit", tr("The solver stopped short of the optimum. Standardise, or lower C."))
