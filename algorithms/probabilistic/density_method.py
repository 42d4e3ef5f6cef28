"""Choosing the form of p(x|ω), and estimating it."""

from dataclasses import dataclass

from separatrix.algorithms.base.algorithm import Algorithm, Work
from separatrix.algorithms.base.parameters import AUTO, Kind, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.clustering.method import MOST_CLUSTERS
from separatrix.algorithms.clustering.mixture import COVARIANCE, FLOOR, GaussianMixture
from separatrix.algorithms.probabilistic.bernoulli import Bernoulli
from separatrix.algorithms.probabilistic.categorical import fit_naive
from separatrix.algorithms.probabilistic.density import Density
from separatrix.algorithms.probabilistic.gaussian import Estimator, Gaussians, fit_gaussians
from separatrix.algorithms.probabilistic.mixtures import automatic_floor, fit_mixtures
from separatrix.algorithms.probabilistic.parzen import Parzen
from separatrix.algorithms.probabilistic.typed import Matrix, typed_covariances, typed_means
from separatrix.resources.translation import QT_TR_NOOP

ESTIMATED = {"estimated": QT_TR_NOOP("Estimated")}


@dataclass(frozen=True)
class DensityMethod(Algorithm):
    density: str = setting(
        "gaussian",
        Kind.CHOICE,
        QT_TR_NOOP("Density"),
        QT_TR_NOOP(
            "The form of p(x|ω): one Gaussian; a mixture of several; independent 0/1 features; independent "
            "categories; text as categories and numbers as independent Gaussians; or a window on every row."
        ),
        choices={
            "gaussian": QT_TR_NOOP("Gaussian"),
            "mixture": QT_TR_NOOP("Gaussian mixture"),
            "bernoulli": QT_TR_NOOP("Binary features"),
            "categorical": QT_TR_NOOP("Categories"),
            "mixed": QT_TR_NOOP("Categories and Gaussians"),
            "parzen": QT_TR_NOOP("Parzen windows"),
        },
    )
    covariance: str = setting(
        "per-class",
        Kind.CHOICE,
        QT_TR_NOOP("Covariance"),
        QT_TR_NOOP("A full matrix for each class; one for all; independent features; or σ²I for each class."),
        choices={
            "per-class": QT_TR_NOOP("Per class"),
            "shared": QT_TR_NOOP("Shared"),
            "diagonal": QT_TR_NOOP("Diagonal"),
            "spherical": QT_TR_NOOP("Spherical"),
        },
        applies=lambda settings: settings.estimates_covariances,
    )
    estimate: str = setting(
        "maximum-likelihood",
        Kind.CHOICE,
        QT_TR_NOOP("Estimate"),
        QT_TR_NOOP("Maximum likelihood divides the scatter by n. Bayesian uses a conjugate prior's predictive."),
        choices={"maximum-likelihood": QT_TR_NOOP("Maximum likelihood"), "bayesian": QT_TR_NOOP("Bayesian")},
        applies=lambda settings: settings.estimates_covariances and settings.means == "estimated",
    )
    strength: float = setting(
        1.0,
        Kind.NUMBER,
        QT_TR_NOOP("Prior strength"),
        QT_TR_NOOP("How many rows the prior is worth. It pulls each class towards the overall mean and variances."),
        1e-6,
        1e6,
        applies=lambda settings: settings.is_bayesian,
    )
    pooling: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Pooling α"),
        QT_TR_NOOP("Moves each class's covariance towards the shared one: ((1 − α)nᵢΣᵢ + αNΣ) / ((1 − α)nᵢ + αN)."),
        0,
        1,
        advanced=True,
        applies=lambda settings: settings.is_regularisable and settings.covariance != "shared",
    )
    shrinkage: float = setting(
        0.0,
        Kind.NUMBER,
        QT_TR_NOOP("Shrinkage β"),
        QT_TR_NOOP("Moves each covariance towards a sphere, after any pooling: (1 − β)Σ + βσ²I."),
        0,
        1,
        advanced=True,
        applies=lambda settings: settings.is_regularisable,
    )
    shrink_to: str = setting(
        "mean-variance",
        Kind.CHOICE,
        QT_TR_NOOP("Shrink to"),
        QT_TR_NOOP("σ² is the mean of Σ's diagonal, as Friedman has it; or 1 in the units trained on, as Duda has it."),
        choices={"mean-variance": QT_TR_NOOP("Mean variance"), "identity": QT_TR_NOOP("Identity")},
        advanced=True,
        applies=lambda settings: settings.is_regularisable and settings.shrinkage > 0,
    )
    means: str | Matrix = setting(
        "estimated",
        Kind.MEANS,
        QT_TR_NOOP("Means"),
        QT_TR_NOOP("Estimated from the rows, or typed in the data's own units: a row for each class."),
        choices=ESTIMATED,
        advanced=True,
        applies=lambda settings: settings.density == "gaussian",
    )
    covariances: str | tuple[Matrix, ...] = setting(
        "estimated",
        Kind.COVARIANCES,
        QT_TR_NOOP("Covariances"),
        QT_TR_NOOP("Estimated from the rows, or typed in the data's own units: a matrix for each class."),
        choices=ESTIMATED,
        advanced=True,
        applies=lambda settings: settings.density == "gaussian",
    )
    mixture_components: int = setting(
        2,
        Kind.INTEGER,
        QT_TR_NOOP("Gaussians per class"),
        QT_TR_NOOP("How many Gaussians EM fits to the rows of each class."),
        1,
        MOST_CLUSTERS,
        applies=lambda settings: settings.density == "mixture",
    )
    mixture_covariance: str = COVARIANCE.setting("full", applies=lambda settings: settings.density == "mixture")
    variance_floor: float | str = FLOOR.setting(
        "auto", choices=AUTO, applies=lambda settings: settings.density == "mixture"
    )
    threshold: float | str = setting(
        "auto",
        Kind.NUMBER,
        QT_TR_NOOP("Threshold"),
        QT_TR_NOOP(
            "A value above this, in the data's own units, counts as 1. Auto is the middle of each feature's "
            "range. Features that are already 0 or 1 stay as they are."
        ),
        choices=AUTO,
        applies=lambda settings: settings.density == "bernoulli",
    )
    smoothing: float = setting(
        1.0,
        Kind.NUMBER,
        QT_TR_NOOP("Smoothing"),
        QT_TR_NOOP("Added to the count of each value, so that one that a class never had is not impossible."),
        0,
        1e6,
        applies=lambda settings: settings.density in ("bernoulli", "categorical", "mixed"),
    )
    window: str = setting(
        "gaussian",
        Kind.CHOICE,
        QT_TR_NOOP("Window shape"),
        QT_TR_NOOP(
            "With r = ‖x − xᵢ‖/h: exp(−r²/2); a cube of side h; a ball of radius h; 1 − r; 1 − r²; or exp(−r). "
            "Where no window reaches, the priors decide."
        ),
        choices={
            "gaussian": QT_TR_NOOP("Gaussian"),
            "cube": QT_TR_NOOP("Cube"),
            "ball": QT_TR_NOOP("Ball"),
            "triangular": QT_TR_NOOP("Triangular"),
            "epanechnikov": QT_TR_NOOP("Epanechnikov"),
            "exponential": QT_TR_NOOP("Exponential"),
        },
        applies=lambda settings: settings.density == "parzen",
    )
    bandwidth: float | str = setting(
        "auto",
        Kind.NUMBER,
        QT_TR_NOOP("Bandwidth h"),
        QT_TR_NOOP(
            "The width of each window, in the units trained on: a Gaussian's standard deviation, a cube's side, or "
            "a radius. Auto gives it the standard deviation of Scott's rule."
        ),
        1e-30,
        choices=AUTO,
        applies=lambda settings: settings.density == "parzen",
    )

    @property
    def estimates_covariances(self) -> bool:
        return self.density == "gaussian" and self.covariances == "estimated"

    @property
    def is_bayesian(self) -> bool:
        return self.estimates_covariances and self.means == "estimated" and self.estimate == "bayesian"

    @property
    def is_regularisable(self) -> bool:
        return self.estimates_covariances and not self.is_bayesian

    def estimated_density(self, samples: TrainingSet) -> Work[Density]:
        if self.density == "bernoulli":
            return Bernoulli(samples, self.threshold, self.smoothing)
        if self.density == "parzen":
            return Parzen(samples, self.bandwidth, self.window)
        if self.density == "gaussian":
            return (yield from self._gaussians(samples))
        if self.density == "mixture":
            k, form, floor = self.mixture_components, self.mixture_covariance, self.variance_floor
            floor = automatic_floor(samples, k) if isinstance(floor, str) else floor
            return (
                yield from fit_mixtures(samples, GaussianMixture(clusters=k, covariance=form, variance_floor=floor))
            )
        return (yield from fit_naive(samples, self.smoothing, self.density == "mixed"))

    def _gaussians(self, samples: TrainingSet) -> Work[Gaussians]:
        if self.is_bayesian:
            return fit_gaussians(samples, Estimator(self.covariance, self.strength))
        mu = None if isinstance(self.means, str) else typed_means(self.means, samples)
        known = None if isinstance(self.covariances, str) else typed_covariances(self.covariances, samples)
        estimator = Estimator(self.covariance, None, self.pooling, self.shrinkage, self.shrink_to)
        return fit_gaussians(samples, estimator, mu, known)
