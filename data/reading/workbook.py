"""Excel and OpenDocument workbooks, through calamine."""

import zipfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from xml.parsers.expat import ExpatError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from data.reading.cells import is_number, parse
from data.reading.grid import HEAD_ROWS, Cell, Grid, Row, blocks_of, check_sheet_name
from data.reading.limits import check_shape, check_sheet
from data.reading.workbook_size import check_workbook_size
from data.table import ReadOptions
from resources.problem import Problem
from resources.translation import tr

Merge = tuple[tuple[int, int], tuple[int, int]]

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ExpatError, EOFError, ValueError, RuntimeError, LookupError)


def read_workbook(path: Path, zipped: bool, options: ReadOptions) -> Generator[float, None, Grid]:
    with _damage_explained(), path.open("rb") as file:
        if zipped:
            yield from check_workbook_size(path)
        # Given a path, calamine would trust the extension.
        workbook = CalamineWorkbook.from_filelike(file)
        worksheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = tuple(sheet.name for sheet in worksheets)
        check_sheet_name(options.sheet, names)
        visible = [sheet.name for sheet in worksheets if sheet.visible == SheetVisibleEnum.Visible]
        number_counts: dict[str, int] = {}
        for name in visible if options.sheet is None else [options.sheet]:
            sheet, merges = _load(workbook, name)
            check_sheet(sheet.height, sheet.width)
            check_shape(0, sheet.width)
            head = list(islice(_rows(sheet, merges), HEAD_ROWS))
            if head:
                number_counts[name] = sum(is_number(parse(cell, ".")) for row in head for cell in row.cells[:50])
            yield 0.0
        if not number_counts:
            raise Problem(tr("The sheet is empty. Choose a sheet or a file that holds a table."))
        # A sheet of notes has far fewer numbers than a sheet of data.
        tables = [name for name, count in number_counts.items() if count * 5 >= max(number_counts.values())]
        if sheet.name != tables[0]:
            sheet, merges = _load(workbook, tables[0])
    doubt = tr("Several sheets hold tables, and “{sheet}” was read. Check that it is the right one.", sheet=sheet.name)
    rows = _rows(sheet, merges)
    return Grid(
        tr("sheet “{sheet}”", sheet=sheet.name),
        list(islice(rows, HEAD_ROWS)),
        lambda _: blocks_of(rows, lambda line: min(1.0, line / (sheet.height + 1))),
        ReadOptions(sheet=sheet.name),
        sheets=names,
        doubts=(doubt,) if len(tables) > 1 else (),
    )


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        # A panic in calamine's Rust arrives as a BaseException that cannot be imported.
        if not isinstance(error, _DAMAGE) and type(error).__name__ != "PanicException":
            raise
        raise Problem(
            tr(
                "The file is cut short, damaged, locked by a password or not a workbook. "
                "Unpack it if it is an archive, or save it again as xlsx or CSV."
            )
        ) from error


def _load(workbook: CalamineWorkbook, name: str) -> tuple[CalamineSheet, list[Merge]]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return workbook.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _rows(sheet: CalamineSheet, merges: list[Merge]) -> Iterator[Row]:
    """A cell merged down a column, as a class over its samples, counts for each of its rows."""
    if sheet.start is None:
        return
    starting: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, right) in merges:
        if left == right and 0 <= left - sheet.start[1] < sheet.width:
            starting.setdefault(top, []).append((left - sheet.start[1], bottom))
    carried: dict[int, tuple[Cell, int]] = {}
    for index, row in enumerate(sheet.iter_rows()):
        if row.count("") < len(row):
            cells = [_cell(cell) for cell in row]
            carried |= {column: (cells[column], bottom) for column, bottom in starting.get(index, ())}
            for column, (cell, bottom) in carried.items():
                if index <= bottom:
                    cells[column] = cell
            yield Row(index + 1, cells)


def _cell(cell: object) -> Cell:
    if isinstance(cell, bool):
        return str(cell).upper()
    return float(cell) if isinstance(cell, int | float) else str(cell)
