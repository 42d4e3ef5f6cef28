"""* and ? in the names of files, which Windows' shells leave to the program."""

import os
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from separatrix.resources.errors import UserError


def expanded(paths: Iterable[Path]) -> list[Path]:
    return [match for path in paths for match in _matches(path)]


def _matches(path: Path) -> list[Path]:
    if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
        return [path]
    found = map(Path, glob(str(path).replace("[", "[[]")))  # noqa: PTH207  (Path.glob takes no absolute pattern)
    if files := sorted(file for file in found if not file.name.startswith("~$")):  # Excel's mark of an open workbook
        return files
    raise UserError(f"No file matches {path}. Check the name and the folder.")
