"""Calamine's part in reading a workbook. It may run in a child process, so it imports little."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineWorkbook, MergedCellsNotSupported, SheetTypeEnum, SheetVisibleEnum

Merge = tuple[tuple[int, int], tuple[int, int]]
Rows = list[tuple[int, Sequence[object]]]  # those that hold something, each with its index

_BATCH_CELLS = 50_000


class Sheet(NamedTuple):
    name: str
    visible: bool
    height: int
    width: int
    first_column: int
    merges: list[Merge]
    rows: Rows


def load_workbook(path: Path) -> Iterator[Sheet | Rows]:
    """Each sheet with no rows yet, then its rows in batches."""
    with path.open("rb") as file:
        workbook = CalamineWorkbook.from_filelike(file)  # given a path, calamine would trust the extension
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        try:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
            merges = sheet.merged_cell_ranges
        except MergedCellsNotSupported:
            sheet, merges = workbook.get_sheet_by_name(about.name, load_merged_cells=False), []
        visible = about.visible == SheetVisibleEnum.Visible
        yield Sheet(about.name, visible, sheet.height, sheet.width, sheet.start[1] if sheet.start else 0, merges, [])
        if sheet.start is not None:
            rows = ((index, row) for index, row in enumerate(sheet.iter_rows()) if row.count("") < len(row))
            while batch := list(islice(rows, 1 + _BATCH_CELLS // sheet.width)):
                yield [*batch]
