"""Classes that are each a mixture of Gaussians, p(x|ω) = Σ πₖ·N(x|μₖ, Σₖ), fitted by EM to the class's rows."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.notation import listed
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line, Sheet
from separatrix.algorithms.clustering.em import Mixture
from separatrix.algorithms.clustering.mixture import GaussianMixture
from separatrix.algorithms.clustering.mixture_model import MixtureModel, troubles
from separatrix.algorithms.clustering.mixture_start import bounds_of, limit_covariances
from separatrix.algorithms.clustering.model import in_own_units
from separatrix.algorithms.numerics.arrays import Floats, spread_evenly
from separatrix.algorithms.probabilistic.density import Density
from separatrix.algorithms.probabilistic.wording import covariance_sheets, shown
from separatrix.resources.translation import tr


def automatic_floor(samples: TrainingSet, k: int) -> float:
    """0.1·(d/n)², from 0.001 to 0.1. The fewer rows n a Gaussian has for d features, the narrower Σ comes out."""
    n, d = len(samples.x) / (k * len(samples.classes)), samples.x.shape[1]
    return float(f"{np.clip(0.1 * (d / n) ** 2, 1e-3, 0.1):.1g}")


def fit_mixtures(samples: TrainingSet, em: GaussianMixture) -> Work["Mixtures"]:
    """The floor is a share of the variance of all classes together, so a class of one row has a density too."""
    limit_covariances(em.clusters, samples.x.shape[1], em.covariance)
    _, origin, floor = bounds_of(samples.x, em.covariance, em.variance_floor)
    # A place for each row along one slanting axis: it tells rows apart, and orders them whatever the file's order.
    slant = spread_evenly(np.arange(1.0, len(floor) + 1) ** 0.5 + 1) / np.sqrt(floor)
    mixtures, few, unfinished = [], [], []
    for i, name in enumerate(samples.classes):
        x = samples.x[samples.labels == i]
        places = np.einsum("ij,j->i", x - origin, slant)
        if (k := min(em.clusters, len(np.unique(places)))) < em.clusters:
            few.append(name)
        for fit in replace(em, clusters=k).climb(TrainingSet.of(x[places.argsort()], seed=samples.seed), floor):
            yield Fit(progress=(i + fit.progress) / len(samples.classes))
        assert isinstance(fit.model, MixtureModel)
        mixtures.append(fit.model.mixture)
        if fit.stop == "limit":
            unfinished.append(name)
    names = np.array(_names(samples, mixtures))
    held, pi = np.concatenate([each.held for each in mixtures]), np.concatenate([each.pi for each in mixtures])
    notes = list(troubles(names[held].tolist(), names[pi == 0].tolist(), em.variance_floor))
    if few:
        notes.append(tr("Too few different rows, so one Gaussian for each row: {classes}.", classes=listed(few)))
    if unfinished:
        text = tr("EM was stopped after {epochs} epochs, still climbing, for {classes}.")
        notes.append(text.format(epochs=em.max_epochs, classes=listed(unfinished)))
    return Mixtures(mixtures, tuple(notes))


@dataclass(frozen=True, eq=False)
class Mixtures(Density):
    mixtures: list[Mixture]
    notes: tuple[str, ...] = ()

    def log_likelihoods(self, x: Floats) -> Floats:
        return np.array([each.log_density(x) for each in self.mixtures])

    def landmarks(self) -> Floats:
        steps = np.sinh(np.linspace(-4, 4, 401))
        return np.concatenate([np.ravel(each.mu + _deviations(each) * steps) for each in self.mixtures])

    def below(self, t: Floats) -> Floats:
        from scipy.special import ndtr

        return np.array([each.pi @ ndtr((t - each.mu) / _deviations(each)) for each in self.mixtures])

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        """Each class's Σ πₖ·N(x|μₖ, Σₖ), term by term, in the data's own units."""
        lines, volume = [], self.log_volume(samples)
        for name, each in zip(samples.classes, self.mixtures, strict=True):
            terms = " + ".join(map(shown, each.log_joints(point[None])[:, 0] - volume))
            lines.append(
                (f"p(x|{name})", f"Σ πₖ·N(x|μₖ, Σₖ) = {terms} = {shown(each.log_density(point[None])[0] - volume)}")
            )
        return tuple(lines)

    def details(self, samples: TrainingSet) -> Explanation:
        names = _names(samples, self.mixtures)
        pi, mu, Sigma = map(np.concatenate, zip(*((m.pi, m.mu, m.Sigma) for m in self.mixtures), strict=True))
        table = np.column_stack([pi, in_own_units(mu, samples.units)])
        means = Sheet.of_matrix(tr("Weights and means"), names, ("π", *samples.features), table)
        return Explanation((), (means, *covariance_sheets(samples, names, Sigma)))

    def numbers(self) -> dict[str, Any]:
        return {"density": "mixture", "mixtures": [each.numbers() for each in self.mixtures]}


def _names(samples: TrainingSet, mixtures: list[Mixture]) -> list[str]:
    return [
        f"{name} ({k + 1})" for name, each in zip(samples.classes, mixtures, strict=True) for k in range(len(each.pi))
    ]


def _deviations(mixture: Mixture) -> Floats:
    """Of the only feature, as a column."""
    return np.sqrt(mixture.Sigma.reshape(-1, 1))
