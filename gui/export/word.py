"""The report as a Word document, in Word's own styles, so that a student can go on writing in it."""

import io
from collections.abc import Sequence
from datetime import UTC, datetime

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Length, Pt, RGBColor
from docx.table import _Cell

from separatrix.gui.export.document import (
    Block,
    Document,
    Formula,
    Heading,
    Listing,
    Paragraph,
    Picture,
    Printed,
    Table,
)
from separatrix.gui.export.plain import one_line
from separatrix.gui.figures.styles import Style
from separatrix.resources.jobs import Job

A4, MARGIN, TEXT_WIDTH = (21, 29.7), 2.5, 16  # cm
FIGURE_WIDTH, TALLEST_FIGURE, LABEL_WIDTH = 14.5, 21, 4
LETTER_WIDTH, CELL_PADDING = 0.19, 0.5  # in a table's 9-point type
INK, SOFT = RGBColor(0x1F, 0x27, 0x33), RGBColor(0x56, 0x61, 0x72)


def word_file(document: Document, style: Style) -> Job[bytes]:
    writer = _Writer(document, style)
    for done, block in enumerate(document.blocks, 1):
        writer.add(block)
        yield done / len(document.blocks)
    file = io.BytesIO()
    writer.word.save(file)
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document, style: Style) -> None:
        self._document, self._style, self.word = document, style, docx.Document()
        section, about = self.word.sections[0], self.word.core_properties
        section.page_width, section.page_height = map(Cm, A4)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(MARGIN)
        about.title, about.author, about.comments = one_line(document.title)[:255], "", ""
        about.created = about.modified = datetime.now(UTC)
        self._define_styles()
        footer = section.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        self.word.add_heading(one_line(document.title), 0)

    def add(self, block: Block) -> None:
        match block:
            case Heading(text, level):
                self.word.add_heading(one_line(text), level)
            case Paragraph(text):
                self.word.add_paragraph(one_line(text))
            case Listing(lines):
                for label, value in lines:
                    paragraph = self.word.add_paragraph(style="Listing")
                    paragraph.add_run(one_line(label) + "\t").font.color.rgb = SOFT
                    paragraph.add_run(one_line(value))
            case Formula():
                self.word.add_paragraph(one_line(block.words)).paragraph_format.keep_with_next = True
                self._picture(block.png(), block.words, TEXT_WIDTH)
            case Picture():
                self._picture(block.drawn(self._style, "png"), block.caption, FIGURE_WIDTH)
                self._caption(block, block.caption)
            case Table():
                table = block.printed()
                self._caption(block, f"{block.caption} {table.remark}")
                self._table(table)

    def _define_styles(self) -> None:
        styles = self.word.styles
        for name in "Listing", "Cell":
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        sizes_and_spaces = {
            "Normal": (10.5, 4, 6),
            "Title": (24, 0, 12),
            "Heading 1": (16, 20, 6),
            "Heading 2": (13, 16, 4),
            "Caption": (9.5, 6, 8),
            "Listing": (10.5, 0, 2),
            "Cell": (9, 2, 2),
        }
        for name, (size, before, after) in sizes_and_spaces.items():
            font, spacing = styles[name].font, styles[name].paragraph_format
            font.name, font.size, font.color.rgb = "Calibri", Pt(size), INK
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
        styles["Caption"].font.bold = False
        styles["Caption"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        listing = styles["Listing"].paragraph_format
        listing.left_indent, listing.first_line_indent = Cm(LABEL_WIDTH), Cm(-LABEL_WIDTH)
        listing.tab_stops.add_tab_stop(Cm(LABEL_WIDTH), WD_TAB_ALIGNMENT.LEFT)

    def _picture(self, png: bytes, description: str, widest: float) -> None:
        paragraph = self.word.add_paragraph()
        paragraph.alignment, paragraph.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
        shape = paragraph.add_run().add_picture(io.BytesIO(png))
        scale = min(1, Cm(widest) / shape.width, Cm(TALLEST_FIGURE) / shape.height)
        shape.width, shape.height = Length(int(scale * shape.width)), Length(int(scale * shape.height))
        shape._inline.docPr.set("descr", one_line(description))

    def _caption(self, block: Table | Picture, text: str) -> None:
        paragraph = self.word.add_paragraph(style="Caption")
        if isinstance(block, Table):
            paragraph.paragraph_format.keep_with_next, paragraph.paragraph_format.space_before = True, Pt(14)
        paragraph.add_run(self._document.label(block)).bold = True
        paragraph.add_run(" " + one_line(text).strip())

    def _table(self, printed: Printed) -> None:
        lines, widths = [printed.header, *printed.rows], _column_widths(printed)
        table = self.word.add_table(len(lines), len(widths))
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Cm(width)
        table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))
        for index, (row, texts) in enumerate(zip(table.rows, lines, strict=True)):
            last = index == len(printed.rows)
            for cell, text, width, numeric in zip(row.cells, texts, widths, printed.numeric, strict=True):
                cell.width, paragraph = Cm(width), cell.paragraphs[0]
                paragraph.style, paragraph.paragraph_format.keep_with_next = "Cell", not last
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if numeric else WD_ALIGN_PARAGRAPH.LEFT
                paragraph.add_run(text).bold = index == 0
                _rule(cell, ["top", "bottom"] if index == 0 else ["bottom"] if last else [])
        self.word.add_paragraph(style="Cell")


def _rule(cell: _Cell, sides: Sequence[str]) -> None:
    borders = OxmlElement("w:tcBorders")
    borders.extend(OxmlElement(f"w:{side}", {qn("w:val"): "single", qn("w:sz"): "6"}) for side in sides)
    cell._tc.get_or_add_tcPr().append(borders)


def _column_widths(printed: Printed) -> list[float]:
    """Each as wide as its text. Where that is too wide for the page, words fold and numbers do not."""
    wanted, needed = [], []
    for column, name in enumerate(printed.header):
        texts = [name, *(row[column] for row in printed.rows)]
        wanted.append(CELL_PADDING + LETTER_WIDTH * min(max(map(_letters, texts)), 45))
        needed.append(CELL_PADDING + LETTER_WIDTH * min(max(map(_letters, " ".join(texts).split()), default=1), 11))
    spare = max(TEXT_WIDTH - sum(needed), 0) / max(sum(wanted) - sum(needed), 0.01)
    widths = [least + min(spare, 1) * (most - least) for least, most in zip(needed, wanted, strict=True)]
    return [width * min(1, TEXT_WIDTH / sum(widths)) for width in widths]


def _letters(text: str) -> int:
    """A Chinese character takes the room of two."""
    return len(text) + sum(character >= "\u2e80" for character in text)
