"""Weka's ARFF. SciPy's reader refuses text attributes, sparse rows and accents, so the data go to our delimited one."""

import re
from collections.abc import Iterator
from itertools import chain

from separatrix.data.reading.formats.delimited import delimited_blocks
from separatrix.data.reading.formats.dialect import Dialect, find_dialect
from separatrix.data.reading.formats.text import Chunk, Text
from separatrix.data.reading.grid import Block, Grid, Row
from separatrix.data.reading.limits import check_shape
from separatrix.data.table import ReadOptions, Role
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

_VALUE = r"""('[^']*'|"[^"]*"|[^\s,{}]+)"""
_START = re.compile(r"^[ \t]*@(relation|attribute)\b", re.IGNORECASE | re.MULTILINE)
_ATTRIBUTE = re.compile(rf"^[ \t]*@attribute\s+{_VALUE}[ \t]*(?:\{{\s*{_VALUE})?", re.IGNORECASE | re.MULTILINE)
_DATA = re.compile(r"^[ \t]*@data\b.*\n?", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"^[ \t]*%.*", re.MULTILINE)
_SPARSE_CELL = re.compile(rf"[{{,]\s*(\d{{1,9}})\s+{_VALUE}")


def is_arff(head: Chunk) -> bool:
    return bool(_START.search(head.text))


def read_arff(head: Chunk, text: Text) -> Grid:
    chunks = chain([head], text.chunks())
    attributes: list[tuple[str, str]] = []  # the name and, where the attribute is nominal, its first value
    for chunk in chunks:
        data = _DATA.search(chunk.text)
        attributes += _ATTRIBUTE.findall(chunk.text[: data.start() if data else None])
        check_shape(0, len(attributes))
        if data and attributes:
            break
    else:
        raise UserError(tr("The ARFF file lacks its attributes or its @data line. Download or save it again."))
    skipped = chunk.text.count("\n", 0, data.end())
    first = Chunk(chunk.text[data.end() :], chunk.first_line + skipped, chunk.line_count - skipped, chunk.progress)

    def rest(decimal: str) -> Iterator[Block]:
        for chunk in chain([first], chunks):
            if re.search(r"^[ \t]*\{", chunk.text, re.MULTILINE):
                yield from chunk.blocks(_sparse_rows(chunk, [value.strip("'\"") or "0" for _, value in attributes]))
            else:
                sample = chunk.lines()[:20]
                separator = "," if any("," in line for line in sample) else find_dialect(sample, None).separator
                quote = "'" if chunk.text.count("'") > chunk.text.count('"') else '"'
                uncommented = chunk._replace(text=_COMMENT.sub("", chunk.text)) if "%" in chunk.text else chunk
                yield from delimited_blocks([uncommented], Dialect(separator, len(attributes), quote), decimal)

    roles: dict[int, Role] = {index: "category" for index, (_, value) in enumerate(attributes) if value}
    names = tuple(name.strip("'\"") for name, _ in attributes)
    return Grid("ARFF", [], rest, ReadOptions(encoding=text.encoding), names, roles)


def _sparse_rows(chunk: Chunk, omitted: list[str]) -> Iterator[Row]:
    for number, line in enumerate(chunk.lines(), chunk.first_line):
        if line.lstrip().startswith("{"):
            given = {int(index): value.strip("'\"") for index, value in _SPARSE_CELL.findall(line)}
            yield Row(number, [given.get(index, value) for index, value in enumerate(omitted)])
