"""A console's text as the things that were printed: each a line, or a matrix over several lines."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from separatrix.gui.checking.numerals import LETTER, NUMBER, scaled, with_decimal_points

Rows = list[list[str]]

_MARKS = str.maketrans("−–、。【】{}“”‘’", "--, [][]\"\"''", "\ufeff\0")
_NOISE = re.compile(
    r"\x1b\[[\d;]*m"  # colours
    r"|^ *(?:>>>? .*|> .*|(?:In|Out) ?\[\d+\]:|Levels:.*|\d+ ?[x×] ?\d+ \w+.*)"  # prompts, and what R and MATLAB add
    r"|^# (?:Created by|type:|rows:|columns:).*"
    r"|, *(?:shape=\([\d, ]*\)|dtype=[^)\n]{1,20})"
    rf"|(?<=[{LETTER}])(?:\[\d+\]|\(\d+\))(?= *[=:])"  # w[0] = …
    r"|(?<=nan)\(ind\)",
    re.MULTILINE,
)
_SAVED_NAME = re.compile(r"^# name: (\S+)", re.MULTILINE)
_TITLE = re.compile(r"([^\W\d][\w ]{0,40})[=:]")
_COLUMNS = re.compile(r"(?:Columns?|列|第)? ?(\d+)(?: ?(?:through|and|to|至|到) ?\d+)? ?列?:?|\[,(\d+)\][\s\[\],\d]*")
_SCALE = re.compile(r"(1(?:\.0*)?e[-+]\d\d?) +\*|Common scale factor is +(10*|0\.0*1|1(?:\.0*)?e[-+]\d\d?)")
_R_ROW = re.compile(r"\[\d+,\]")
_R_PLACE = re.compile(r"\[(\d{1,9})\] +(?=\S)")
_WORD = re.compile(r"[^\W\d]")


@dataclass
class Printout:
    line: int
    text: str  # for a matrix under a title, the title
    rows: Rows = field(default_factory=list)


def plain(text: str) -> str:
    """With ASCII's digits and punctuation, and without what a console adds."""
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines())).translate(_MARKS)
    return _SAVED_NAME.sub(r"\1 =", _NOISE.sub("", text))


def has_words(text: str) -> bool:
    return bool(_WORD.search(text) and _WORD.search(NUMBER.sub("", text)))


def logical_lines(text: str) -> list[tuple[int, str]]:
    """Each with its number. What NumPy or R wrapped is one line again."""
    lines = [line.strip() for line in text.split("\n")]
    joined: list[tuple[int, str]] = []
    start = 0
    while start < len(lines):
        end = _closing_line(lines, start) + 1
        if lines[start]:
            joined.append((start + 1, " ".join(lines[start:end])))
        start = end
    return _without_r_places(joined)


def _closing_line(lines: list[str], start: int) -> int:
    depth = 0
    for end in range(start, len(lines)):
        line = lines[end]
        if end > start and re.match(r"[^\]]*[=:]", line):
            break
        depth += line.count("[") - line.count("]")
        if depth <= 0:
            return end
    else:
        return len(lines) - 1  # cut off in the middle
    return end - 1


def _without_r_places(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """R opens each line of a vector with the place of its first item."""
    vectors: list[tuple[int, list[str]]] = []
    count = 0
    for number, line in lines:
        if not (place := _R_PLACE.match(line)):
            vectors.append((number, [line]))
            continue
        rest = line[place.end() :]
        if place[1] == "1":
            vectors.append((number, [rest]))
            count = 0
        elif vectors and int(place[1]) == count + 1 > 2:
            vectors[-1][1].append(rest)
        else:
            return lines  # counters in brackets
        count += len(re.findall(r'"[^"]*"|\S+', rest))
    return [(number, " ".join(parts)) for number, parts in vectors]


def printouts(text: str) -> Iterator[Printout]:
    matrix: Printout | None = None  # which the lines of numbers that follow belong to
    power, row = 0, None  # `row` is the next to be continued, in a later block of columns
    for number, line in logical_lines(with_decimal_points(text)):
        scale, first_column = _SCALE.fullmatch(line), _first_column(line)
        title = not first_column and _TITLE.fullmatch(line)
        if title or ((scale or first_column == 1) and (matrix is None or matrix.rows)):
            if matrix:
                yield matrix
            matrix, power, row = Printout(number, line if title else ""), 0, None
        if scale:
            power = round(math.log10(float(scale[1] or scale[2])))
        elif title or first_column:
            row = 0 if first_column > 1 else None
        elif matrix and _is_bare(line := line[place.end() :] if (place := _R_ROW.match(line)) else line):
            numerals = [scaled(numeral, power) for numeral in NUMBER.findall(line)]
            if row is not None and row < len(matrix.rows):
                matrix.rows[row] += numerals
                row += 1
            else:
                matrix.rows.append(numerals)
        else:
            if matrix and not matrix.rows:
                line = f"{matrix.text} {line}"
            elif matrix:
                yield matrix
            matrix = None
            yield Printout(number, line[place.end() :] if (place := _R_ROW.match(line)) else line)
    if matrix:
        yield matrix


def _first_column(line: str) -> int:
    """Of a heading such as “Columns 6 through 9”; 0 for any other line."""
    heading = ("Column" in line or "列" in line or line.startswith("[,")) and _COLUMNS.fullmatch(line)
    return int((heading[1] or heading[2])[:9]) if heading else 0


def _is_bare(line: str) -> bool:
    return "[" not in line and not has_words(line) and bool(NUMBER.search(line))


def rows_in(text: str) -> Rows:
    """The rows of a matrix in brackets; otherwise all its numbers, as one row."""
    numerals = NUMBER.findall(text)
    if text.count("[") + text.count("(") > 2 or ("[" in text and ";" in text):
        for rows in _groupings(text):
            if len(rows) > 1 and all(len(row) * len(rows) == len(numerals) for row in rows):
                return rows
    return [numerals]


def _groupings(text: str) -> Iterator[Rows]:
    """What stands in each pair of brackets, at each depth from the second."""
    if ";" in text:
        yield [NUMBER.findall(part) for part in text.split(";")]
    opened: list[int] = []
    spans: dict[int, list[slice]] = {}
    for bracket in re.finditer(r"[\[\]()]", text):
        if bracket[0] in "[(":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            spans.setdefault(len(opened), []).append(slice(start, bracket.start()))
    for depth in (1, 2):
        yield [NUMBER.findall(text[span]) for span in spans.get(depth, [])]
