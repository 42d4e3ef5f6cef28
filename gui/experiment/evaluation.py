"""Which rows are tested on, as settings."""

from dataclasses import dataclass

from separatrix.algorithms.base.parameters import Kind, Settings, setting
from separatrix.data.samples import listing
from separatrix.gui.experiment.lists import Cells, Name, outside_the_form
from separatrix.resources.translation import QT_TR_NOOP, tr


@dataclass(frozen=True)
class Evaluation(Settings):
    method: str = setting(
        "holdout",
        Kind.CHOICE,
        QT_TR_NOOP("Test on"),
        QT_TR_NOOP("Which rows are kept out of training, to test on. Splits keep the classes' proportions."),
        choices={
            "holdout": QT_TR_NOOP("Held-out rows"),
            "training": QT_TR_NOOP("The training rows"),
            "kfold": QT_TR_NOOP("k folds"),
            "leave-one-out": QT_TR_NOOP("Leave-one-out"),
            "test-file": QT_TR_NOOP("A test file"),
            "first-rows": QT_TR_NOOP("All but the first rows"),
            "column": QT_TR_NOOP("Rows by a column"),
            "fresh-data": QT_TR_NOOP("Fresh data"),
        },
    )
    test_fraction: float = setting(
        0.3,
        Kind.NUMBER,
        QT_TR_NOOP("Test share"),
        QT_TR_NOOP("The share of each class that is held out."),
        0.01,
        0.99,
        applies=lambda settings: settings.method == "holdout",
    )
    folds: int = setting(
        5,
        Kind.INTEGER,
        QT_TR_NOOP("Folds"),
        QT_TR_NOOP("Each fold is the test set once."),
        2,
        100,
        applies=lambda settings: settings.method == "kfold",
    )
    train_rows: int = setting(
        10,
        Kind.INTEGER,
        QT_TR_NOOP("First rows"),
        QT_TR_NOOP("This many rows of each class train, from the top of the table. The rest test."),
        1,
        10**9,
        applies=lambda settings: settings.method == "first-rows",
    )
    column: str = outside_the_form(Name, "")
    test_values: tuple[str, ...] = outside_the_form(Cells, ())
    test_rows: int = setting(
        1000,
        Kind.INTEGER,
        QT_TR_NOOP("Test rows"),
        QT_TR_NOOP("Each repeat generates new training rows, and this many more from the same source to test on."),
        1,
        1_000_000,
        applies=lambda settings: settings.method == "fresh-data",
    )
    repeats: int = setting(
        1,
        Kind.INTEGER,
        QT_TR_NOOP("Repeats"),
        QT_TR_NOOP("How many times to run, each with a new split, and a new order and start if those are random."),
        1,
        10_000,
        applies=lambda settings: settings.method != "leave-one-out",
    )

    @property
    def keeps_rows(self) -> bool:
        """Whether every repeat trains on the same rows."""
        return self.method in ("training", "test-file", "first-rows", "column")

    @property
    def marking_column(self) -> str:
        return self.column if self.method == "column" else ""

    def described(self, stratified: bool = True) -> str:
        share = f"{100 * self.test_fraction:.1f}\u00a0%"
        blind = {
            "holdout": tr("{share} of the rows are held out at random", share=share),
            "training": tr("None: all the rows are clustered"),
            "kfold": tr("{folds}-fold cross-validation", folds=self.folds),
            "first-rows": tr("The first {count:,} rows train, and the rest test", count=self.train_rows),
        }
        by_class = {
            "holdout": tr("{share} of each class is held out at random", share=share),
            "training": tr("None: accuracy is measured on the training rows"),
            "kfold": tr("Stratified {folds}-fold cross-validation", folds=self.folds),
            "leave-one-out": tr("Leave-one-out"),
            "test-file": tr("A separate test file"),
            "first-rows": tr("The first {count:,} rows of each class train, and the rest test", count=self.train_rows),
            "column": tr("Rows whose {column} is {values}", column=self.column, values=listing(self.test_values)),
            "fresh-data": tr("Fresh data for each run, with {count:,} test rows", count=self.test_rows),
        }
        return (by_class if stratified else by_class | blind)[self.method]
