"""What `check` prints."""

from typing import Any

from separatrix.gui.checking.verdict import Verdict
from separatrix.gui.experiment.running import Run


def verdict_fields(run: Run, verdict: Verdict) -> dict[str, Any]:
    rows = verdict.differing_rows
    return {
        "agrees": verdict.agrees,
        "first_difference": verdict.first_difference,
        "cause": verdict.cause and verdict.cause.key,
        "summary": verdict.summary,
        "explanation": verdict.cause and verdict.cause.sentence,
        "arithmetic": _arithmetic(run, verdict.first_difference),
        "differing_rows": None if rows is None else run.fold.rows[rows] + 1,
        "notes": verdict.notes,
    }


def _arithmetic(run: Run, update: int | None) -> list[str]:
    history = run.fit.history
    if not (history and update and update <= history.updates):
        return []
    return [f"{name}: {text}" for name, text in history.step(update, by_update=True).explain().lines]
