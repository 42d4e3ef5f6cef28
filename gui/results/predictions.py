"""Rows with the classes, or the clusters, that a model gives them."""

from collections.abc import Iterable, Sequence

import numpy as np

from separatrix.algorithms.base.sheets import Cell, LazyRows, Sheet
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.derived import with_derived
from separatrix.data.samples import feature_matrix, matching_columns
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.pacing import in_chunks
from separatrix.gui.experiment.running import Run, unlabelled_decisions
from separatrix.gui.results.evidence import Evidence
from separatrix.gui.results.tables import data_sheet
from separatrix.resources.jobs import Quiet, finish
from separatrix.resources.translation import tr


def prediction_sheet(run: Run) -> Sheet:
    fold, predicted = run.fold, run.predicted
    assert predicted is not None
    assert run.fit.model is not None
    training = fold.training
    evidence = Evidence(run.fit.model, training.classes)
    # Two sorted runs, which a stable sort merges in linear time.
    order = np.arange(len(fold.x)) if fold.plan.test_samples else np.argsort(fold.rows, kind="stable")
    parts, names = (tr("training"), tr("test")), run.task.decisions(run.fit.model, training.classes)
    classes: Sequence[tuple[str, ...]] = [(name,) for name in training.classes] or [()]

    def fetch(positions: range) -> Iterable[Sequence[Cell]]:
        some = order[positions]
        values = _own_values(fold, some).tolist()
        columns = fold.rows[some] + 1, some >= fold.train_count, fold.labels[some], predicted[some]
        cells = zip(values, evidence.cells(fold.x[some]), *(column.tolist() for column in columns), strict=True)
        for own, why, row, tested, label, decision in cells:
            yield (row, *own, parts[tested], *classes[label], names[decision], *why)

    def fetch_unlabelled(positions: range) -> Iterable[Sequence[Cell]]:
        originals = feature_matrix(fold.plan.unlabelled_columns, np.array(positions))
        values = with_derived(originals, fold.plan.samples.derived).tolist()
        decisions = finish(unlabelled_decisions(run, positions))
        reasons = evidence.cells(fold.unlabelled[positions])
        for row, own, decision, why in zip(positions, values, decisions, reasons, strict=True):
            yield (
                row + 1,
                *own,
                parts[1],
                *[None] * len(classes[0]),
                None if decision is None else names[decision],
                *why,
            )

    known = [tr("class")] if training.classes else []
    header = (tr("row"), *training.features, tr("set"), *known, tr(run.task.decision), *evidence.names)
    if fold.plan.unlabelled_columns:  # those are the rows that were asked about
        return Sheet(tr("Predictions"), header, LazyRows(len(fold.unlabelled), fetch_unlabelled))
    return Sheet(tr("Predictions"), header, LazyRows(len(order), fetch))


def _own_values(fold: Fold, some: Indices) -> Floats:
    """Rows of a fold, taken from the table, since scaling and back would change their last digits."""
    plan, tested = fold.plan, some >= fold.train_count
    x = np.empty((len(some), fold.x.shape[1]))
    for samples, chosen in (plan.samples, ~tested), (plan.test_samples or plan.samples, tested):
        x[chosen] = samples.x[np.searchsorted(samples.rows, fold.rows[some[chosen]])]
    return np.where(np.isnan(x), fold.training.units.numbers().get("fill", x), x)


def classified(other: Table, run: Run, experiment: Experiment) -> Quiet[Sheet]:
    """Another table with the predictions and the numbers behind them, left empty where a needed cell is missing."""
    fold, model = run.fold, run.fit.model
    assert model is not None
    x = fold.prepared(
        feature_matrix(matching_columns(other, fold.plan.table, experiment.selection), np.arange(len(other)))
    )
    complete = np.isfinite(x).all(axis=1)
    classes = run.task.decisions(model, fold.training.classes)
    codes = np.full(len(x), np.nan)
    if complete.any():
        codes[complete] = (yield from in_chunks(model.predict, x[complete])) % len(classes)
    evidence = Evidence(model, fold.training.classes)
    values = yield from in_chunks(evidence.at, x)
    decided = Column(tr(run.task.decision), codes, "class", classes)
    return data_sheet(other, [decided, *map(Column, evidence.names, values.T)])
