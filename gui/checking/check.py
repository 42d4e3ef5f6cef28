"""Setting an answer against our run: whether it agrees, where it first differs, and why."""

from contextlib import closing
from dataclasses import fields, replace
from typing import TypeVar
from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.linear.perceptron import Perceptron
from separatrix.algorithms.numerics.compiling import PATIENCE, account
from separatrix.gui.checking import traces
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.following import NEAR
from separatrix.gui.checking.labels import check_labels, labels_in, rows_labelled
from separatrix.gui.checking.outcomes import Outcome
from separatrix.gui.checking.readings import Reading, Shape, readings
from separatrix.gui.checking.replay import Replay, Variant, numbers_of
from separatrix.gui.checking.verdict import Cause, Verdict
from separatrix.gui.checking.wording import verdict_of
from separatrix.gui.experiment.running import Run
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

PRECISION = 1e-6
RELAXATION_PRECISION = 1e-4  # ours lets a row rest a hair short of the margin, and theirs need not

T = TypeVar("T")
_REPLAYS = WeakKeyDictionary[Run, Replay]()  # each remembers its work, for the next answer


def check(run: Run, answer: Answer) -> Quiet[Verdict]:
    """`run` has ended and been scored. An answer that cannot be compared with it raises UserError."""
    account().patience = PATIENCE  # each answer is a small job of its own, however many are marked
    verdict = yield from _without_warnings(_check(run, answer))
    summary = f"{verdict.summary} {answer.cut_short}".strip()
    return replace(verdict, summary=summary, notes=(*answer.notes, *verdict.notes))


def _without_warnings(job: Quiet[T]) -> Quiet[T]:
    """A wrong program may overflow, and so may its replay. The setting must not leak out at a pause."""
    with closing(job):
        while True:
            try:
                with np.errstate(all="ignore"):
                    next(job)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield None


def _check(run: Run, answer: Answer) -> Quiet[Verdict]:
    if run.problem or run.fit.stop in (None, "stopped"):
        raise UserError(run.problem or tr("Train to the end first, so that there is a run to compare with."))
    if not (run.fit.model or run.fit.history):
        cause = Cause("no solution exists", tr("{reason} Your program should say so too.", reason=run.fit.reason))
        return Verdict(False, tr("You give an answer, but this problem has none."), None, cause)
    shape, labels = _shape(run), labels_in(answer)
    are_labels = run.predicted is not None and bool(rows_labelled(run, len(labels)))
    if shape and not (are_labels and (len(labels) != shape.size or answer.numbers is None)):
        ours = _REPLAYS[run] = _REPLAYS.get(run) or (yield from _replay(run, shape))
        if found := _readings(run, answer, ours):
            outcome, yielded = Outcome(run, ours), answer.from_program and not answer.final_only
            is_trace = bool(ours.rule) and (yielded or len(found[0].rows) > 1)
            last = [reading.last() for reading in found]
            match = yield from traces.judged(outcome, found, answer) if is_trace else outcome.judged(last)
            if match.ending != "wrong" or match.cause or any(match.updates) or match.reading.plausible:
                return verdict_of(outcome, match, is_trace, bool(answer.cut_short))
    if are_labels:
        return (yield from check_labels(run, labels))
    raise UserError(answer.cut_short or _what_to_give(run, shape))


def _shape(run: Run) -> Shape | None:
    """None where only labels can be compared."""
    samples, model = run.fold.training, run.fit.model or (run.fit.history and run.fit.history.step(0).model)
    features = samples.x.shape[1]
    if not model or run.algorithm.reduce != "none":
        return None
    if (clusters := model.geometry().clusters) and clusters.centres is not None:
        return Shape(len(numbers_of(model, samples)) // features, features, centres=True)
    if model.line or run.algorithm.is_linear:
        return Shape(
            len(numbers_of(model, samples)) // (features + 1), features, has_bias=getattr(run.algorithm, "bias", True)
        )
    return None


def _replay(run: Run, shape: Shape) -> Quiet[Replay]:
    algorithm: Algorithm = run.algorithm
    if run.fit.chosen:
        algorithm = replace(algorithm, tune="none", **dict([run.fit.chosen]))  # type: ignore[arg-type]
    if algorithm.key == "dual-perceptron" and shape.blocks == 1:  # it takes the same path, but holds α in place of w
        algorithm = Perceptron(**{each.name: getattr(algorithm, each.name) for each in fields(algorithm)})
    variant = Variant(algorithm, run.fold.training)
    if _has_soft_centres(run, shape):
        return Replay(variant, shape, replace(run.fit, history=None))
    return Replay(variant, shape, run.fit) if algorithm is run.algorithm else (yield from Replay.of(variant, shape))


def _has_soft_centres(run: Run, shape: Shape) -> bool:
    """Such centres only approach their end, which is all that is compared."""
    return shape.centres and run.algorithm.key != "kmeans"


def _readings(run: Run, answer: Answer, ours: Replay) -> list[Reading]:
    numbers = answer.numbers
    if answer.from_program and ours.rule and not answer.cut_short and (numbers is None or not numbers.size):
        numbers = None if answer.cells else ours.weights(ours.start())[None]  # it made no update
    if numbers is None or not numbers.size:
        return []
    returned = answer.returned
    if (
        returned is not None
        and returned.size == numbers.shape[1]
        and (ours.has_pocket or (returned != numbers[-1]).any())
    ):
        numbers = np.vstack([numbers, returned])
    rounding = np.zeros_like(numbers) if answer.rounding is None else answer.rounding
    if _has_soft_centres(run, ours.shape):
        rounding = rounding + NEAR * run.fold.training.x.std(axis=0).mean()
    precision = RELAXATION_PRECISION if run.algorithm.key == "relaxation" else PRECISION
    return readings(numbers, rounding, ours.shape, run.fold.training.units, precision)


def _what_to_give(run: Run, shape: Shape | None) -> str:
    rows = len(run.fold.x[run.scored_rows])
    if not shape:
        return tr(
            "This method is checked by its labels. Give one for each of the {rows:,} rows that are scored, in one "
            "column.",
            rows=rows,
        )
    if shape.centres:
        text = tr("Give {count} centres of {width} numbers each, a centre to a row or all in one row.")
    elif shape.blocks > 1:
        text = tr(
            "Give {count} rows of {width} numbers, one for each line: a weight for each feature, and the bias. Or "
            "give a label for each of the {rows:,} rows that are scored."
        )
    else:
        text = tr("Give rows of {width} numbers: a weight for each feature, and the bias.")
    return text.format(count=shape.blocks, width=shape.width, rows=rows)
