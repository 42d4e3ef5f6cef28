"""Text, a bounded piece at a time."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import chardet
import numpy as np

from separatrix.data.reading.grid import HEAD_ROWS, Block, Row, blocks_of
from separatrix.data.reading.limits import MAX_LINE
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252", "cp1251", "cp932")
QUOTED_LINES = 20  # the most lines that one quoted cell may span
_CHUNK = 2_000_000
_HEAD = 100_000
_SAMPLE_BYTES = 200_000


class Chunk(NamedTuple):
    """Whole lines."""

    text: str
    first_line: int
    line_count: int
    progress: float

    def lines(self) -> list[str]:
        return self.text.removesuffix("\n").split("\n")

    def blocks(self, rows: Iterable[Row]) -> Iterator[Block]:
        return blocks_of(rows, lambda _: self.progress)


@dataclass
class Text:
    stream: io.TextIOBase
    size: int
    encoding: str | None = None
    _line: int = 1
    _read: int = 0

    def head(self) -> Chunk:
        lines: list[str] = []
        size = 0
        # Very long lines make do with a shorter head.
        while len(lines) < (HEAD_ROWS if size < _HEAD else 12) and (line := self._next_line()):
            lines.append(line)
            size += len(line)
        return self._chunk("".join(lines))

    def chunks(self) -> Iterator[Chunk]:
        while text := self.stream.read(_CHUNK):
            yield self._chunk(text + self._next_line())

    def _chunk(self, text: str) -> Chunk:
        if '"' in text and text.count('"') % 2:
            for _ in range(QUOTED_LINES):
                text += (line := self._next_line())
                if line.count('"') % 2:
                    break
        self._read += len(text)
        line_ends = np.frombuffer(text.encode(errors="replace"), np.uint8) == ord("\n")  # far quicker than str.count
        count = int(np.count_nonzero(line_ends)) + (not text.endswith("\n"))
        self._line += count
        if "\0" in text or "\ufeff" in text:
            text = text.replace("\0", "").replace("\ufeff", "")
        return Chunk(text, self._line - count, count, min(1.0, self._read / max(1, self.size)))

    def _next_line(self) -> str:
        line = self.stream.readline(MAX_LINE)
        if len(line) == MAX_LINE:
            raise UserError(
                tr("A line has over {limit:,} characters. Put each sample on its own line.", limit=MAX_LINE)
            )
        return line


def open_text(path: Path, encoding: str | None, errors: str = "strict") -> Text:
    if encoding is None:
        with path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
        found = chardet.detect(sample, include_encodings=("ascii", *ENCODINGS), compat_names=False)["encoding"]
        encoding = "utf-8" if found == "ascii" else found  # accents may come after the sample
    if encoding is None:
        raise UserError(tr("This is a binary file of a kind that holds no readable table. Save the data as CSV."))
    try:
        return Text(path.open(encoding=encoding, errors=errors), path.stat().st_size, encoding)
    except LookupError:
        raise UserError(tr("“{name}” is not a known encoding. Try utf-8, gb18030 or cp1252.", name=encoding)) from None
