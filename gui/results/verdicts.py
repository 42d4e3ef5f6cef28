"""What `check` prints."""

from typing import Any

from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.running import Run


def verdict_fields(run: Run, verdict: Verdict, stopped: str = "") -> dict[str, Any]:
    history, update, rows = run.fit.history, verdict.first_difference, verdict.differing_rows
    step = history.step(update, by_update=True) if history and update and update <= history.updates else None
    theirs, at = verdict.theirs, -1 if verdict.at is None else verdict.at
    return {
        "agrees": verdict.agrees,
        "first_difference": update,
        "cause": verdict.cause and verdict.cause.key,
        "summary": verdict.summary,
        "explanation": verdict.cause and verdict.cause.sentence,
        "stopped": stopped or None,
        "ours": verdict.ours,
        "theirs": theirs[at] if theirs is not None and len(theirs) else None,
        "arithmetic": [f"{name}: {text}" for name, text in step.explain().lines] if step else [],
        "differing_rows": None if rows is None else run.fold.rows[rows] + 1,
        "notes": verdict.notes,
    }
