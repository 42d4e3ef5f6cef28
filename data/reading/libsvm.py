"""LIBSVM text: a label, then index:value for each feature that is not zero."""

import re
from collections.abc import Iterator
from itertools import chain

from data.reading.grid import Block, Cell, Grid, Row
from data.reading.limits import check_shape
from data.reading.text import Chunk, Text
from data.table import ReadOptions
from resources.problem import Problem
from resources.translation import tr

_LINE = re.compile(r"\s*[^\s:,;]+(\s+qid:\d+)?(\s+\d+:[^\s:,;]+)+\s*")
_PAIR = re.compile(r"([0-9]{1,18}):([^:]+)")


def is_libsvm(head: Chunk) -> bool:
    lines = [line for _, line in _without_comments(head) if len(line.split()) > 1]
    return sum(bool(_LINE.fullmatch(line)) for line in lines) > len(lines) / 2


def read_libsvm(head: Chunk, text: Text) -> Grid:
    def rest(_: str) -> Iterator[Block]:
        for chunk in chain([head], text.chunks()):
            yield from chunk.blocks(_row(number, line) for number, line in _without_comments(chunk))

    return Grid("LIBSVM", [], rest, ReadOptions(encoding=text.encoding), names=(), roles={0: "class"}, sparse=True)


def _without_comments(chunk: Chunk) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(chunk.lines(), chunk.first_line):
        if content := line.partition("#")[0].strip():
            yield number, content


def _row(number: int, line: str) -> Row:
    """The label, then the features from index 0, which most files do not use."""
    label, *pairs = line.split()
    given: dict[int, str] = {}
    for pair in pairs:
        if match := _PAIR.fullmatch(pair):
            given[int(match[1])] = match[2]
        elif not pair.startswith("qid:"):
            raise Problem(
                tr("Line {line} has “{text}” where index:value belongs. Mend that line.", line=number, text=pair[:40])
            )
    last = max(given, default=0)
    check_shape(1, last)
    cells: list[Cell] = [label, given.pop(0, ""), *[0.0] * last]
    for index, value in given.items():
        cells[index + 1] = value
    return Row(number, cells)
