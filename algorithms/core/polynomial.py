"""Monomials of the features, and polynomials rewritten in the data's own units."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement, product
from math import prod

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.model import Equation
from algorithms.core.notation import superscripted
from algorithms.core.scaling import Scaler

Term = tuple[int, ...]  # the features multiplied, in rising order: (0, 0, 1) is x₁²x₂
MOST_TERMS = 1000


def monomials(features: int, degree: int) -> list[Term]:
    return [term for size in range(1, degree + 1) for term in combinations_with_replacement(range(features), size)]


def term_name(term: Term, names: Sequence[str]) -> str:
    return "·".join(superscripted(names[feature], power) for feature, power in Counter(term).items())


def term_values(x: Floats, terms: Sequence[Term]) -> Floats:
    """Rows × terms, stored by column. `terms` are monomials: each is an earlier one times a feature."""
    table, positions = np.empty((len(terms), len(x))), {term: position for position, term in enumerate(terms)}
    table[: x.shape[1]] = x.T
    for position in range(x.shape[1], len(terms)):
        *earlier, feature = terms[position]
        np.multiply(table[positions[tuple(earlier)]], table[feature], out=table[position])
    return table.T


def in_own_units(equation: Equation, terms: Sequence[Term], scaler: Scaler) -> Equation:
    """Put (x − centre)/scale for each feature, and multiply out. `terms` must hold each of its terms' divisors."""
    slopes, offsets = (1 / scaler.scale).tolist(), (-scaler.centre / scaler.scale).tolist()
    parts: dict[Term, list[float]] = defaultdict(list, {(): [equation.bias]})
    for term, weight in zip(terms, equation.weights.tolist(), strict=True):
        for keeps in product((True, False), repeat=len(term)):
            choice = list(zip(term, keeps, strict=True))
            factors = (slopes[feature] if keep else offsets[feature] for feature, keep in choice)
            parts[tuple(feature for feature, keep in choice if keep)].append(weight * prod(factors))

    def total(term: Term) -> float:
        return sum(parts[term]) if abs(sum(parts[term])) > 1e-12 * max(map(abs, parts[term])) else 0.0

    powers = np.array([np.bincount(term, minlength=len(slopes)) for term in terms])
    linear = len(terms) == len(slopes)
    return Equation(equation.name, np.array([total(term) for term in terms]), total(()), None if linear else powers)
