"""An array or a workbook as the text that a console would show, so that one reader finds the table in all."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from separatrix.data.reading.formats.matlab import is_matlab, read_matlab
from separatrix.data.reading.formats.npy import is_numpy, read_numpy
from separatrix.data.reading.formats.workbook import XLS_START, ZIP_START, read_workbook
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet, quietly
from separatrix.resources.translation import tr

MOST_CELLS = 500_000


def binary_text(path: Path, content: bytes) -> Quiet[str]:
    start = content[:128]
    if is_numpy(path, start) or is_matlab(path, start):
        variables = yield from quietly((read_numpy if is_numpy(path, start) else read_matlab)(path, start))
        _check_cells(sum(map(np.size, variables.values())))
        return "\n".join(_shown(name, np.atleast_1d(array), len(variables) > 1) for name, array in variables.items())
    if not start.startswith((ZIP_START, XLS_START)):
        raise UserError(tr("It is not text, an array or a workbook. Save the answer as CSV."))
    grid, *_ = yield from quietly(read_workbook(path, start.startswith(ZIP_START), ReadOptions()))
    rows = [row.cells for row in grid.head]
    for block in grid.rest("."):
        rows += block.cells.to_numpy().tolist()
        _check_cells(len(rows) * block.cells.shape[1])
        yield None
    return _lines(rows)


def _shown(name: str, array: np.ndarray, titled: bool) -> str:
    rows = array.reshape(len(array), -1) if array.size else ()
    return f"{name} =\n" * titled + _lines([array] if array.ndim == 1 and array.dtype.kind == "f" else rows)


def _lines(rows: Iterable[Iterable[object]]) -> str:
    return "\n".join("\t".join(map(str, row)) for row in rows)


def _check_cells(count: int) -> None:
    if count > MOST_CELLS:
        raise UserError(
            tr("It has over {limit:,} numbers. Give the first updates, or only the last.", limit=MOST_CELLS)
        )
