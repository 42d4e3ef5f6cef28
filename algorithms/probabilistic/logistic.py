"""Logistic regression: P(first class | x) = σ(g), minimising J = ½‖w‖² + C·Σ ln(1 + exp(−y·g)).

With p = σ(−y·g), the chance given to the wrong class, and x̂ = (x, 1):

    ∇J = (w, 0) − C·Σ p·y·x̂,    H = diag(1, …, 1, 0) + C·Σ p(1 − p)·x̂x̂ᵀ

Newton's method steps by −H⁻¹∇J, halved until J falls. Gradient descent steps by −η∇J. On many rows H is
estimated from a sample that grows as the optimum nears; J and ∇J are always exact, and so is the optimum.
"""

from dataclasses import dataclass, replace
from math import exp, log, sqrt

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Training, iterate
from separatrix.algorithms.base.history import Curve, Rule, State, Stop, passes_per_chunk
from separatrix.algorithms.base.limits import limit_matrix
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import factor, number, vector
from separatrix.algorithms.base.parameters import AUTO, Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import TwoClassAlgorithm
from separatrix.algorithms.linear.mistakes import add_row, correction_lines, discriminant
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.penalty import penalty_notes
from separatrix.algorithms.linear.start import MAX_ITERATIONS, RATE, START, Start, starting_weights
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled, inlined
from separatrix.algorithms.numerics.cholesky import factor_in_place, solve_in_place
from separatrix.algorithms.numerics.exponential import decay_in_place
from separatrix.algorithms.numerics.least_squares import LeastSquares, least_squares
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr

LOSS, ERRORS, LENGTH = -3, -2, -1  # a state's values are a, ∇J, the direction of the next step, then these
TOLERANCE = 1e-13  # the fall in J that is still to come, as a share of J
LAST_PROMISE = 1e-8
EXACT_ROWS = 2000
RUN = 128  # rows whose exponentials are taken together
RUNAWAY = 1e6  # times the starting loss


@compiled
def log_loss(x: Floats, y: Floats, w: Floats, curvatures: Floats) -> Floats:
    """Σ p·y·x̂, then Σ ln(1 + exp(−y·g)) and the number of errors. p(1 − p) is left in `curvatures`."""
    sums, values = np.zeros(len(w) + 2), np.empty(RUN)
    for first in range(0, len(x), RUN):
        rows = x[first : first + RUN]
        for i in range(len(rows)):
            values[i] = discriminant(rows, i, w)
        loss, errors = score_run(values[: len(rows)], y[first:], curvatures[first : first + RUN])
        sums[-2], sums[-1] = sums[-2] + loss, sums[-1] + errors
        add_rows(sums, values, rows)
    return sums


@inlined
def add_rows(total: Floats, amounts: Floats, x: Floats) -> None:
    """total += Σ amountᵢ·x̂ᵢ. Four rows at a time, since each sum must wait for the one before."""
    whole = len(x) // 4 * 4
    for i in range(0, whole, 4):
        a, b, c, d = amounts[i], amounts[i + 1], amounts[i + 2], amounts[i + 3]
        for j in range(x.shape[1]):
            total[j] += a * x[i, j] + b * x[i + 1, j] + c * x[i + 2, j] + d * x[i + 3, j]
        total[x.shape[1]] += a + b + c + d
    for i in range(whole, len(x)):
        add_row(total, amounts[i], x, i)


@compiled
def score_run(g: Floats, y: Floats, curvatures: Floats) -> tuple[float, float]:
    """The loss and the errors of a few rows. p·y takes the place of g."""
    for i in range(len(g)):
        curvatures[i] = -abs(g[i])
    decay_in_place(curvatures)  # all that follows is in terms of exp(−|g|), which cannot overflow
    loss, errors, product = 0.0, 0.0, 1.0
    for i in range(len(g)):
        reach, small = y[i] * g[i], curvatures[i]
        errors += reach <= 0
        # One logarithm serves a product of many rows. What 1 + small rounds away is added back.
        product *= 1 + small
        loss += (abs(reach) - reach) / 2 + (small - ((1 + small) - 1))
    for i in range(len(g)):
        small = curvatures[i]
        share = 1 / (1 + small)
        g[i], curvatures[i] = (1.0 if y[i] * g[i] <= 0 else small) * share * y[i], small * share * share
    return loss + log(product), errors


@compiled
def thinned(curvatures: Floats, least: float) -> tuple[Indices, Floats]:
    """Rows and their weights in H. Of rows that weigh under `least`, one stands for each `least` they add up to."""
    rows, weights = np.empty(len(curvatures), np.intp), np.empty(len(curvatures))
    count, total, unit = 0, 0.5, 1 / least
    for i in range(len(curvatures)):
        rows[count], weights[count] = i, max(curvatures[i], least)  # kept only if the count moves on
        total += min(curvatures[i] * unit, 1.0)
        count = min(max(int(total), 0), i + 1)
    return rows[:count], weights[:count]


@compiled
def weighted_deviations(x: Floats, rows: Indices, weights: Floats, centre: Floats) -> Floats:
    """√weight·(x − centre, 1)"""
    deviations = np.empty((len(rows), len(centre) + 1))
    for i in range(len(rows)):
        row, root = x[rows[i]], sqrt(weights[i])
        for j in range(len(centre)):
            deviations[i, j] = root * (row[j] - centre[j])
        deviations[i, len(centre)] = root
    return deviations


@dataclass(frozen=True)
class Logistic(TwoClassAlgorithm):
    key = "logistic"
    title = QT_TR_NOOP("Logistic regression")
    family = PROBABILISTIC
    rule = QT_TR_NOOP("Minimise ½‖w‖² + C·Σ ln(1 + exp(−y·g))")
    idea = QT_TR_NOOP(
        "Read σ(g) as the probability of the first class, and choose the line that makes the labels likeliest "
        "while keeping w short."
    )
    watch = QT_TR_NOOP("Newton's method needs a handful of steps where gradient descent needs thousands.")
    fails = QT_TR_NOOP("It draws only a line. On separable classes a large C makes it sure of itself far too soon.")
    formula = r"$\min\ \frac{1}{2} \Vert \mathbf{w} \Vert^2 + C \sum_i \ln\left(1 + e^{-y_i\, g(\mathbf{x}_i)}\right)$"

    C: float = setting(
        1.0,
        Parameter(
            Kind.NUMBER, "C", QT_TR_NOOP("The weight of the log-loss. A smaller C gives a shorter w."), 1e-9, 1e9
        ),
    )
    method: str = setting(
        "newton",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Method"),
            QT_TR_NOOP("Newton's method uses the curvature of J too. Gradient descent only follows its slope."),
            choices={"newton": QT_TR_NOOP("Newton"), "gradient": QT_TR_NOOP("Gradient descent")},
        ),
    )
    rate: float | str = setting(
        "auto",
        replace(
            RATE,
            help=QT_TR_NOOP("The step size. Auto is 1/(1 + C·λmax/4), at which J can only fall."),
            choices=AUTO,
            applies=lambda settings: settings.method == "gradient",
        ),
    )
    start: Start = setting("zero", START)
    max_iterations: int = setting(1000, MAX_ITERATIONS)

    def train_pair(self, samples: TrainingSet) -> Training:
        weights = yield from starting_weights(self.start, samples)
        notes = penalty_notes(samples.x, self.C)
        if self.method == "newton":
            limit_matrix(samples.x.shape[1])
            yield from iterate(NewtonRule(self, samples, weights), notes)
        else:
            solution = yield from least_squares(samples.x, samples.y)
            yield from iterate(GradientRule(self, samples, weights, solution), notes)


class LogisticModel(LinearModel):
    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        g = float(self.g(point[None])[0])
        chance = f"1 / (1 + exp(−{factor(g)})) = {number(1 / (1 + exp(min(-g, 700))), 4)}"
        return Explanation((*super().explain(point, samples).lines, (f"P({samples.classes[0]}|x)", chance)))


class LogisticRule(Rule):
    def __init__(self, settings: Logistic, samples: TrainingSet, weights: Floats) -> None:
        self.samples, self.cost, self._start = samples, settings.C, weights
        self.curves = (Curve(tr("J = ½‖w‖² + C·Σ log-loss")), Curve(tr("errors")))
        self.max_visits, self.chunk_visits = settings.max_iterations, passes_per_chunk(samples)

    def model(self, state: State) -> Model:
        weights = self.weights(state)
        return LogisticModel(weights[:-1].copy(), float(weights[-1]))

    def losses(self, state: State) -> tuple[float, ...]:
        return float(state.values[LOSS]), float(state.values[ERRORS])

    def surface(self, weights: Floats) -> Floats:
        return np.array([self.measured(row.copy())[0][LOSS] for row in weights])

    def reason(self, stop: Stop, state: State) -> str:
        values = {"count": state.visit, "loss": number(state.values[LOSS], 4)}
        if stop == "diverged":
            return tr("Diverged: J grows at this rate. Lower it, or set it to Auto.")
        if stop == "limit":
            return tr(
                "Stopped at the limit, iteration {count:,}, with J = {loss}. Standardise, allow more iterations, or "
                "use Newton's method.",
                **values,
            )
        return tr("Reached the optimum at iteration {count:,}, with J = {loss}.", **values)

    def explain(self, before: State, after: State) -> Explanation:
        old, gradient, direction = self.parts(before)
        newton = (("−H⁻¹∇J", vector(direction)),) if isinstance(self, NewtonRule) else ()
        change = correction_lines(old, self.weights(after), number(after.values[LENGTH]), direction)
        fall = ("J", f"{number(before.values[LOSS])} → {number(after.values[LOSS])}")
        return Explanation((("∇J", vector(gradient)), *newton, *change, fall))

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), "J")

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), float(after.values[LOSS]))

    def parts(self, state: State) -> Floats:
        """a, ∇J and the direction of the next step."""
        return state.values[:LOSS].reshape(3, -1)

    def measured(self, weights: Floats) -> tuple[Floats, Floats]:
        """The values of the state at `weights`, heading down the gradient; and each row's p(1 − p)."""
        x, y, w = self.samples.x, self.samples.y, weights[:-1]
        curvatures, parts = np.empty(len(x)), blocks(len(x), len(w) + 12, 1 << 17)
        sums = parallel_sum(lambda rows: log_loss(x[rows], y[rows], weights, curvatures[rows]), parts)
        pull, (loss, errors) = sums[:-2], sums[-2:]
        gradient = np.append(w, 0) - self.cost * pull
        return np.concatenate([weights, gradient, -gradient, [w @ w / 2 + self.cost * loss, errors, 0]]), curvatures


class GradientRule(LogisticRule):
    def __init__(self, settings: Logistic, samples: TrainingSet, weights: Floats, solution: LeastSquares) -> None:
        super().__init__(settings, samples, weights)
        root, n, self._centre = solution.root, len(samples.x), np.append(solution.centre, 0)
        safe = 1 / (1 + self.cost * float(np.linalg.norm(root, 2)) ** 2 / 4)
        self.rate = safe if isinstance(settings.rate, str) else settings.rate
        self.hints = {"rate": f"η = {number(self.rate, 3)}"}
        self._first = self.measured(weights)[0]
        # A slope is judged about the mean and beside its feature's spread, so units and offsets cannot fake an end.
        bends = np.append(1 + self.cost * np.square(root[:-1, :-1]).sum(axis=0), self.cost * n)
        self._flat = 1e-7 * np.sqrt(self.cost * n * bends)
        self._ceiling = RUNAWAY * max(self._first[LOSS], self.cost * len(samples.x))

    def start(self) -> Floats:
        return self._first.copy()

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        while state.visit < min(until_visit, until_update):
            weights, gradient, _ = self.parts(state)
            if np.all(np.abs(gradient - gradient[-1] * self._centre) <= self._flat):
                return "converged"
            if state.values[LOSS] > self._ceiling:
                return "diverged"
            state.values[:] = self.measured(weights - self.rate * gradient)[0]
            state.values[LENGTH] = self.rate
            state.clock[:] += 1
        return None

    def stop_at_limit(self, state: State) -> Stop:
        return "diverged" if state.values[LOSS] > self._first[LOSS] * (1 + 1e-9) else "limit"


class NewtonRule(LogisticRule):
    def __init__(self, settings: Logistic, samples: TrainingSet, weights: Floats) -> None:
        super().__init__(settings, samples, weights)
        self.chunk_visits = 1  # a checkpoint at every step, so that seeking never builds H again

    def start(self) -> Floats:
        return self._aimed(*self.measured(self._start), 1)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        while state.visit < min(until_visit, until_update):
            weights, gradient, direction = self.parts(state)
            loss, promise = state.values[LOSS], -float(gradient @ direction)
            length = 1.0
            while length * promise > TOLERANCE * loss:
                values, curvatures = self.measured(weights + length * direction)
                if values[LOSS] <= loss - 1e-4 * length * promise:
                    break
                length /= 2
            else:
                return "converged"
            # This close, a full step squares the error, so another H would only confirm the end.
            last = length == 1 and promise < LAST_PROMISE * loss
            # A step that had to be halved blames its H: the sample may have missed the few rows of a rare feature.
            gain = 2 * (1 - values[LOSS] / loss) * length**2
            state.values[:] = values if last else self._aimed(values, curvatures, gain)
            direction *= not last
            state.values[LENGTH] = length
            state.clock[:] += 1
        return None

    def _aimed(self, values: Floats, curvatures: Floats, gain: float) -> Floats:
        """Turn the direction into −H⁻¹∇J. The less the last step gained, as a share of J, the more rows H gets."""
        x, d = self.samples.x, self.samples.x.shape[1]
        _, gradient, direction = values[:LOSS].reshape(3, -1)
        if curvatures.max() < 1e-12:  # far from every row J is all but flat, and the step would be endless
            curvatures += 1e-12
        # A sample of m rows is out by about √(d/m). That need be no less than the error of Newton's step itself.
        budget = max(EXACT_ROWS, 12 * d, d / min(max(gain, 1e-6), 1) ** 2)
        rows, weights = thinned(curvatures, curvatures.sum() / budget if len(x) > EXACT_ROWS else 1e-300)
        # About a mean of the rows that weigh, b all but separates from w, and no offset costs digits.
        some = slice(None, None, len(rows) // EXACT_ROWS * 8 + 1)
        centre = weights[some] @ x[rows[some]] / weights[some].sum()

        def products(part: slice) -> Floats:
            weighted = weighted_deviations(x, rows[part], weights[part], centre)
            return weighted.T @ weighted

        hessian = self.cost * parallel_sum(products, blocks(len(rows), d + 4, 1 << 16, 2 * d))
        hessian.flat[: -1 : d + 2] += 1
        direction[:d], direction[d] = gradient[d] * centre - gradient[:d], -gradient[d]
        factor_in_place(hessian)
        solve_in_place(hessian, direction)
        direction[d] -= centre @ direction[:d]
        return values
