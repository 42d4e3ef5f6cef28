"""The lessons that ship with the app: experiment files in a folder for each menu section."""

from pathlib import Path

from separatrix.gui.experiment.storage.file import TOML_SUFFIX
from separatrix.resources import FOLDER
from separatrix.resources.translation import QT_TR_NOOP

SECTIONS = {
    "course": QT_TR_NOOP("Course exercises"),
    "perceptrons": QT_TR_NOOP("Perceptrons"),
    "least-squares": QT_TR_NOOP("Least squares and margins"),
    "bayes": QT_TR_NOOP("Bayes decisions"),
    "many-classes": QT_TR_NOOP("Many classes"),
    "curves": QT_TR_NOOP("Curved boundaries"),
    "networks": QT_TR_NOOP("Networks"),
    "clustering": QT_TR_NOOP("Clustering"),
    "generalising": QT_TR_NOOP("Fitting and testing"),
    "experiments": QT_TR_NOOP("Experiments"),
}


def lesson_files(section: str) -> list[Path]:
    return sorted((FOLDER / "lessons" / section).glob(f"*{TOML_SUFFIX}"))
