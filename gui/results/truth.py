"""What can be said of a run because the source of its rows is known."""

from functools import lru_cache
from typing import Any

import numpy as np

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.sheets import Line
from separatrix.gui.experiment.running import Run
from separatrix.gui.experiment.truth import GaussianTruth, density_nodes, truth_of
from separatrix.resources.translation import tr

QUICK_PAIRS = 3_000_000  # of a training row and a point of the grid
QUICK_SECONDS = 0.04


def truth_lines(run: Run) -> tuple[Line, ...]:
    """The window waits for these, so a density that is slow to evaluate goes without its error."""
    if not (run.task.supervised and (truth := truth_of(run.fold))):
        return ()
    error, exact = truth.bayes_error()
    share = f"{100 * error:.1f}\u00a0%" if error >= 0.001 or not error else "<\u00a00.1\u00a0%"
    lines = [(tr("Bayes error"), share if exact or error < 0.001 else f"≈\u00a0{share}")]
    nodes = density_nodes(run.fold.x.shape[1])
    quick = nodes * run.fold.train_count <= QUICK_PAIRS or nodes * run.row_seconds <= QUICK_SECONDS
    if quick and (density_error := _density_error(run)) is not None:
        lines.append((tr("density error"), f"∫(pₙ − p)²dx = {number(density_error, 3)}"))
    return tuple(lines)


def truth_fields(run: Run) -> dict[str, Any]:
    truth = truth_of(run.fold) if run.task.supervised else None
    return {"bayes_error": truth.bayes_error()[0], "density_error": _density_error(run)} if truth else {}


@lru_cache(1)
def _density_error(run: Run) -> float | None:
    """In the data's own units, for a model of continuous densities in one or two of the source's features."""
    truth, model, units = truth_of(run.fold), run.fit.model, run.fold.training.units
    if not (model and isinstance(truth, GaussianTruth) and len(truth.features) == run.fold.x.shape[1] <= 2):
        return None
    geometry = model.geometry()
    if not ((log_joint := geometry.log_joint) and geometry.densities and geometry.outcomes is None):
        return None
    log_volume = np.log(units.unit(len(truth.features))).sum()
    return truth.density_error(lambda x: log_joint(units.apply(x)) - log_volume)
