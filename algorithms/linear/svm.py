"""The support vector machine. With g(x) = w·x + b and y = ±1:

    minimise ½‖w‖² + C·Σ ξᵢ    subject to    sᵢ = yᵢ·g(xᵢ) − 1 + ξᵢ ≥ 0,  ξᵢ ≥ 0

With a multiplier αᵢ ≥ 0 for each sᵢ and μᵢ ≥ 0 for each ξᵢ, the optimum is where the KKT conditions hold:

    w = Σ αᵢyᵢxᵢ,    Σ αᵢyᵢ = 0,    αᵢ + μᵢ = C,    αᵢsᵢ = 0,    μᵢξᵢ = 0

An interior-point method solves them by Newton's method, with the last two zeros replaced by a τ that shrinks to 0.
Below, a = (w, b), row i of A is yᵢ·(xᵢ, 1), and P = diag(1, …, 1, 0), so the first two conditions read Pa = Aᵀα.
`slacks` holds s and ξ, and `duals` holds α and μ.
"""

from dataclasses import dataclass
from functools import partial
from math import log

import numpy as np

from separatrix.algorithms.base.algorithm import DISCRIMINANTS, Fit, Training, Work
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact
from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.algorithms.compose.two_class import FEATURE_DEGREE, TwoClassAlgorithm
from separatrix.algorithms.kernel.kernel_svm import support_sheet
from separatrix.algorithms.kernel.kernels import PolynomialKernel, RadialKernel
from separatrix.algorithms.kernel.working_sets import train_kernel_svm
from separatrix.algorithms.linear.margin import GAP, Margin, standardised
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.screening import screened
from separatrix.algorithms.linear.separability import separable
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import QT_TR_NOOP, tr

MAX_ITERATIONS = 200
INSIDE = 0.995  # a step goes this share of the way to the nearest bound
HARD = 1e100  # a hard margin is a C that no α reaches


def newton_step(A: Floats, P: Floats, a: Floats, slacks: Floats, duals: Floats) -> tuple[float, Floats, Floats, Floats]:
    """Mehrotra's step: its length t, and Δa, (Δs, Δξ) and (Δα, Δμ)."""
    alpha, ratios, shortfall = duals[0], slacks / duals, 1 - A @ a
    D = 1 / (ratios[0] + ratios[1])  # 1 / (s/α + ξ/μ)
    weighted = A.T * np.sqrt(D)
    H = weighted @ weighted.T
    np.fill_diagonal(H, (H.diagonal() + P) * (1 + 1e-15 * len(H)))  # P + AᵀDA, which rounding must not make singular

    def direction(tau: Floats | float) -> tuple[Floats, Floats, Floats]:
        """The linearised conditions: H·Δa = Aᵀ(α + Dr) − Pa and Δα = D(r − A·Δa), where r = 1 − Aa + τ/α − τ/μ."""
        aims = tau / duals
        r = shortfall + aims[0] - aims[1]
        d_a = np.linalg.solve(H, (alpha + D * r) @ A - P * a)
        d_alpha = D * (r - A @ d_a)
        d_duals = np.array([d_alpha, -d_alpha])
        return d_a, aims - slacks - ratios * d_duals, d_duals

    def length(d_slacks: Floats, d_duals: Floats, share: float) -> float:
        """At most 1, and at most this share of the t at which some s, ξ, α or μ reaches 0."""
        return share / max(share, -float((d_slacks / slacks).min()), -float((d_duals / duals).min()))

    # Predict: aim at τ = 0, and see how much of the duality gap Σ αs + μξ would be left.
    _, d_slacks, d_duals = direction(0.0)
    t, gap = length(d_slacks, d_duals, 1), np.vdot(slacks, duals)
    left = 1 - t + t * t * np.vdot(d_slacks, d_duals) / gap
    # Centre: the more is left, the larger τ stays. Correct: allow for the Δα·Δs and Δμ·Δξ that linearising dropped.
    d_a, d_slacks, d_duals = direction(left**3 * gap / slacks.size - d_slacks * d_duals)
    return length(d_slacks, d_duals, INSIDE), d_a, d_slacks, d_duals


def maximum_margin(x: Floats, y: Floats, C: Floats, tolerance: float, P: Floats) -> Work[Margin]:
    """Newton steps, until the duality gap is a negligible share of the objective. Each row has its own C."""
    A = (np.vstack([x.T, np.ones(len(x))]) * y).T
    start = C / 2 if np.isfinite(C[0]) else np.full(len(x), np.median(P[P > 0]) / 2)
    C = np.minimum(C, HARD * start)
    a, duals = np.zeros(len(P)), np.array([start, C - start])
    slacks, unmet = start / duals, 1.0  # `unmet` is the share that is left of the first errors in the linear conditions
    for iteration in range(MAX_ITERATIONS + 1):
        gap = np.vdot(slacks, duals) / (a @ (P * a) / 2 + C @ slacks[1])
        if (converged := bool(gap <= tolerance and unmet <= tolerance)) or iteration == MAX_ITERATIONS:
            break
        yield Fit(progress=log(min(1, max(GAP, gap))) / log(GAP))
        t, d_a, d_slacks, d_duals = newton_step(A, P, a, slacks, duals)
        a, slacks, duals, unmet = a + t * d_a, slacks + t * d_slacks, duals + t * d_duals, unmet * (1 - t)

    # αs = 0 and μξ = 0: of each pair the smaller is 0. So α = 0 beyond the margin, and α = C inside it.
    shares = duals / start
    support = shares[0] > np.maximum(slacks[0], 1e-7) * shares[0].max()
    on_margin = support & (shares[1] > slacks[1] * shares[1].max())
    alpha = np.where(on_margin, duals[0], np.where(support, C, 0))
    if tolerance == GAP:  # the last steps leave a more accurate than α, so restore w = Σ α·y·x
        alpha[on_margin] += np.linalg.lstsq(A[on_margin].T, P * a - alpha @ A, rcond=1e-9)[0]
    return Margin(a[:-1], float(a[-1]), alpha.clip(0, C), iteration, converged)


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
        Kind.NUMBER,
        "C",
        QT_TR_NOOP("The cost of a row inside the margin. A larger C gives a narrower margin."),
        1e-9,
        1e9,
        applies=lambda settings: not settings.hard_margin,
    )
    hard_margin: bool = setting(
        False,
        Kind.FLAG,
        QT_TR_NOOP("Hard margin"),
        QT_TR_NOOP("Allow no row inside the margin. The classes must be separable."),
    )
    kernel: str = setting(
        "linear",
        Kind.CHOICE,
        QT_TR_NOOP("Kernel"),
        QT_TR_NOOP("Linear is x·z, RBF is exp(−γ‖x − z‖²), and polynomial is (γ·x·z + c) to a power."),
        choices={"linear": QT_TR_NOOP("Linear"), "rbf": QT_TR_NOOP("RBF"), "polynomial": QT_TR_NOOP("Polynomial")},
    )
    gamma: float | str = setting(
        "auto",
        Kind.NUMBER,
        QT_TR_NOOP("Gamma γ"),
        QT_TR_NOOP("A larger γ lets the boundary bend more. Auto is 1 over the sum of the features' variances."),
        1e-30,
        choices=AUTO,
        applies=lambda settings: settings.kernel != "linear",
    )
    degree: int = setting(
        3,
        Kind.INTEGER,
        QT_TR_NOOP("Degree"),
        QT_TR_NOOP("The power of the polynomial kernel."),
        1,
        10,
        applies=lambda settings: settings.kernel == "polynomial",
    )
    coef0: float = setting(
        1.0,
        Kind.NUMBER,
        QT_TR_NOOP("Constant c"),
        QT_TR_NOOP("Added inside the polynomial kernel. With 0 it has only terms of the full degree."),
        0,
        1e6,
        advanced=True,
        applies=lambda settings: settings.kernel == "polynomial",
    )
    feature_degree: int = FEATURE_DEGREE.setting(1, applies=lambda settings: settings.kernel == "linear")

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
        solve = partial(standardised, maximum_margin)
        solution = yield from interruptible(screened(solve, x, y, np.inf if self.hard_margin else self.C), x)
        support = np.flatnonzero(solution.alpha)
        model = SvmModel(solution.w, solution.b, support, solution.alpha[support], solution.residue)
        if solution.converged:
            reason = tr("Reached the optimum at iteration {count}.", count=solution.iterations)
            yield Fit(model, "converged", reason, notes=() if self.hard_margin else penalty_notes(x, self.C))
        else:
            yield Fit(model, "limit", tr("The solver stopped short of the optimum. Standardise, or lower C."))


@dataclass(frozen=True, eq=False)
class SvmModel(LinearModel):
    support: Indices
    alphas: Floats
    residue: float  # what the solver may have left in g

    @property
    def zero(self) -> float:
        return max(super().zero, self.residue)

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, margin=1, support=self.support)

    def details(self, samples: TrainingSet) -> Explanation:
        length = float(np.linalg.norm(self.weights))
        width = 2 / length if length else np.inf
        return Explanation(
            (
                Fact.of(tr("margin width 2/‖w‖"), number(width, 4) if length else "∞", margin_width=width),
                Fact.of(tr("support vectors"), f"{len(self.support):,}", support_vectors=len(self.support)),
            ),
            (support_sheet(self, samples, self.support, self.alphas),),
        )
