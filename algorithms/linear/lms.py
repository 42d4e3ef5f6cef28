"""Least mean squares: gradient descent on J = ½ Σ (g − y)².

With a = (w, b), a* the pseudo-inverse solution and G = XᵀX, the summed gradient is G(a − a*) and
J = J* + ½ (a − a*)ᵀG(a − a*). So a batch iteration costs the same however many rows there are.
"""

from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import LEAST_SQUARES, Training, iterate
from separatrix.algorithms.base.history import CHUNK_WORK, UPDATE, VISIT, Clock, Curve, Rule, State, Stop
from separatrix.algorithms.base.notation import factor, number, vector, without_rounding_noise
from separatrix.algorithms.base.order import MODE, ORDER_OF_SAMPLES, Order, RowOrder, rows_ahead
from separatrix.algorithms.base.parameters import AUTO, NONE, Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import add_row, correction_lines, discriminant, sample_lines
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, blocks, compiled, squared_lengths
from separatrix.algorithms.numerics.least_squares import LeastSquares, least_squares
from separatrix.algorithms.numerics.threads import parallel_map
from separatrix.resources.translation import QT_TR_NOOP, tr

DIVERGED = 1e6  # times the starting loss
ENDINGS: tuple[Stop | None, ...] = (None, "converged", "diverged")


@compiled
def excess_loss(root: Floats, optimum: Floats, w: Floats, gradient: Floats) -> float:
    """J − J*, with the summed gradient left in `gradient`. G is given by its root: G = RᵀR."""
    gradient[:] = 0.0
    excess = 0.0
    for i in range(len(root)):
        along = 0.0
        for j in range(len(optimum)):
            along += root[i, j] * (w[j] - optimum[j])
        excess += along * along / 2
        for j in range(len(optimum)):
            gradient[j] += along * root[i, j]
    return excess


@compiled
def descend(
    root: Floats, optimum: Floats, w: Floats, rate: float, enough: float, ceiling: float, clock: Clock, until: int
) -> int:
    """a ← a − η·Σ (g − y)·x"""
    gradient = np.empty_like(w)
    while True:
        excess = excess_loss(root, optimum, w, gradient)
        if not enough < excess < ceiling:
            return 1 if excess <= enough else 2
        if clock[UPDATE] >= until:
            return 0
        for j in range(len(w)):
            w[j] -= rate * gradient[j]
        clock[VISIT] = clock[UPDATE] = clock[UPDATE] + 1


@compiled
def widrow_hoff(
    x: Floats,
    y: Floats,
    root: Floats,
    optimum: Floats,
    values: Floats,
    rate: float,
    tolerance: float,
    enough: float,
    ceiling: float,
    order: Order,
    clock: Clock,
    until: int,
) -> int:
    """a ← a + η·(y − g)·x for one sample at a time. `values` is a, then a as it was when the epoch began."""
    n, d = x.shape
    w, earlier, gradient = values[: d + 1], values[d + 1 :], np.empty(d + 1)
    visit, ending = clock[VISIT], 0
    while visit < until and not ending:
        for i in rows_ahead(order, visit, until):
            error = y[i] - discriminant(x, i, w)
            add_row(w, rate * error, x, i)
            visit += 1
            if error * error > ceiling:
                ending = 2
                break
        if visit % n == 0 and not ending:
            # At a fixed rate the weights end in a cycle near the optimum, not on it.
            settled = np.all(np.abs(w - earlier) <= tolerance * np.abs(w - optimum))
            ending = int(settled or excess_loss(root, optimum, w, gradient) <= enough)
            earlier[:] = w
    clock[VISIT] = clock[UPDATE] = visit
    return ending


@dataclass(frozen=True)
class Lms(TwoClassAlgorithm):
    key = "lms"
    title = QT_TR_NOOP("LMS (gradient descent)")
    family = LEAST_SQUARES
    rule = QT_TR_NOOP("w ← w + η·Σ(y − g)·x descends J = ½Σ(g − y)²")
    idea = QT_TR_NOOP("Reach the least-squares line by small steps down the slope of the squared error.")
    watch = QT_TR_NOOP(
        "J falls towards the dashed floor, which is the pseudo-inverse's. Near the stable limit the path zigzags."
    )
    fails = QT_TR_NOOP("Above the stable rate it diverges, and with features of very different sizes it crawls.")
    formula = (
        r"$\mathbf{w} \leftarrow \mathbf{w} + \eta \sum_i (y_i - g_i)\, \mathbf{x}_i,\quad b \leftarrow b + \eta "
        r"\sum_i (y_i - g_i)$"
    )

    rate: float | str = setting(
        "auto",
        replace(
            RATE,
            help=QT_TR_NOOP(
                "The step size. Auto is 1/λmax of XᵀX for batch, and a quarter of that for single samples. "
                "Batch descent diverges above 2/λmax."
            ),
            choices=AUTO,
        ),
    )
    mode: str = setting("batch", MODE)
    start: Start = setting("zero", START)
    order: str = setting("cyclic", ORDER_OF_SAMPLES)
    max_iterations: int = setting(5000, MAX_ITERATIONS)
    tolerance: float = setting(
        1e-8,
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Tolerance"),
            QT_TR_NOOP("Converged when J is within this share of n/2, its value at w = 0, of the least possible J."),
            0,
            1,
            advanced=True,
        ),
    )
    target_loss: float | str = setting(
        "none",
        Parameter(
            Kind.NUMBER,
            QT_TR_NOOP("Target loss"),
            QT_TR_NOOP("Also stop as soon as J is this low."),
            0,
            choices=NONE,
            advanced=True,
        ),
    )

    def statement(self) -> tuple[str, str]:
        if self.mode == "batch":
            return super().statement()
        formula = (
            r"$\mathbf{w} \leftarrow \mathbf{w} + \eta\, (y - g)\, \mathbf{x},\quad b \leftarrow b + \eta\, (y - g)$"
        )
        return QT_TR_NOOP("For each row: w ← w + η·(y − g)·x"), formula

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        optimum = yield from least_squares(samples.x, samples.y)
        rule = (BatchLmsRule if self.mode == "batch" else WidrowHoffRule)(self, samples, weights, optimum)
        unreachable = not isinstance(self.target_loss, str) and self.target_loss < optimum.loss
        note = tr("No line reaches the target loss: the least possible J is {least}.", least=number(optimum.loss, 4))
        yield from iterate(rule, notes=(note,) * unreachable)


class LmsRule(Rule):
    auto_share: float  # of 1/λmax

    def __init__(self, settings: Lms, samples: TrainingSet, weights: Floats, optimum: LeastSquares) -> None:
        self.settings, self.samples, self._start, self.optimum = settings, samples, weights, optimum
        self.curves = (Curve("J = ½Σ(g − y)²", floor=optimum.loss),)
        roots = np.linalg.svd(optimum.root, compute_uv=False)
        self.largest_eigenvalue, self.least_eigenvalue = float(roots[0]) ** 2, float(roots[-1]) ** 2
        self.rate = self.auto_share / self.largest_eigenvalue if isinstance(settings.rate, str) else settings.rate
        half_rows = len(samples.x) / 2
        self.target = -np.inf if isinstance(settings.target_loss, str) else settings.target_loss
        self.enough = max(settings.tolerance * half_rows, self.target - optimum.loss)
        self.first_loss = float(self.surface(weights[None])[0])
        self.ceiling = DIVERGED * max(self.first_loss, half_rows)
        self.hints = {
            "rate": tr(
                "η = {rate}; the stable limit is {limit}",
                rate=number(self.rate, 3),
                limit=number(self.stable_limit(), 3),
            )
        }

    def stable_limit(self) -> float:
        return 2 / self.largest_eigenvalue

    def start(self) -> Floats:
        return self._start.copy()

    def surface(self, weights: Floats) -> Floats:
        along = (weights - self.optimum.weights) @ self.optimum.root.T
        return np.asarray(self.optimum.loss + np.einsum("ij,ij->i", along, along) / 2)

    def losses(self, state: State) -> tuple[float, ...]:
        return (float(self.surface(self.weights(state)[None])[0]),)

    def stop_at_limit(self, state: State) -> Stop:
        return "diverged" if self.rate > self.stable_limit() and self.losses(state)[0] > self.first_loss else "limit"

    def reason(self, stop: Stop, state: State) -> str:
        (loss,) = self.losses(state)
        values = {
            "count": -(-state.visit // self.visits_per_epoch),
            "loss": number(loss, 4),
            "least": number(round(self.optimum.loss, 12), 4),
            "rate": number(self.rate, 3),
            "limit": number(self.stable_limit(), 3),
        }
        if stop == "diverged":
            return tr(
                "Diverged: the rate {rate} is above the stable limit, {limit}. Lower it, or set it to Auto.", **values
            )
        if stop == "limit":
            return tr(
                "Stopped at the limit, iteration {count:,}, with J = {loss}; the least is {least}. "
                "Standardising or more iterations will bring it closer.",
                **values,
            )
        if loss <= self.target:
            return tr("Reached the target at iteration {count:,}, with J = {loss}.", **values)
        return tr("Converged at iteration {count:,}, with J = {loss}; the least is {least}.", **values)

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), "J")

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), *self.losses(after))


class BatchLmsRule(LmsRule):
    auto_share = 1.0

    def __init__(self, settings: Lms, samples: TrainingSet, weights: Floats, optimum: LeastSquares) -> None:
        super().__init__(settings, samples, weights, optimum)
        self.max_visits = settings.max_iterations
        self.chunk_visits = max(CHUNK_WORK // (2 * optimum.root.size + 20), 1)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        root, optimum, until = self.optimum.root, self.optimum.weights, min(until_visit, until_update)
        return ENDINGS[descend(root, optimum, state.values, self.rate, self.enough, self.ceiling, state.clock, until)]

    def explain(self, before: State, after: State) -> Explanation:
        root = self.optimum.root
        descent = root.T @ (root @ (self.optimum.weights - before.values))
        descent = without_rounding_noise(descent, np.linalg.norm(root, axis=0))
        return Explanation(
            (
                ("Σ(y − g)·x", vector(descent[:-1])),
                ("Σ(y − g)", number(descent[-1])),
                *correction_lines(before.values, after.values, number(self.rate), descent),
                ("J", f"{number(self.losses(before)[0])} → {number(self.losses(after)[0])}"),
            )
        )


class WidrowHoffRule(LmsRule):
    auto_share = 0.25

    def __init__(self, settings: Lms, samples: TrainingSet, weights: Floats, optimum: LeastSquares) -> None:
        x = samples.x
        self._longest = max(parallel_map(lambda rows: float(squared_lengths(x[rows]).max()), blocks(*x.shape))) + 1
        super().__init__(settings, samples, weights, optimum)
        n, d = samples.x.shape
        # An epoch closes at least η·λmin of the way. If that is as little as the tolerance, crawling looks like rest.
        slowest = self.rate * self.least_eigenvalue
        self._settled = settings.tolerance if slowest > 100 * settings.tolerance else -1.0
        self.order = RowOrder(samples, settings.order)
        self.visits_per_epoch = n
        self.max_visits = n * settings.max_iterations
        self.chunk_visits = max(CHUNK_WORK // (2 * d + 16), 1)

    def stable_limit(self) -> float:
        """Below 2/‖x‖² no single correction overshoots by more than the error it corrects."""
        return 2 / self._longest

    def start(self) -> Floats:
        return np.tile(super().start(), 2)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, root, optimum = self.samples.x, self.samples.y, self.optimum.root, self.optimum.weights
        limits = self._settled, self.enough, self.ceiling
        until = min(until_visit, until_update)
        return ENDINGS[
            widrow_hoff(x, y, root, optimum, state.values, self.rate, *limits, self.order.buffer, state.clock, until)
        ]

    def explain(self, before: State, after: State) -> Explanation:
        row, old = self.order.row(after.visit), self.weights(before)
        x, y = self.samples.x[row], self.samples.y[row]
        g = float(x @ old[:-1] + old[-1])
        lines = (
            *sample_lines(self.samples, row, old, g),
            ("y − g", number(y - g)),
            *correction_lines(old, self.weights(after), f"{number(self.rate)}·{factor(y - g)}", np.append(x, 1)),
        )
        return Explanation(lines, rows=np.array([row]))

    def columns(self) -> tuple[str, ...]:
        return (tr("row"), *super().columns())

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        row = int(self.samples.row_numbers[self.order.row(after.visit)]) if before else None
        return (row, *super().cells(before, after))
