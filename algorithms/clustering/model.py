"""Clusters that are given by their centres."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Clusters, Geometry, Model
from separatrix.algorithms.base.notation import number, without_rounding_noise
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.clustering.distances import nearest, squared_distances
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import tr


def in_own_units(centres: Floats, units: Pipeline) -> Floats:
    return without_rounding_noise(units.undo(centres), units.undo(np.zeros(centres.shape[1])))


@dataclass(frozen=True, eq=False)
class Centres(Model):
    """A point belongs to the nearest centre. Clusters count from 0 here, and from 1 wherever they are shown."""

    own_units = False

    centres: Floats  # clusters × features
    units: Pipeline
    of_rows: Callable[[], Indices] | None  # as they were last assigned, which may be before the centres moved
    objective: Callable[[], float]

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the answers, and not the run that would work them out."""
        of_rows = self.of_rows and partial(np.asarray, self.of_rows())
        return vars(self) | {"of_rows": of_rows, "objective": partial(float, self.objective())}

    def scores(self, x: Floats) -> Floats:
        return -squared_distances(x, self.centres).T

    def predict(self, x: Floats) -> Indices:
        return nearest(x, self.centres)

    def sizes(self) -> Indices:
        return np.bincount(self.of_rows() if self.of_rows else np.empty(0, np.intp), minlength=len(self.centres))

    def geometry(self) -> Geometry:
        return Geometry(clusters=Clusters(len(self.centres), self.of_rows, self.centres))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        columns = np.arange(len(self.centres)) + 1, squared_distances(point[None], self.centres)[:, 0]
        sheet = Sheet.of_columns(tr("Distances to the centres"), (tr("cluster"), "‖x − m‖²"), columns)
        return Explanation(((tr("cluster"), str(self.predict(point[None])[0] + 1)),), (sheet,))

    def details(self, samples: TrainingSet) -> Explanation:
        columns = np.arange(len(self.centres)) + 1, self.sizes(), *in_own_units(self.centres, samples.units).T
        sheet = Sheet.of_columns(tr("Centres"), (tr("cluster"), tr("rows"), *samples.features), columns)
        return Explanation((("J", number(self.objective())),), (sheet,))

    def statistics(self) -> dict[str, Any]:
        centres = in_own_units(self.centres, self.units)
        return {"centres": centres.tolist(), "cluster_sizes": self.sizes().tolist(), "objective": self.objective()}

    def numbers(self) -> dict[str, Any]:
        return {"centres": self.centres.tolist()}
