"""The variables in MATLAB's binary files."""

import struct
import zlib
from collections.abc import Generator
from pathlib import Path

from separatrix.data.reading.formats.child import SMALL_BYTES, LoadFailed, loading
from separatrix.data.reading.formats.hdf5_loader import load_hdf5
from separatrix.data.reading.formats.matlab_loader import load_matlab
from separatrix.data.reading.formats.variables import Variables, damaged
from separatrix.data.reading.limits import check_shape, check_unpacked

_COMPRESSED = 15


def is_matlab(path: Path, start: bytes) -> bool:
    # Version 4 has no signature, only a small number where text would have letters.
    version_4 = path.suffix.lower() == ".mat" and start[2:4] == b"\0\0"
    return version_4 or (start.startswith(b"MATLAB ") and start[126:128] in (b"IM", b"MI"))


def read_matlab(path: Path, start: bytes) -> Generator[float, None, Variables]:
    hdf5 = start.startswith(b"MATLAB 7.3")
    variables: Variables = {}
    cells = 0
    try:
        safe = not hdf5 and start.startswith(b"MATLAB ") and (yield from _is_small_and_intact(path, start))
        with loading(load_hdf5 if hdf5 else load_matlab, path, in_child=not safe) as items:
            for item in items:
                if isinstance(item, int):
                    check_shape(cells := item + (cells if hdf5 else 0), 1)
                elif item:
                    variables[item[0]] = item[1]
                yield 0.0
    except (LoadFailed, zlib.error, struct.error) as error:
        raise damaged() from error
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
