"""What can be said of a run because the source of its rows is known."""

from typing import Any

from separatrix.algorithms.base.sheets import Line
from separatrix.gui.experiment.running import Run


def truth_lines(run: Run) -> tuple[Line, ...]:
    return ()


def truth_fields(run: Run) -> dict[str, Any]:
    return {}
