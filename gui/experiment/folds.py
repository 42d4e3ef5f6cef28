"""From an experiment to the arrays of one split, filled and scaled from its training rows alone."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from separatrix.algorithms.base.pipeline import Pipeline, Transform
from separatrix.algorithms.base.samples import TextFeature, TrainingSet, split_seed
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.transforms.filling import Fill
from separatrix.algorithms.transforms.scale_advice import Scales
from separatrix.algorithms.transforms.scaling import Standardise
from separatrix.data import splits
from separatrix.data.catalog import DATASETS
from separatrix.data.generators import Rows
from separatrix.data.populations import Population
from separatrix.data.samples import (
    RowNumbers,
    Samples,
    has_labels,
    listing,
    matching_columns,
    select,
    select_test,
    without_file_class,
)
from separatrix.data.source import Files, load, load_beside
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.definition import Experiment, View
from separatrix.gui.experiment.fold import Fold, Mask
from separatrix.gui.experiment.generated import MOST_CELLS, TARGETS, GeneratedData
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_LEAVE_ONE_OUT_ROWS = 5000  # it trains once for each row, so its cost is quadratic


@dataclass(frozen=True, eq=False)
class Loaded:
    """An experiment with its tables read."""

    experiment: Experiment
    table: Table
    test_table: Table | None = None


def needs_reading(experiment: Experiment, known: Loaded) -> bool:
    """Whether loading would wait for a file or a download."""

    def sources(each: Experiment) -> tuple[object, object]:
        return each.source, each.test_file and each.test_file.source

    pairs = zip(sources(experiment), sources(known.experiment), strict=True)
    return any(new != old and isinstance(new, str | Files) for new, old in pairs)


def load_tables(experiment: Experiment, known: Loaded | None = None) -> Generator[float, None, Loaded]:
    """Read what `known` does not already hold."""
    source, test_file, test_table = experiment.source, experiment.test_file, None
    if known and known.experiment.source == source:
        table = known.table
    else:
        table = source.table() if isinstance(source, GeneratedData) else (yield from load(source))
        table = without_file_class(table) if isinstance(source, Files) else table
    # A test file takes its class column from the data's.
    same_class = known and (table is known.table or not isinstance(source, Files))
    before = known.experiment.test_file if known and same_class else None
    if known and test_file and before and before.source == test_file.source:
        test_table = known.test_table
    elif test_file:
        test_table = yield from load_beside(test_file.source, table)
    return Loaded(_without_splitting_columns(experiment, table), table, test_table)


def _without_splitting_columns(experiment: Experiment, table: Table) -> Experiment:
    """A column that marks the test rows is no feature, unless it is chosen by name."""
    marking = {each.marking_column for each in (experiment.evaluation, *experiment.also_test)}
    names = [column.name for column in table.with_role("feature")]
    if experiment.selection.features is not None or marking.isdisjoint(names):
        return experiment
    features = tuple(name for name in names if name not in marking)
    return replace(experiment, selection=replace(experiment.selection, features=features))


class SplitPlan:
    """An experiment's samples and its splits, which every model shares."""

    def __init__(self, loaded: Loaded) -> None:
        experiment = loaded.experiment
        self.key = experiment.samples_key
        self.table, self.evaluation, self.seed = loaded.table, experiment.evaluation, experiment.seed
        self.samples = select(loaded.table, experiment.selection)
        self.supervised = experiment.supervised
        self._names = self.samples.classes, self.samples.features
        self.fills = experiment.selection.fill_missing
        source, self.selection = experiment.source, experiment.selection
        self.recipe = source if isinstance(source, GeneratedData) else None
        self._plotted = isinstance(source, GeneratedData | Table)
        self.standardize = experiment.standardize  # None: each split decides from its training rows
        raw = self.table.picture or (isinstance(source, str) and DATASETS[source].raw)  # pixels share one unit
        if self.standardize is None and raw:
            self.standardize = False
        self.test_samples: Samples | None = None
        self.unlabelled_columns: tuple[Column, ...] = ()
        method, repeats = self.evaluation.method, self.evaluation.repeats
        if method == "test-file":
            self._take_test_file(loaded)
        if method == "fresh-data":
            self._check_fresh_data()
        if method == "leave-one-out" and len(self.samples.rows) > MOST_LEAVE_ONE_OUT_ROWS:
            raise UserError(tr("Leave-one-out takes up to {rows:,} rows. Use k folds.", rows=MOST_LEAVE_ONE_OUT_ROWS))
        self.folds = 1
        if method in ("kfold", "leave-one-out"):
            rows = max(len(self._strata.testable), 1)
            self.folds = min(self.evaluation.folds, rows) if method == "kfold" else rows
        self.splits = self.folds if self.leaves_one_out else self.folds * repeats

    @cached_property
    def _strata(self) -> Samples:
        """The samples as the splits see them."""
        return self.samples if self.supervised else self.samples.without_labels()

    def described(self) -> str:
        return self.evaluation.described(self.supervised)

    def _take_test_file(self, loaded: Loaded) -> None:
        test, test_file, selection = loaded.test_table, loaded.experiment.test_file, loaded.experiment.selection
        if test_file is None or test is None:
            raise UserError(tr("No test file is chosen. Choose one, or test on held-out rows."))
        if has_labels(test, self.table, names := dict(test_file.labels)):
            self.test_samples = select_test(test, self.table, selection, self.samples, names)
        else:
            self.unlabelled_columns = matching_columns(test, self.table, selection)

    def _check_fresh_data(self) -> None:
        if self.recipe is None:
            raise UserError(tr("Only generated points can be drawn afresh. Choose them, or test in another way."))
        if self.evaluation.test_rows * len(self.table.with_role("feature")) > MOST_CELLS:
            raise UserError(tr("That is over {count:,} numbers. Use fewer rows or dimensions.", count=MOST_CELLS))

    @cached_property
    def population(self) -> Population | None:
        """What the rows were drawn from, where its truth is known."""
        if self.recipe and self.recipe.shape in TARGETS:
            return self.recipe.drawn(np.random.default_rng(self.recipe.seed))[0]
        return self.recipe.gaussians if self.recipe else None

    @cached_property
    def _texts(self) -> tuple[TextFeature, ...]:
        columns = self.samples.columns
        firsts = np.cumsum([0, *(len(column.categories) or 1 for column in columns)]).tolist()
        named = zip(columns, firsts, strict=False)
        return tuple(TextFeature(column.name, column.categories, first) for column, first in named if column.categories)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """Rows that are left out, filled or never tested."""
        notes, samples = list(self.samples.notes), self._strata
        lone = [name for name, count in zip(samples.classes, np.bincount(samples.labels), strict=False) if count == 1]
        if lone and self.evaluation.method in ("holdout", "kfold", "leave-one-out"):
            notes.append(tr("A class's only row always trains, and is never tested: {names}.", names=listing(lone)))
        if self.table.label is None:
            notes.append(tr("There are no classes. If each class has its own file, open them together."))
        elif self.unlabelled_columns:
            notes.append(tr("The test file has no labels, so its rows are classified but not scored."))
        return tuple(notes)

    @cached_property
    def telling_features(self) -> tuple[int, ...]:
        """The two features with the most variance between the classes, as a share, in the first training rows."""
        if (count := len(self.samples.originals)) <= 2 or not self.samples.classes:
            return 0, 1
        training = np.flatnonzero(~self._test_mask(0))
        some = training[:: len(training) // 5000 + 1]
        x, labels = np.nan_to_num(self.samples.take(some)[:, :count]), self.samples.labels[some]
        if not len(x):
            return 0, 1
        x = x - x.mean(axis=0)
        between = sum(x[labels == label].sum(axis=0) ** 2 / np.sum(labels == label) for label in np.unique(labels))
        shares = between / np.maximum(np.square(x).sum(axis=0), 1e-300)
        return tuple(sorted(np.argsort(-shares, kind="stable")[:2].tolist()))

    def axes(self, view: View) -> tuple[int, ...]:
        """The positions, from 0, of the features drawn: two different ones, unless there is only one."""
        count = len(self.samples.originals)
        across, up = (min(each, count) - 1 for each in (view.x, view.y)) if view.x else self.telling_features
        return (0,) if count == 1 else (across, up if up != across else int(across == 0))

    @property
    def leaves_one_out(self) -> bool:
        """Then one split's test says nothing, and only their sum is shown."""
        return self.evaluation.method == "leave-one-out"

    def fold(self, index: int, training_share: float = 1.0) -> Fold:
        index = min(index, self.splits - 1)
        if self.evaluation.method == "fresh-data":
            return self._fresh_fold(index, training_share)
        return self._split(index, training_share)

    def _split(self, index: int, training_share: float) -> Fold:
        test = self._test_mask(index)
        train = ~test
        if training_share < 1:
            train = splits.thinned(self._strata, train, training_share, self.seed, index // self.folds)
        return self._fold(index, train, test, self.standardize)

    def _fresh_fold(self, index: int, training_share: float) -> Fold:
        """The first trains on the table itself."""
        assert self.recipe is not None
        random = np.random.default_rng([self.recipe.seed, self.seed, index] if index else self.recipe.seed)
        population, train = self.recipe.drawn(random)
        test = population.sample(random, self.evaluation.test_rows)
        plan = FreshPlan(self, population, train, test)
        if training_share < 1 or not self._takes_rows_whole:
            return plan._split(index, training_share)
        x, labels = np.concatenate([train.x, test.x]), np.concatenate([train.labels, test.labels])
        return plan._prepared(index, x, labels, *self._all_training, self.standardize)

    @cached_property
    def _takes_rows_whole(self) -> bool:
        """With every feature and class in its place, generated rows need not go through a table."""
        samples, label = self.samples, self.table.label
        same_features = samples.features == tuple(column.name for column in self.table.with_role("feature"))
        return same_features and label is not None and samples.looks == tuple(range(len(label.categories)))

    @cached_property
    def _first_advice(self) -> str:
        return self._advice(self.samples.x)

    @cached_property
    def _all_training(self) -> tuple[RowNumbers, tuple[Mask, Mask]]:
        every = np.ones(len(self.samples.rows), bool)
        return self.samples.rows + 1, (every, ~every)

    def whole(self) -> tuple[TrainingSet, Mask] | None:
        """All the rows to train on, and those without which the choice of standardising would be the same.

        None if cells are missing: each split fills those in its own way.
        """
        if self.fills and np.isnan(self.samples.x).any():
            return None
        every = np.ones(len(self.samples.rows), bool)
        if self.standardize is not None:
            return self._fold(0, every, ~every, self.standardize).training, every
        needed = Scales.without_each_row(self.samples.x, self._plotted).need_standardising()
        mostly = bool(needed.mean() > 0.5)
        return self._fold(0, every, ~every, mostly).training, needed == mostly

    def _fold(self, index: int, train: Mask, test: Mask, standardize: bool | None) -> Fold:
        samples, other, count = self.samples, self.test_samples, int(np.count_nonzero(train))
        order = np.concatenate([np.flatnonzero(train), np.flatnonzero(test)], dtype=np.int32)
        labels, numbers = samples.labels[order].astype(np.intp), samples.rows[order[:count]] + 1
        if other:  # stacking the two would hold a large table twice
            x, labels = np.empty((len(order) + len(other.rows), len(samples.features))), np.append(labels, other.labels)
            for part, source, rows in (x, samples, order), (x[len(order) :], other, np.arange(len(other.rows))):
                for block in blocks(len(rows), x.shape[1], least=4096):
                    part[block] = source.take(rows[block])
        else:
            x = samples.take(order)
        return self._prepared(index, x, labels, numbers, (train, test), standardize)

    def _prepared(
        self,
        index: int,
        x: Floats,
        labels: Indices,
        numbers: RowNumbers,
        parts: tuple[Mask, Mask],
        standardize: bool | None,
    ) -> Fold:
        """`numbers` are those of the training rows, which come first."""
        count, (classes, features) = len(numbers), self._names
        steps: list[Transform] = []
        if self.fills:
            steps.append(Fill.fitted(x[:count]))
            x = steps[-1].apply(x)
        advice = self._advice(x[:count]) if standardize is None and count else ""
        if (standardize or advice) and count:
            steps.append(Standardise.fitted(x[:count]))
            x = steps[-1].apply(x)
        units, seed = Pipeline(tuple(steps)), split_seed(self.seed, index)
        training = TrainingSet(x[:count], labels[:count], classes, features, numbers, units, seed, self._texts)
        return Fold(self, index, x, labels, parts, training, advice)

    def _advice(self, x: Floats) -> str:
        scales = Scales.of(x, self._plotted)
        return (scales.advice if self.supervised else scales.imbalance)(self.samples.features)

    def _test_mask(self, index: int) -> Mask:
        repeat, fold = divmod(index, self.folds)
        match self.evaluation.method:
            case "holdout":
                return splits.holdout(self._strata, self.evaluation.test_fraction, self.seed, repeat)
            case "kfold":
                return np.asarray(splits.dealt(self._strata, self.folds, self.seed, repeat) == fold)
            case "leave-one-out":
                return np.isin(np.arange(len(self.samples.rows)), self._strata.testable[fold : fold + 1])
            case "first-rows":
                return splits.after_first_rows(self._strata, self.evaluation.train_rows)
            case "column":
                return splits.by_column(self._strata, self.table, self.evaluation.column, self.evaluation.test_values)
        return np.zeros(len(self.samples.rows), bool)


class FreshPlan(SplitPlan):
    """The plan as one run on fresh data sees it: its own table, and its own test rows as if from a test file.

    Those are made only when they are looked at. All else is the shared plan's.
    """

    def __init__(self, shared: SplitPlan, population: Population, train: Rows, test: Rows) -> None:
        self._shared, self._train, self._test = shared, train, test
        self.population, self._texts = population, ()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._shared, name)

    @cached_property
    def table(self) -> Table:  # type: ignore[override]
        assert self.recipe is not None
        return self.recipe.table(self._train)

    @cached_property
    def samples(self) -> Samples:  # type: ignore[override]
        return select(self.table, self.selection)

    @cached_property
    def test_samples(self) -> Samples | None:  # type: ignore[override]
        assert self.recipe is not None
        return select_test(self.recipe.table(self._test), self.table, self.selection, self.samples, {})

    def axes(self, view: View) -> tuple[int, ...]:
        return self._shared.axes(view)

    def fold(self, index: int, training_share: float = 1.0) -> Fold:
        return self._shared.fold(index, training_share)

    def _advice(self, x: Floats) -> str:
        """The first run decides for all, so that they are runs of one method."""
        return self._shared._first_advice
