"""Standardising features."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import CONSTANT, Floats, blocks, centred, squared_lengths


@dataclass(frozen=True, eq=False)
class Scaler:
    centre: Floats
    scale: Floats
    active: bool = True

    @classmethod
    def identity(cls, features: int) -> "Scaler":
        return cls(np.zeros(features), np.ones(features), active=False)

    @classmethod
    def fitted(cls, x: Floats) -> "Scaler":
        """Mean 0 and standard deviation 1, dividing by n. A constant feature becomes 0."""
        parts = blocks(*x.shape)
        centre = np.asarray(sum(np.ones(len(x[rows])) @ x[rows] for rows in parts)) / len(x)
        spread = np.sqrt(sum(squared_lengths(centred(x[rows], centre)) for rows in parts) / len(x))
        constant = spread <= CONSTANT * np.abs(centre)
        return cls(np.where(constant, x[0], centre), np.where(constant, 1.0, spread))

    def apply(self, x: Floats) -> Floats:
        return self.overwrite(np.array(x, float)) if self.active else x

    def overwrite(self, x: Floats) -> Floats:
        """`apply` in place, which spares a large table's copy."""
        if self.active:
            x -= self.centre
            x /= self.scale
        return x

    def undo(self, x: Floats) -> Floats:
        return x * self.scale + self.centre if self.active else x
