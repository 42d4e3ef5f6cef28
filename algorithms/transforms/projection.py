"""Fewer features: a row's coordinates along a few axes, z = Wᵀ(x − m)."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from math import comb
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.notation import number, without_rounding_noise
from separatrix.algorithms.base.pipeline import Equation, Transform
from separatrix.algorithms.base.sheets import Explanation, Rounded, Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.transforms.polynomial import MOST_TERMS, Polynomial, monomials
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class Projection(Transform):
    prefix: ClassVar[str]  # of an axis's name
    rebuilds: ClassVar[bool]  # the axes are orthonormal, so `undo` gives the nearest point that they can reach

    centre: Floats
    axes: Floats  # features × the axes kept
    eigenvalues: Floats  # the largest first, with those of the axes left out
    total: float  # of all the eigenvalues

    def apply(self, x: Floats) -> Floats:
        x -= self.centre
        return x @ self.axes

    @property
    def kept(self) -> int:
        return int(self.axes.shape[1])

    @property
    def share(self) -> str:
        """Of the eigenvalues' total, in the axes kept."""
        return f"{number(100 * self.eigenvalues[: self.kept].sum() / self.total, 4)}\u00a0%"

    @abstractmethod
    def summary(self) -> str:
        """What was kept."""

    @abstractmethod
    def shortage(self) -> str:
        """Why there are fewer axes than were asked for."""

    def names(self, features: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(f"{self.prefix}{place}" for place in range(1, self.kept + 1))

    def numbers(self) -> dict[str, Any]:
        return {"reduction": {"centre": self.centre.tolist(), "axes": self.axes.T.tolist()}}

    def details(self, features: tuple[str, ...]) -> Explanation:
        shares = 100 * self.eigenvalues / self.total
        rows = [
            (f"{self.prefix}{place}", float(value), Rounded.to(2, share), Rounded.to(2, so_far))
            for place, (value, share, so_far) in enumerate(np.array([self.eigenvalues, shares, shares.cumsum()]).T, 1)
        ]
        header = (tr("axis"), tr("eigenvalue"), tr("share, %"), tr("so far, %"))
        axes = np.column_stack([without_rounding_noise(self.centre, 1e-3 * np.sqrt(self.total)), self.axes])
        return Explanation(
            ((tr("axes"), self.summary()),),
            (
                Sheet(tr("Eigenvalues"), header, rows),
                Sheet.of_matrix(tr("Axes"), features, (tr("mean"), *self.names(features)), axes),
            ),
        )

    def can_rewrite(self, equation: Equation) -> bool:
        """A curve along a few axes has a term for every product of the features, which may be too many."""
        degree = 1 if equation.powers is None else int(equation.powers.sum(axis=1).max())
        return degree == 1 or comb(len(self.centre) + degree, degree) - 1 <= MOST_TERMS

    def rewritten(self, equation: Equation) -> Equation:
        """Put Wᵀ(x − m) for z, and multiply out."""
        if equation.powers is None:
            weights = self.axes @ equation.weights
            return replace(equation, weights=weights, bias=float(equation.bias - weights @ self.centre))
        # With a 1 after the coordinates, a polynomial is one table of coefficients with an index for each factor.
        (d, k), degree = self.axes.shape, int(equation.powers.sum(axis=1).max())
        table = np.zeros((k + 1,) * degree)
        for powers, weight in zip(equation.powers, equation.weights, strict=True):
            table[tuple(np.repeat(np.arange(k + 1), [*powers, degree - powers.sum()]))] += weight
        substitution = np.block([[self.axes, np.zeros((d, 1))], [-self.centre @ self.axes, np.ones(1)]])
        for _ in range(degree):
            table = np.tensordot(table, substitution, (0, 1))
        sums = dict.fromkeys([*(terms := monomials(d, degree)), ()], 0.0)
        for factors, weight in np.ndenumerate(table):
            sums[tuple(sorted(factor for factor in factors if factor < d))] += weight
        bias = float(equation.bias + sums.pop(()))
        return Polynomial(terms).rewritten(Equation(equation.name, np.array(list(sums.values())), bias))
