"""Typed points, and what a model makes of them."""

from collections.abc import Sequence
from typing import Any

from separatrix.algorithms.base.model import REJECT, Model
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.data.points import Point, fits
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.results.evidence import posteriors
from separatrix.resources.translation import tr


def class_of(label: int, classes: Sequence[str]) -> str | None:
    return None if label == REJECT else classes[label]


def probe(model: Model, fold: Fold, point: Point) -> tuple[str | None, Explanation]:
    """The class of a point in the data's own units, and why."""
    training = fold.training
    x = fold.located([point])
    return class_of(int(model.predict(x)[0]), training.classes), model.explain(x[0], training)


def point_text(point: Point) -> str:
    return f"({listed(cell if isinstance(cell, str) else number(cell) for cell in point)})"


def _decision(run: Run, point: Point) -> str | None:
    return (probe(run.fit.model, run.fold, point)[0] or tr("reject")) if run.fit.model else None


def probe_sheet(probes: Sequence[Point], comparison: Comparison) -> Sheet | None:
    """Every model's class for each probe."""
    if not (fitting := [point for point in probes if fits(comparison.plan.samples.columns, point)]):
        return None
    rows = [(point_text(point), *(_decision(run, point) for run in comparison.first_runs)) for point in fitting]
    return Sheet(tr("Probes"), (tr("point"), *comparison.names), rows)


def probe_fields(run: Run, probes: Sequence[Point]) -> dict[str, Any]:
    """For `run`."""
    model = run.fit.model
    if not (model and probes):
        return {"predictions": None, "probabilities": None, "g": None}
    x, geometry = run.fold.located(probes), model.geometry()
    return {
        "predictions": [class_of(label, run.fold.training.classes) for label in model.predict(x).tolist()],
        "probabilities": posteriors(geometry.log_joint, x).tolist() if geometry.log_joint else None,
        "g": (geometry.g(x) + 0.0).tolist() if geometry.g else None,
    }
