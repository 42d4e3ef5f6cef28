"""Any table on screen, to read, copy and export."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QTableView

from algorithms.core.model import Cell, LazyRows, Sheet
from algorithms.core.notation import number
from gui.look.icons import icon
from gui.look.theme import theme
from gui.state.bench import Bench
from resources.problem import Problem
from resources.translation import tr

PAGE = 2_000_000  # rows; a view counts its pixels in 32 bits
FETCH = 4
Index = QModelIndex | QPersistentModelIndex
Editing = Callable[[int, int, str], object]


def cell_text(cell: Cell) -> str:
    return (
        ""
        if cell is None
        else number(cell)
        if isinstance(cell, float)
        else str(cell).replace("-", "−" if isinstance(cell, int) else "-")
    )


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.sheet = Sheet("", (), ())
        self.offset = 0
        self.editing: Editing | None = None
        self._cache: dict[int, Sequence[Sequence[Cell]]] = {}

    def load(self, sheet: Sheet, offset: int = 0) -> None:
        same_shape = (sheet.header, len(sheet.rows), offset) == (self.sheet.header, len(self.sheet.rows), self.offset)
        if not same_shape:
            self.beginResetModel()
        self.sheet, self.offset, self._cache = sheet, offset, {}
        if not same_shape:
            self.endResetModel()
        elif self.rowCount():
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def cells(self, row: int) -> Sequence[Cell]:
        batch, within = divmod(self.offset + row, FETCH)
        if batch not in self._cache:
            if len(self._cache) > 500:
                self._cache.clear()
            self._cache[batch] = self.sheet.rows[batch * FETCH : (batch + 1) * FETCH]
        return self._cache[batch][within]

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
            return Qt.AlignmentFlag.AlignVCenter | _side(cell)
        if role == roles.ToolTipRole:
            return f"<qt>{escape(cell)}</qt>" if isinstance(cell, str) and len(cell) > 20 else None
        return (
            f"{cell:.15g}" if isinstance(cell, float) and (role == roles.EditRole or self.editing) else cell_text(cell)
        )

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        if across and section >= len(self.sheet.header):
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self.sheet.header[section] if across else self.offset + section + 1
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignVCenter | _side(self.cells(0)[section] if across and self.rowCount() else None)
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (Qt.ItemFlag.ItemIsEditable if self.editing else Qt.ItemFlag.NoItemFlags)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        if self.editing and value != self.data(index, role):
            self.editing(self.offset + index.row(), index.column(), str(value))
        return True


def _side(cell: Cell) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignLeft if isinstance(cell, str) else Qt.AlignmentFlag.AlignRight


class SheetView(QTableView):
    row_chosen = Signal(int)  # by the user

    def __init__(self, bench: Bench, numbered: bool = False) -> None:
        super().__init__()
        self._bench, self._marking = bench, False
        self.rows = SheetModel(self)
        self.setModel(self.rows)
        self.rows.modelAboutToBeReset.connect(self._drop_pending_edit)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.verticalHeader().setVisible(numbered)
        self.verticalHeader().setMinimumSectionSize(10)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.selectionModel().currentRowChanged.connect(self._row_changed)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.copy_action = QAction(icon("copy"), tr("Copy table"), self)
        self.copy_action.setShortcut(QKeySequence.StandardKey.Copy)
        self.copy_action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.copy_action.triggered.connect(self.copy)
        self.export_action = QAction(icon("export"), tr("Export table…"), self)
        self.export_action.triggered.connect(self.export)
        self.addActions([self.copy_action, self.export_action])
        self._fit_cells()
        theme().changed.connect(self._fit_cells)

    @property
    def sheet(self) -> Sheet:
        return self.rows.sheet

    @property
    def chosen_rows(self) -> range:
        spans = self.selectionModel().selection()
        first, last = (spans.first().top(), spans.last().bottom()) if spans.count() else (0, -1)
        return range(self.rows.offset + first, self.rows.offset + last + 1)

    def show_sheet(self, sheet: Sheet | None) -> None:
        before, scrolled = self.sheet, self.verticalScrollBar().value()
        self._marking = True
        self.rows.load(sheet := sheet or Sheet("", (), ()))
        self._marking = False
        self.setAccessibleName(sheet.title)
        if (sheet.title, sheet.header) == (before.title, before.header):
            self.verticalScrollBar().setValue(scrolled)
        self._fit_cells()

    def _fit_cells(self) -> None:
        sheet = self.sheet
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        sample = [self.rows.cells(row) for row in range(min(len(sheet.rows), 3 * FETCH))]
        for position, name in enumerate(sheet.header[:200]):
            texts = [name, "0" * 7, *(cell_text(cells[position]) for cells in sample)]
            self.setColumnWidth(position, min(max(map(self.fontMetrics().horizontalAdvance, texts)) + 20, 400))

    def mark_row(self, row: int) -> None:
        if row - self.rows.offset == self.currentIndex().row():
            return
        self._marking = True
        if (page := row // PAGE * PAGE) != self.rows.offset:
            self.rows.load(self.sheet, page)
        self.setCurrentIndex(self.rows.index(row - page, 0))
        self.scrollTo(self.currentIndex(), QTableView.ScrollHint.PositionAtCenter)
        self._marking = False

    def copy(self) -> None:
        """Several chosen rows, or else the whole table, as text for a spreadsheet and as HTML for Word."""
        from gui.export.tables import table_text

        sheet, chosen = self.sheet, self.chosen_rows
        if len(chosen) > 1:
            rows = LazyRows(
                len(chosen), lambda some: self.sheet.rows[chosen.start + some.start : chosen.start + some.stop]
            )
            sheet = Sheet(sheet.title, sheet.header, rows)
        try:
            content = QMimeData()
            content.setText(table_text(sheet, "tsv"))
            content.setHtml(table_text(sheet, "html"))
        except Problem as problem:
            self._bench.session.refused.emit(problem, None)
        else:
            QApplication.clipboard().setMimeData(content)
            self._bench.told.emit(tr("Copied rows: {count:,}", count=len(sheet.rows)))

    def export(self) -> None:
        if self.sheet.header:
            self._bench.sheet_export_requested.emit(self.sheet)

    def _drop_pending_edit(self) -> None:
        """Qt commits a cell a moment after Enter, which must not outlive the table that it was typed into."""
        QApplication.removePostedEvents(self.itemDelegate())

    def _row_changed(self, current: QModelIndex) -> None:
        if not self._marking and current.isValid():
            self.row_chosen.emit(self.rows.offset + current.row())
