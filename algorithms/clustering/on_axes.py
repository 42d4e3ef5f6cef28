"""A clustering on the principal axes, with its centres as points in the features themselves."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, Training
from separatrix.algorithms.base.history import History
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.model import Geometry, Model
from separatrix.algorithms.base.parameters import Kind, changed, parameters
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.clustering.model import in_own_units
from separatrix.algorithms.clustering.start import typed_centres
from separatrix.algorithms.compose.reduced import ReducedModel, reduced_samples
from separatrix.algorithms.compose.transformed import TransformedHistory, with_models
from separatrix.algorithms.numerics.arrays import Floats


def cluster_on_axes(algorithm: Algorithm, clusters: int, samples: TrainingSet) -> Training:
    found = yield from interruptible(reduced_samples(samples, "pca", algorithm.components), samples.x)
    if not found:  # the rows are all one point, on any axes
        yield from algorithm.learn(samples)
        return
    projection, reduced = found
    axes, whole = Pipeline((projection,)), Pipeline((*samples.units.steps, projection))
    notes = (projection.shortage(),) if projection.kept < algorithm.components else ()
    for name, definition in parameters(algorithm).items():
        if definition.kind is Kind.CENTRES and isinstance(typed := getattr(algorithm, name), tuple):
            algorithm = changed(algorithm, name, axes.apply(typed_centres(typed, clusters, samples)).tolist())

    def wrapped(model: Model) -> Model:
        return ClustersOnAxes(model, axes, reduced, projection, whole)

    for fit in algorithm.learn(reduced):
        history = fit.history and HistoryOnAxes(fit.history, wrapped, whole)
        yield replace(with_models(fit, wrapped), history=history, notes=(*notes, *fit.notes), projection=projection)


@dataclass(frozen=True, eq=False)
class ClustersOnAxes(ReducedModel):
    units: Pipeline  # from the data's own units to the axes

    def geometry(self) -> Geometry:
        inner = self.inner.geometry().clusters
        assert inner is not None
        centres = None if inner.centres is None else self.projection.undo(inner.centres)
        memberships = inner.memberships and partial(self._through, inner.memberships)
        return Geometry(clusters=replace(inner, centres=centres, axes=self.projection.axes, memberships=memberships))

    def statistics(self) -> dict[str, Any]:
        inner = self.inner.statistics()
        own: dict[str, Any] = {name: inner[name] for name in ("cluster_sizes", "objective", "bic") if name in inner}
        if "centres" in inner:
            own["centres"] = in_own_units(np.array(inner["centres"]), self.units).tolist()
        return own | super().statistics()


class HistoryOnAxes(TransformedHistory):
    def __init__(self, inner: History, wrapped: Callable[[Model], Model], units: Pipeline) -> None:
        super().__init__(inner, wrapped)
        self._units = units

    @property
    def start(self) -> Floats | None:
        return None if (centres := self._inner.start) is None else in_own_units(centres, self._units)
