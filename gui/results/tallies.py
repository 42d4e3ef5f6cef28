"""What is added up over a comparison's runs: further scores, and the values that cross-validation chose."""

import math
from collections.abc import Collection, Iterator, Sequence

from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.base.sheets import Cell, Sheet
from separatrix.algorithms.evaluation import scores
from separatrix.gui.experiment.also_testing import OtherTests
from separatrix.gui.experiment.comparing import Comparison, mean
from separatrix.gui.results.tables import figure_cells, figure_columns, rounded, without_empty_columns
from separatrix.resources.translation import tr


def score_sheet(comparison: Comparison, others: OtherTests = ()) -> Sheet:
    """A row for each way of testing and each model."""
    compared = [comparison, *(test.comparison for test in others if test.comparison)]
    known = [{**each.figures(index), "objective": None} for each in compared for index in range(len(each.models))]
    columns = figure_columns(
        known, max((run.fold.train_count for each in compared for run in each.first_runs), default=0)
    )
    header = (
        *(tr("testing"), tr("algorithm"), tr("splits"), tr("accuracy %"), tr("± s.d.")),
        *(tr("average accuracy %"), "κ", tr("log-loss"), *columns.values(), tr("note")),
    )
    rows = list(_score_rows(comparison, columns))
    for test in others:
        failed = (test.evaluation.described(comparison.plan.supervised), *[None] * (len(header) - 2), test.problem)
        rows += _score_rows(test.comparison, columns) if test.comparison else [failed]
    if not others:
        rows = [(None, name, None, *figures) for _, name, _, *figures in rows]
    return without_empty_columns(Sheet(tr("Scores"), header, rows))


def _score_rows(comparison: Comparison, columns: Collection[str]) -> Iterator[Sequence[Cell]]:
    for index, name in enumerate(comparison.scored_names):
        accuracies, counts, loss = comparison.accuracies(index), comparison.confusion(index), comparison.log_loss(index)
        failures = [trial.reason for trial in comparison.of_model(index) if trial.failed]
        classifies = index in comparison.classifiers
        yield (
            comparison.plan.described(),
            name,
            len(comparison.of_model(index)) - len(failures),
            rounded(mean(accuracies.tolist()), 100),
            rounded(accuracies.std(ddof=1), 100) if comparison.has_spread and len(accuracies) > 1 else None,
            rounded(scores.average_accuracy(counts), 100) if classifies else None,
            rounded(scores.kappa(counts), digits=4) if classifies else None,
            "∞" if loss == math.inf else rounded(loss, digits=4),
            *figure_cells(comparison.figures(index), columns),
            tr("Splits without a model: {count:,}", count=len(failures)) if failures else _untested(comparison),
        )


def _untested(comparison: Comparison) -> str | None:
    return tr("Scored on the training rows.") if comparison.plan.unlabelled_columns else None


def matching_remark(comparison: Comparison) -> str:
    if comparison.scored_names == comparison.names:
        return ""
    return tr("Matched: a row counts as right if its cluster was paired with its class after clustering.")


def chosen_sheet(comparison: Comparison) -> Sheet | None:
    """How often each value won; None if no setting was chosen by cross-validation."""
    rows: list[Sequence[Cell]] = []
    for index, (name, model) in enumerate(zip(comparison.names, comparison.models, strict=True)):
        wins = comparison.wins(index)
        for value, count in wins.items():
            share = rounded(count / sum(wins.values()), 100, 1)
            rows.append((name, tr(parameters(model)[model.tune].label), value, count, share))
    header = tr("algorithm"), tr("setting"), tr("value"), tr("times chosen"), "%"
    return Sheet(tr("Chosen values"), header, rows) if rows else None
