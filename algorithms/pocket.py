"""Gallant's pocket: run the perceptron, and keep the best weights seen."""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, compiled
from algorithms.core.history import CHUNK_WORK, LAST_CHANGE, UPDATE, VISIT, Clock, Curve, State, Stop
from algorithms.core.mistakes import count_mistakes
from algorithms.core.model import Cell, Explanation, LinearModel, Model
from algorithms.core.notation import number
from algorithms.core.order import ORDER, Order
from algorithms.core.parameters import Kind, Parameter, setting
from algorithms.core.samples import TrainingSet
from algorithms.core.start import starting_weights
from algorithms.core.training import Training, iterate, update_count
from algorithms.core.two_class import MULTICLASS
from algorithms.perceptron import Perceptron, PerceptronRule, correct_mistakes
from resources.translation import QT_TR_NOOP, tr

EVERY_UPDATE_UP_TO = 2000  # rows
CRITERION, ERRORS = -2, -1  # the pocket is [w…, b, criterion, errors]


@compiled
def offer(x: Floats, y: Floats, w: Floats, pocket: Floats, zero: float, on_line: float, by: int) -> None:
    """Score `w`, and pocket it if it is strictly better."""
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


@compiled
def correct_and_keep(
    x: Floats,
    y: Floats,
    values: Floats,
    rate: float,
    zero: float,
    on_line: float,
    by: int,
    interval: int,
    order: Order,
    clock: Clock,
    until_visit: int,
    until_update: int,
) -> bool:
    n, d = x.shape
    w, pocket = values[: d + 1], values[d + 1 :]
    converged = False
    while clock[VISIT] < until_visit and clock[UPDATE] < until_update and not converged:
        next_check, epoch_end = (clock[UPDATE] // interval + 1) * interval, (clock[VISIT] // n + 1) * n
        converged = correct_mistakes(
            x, y, w, rate, zero, on_line, order, clock, min(until_visit, epoch_end), min(until_update, next_check)
        )
        unchecked = interval > 1 and clock[VISIT] == epoch_end and clock[LAST_CHANGE] > epoch_end - n
        if clock[UPDATE] == next_check or unchecked:
            offer(x, y, w, pocket, zero, on_line, by)
    return converged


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
        self.chunk_updates = self.interval * max(2 * CHUNK_WORK // (n * (d + 4)), 1)
        kept = Curve(tr("pocket errors") if self.by == ERRORS else tr("pocket criterion"), beside=self.by + 2)
        self.curves = (*self.curves, kept)

    def start(self) -> Floats:
        weights = super().start()
        pocket = np.append(weights, [np.inf, np.inf])
        offer(self.samples.x, self.samples.y, weights, pocket, self.zero, self.on_line, self.by)
        return np.append(weights, pocket)

    def advance(self, state: State, until_visit: int, until_update: int) -> Stop | None:
        x, y, order = self.samples.x, self.samples.y, self.order.buffer
        converged = correct_and_keep(
            x,
            y,
            state.values,
            self.rate,
            self.zero,
            self.on_line,
            self.by,
            self.interval,
            order,
            state.clock,
            until_visit,
            until_update,
        )
        return "converged" if converged else None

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
