"""What the linear methods produce: one hyperplane for two classes, or a linear function for each of many."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.model import ROUNDING, ClassLine, Discriminant, Geometry, Model, Tie
from separatrix.algorithms.base.notation import dot_product, number
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.threads import predict_in_blocks
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class LinearModel(Discriminant):
    """g(x) = w·x + b"""

    weights: Floats
    bias: float

    @staticmethod
    def of(augmented: Floats) -> "LinearModel":
        return LinearModel(augmented[:-1].copy(), float(augmented[-1]))

    @property
    def line(self) -> "LinearModel":
        return self

    @property
    def augmented(self) -> Floats:
        return np.append(self.weights, self.bias)

    @property
    def zero(self) -> float:
        """A g this small is 0: a point on the line stays on it, whichever way w·x happened to round."""
        return ROUNDING * abs(self.bias)

    def g(self, x: Floats) -> Floats:
        values = x @ self.weights
        values += self.bias
        return values

    def predict(self, x: Floats) -> Indices:
        def decide(rows: Floats) -> NDArray[np.bool_]:
            sums = rows @ self.weights
            second, surely = (sums <= doubt - self.bias for doubt in np.array([1, -1]) * tie.at_most(sums))
            return second if np.array_equal(second, surely) else sums + self.bias <= tie.at(rows)

        tie = self.tie()
        return predict_in_blocks(decide, x)

    def tie(self) -> Tie:
        return Tie(self.zero, ROUNDING * np.abs(self.weights))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        g = float(self.g(point[None])[0])
        g = g if abs(g) > self.tie().at(point) else 0.0
        lines = [("g(x)", f"{dot_product(self.weights, point, self.bias)} = {number(g)} {'>' if g > 0 else '≤'} 0")]
        if length := float(np.linalg.norm(self.weights)):
            lines.append(
                (tr("distance"), f"|g| / ‖w‖ = {number(abs(g))} / {number(length)} = {number(abs(g) / length)}")
            )
        return Explanation(tuple(lines))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return (samples.units.rewritten(Equation("", self.weights, self.bias)),)

    def numbers(self) -> dict[str, Any]:
        return {"weights": self.weights.tolist(), "bias": self.bias}


@dataclass(frozen=True, eq=False)
class LinearMachine(Model):
    """gᵢ(x) = wᵢ·x + bᵢ for each class, and the largest wins."""

    weights: Floats  # classes × features
    biases: Floats

    def scores(self, x: Floats) -> Floats:
        table = self.weights @ x.T
        table += self.biases[:, None]
        return table.T

    def tie(self) -> Tie:
        return Tie(ROUNDING * float(np.abs(self.biases).max()), ROUNDING * np.abs(self.weights).max(axis=0))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        rows = [
            (name, dot_product(w, point, b), float(w @ point + b))
            for name, w, b in zip(samples.classes, self.weights, self.biases, strict=True)
        ]
        return largest_g(self, point, samples, Sheet(tr("Discriminants"), (tr("class"), "w·x + b", "g(x)"), rows))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return tuple(
            replace(LinearModel(w, float(b)).equations(samples)[0], name=name)
            for name, w, b in zip(samples.classes, self.weights, self.biases, strict=True)
        )

    def geometry(self) -> Geometry:
        augmented = np.column_stack([self.weights, self.biases])
        pairs = combinations(range(len(augmented)), 2)
        return Geometry(lines=tuple(ClassLine(LinearModel.of(augmented[i] - augmented[j]), i, j) for i, j in pairs))

    def numbers(self) -> dict[str, Any]:
        return {"class_weights": self.weights.tolist(), "class_biases": self.biases.tolist()}


def largest_g(model: Model, point: Floats, samples: TrainingSet, sheet: Sheet) -> Explanation:
    scores = model.scores(point[None])
    winner = int(model.predict(point[None])[0])
    why = tr("{name}: the largest g, {value}", name=samples.classes[winner], value=number(scores[0, winner]))
    return Explanation(((tr("decision"), why),), (sheet,))
