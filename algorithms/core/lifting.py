"""Generalised linear discriminants: a linear method trained on the monomials of the features."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import Any

import numpy as np

from algorithms.core.arrays import Floats, Indices, blocks, column_ranges
from algorithms.core.cores import filled
from algorithms.core.history import History, Step
from algorithms.core.model import Discriminant, Equation, Explanation, Geometry, Model
from algorithms.core.notation import LONGEST_VECTOR, symbols, vector
from algorithms.core.polynomial import MOST_TERMS, Term, in_own_units, monomials, term_name, term_values
from algorithms.core.samples import TrainingSet
from algorithms.core.scaling import Scaler
from algorithms.core.training import Training
from resources.problem import Problem
from resources.translation import tr

MOST_CELLS = 50_000_000  # rows × terms


def train_lifted(train: Callable[[TrainingSet], Training], samples: TrainingSet, degree: int) -> Training:
    n, d = samples.x.shape
    count, most = comb(d + degree, degree) - 1, min(MOST_TERMS, MOST_CELLS // n)
    if count > most:
        raise Problem(
            tr(
                "Degree {degree} makes {count:,} terms of these features, and the limit is {most:,}. "
                "Choose fewer features or a lower degree, or use the SVM with a kernel.",
                degree=degree,
                count=count,
                most=most,
            )
        )
    low, high = column_ranges(samples.x)
    size = np.maximum(-low, high)
    if np.any((high > low) & (high - low < size * 1e-12 ** (1 / degree))) or size.max() > 1e100 ** (1 / degree):
        raise Problem(tr("A feature is so far from 0 that its powers lose their digits. Switch Standardise on."))
    terms = monomials(d, degree)
    names = tuple(term_name(term, samples.features) for term in terms)
    values = filled(
        np.empty((n, count)), lambda rows: term_values(samples.x[rows], terms), blocks(n, count, least=1024)
    )
    lifted = replace(samples, x=values, features=names, scaler=Scaler.identity(count))

    def lower(model: Model) -> Model:
        return (LiftedDiscriminant if isinstance(model, Discriminant) else LiftedModel)(model, terms, lifted)

    for fit in train(lifted):
        model, history = fit.model and lower(fit.model), fit.history and LiftedHistory(fit.history, lower)
        yield replace(fit, model=model, history=history, current=fit.current and lower(fit.current))


@dataclass(frozen=True, eq=False)
class LiftedModel(Model):
    inner: Model  # a function of the terms
    terms: list[Term]
    lifted: TrainingSet

    def scores(self, x: Floats) -> Floats:
        return np.concatenate([self.inner.scores(block) for block in self._lift(x)])

    def predict(self, x: Floats) -> Indices:
        return np.concatenate([self.inner.predict(block) for block in self._lift(x)])

    def ambiguous(self, x: Floats) -> Floats | None:
        parts = [part for block in self._lift(x) if (part := self.inner.ambiguous(block)) is not None]
        return np.concatenate(parts) if parts else None

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        values = term_values(point[None], self.terms)[0]
        names = [term_name(term, symbols("x", len(point))) for term in self.terms[:LONGEST_VECTOR]]
        names += ["…"] * (len(self.terms) > LONGEST_VECTOR)
        inner = self.inner.explain(values, self.lifted)
        return replace(inner, lines=((tr("terms"), f"({', '.join(names)}) = {vector(values)}"), *inner.lines))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return tuple(in_own_units(each, self.terms, samples.scaler) for each in self.inner.equations(self.lifted))

    def geometry(self) -> Geometry:
        inner = self.inner.geometry()  # its means and lines lie in the space of the terms
        return Geometry(margins=inner.margins, support=inner.support)

    def details(self, samples: TrainingSet) -> Explanation:
        return self.inner.details(self.lifted)

    def numbers(self) -> dict[str, Any]:
        return {"terms": list(self.lifted.features)} | self.inner.numbers()

    def _lift(self, x: Floats) -> Iterator[Floats]:
        for rows in blocks(max(len(x), 1), len(self.terms), least=2048):
            yield term_values(x[rows], self.terms)


class LiftedDiscriminant(LiftedModel, Discriminant):
    inner: Discriminant

    def g(self, x: Floats) -> Floats:
        return np.concatenate([self.inner.g(block) for block in self._lift(x)])


class LiftedHistory(History):
    def __init__(self, inner: History, lower: Callable[[Model], Model]) -> None:
        self._inner, self._lower = inner, lower
        self.visits, self.updates, self.cost = inner.visits, inner.updates, inner.cost
        self.curves, self.hints = inner.curves, inner.hints

    def steps(self, positions: Sequence[int], by_update: bool = False) -> Iterator[Step]:
        return (step.mapped(self._lower) for step in self._inner.steps(positions, by_update))

    def measure(self, updates: Sequence[int]) -> Iterator[tuple[float, ...]]:
        return self._inner.measure(updates)

    def epoch_end(self, visit: int) -> int:
        return self._inner.epoch_end(visit)

    def columns(self) -> tuple[str, ...]:
        return self._inner.columns()
