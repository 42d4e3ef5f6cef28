"""What a report is made of. One description feeds the Word writer, the HTML writer and the folder of files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from separatrix.algorithms.base.sheets import Line, Sheet
from separatrix.gui.export.figures import formula_png, render, usual_page
from separatrix.gui.export.markup import Passage
from separatrix.gui.export.tables import cell_text, numeric_columns
from separatrix.gui.figures.marks import Figure
from separatrix.gui.figures.styles import Style
from separatrix.resources.translation import tr

MOST_ROWS, MOST_COLUMNS = 40, 12  # of a table in a report
FORMULA_DPI = 400


@dataclass(frozen=True, eq=False)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Prose:
    """A lesson's text, or one of its questions."""

    passage: Passage


@dataclass(frozen=True)
class Answer:
    """A student's words, line for line."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """Labels, each with its value."""

    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Formula:
    mathtext: str
    words: str  # the same in plain text, which goes above it

    def png(self) -> bytes:
        return formula_png(self.mathtext, "#000000", FORMULA_DPI)


@dataclass(frozen=True)
class Printed:
    """A table as text, cut to what a page holds."""

    header: list[str]
    rows: list[list[str]]
    numeric: list[bool]
    remark: str


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # of its file
    sheet: Sheet
    caption: str
    most_rows: int = MOST_ROWS
    most_columns: int = MOST_COLUMNS
    decimals: int = 0  # the fewest

    def printed(self) -> Printed:
        sheet, rows = self.sheet, self.sheet.rows[: self.most_rows]
        header, numeric = [cell_text(name) for name in sheet.header[: self.most_columns]], numeric_columns(sheet)
        columns = [[cell_text(row[column]) for row in rows] for column in range(len(header))]
        columns = [
            _aligned(texts, self.decimals) if numbers else texts
            for texts, numbers in zip(columns, numeric, strict=False)
        ]
        shown = {
            "rows": len(rows),
            "all_rows": len(sheet.rows),
            "columns": len(header),
            "all_columns": len(sheet.header),
        }
        remark = ""
        if len(header) < len(sheet.header):
            remark = tr("The first {rows} of {all_rows:,} rows and {columns} of {all_columns:,} columns.", **shown)
        elif len(rows) < len(sheet.rows):
            remark = tr("The first {rows} of {all_rows:,} rows.", **shown)
        return Printed(header, list(map(list, zip(*columns, strict=True))), numeric[: len(header)], remark)


@dataclass(frozen=True, eq=False)
class Picture:
    name: str  # of its files
    figures: tuple[Figure, ...]
    caption: str

    def drawn(self, style: Style, format: str) -> bytes:
        """Without a title, since it has a caption."""
        figures = self.figures if len(self.figures) > 1 else (replace(self.figures[0], title=""),)
        return render(figures, usual_page(figures, style), format)


Block = Heading | Paragraph | Prose | Answer | Listing | Formula | Table | Picture


@dataclass(frozen=True, eq=False)
class Document:
    title: str
    blocks: tuple[Block, ...]
    author: str = ""

    def label(self, block: Table | Picture) -> str:
        """With a colon, since a caption may begin with a number."""
        number = [each for each in self.blocks if type(each) is type(block)].index(block) + 1
        return (
            tr("Table {number}: ", number=number)
            if isinstance(block, Table)
            else tr("Figure {number}: ", number=number)
        )

    def numbered(self, heading: Heading) -> str:
        counts: list[int] = []
        for each in self.blocks[: self.blocks.index(heading) + 1]:
            if isinstance(each, Heading):
                counts = [*counts, 0][: each.level]
                counts[-1] += 1
        return f"{'.'.join(map(str, counts))}. {heading.text}"


def joined(documents: Sequence[Document]) -> Document:
    """Each becomes a chapter. A rule is stated once, where it is first used."""
    if len(documents) == 1:
        return documents[0]
    blocks: list[Block] = []
    for document in documents:
        blocks.append(Heading(document.title))
        for block in document.blocks:
            if isinstance(block, Heading):
                blocks.append(replace(block, level=block.level + 1))
            elif not (isinstance(block, Formula) and block in blocks):
                blocks.append(block)
    authors = dict.fromkeys(document.author for document in documents if document.author)
    return Document(tr("Classification experiments"), tuple(blocks), tr(", ").join(authors))


def _aligned(numbers: list[str], fewest: int) -> list[str]:
    """Rounded figures get the same number of decimals, so that their points line up."""
    decimals = max([fewest, *(len(text.partition(".")[2]) for text in numbers)])
    if not 0 < decimals <= 4 or any("e" in text or "∞" in text for text in numbers):
        return numbers
    parts = (text.partition(".") for text in numbers)
    return [whole and f"{whole}.{fraction:0<{decimals}}" for whole, _, fraction in parts]


def listing(*lines: Line) -> Listing:
    """Of the lines that have a value."""
    return Listing(tuple((_capitalised(label), value) for label, value in lines if value))


def _capitalised(label: str) -> str:
    """Words are; a symbol such as "b" or "e = Ya − m" is not."""
    return label[0].upper() + label[1:] if label[:3].isascii() and label[:3].isalpha() and len(label) > 2 else label
