"""Fisher's linear discriminant: the w with the largest J(w) = (w·m₁ − w·m₂)² / wᵀSw w, and a threshold on w·x."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import DISCRIMINANTS, Fit, Training, Work, same_means
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import number, vector, without_rounding_noise
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.priors import PRIORS, Priors, class_priors
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet
from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm, own_multiclass
from separatrix.algorithms.linear.discriminant_analysis import analyse_discriminants
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.scatter import class_means, scatter
from separatrix.algorithms.numerics.symmetric import Rank, Symmetric, solve
from separatrix.resources.translation import QT_TR_NOOP, tr


def direction(x: Floats, labels: Indices, n: Indices) -> Work[tuple[Floats, Symmetric, Floats, Rank]]:
    """mᵢ = Σ x / nᵢ,  Sw = Σ (x − mᵢ)(x − mᵢ)ᵀ with each row's own mᵢ,  w = Sw⁻¹(m₁ − m₂)"""
    m1, m2 = m = class_means(x, labels, n)
    Sw = yield from scatter(lambda rows: x[rows] - m.take(labels[rows], axis=0), len(x), m)
    w, rank = solve(Sw, m1 - m2)
    return m, Sw, w, rank


def threshold(kind: str, projected: Floats, n: Indices, priors: Floats) -> float:
    """From the projected means m̃ᵢ = w·mᵢ:  (n₁m̃₁ + n₂m̃₂)/N,  or (m̃₁ + m̃₂)/2,  or that − ln(P₁/P₂)/(N − 2)."""
    if kind == "weighted-mean":
        return float(n @ projected / n.sum())
    if kind == "midpoint":
        return float(projected.mean())
    return float(projected.mean() - np.log(priors[0] / priors[1]) / (n.sum() - 2))


@dataclass(frozen=True)
class Fisher(TwoClassAlgorithm):
    key = "fisher"
    title = QT_TR_NOOP("Fisher")
    family = DISCRIMINANTS
    rule = QT_TR_NOOP("w = Sw⁻¹(m₁ − m₂), then a threshold on w·x")
    idea = QT_TR_NOOP(
        "Project the rows on the direction that puts the class means far apart beside the spread within each class,"
        " then cut it with a threshold."
    )
    watch = QT_TR_NOOP("The direction is not the one between the means: it leans away from where the classes spread.")
    fails = QT_TR_NOOP("It needs classes whose means differ, and does best when they spread alike.")
    formula = r"$\mathbf{w} = S_W^{-1} (\mathbf{m}_1 - \mathbf{m}_2)$"

    threshold: str = setting(
        "midpoint",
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
    )
    priors: Priors = PRIORS.setting("frequencies", applies=lambda settings: settings.threshold == "prior")
    multiclass: str = own_multiclass(
        "discriminant-analysis",
        QT_TR_NOOP("Multiple discriminants"),
        QT_TR_NOOP(
            "Project on the directions that part all the classes best, and take the nearest mean; or each "
            "class against the rest; or every pair, which then vote."
        ),
    )

    def train_together(self, samples: TrainingSet) -> Training:
        return analyse_discriminants(samples, class_priors(self.priors, samples) if self.threshold == "prior" else None)

    def train_subproblem(self, problem: Subproblem) -> Training:
        if self.threshold != "prior":
            return self.train_pair(problem.samples)
        priors = class_priors(self.priors, problem.whole)
        other = np.delete(priors, problem.first).sum() if problem.second is None else priors[problem.second]
        return self.train_pair(problem.samples, np.array([priors[problem.first], other]))

    def train_pair(self, samples: TrainingSet, priors: Floats | None = None) -> Training:
        limit_matrix(min(samples.x.shape))
        m, Sw, w, rank = yield from direction(samples.x, samples.labels, samples.counts)
        if not w.any():
            yield same_means()
            return
        # Where the classes differ and nothing scatters, J is infinite and no prior moves the threshold.
        kind = "midpoint" if rank == "unbounded" and self.threshold == "prior" else self.threshold
        if priors is None:
            priors = class_priors(self.priors if self.threshold == "prior" else "equal", samples)
        projected = m @ w
        b = float(without_rounding_noise(-threshold(kind, projected, samples.counts, priors), projected[0] / 100))
        yield Fit(FisherModel(w, b, m, Sw, projected), "solved", tr("Solved in closed form."), notes=_notes(rank))


@dataclass(frozen=True, eq=False)
class FisherModel(LinearModel):
    means: Floats
    within: Symmetric
    projected: Floats

    def geometry(self) -> Geometry:
        return Geometry(g=self.g, means=self.means, projection=self.weights[:, None])

    def details(self, samples: TrainingSet) -> Explanation:
        return Explanation(
            (
                Fact.of(tr("projected means"), vector(self.projected, 4), projected_means=self.projected),
                Fact.of(tr("threshold"), number(-self.bias, 4), threshold=-self.bias),
            ),
            (Sheet.of_means(samples, self.means), self.within.sheet(tr("Within-class scatter Sw"), samples.features)),
        )


def _notes(rank: Rank) -> tuple[str, ...]:
    if rank == "unbounded":
        return (tr("Sw is singular: w is a direction in which the classes differ and neither scatters."),)
    if rank == "singular":
        return (tr("Sw is singular (constant or dependent features), so it is inverted where it has scatter."),)
    return ()
