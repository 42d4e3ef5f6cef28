"""Measure a zipped workbook before it is opened: calamine sets memory aside for every cell that a sheet spans."""

import re
import zipfile
from collections.abc import Generator
from functools import cache
from pathlib import Path
from xml.parsers import expat

from separatrix.data.reading.limits import check_sheet, check_unpacked

_REFERENCE = re.compile(r"([A-Za-z]{1,4})(\d+)")
_PIECE = 250_000


def check_workbook_size(path: Path) -> Generator[float, None, int]:
    """Gives the size in bytes, unpacked."""
    with zipfile.ZipFile(path) as archive:
        check_unpacked(size := sum(member.file_size for member in archive.infolist()))
        for member in archive.infolist():
            parser = expat.ParserCreate()
            extent = _OpenDocumentExtent() if member.filename == "content.xml" else _ExcelExtent()
            parser.StartElementHandler = extent.start
            # Reading every member to its end also finds one that is longer than it claims.
            with archive.open(member) as stream:
                while piece := stream.read(_PIECE):
                    if member.filename.lower().endswith(".xml"):
                        parser.Parse(piece)
                    yield 0.0
    return size


class _Extent:
    row = column = height = width = 0

    def _reach(self) -> None:
        if self.row > self.height or self.column > self.width:
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
            check_sheet(self.height, self.width)


class _ExcelExtent(_Extent):
    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("v", "is"):
            self._reach()
        elif name == "c":
            reference = _REFERENCE.fullmatch(attributes.get("r", ""))
            self.column = _column_number(reference[1]) if reference else self.column + 1
            self.row = int(reference[2]) if reference else self.row
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0


class _OpenDocumentExtent(_Extent):
    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._reach()
        elif tag == "table:table-row":
            self.row, self.column = self.row + int(attributes.get("table:number-rows-repeated", 1)), 0
        elif tag == "table:table":
            self.row = self.height = self.width = 0


@cache
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters.upper())))
