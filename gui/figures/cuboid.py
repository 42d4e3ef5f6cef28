"""The box around points of three features, and where it is seen from."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.definition import View
from separatrix.gui.figures.marks import Box

# The twelve edges of the unit cube, four along each axis: axis × edge × end × coordinate.
EDGES = np.array(
    [[[np.insert(rest, axis, end) for end in (0, 1)] for rest in product((0, 1), repeat=2)] for axis in range(3)]
)


@dataclass(frozen=True, eq=False)
class Cuboid:
    """In the units trained on. The third feature is upright."""

    low: Floats
    size: Floats
    stretch: Floats  # how long a unit of each feature is drawn
    camera: Floats  # its rows point right, up and at the viewer

    @classmethod
    def around(cls, x: Floats, view: View) -> "Cuboid":
        low, high = np.array([Box.around(np.column_stack([values, values]))[:2] for values in x.T]).T
        (sin_turn, sin_tilt), (cos_turn, cos_tilt) = (f(np.radians([view.turn, view.tilt])) for f in (np.sin, np.cos))
        right = np.array([cos_turn, sin_turn, 0])
        towards = np.array([sin_turn * cos_tilt, -cos_turn * cos_tilt, sin_tilt])
        stretch = np.ones(3) if view.equal_axes else 1 / (high - low)
        return cls(low, high - low, stretch, np.array([right, np.cross(towards, right), towards]))

    @property
    def centre(self) -> Floats:
        return self.low + self.size / 2

    @property
    def edges(self) -> Floats:
        return np.asarray(self.low + EDGES * self.size)

    @property
    def radius(self) -> float:
        """As drawn, however it is turned."""
        return float(np.linalg.norm(self.size * self.stretch) / 2)

    @property
    def towards(self) -> Floats:
        """The direction of the viewer."""
        return np.asarray(self.camera[2] / self.stretch)

    def section(self, weights: Floats, level: float = 0) -> Floats:
        """The corners, in order, of the polygon in which g = `level` cuts the box. `weights` is [w…, b]."""
        edges = self.edges.reshape(-1, 2, 3)
        g = edges @ weights[:3] + weights[3] - level
        cut = (g[:, 0] > 0) != (g[:, 1] > 0)
        (first, second), (start, end) = g[cut].T, edges[cut].transpose(1, 0, 2)
        corners = start + (first / (first - second))[:, None] * (end - start)
        if not len(corners):
            return np.asarray(corners)
        flat = np.delete(corners - corners.mean(axis=0), np.abs(weights[:3] * self.size).argmax(), axis=1)
        return np.asarray(corners[np.arctan2(*flat.T).argsort()])
