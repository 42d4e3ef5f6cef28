"""Gallant's pocket: run the perceptron, and keep the best weights seen.

The perceptron's path does not depend on the pocket. So a stretch of it is run first, one matrix product tells which
of its weights might beat the pocket, and only those are scored in turn.
"""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Training, iterate, update_count
from separatrix.algorithms.base.history import CHUNK_WORK, LAST_CHANGE, UPDATE, VISIT, Clock, Curve, State, Stop
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.order import ORDER, Order
from separatrix.algorithms.base.parameters import Kind, Parameter, setting
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import MULTICLASS
from separatrix.algorithms.linear.mistakes import count_mistakes
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.perceptron import Perceptron, PerceptronRule, correct_mistakes
from separatrix.algorithms.linear.start import starting_weights
from separatrix.algorithms.numerics.arrays import Floats, blocks, compiled, inlined
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr

EVERY_UPDATE_UP_TO = 2000  # rows
MOST_CANDIDATES = 256
FEW_PRODUCTS = 50_000  # so few are quicker scored than sifted
CRITERION, ERRORS = -2, -1  # the pocket is [w…, b, criterion, errors]


@compiled
def correct_and_note(
    x: Floats,
    y: Floats,
    w: Floats,
    rate: float,
    zero: float,
    on_line: float,
    interval: int,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
    candidates: Floats,
) -> tuple[bool, int]:
    """Whether the perceptron has converged, and how many of the weights on its way were noted in `candidates`."""
    n, converged, count = len(x), False, 0
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update and not converged and count < len(candidates):
        next_check, epoch_end = (clock[UPDATE] // interval + 1) * interval, (clock[VISIT] // n + 1) * n
        converged = correct_mistakes(
            x, y, w, rate, zero, on_line, order, clock, min(until_visit, epoch_end), min(until_update, next_check)
        )
        unchecked = interval > 1 and clock[VISIT] == epoch_end and clock[LAST_CHANGE] > epoch_end - n
        if clock[UPDATE] == next_check or unchecked:
            for j in range(len(w)):
                candidates[count, j] = w[j]
            count += 1
    return converged, count


@inlined
def least_scores(products: Floats, y: Floats, candidates: Floats, zero: float, by: int) -> Floats:
    """For each candidate, from its w·x on some rows: a score that rounding cannot bring the true one under."""
    scores = np.empty(len(candidates))
    for k in range(len(candidates)):
        row, bias, criterion, errors = products[k], candidates[k, -1], 0.0, 0.0
        for i in range(len(y)):
            short = -y[i] * (row[i] + bias) - 2 * zero
            criterion += short if short > 0 else 0.0
            errors += 1.0 if short > 0 else 0.0
        scores[k] = errors if by == ERRORS else criterion * (1 - 1e-9)
    return scores


@compiled
def offer(
    x: Floats, y: Floats, candidates: Floats, least: Floats, pocket: Floats, zero: float, on_line: float, by: int
) -> None:
    """Score each candidate that has a chance, and pocket it if it is strictly better."""
    for k in range(len(candidates)):
        if least[k] > pocket[by]:
            continue
        w = candidates[k]
        most_loss = pocket[CRITERION] if by == CRITERION else np.inf
        most_errors = pocket[ERRORS] if by == ERRORS else np.inf
        criterion, errors = count_mistakes(x, y, w, zero, on_line, most_loss, most_errors)
        if by == ERRORS:
            better = errors < pocket[ERRORS]
        else:
            # w = 0 has a criterion of 0 and is no line at all.
            better = (criterion < pocket[CRITERION] or errors == 0) and (criterion > 0 or errors < len(x) / 2)
            better = better and np.any(w[:-1])
        if better:
            pocket[: len(w)] = w
            pocket[CRITERION], pocket[ERRORS] = criterion, errors


@dataclass(frozen=True)
class Pocket(Perceptron):
    key = "pocket"
    title = QT_TR_NOOP("Pocket")
    rule = QT_TR_NOOP("The perceptron, keeping the best weights seen")
    idea = QT_TR_NOOP("Run the perceptron, and keep a copy of the best weights it has passed through.")
    watch = QT_TR_NOOP(
        "The current line goes on wandering. The pocket's line moves only when it is beaten, so its curve never rises."
    )
    fails = QT_TR_NOOP("It finds the best line only by luck, and no line does well on classes such as XOR.")
    formula = r"$E(\mathbf{w}, b) < E(\mathbf{w}^*, b^*):\quad (\mathbf{w}^*, b^*) \leftarrow (\mathbf{w}, b)$"
    needs_separable = False

    order: str = setting("shuffled", ORDER)
    multiclass: str = setting("one-vs-rest", MULTICLASS)
    best_by: str = setting(
        "errors",
        Parameter(
            Kind.CHOICE,
            QT_TR_NOOP("Best by"),
            QT_TR_NOOP("Keep the weights with the fewest errors, or with the least criterion Σ −y·g."),
            choices={"errors": QT_TR_NOOP("Errors"), "criterion": QT_TR_NOOP("Criterion")},
        ),
    )

    def train_pair(self, samples: TrainingSet) -> Training:
        rule = PocketRule(self, samples, (yield from starting_weights(self.start, samples)))
        sparse = tr(
            "Above {rows:,} rows the pocket is checked less often: every {interval:,} updates and after each epoch.",
            rows=EVERY_UPDATE_UP_TO,
            interval=rule.interval,
        )
        yield from iterate(rule, notes=(sparse,) * (rule.interval > 1))


class PocketRule(PerceptronRule):
    def __init__(self, settings: Pocket, samples: TrainingSet, weights: Floats) -> None:
        super().__init__(samples, weights, settings.rate, settings.order, settings.max_epochs, settings.zero_is_mistake)
        n, d = samples.x.shape
        self.by = ERRORS if settings.best_by == "errors" else CRITERION
        # A check reads every row, so this spacing makes the checks of an epoch cost the same at any size.
        self.interval = -(-(n**2) // EVERY_UPDATE_UP_TO**2)
        self.chunk_updates = self.interval * max(8 * CHUNK_WORK // (n * (d + 4)), 16)
        self.chunk_visits *= 2
        least_scores(np.zeros((0, 0)), samples.y, np.zeros((0, 0)), 0.0, ERRORS)  # loaded now, and not in mid-run
        kept = Curve(tr("pocket errors") if self.by == ERRORS else tr("pocket criterion"), beside=self.by + 2)
        self.curves = (*self.curves, kept)

    def start(self) -> Floats:
        weights = super().start()
        pocket = np.append(weights, [np.inf, np.inf])
        self._offer(weights[None], pocket)
        return np.append(weights, pocket)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, w = self.samples.x, self.samples.y, self.weights(state)
        rule = self.rate, self.zero, self.on_line, self.interval, self.order.buffer
        candidates, converged = np.empty((MOST_CANDIDATES, len(w))), False
        while state.visit < until_visit and state.update < until_update and not converged:
            converged, count = correct_and_note(x, y, w, *rule, state.clock, until_visit, until_update, candidates)
            self._offer(candidates[:count], state.values[len(w) :])
        return "converged" if converged else None

    def _offer(self, candidates: Floats, pocket: Floats) -> None:
        x, y, count = self.samples.x, self.samples.y, len(candidates)

        def sift(rows: slice) -> Floats:
            return least_scores(candidates[:, :-1] @ x[rows].T, y[rows], candidates, self.zero, self.by)

        sifted = count * x.size > FEW_PRODUCTS and np.isfinite(pocket[self.by])
        least = parallel_sum(sift, blocks(len(x), x.shape[1] + 2 * count)) if sifted else np.zeros(count)
        offer(x, y, candidates, least, pocket, self.zero, self.on_line, self.by)

    def best(self, state: State) -> Model:
        return LinearModel.of(state.values[self.samples.x.shape[1] + 1 : CRITERION])

    def losses(self, state: State) -> tuple[float, ...]:
        return (*super().losses(state), self._score(state))

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "converged":
            return super().reason(stop, state)
        return tr(
            "Kept the best line of {updates}, up to the limit at epoch {epochs:,}.",
            epochs=state.visit // self.visits_per_epoch,
            updates=update_count(state.update),
        )

    def explain(self, before: State, after: State) -> Explanation:
        step = super().explain(before, after)
        old, new = before.values[self.by], after.values[self.by]
        if new < old:
            verdict = tr("{new} beats {old}: these weights go in", new=number(new), old=number(old))
        else:
            verdict = tr("keeps its weights, at {old}", old=number(old))
        return Explanation((*step.lines, (self.curves[-1].name, verdict)), rows=step.rows)

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), self.curves[-1].name)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        score = self._score(after)
        return (*super().cells(before, after), None if np.isnan(score) else score)

    def _score(self, state: State) -> float:
        """NaN while the pocket is empty."""
        score = float(state.values[self.by])
        return score if np.isfinite(score) else np.nan
