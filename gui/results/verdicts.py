"""What `check` prints."""

from typing import Any

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.running import Run


def verdict_fields(run: Run, verdict: Verdict, stopped: str = "") -> dict[str, Any]:
    history, update, rows = run.fit.history, verdict.first_difference, verdict.differing_rows
    step = history.step(update, by_update=True) if history and update and update <= history.updates else None
    theirs = _theirs(verdict)
    return {
        "agrees": verdict.agrees,
        "first_difference": update,
        "cause": verdict.cause and verdict.cause.key,
        "summary": verdict.summary,
        "explanation": verdict.cause and verdict.cause.sentence,
        "stopped": stopped or None,
        "ours": None if theirs is None else _row(step.model if step else run.fit.model),
        "theirs": theirs,
        "arithmetic": [f"{name}: {text}" for name, text in step.explain().lines] if step else [],
        "differing_rows": None if rows is None else run.fold.rows[rows] + 1,
        "notes": verdict.notes,
    }


def _theirs(verdict: Verdict) -> Floats | None:
    """At the first difference, or their last if they did not get that far."""
    rows, updates, update = verdict.theirs, verdict.updates, verdict.first_difference
    if rows is None or not len(rows):
        return None
    if updates is None or update is None:
        return np.asarray(rows[-1])
    # Rows beyond the end of our run all stand beside its last update.
    place = np.searchsorted(updates, min(update, updates[-1])) + (update > updates[-1])
    return np.asarray(rows[min(place, len(rows) - 1)])


def _row(model: Model | None) -> Floats | None:
    if model and (clusters := model.geometry().clusters) and clusters.centres is not None:
        return clusters.centres.ravel()
    return model.line.augmented if model and model.line else None
