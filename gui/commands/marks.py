"""The results of many files as a CSV table, with a row for each."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from separatrix.algorithms.base.sheets import Cell, Sheet
from separatrix.gui.commands.batch import Result, beginning, is_folder
from separatrix.gui.commands.output import encodable, plain, require_free
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.tables import save_table
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish

FIRST = ("file", "name", "error")
LONGEST_CELL = 32_000  # Excel spills a longer one over the rows below
TOO_LONG = "(too long for a cell: see the JSON)"


def require_place(path: Path, overwrite: bool) -> None:
    """Asked before the work, which would otherwise be lost."""
    suffix_among(path, [".csv"])
    require_free(path, overwrite)
    if not is_folder(path.parent):
        raise UserError(f"There is no folder {path.parent}. Make it, or choose another place.")


def is_marks(path: Path) -> bool:
    """Whether a command wrote this file."""
    return beginning(path, 100).startswith(",".join(FIRST).encode())


def save_marks(results: Sequence[Result], path: Path) -> None:
    rows = [dict(_cells(plain(result))) for result in results]
    columns = list(FIRST)
    for row in rows:  # a column that earlier rows lack goes after the one that it follows here
        place = len(FIRST)
        for name in (name for name in row if name not in FIRST):
            if name not in columns:
                columns.insert(place, name)
            place = columns.index(name) + 1
    header = tuple(name for name in columns if name in FIRST or any(row.get(name) not in (None, "") for row in rows))
    finish(save_table(Sheet("", header, [[row.get(name) for name in header] for row in rows]), path))


def _cells(fields: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Cell]]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", _cell(value)


def _cell(value: Any) -> Cell:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        value = "; ".join(value)
    elif isinstance(value, list | bool):
        value = json.dumps(value, ensure_ascii=False)
    if isinstance(value, str):
        return encodable(value) if len(value) <= LONGEST_CELL else TOO_LONG
    return value  # type: ignore[no-any-return]
