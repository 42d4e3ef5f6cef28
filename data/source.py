"""Where a table comes from: a dataset's name, files, or the table itself."""

import hashlib
import os
from collections.abc import Generator
from dataclasses import dataclass, field, replace
from pathlib import Path

from separatrix.data.catalog import load_dataset
from separatrix.data.download import checksum
from separatrix.data.reading.formats.picture_files import files_in, is_picture
from separatrix.data.table import ReadOptions, Table
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import aside
from separatrix.resources.translation import tr


@dataclass(frozen=True)
class Files:
    paths: tuple[Path, ...]
    options: ReadOptions = field(default_factory=ReadOptions)
    checksums: tuple[str, ...] = ()  # as saved with an experiment; empty to take the files as they are

    def with_class(self, table: Table, position: int | None) -> "Files":
        """With a column of `table`, as they are now read, as the class. 0 is for none, and None for a guess."""
        # Roles go by name, and a position would number the nameless columns anew.
        label = table.columns[position - 1].name if position and self.options.roles else position
        roles = tuple((name, role) for name, role in self.options.roles if name != label and role != "class")
        return replace(self, options=replace(self.options, label=label, roles=roles))


Source = str | Files | Table


class FileMoved(UserError):
    """The window offers to locate the file, or to use it as it now is."""

    def __init__(self, message: str, files: Files, path: Path) -> None:
        super().__init__(message)
        self.files, self.path = files, path

    def mended(self, found: Path) -> Files:
        """The same files with `found` in place of the lost one, and those that moved with it.

        A lost folder is found by any picture in it.
        """
        if found.name != self.path.name and is_picture(found):
            found = next((folder for folder in found.parents if folder.name == self.path.name), found)

        def moved(path: Path) -> Path:
            return found if path == self.path else path if path.exists() else found.with_name(path.name)

        unchecked = found == self.path
        return Files(tuple(map(moved, self.files.paths)), self.files.options, () if unchecked else self.files.checksums)


def load_beside(source: Source, training: Table) -> Generator[float, None, Table]:
    """A table to test on or to classify. What is a feature in `training` is not guessed to be its class."""
    table = yield from load(source)
    if not isinstance(source, Files) or source.options.label is not None or not table.read_as.label:
        return table
    position = _place_of_class(table, training)
    if position and (position != table.read_as.label or table.class_is_open):
        return (yield from load(source.with_class(table, position)))
    assert table.label is not None
    features = [column.name for column in training.with_role("feature", "category")]
    if table.read_as.header is False or training.read_as.header is False:
        mistaken = len(table.with_role("feature", "category")) == len(features) - 1
    else:
        mistaken = table.label.name in features
    return (yield from load(replace(source, options=replace(source.options, label=0)))) if mistaken else table


def _place_of_class(table: Table, training: Table) -> int | None:
    """Which of the columns that could be the class is the one that `training` has."""
    if not training.label or not training.read_as.label:
        return None
    places = [position for position, _ in table.class_choices]
    if table.read_as.header is False or training.read_as.header is False:
        alike = len(table.columns) == len(training.columns)
        return training.read_as.label if alike and training.read_as.label in places else None
    return next((position for position in places if table.columns[position - 1].name == training.label.name), None)


def load(source: Source) -> Generator[float, None, Table]:
    if isinstance(source, Table):
        return source
    if isinstance(source, str):
        return (yield from load_dataset(source))

    from separatrix.data.reading.files import read_files

    for path in source.paths:
        if not path.exists():
            message = tr("There is no file {path}. Put it back, or give its new place.", path=path)
            raise FileMoved(message, source, path)

    # Hashing leaves the interpreter free for the reading.
    hashing = aside(lambda: tuple(map(_checksum, source.paths)), daemon=True)
    table = yield from read_files(source.paths, source.options)
    checksums = hashing.result()
    for path, saved, found in zip(source.paths, source.checksums, checksums, strict=False):
        if saved != found:
            message = tr(
                "{path} has changed since the experiment was saved, so the numbers may differ. "
                "Restore it, or use it as it is now by dropping its checksum.",
                path=path,
            )
            raise FileMoved(message, source, path)
    return replace(table, checksums=checksums)


def _checksum(path: Path) -> str:
    """A folder's covers the place and content of each picture, so an experiment may be saved among them."""
    if not path.is_dir():
        return checksum(path)
    lines = (f"{checksum(file)} {file.relative_to(path).as_posix()}" for file in files_in(path) if is_picture(file))
    return hashlib.sha256(os.fsencode("\n".join(lines))).hexdigest()
