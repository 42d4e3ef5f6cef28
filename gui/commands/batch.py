"""The same work on many files, where one that fails does not stop the rest."""

import os
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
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

    def short_names(self) -> dict[Path, Path]:
        """Each file's stem, after as much of its path as tells it from the others; its name, if stems are alike."""
        parents = [Path(os.path.realpath(file.parent)).parts[1:] for file in self.files]
        shared = len(list(takewhile(lambda names: len(set(names)) == 1, zip(*parents, strict=False))))
        stems = {file: Path(*parent[shared:], file.stem) for file, parent in zip(self.files, parents, strict=True)}
        uses = Counter(stems.values())
        return {file: stem if uses[stem] == 1 else stem.with_name(file.name) for file, stem in stems.items()}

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


def beginning(path: Path, size: int) -> bytes:
    """Empty if it cannot be read, which is told when its turn comes."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(size).removeprefix(BOM_UTF8)
    return b""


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
