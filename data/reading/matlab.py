"""The variables in MATLAB's binary files and in Octave's text files."""

import re
import struct
import zlib
from collections.abc import Generator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from separatrix.data.reading.child import SMALL_BYTES, LoadFailed, load
from separatrix.data.reading.limits import check_shape, check_unpacked
from separatrix.data.reading.matlab_loader import Item, load_matlab
from separatrix.data.reading.text import Chunk, Text
from separatrix.data.reading.variables import Variables
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_COMPRESSED = 15
_OCTAVE_NAME = re.compile(r"^# name: (\S+) *\n(?=# type: )", re.MULTILINE)
_OCTAVE_FIELD = re.compile(r"^# (\w+): (.*\S) *\n?", re.MULTILINE)


def is_matlab(path: Path, start: bytes) -> bool:
    # Version 4 has no signature, only a small number where text would have letters.
    version_4 = path.suffix.lower() == ".mat" and start[2:4] == b"\0\0"
    return version_4 or (start.startswith(b"MATLAB ") and start[126:128] in (b"IM", b"MI"))


def read_matlab(path: Path, start: bytes) -> Generator[float, None, Variables]:
    if start.startswith(b"MATLAB 7.3"):
        raise UserError(tr("MATLAB's version 7.3 format cannot be read. Save the file again with save(…, '-v7')."))
    variables: Variables = {}

    def take(item: Item) -> None:
        if isinstance(item, int):
            check_shape(item, 1)
        else:
            variables[item[0]] = item[1]

    try:
        safe = start.startswith(b"MATLAB ") and (yield from _is_small_and_intact(path, start))
        yield from load(load_matlab, path, take, in_child=not safe)
    except (LoadFailed, zlib.error, struct.error) as error:
        raise _damaged() from error
    return variables


def _is_small_and_intact(path: Path, start: bytes) -> Generator[float, None, bool]:
    """Damage can crash SciPy, and only compressed variables carry a checksum that rules it out."""
    total, intact = 0, True
    with path.open("rb") as file:
        file.seek(128)
        while tag := file.read(8):
            kind, size = struct.unpack("<II" if start[126:128] == b"IM" else ">II", tag)
            end, inflater = file.tell() + size, zlib.decompressobj()
            while kind == _COMPRESSED and (piece := file.read(min(16_000, end - file.tell()))):
                total += len(inflater.decompress(piece))
                check_unpacked(total)
                yield 0.0
            intact &= inflater.eof
            file.seek(end)
    return intact and total <= SMALL_BYTES


def is_octave(head: Chunk) -> bool:
    return bool(_OCTAVE_NAME.search(head.text))


def read_octave(head: Chunk, text: Text) -> Generator[float, None, Variables]:
    pieces = []
    for chunk in chain([head], text.chunks()):
        pieces.append(chunk.text)
        check_unpacked(text.size)
        yield 0.0
    _, *parts = _OCTAVE_NAME.split("".join(pieces))
    variables: Variables = {}
    cell_array = ""
    words: list[str] = []
    for name, part in zip(parts[::2], parts[1::2], strict=True):
        fields, body = dict(_OCTAVE_FIELD.findall(part)), _OCTAVE_FIELD.sub("", part)
        kind = fields.get("type", "")
        if kind == "cell":
            cell_array, words = name, []
        elif name == "<cell-element>" and kind.endswith("string"):
            words.append(body.strip())
            variables[cell_array] = words
        elif kind.endswith("string"):
            variables[name] = body.strip().split("\n")
        elif kind.endswith("matrix") and not re.search("complex|sparse|diagonal|permutation", kind):
            variables[name] = _octave_matrix(fields, body)
        yield 0.0
    return variables


def _octave_matrix(fields: dict[str, str], body: str) -> Any:
    try:
        if "ndims" in fields:  # the shape comes first, then the values column by column
            shape, _, body = body.partition("\n")
            return _numbers(body).reshape([int(size) for size in shape.split()], order="F")
        return _numbers(body).reshape(int(fields["rows"]), int(fields["columns"]))
    except (ValueError, KeyError) as error:
        raise _damaged() from error


def _numbers(text: str) -> Any:
    return np.fromstring(text.replace("NA", "NaN"), sep=" ")


def _damaged() -> UserError:
    return UserError(tr("The MATLAB or Octave file is cut short or damaged. Download or save it again."))
