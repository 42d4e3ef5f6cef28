"""The support vector machine: minimise ½‖w‖² + C·Σ max(0, 1 − y·g), with the bias unpenalised."""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import DISCRIMINANTS, Fit, Training
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import AUTO, Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.compose.combinations import Subproblem
from separatrix.algorithms.compose.two_class import FEATURE_DEGREE, TwoClassAlgorithm
from separatrix.algorithms.kernel.kernel_svm import support_sheet, train_kernel_svm
from separatrix.algorithms.kernel.kernels import PolynomialKernel, RadialKernel
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.screening import screened_margin
from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled
from separatrix.algorithms.numerics.threads import parallel_map, parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr


@compiled
def summed_squares(x: Floats, centre: Floats) -> Floats:
    sums = np.zeros(len(centre))
    for i in range(len(x)):
        for j in range(len(centre)):
            sums[j] += (x[i, j] - centre[j]) * (x[i, j] - centre[j])
    return sums


@compiled
def fill_signed(signed: Floats, x: Floats, y: Floats, centre: Floats, factors: Floats) -> None:
    """Each row becomes y·(x, 1), with x centred and scaled."""
    for i in range(len(x)):
        for j in range(len(centre)):
            signed[i, j] = (x[i, j] - centre[j]) * factors[j] * y[i]
        signed[i, len(centre)] = y[i]


@dataclass(frozen=True, eq=False)
class SvmModel(LinearModel):
    support: Indices
    alphas: Floats
    residue: float  # what the solver may have left in g

    @property
    def zero(self) -> float:
        return max(super().zero, self.residue)

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, margins=True, support=self.support)

    def details(self, samples: TrainingSet) -> Explanation:
        length = float(np.linalg.norm(self.weights))
        return Explanation(
            (
                (tr("margin width 2/‖w‖"), number(2 / length, 4) if length else "∞"),
                (tr("support vectors"), f"{len(self.support):,}"),
            ),
            (support_sheet(self, samples, self.support, self.alphas),),
        )


@dataclass(frozen=True)
class Svm(TwoClassAlgorithm):
    key = "svm"
    title = QT_TR_NOOP("Support vector machine")
    family = DISCRIMINANTS
    rule = QT_TR_NOOP("Minimise ½‖w‖² + C·Σ max(0, 1 − y·g)")
    idea = QT_TR_NOOP(
        "Choose the boundary with the widest margin, paying C for each unit by which a row falls inside it. A "
        "kernel does the same with a curved boundary."
    )
    watch = QT_TR_NOOP("Only the support vectors hold the boundary. Move any other row and nothing changes.")
    fails = QT_TR_NOOP(
        "A hard margin has no solution when the classes overlap. A large gamma or degree learns the noise."
    )
    formula = r"$\min\ \frac{1}{2} \Vert \mathbf{w} \Vert^2 + C \sum_i \max\left(0,\ 1 - y_i\, g(\mathbf{x}_i)\right)$"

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
    kernel: str = setting(
        "linear",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Kernel"),
            QT_TR_NOOP("Linear is x·z, RBF is exp(−γ‖x − z‖²), and polynomial is (γ·x·z + c) to a power."),
            choices={"linear": QT_TR_NOOP("Linear"), "rbf": QT_TR_NOOP("RBF"), "polynomial": QT_TR_NOOP("Polynomial")},
        ),
    )
    gamma: float | str = setting(
        "auto",
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Gamma γ"),
            QT_TR_NOOP("A larger γ lets the boundary bend more. Auto is 1 over the sum of the features' variances."),
            1e-30,
            choices=AUTO,
            applies=lambda settings: settings.kernel != "linear",
        ),
    )
    degree: int = setting(
        3,
        Parameter(
            Kind.INTEGER,
            QT_TR_NOOP("Degree"),
            QT_TR_NOOP("The power of the polynomial kernel."),
            1,
            10,
            applies=lambda settings: settings.kernel == "polynomial",
        ),
    )
    coef0: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Constant c"),
            QT_TR_NOOP("Added inside the polynomial kernel. With 0 it has only terms of the full degree."),
            0,
            1e6,
            advanced=True,
            applies=lambda settings: settings.kernel == "polynomial",
        ),
    )
    feature_degree: int = setting(1, replace(FEATURE_DEGREE, applies=lambda settings: settings.kernel == "linear"))

    @property
    def degree_in_use(self) -> int:
        return self.feature_degree if self.kernel == "linear" else 1

    @property
    def is_linear(self) -> bool:
        return self.kernel == "linear" and super().is_linear

    def statement(self) -> tuple[str, str]:
        if not self.hard_margin:
            return super().statement()
        formula = r"$\min\ \frac{1}{2} \Vert \mathbf{w} \Vert^2,\quad y_i\, g(\mathbf{x}_i) \geq 1$"
        return QT_TR_NOOP("Minimise ½‖w‖², with y·g ≥ 1 on every row"), formula

    def train_pair(self, samples: TrainingSet) -> Training:
        return self._train(samples, samples)

    def train_subproblem(self, problem: Subproblem) -> Training:
        return self._train(problem.samples, problem.whole)

    def _train(self, samples: TrainingSet, whole: TrainingSet) -> Training:
        if self.kernel == "linear":
            return self._train_linear(samples)
        gamma = 1 / (float(whole.x.var(axis=0).sum()) or 1) if isinstance(self.gamma, str) else self.gamma
        kernel = RadialKernel(gamma) if self.kernel == "rbf" else PolynomialKernel(gamma, self.degree, self.coef0)
        return train_kernel_svm(samples, kernel, np.inf if self.hard_margin else self.C)

    def _train_linear(self, samples: TrainingSet) -> Training:
        x, y = samples.x, samples.y
        limit_matrix(min(x.shape))
        if self.hard_margin and not (yield from separable(x, y)):
            reason = tr("No line separates these classes, so a hard margin has no solution. Switch Hard margin off.")
            yield Fit(None, "infeasible", reason)
            return

        # The solver sees centred columns of one size. The penalty makes up for the scaling, and b for the centre.
        centre = x[0] + (x[:: len(x) // 1024 + 1] - x[0]).mean(axis=0)
        basis = np.linalg.qr((x - centre).T).Q if x.shape[1] > len(x) else None  # w lies in the span of the rows
        rows, origin = (x, centre) if basis is None else ((x - centre) @ basis, np.zeros(len(x)))
        parts, signed = blocks(*rows.shape), np.empty((len(x), len(origin) + 1))
        scale = np.sqrt(parallel_sum(lambda some: summed_squares(rows[some], origin), parts) / len(x))
        scale[scale == 0] = scale.max() or 1
        parallel_map(lambda some: fill_signed(signed[some], rows[some], y[some], origin, 1 / scale), parts)
        solution = yield from screened_margin(signed, np.append(scale**-2, 0), np.inf if self.hard_margin else self.C)

        # What adds under a billionth to g is the solver's residue.
        residue = 1e-9 * min(float(np.abs(solution.weights).max()), 1)
        scaled = solution.weights * (np.abs(solution.weights) > residue)
        w = scaled[:-1] / scale if basis is None else basis @ (scaled[:-1] / scale)
        bias = float(scaled[-1] - w @ centre) if w.any() else round(float(scaled[-1]), 8)  # classes with no line tie
        model = SvmModel(w, bias, solution.support, solution.alphas, residue)
        if solution.converged:
            reason = tr("Reached the optimum at iteration {count}.", count=solution.iterations)
            yield Fit(model, "converged", reason, notes=() if self.hard_margin else penalty_notes(x, self.C))
        else:
            yield Fit(model, "limit", tr("The solver stopped short of the optimum. Standardise, or lower C."))
