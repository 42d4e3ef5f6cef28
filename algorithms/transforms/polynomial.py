"""Polynomial features: every product of up to `degree` features, such as x₁, x₂, x₁², x₁·x₂, x₂²."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from separatrix.algorithms.base.notation import superscripted
from separatrix.algorithms.base.pipeline import Equation, Transform
from separatrix.algorithms.numerics.arrays import Floats, column_ranges
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Term = tuple[int, ...]  # the features multiplied, in rising order: (0, 0, 1) is x₁²x₂
MOST_TERMS = 1000
MOST_CELLS = 50_000_000  # rows × terms


def monomials(features: int, degree: int) -> list[Term]:
    return [term for size in range(1, degree + 1) for term in combinations_with_replacement(range(features), size)]


@dataclass(frozen=True, eq=False)
class Polynomial(Transform):
    terms: Sequence[Term]  # the features themselves come first, and each other is an earlier one times a feature

    @classmethod
    def fitted(cls, x: Floats, degree: int) -> "Polynomial":
        count, most = comb(x.shape[1] + degree, degree) - 1, min(MOST_TERMS, MOST_CELLS // len(x))
        if count > most:
            text = tr(
                "Degree {degree} makes {count:,} terms of these features, and the limit is {most:,}. "
                "Choose fewer features or a lower degree, or use the SVM with a kernel."
            )
            raise UserError(text.format(degree=degree, count=count, most=most))
        low, high = column_ranges(x)
        size = np.maximum(-low, high)
        if np.any((high > low) & (high - low < size * 1e-12 ** (1 / degree))) or size.max() > 1e100 ** (1 / degree):
            raise UserError(tr("A feature is so far from 0 that its powers lose their digits. Switch Standardise on."))
        return cls(monomials(x.shape[1], degree))

    def apply(self, x: Floats) -> Floats:
        table = np.empty((len(self.terms), len(x)))
        table[: x.shape[1]] = x.T
        products = dict(zip(self.terms, table, strict=True))
        for term in self.terms[x.shape[1] :]:
            np.multiply(products[term[:-1]], products[term[-1:]], out=products[term])
        return table.T

    def names(self, features: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            "·".join(superscripted(features[feature], power) for feature, power in Counter(term).items())
            for term in self.terms
        )

    def rewritten(self, equation: Equation) -> Equation:
        features = self.terms[-1][-1] + 1
        return replace(equation, powers=np.array([np.bincount(term, minlength=features) for term in self.terms]))
