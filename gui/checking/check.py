"""Setting an answer against our run."""

import numpy as np

from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.running import Run
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr


def check(run: Run, answer: Answer) -> Quiet[Verdict]:
    """`run` has ended and been scored. An answer that cannot be compared with it raises UserError."""
    history, model, theirs = run.fit.history, run.fit.model, answer.numbers
    if not (history and model and model.line) or theirs is None or theirs.shape[1] != len(model.line.augmented):
        raise UserError(tr("Give a weight for each feature, then the bias."))
    rows = []
    for step in history.steps(range(history.updates + 1), by_update=True):
        assert step.model.line
        rows.append(step.model.line.augmented)
        yield None
    first = len(rows) - 1 if len(theirs) == 1 else 0 if np.allclose(theirs[0], rows[0]) else 1
    updates = np.minimum(first + np.arange(len(theirs)), len(rows) - 1)
    slack = 1e-9 + (0 if answer.rounding is None else answer.rounding)
    wrong = np.flatnonzero((np.abs(theirs - np.array(rows)[updates]) > slack).any(axis=1))
    if not len(wrong):
        return Verdict(True, tr("Your answer agrees."), theirs=theirs, updates=updates)
    at = max(int(updates[wrong[0]]), 1) if len(theirs) > 1 else None
    return Verdict(False, tr("Your answer differs."), at, theirs=theirs, updates=updates)
