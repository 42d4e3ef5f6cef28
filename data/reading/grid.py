"""What every format hands over: cells in rows, with nothing yet decided about their layout."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from separatrix.data.reading.limits import check_shape
from separatrix.data.table import ReadOptions, Role
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Cell = str | float

HEAD_ROWS = 200
BLOCK_CELLS = 15_000  # cells handled one by one between two reports of progress


class Row(NamedTuple):
    line: int
    cells: Sequence[Cell]


class Block(NamedTuple):
    cells: pd.DataFrame  # indexed by line
    progress: float


@dataclass(frozen=True)
class Grid:
    format: str  # for the account of how the file was read
    head: Sequence[Row]  # the first rows, from which the layout is worked out
    rest: Callable[[str], Iterable[Block]]  # the other rows, given the decimal mark
    read_as: ReadOptions = field(default_factory=ReadOptions)
    names: tuple[str, ...] | None = None  # where the format settles the header; () for none
    roles: Mapping[int, Role] = field(default_factory=dict)  # those that the format declares
    sparse: bool = False  # cells past the end of a row are zero
    part: str = ""  # the grid's own name, where a file holds one a class
    sheets: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    picture: tuple[int, int] | None = None
    matrix: NDArray[Any] | None = None  # numbers that need no parsing, a row for each sample, in place of the cells
    labels: NDArray[Any] | None = None  # the class of each row of the matrix

    @classmethod
    def of_matrix(cls, format_name: str, matrix: NDArray[Any], **details: Any) -> "Grid":
        return cls(format_name, [], lambda _: (), names=(), matrix=matrix, **details)


def blocks_of(rows: Iterable[Row], progress: Callable[[int], float]) -> Iterator[Block]:
    """Pack ragged rows into blocks. `progress` turns a line number into the share that has been read."""
    batch: list[Row] = []
    width = 0
    for row in rows:
        batch.append(row)
        width = max(width, len(row.cells))
        if len(batch) * width >= BLOCK_CELLS:
            yield Block(_padded(batch, width), progress(row.line))
            batch, width = [], 0
    if batch:
        yield Block(_padded(batch, width), progress(batch[-1].line))


def _padded(rows: list[Row], width: int) -> pd.DataFrame:
    check_shape(len(rows), width)
    cells = np.full((len(rows), width), "", dtype=object)
    for target, row in zip(cells, rows, strict=True):
        target[: len(row.cells)] = row.cells
    return pd.DataFrame(cells, index=[row.line for row in rows], dtype=object)


def damaged(format_name: str) -> UserError:
    return UserError(tr("The {format} file is cut short or damaged. Download or save it again.", format=format_name))


def lies_flat(rows: int, columns: int) -> bool:
    """Many textbooks keep one sample a column."""
    return rows <= 20 and columns >= 3 * rows


def check_sheet_name(sheet: str | None, sheets: Sequence[str]) -> None:
    if sheet is not None and sheet not in sheets:
        raise UserError(
            tr("There is no sheet “{sheet}”. Choose one of: {sheets}.", sheet=sheet, sheets=", ".join(sheets))
        )
