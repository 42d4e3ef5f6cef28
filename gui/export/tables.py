"""Tables as CSV, Markdown and LaTeX files, and as text for the clipboard."""

import csv
import html
import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from types import SimpleNamespace

from separatrix.algorithms.base.sheets import Cell, Sheet, shown_number
from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.plain import for_latex, for_markdown, for_spreadsheet, one_line
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job
from separatrix.resources.translation import QT_TR_NOOP, tr

TABLE_FORMATS = {".csv": QT_TR_NOOP("CSV for Excel"), ".md": QT_TR_NOOP("Markdown"), ".tex": QT_TR_NOOP("LaTeX")}
MOST_COPIED_CELLS = 200_000
CELLS_A_WRITE = 10_000
LATEX_PAGE_ROWS = 40


def save_table(sheet: Sheet, path: Path) -> Job[None]:
    suffix = suffix_among(path, TABLE_FORMATS)
    lines = _WRITERS[{".csv": "csv", ".md": "markdown", ".tex": "latex"}[suffix]](sheet)
    written = 0
    with replacing(path) as file:
        while some := list(islice(lines, CELLS_A_WRITE // (len(sheet.header) or 1) + 1)):
            # Excel takes a CSV file for UTF-8 only if it starts with the byte order mark.
            file.write("".join(some).encode("utf-8-sig" if suffix == ".csv" and not written else "utf-8"))
            written += len(some)
            yield min(written / (len(sheet.rows) + 1), 1.0)


def table_text(sheet: Sheet, kind: str) -> str:
    """`kind` is "tsv", "html", "markdown" or "latex"."""
    if (cells := len(sheet.rows) * len(sheet.header)) > MOST_COPIED_CELLS:
        raise UserError(
            tr(
                "This table has {cells:,} cells, and up to {most:,} can be copied. Save it as a file.",
                cells=cells,
                most=MOST_COPIED_CELLS,
            )
        )
    return "".join(_WRITERS[kind](sheet))


def cell_text(cell: Cell) -> str:
    """A cell as a document prints it."""
    if cell is None or isinstance(cell, str):
        return one_line(cell or "")
    if isinstance(cell, int):
        return str(cell).replace("-", "−")
    return "" if math.isnan(cell) else shown_number(cell).replace("inf", "∞")


def numeric_columns(sheet: Sheet) -> list[bool]:
    """Which columns to set flush right, judged by the first rows."""
    rows = sheet.rows[:50]
    return [
        not any(isinstance(row[column], str) and row[column] for row in rows) for column in range(len(sheet.header))
    ]


def _pasteable(cell: Cell, escape: Callable[[str], str]) -> str:
    """Other programs read a number only with a hyphen for its minus."""
    return escape(one_line(cell)) if isinstance(cell, str) else cell_text(cell).replace("−", "-")


def _delimited(sheet: Sheet, dialect: str) -> Iterator[str]:
    text = lru_cache(1024)(for_spreadsheet)  # a few class names fill whole columns

    def exact(cell: Cell) -> Cell:
        if isinstance(cell, float):
            return None if math.isnan(cell) else int(cell) if cell.is_integer() and abs(cell) < 1e15 else cell
        return text(cell) if isinstance(cell, str) else cell

    writer = csv.writer(SimpleNamespace(write=str), dialect)  # writerow returns what `write` does: the line
    return (writer.writerow(map(exact, row)) for row in chain([sheet.header], sheet.rows))


def _markdown(sheet: Sheet) -> Iterator[str]:
    def line(row: Sequence[Cell]) -> str:
        return "| " + " | ".join(_pasteable(cell, for_markdown) for cell in row) + " |\n"

    yield line(sheet.header)
    yield "|" + "".join(" ---: |" if numeric else " :--- |" for numeric in numeric_columns(sheet)) + "\n"
    yield from map(line, sheet.rows)


def _latex(sheet: Sheet) -> Iterator[str]:
    def line(row: Sequence[Cell]) -> str:
        return " & ".join(for_latex(cell_text(cell)) for cell in row) + " \\\\\n"

    long = len(sheet.rows) > LATEX_PAGE_ROWS
    environment = "longtable" if long else "tabular"
    columns = "".join("r" if numeric else "l" for numeric in numeric_columns(sheet))
    yield f"% {one_line(sheet.title)}\n"
    if long:
        yield "% \\usepackage{longtable}\n"
    yield f"\\begin{{{environment}}}{{{columns}}}\n\\hline\n{line(sheet.header)}\\hline\n"
    if long:
        yield "\\endhead\n"
    yield from map(line, sheet.rows)
    yield f"\\hline\n\\end{{{environment}}}\n"


def _html(sheet: Sheet) -> Iterator[str]:
    sides = ["right" if numeric else "left" for numeric in numeric_columns(sheet)]

    def line(row: Sequence[Cell], tag: str) -> str:
        # The number format keeps Excel, which pastes this too, from running text as a formula.
        cells = (
            f'<{tag} align="{side}"'
            + (" style='mso-number-format:\"\\@\"'" if isinstance(cell, str) else "")
            + f">{_pasteable(cell, html.escape)}</{tag}>"
            for cell, side in zip(row, sides, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>\n"

    yield '<meta charset="utf-8">\n<table border="1" cellpadding="4" style="border-collapse:collapse">\n'
    yield line(sheet.header, "th")
    yield from (line(row, "td") for row in sheet.rows)
    yield "</table>\n"


_WRITERS: dict[str, Callable[[Sheet], Iterator[str]]] = {
    "csv": lambda sheet: _delimited(sheet, "excel"),
    "tsv": lambda sheet: _delimited(sheet, "excel-tab"),
    "markdown": _markdown,
    "latex": _latex,
    "html": _html,
}
