"""Naive Bayes on categories: P(x|ω) = Π P(xⱼ|ω), each factor counted. In a mixed table, numbers are Gaussian.

A value that no training row has tells nothing of the class, so its factor is left out, as is that of a missing one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line, Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.categories import UNSEEN, Categories, NumberCategories, TextCategories
from separatrix.algorithms.probabilistic.density import Density, ln
from separatrix.algorithms.probabilistic.gaussian import Estimator, Gaussians, fit_gaussians
from separatrix.algorithms.transforms.scaling import Standardise
from separatrix.resources.translation import tr

MOST_WRITTEN = 24  # factors in a line, and classes with a line


def estimate(counts: Floats, s: float) -> tuple[Floats, Floats]:
    """P(value|ω) = (count + s) / (rows + s·values), as numerators and denominators. Each is classes × values."""
    above = counts + s
    above[~above.any(axis=1)] = 1  # nothing is known of a class whose every cell is missing
    return above, np.broadcast_to(above.sum(axis=1, keepdims=True), above.shape)


class Counted:
    """One column's table, classes × values."""

    def __init__(self, column: Categories, samples: TrainingSet, smoothing: float) -> None:
        self.column, codes = column, column.codes(samples.x)
        self.counts, known = np.zeros((len(samples.classes), len(column.values))), codes != UNSEEN
        np.add.at(self.counts, (samples.labels[known], codes[known]), 1)
        self.above, self.below = estimate(self.counts, smoothing)
        self.probabilities = self.above / self.below
        self._logs = np.column_stack([ln(self.probabilities), np.zeros(len(self.counts))])  # the last is UNSEEN's

    def log_probabilities(self, x: Floats) -> Floats:
        return self._logs[:, self.column.codes(x)]


def fit_naive(samples: TrainingSet, smoothing: float, gaussian_numbers: bool) -> Work[Density]:
    in_texts = {text.first + offset for text in samples.texts for offset in range(len(text.values))}
    numeric = [j for j in range(samples.x.shape[1]) if j not in in_texts]
    if gaussian_numbers and not in_texts:
        return (yield from fit_gaussians(samples, Estimator("diagonal")))
    tables = []
    texts = {text.first: text for text in samples.texts}
    for j in sorted([*texts, *(() if gaussian_numbers else numeric)]):
        column = TextCategories(texts[j], samples) if j in texts else NumberCategories(j, samples)
        tables.append(Counted(column, samples, smoothing))
        yield Fit()
    if gaussian_numbers and numeric:
        gaussians = yield from fit_gaussians(_only(numeric, samples), Estimator("diagonal"))
        return Naive(tables, numeric, gaussians, gaussians.notes)
    note = tr(
        "Each distinct number is a category. Any other is left out of the product, so the plot's colours between "
        "them ignore that feature. For measurements, choose Categories and Gaussians."
    )
    return Naive(tables, [], None, (note,) if numeric else ())


@dataclass(frozen=True, eq=False)
class Naive(Density):
    has_zeros = True

    tables: list[Counted]
    numeric: list[int]  # the features of `gaussians`
    gaussians: Gaussians | None
    notes: tuple[str, ...] = ()

    def log_likelihoods(self, x: Floats) -> Floats:
        counted = sum(table.log_probabilities(x) for table in self.tables)
        return np.asarray(counted + (self.gaussians.log_likelihoods(x[:, self.numeric]) if self.gaussians else 0))

    def log_volume(self, samples: TrainingSet) -> float:
        return float(np.log(samples.units.unit(samples.x.shape[1])[self.numeric]).sum())

    def point_lines(self, point: Floats, samples: TrainingSet, priors: Floats) -> tuple[Line, ...]:
        codes = [(table, int(table.column.codes(point[None])[0])) for table in self.tables]
        seen = [(table, code) for table, code in codes if code != UNSEEN]
        lines = []
        if unseen := listed(table.column.name for table, code in codes if code == UNSEEN):
            lines.append((tr("left out"), tr("{names}: no training row has this value", names=unseen)))
        if max(len(seen) + len(self.numeric), len(priors)) > MOST_WRITTEN:
            return tuple(lines)
        densities, rows = self._densities(point, samples), len(samples.x)
        factors = [f"P({table.column.name}\u00a0=\u00a0{table.column.values[code]}|ω)" for table, code in seen]
        factors += [f"p({samples.features[j]}|ω)" for j in self.numeric]
        lines.append((tr("product"), " × ".join(["P(ω)", *factors])))
        for i, name in enumerate(samples.classes):
            prior = (samples.counts[i], rows) if priors[i] == samples.counts[i] / rows else (priors[i], 1)
            fractions = [(table.above[i, code], table.below[i, code]) for table, code in seen]
            lines.append((name, _product([prior, *fractions, *((density, 1) for density in densities[i])])))
        return tuple(lines)

    def geometry(self) -> Geometry:
        return Geometry(outcomes=self.tables[0].column.outcomes if len(self.tables) == 1 and not self.numeric else None)

    def details(self, samples: TrainingSet) -> Explanation:
        counts: list[tuple[Cell, ...]] = []
        fractions: list[tuple[Cell, ...]] = []
        for table in self.tables:
            for code, value in enumerate(table.column.values):
                name = f"{table.column.name} = {value}"
                counts.append((name, *map(int, table.counts[:, code])))
                fractions.append((name, *map(_fraction, table.above[:, code], table.below[:, code])))
        header = ("", *samples.classes)
        sheets = Sheet(tr("Counts"), header, counts), Sheet("P(xⱼ | ω)", header, fractions)
        gaussian = self.gaussians.details(_only(self.numeric, samples)).sheets if self.gaussians else ()
        return Explanation(sheets=(*sheets, *gaussian))

    def numbers(self) -> dict[str, Any]:
        columns = [
            {
                "name": table.column.name,
                "values": list(table.column.values),
                "counts": table.counts.astype(int).tolist(),
                "probabilities": table.probabilities.tolist(),
            }
            for table in self.tables
        ]
        if self.gaussians:
            return self.gaussians.numbers() | {"density": "mixed", "categories": columns, "numeric": self.numeric}
        return {"density": "categorical", "categories": columns}

    def _densities(self, point: Floats, samples: TrainingSet) -> Floats:
        """p(xⱼ|ω) in the data's own units, classes × numeric features."""
        if not self.gaussians:
            return np.empty((len(samples.classes), 0))
        deviations, unit = np.sqrt(self.gaussians.variances), samples.units.unit(len(point))[self.numeric]
        z = ((point[self.numeric] - self.gaussians.means) / deviations).clip(-100, 100)
        return np.asarray(np.exp(-(z**2) / 2) / (np.sqrt(2 * np.pi) * deviations * unit))


def _only(features: list[int], samples: TrainingSet) -> TrainingSet:
    d = samples.x.shape[1]
    units = Standardise(samples.units.undo(np.zeros(d))[features], samples.units.unit(d)[features])
    names = tuple(samples.features[j] for j in features)
    return replace(samples, x=samples.x.take(features, axis=1), features=names, units=Pipeline((units,)), texts=())


def _fraction(above: float, below: float) -> str:
    return number(above, 4) if below == 1 else f"{number(above)}/{number(below)}"


def _product(factors: Sequence[tuple[float, float]]) -> str:
    """Such as 6/15 × 2/6 × 3/6 = 1/15 = 0.06667."""
    steps = [" × ".join(_fraction(above, below) for above, below in factors)]
    exact = prod(Fraction(float(above)) / Fraction(float(below)) for above, below in factors)
    if 1 < exact.denominator < 10**6:
        steps.append(str(exact))
    return " = ".join([*steps, number(prod(float(above / below) for above, below in factors), 4)])
