"""Files of any format, packed by gzip."""

import gzip
import zlib
from collections.abc import Generator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from separatrix.data.reading.grid import damaged
from separatrix.data.reading.limits import check_unpacked
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_PIECE = 1_000_000


def is_packed(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\x1f\x8b"


def unpacked(path: Path, open_files: ExitStack, only_start: bool = False) -> Generator[float, None, Path]:
    """The file itself, or an unpacked copy that lasts as long as `open_files`."""
    if not is_packed(path):
        return path
    copy = Path(open_files.enter_context(TemporaryDirectory(prefix="separatrix-"))) / f"data{Path(path.stem).suffix}"
    try:
        with gzip.open(path) as source, copy.open("wb") as target:
            while piece := source.read(_PIECE):
                check_unpacked(target.tell() + len(piece))
                if not target.tell() and piece[257:262] == b"ustar":
                    raise UserError(tr("This is an archive. Unpack it, and open what it holds."))
                target.write(piece)
                if only_start:
                    break
                yield 0.0
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise damaged("gzip") from error
    return copy
