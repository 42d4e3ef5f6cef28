"""Comparing predicted labels, which any classifier has."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from separatrix.algorithms.numerics.arrays import Indices
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.replay import Variant
from separatrix.gui.checking.slips import other_settings
from separatrix.gui.checking.verdict import Cause, Verdict, no_known_cause
from separatrix.gui.experiment.running import Run, completed
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

UNKNOWN = -2  # no class, nor a rejection
MOST_CELLS = 50_000  # of a table on which other settings are tried


def labels_in(answer: Answer) -> list[str]:
    """With a number spelt in one way, so that 1.0 is the class 1."""
    if answer.cells:
        return [_spelling(cell) for cell in answer.cells]
    numbers = answer.numbers
    return [f"{each + 0.0:g}" for each in numbers.ravel()] if numbers is not None and 1 in numbers.shape else []


def _spelling(label: str) -> str:
    try:
        return f"{float(label) + 0.0:g}"
    except ValueError:
        return label.strip().casefold()


def rows_labelled(run: Run, count: int) -> list[Indices]:
    """The rows of the fold that so many labels may be for: the test rows, the training rows, or all in either order."""
    every, first = np.arange(len(run.fold.x)), run.fold.train_count
    choices = every[first:], every, np.argsort(run.fold.rows, kind="stable"), every[:first]
    return [rows for rows in choices if len(rows) == count > 0]


def check_labels(run: Run, labels: list[str]) -> Quiet[Verdict]:
    assert run.predicted is not None
    rows, theirs, notes = _best_reading(run, labels, run.predicted)
    differing = rows[theirs != run.predicted[rows]]
    if not len(differing):
        summary = tr("All {count:,} of your labels agree with ours.", count=len(rows))
        return Verdict(True, summary, notes=notes, differing_rows=differing)
    summary = tr("Your labels differ from ours in {some:,} of {count:,} rows.", some=len(differing), count=len(rows))
    cause = yield from _cause(run, rows, theirs)
    return Verdict(False, summary, None, cause, notes, differing_rows=np.sort(differing))


def _best_reading(run: Run, labels: list[str], ours: Indices) -> tuple[Indices, Indices, tuple[str, ...]]:
    found = [
        (rows, np.array([coding.get(label, UNKNOWN) for label in labels]), notes)
        for rows in rows_labelled(run, len(labels))
        for coding, notes in (_class_codings(run, labels) if run.task.supervised else _pairing(labels, ours[rows]))
    ]
    if not found:
        text = tr("Your labels are not the classes. Use their names ({names}), or number them from 0 or from 1.")
        raise UserError(text.format(names=", ".join(run.fold.training.classes[:8])))
    return min(found, key=lambda each: np.count_nonzero(each[1] != ours[each[0]]))


def _class_codings(run: Run, labels: list[str]) -> Iterator[tuple[dict[str, int], tuple[str, ...]]]:
    classes, used = run.fold.training.classes, set(labels)
    names = {_spelling(name): place for place, name in enumerate(classes)} | {"reject": -1}
    if used <= names.keys():
        yield names, ()
        return
    count = len(classes)
    for numbers in (*([(1, -1), (1, 0)] if count == 2 else []), range(count), range(1, count + 1)):
        if used <= (coding := {str(each): place for place, each in enumerate(numbers)}).keys():
            pairs = ", ".join(f"{each} = {name}" for each, name in zip(numbers, classes[:8], strict=False))
            yield coding, (tr("Your labels were read as {pairs}.", pairs=pairs),)


def _pairing(labels: list[str], ours: Indices) -> Iterator[tuple[dict[str, int], tuple[str, ...]]]:
    """Clusters have no names, so each of theirs is paired with one of ours, the largest overlap first."""
    coding = dict[str, int]()
    for (label, cluster), _ in Counter(zip(labels, ours.tolist(), strict=True)).most_common():
        if label not in coding and cluster not in coding.values():
            coding[label] = cluster
    yield coding, ()


def _cause(run: Run, rows: Indices, theirs: Indices) -> Quiet[Cause]:
    assert run.predicted is not None
    if run.task.supervised and len(run.fold.training.classes) == 2 and (theirs == 1 - run.predicted[rows]).all():
        return Cause("flipped sign", tr("Every label is the opposite of ours. Swap the two classes."))
    if run.task.supervised and not run.fit.history and run.fold.x.size <= MOST_CELLS:
        for slip in other_settings(Variant(run.algorithm, run.fold.training)):
            with suppress(UserError):
                other = yield from completed(run.fold, slip.variant.algorithm)
                if other.predicted is not None and (other.predicted[rows] == theirs).all():
                    return slip.cause
    return no_known_cause()
