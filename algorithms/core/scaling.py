"""Standardising features."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import CONSTANT, Floats, blocks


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
        centre = x.mean(axis=0)
        spread = np.sqrt(sum(np.square(x[rows] - centre).sum(axis=0) for rows in blocks(*x.shape)) / len(x))
        constant = spread <= CONSTANT * np.abs(centre)
        return cls(np.where(constant, x[0], centre), np.where(constant, 1.0, spread))

    def apply(self, x: Floats) -> Floats:
        if not self.active:
            return x
        scaled = x - self.centre
        scaled /= self.scale
        return scaled

    def undo(self, x: Floats) -> Floats:
        return x * self.scale + self.centre if self.active else x
