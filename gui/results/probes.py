"""Typed points, and what a model makes of them."""

from collections.abc import Sequence
from typing import Any

from separatrix.algorithms.base.model import REJECT, Model, posteriors
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.sheets import Explanation, Sheet
from separatrix.data.points import Point, fits
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.running import Run
from separatrix.gui.results.evidence import Evidence
from separatrix.resources.translation import tr


def class_of(label: int, classes: Sequence[str]) -> str | None:
    return None if label == REJECT else classes[label]


def probe(model: Model, run: Run, point: Point) -> tuple[str | None, Explanation]:
    """The class or cluster of a point in the data's own units, and why."""
    training, x = run.fold.training, run.fold.located([point])
    return class_of(int(model.predict(x)[0]), run.task.decisions(model, training.classes)), model.explain(
        x[0], training
    )


def point_text(point: Point) -> str:
    return f"({listed(cell if isinstance(cell, str) else number(cell) for cell in point)})"


def _decisions(model: Model | None, run: Run, points: Sequence[Point]) -> list[str | None]:
    if model is None:
        return [None] * len(points)
    names = run.task.decisions(model, run.fold.training.classes)
    return [names[label] for label in model.predict(run.fold.located(points))]


def probe_list(model: Model, run: Run, probes: Sequence[Point]) -> Sheet:
    """Each probe with its class and the numbers behind it, which are empty if it does not suit the features."""
    fold = run.fold
    evidence, found = Evidence(model, fold.training.classes), {}
    if fitting := [point for point in probes if fits(fold.plan.samples.columns, point, fold.plan.samples.derived)]:
        cells = zip(fitting, _decisions(model, run, fitting), evidence.cells(fold.located(fitting)), strict=True)
        found = {point: (name, *why) for point, name, why in cells}
    empty = (None,) * (1 + len(evidence.names))
    rows = [(point_text(point), *found.get(point, empty)) for point in probes]
    return Sheet(tr("Probes"), (tr("point"), tr(run.task.decision), *evidence.names), rows)


def probe_sheet(probes: Sequence[Point], comparison: Comparison) -> Sheet | None:
    """Every model's class for each probe."""
    if not (
        fitting := [
            point for point in probes if fits(comparison.plan.samples.columns, point, comparison.plan.samples.derived)
        ]
    ):
        return None
    decisions = (_decisions(run.fit.model, run, fitting) for run in comparison.first_runs)
    rows = list(zip(map(point_text, fitting), *decisions, strict=True))
    return Sheet(tr("Probes"), (tr("point"), *comparison.names), rows)


def probe_fields(run: Run, probes: Sequence[Point]) -> dict[str, Any]:
    """For `run`."""
    model = run.fit.model
    if not (model and probes):
        return {"predictions": None, "probabilities": None, "g": None}
    x, geometry = run.fold.located(probes), model.geometry()
    names, shares = (
        run.task.decisions(model, run.fold.training.classes),
        geometry.clusters and geometry.clusters.memberships,
    )
    return {
        **({"memberships": shares(x).tolist()} if shares else {}),
        "predictions": [class_of(label, names) for label in model.predict(x).tolist()],
        "probabilities": posteriors(geometry.log_joint, x).tolist() if geometry.log_joint else None,
        "g": (geometry.g(x) + 0.0).tolist() if geometry.g else None,
    }
