"""Files → one table: format, then header, stray rows, stacking and roles."""

import csv
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from separatrix.data.reading.columns.assemble import assemble
from separatrix.data.reading.formats.detect import file_grids, is_text
from separatrix.data.reading.formats.packed import unpacked
from separatrix.data.reading.formats.pictures import are_pictures, read_pictures
from separatrix.data.reading.formats.text import open_text
from separatrix.data.reading.formats.workbook import SHEET_JOINER
from separatrix.data.reading.grid import Grid
from separatrix.data.reading.layout.arrange import arrange
from separatrix.data.reading.layout.label_files import join_labels
from separatrix.data.reading.layout.one_hot import merge_one_hot
from separatrix.data.reading.layout.stack import stack
from separatrix.data.reading.limits import check_shape
from separatrix.data.reading.raw import RawTable, Words
from separatrix.data.table import ReadOptions, Table
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish, part
from separatrix.resources.system import why_unreadable
from separatrix.resources.translation import tr

_AUTOMATIC = ReadOptions()
_READING = 0.95  # the share of the progress bar that comes before the roles
_PREVIEW_LINES = 40
_PREVIEW_WIDTH = 500


def read_files(paths: Sequence[Path], options: ReadOptions = _AUTOMATIC) -> Generator[float, None, Table]:
    """Yields progress from 0 to 1. Files or sheets without a class column are one class each."""
    _check(options)
    if not paths:
        raise UserError(tr("No file was given. Choose a data file."))
    names = _names(paths)
    tables = yield from part(_read_each(paths, names, options), 0, _READING)
    name = " + ".join(names[:3]) + (" + …" if len(names) > 3 else "")
    if options.rearranged is not False and len(tables) == len(paths):
        tables = join_labels(tables)
    stacked = yield from part(stack(tables, name), _READING, _READING)
    tables.clear()
    if options.rearranged is not False:
        merge_one_hot(stacked)
    table = yield from part(assemble(stacked, options), _READING, _READING)
    yield 1.0
    together = next((sheet for sheet in table.sheets if SHEET_JOINER in sheet), None)
    if together and len(paths) == 1 and table.read_as.label is None and options.sheet is None:
        with suppress(UserError):  # sheets that do not fit together leave the first one standing
            table = yield from part(read_files(paths, replace(options, sheet=together)), 1, 1)
            doubt = tr("No class column was found, so each sheet was taken as a class. Check that.")
            return replace(table, doubts=(doubt, *table.doubts))
    return table


def preview_lines(path: Path, options: ReadOptions = _AUTOMATIC) -> list[str]:
    """The first lines of a text file, as far as they can be shown. Never raises."""
    try:
        with ExitStack() as open_files:
            path = finish(unpacked(path, open_files, only_start=True))
            if not is_text(path):
                return []
            stream = open_files.enter_context(open_text(path, options.encoding, errors="replace").stream)
            lines = stream.read(1_000_000).removesuffix("\n")
    except (OSError, ValueError, UserError):
        return []
    return [line[:_PREVIEW_WIDTH] for line in lines.split("\n", _PREVIEW_LINES)[:_PREVIEW_LINES]] if lines else []


def _read_each(paths: Sequence[Path], names: list[str], options: ReadOptions) -> Generator[float, None, list[RawTable]]:
    words = Words()
    if len(paths) > 1 and are_pictures(paths):  # they share one size, and their classes come from all their names
        with _explained(paths[0].absolute().parent.name):
            grid = yield from part(read_pictures(paths), 0, _READING)
            return (yield from part(_tables([grid], names[0], options, words), _READING, 1))
    tables: list[RawTable] = []
    for index, (path, name) in enumerate(zip(paths, names, strict=True)):
        with _explained(path.name), ExitStack() as open_files:
            low, high = index / len(paths), (index + 1) / len(paths)
            grids = yield from part(file_grids(path, options, open_files), low, low)
            tables += yield from part(_tables(grids, name, options, words), low, high)
            check_shape(sum(table.lines.size * len(table.columns) for table in tables), 1)
    return tables


def _tables(grids: list[Grid], name: str, options: ReadOptions, words: Words) -> Generator[float, None, list[RawTable]]:
    tables = []
    for index, grid in enumerate(grids):
        low, high = index / len(grids), (index + 1) / len(grids)
        tables.append((yield from part(arrange(grid, grid.part or name, options, words), low, high)))
    return tables


def _names(paths: Sequence[Path]) -> list[str]:
    """The stems, or where two are alike, the first part of the paths that tells them apart."""
    for names in ([path.stem for path in paths], [path.name for path in paths], [path.parent.name for path in paths]):
        if len(set(names)) == len(paths):
            return names
    return [path.stem for path in paths]


def _check(options: ReadOptions) -> None:
    if options.decimal not in (None, ".", ","):
        raise UserError(tr("“{mark}” is not a decimal mark. Choose the point or the comma.", mark=options.decimal))
    if options.separator is not None and (len(options.separator) != 1 or options.separator in '"\r\n\0'):
        raise UserError(
            tr("“{mark}” cannot separate cells. Choose one character, such as a comma.", mark=options.separator)
        )


@contextmanager
def _explained(name: str) -> Iterator[None]:
    """Say which file a failure belongs to."""
    try:
        yield
    except (UserError, OSError, UnicodeError, csv.Error) as error:
        raise UserError(tr("{file}: {problem}", file=name, problem=_explanation(error))) from error


def _explanation(error: Exception) -> str:
    match error:
        case OSError():
            return why_unreadable(error)
        case UnicodeError():
            return tr("The text is cut short or in another encoding. Choose its encoding, or save it as UTF-8.")
        case csv.Error():
            return tr("A quoted cell is far too long. Check that every quote is closed.")
    return str(error)
