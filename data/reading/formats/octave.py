"""The variables in Octave's text files."""

import re
from collections.abc import Generator
from itertools import chain
from typing import Any

import numpy as np

from separatrix.data.reading.formats.text import Chunk, Text
from separatrix.data.reading.formats.variables import Variables, damaged
from separatrix.data.reading.limits import check_unpacked

_NAME = re.compile(r"^# name: (\S+) *\n(?=# type: )", re.MULTILINE)
_FIELD = re.compile(r"^# (\w+): (.*\S) *\n?", re.MULTILINE)


def is_octave(head: Chunk) -> bool:
    return bool(_NAME.search(head.text))


def read_octave(head: Chunk, text: Text) -> Generator[float, None, Variables]:
    pieces = []
    for chunk in chain([head], text.chunks()):
        pieces.append(chunk.text)
        check_unpacked(text.size)
        yield 0.0
    _, *parts = _NAME.split("".join(pieces))
    variables: Variables = {}
    cell_array = ""
    words: list[str] = []
    for name, part in zip(parts[::2], parts[1::2], strict=True):
        fields, body = dict(_FIELD.findall(part)), _FIELD.sub("", part)
        kind = fields.get("type", "")
        if kind == "cell":
            cell_array, words = name, []
        elif name == "<cell-element>" and kind.endswith("string"):
            words.append(body.strip())
            variables[cell_array] = words
        elif kind.endswith("string"):
            variables[name] = body.strip().split("\n")
        elif kind.endswith("matrix") and not re.search("complex|sparse|diagonal|permutation", kind):
            variables[name] = _matrix(fields, body)
        yield 0.0
    return variables


def _matrix(fields: dict[str, str], body: str) -> Any:
    try:
        if "ndims" in fields:  # the shape comes first, then the values column by column
            shape, _, body = body.partition("\n")
            return _numbers(body).reshape([int(size) for size in shape.split()], order="F")
        return _numbers(body).reshape(int(fields["rows"]), int(fields["columns"]))
    except (ValueError, KeyError) as error:
        raise damaged() from error


def _numbers(text: str) -> Any:
    return np.fromstring(text.replace("NA", "NaN"), sep=" ")
