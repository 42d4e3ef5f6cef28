"""MNIST's IDX: a type, the size along each axis, then the values, all big-endian."""

import math
import re
import struct
from pathlib import Path

import numpy as np

from separatrix.data.reading.formats.variables import Variables
from separatrix.data.reading.grid import damaged
from separatrix.data.reading.limits import check_shape

_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}
_START = re.compile(rb"\0\0[\x08\x09\x0b-\x0e][\x01-\x04]")


def is_idx(start: bytes) -> bool:
    return bool(_START.match(start))


def read_idx(path: Path, start: bytes) -> Variables:
    dtype, axes = np.dtype(_TYPES[start[2]]), start[3]
    offset = 4 + 4 * axes
    if len(start) < offset:
        raise damaged("IDX")
    shape = struct.unpack(f">{axes}I", start[4:offset])
    if path.stat().st_size != offset + math.prod(shape) * dtype.itemsize or 0 in shape:
        raise damaged("IDX")
    check_shape(math.prod(shape), 1)
    return {"X": np.fromfile(path, dtype, offset=offset).reshape(shape)}
