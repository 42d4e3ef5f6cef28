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

from separatrix.gui.export.columns import CELL_POINTS, fitted, folded
from separatrix.gui.export.document import (
    Answer,
    Block,
    Document,
    Formula,
    Heading,
    Listing,
    Paragraph,
    Picture,
    Printed,
    Prose,
    Table,
)
from separatrix.gui.export.markup import Items, Math, Passage, Words
from separatrix.gui.export.plain import one_line
from separatrix.gui.export.word_math import equation, typed_equation
from separatrix.gui.export.wording import sentences
from separatrix.gui.figures.styles import Style
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job
from separatrix.resources.translation import tr

A4, MARGIN, TEXT_WIDTH = (21, 29.7), 2.5, 16  # cm
FIGURE_WIDTH, TALLEST_FIGURE, LABEL_WIDTH = 13, 18, 4.6
CELL_MARGIN, INDENT = 0.12, 0.75
MOST_ROWS_TOGETHER = 16  # a longer table may run on to the next page
INK, SOFT = RGBColor(0x1F, 0x27, 0x33), RGBColor(0x56, 0x61, 0x72)
PEN = RGBColor(0x1F, 0x4A, 0x9C)  # tells an answer from its question


def word_file(document: Document, style: Style) -> Job[bytes]:
    writer = _Writer(document, style)
    for done, block in enumerate(document.blocks, 1):
        writer.add(block)
        yield done / len(document.blocks)
    writer.close()
    file = io.BytesIO()
    writer.word.save(file)
    return file.getvalue()


class _Writer:
    def __init__(self, document: Document, style: Style) -> None:
        self._document, self._style, self.word = document, style, docx.Document()
        section, about = self.word.sections[0], self.word.core_properties
        section.page_width, section.page_height = map(Cm, A4)
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Cm(MARGIN)
        about.title, about.author = one_line(document.title)[:255], one_line(document.author)[:255]
        about.comments, about.language = "", tr("en-GB")
        about.created = about.modified = datetime.now(UTC)
        self._define_styles()
        self._declare_languages()
        footer = section.footer.paragraphs[0]
        footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
        footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
        self.word.add_heading(one_line(document.title), 0)
        if document.author:
            self.word.add_paragraph(one_line(document.author), "Author")

    def add(self, block: Block) -> None:
        match block:
            case Heading(level=level):
                self.word.add_heading(one_line(self._document.numbered(block)), level)
            case Paragraph(text):
                self.word.add_paragraph(one_line(text))
            case Prose(passage):
                for problem in dict.fromkeys(self._passage(passage)):
                    self.word.add_paragraph().add_run(problem).italic = True
            case Answer(lines):
                self.word.paragraphs[-1].paragraph_format.keep_with_next = True
                self.word.add_paragraph("\n".join(one_line(line.expandtabs(4)) for line in lines), "Answer")
            case Listing(lines):
                for label, value in lines:
                    paragraph = self.word.add_paragraph(style="Listing")
                    paragraph.add_run(one_line(label) + "  \t").font.color.rgb = SOFT
                    paragraph.add_run(one_line(value))
            case Formula():
                self.word.add_paragraph(one_line(block.words)).paragraph_format.keep_with_next = True
                self.word.add_paragraph()._p.append(equation(block.mathtext))
            case Picture():
                self._picture(block.drawn(self._style, "png"), block.caption)
                self._caption(block, block.caption)
            case Table():
                table = block.printed()
                self._caption(block, sentences(block.caption, table.remark))
                for index, widths in enumerate(fitted(table, TEXT_WIDTH)):
                    if index:
                        self.word.add_paragraph(style="Cell")  # or Word would join the parts
                    self._table(table, widths)

    def close(self) -> None:
        """Word wants a paragraph after a last table, and one of full height might take a page to itself."""
        if self._document.blocks and isinstance(self._document.blocks[-1], Table):
            spacing = self.word.add_paragraph().paragraph_format
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(0), Pt(0), Pt(1)

    def _declare_languages(self) -> None:
        """Word keeps one language for Latin letters and one for East Asian text, which decides that text's font."""
        declared = [
            *self.word.styles.element.iter(qn("w:lang")),
            *self.word.settings.element.iter(qn("w:themeFontLang")),
        ]
        for element in declared:
            element.set(qn("w:val"), "en-GB")
            element.set(qn("w:eastAsia"), "zh-CN")

    def _define_styles(self) -> None:
        styles = self.word.styles
        for name in "Author", "Answer", "Listing", "Cell":
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        sizes_and_spaces = {
            "Normal": (10, 4, 6),
            "Title": (24, 0, 12),
            "Author": (12, 0, 6),
            "Answer": (10, 0, 10),
            "Heading 1": (16, 18, 6),
            "Heading 2": (13, 14, 4),
            "Heading 3": (11.5, 12, 3),
            "Caption": (9, 6, 8),
            "Listing": (10, 0, 1.5),
            "Cell": (CELL_POINTS, 1, 1),
        }
        for name, (size, before, after) in sizes_and_spaces.items():
            font, spacing = styles[name].font, styles[name].paragraph_format
            font.name, font.size, font.color.rgb = "Calibri", Pt(size), INK
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
        styles["Caption"].font.bold = False
        styles["Caption"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        styles["Answer"].paragraph_format.left_indent, styles["Answer"].font.color.rgb = Cm(INDENT), PEN
        listing = styles["Listing"].paragraph_format
        listing.left_indent, listing.first_line_indent = Cm(LABEL_WIDTH), Cm(-LABEL_WIDTH)
        listing.tab_stops.add_tab_stop(Cm(LABEL_WIDTH), WD_TAB_ALIGNMENT.LEFT)

    def _passage(self, passage: Passage, depth: int = 0, marker: str = "") -> list[str]:
        """It gives a sentence for each formula that had to stay as it was typed."""
        problems = []
        if marker and not (passage and isinstance(passage[0], Words) and not passage[0].alone):
            passage = Words(()), *passage  # to carry the marker
        for block in passage:
            if isinstance(block, Items):
                for number, item in enumerate(block.items, block.start or 0):
                    problems += self._passage(item, depth + 1, "•" if block.start is None else f"{number}.")
                continue
            paragraph = self.word.add_paragraph(marker and marker + "\t")
            paragraph.paragraph_format.left_indent = Cm(INDENT * depth)
            if marker:
                paragraph.paragraph_format.first_line_indent, marker = Cm(-INDENT), ""
            for span in block.spans:
                if not isinstance(span, Math):
                    paragraph.add_run(span)
                    continue
                try:
                    paragraph._p.append(typed_equation(span.latex, block.alone))
                except UserError as problem:
                    paragraph.add_run(f"${span.latex}$")
                    problems.append(str(problem))
        return problems

    def _picture(self, png: bytes, description: str) -> None:
        paragraph = self.word.add_paragraph()
        paragraph.alignment, paragraph.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
        paragraph.paragraph_format.space_before, paragraph.paragraph_format.space_after = Pt(10), Pt(0)
        shape = paragraph.add_run().add_picture(io.BytesIO(png))
        scale = min(1, Cm(FIGURE_WIDTH) / shape.width, Cm(TALLEST_FIGURE) / shape.height)
        shape.width, shape.height = Length(int(scale * shape.width)), Length(int(scale * shape.height))
        shape._inline.docPr.set("descr", one_line(description))

    def _caption(self, block: Table | Picture, text: str) -> None:
        paragraph = self.word.add_paragraph(style="Caption")
        if isinstance(block, Table):
            paragraph.paragraph_format.keep_with_next, paragraph.paragraph_format.space_before = True, Pt(10)
        paragraph.add_run(self._document.label(block)).bold = True
        paragraph.add_run(one_line(text))

    def _table(self, printed: Printed, widths: dict[int, float]) -> None:
        lines = folded(printed, widths)
        table = self.word.add_table(len(lines), len(widths))
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        margins, margin = OxmlElement("w:tblCellMar"), {qn("w:w"): str(Cm(CELL_MARGIN).twips), qn("w:type"): "dxa"}
        margins.extend(OxmlElement(f"w:{side}", margin) for side in ("left", "right"))
        table._tbl.tblPr.insert_element_before(margins, "w:tblLook")
        for column, width in zip(table.columns, widths.values(), strict=True):
            column.width = Cm(width)
        for index, (row, texts) in enumerate(zip(table.rows, lines, strict=True)):
            last = index == len(printed.rows)
            together = not last and (len(printed.rows) <= MOST_ROWS_TOGETHER or not 3 <= index < len(lines) - 3)
            row._tr.get_or_add_trPr().extend(
                map(OxmlElement, ["w:cantSplit"] if index else ["w:cantSplit", "w:tblHeader"])
            )
            for cell, text, (place, width) in zip(row.cells, texts, widths.items(), strict=True):
                cell.width, paragraph = Cm(width), cell.paragraphs[0]
                # By its id, since python-docx searches all the styles for a name.
                paragraph._p.style, paragraph.paragraph_format.keep_with_next = "Cell", together
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if printed.numeric[place] else WD_ALIGN_PARAGRAPH.LEFT
                paragraph.add_run(text).bold = index == 0
                _rule(cell, ["top", "bottom"] if index == 0 else ["bottom"] if last else [])


def _rule(cell: _Cell, sides: Sequence[str]) -> None:
    borders = OxmlElement("w:tcBorders")
    borders.extend(OxmlElement(f"w:{side}", {qn("w:val"): "single", qn("w:sz"): "6"}) for side in sides)
    cell._tc.get_or_add_tcPr().append(borders)
