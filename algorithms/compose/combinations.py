"""Models for more than two classes, built from discriminant functions."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from separatrix.algorithms.base.model import ClassLine, Discriminant, Geometry, Model, Tie
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Sheet, numbers_in
from separatrix.algorithms.compose.subproblems import Subproblem
from separatrix.algorithms.linear.models import LinearMachine, LinearModel, largest_g
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.threads import predict_in_blocks
from separatrix.resources.translation import tr


@dataclass(frozen=True, eq=False)
class Combination(Model):
    """Two-class models put together. During training it has only those begun so far."""

    scheme: ClassVar[str]
    classes: int
    problems: tuple[Subproblem, ...]
    parts: tuple[Discriminant, ...]

    def tie(self) -> Tie:
        """The widest of the parts'."""
        ties = [part.tie() for part in self.parts]
        weights = [tie.weights for tie in ties if tie.weights is not None]
        return Tie(max(tie.least for tie in ties), np.max(weights, axis=0) if weights else None)

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        return tuple(
            replace(equation, name=problem.name)
            for problem, part in self._each()
            for equation in part.equations(samples)
        )

    def geometry(self) -> Geometry:
        lines = [ClassLine(part, p.first, p.second) for p, part in self._each() if isinstance(part, LinearModel)]
        supports = [rows for p, part in self._each() if (rows := p.whole_rows(part.geometry().support)) is not None]
        return Geometry(lines=tuple(lines), support=np.unique(np.concatenate(supports)) if supports else None)

    def details(self, samples: TrainingSet) -> Explanation:
        facts = [(problem.name, part.details(problem.samples)) for problem, part in self._each()]
        parts = [{"problem": name, **numbers_in(each.lines)} for name, each in facts]
        lines = [Fact.of(name, ", ".join(map(" ".join, each.lines)), parts=parts) for name, each in facts if each.lines]
        sheets = [replace(sheet, title=f"{name}: {sheet.title}") for name, each in facts for sheet in each.sheets]
        return Explanation(tuple(lines), tuple(sheets))

    def numbers(self) -> dict[str, Any]:
        parts = [{"first": p.first, "second": p.second} | part.numbers() for p, part in self._each()]
        return {"multiclass": self.scheme, "parts": parts}

    def _each(self) -> Iterator[tuple[Subproblem, Discriminant]]:
        return zip(self.problems, self.parts, strict=False)

    def _g(self, x: Floats) -> Floats:
        """Parts × rows. Lines share one matrix product, which reads x once."""
        lines = [part for part in self.parts if isinstance(part, LinearModel)]
        if len(lines) < len(self.parts):
            return np.array([part.g(x) for part in self.parts])
        return LinearMachine(np.array([g.weights for g in lines]), np.array([g.bias for g in lines])).scores(x).T

    def _sheet(self, point: Floats) -> Sheet:
        rows = [(p.name, float(part.g(point[None])[0])) for p, part in self._each()]
        return Sheet(tr("Discriminants"), (tr("problem"), "g(x)"), rows)


class OneVsRest(Combination):
    """The largest g wins. A class whose turn has not come has g = 0."""

    scheme = "one-vs-rest"

    def scores(self, x: Floats) -> Floats:
        table = self._g(x)
        return (table if len(table) == self.classes else np.pad(table, ((0, self.classes - len(table)), (0, 0)))).T

    def ambiguous(self, x: Floats) -> Floats:
        """No class claims the point, or two do."""
        ranked = np.sort(self.scores(x), axis=1)
        return np.asarray(np.maximum(-ranked[:, -1], ranked[:, -2]))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        return largest_g(self, point, samples, self._sheet(point))


class OneVsOne(Combination):
    """Each pair votes. Tied votes go to the class with the largest sum of g in its favour."""

    scheme = "one-vs-one"
    decides_by_vote = True

    def scores(self, x: Floats) -> Floats:
        votes, favour = self._poll(x, self.tie())
        return np.asarray(votes + favour / (3 * (np.abs(favour) + 1))).T

    def predict(self, x: Floats) -> Indices:
        def decide(rows: Floats) -> Indices:
            votes, favour = self._poll(rows, tie)
            return tie.first_largest(np.where(votes == votes.max(axis=0), favour, -np.inf), rows)

        tie = self.tie()
        return predict_in_blocks(decide, x, 4)

    def ambiguous(self, x: Floats) -> Floats:
        """No class beats every other."""
        worst = np.full((self.classes, len(x)), np.inf)
        for problem, g in zip(self.problems, self._g(x), strict=False):
            worst[problem.first] = np.minimum(worst[problem.first], g)
            worst[problem.second] = np.minimum(worst[problem.second], -g)
        return np.asarray(-np.nan_to_num(worst, posinf=0).max(axis=0))

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        votes = self._poll(point[None], self.tie())[0][:, 0].astype(int)
        lines = [(tr("votes"), ", ".join(f"{name} {n}" for name, n in zip(samples.classes, votes, strict=True)))]
        if np.count_nonzero(votes == votes.max()) > 1:
            lines.append((tr("tie"), tr("the class with the largest sum of g in its favour wins")))
        return Explanation(
            ((tr("decision"), samples.classes[self.predict(point[None])[0]]), *lines), (self._sheet(point),)
        )

    def _poll(self, x: Floats, tie: Tie) -> tuple[Floats, Floats]:
        """Classes × rows: the votes, and the sums of g in each class's favour."""
        firsts, seconds = self._sides()
        votes, favour = np.empty((2, self.classes, len(x)))
        for rows in blocks(len(x), len(self.parts), least=4096):
            g = self._g(x[rows])
            won = g > tie.at(x[rows])
            votes[:, rows], favour[:, rows] = firsts @ won + seconds @ ~won, (firsts - seconds) @ g
        return votes, favour

    def _sides(self) -> tuple[Floats, Floats]:
        """Classes × parts: 1 where the class is the part's first, and where it is its second."""
        begun, identity = self.problems[: len(self.parts)], np.eye(self.classes)
        return identity[:, [p.first for p in begun]], identity[:, [p.second or 0 for p in begun]]
