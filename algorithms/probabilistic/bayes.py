"""The Bayes classifier: a density for each class, priors, and a decision by minimum error or minimum risk."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Algorithm, Fit, Training
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, Parameter, setting
from separatrix.algorithms.base.priors import PRIORS, Priors, class_priors
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.bernoulli import Bernoulli
from separatrix.algorithms.probabilistic.decision import BayesModel
from separatrix.algorithms.probabilistic.density import Density
from separatrix.algorithms.probabilistic.gaussian import fit_gaussians
from separatrix.algorithms.probabilistic.parzen import Parzen
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True)
class Bayes(Algorithm):
    key = "bayes"
    title = QT_TR_NOOP("Bayes decision")
    family = PROBABILISTIC
    rule = QT_TR_NOOP("P(ω|x) ∝ P(ω)·p(x|ω); take the action of least risk")
    idea = QT_TR_NOOP(
        "Estimate how each class spreads, and weigh that by its prior. Choose the likeliest class, or the action "
        "that costs least on average."
    )
    watch = QT_TR_NOOP("Raise a class's prior, or the cost of missing it, and its region grows.")
    fails = QT_TR_NOOP(
        "It is only as good as its densities: one Gaussian cannot describe a class in two clumps, and a full "
        "covariance needs many more rows than features."
    )
    formula = r"$\alpha^* = \arg\min_i \sum_j \lambda_{ij}\, P(\omega_j)\, p(\mathbf{x} \mid \omega_j)$"

    density: str = setting(
        "gaussian",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Density"),
            QT_TR_NOOP("The form of p(x|ω): one Gaussian, independent 0/1 features, or a window on every row."),
            choices={
                "gaussian": QT_TR_NOOP("Gaussian"),
                "bernoulli": QT_TR_NOOP("Binary features"),
                "parzen": QT_TR_NOOP("Parzen windows"),
            },
        ),
    )
    covariance: str = setting(
        "per-class",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Covariance"),
            QT_TR_NOOP("A full matrix for each class; one for all; independent features; or σ²I for each class."),
            choices={
                "per-class": QT_TR_NOOP("Per class"),
                "shared": QT_TR_NOOP("Shared"),
                "diagonal": QT_TR_NOOP("Diagonal"),
                "spherical": QT_TR_NOOP("Spherical"),
            },
            applies=lambda settings: settings.density == "gaussian",
        ),
    )
    estimate: str = setting(
        "maximum-likelihood",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Estimate"),
            QT_TR_NOOP("Maximum likelihood divides the scatter by n. Bayesian uses a conjugate prior's predictive."),
            choices={"maximum-likelihood": QT_TR_NOOP("Maximum likelihood"), "bayesian": QT_TR_NOOP("Bayesian")},
            applies=lambda settings: settings.density == "gaussian",
        ),
    )
    strength: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Prior strength"),
            QT_TR_NOOP("How many rows the prior is worth. It pulls each class towards the overall mean and variances."),
            1e-6,
            1e6,
            applies=lambda settings: settings.density == "gaussian" and settings.estimate == "bayesian",
        ),
    )
    threshold: float | str = setting(
        "auto",
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Threshold"),
            QT_TR_NOOP(
                "A value above this, in the data's own units, counts as 1. Auto is the middle of each feature's "
                "range. Features that are already 0 or 1 stay as they are."
            ),
            choices=AUTO,
            applies=lambda settings: settings.density == "bernoulli",
        ),
    )
    smoothing: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Smoothing"),
            QT_TR_NOOP("Added to the counts of ones and of zeros, so that an unseen value is not impossible."),
            0,
            1e6,
            applies=lambda settings: settings.density == "bernoulli",
        ),
    )
    bandwidth: float | str = setting(
        "auto",
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Bandwidth h"),
            QT_TR_NOOP("The standard deviation of each window, in the units trained on. Auto is Scott's rule."),
            1e-30,
            choices=AUTO,
            applies=lambda settings: settings.density == "parzen",
        ),
    )
    priors: Priors = setting("frequencies", PRIORS)
    losses: str | tuple[tuple[float, ...], ...] = setting(
        "none",
        Parameter(
            Kind.LOSSES,
            QT_TR_NOOP("Losses"),
            QT_TR_NOOP("Row i, column j is the cost of deciding class i when the truth is class j."),
            0,
            1e12,
            choices={"none": QT_TR_NOOP("Minimum error")},
        ),
    )
    reject_loss: float | str = setting(
        "none",
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Reject loss"),
            QT_TR_NOOP("The cost of not deciding. A point is rejected when every class has a higher risk than this."),
            0,
            1e12,
            choices=NONE,
        ),
    )

    def train(self, samples: TrainingSet) -> Training:
        return interruptible(self._estimate(samples), samples.x)

    def _estimate(self, samples: TrainingSet) -> Training:
        priors, losses = class_priors(self.priors, samples), self._loss_matrix(len(samples.classes))
        density: Density
        if self.density == "bernoulli":
            density = Bernoulli(samples, self.threshold, self.smoothing)
        elif self.density == "parzen":
            density = Parzen(samples, self.bandwidth)
        else:
            density = yield from fit_gaussians(samples, self.covariance, self.strength * (self.estimate == "bayesian"))
        if losses is None:
            reason = tr("Estimated the densities; deciding by minimum error.")
        else:
            reason = tr("Estimated the densities; deciding by minimum risk.")
        yield Fit(BayesModel(density, priors, losses), "solved", reason, notes=density.notes)

    def _loss_matrix(self, classes: int) -> Floats | None:
        losses = 1 - np.eye(classes) if isinstance(self.losses, str) else np.array(self.losses)
        if len(losses) != classes:
            raise UserError(
                tr(
                    "The loss table is {given} × {given}, for {needed} classes. Give a row and a column for each.",
                    given=len(losses),
                    needed=classes,
                )
            )
        if not isinstance(self.reject_loss, str):
            return np.vstack([losses, np.full(classes, self.reject_loss)])
        return None if self.losses == "none" else losses
