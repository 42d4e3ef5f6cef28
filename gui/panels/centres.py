"""Typed starting centres, as other settings change."""

from typing import Any

import numpy as np

from separatrix.algorithms.base.parameters import Kind, changed, parameters
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.clustering.distances import squared_distances
from separatrix.algorithms.clustering.model import in_own_units

MOST_CANDIDATES = 2000  # rows


def takes_centres(settings: Any) -> bool:
    return "start" in (definitions := parameters(settings)) and definitions["start"].kind is Kind.CENTRES


def with_fitting_centres(settings: Any, samples: TrainingSet | None) -> Any:
    """With one for each cluster: the last are dropped, or the rows farthest from them all are added."""
    if not takes_centres(settings) or isinstance(settings.start, str) or len(settings.start) == settings.clusters:
        return settings
    if samples is None or not len(samples.x) or samples.x.shape[1] != len(settings.start[0]):
        return changed(settings, "start", type(settings)().start)
    typed, x = list(settings.start[: settings.clusters]), samples.x[:: len(samples.x) // MOST_CANDIDATES + 1]
    while len(typed) < settings.clusters:
        farthest = squared_distances(x, samples.units.apply(np.array(typed))).min(axis=0).argmax()
        typed.append([float(f"{value:.8g}") for value in in_own_units(x[[farthest]], samples.units)[0]])
    return changed(settings, "start", typed)
