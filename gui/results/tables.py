"""Results as tables, for the window, the clipboard, files and the report alike."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.sheets import Cell, LazyRows, Rounded, Sheet
from separatrix.algorithms.evaluation import scores
from separatrix.data.samples import all_classes
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.comparing import Comparison, mean
from separatrix.gui.experiment.running import Run
from separatrix.gui.experiment.sweeping import SweepResult
from separatrix.gui.experiment.trials import Trial
from separatrix.gui.results.clusters import cross_sheet, silhouette_name
from separatrix.gui.results.summary import coefficients, confusion_sheet
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import QT_TR_NOOP, tr

STOPS = {
    "converged": QT_TR_NOOP("converged"),
    "solved": QT_TR_NOOP("solved"),
    "limit": QT_TR_NOOP("limit"),
    "diverged": QT_TR_NOOP("diverged"),
    "infeasible": QT_TR_NOOP("infeasible"),
    "stopped": QT_TR_NOOP("stopped"),
    None: QT_TR_NOOP("failed"),
}


def rounded(value: float | None, times: float = 1, digits: int = 2) -> float | None:
    return None if value is None or np.isnan(value) else Rounded.to(digits, value * times)


def without_empty_columns(sheet: Sheet) -> Sheet:
    kept = [column for column in range(len(sheet.header)) if any(row[column] is not None for row in sheet.rows)]
    return Sheet(sheet.title, tuple(sheet.header[i] for i in kept), [[row[i] for i in kept] for row in sheet.rows])


def update_title(run: Run) -> str:
    return tr("Updates") if run.task.supervised else tr("Steps")


def update_sheet(run: Run, by_update: bool = True) -> Sheet:
    """Row k is the run after k updates, or after k samples visited."""
    history = run.fit.history
    assert history is not None

    def fetch(positions: range) -> Iterable[Sequence[Cell]]:
        return ((step.update, step.epoch, *step.cells()) for step in history.steps(positions, by_update))

    count = (history.updates if by_update else history.visits) + 1
    return Sheet(update_title(run), (run.step_name, tr("epoch"), *history.columns()), LazyRows(count, fetch))


def model_sheets(run: Run) -> tuple[Sheet, ...]:
    model, training = run.fit.model, run.fold.training
    if model is None or run.predicted is None:
        return ()
    weights = coefficients(model, training)
    title = tr("Confusion on the test rows") if run.scored_rows.start else tr("Confusion on the training rows")
    confusion = confusion_sheet(run.confusion, training.classes, title) if run.task.supervised else cross_sheet(run)
    return tuple(sheet for sheet in (weights, *model.details(training).sheets, confusion) if sheet is not None)


def data_sheet(table: Table, extra: Sequence[Column] = ()) -> Sheet:
    columns = (*table.columns, *extra)

    def cells(column: Column, rows: range) -> list[Cell]:
        values, names = column.values[rows].tolist(), column.categories
        return [None if math.isnan(value) else names[int(value)] if names else value for value in values]

    def fetch(rows: range) -> Iterable[Sequence[Cell]]:
        return zip(*(cells(column, rows) for column in columns), strict=True)

    return Sheet(table.name, tuple(column.name for column in columns), LazyRows(len(table), fetch))


def feature_summary(table: Table) -> Quiet[Sheet]:
    """Each numeric column within each class."""
    label, columns = table.label, table.with_role("feature")
    classes = label.categories if label else (tr("all"),)
    codes = label.values if label else np.zeros(len(table))
    order = np.argsort(codes, kind="stable")
    edges = np.searchsorted(codes[order], np.arange(len(classes) + 1))
    rows: list[Sequence[Cell]] = []
    for column in columns:
        by_class = dict(zip(classes, np.split(column.values[order], edges)[1:], strict=False))
        for name in all_classes(table) if len(classes) > 2 else classes:
            cells = by_class[name]
            known = cells[~np.isnan(cells)]
            spread = float(known.std(ddof=1)) if len(known) > 1 else None
            ends = (float(known.mean()), spread, float(known.min()), float(known.max())) if len(known) else (None,) * 4
            rows.append((column.name, name, len(known), len(cells) - len(known), *ends))
        yield None
    header = (tr("feature"), tr("class"), tr("rows"), tr("missing"), tr("mean"), tr("s.d."), tr("min"), tr("max"))
    return Sheet(tr("Features by class"), header, rows)


def _endings(algorithm: Algorithm, trials: Sequence[Trial], reasons: bool = True) -> str:
    """How the runs ended, with the reason if one gave no model."""
    stops = Counter[str | None](trial.stop for trial in trials)
    counts = tr(", ").join(
        tr(name) + (f" {stops[stop]}" if len(stops) > 1 else "")
        for stop, name in (STOPS | {"solved": algorithm.solved}).items()
        if stop in stops
    )
    failure = next((trial.reason for trial in trials if reasons and trial.failed), "")
    if failure and len(stops) > 1:
        return tr("{first}. {second}", first=counts, second=failure)
    return failure or counts


def figure_columns(known: Sequence[Mapping[str, float | None]], rows: int) -> dict[str, str]:
    """The headings of those figures of clusterings that any of `known` has. `rows` were trained on."""
    names = {
        "objective": tr("objective"),
        "silhouette": silhouette_name(rows),
        "adjusted_rand": tr("adjusted Rand"),
        "test_adjusted_rand": tr("test adjusted Rand"),
    }
    return {key: name for key, name in names.items() if any(each.get(key) is not None for each in known)}


def figure_cells(figures: Mapping[str, float | None], columns: Iterable[str]) -> list[Cell]:
    return [figures.get(key) if key == "objective" else rounded(figures.get(key), digits=4) for key in columns]


def compared_columns(comparison: Comparison, objective: bool = False) -> dict[str, str]:
    """Each method has an objective of its own kind, so those are set side by side only for one method, or if asked."""
    rows = comparison.first_runs[0].fold.train_count if comparison.first_runs else 0
    columns = figure_columns([comparison.figures(index) for index in range(len(comparison.models))], rows)
    alike = len({model.key for model in comparison.models if not model.task.supervised}) == 1
    return {key: name for key, name in columns.items() if key != "objective" or alike or objective}


def summary_sheet(comparison: Comparison, reasons: bool = True) -> Sheet:
    rows: list[Sequence[Cell]] = []
    spread = (tr("± s.d."), tr("min"), tr("max")) if comparison.has_spread else ()
    labelled, columns = bool(comparison.plan.samples.classes), compared_columns(comparison)
    risks = [comparison.risk(index) for index in range(len(comparison.models))]
    risky = any(risk is not None for risk in risks)
    for index, name in enumerate(comparison.scored_names):
        trials, accuracies = comparison.of_model(index), comparison.accuracies(index)
        figures = [accuracies.mean(), None, accuracies.min(), accuracies.max()] if len(accuracies) else [None] * 4
        figures[1] = accuracies.std(ddof=1) if len(accuracies) > 1 else None
        rows.append(
            (
                name,
                *(rounded(figure, 100) for figure in figures[: 1 + len(spread)] if labelled),
                *([rounded(mean([trial.train_accuracy for trial in trials]), 100)] if comparison.tested else []),
                *([rounded(risks[index], digits=4)] if risky else []),
                *figure_cells(comparison.figures(index), columns),
                rounded(mean(comparison.updates(index).tolist()), digits=1),
                rounded(float(np.median([trial.seconds for trial in trials])), 1000, 3) if trials else None,
                _endings(comparison.models[index], trials, reasons),
            )
        )
    header = (tr("test %"), *spread, tr("train %")) if comparison.tested else (tr("train %"), *spread)
    header = (*(header if labelled else ()), *([tr("mean risk")] if risky else []), *columns.values())
    return Sheet(tr("Summary"), (tr("algorithm"), *header, tr("updates"), tr("median ms"), tr("ended")), rows)


def runs_sheet(comparison: Comparison) -> Sheet:
    labelled, columns = bool(comparison.plan.samples.classes), compared_columns(comparison, objective=True)

    def row(position: int) -> Sequence[Cell]:
        trial = comparison.trials[position]
        test = [rounded(trial.test_accuracy, 100)] if comparison.tested else []
        accuracies = [*test, rounded(trial.train_accuracy, 100)] if labelled else []
        figures = *accuracies, *figure_cells(trial.figures, columns)
        time = rounded(trial.seconds, 1000, 3)
        ending = _endings(comparison.models[trial.model], [trial])
        return (trial.split + 1, comparison.scored_names[trial.model], *figures, trial.updates, time, ending)

    tested = [tr("test %")] if comparison.tested else []
    shares = [*tested, tr("train %")] if labelled else []
    header = (tr("split"), tr("algorithm"), *shares, *columns.values(), tr("updates"), "ms", tr("ended"))
    return Sheet(tr("Every run"), header, LazyRows(len(comparison.trials), lambda rows: map(row, rows)))


def accuracy_sheet(comparison: Comparison) -> Sheet:
    """Every run, ten to a row, so that hundreds fit a page."""
    splits = comparison.plan.splits
    across = min(splits, 10)
    rows: list[Sequence[Cell]] = []
    for index, name in enumerate(comparison.scored_names):
        cells = [rounded(trial.accuracy, 100, 1) for trial in comparison.of_model(index)] + [None] * across
        for first in range(0, splits, across):
            rows.append(
                ("" if first else name, f"{first + 1}–{min(first + across, splits)}", *cells[first : first + across])
            )
    return Sheet(tr("Every run"), (tr("algorithm"), tr("splits"), *map(str, range(1, across + 1))), rows)


def class_sheet(comparison: Comparison) -> Sheet:
    """From the counts of all the splits. AUC is of the first repeat, so it is here only if there is no other."""
    classes, models = comparison.plan.samples.classes, comparison.classifiers

    def row(position: int) -> Sequence[Cell]:
        model, label = models[position // len(classes)], position % len(classes)
        figures = scores.precision_recall_f1(comparison.confusion(model))[label]
        area = () if comparison.repeated else (_area(comparison, model, label),)
        return (comparison.names[model], classes[label], *(rounded(figure, digits=4) for figure in figures), *area)

    header = (
        tr("algorithm"),
        tr("class"),
        tr("precision"),
        tr("recall"),
        "F1",
        *(() if comparison.repeated else ("AUC",)),
    )
    return Sheet(tr("By class"), header, LazyRows(len(models) * len(classes), lambda rows: map(row, rows)))


def auc_sheet(comparison: Comparison) -> Sheet:
    classes, models = comparison.plan.samples.classes, comparison.classifiers

    def row(position: int) -> Sequence[Cell]:
        model = models[position]
        return (comparison.names[model], *(_area(comparison, model, label) for label in range(len(classes))))

    return Sheet("AUC", (tr("algorithm"), *classes), LazyRows(len(models), lambda rows: map(row, rows)))


def _area(comparison: Comparison, model: int, label: int) -> float | None:
    curve = comparison.roc(model, label)
    return None if curve is None else rounded(scores.area_under(curve), digits=4)


def summed_confusion(comparison: Comparison, model: int) -> Sheet | None:
    """One split's clusters are not another's, so a clustering has only the first split's cross-table."""
    if model not in comparison.classifiers:
        return cross_sheet(comparison.first_runs[model]) if model < len(comparison.first_runs) else None
    title = tr("Confusion of {name}, summed over the splits", name=comparison.names[model])
    return confusion_sheet(comparison.confusion(model), comparison.plan.samples.classes, title)


def sweep_sheet(result: SweepResult) -> Sheet:
    if not result.model.task.supervised:
        return _cluster_sweep_sheet(result)
    rows = [(value, rounded(train, 100), rounded(test, 100)) for value, train, test in result.points]
    return Sheet(tr("Sweep"), (result.label, tr("training error %"), tr("test error %")), rows)


def _cluster_sweep_sheet(result: SweepResult) -> Sheet:
    columns = figure_columns(result.figures, result.rows)
    rows = [
        (
            value,
            *figure_cells(figures, columns),
            *(None if error is None else rounded(1 - error, 100) for error in errors),
        )
        for (value, *errors), figures in zip(result.points, result.figures, strict=True)
    ]
    header = (result.label, *columns.values(), tr("matched %"), tr("test matched %"))
    return without_empty_columns(Sheet(tr("Sweep"), header, rows))
