"""Files used beside the training data: one to test on, and one to classify."""

from collections.abc import Generator, Sequence

import numpy as np

from separatrix.algorithms.base.sheets import Sheet
from separatrix.data.samples import all_classes, chosen_columns, feature_matrix, matching_columns
from separatrix.data.source import Files, load_beside
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.running import Run
from separatrix.gui.results.predictions import classified


def suggested_classes(test: Table, loaded: Loaded) -> dict[str, str]:
    """For each label of a test file, the class of that name, or else the one whose mean is nearest to its own."""
    if test.label is None or loaded.table.label is None:
        return {}
    table, selection = loaded.table, loaded.experiment.selection
    by_name = {name.casefold(): name for name in all_classes(table)} | {name: name for name in all_classes(table)}
    ours = _class_means(table, chosen_columns(table, selection))
    theirs = _class_means(test, matching_columns(test, table, selection))
    spread = np.ptp(np.array(list(ours.values())), axis=0)

    def nearest(label: str) -> str:
        return min(
            ours, key=lambda name: np.square((ours[name] - theirs[label]) / np.where(spread, spread, np.inf)).sum()
        )

    return {label: by_name.get(label) or by_name.get(label.casefold()) or nearest(label) for label in all_classes(test)}


def _class_means(table: Table, columns: Sequence[Column]) -> dict[str, np.ndarray]:
    assert table.label is not None
    means = {}
    for code, name in enumerate(table.label.categories):
        x = feature_matrix(columns, np.flatnonzero(table.label.values == code)[:5000])
        means[name] = np.nansum(x, axis=0) / np.maximum(np.isfinite(x).sum(axis=0), 1)
    return means


def classified_file(files: Files, run: Run, experiment: Experiment) -> Generator[float | None, None, Sheet]:
    table = yield from load_beside(files, run.fold.plan.table)
    return (yield from classified(table, run, experiment))
