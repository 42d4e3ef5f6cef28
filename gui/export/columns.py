"""Fitting a table's columns to a page, with no word broken."""

import re

from separatrix.gui.export.document import Printed
from separatrix.gui.export.fonts import Type, typesetting
from separatrix.gui.export.page import POINTS_PER_CM

CELL_POINTS, BOLD = 8.5, 0.16  # the type's size, and the share by which a header's Latin letters are wider
PADDING = 0.3  # cm: a cell's two margins, with a little to spare
WIDEST = 7.5  # cm, so that any two columns fit a page
_WORDS = re.compile(r"（?[^ （，]*[ ，]*")
_CHINESE = re.compile("[\u2e80-\u9fff]")


def fitted(table: Printed, room: float) -> list[dict[int, float]]:
    """The width of each column, by its place. Too wide a table is cut into parts, which all have its first column."""
    columns = [(name, [row[place] for row in table.rows]) for place, name in enumerate(table.header)]
    with typesetting(_all_text(table)):
        wanted = [_width([name], texts) for name, texts in columns]
        needed = [_width(_WORDS.findall(name), _WORDS.findall(" ".join(texts))) for name, texts in columns]
    parts = [[0]]
    for column in range(1, len(columns)):
        if sum(needed[each] for each in parts[-1]) + needed[column] > room:
            parts.append([0])
        parts[-1].append(column)

    def widths(part: list[int]) -> dict[int, float]:
        least, most = (sum(each[column] for column in part) for each in (needed, wanted))
        if most <= room:
            return {column: wanted[column] + min((room - most) / len(part), 0.3) for column in part}
        share = (room - least) / (most - least)
        return {column: needed[column] + share * (wanted[column] - needed[column]) for column in part}

    return list(map(widths, parts))


def folded(table: Printed, widths: dict[int, float]) -> list[list[str]]:
    """The header and rows of one part. Word would break Chinese at any character, so it is given its line breaks."""

    def cell(text: str, width: float) -> str:
        if not _CHINESE.search(text):
            return text
        lines = [""]
        for word in filter(None, _WORDS.findall(text)):
            if lines[-1] and _width([lines[-1] + word], []) > width:
                lines.append("")
            lines[-1] += word
        return "\n".join(map(str.rstrip, lines))

    with typesetting(_all_text(table)):
        return [[cell(row[place], width) for place, width in widths.items()] for row in (table.header, *table.rows)]


def _all_text(table: Printed) -> str:
    return "".join(text for row in (table.header, *table.rows) for text in row)


def _width(header: list[str], cells: list[str]) -> float:
    """In DejaVu Sans, which is wider than Calibri, and stands in for it where it is missing."""
    font = Type(CELL_POINTS)
    header, cells = [text.rstrip() for text in header], [text.rstrip() for text in cells]
    bold = max(font.width(text) + BOLD * font.width("".join(filter(str.isascii, text))) for text in header)
    return min(PADDING + max(bold, font.width(*cells)) / POINTS_PER_CM, WIDEST)
