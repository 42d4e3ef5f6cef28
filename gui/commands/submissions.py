"""Which files of a class's folder are answers, and whose they are."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from separatrix.gui.checking.reading import MOST_BYTES, SUFFIXES, is_program
from separatrix.gui.checking.starters import ROWS_FILE
from separatrix.gui.commands.batch import beginning, entries, files_under, is_folder
from separatrix.gui.commands.marks import is_marks
from separatrix.gui.experiment.storage.file import is_experiment
from separatrix.resources.errors import UserError

_KINDS = ", ".join(SUFFIXES)
_NAMES_TRAIN = re.compile(rb"^(def +train\b|train *=)", re.MULTILINE)


class Submissions:
    """A file that lies in the folder itself is one student's, and so is all that lies in a subfolder."""

    def __init__(self, ours: Collection[Path]) -> None:
        """`ours` are the experiment and its data."""
        self._ours = {path.resolve() for path in ours}
        self.names: dict[Path, str] = {}
        self.problems: dict[Path, str] = {}  # of what was handed in and is no answer, so that no student goes unlisted

    def inside(self, folder: Path) -> list[Path]:
        found = []
        for entry in filter(self._is_theirs, entries(folder)):
            whole = is_folder(entry)
            try:
                files = self._of_student(entry) if whole else [_answer_file(entry)]
            except UserError as problem:
                files, self.problems[entry] = [entry], str(problem)
            self.names |= dict.fromkeys(files, entry.name if whole else entry.stem)
            found += files
        if not found:
            raise UserError(f"There is no answer in {folder}.")
        return found

    def _of_student(self, folder: Path) -> list[Path]:
        """Beside a program that trains, the other files are what it imports, reads or wrote."""
        files = list(filter(self._is_theirs, files_under(folder)))
        programs = list(filter(is_program, files))
        tables = [file for file in files if file.suffix.lower() in SUFFIXES and not is_program(file)]
        if found := list(filter(_trains, programs)) or tables or programs:
            return found
        raise UserError(f"{folder.name} holds no answer. Give a file that ends in one of {_KINDS}.")

    def _is_theirs(self, path: Path) -> bool:
        given = is_experiment(path) or path.name == ROWS_FILE
        return not (given or Path(os.path.realpath(path)) in self._ours or is_marks(path))


def _answer_file(path: Path) -> Path:
    if path.suffix.lower() not in SUFFIXES:
        raise UserError(f"{path.name} is no answer. Give a file that ends in one of {_KINDS}.")
    return path


def _trains(program: Path) -> bool:
    return bool(_NAMES_TRAIN.search(beginning(program, MOST_BYTES)))
