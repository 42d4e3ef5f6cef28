"""Which rows are tested on, as settings."""

from dataclasses import dataclass

from separatrix.algorithms.base.parameters import Kind, Settings, setting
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
    repeats: int = setting(
        1,
        Kind.INTEGER,
        QT_TR_NOOP("Repeats"),
        QT_TR_NOOP("How many times to run, each with a new split, and a new order and start if those are random."),
        1,
        10_000,
        applies=lambda settings: settings.method != "leave-one-out",
    )

    def described(self) -> str:
        return {
            "holdout": tr("{share} of each class is held out at random", share=f"{self.test_fraction:.1%}"),
            "training": tr("None: accuracy is measured on the training rows"),
            "kfold": tr("Stratified {folds}-fold cross-validation", folds=self.folds),
            "leave-one-out": tr("Leave-one-out"),
            "test-file": tr("A separate test file"),
        }[self.method]
