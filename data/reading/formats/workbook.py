"""Excel and OpenDocument workbooks, through calamine."""

import zipfile
import zlib
from collections.abc import Generator, Iterator
from itertools import islice
from pathlib import Path
from xml.parsers.expat import ExpatError

from separatrix.data.reading.cells import is_number, parse
from separatrix.data.reading.formats.child import SMALL_BYTES, LoadFailed, loading
from separatrix.data.reading.formats.workbook_loader import Sheet, load_workbook
from separatrix.data.reading.formats.workbook_size import check_workbook_size
from separatrix.data.reading.grid import HEAD_ROWS, Cell, Grid, Row, blocks_of, check_sheet_name
from separatrix.data.reading.limits import check_shape, check_sheet
from separatrix.data.reading.vocabulary import names_held_out_data
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

ZIP_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
SHEET_JOINER = " / "  # no sheet's own name may hold a slash
_DAMAGE = (LoadFailed, zipfile.BadZipFile, zlib.error, ExpatError, EOFError, ValueError, RuntimeError, LookupError)


def read_workbook(path: Path, zipped: bool, options: ReadOptions) -> Generator[float, None, list[Grid]]:
    """Sheets with tables of one width are also offered together, as the last choice of sheet."""
    sheets = yield from _load(path, zipped)
    tables = yield from _with_tables(sheets)
    choices = {sheet.name: [sheet] for sheet in sheets}
    split = any(names_held_out_data(sheet.name) for sheet in tables)
    if len(tables) > 1 and len({sheet.width for sheet in tables}) == 1 and not split:
        choices[SHEET_JOINER.join(sheet.name for sheet in tables)] = tables
    check_sheet_name(options.sheet, list(choices))
    likeliest = min((sheet.name for sheet in tables), key=names_held_out_data, default="")
    name = options.sheet or likeliest
    if not any(sheet.rows for sheet in choices.get(name, ())):
        raise UserError(tr("The sheet is empty. Choose a sheet or a file that holds a table."))
    doubt = tr("Several sheets hold tables, and “{sheet}” was read. Check that it is the right one.", sheet=name)
    doubts = (doubt,) if len(tables) > 1 and not options.sheet else ()
    return [_grid(sheet, name, tuple(choices), doubts) for sheet in choices[name]]


def _load(path: Path, zipped: bool) -> Generator[float, None, list[Sheet]]:
    sheets: list[Sheet] = []
    try:
        # An xls file cannot be measured first, and one stray cell can make calamine take gigabytes.
        safe = zipped and (yield from check_workbook_size(path)) <= SMALL_BYTES
        with loading(load_workbook, path, in_child=not safe) as items:
            for item in items:
                if isinstance(item, Sheet):
                    sheets.append(item)
                    check_sheet(item.height, item.width)
                    check_shape(0, item.width)
                    check_shape(sum(sheet.height * sheet.width for sheet in sheets), 1)
                elif item:
                    sheets[-1].rows.extend(item)
                yield 0.0
    except _DAMAGE as error:
        raise UserError(
            tr(
                "The file is cut short, damaged, locked by a password or not a workbook. "
                "Unpack it if it is an archive, or save it again as xlsx or CSV."
            )
        ) from error
    return sheets


def _with_tables(sheets: list[Sheet]) -> Generator[float, None, list[Sheet]]:
    """A sheet of notes has far fewer numbers than a sheet of data."""
    shown = [sheet for sheet in sheets if sheet.visible and sheet.rows]
    counts = []
    for sheet in shown:
        head = islice(_rows(sheet), HEAD_ROWS)
        counts.append(sum(is_number(parse(cell, ".")) for row in head for cell in row.cells[:50]))
        yield 0.0
    most = max(counts, default=0)
    # A small class beside a large one has few numbers too, but the same headings.
    headings = [sheet.rows[0][1] for sheet, count in zip(shown, counts, strict=True) if count == most]
    return [
        sheet
        for sheet, count in zip(shown, counts, strict=True)
        if count * 5 >= most or (count and sheet.rows[0][1] in headings)
    ]


def _grid(sheet: Sheet, choice: str, choices: tuple[str, ...], doubts: tuple[str, ...]) -> Grid:
    rows = _rows(sheet)
    return Grid(
        tr("sheet “{sheet}”", sheet=sheet.name),
        list(islice(rows, HEAD_ROWS)),
        lambda _: blocks_of(rows, lambda line: min(1.0, line / (sheet.height + 1))),
        ReadOptions(sheet=choice),
        part="" if choice == sheet.name else sheet.name,
        sheets=choices,
        doubts=doubts,
    )


def _rows(sheet: Sheet) -> Iterator[Row]:
    """A cell merged down a column, as a class over its samples, counts for each of its rows."""
    starting: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, right) in sheet.merges:
        if left == right and 0 <= left - sheet.first_column < sheet.width:
            starting.setdefault(top, []).append((left - sheet.first_column, bottom))
    carried: dict[int, tuple[Cell, int]] = {}
    for index, row in sheet.rows:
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
