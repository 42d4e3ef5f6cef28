"""Any table on screen, to read, copy and export."""

from PySide6.QtCore import QMimeData, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from separatrix.algorithms.base.sheets import LazyRows, Sheet
from separatrix.gui.panels.sheet_model import FETCH, PAGE, SheetModel, alignment, cell_text
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.gui.theme.theme import theme
from separatrix.resources.translation import tr

PADDING, WIDEST_COLUMN = 8, 520  # pixels


class SheetView(QTableView):
    row_chosen = Signal(int)  # by the user

    def __init__(self, state: WindowState, numbered: bool = False) -> None:
        super().__init__()
        self._state, self._marking = state, False
        self.rows = SheetModel(self)
        self.setModel(self.rows)
        self.rows.modelAboutToBeReset.connect(self._drop_pending_edit)
        self.rows.fetched.connect(self._show_fetched)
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
        copy = self.addAction(icon("copy"), tr("Copy table"), QKeySequence(QKeySequence.StandardKey.Copy), self.copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.addAction(icon("export"), tr("Export table…"), self.export)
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

    def show_sheet(self, sheet: Sheet | None, slow: bool = False) -> None:
        before, scrolled = self.sheet, self.verticalScrollBar().value()
        self._marking, self.rows.slow = True, slow
        self.rows.load(sheet := sheet or Sheet("", (), ()))
        self._marking = False
        self.setAccessibleName(sheet.title)
        if (sheet.title, sheet.header) == (before.title, before.header):
            self.verticalScrollBar().setValue(scrolled)
        self._fit_cells()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own painting asks the model eight things of each cell, and a screen of them takes three frames."""
        area, colours, metrics = event.rect(), theme().colours, self.fontMetrics()
        rows = _visible(self.verticalHeader(), area.top(), area.bottom())
        columns = _visible(self.horizontalHeader(), area.left(), area.right())
        if not (rows and columns):
            return
        right, bottom = sum(columns[-1][1:]), sum(rows[-1][1:])
        one_line, widest_digit = Qt.TextFlag.TextSingleLine.value, metrics.horizontalAdvance("−")
        with QPainter(self.viewport()) as painter:
            chosen = self.selectionModel().selection()
            for span in map(chosen.at, range(chosen.count())):
                corners = (self.visualRect(corner) for corner in (span.topLeft(), span.bottomRight()))
                painter.fillRect(QRect.united(*corners) & area, colours["wash"])
            for _, top, height in rows:
                painter.fillRect(0, top + height - 1, right, 1, colours["window"])
            for _, left, width in columns:
                painter.fillRect(left + width - 1, 0, 1, bottom, colours["window"])
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(colours["primary"])
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))
            painter.setPen(colours["text"] if self.isEnabled() else theme().style.faint)
            for row, top, height in rows:
                cells = self.rows.cells(row)
                for column, left, width in columns:
                    text, room = self.rows.text(cell := cells[column]), width - 2 * PADDING
                    if isinstance(cell, str) or len(text) * widest_digit > room:
                        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
                    painter.drawText(left + PADDING, top, room, height - 1, alignment(cell) | one_line, text)

    def _show_fetched(self) -> None:
        self._fit_cells()
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def _fit_cells(self) -> None:
        sheet, widest = self.sheet, round(WIDEST_COLUMN * theme().scale)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        sample = [self.rows.cells(row) for row in range(min(len(sheet.rows), 3 * FETCH))]
        for position, name in enumerate(sheet.header[:200]):
            texts = [name, "0" * 7, *(cell_text(cells[position]) for cells in sample)]
            self.setColumnWidth(position, min(max(map(self.fontMetrics().horizontalAdvance, texts)) + 20, widest))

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
        from separatrix.gui.export.tables import table_text

        sheet, chosen = self.sheet, self.chosen_rows
        if len(chosen) > 1:
            rows = LazyRows(
                len(chosen), lambda some: self.sheet.rows[chosen.start + some.start : chosen.start + some.stop]
            )
            sheet = Sheet(sheet.title, sheet.header, rows)
        with self._state.session.refusing():
            content = QMimeData()
            content.setText(table_text(sheet, "tsv"))
            content.setHtml(table_text(sheet, "html"))
            QApplication.clipboard().setMimeData(content)
            self._state.told.emit(tr("Copied rows: {count:,}", count=len(sheet.rows)))

    def export(self) -> None:
        if self.sheet.header:
            self._state.sheet_export_requested.emit(self.sheet)

    def _drop_pending_edit(self) -> None:
        """Qt commits a cell a moment after Enter, which must not outlive the table that it was typed into."""
        QApplication.removePostedEvents(self.itemDelegate())

    def _row_changed(self, current: QModelIndex) -> None:
        if not self._marking and current.isValid():
            self.row_chosen.emit(self.rows.offset + current.row())


def _visible(header: QHeaderView, start: int, end: int) -> list[tuple[int, int, int]]:
    """The sections between two pixels: each one's number, position and size."""
    first, last = header.visualIndexAt(start), header.visualIndexAt(end)
    sections = range(first, header.count() if last < 0 else last + 1) if first >= 0 else ()
    return [(each, header.sectionViewportPosition(each), header.sectionSize(each)) for each in sections]
