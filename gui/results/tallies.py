"""What is added up over a comparison's runs: further scores, and the values that cross-validation chose."""

import math
from collections.abc import Iterator, Sequence

from separatrix.algorithms.base.parameters import parameters
from separatrix.algorithms.base.sheets import Cell, Sheet
from separatrix.algorithms.evaluation import scores
from separatrix.gui.experiment.also_testing import OtherTests
from separatrix.gui.experiment.comparing import Comparison, mean
from separatrix.gui.results.tables import rounded, without_empty_columns
from separatrix.resources.translation import tr


def score_sheet(comparison: Comparison, others: OtherTests = ()) -> Sheet:
    """A row for each way of testing and each model."""
    header = (
        *(tr("testing"), tr("algorithm"), tr("splits"), tr("accuracy %"), tr("± s.d.")),
        *(tr("average accuracy %"), "κ", tr("log-loss"), tr("note")),
    )
    rows = list(_score_rows(comparison))
    for test in others:
        failed = (test.evaluation.described(), *[None] * (len(header) - 2), test.problem)
        rows += _score_rows(test.comparison) if test.comparison else [failed]
    if not others:
        rows = [(None, name, None, *figures) for _, name, _, *figures in rows]
    return without_empty_columns(Sheet(tr("Scores"), header, rows))


def _score_rows(comparison: Comparison) -> Iterator[Sequence[Cell]]:
    for index, name in enumerate(comparison.names):
        accuracies, counts, loss = comparison.accuracies(index), comparison.confusion(index), comparison.log_loss(index)
        failures = [trial.reason for trial in comparison.of_model(index) if trial.accuracy is None]
        yield (
            comparison.plan.evaluation.described(),
            name,
            len(accuracies),
            rounded(mean(accuracies.tolist()), 100),
            rounded(accuracies.std(ddof=1), 100) if comparison.has_spread and len(accuracies) > 1 else None,
            rounded(scores.average_accuracy(counts), 100),
            rounded(scores.kappa(counts), digits=4),
            "∞" if loss == math.inf else rounded(loss, digits=4),
            tr("Splits without a model: {count:,}", count=len(failures)) if failures else _untested(comparison),
        )


def _untested(comparison: Comparison) -> str | None:
    return tr("Scored on the training rows.") if comparison.plan.unlabelled_columns else None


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
