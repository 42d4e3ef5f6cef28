"""Standardising: z = (x − mean)/standard deviation, for each feature."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any

import numpy as np

from separatrix.algorithms.base.notation import without_rounding_noise
from separatrix.algorithms.base.pipeline import Equation, Transform
from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, blocks, centred, squared_lengths


@dataclass(frozen=True, eq=False)
class Standardise(Transform):
    centre: Floats
    scale: Floats

    @classmethod
    def fitted(cls, x: Floats) -> "Standardise":
        """The variance divides by n. A constant feature becomes 0."""
        parts = blocks(*x.shape)
        centre = np.asarray(sum(np.ones(len(x[rows])) @ x[rows] for rows in parts)) / len(x)
        spread = np.sqrt(sum(squared_lengths(centred(x[rows], centre)) for rows in parts) / len(x))
        constant = spread <= CONSTANT * np.abs(centre)
        return cls(np.where(constant, x[0], centre), np.where(constant, 1.0, spread))

    def apply(self, x: Floats) -> Floats:
        x -= self.centre
        x /= self.scale
        return x

    def undo(self, x: Floats) -> Floats:
        return x * self.scale + self.centre

    def unit(self) -> Floats:
        return self.scale

    def numbers(self) -> dict[str, Any]:
        return {"scaling": {"centre": self.centre.tolist(), "scale": self.scale.tolist()}}

    def rewritten(self, equation: Equation) -> Equation:
        """Put (x − centre)/scale for each feature, and multiply out. The terms hold each of their own divisors."""
        if equation.powers is None:
            weights = equation.weights / self.scale
            bias = without_rounding_noise(equation.bias - weights @ self.centre, equation.bias)
            return replace(equation, weights=weights, bias=float(bias))
        slopes, offsets = (1 / self.scale).tolist(), (-self.centre / self.scale).tolist()
        terms = [tuple(np.repeat(np.arange(len(row)), row).tolist()) for row in equation.powers]
        parts: dict[tuple[int, ...], list[float]] = defaultdict(list, {(): [equation.bias]})
        for term, weight in zip(terms, equation.weights.tolist(), strict=True):
            for keeps in product((True, False), repeat=len(term)):
                choice = list(zip(term, keeps, strict=True))
                factors = (slopes[feature] if keep else offsets[feature] for feature, keep in choice)
                parts[tuple(feature for feature, keep in choice if keep)].append(weight * prod(factors))
        totals = [float(without_rounding_noise(sum(parts[term]), max(parts[term], key=abs))) for term in (*terms, ())]
        return replace(equation, weights=np.array(totals[:-1]), bias=totals[-1])
