"""Independent binary features. A value above its feature's threshold counts as 1."""

from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import vector
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Line, Sheet
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, column_ranges
from separatrix.algorithms.numerics.scatter import class_sums
from separatrix.algorithms.probabilistic.density import Density, ln
from separatrix.resources.translation import tr


def estimate(ones: Floats, n: Indices, s: float) -> Floats:
    """pⱼ = P(xⱼ = 1|ω) = (ones + s) / (n + 2s) for each class and feature, with the smoothing s."""
    return np.asarray((ones + s) / (n[:, None] + 2 * s))


def log_probability(x: Floats, p: Floats) -> Floats:
    """P(x|ω) = Π pⱼ^xⱼ (1 − pⱼ)^(1 − xⱼ), so ln P = Σ xⱼ ln(pⱼ/(1 − pⱼ)) + Σ ln(1 − pⱼ)."""
    log_p, log_q = ln(p), ln(1 - p)
    return np.asarray((log_p - log_q) @ x.T + log_q.sum(axis=1, keepdims=True))


class Bernoulli(Density):
    has_zeros = True

    def __init__(self, samples: TrainingSet, threshold: float | str, smoothing: float) -> None:
        x, units, classes = samples.x, samples.units, len(samples.classes)
        low, high = column_ranges(x)
        zero, half, one = (units.apply(np.full(x.shape[1], value)) for value in (0.0, 0.5, 1.0))
        binary = ((low == zero) | (low == one)) & ((high == zero) | (high == one))
        for rows in blocks(*x.shape) if binary.any() else ():
            binary &= ((x[rows] == zero) | (x[rows] == one)).all(axis=0)
        chosen = (low + high) / 2 if isinstance(threshold, str) else units.apply(np.full(x.shape[1], threshold))
        self.thresholds = np.where(binary, half, chosen)
        # A value on the threshold is 0, however standardising rounded it.
        self._cuts = self.thresholds + 1e-12 * (high - low)
        aside = np.where(binary | (high == low), one - half, (high - low) / 4)
        self._outcomes = self.thresholds + np.array([-aside, aside])

        ones = class_sums(lambda rows: self._bits(x[rows]), samples.labels, (classes, x.shape[1]))
        self.probabilities = estimate(ones, samples.counts, smoothing)
        if np.all((low > self._cuts) | (high <= self._cuts)):
            self.notes = (
                tr("No feature has values on both sides of the threshold, so the priors decide. Set it to Auto."),
            )

    def log_likelihoods(self, x: Floats) -> Floats:
        return log_probability(self._bits(x), self.probabilities)

    def landmarks(self) -> Floats:
        return np.ravel(self._outcomes)

    def below(self, t: Floats) -> Floats:
        """The decision can change only between 0 and 1."""
        return np.tile(1 - self.probabilities, len(t))

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        return ((tr("as 0 or 1"), vector(self._bits(point[None])[0])),)

    def log_volume(self, samples: TrainingSet) -> float:
        return 0.0

    def geometry(self) -> Geometry:
        return Geometry(pictures=self.probabilities, outcomes=self._outcomes)

    def details(self, samples: TrainingSet) -> Explanation:
        thresholds = samples.units.undo(self.thresholds)[None]
        sheets = (
            Sheet.of_matrix("P(x = 1 | ω)", samples.classes, samples.features, self.probabilities),
            Sheet.of_matrix(tr("Thresholds"), [tr("1 above")], samples.features, thresholds),
        )
        return Explanation(sheets=sheets)

    def numbers(self) -> dict[str, Any]:
        return {
            "density": "bernoulli",
            "thresholds": self.thresholds.tolist(),
            "probabilities": self.probabilities.tolist(),
        }

    def _bits(self, x: Floats) -> Floats:
        return np.greater(x.T, self._cuts[:, None], order="C" if x.shape[1] < 8 else "F").astype(float).T
