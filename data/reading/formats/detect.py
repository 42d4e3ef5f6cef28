"""Tell a file's format by its content, whatever its extension."""

import re
from collections.abc import Generator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from separatrix.data.reading.formats.arff import is_arff, read_arff
from separatrix.data.reading.formats.arrays import array_grids
from separatrix.data.reading.formats.delimited import read_delimited
from separatrix.data.reading.formats.idx import is_idx, read_idx
from separatrix.data.reading.formats.libsvm import is_libsvm, read_libsvm
from separatrix.data.reading.formats.matlab import is_matlab, read_matlab
from separatrix.data.reading.formats.npy import is_numpy, read_numpy
from separatrix.data.reading.formats.octave import is_octave, read_octave
from separatrix.data.reading.formats.packed import unpacked
from separatrix.data.reading.formats.picture_files import is_picture
from separatrix.data.reading.formats.pictures import are_pictures, read_pictures
from separatrix.data.reading.formats.text import Text, open_text
from separatrix.data.reading.formats.variables import grids_of
from separatrix.data.reading.formats.workbook import XLS_START, ZIP_START, read_workbook
from separatrix.data.reading.grid import Grid, damaged
from separatrix.data.reading.limits import check_bytes
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_MARKUP = re.compile(r'\s*(<(!doctype|html|\?xml|table)|\{\\rtf|(\[\s*)?\{\s*"|%PDF)', re.IGNORECASE)
_START_BYTES = 128
_SIGNATURES = {"gzip": b"\x1f\x8b", "NumPy": b"\x93NUMPY", "MATLAB": b"MATLAB 7.3 MAT", "IDX": b"\0\0"}
_LFS_POINTER = "version https://git-lfs"


def is_text(path: Path) -> bool:
    start = _start(path)
    binary = start.startswith((ZIP_START, XLS_START)) or is_matlab(path, start) or is_numpy(path, start)
    return not (binary or is_idx(start) or is_picture(path))


def file_grids(path: Path, options: ReadOptions, open_files: ExitStack) -> Generator[float, None, list[Grid]]:
    if are_pictures([path]):
        return [(yield from read_pictures([path]))]
    check_bytes(path.stat().st_size)
    path = yield from unpacked(path, open_files)
    start = _start(path)
    if 0 < len(start) < _START_BYTES:
        _check_not_a_stub(start)
    if is_idx(start):
        return array_grids(read_idx(path, start), "IDX", options)
    if is_numpy(path, start):
        return array_grids((yield from read_numpy(path, start)), "NumPy", options)
    if is_matlab(path, start):
        return array_grids((yield from read_matlab(path, start)), "MATLAB", options)
    if is_picture(path):
        raise UserError(tr("This is an archive. Unpack it, and open what it holds."))
    if not is_text(path):
        return (yield from read_workbook(path, start.startswith(ZIP_START), options))
    text = open_text(path, options.encoding)
    open_files.enter_context(text.stream)
    return (yield from _text_grids(text, options))


def _check_not_a_stub(start: bytes) -> None:
    """A file that ends before its format can be told would pass for a scrap of text."""
    for name, signature in _SIGNATURES.items():
        if start[: len(signature)] == signature[: len(start)] and (name != "IDX" or len(start) < 4):
            raise damaged(name)


def _text_grids(text: Text, options: ReadOptions) -> Generator[float, None, list[Grid]]:
    head = text.head()
    while all(line.startswith("%") or not line.strip() for line in head.lines()):  # ARFF may open with pages of these
        yield 0.0
        if not head.text:
            raise UserError(tr("It is empty. Choose a file, or copy cells, with one sample a row."))
        head = text.head()
    yield 0.0
    if is_octave(head):
        grids = grids_of((yield from read_octave(head, text)), "Octave", options)
        return [replace(grid, read_as=replace(grid.read_as, encoding=text.encoding)) for grid in grids]
    if options.sheet is not None:
        raise UserError(tr("A text file has no sheet “{sheet}”. Leave the sheet unset.", sheet=options.sheet))
    if _MARKUP.match(head.text) or head.text.startswith(_LFS_POINTER):
        raise UserError(
            tr("This is a web page, a document or JSON, not a table. Download the raw data, or save as CSV.")
        )
    if is_arff(head):
        return [read_arff(head, text)]
    if is_libsvm(head):
        return [read_libsvm(head, text)]
    return [read_delimited(head, text, options)]


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_START_BYTES)
