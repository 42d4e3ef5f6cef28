"""Gallant's pocket: run the perceptron, and keep the best weights that it passes through."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Training, update_count
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.order import ORDER_OF_CORRECTIONS
from separatrix.algorithms.base.parameters import Kind, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation
from separatrix.algorithms.compose.two_class import MULTICLASS
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.linear.perceptron import Perceptron, PerceptronRule
from separatrix.algorithms.linear.start import starting_weights
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.algorithms.numerics.threads import parallel_sum
from separatrix.resources.translation import QT_TR_NOOP, tr

EVERY_UPDATE_UP_TO = 2000  # rows


def scores(passed: Floats, X: Floats, y: Floats, zero: Floats | float, by_errors: bool) -> Floats:
    """For each row a of `passed`: its number of mistakes, y·g ≤ 0, or the criterion Σ −y·g over them."""
    reach = passed @ (np.column_stack([X, np.ones(len(X))]) * y[:, None]).T
    return np.asarray((reach <= zero).sum(axis=1) if by_errors else -np.minimum(reach, 0).sum(axis=1))


def keep_best(pocket: Floats, passed: Floats, scored: Floats) -> None:
    """The pocket holds weights, then their score. Only strictly better weights replace them."""
    best = scored.argmin()
    if scored[best] < pocket[-1]:
        pocket[:-1], pocket[-1] = passed[best], scored[best]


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

    order: str = ORDER_OF_CORRECTIONS.setting("shuffled")
    multiclass: str = MULTICLASS.setting("one-vs-rest")
    best_by: str = setting(
        "errors",
        Kind.CHOICE,
        QT_TR_NOOP("Best by"),
        QT_TR_NOOP("Keep the weights with the fewest errors, or with the least criterion Σ −y·g."),
        choices={"errors": QT_TR_NOOP("Errors"), "criterion": QT_TR_NOOP("Criterion")},
    )

    def statement(self) -> tuple[str, str]:
        if self.is_plain:
            return self.rule, self.formula
        rule, formula = super().statement()
        return tr("{rule}. Keep the best weights seen", rule=rule), formula[:-1] + r";\quad " + self.formula[1:]

    def train_pair(self, samples: TrainingSet) -> Training:
        rule = PocketRule(self, samples, (yield from starting_weights(self.start, samples, self.bias)))
        sparse = tr(
            "Above {rows:,} rows the pocket is checked less often: every {interval:,} updates and after each epoch.",
            rows=EVERY_UPDATE_UP_TO,
            interval=rule.review_every,
        )
        yield from iterate(rule, self.notes(samples) + ((sparse,) if rule.review_every > 1 else ()))


class PocketRule(PerceptronRule):
    """A state's values are a, then the pocket."""

    def __init__(self, settings: Pocket, samples: TrainingSet, start: Floats) -> None:
        super().__init__(settings, samples, np.concatenate([start, start, [np.inf]]))
        self.by_errors = settings.best_by == "errors"
        # A review reads every row, so this spacing makes those of an epoch cost the same at any size.
        self.review_every = -(-(len(samples.x) ** 2) // EVERY_UPDATE_UP_TO**2)
        kept = (
            Curve(tr("pocket errors"), beside=1)
            if self.by_errors
            else Curve(tr("pocket criterion"), beside=None if self.margin else 0)
        )
        self.curves = (*self.curves, kept)
        self.review(self.start, start[None])

    def review(self, values: Floats, passed: Floats) -> None:
        scored = self._scores(passed, self.by_errors)
        if not self.by_errors:
            fraction, exponent = np.frexp(np.where(scored > self.zero, scored, 0))
            scored = np.ldexp(fraction.round(10), exponent)  # so that rounding decides no tie
            # w = 0 has a criterion of 0 and is no line at all; a line with no mistakes beats any other.
            errors = self._scores(passed, by_errors=True)
            scored[~passed[:, :-1].any(axis=1) | ((scored == 0) & (errors >= len(self.samples.x) / 2))] = np.inf
            scored[errors == 0] = -1
        keep_best(values[passed.shape[1] :], passed, scored)

    def _scores(self, passed: Floats, by_errors: bool) -> Floats:
        X, y = self.samples.x, self.samples.y

        def of_block(rows: slice) -> Floats:
            return scores(passed, X[rows], y[rows], self.zero * (1 if self.zero_is_mistake else y[rows]), by_errors)

        return parallel_sum(of_block, blocks(len(X), X.shape[1] + len(passed)))

    def best(self, state: State) -> Model:
        return LinearModel.of(state.values[self.samples.x.shape[1] + 1 : -1])

    def losses(self, state: State) -> tuple[float, ...]:
        return (*super().losses(state), _score(state))

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "converged":
            return super().reason(stop, state)
        if state.update == self.max_updates:
            return tr("Kept the best line of {updates}, which is the limit.", updates=update_count(state.update))
        return tr(
            "Kept the best line of {updates}, up to the limit at epoch {epochs:,}.",
            epochs=state.visit // self.visits_per_epoch,
            updates=update_count(state.update),
        )

    def explain(self, before: State, after: State) -> Explanation:
        step, old = super().explain(before, after), number(max(before.values[-1], 0))
        if after.values[-1] < before.values[-1]:
            verdict = tr("{new} beats {old}: these weights go in", new=number(_score(after)), old=old)
        else:
            verdict = tr("keeps its weights, at {old}", old=old)
        return Explanation((*step.lines, (self.curves[-1].name, verdict)), rows=step.rows)

    def columns(self) -> tuple[str, ...]:
        return (*super().columns(), self.curves[-1].name)

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        return (*super().cells(before, after), None if np.isnan(score := _score(after)) else score)


def _score(state: State) -> float:
    """NaN while the pocket is empty."""
    return max(float(state.values[-1]), 0.0) if np.isfinite(state.values[-1]) else np.nan
