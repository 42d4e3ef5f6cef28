"""A Gaussian mixture as a clustering, and in words and tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Clusters, Geometry
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet
from separatrix.algorithms.clustering.em import Mixture
from separatrix.algorithms.clustering.mixture_start import MOST_NUMBERS
from separatrix.algorithms.clustering.model import Centres, in_own_units
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.probabilistic.wording import covariance_sheets, from_log
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class MixtureModel(Centres):
    """A point belongs to the Gaussian with the largest responsibility. The objective is the mean of ln p(x)."""

    mixture: Mixture
    shared_by: Mixture | None  # the mixture at the last E step
    rows: int

    def scores(self, x: Floats) -> Floats:
        joints = self.mixture.log_joints(x)
        return np.asarray(joints - joints.max(axis=0)).T

    def predict(self, x: Floats) -> Indices:
        return self.mixture.likeliest(x)

    def bic(self) -> float:
        """−2 ln L + p·ln N, for p free parameters"""
        return -2 * self.rows * self.objective() + self.mixture.free_parameters * log(self.rows)

    def geometry(self) -> Geometry:
        k, d = self.centres.shape
        covariances = self.mixture.matrices if k * d * d <= MOST_NUMBERS else None
        memberships = self.shared_by.memberships if self.shared_by else None
        return Geometry(clusters=Clusters(k, self.of_rows, self.centres, covariances, memberships))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        joints, gamma = self.mixture.log_joints(point[None])[:, 0], self.mixture.memberships(point[None])[0]
        columns = self._names, self.mixture.pi.tolist(), map(from_log, joints), gamma.tolist()
        sheet = Sheet(tr("Responsibilities"), (tr("cluster"), "π", "π·N(x|μ, Σ)", "γ"), [*zip(*columns, strict=True)])
        lines = (
            (tr("cluster"), self._names[joints.argmax()]),
            ("ln p(x)", number(self.mixture.log_density(point[None])[0])),
        )
        return Explanation(lines, (sheet,))

    def details(self, samples: TrainingSet) -> Explanation:
        terms = f"−2·{self.rows}·({number(self.objective())}) + {self.mixture.free_parameters}·ln {self.rows}"
        bic = tr("{terms} = {value}; lower is better", terms=terms, value=number(self.bic()))
        lines = (
            Fact.of(tr("mean log-likelihood"), number(self.objective()), mean_log_likelihood=self.objective()),
            Fact.of("BIC", bic, free_parameters=self.mixture.free_parameters),
        )
        centres = in_own_units(self.centres, samples.units).T
        columns = np.arange(len(self.centres)) + 1, self.sizes(), self.mixture.pi, *centres
        sheet = Sheet.of_columns(tr("Centres"), (tr("cluster"), tr("rows"), "π", *samples.features), columns)
        names = [tr("cluster {number}", number=name) for name in self._names]
        return Explanation(lines, (sheet, *covariance_sheets(samples, names, self.mixture.Sigma)))

    def statistics(self) -> dict[str, Any]:
        return super().statistics() | {"bic": self.bic()}

    def numbers(self) -> dict[str, Any]:
        return self.mixture.numbers()

    @property
    def _names(self) -> list[str]:
        return [str(k + 1) for k in range(len(self.centres))]


def troubles(held: Sequence[object], lost: Sequence[object], share: float) -> tuple[str, ...]:
    """Sentences on the Gaussians that the floor holds up, and on those that have no rows."""
    collapse = tr(
        "Collapsing Gaussians: {which}. In some direction their rows hardly spread, so the variance there is held at "
        "{share} of that of all rows. Try fewer Gaussians, or a higher variance floor.",
        which=listed(held),
        share=number(share),
    )
    empty = tr(
        "Gaussians that lost all their rows: {which}. Their weight is 0, and they no longer move. Try another start, "
        "or fewer Gaussians.",
        which=listed(lost),
    )
    return tuple(text for text, which in ((collapse, held), (empty, lost)) if len(which))
