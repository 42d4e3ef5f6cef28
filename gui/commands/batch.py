"""The same work on many files, where one that fails does not stop the rest."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from separatrix.gui.commands.output import Output
from separatrix.resources.errors import UserError

Result = dict[str, Any]
CLUTTER = ("__pycache__", "__macosx", "venv", "thumbs.db", "desktop.ini")
SOME_FAILED = 1


@dataclass(frozen=True)
class Batch:
    files: tuple[Path, ...]
    single: bool  # one file was named, so its result stands alone and its error is the command's

    @classmethod
    def of(cls, paths: Sequence[Path], inside: Callable[[Path], Sequence[Path]]) -> "Batch":
        """A folder stands for the files that `inside` finds in it."""
        files = [file for path in paths for file in (inside(path) if is_folder(path) else [path])]
        return cls(tuple(dict.fromkeys(files)), len(paths) == 1 and not is_folder(paths[0]))

    def results(self, work: Callable[[Path], Result], at_once: int = 1) -> list[Result]:
        def result(file: Path) -> Result:
            try:
                return {"file": str(file), "error": None, **work(file)}
            except Exception as error:
                if self.single:
                    raise
                return {"file": str(file), "error": _sentence(error)}

        if at_once == 1 or self.single:  # on this thread, which Ctrl+C can stop
            return list(map(result, self.files))
        with ThreadPoolExecutor(at_once) as pool:
            return list(pool.map(result, self.files))

    def output(self, results: list[Result]) -> Output:
        if self.single:
            return Output({key: value for key, value in results[0].items() if key != "error"})
        return Output(results, SOME_FAILED if any(each["error"] for each in results) else 0)


def _sentence(error: Exception) -> str:
    message = str(error) if isinstance(error, UserError) else f"Separatrix failed on this file: {error!r}"
    return " ".join(message.splitlines())


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  (Path.is_dir raises for a name that is too long, or out of reach)


def entries(folder: Path) -> list[Path]:
    """In order of name, without what is hidden and what systems and editors leave behind."""
    try:
        return sorted(
            path
            for path in folder.iterdir()
            if not (path.name.startswith((".", "~$")) or path.name.endswith("~") or path.name.lower() in CLUTTER)
        )
    except OSError as error:
        raise UserError(f"{folder} cannot be read: {error.strerror}. Check its permissions.") from error


def files_under(folder: Path) -> Iterator[Path]:
    """At any depth. A link to a folder is not followed, since it may lead in a circle."""
    for path in entries(folder):
        if not is_folder(path):
            yield path
        elif not path.is_symlink():
            yield from files_under(path)
