"""NumPy's .npy and .npz. Nothing is unpickled, since that would run code from the file."""

import math
import warnings
import zipfile
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import numpy as np
from numpy.lib import format as npy

from separatrix.data.reading.formats.variables import Variables
from separatrix.data.reading.formats.workbook import ZIP_START
from separatrix.data.reading.grid import damaged
from separatrix.data.reading.limits import check_shape, check_unpacked
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


def is_numpy(path: Path, start: bytes) -> bool:
    first_member = start[30 : 30 + int.from_bytes(start[26:28], "little")]
    named = first_member.endswith(b".npy") or path.suffix.lower() == ".npz"
    return (named and ZIP_START.startswith(start[:4])) or start.startswith(b"\x93NUMPY")


def read_numpy(path: Path, start: bytes) -> Generator[float, None, Variables]:
    with path.open("rb") as file, _explained():
        if not start.startswith(ZIP_START):
            return _variables(file, "X")
        variables: Variables = {}
        with zipfile.ZipFile(file) as archive:
            check_unpacked(sum(member.file_size for member in archive.infolist()))
            for name in archive.namelist():
                with archive.open(name) as member:
                    if name.endswith(".npy"):
                        cells = sum(map(np.size, variables.values()))
                        variables |= _variables(member, name.removesuffix(".npy"), cells, in_archive=True)
                yield 0.0
        return variables


def _variables(file: IO[bytes], name: str, cells_so_far: int = 0, in_archive: bool = False) -> Variables:
    """The array, or each field of an array of records."""
    read_header = npy.read_array_header_1_0 if npy.read_magic(file) == (1, 0) else npy.read_array_header_2_0
    with warnings.catch_warnings(action="ignore"):  # of headers that Python 2 wrote
        shape, _, dtype = read_header(file)
        if dtype.hasobject and not shape and in_archive:
            return {}  # settings or remarks beside the data
        if dtype.hasobject:
            raise UserError(
                tr(
                    "The array {name} holds Python objects, which are unsafe to load. "
                    "Save it with astype(float) or astype(str).",
                    name=name,
                )
            )
        check_shape(cells_so_far + math.prod(shape), len(dtype.names or [name]))
        check_unpacked(math.prod(shape) * dtype.itemsize)
        file.seek(0)
        array = npy.read_array(file, allow_pickle=False)
    if file.read(1):  # reading to the end also makes a zip archive test its checksum
        raise UserError(tr("There is more in the file than one array. Save several arrays with numpy.savez."))
    fields = {field: array[field] for field in dtype.names} if dtype.names else {name: array}
    words = {key: np.char.decode(each, errors="replace") for key, each in fields.items() if each.dtype.kind == "S"}
    return {key: each for key, each in (fields | words).items() if each.dtype.kind in "biufU"}


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # a header is parsed as Python, and zipfile has a dozen exceptions for damage
        raise damaged("NumPy") from error
