"""The perceptron for many classes: a weight vector for each, and the largest g wins.

When a rival class r scores as high as the sample's own class c: w_c += η·x and w_r −= η·x, and the same for b.
"""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.history import UPDATE, VISIT, Clock, Curve, State, Stop
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.order import Order, rows_ahead
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.combinations import Subproblem
from separatrix.algorithms.linear.mistakes import (
    SampleRule,
    add_row,
    clean_epoch,
    correction_lines,
    count_update,
    discriminant,
)
from separatrix.algorithms.linear.models import LinearMachine
from separatrix.algorithms.linear.start import Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, Indices, compiled, inlined
from separatrix.resources.translation import tr


@inlined
def strongest_rival(x: Floats, i: int, own: int, w: Floats, zero: float) -> tuple[int, float]:
    """The other class with the largest g, the first if several tie, and the own class's lead over it."""
    rival, best, mine = 0, -np.inf, 0.0
    for label in range(len(w)):
        g = discriminant(x, i, w[label])
        if label == own:
            mine = g
        elif g > best + zero:
            rival, best = label, g
    return rival, mine - best


@compiled
def correct_rivals(
    x: Floats,
    labels: Indices,
    w: Floats,
    rate: float,
    zero: float,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
) -> bool:
    """True once a whole epoch has passed without a mistake."""
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update:
        for i in rows_ahead(order, clock[VISIT], until_visit):
            clock[VISIT] += 1
            rival, lead = strongest_rival(x, i, labels[i], w, zero)
            if lead <= zero:
                add_row(w[labels[i]], rate, x, i)
                add_row(w[rival], -rate, x, i)
                if count_update(clock) == until_update:
                    break
        if clean_epoch(clock, len(x)):
            return True
    return False


@compiled
def count_shortfalls(x: Floats, labels: Indices, w: Floats, zero: float) -> tuple[float, float]:
    criterion, errors = 0.0, 0.0
    for i in range(len(x)):
        _, lead = strongest_rival(x, i, labels[i], w, zero)
        criterion += -lead if lead < -zero else 0.0
        errors += lead <= zero
    return criterion, errors


def starting_machine(start: Start, samples: TrainingSet) -> Work[Floats]:
    """Each class starts as it would against the rest, with a random draw of its own."""
    rows = []
    for label in range(len(samples.classes)):
        part = replace(Subproblem.of(samples, label).samples, seed=samples.seed + label)
        rows.append((yield from starting_weights(start, part)))
    return np.concatenate(rows)


class LinearMachineRule(SampleRule):
    has_weight_space = False
    seeks_solution_region = False

    def __init__(self, samples: TrainingSet, weights: Floats, rate: float, order: str, max_epochs: int) -> None:
        super().__init__(samples, weights, rate, order, max_epochs)
        self.curves = (Curve(tr("criterion Σ (rival's g − own g)")), Curve(tr("errors")))
        self.chunk_visits = max(self.chunk_visits // len(samples.classes), 1)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, labels, w, order = self.samples.x, self.samples.labels, self._table(state), self.order.buffer
        converged = correct_rivals(x, labels, w, self.rate, self.zero, order, state.clock, until_visit, until_update)
        return "converged" if converged else None

    def losses(self, state: State) -> tuple[float, ...]:
        return count_shortfalls(self.samples.x, self.samples.labels, self._table(state), self.zero)

    def stop_at_limit(self, state: State) -> Stop:
        return "limit" if self.losses(state)[1] else "converged"

    def model(self, state: State) -> Model:
        table = self._table(state)
        return LinearMachine(table[:, :-1].copy(), table[:, -1].copy())

    def explain(self, before: State, after: State) -> Explanation:
        row, own, rival, g = self._contest(before)
        x, names, corrected = np.append(self.samples.x[row], 1), self.samples.classes, after.update > before.update
        verdict = tr("mistake") if corrected else tr("correct, no change")
        comparison = f"{number(g[own])} {'≤' if corrected else '>'} {number(g[rival])} ({names[rival]}): {verdict}"
        lines = [
            (tr("row {number}", number=self.samples.row_numbers[row]), f"x = {vector(x[:-1])},  {names[own]}"),
            ("g", ", ".join(f"{name} {number(value)}" for name, value in zip(names, g, strict=True))),
            (tr("own g, rival's g"), comparison),
        ]
        for label, amount in ((own, self.rate), (rival, -self.rate)) if corrected else ():
            change = correction_lines(self._table(before)[label], self._table(after)[label], factor(amount), x)
            lines += [(f"{names[label]}: {symbol}", text) for symbol, text in change]
        return Explanation(tuple(lines), rows=np.array([row]))

    def weights(self, state: State) -> Floats:
        return state.values

    def columns(self) -> tuple[str, ...]:
        each = super().columns()
        weights = [f"{name}: {symbol}" for name in self.samples.classes for symbol in each]
        return (tr("row"), tr("class"), tr("rival"), *weights)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        if before is None:
            return (None, None, None, *super().cells(before, after))
        row, own, rival, _ = self._contest(before)
        names = self.samples.classes
        return (int(self.samples.row_numbers[row]), names[own], names[rival], *super().cells(before, after))

    def _table(self, state: State) -> Floats:
        return state.values.reshape(len(self.samples.classes), -1)

    def _contest(self, before: State) -> tuple[int, int, int, Floats]:
        """The next visit's row, its class, its strongest rival, and every class's g."""
        row = self.order.row(before.visit + 1)
        own, g = int(self.samples.labels[row]), self._table(before) @ np.append(self.samples.x[row], 1)
        g[np.abs(g) <= self.zero] = 0
        others = np.where(np.arange(len(g)) == own, -np.inf, g)
        return row, own, int(np.argmax(others >= others.max() - self.zero)), g
