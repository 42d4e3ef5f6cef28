"""The batch perceptron: one update adds η·Σ y·x over all the current mistakes."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from separatrix.algorithms.base.algorithm import PERCEPTRONS, Training, iterate
from separatrix.algorithms.base.history import CHUNK_WORK, UPDATE, VISIT, Clock, State, Stop
from separatrix.algorithms.base.notation import LONGEST_VECTOR, number, vector, without_rounding_noise
from separatrix.algorithms.base.parameters import setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import MistakeRule, add_row, correction_lines, discriminant, is_mistake
from separatrix.algorithms.linear.start import MAX_EPOCHS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, Indices, compiled
from separatrix.algorithms.numerics.threads import parallel_map
from separatrix.resources.translation import QT_TR_NOOP, tr


@compiled
def correct_together(x: Floats, y: Floats, w: Floats, rate: float, zero: float, clock: Clock, until: int) -> bool:
    """True once no mistake is left."""
    total = np.empty_like(w)
    while clock[UPDATE] < until:
        total[:] = 0.0
        mistakes = 0
        for i in range(len(x)):
            if is_mistake(y[i], discriminant(x, i, w), zero, -1.0):
                add_row(total, y[i], x, i)
                mistakes += 1
        if mistakes == 0:
            return True
        for j in range(len(w)):
            w[j] += rate * total[j]
        clock[VISIT] = clock[UPDATE] = clock[UPDATE] + 1
    return False


@dataclass(frozen=True)
class BatchPerceptron(TwoClassAlgorithm):
    key = "batch-perceptron"
    title = QT_TR_NOOP("Batch perceptron")
    family = PERCEPTRONS
    rule = QT_TR_NOOP("w ← w + η·Σ y·x over all rows with y·g ≤ 0")
    idea = QT_TR_NOOP(
        "Add up all the rows that are on the wrong side, and correct for them at once. This is gradient descent on "
        "the perceptron criterion."
    )
    watch = QT_TR_NOOP("The first steps are large, because many rows are wrong. They shrink as the mistakes get fewer.")
    fails = QT_TR_NOOP("If no line separates the classes it never settles, and features far from zero make it slow.")
    formula = (
        r"$\mathbf{w} \leftarrow \mathbf{w} + \eta \sum_{y\,g \leq 0} y\, \mathbf{x},\quad b \leftarrow b + \eta "
        r"\sum_{y\,g \leq 0} y$"
    )
    needs_separable = True

    rate: float = setting(1.0, RATE)
    start: Start = setting("zero", START)
    max_epochs: int = setting(500, MAX_EPOCHS)

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        yield from iterate(BatchPerceptronRule(self, samples, weights))


class BatchPerceptronRule(MistakeRule):
    def __init__(self, settings: BatchPerceptron, samples: TrainingSet, weights: Floats) -> None:
        super().__init__(samples, weights, settings.rate)
        n, d = samples.x.shape
        self.max_visits = settings.max_epochs
        self.chunk_visits = max(CHUNK_WORK // (n * (d + 4)), 1)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, until = self.samples.x, self.samples.y, min(until_visit, until_update)
        return "converged" if correct_together(x, y, state.values, self.rate, self.zero, state.clock, until) else None

    def explain(self, before: State, after: State) -> Explanation:
        found, sums = zip(*parallel_map(partial(self._mistakes, before.values), self.parts), strict=True)
        rows = np.concatenate(found)
        x, y = self.samples.x[rows[:4]], self.samples.y[rows[:4]]
        total = without_rounding_noise(np.sum(sums, axis=0), np.append(x[0], 1))
        listed = [str(row) for row in self.samples.row_numbers[rows[:LONGEST_VECTOR]]]
        listed += ["…"] * (len(rows) > LONGEST_VECTOR)
        terms = " ".join(f"{'+' if sign > 0 else '−'} {vector(point)}" for point, sign in zip(x, y, strict=True))
        lines = (
            ("y·g ≤ 0", tr("mistakes: {count:,}, in rows {rows}", count=len(rows), rows=", ".join(listed))),
            ("Σ y·x", f"{terms} = " * (len(rows) <= 4) + vector(total[:-1])),
            ("Σ y", number(total[-1])),
        )
        return Explanation(lines + correction_lines(before.values, after.values, number(self.rate), total), rows=rows)

    def columns(self) -> tuple[str, ...]:
        return (tr("mistakes"), *super().columns())

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (int(self.losses(before)[1]) if before else None, *super().cells(before, after))

    def _mistakes(self, w: Floats, some: slice) -> tuple[Indices, Floats]:
        """Those among some of the rows, and their Σ y·(x, 1)."""
        x, y = self.samples.x[some], self.samples.y[some]
        wrong = y * (x @ w[:-1] + w[-1]) <= self.zero
        signs = y * wrong
        return np.flatnonzero(wrong) + some.start, np.append(signs @ x, signs.sum())
