"""LIBSVM text: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Iterator
from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from separatrix.data.reading.formats.text import Chunk, Text
from separatrix.data.reading.grid import BLOCK_CELLS, Block, Grid
from separatrix.data.reading.limits import check_shape
from separatrix.data.table import ReadOptions
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_LINE = re.compile(r"\s*[^\s:,;]+(\s+qid:\d+)?(\s+\d+:[^\s:,;]+)+\s*")
_INDEX = re.compile(r"\s([0-9]{1,18}):")
_COMMENT = re.compile("#.*")


def is_libsvm(head: Chunk) -> bool:
    lines = [line for _, line in _without_comments(head) if len(line.split()) > 1]
    return sum(bool(_LINE.fullmatch(line)) for line in lines) > len(lines) / 2


def read_libsvm(head: Chunk, text: Text) -> Grid:
    blocks = chain.from_iterable(map(_blocks, chain([head], text.chunks())))
    read_as = ReadOptions(encoding=text.encoding)
    return Grid("LIBSVM", [], lambda _: blocks, read_as, names=(), roles={0: "class"}, sparse=True)


def _without_comments(chunk: Chunk) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(chunk.lines(), chunk.first_line):
        if content := _COMMENT.sub("", line).strip():
            yield number, content


def _blocks(chunk: Chunk) -> Iterator[Block]:
    """The label, then the features from index 0, which most files do not use."""
    width = 1 + max(map(int, set(_INDEX.findall(_COMMENT.sub("", chunk.text)))), default=0)
    check_shape(chunk.first_line + chunk.line_count - 1, width - 1)
    lines = list(_without_comments(chunk))
    step = 1 + min(10 * BLOCK_CELLS * len(lines) // max(1, len(chunk.text)), 100 * BLOCK_CELLS // width)
    for start in range(0, len(lines), step):
        batch = lines[start : start + step]
        values = np.zeros((len(batch), width))
        labels = [_read_line(number, line, row) for (number, line), row in zip(batch, values, strict=True)]
        cells = pd.DataFrame(values, index=[number for number, _ in batch])
        cells.insert(0, "label", labels)
        yield Block(cells, chunk.progress)


def _read_line(number: int, line: str, row: NDArray[np.float64]) -> str:
    label, *pairs = line.split()
    for pair in pairs:
        index, _, value = pair.partition(":")
        try:
            if index != "qid":
                row[int(index) if index.isdigit() else len(row)] = float(value)
        except (ValueError, IndexError, OverflowError):
            raise UserError(
                tr("Line {line} has “{text}” where index:value belongs. Mend that line.", line=number, text=pair[:40])
            ) from None
    return label
