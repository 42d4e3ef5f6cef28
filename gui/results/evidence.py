"""The numbers behind a decision: g, the probabilities, each class's score, or the memberships of clusters."""

from collections.abc import Sequence

import numpy as np

from separatrix.algorithms.base.model import Model, posteriors
from separatrix.algorithms.base.sheets import Cell
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import tr


class Evidence:
    """Columns to set beside a model's decisions. The scores stand in where it has neither g nor probabilities."""

    def __init__(self, model: Model, classes: Sequence[str]) -> None:
        self._model, self._geometry, self._classes = model, model.geometry(), classes
        names = ["g"] if self._geometry.g else []
        if self._geometry.log_joint:
            names += [f"P({name}|x)" for name in classes]
        self.names = tuple(names or (tr("score of {name}", name=name) for name in classes))
        if clusters := self._geometry.clusters:
            shared = range(clusters.count if clusters.memberships else 0)
            self.names = tuple(tr("membership {number}", number=number + 1) for number in shared)

    def at(self, x: Floats) -> Floats:
        """A column for each name; NaN in a row with a missing cell."""
        values, complete = np.full((len(x), len(self.names)), np.nan), np.isfinite(x).all(axis=1)
        if complete.any() and self.names:
            values[complete] = self._of_complete(x[complete]) + 0.0
        return values

    def cells(self, x: Floats) -> list[list[Cell]]:
        values = self.at(x)
        rows: list[list[Cell]] = values.tolist()
        for row in np.flatnonzero(np.isnan(values[:, :1]).any(axis=1)):
            rows[row] = [None] * len(self.names)
        return rows

    def _of_complete(self, x: Floats) -> Floats:
        if (clusters := self._geometry.clusters) and clusters.memberships:
            return clusters.memberships(x)
        g, log_joint = self._geometry.g, self._geometry.log_joint
        parts = [g(x)] if g else []
        if log_joint:
            parts.append(posteriors(log_joint, x))
        return np.column_stack(parts) if parts else self._model.scores(x)[:, : len(self._classes)]
