"""Points as they are typed, or pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from separatrix.data.editing import typed_number
from separatrix.data.points import Point, encoded, fits
from separatrix.data.table import Column
from separatrix.gui.panels.editors import number_list, plain
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_POINTS = 1000
SEPARATORS = "\t,，、;； "
BRACKETED = re.compile(r"[(（\[【]([^()（）\[\]【】]*)[)）\]】]")


def as_typed(point: Point) -> str:
    def text(cell: str) -> str:
        return '"{}"'.format(cell.replace('"', '""')) if re.search('[,"]', cell) else cell

    return ", ".join(text(cell) if isinstance(cell, str) else plain(cell) for cell in point)


def typed_points(text: str, columns: Sequence[Column]) -> tuple[Point, ...]:
    """One on each line; or on one line, each in brackets or between semicolons."""
    lines = [line for line in text.splitlines() if line.strip()]
    lines = _pieces(lines[0], columns) if len(lines) == 1 else _below_header(lines, columns)
    if len(lines) > MOST_POINTS:
        raise UserError(tr("The list takes up to {count:,} points. For more, use Classify a file.", count=MOST_POINTS))
    points = []
    for number, line in enumerate(lines, 1):
        try:
            points.append(_point(line, columns))
        except UserError as problem:
            if len(lines) == 1:
                raise
            raise UserError(tr("Point {number}: {problem}", number=number, problem=problem)) from None
    return tuple(points)


def _pieces(line: str, columns: Sequence[Column]) -> list[str]:
    if _is_point(line, columns):
        return [line]
    if len(bracketed := BRACKETED.findall(line)) > 1 and not BRACKETED.sub("", line).strip(SEPARATORS + "[]"):
        return bracketed
    pieces = [piece for piece in re.split("[;；]", line) if piece.strip()]
    return pieces if pieces and _is_point(pieces[0], columns) else [line]


def _below_header(lines: list[str], columns: Sequence[Column]) -> list[str]:
    """Under a row of names, the features are taken by name and other columns are passed over."""
    for separator in SEPARATORS if lines else "":
        names = _cells(lines[0], separator)
        if all(column.name in names for column in columns):
            places = [names.index(column.name) for column in columns]
            rows = (dict(enumerate(_cells(line, separator))) for line in lines[1:])
            return ["\t".join(row.get(place, "") for place in places) for row in rows]
    return lines


def _is_point(line: str, columns: Sequence[Column]) -> bool:
    with suppress(UserError):
        return bool(_point(line, columns))
    return False


def _point(line: str, columns: Sequence[Column]) -> Point:
    if "\t" in line or any(column.categories for column in columns):
        readings = list(_readings(line))
        cells = max(readings, key=lambda each: (fits(columns, each), len(each) == len(columns), len(each)))
        if len(cells) == len(columns):
            encoded(columns, [cells])
            return tuple(
                cell if column.categories else typed_number(cell) for column, cell in zip(columns, cells, strict=True)
            )
        if not _spells_out(line, columns):
            encoded(columns, [cells])
    encoded(columns, [numbers := number_list(line)])
    return numbers


def _spells_out(line: str, columns: Sequence[Column]) -> bool:
    """Whether it gives the 0/1 features of the text columns, as a click on the plot does."""
    with suppress(UserError):
        return "\t" not in line and fits(columns, number_list(line))
    return False


def _readings(line: str) -> Iterator[tuple[str, ...]]:
    """A text value may itself hold blanks, commas or brackets. Tabs leave no doubt."""
    if "\t" in line:
        yield _cells(line, "\t")
        return
    for text in line.strip().strip("()[]（）【】"), line.strip():
        yield from (_cells(text, separator) for separator in SEPARATORS if separator in text)
        if not re.search("[,;，；]", text):
            yield (text,)
    yield _cells(line, ",")


def _cells(line: str, separator: str) -> tuple[str, ...]:
    try:
        return tuple(cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True)))
    except csv.Error:  # a cell too long to be a value
        return (line[:60],)
