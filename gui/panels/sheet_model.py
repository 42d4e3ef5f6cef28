"""A sheet as Qt's views read it, a few rows at a time."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView

from separatrix.algorithms.base.sheets import Cell, Sheet, shown_number
from separatrix.gui.worker import Job, Worker

PAGE = 2_000_000  # rows; a view counts its pixels in 32 bits
FETCH = 4
MOST_WANTED = 16  # batches of slow rows; older wishes have been scrolled past
# Made once: each use of one of Qt's enums takes microseconds.
LEFT, RIGHT = (
    (Qt.AlignmentFlag.AlignVCenter | side).value for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
READABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
EDITABLE = READABLE | Qt.ItemFlag.ItemIsEditable
DISPLAY, ALIGNMENT = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.TextAlignmentRole
Index = QModelIndex | QPersistentModelIndex
Editing = Callable[[int, int, str], object]


def cell_text(cell: Cell) -> str:
    if isinstance(cell, float):
        return shown_number(cell)
    if isinstance(cell, int):
        return str(cell).replace("-", "−")
    return "" if cell is None else str(cell)


class SheetModel(QAbstractTableModel):
    fetched = Signal()

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.sheet = Sheet("", (), ())
        self.offset = 0
        self.editing: Editing | None = None
        self.slow = False  # rows are then fetched on a worker, and are blank until they come
        self._cache: dict[int, Sequence[Sequence[Cell]]] = {}
        self._wanted: list[int] = []
        self._fetcher = Worker(self)
        self._fetcher.done.connect(self._receive)

    def load(self, sheet: Sheet, offset: int = 0) -> None:
        same_shape = (sheet.header, len(sheet.rows), offset) == (self.sheet.header, len(self.sheet.rows), self.offset)
        if not same_shape:
            self.beginResetModel()
        self.sheet, self.offset, self._cache, self._wanted = sheet, offset, {}, []
        self._fetcher.cancel()
        if not same_shape:
            self.endResetModel()
        elif self.rowCount():
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def cells(self, row: int) -> Sequence[Cell]:
        batch, within = divmod(self.offset + row, FETCH)
        if batch not in self._cache:
            if len(self._cache) > 500:
                self._cache.clear()
            if self.slow:
                self._want(batch)
                return (None,) * self.columnCount()
            self._cache[batch] = _batch(self.sheet, batch)
        return self._cache[batch][within]

    def _want(self, batch: int) -> None:
        self._wanted = [*(each for each in self._wanted if each != batch), batch][-MOST_WANTED:]
        if not self._fetcher.busy:
            self._fetcher.start(_fetch(self.sheet, batch))

    def _receive(self, batches: dict[int, Sequence[Sequence[Cell]]]) -> None:
        self._cache |= batches
        self._wanted = [each for each in self._wanted if each not in batches]
        if self._wanted:
            self._want(self._wanted[-1])
        self.fetched.emit()

    def rowCount(self, parent: Index | None = None) -> int:
        return min(len(self.sheet.rows) - self.offset, PAGE)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.sheet.header)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles = Qt.ItemDataRole
        if role not in (roles.DisplayRole, roles.TextAlignmentRole, roles.EditRole, roles.ToolTipRole):
            return None
        cell = self.cells(index.row())[index.column()]
        if role == roles.TextAlignmentRole:
            return alignment(cell)
        if role == roles.ToolTipRole:
            return f"<qt>{escape(cell)}</qt>" if isinstance(cell, str) and len(cell) > 20 else None
        return self.text(cell, exact=role == roles.EditRole)

    def text(self, cell: Cell, exact: bool = False) -> str:
        return f"{cell:.15g}" if isinstance(cell, float) and (exact or self.editing) else cell_text(cell)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != DISPLAY and role != ALIGNMENT:
            return None
        across = orientation == Qt.Orientation.Horizontal
        if across and section >= len(self.sheet.header):
            return None
        if role == DISPLAY:
            return self.sheet.header[section] if across else self.offset + section + 1
        return alignment(self.cells(0)[section] if across and self.rowCount() else None)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return EDITABLE if self.editing else READABLE

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if self.editing and value != self.data(index, role):
            self.editing(self.offset + index.row(), index.column(), str(value))
        return True


def alignment(cell: Cell) -> int:
    return LEFT if isinstance(cell, str) else RIGHT


def _batch(sheet: Sheet, batch: int) -> Sequence[Sequence[Cell]]:
    return sheet.rows[batch * FETCH : (batch + 1) * FETCH]


def _fetch(sheet: Sheet, batch: int) -> Job:
    yield None
    return {batch: _batch(sheet, batch)}
