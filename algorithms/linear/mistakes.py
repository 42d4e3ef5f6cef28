"""What the perceptron family shares: the test y·g ≤ 0, the criterion, and their wording."""

from statistics import median

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.algorithms.base.history import CHUNK_WORK, LAST_CHANGE, UPDATE, VISIT, Clock, Curve, Rule, State, Stop
from separatrix.algorithms.base.notation import dot_product, number, signed, vector, without_rounding_noise
from separatrix.algorithms.base.order import RowOrder
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Line
from separatrix.algorithms.numerics.arrays import Floats, blocks, compiled, inlined
from separatrix.algorithms.numerics.threads import parallel_map
from separatrix.resources.translation import tr


@inlined
def discriminant(x: Floats, i: int, w: Floats) -> float:
    """g = w·xᵢ + b, with b last in `w`."""
    g = 0.0
    for j in range(x.shape[1]):
        g += w[j] * x[i, j]
    return g + float(w[x.shape[1]])


@inlined
def add_row(w: Floats, amount: float, x: Floats, i: int) -> None:
    """w += amount·xᵢ and b += amount."""
    for j in range(x.shape[1]):
        w[j] += amount * x[i, j]
    w[x.shape[1]] += amount


@inlined
def is_mistake(y: float, g: float, zero: float, on_line: float) -> bool:
    """y·g ≤ 0, where a g within `zero` of 0 is 0. On the line, rows with y ≥ `on_line` are mistakes."""
    return y * g <= (zero if y >= on_line else -zero)


@inlined
def count_update(clock: Clock) -> int:
    clock[UPDATE] += 1
    clock[LAST_CHANGE] = clock[VISIT]
    return int(clock[UPDATE])


@inlined
def clean_epoch(clock: Clock, rows: int) -> bool:
    """Whether an epoch has just ended without an update."""
    return bool(clock[VISIT] % rows == 0 and clock[LAST_CHANGE] <= clock[VISIT] - rows)


@compiled
def count_mistakes(
    x: Floats, y: Floats, w: Floats, zero: float, on_line: float, most_loss: float, most_errors: float
) -> tuple[float, float]:
    """The criterion Σ −y·g over the mistakes, and their number. It gives up once either passes its bound."""
    criterion, errors = 0.0, 0.0
    for i in range(len(x)):
        g = discriminant(x, i, w)
        criterion += max(-y[i] * g, 0.0)
        errors += is_mistake(y[i], g, zero, on_line)
        if criterion > most_loss or errors > most_errors:
            break
    return (criterion if criterion > zero else 0.0), errors


def sample_lines(samples: TrainingSet, row: int, weights: Floats, g: float) -> tuple[Line, ...]:
    """The row visited, and its g with the numbers put in."""
    x = samples.x[row]
    return (
        (tr("row {number}", number=samples.row_numbers[row]), f"x = {vector(x)},  y = {signed(samples.y[row])}"),
        ("g", f"{dot_product(weights[:-1], x, weights[-1])} = {number(g)}"),
    )


def correction_lines(before: Floats, after: Floats, amount: str, direction: Floats) -> tuple[Line, ...]:
    """w ← w + amount·direction and the same for b, with the numbers put in."""
    old, new = without_rounding_noise(before, after - before), without_rounding_noise(after, after - before)
    tail = amount if direction[-1] == 1 else f"{amount}·({number(direction[-1])})"
    return (
        ("w ←", f"{vector(old[:-1])} + {amount}·{vector(direction[:-1])} = {vector(new[:-1])}"),
        ("b ←", f"{number(old[-1])} + {tail} = {number(new[-1])}"),
    )


class MistakeRule(Rule):
    """A rule that corrects mistakes until none is left."""

    seeks_solution_region = True

    def __init__(self, samples: TrainingSet, weights: Floats, rate: float, zero_is_mistake: bool = True) -> None:
        self.samples, self._start, self.rate = samples, weights, rate
        self.curves = (Curve(tr("criterion Σ −y·g")), Curve(tr("errors")))
        # By hand 0.1 + 0.2 − 0.3 is 0, and so a mistake. Rounding must not decide otherwise.
        self.zero = 1e-11 * rate * median(np.abs(samples.x[:64]).max(axis=1).tolist()) ** 2 + 1e-300
        self.parts = blocks(len(samples.x), samples.x.shape[1] + 4, 1 << 18)
        self.on_line = -1.0 if zero_is_mistake else 1.0

    def start(self) -> Floats:
        return self._start.copy()

    def losses(self, state: State) -> tuple[float, ...]:
        x, y, rule = self.samples.x, self.samples.y, (state.values, self.zero, self.on_line, np.inf, np.inf)
        counts = parallel_map(lambda rows: count_mistakes(x[rows], y[rows], *rule), self.parts)
        return tuple(map(sum, zip(*counts, strict=True)))

    def stop_at_limit(self, state: State) -> Stop:
        _, errors = count_mistakes(self.samples.x, self.samples.y, state.values, self.zero, self.on_line, np.inf, 0.0)
        return "limit" if errors else "converged"

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "converged":
            return tr("Converged after {updates}.", updates=update_count(state.update))
        return tr(
            "Mistakes are left after {updates}, at the limit of epoch {epochs:,}.",
            epochs=state.visit // self.visits_per_epoch,
            updates=update_count(state.update),
        )


class SampleRule(MistakeRule):
    """One that visits a row at a time."""

    def __init__(
        self,
        samples: TrainingSet,
        weights: Floats,
        rate: float,
        order: str,
        max_epochs: int,
        zero_is_mistake: bool = True,
    ) -> None:
        super().__init__(samples, weights, rate, zero_is_mistake)
        n, d = samples.x.shape
        self.order = RowOrder(samples, order)
        self.visits_per_epoch, self.max_visits = n, n * max_epochs
        self.chunk_visits = max(CHUNK_WORK // (d + 8), 1)


class PairRule(SampleRule):
    """One that visits a row at a time, with one line between two classes."""

    def columns(self) -> tuple[str, ...]:
        return (tr("row"), "y", "y·g", *super().columns())

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        if before is None:
            return (None, None, None, *super().cells(before, after))
        row, g = self.visited(before)
        y = self.samples.y[row]
        return (int(self.samples.row_numbers[row]), int(y), float(y * g) + 0.0, *super().cells(before, after))

    def visited(self, before: State) -> tuple[int, float]:
        row = self.order.row(before.visit + 1)
        weights = self.weights(before)
        g = float(self.samples.x[row] @ weights[:-1] + weights[-1])
        return row, g if abs(g) > self.zero else 0.0
