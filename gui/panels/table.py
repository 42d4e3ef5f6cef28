"""The Table tab: the rows, each feature by class, and the scatter matrix."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QInputDialog, QTableView

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data import editing
from separatrix.data.catalog import shown_name, shown_table
from separatrix.data.pixels import find_pixels
from separatrix.data.table import Table
from separatrix.gui.figures.scatter_matrix import MOST_FEATURES, matrix_columns, scatter_matrix
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.panels.picture_header import PictureHeader
from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.panels.tabs import ExportingTabs
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.results.tables import data_sheet, feature_summary
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, button, column, frame, label, row, say
from separatrix.gui.worker import Worker
from separatrix.resources.translation import tr


class TablePanel(ExportingTabs):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self._shown: dict[int, object] = {}
        self.rows, self.summary = SheetView(state, numbered=True), SheetView(state)
        self.rows.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.rows.setTabKeyNavigation(True)
        self.row_heads = PictureHeader()
        self.rows.setVerticalHeader(self.row_heads)
        self.row_heads.show()
        self.add, self.remove = button(tr("Add a row"), self._add_row), button(tr("Delete rows"), self._delete_rows)
        self.rename = button(tr("Rename the column…"), lambda: self._rename(max(self.rows.currentIndex().column(), 0)))
        self.rows.horizontalHeader().sectionDoubleClicked.connect(self._rename)
        self.about = label(kind="muted", wrap=True)
        footer = frame(
            row(self.add, self.remove, self.rename, self.about, grow=self.about, spacing=8, margins=(8,)), "bar"
        )
        self.matrix = FigurePlot(zoomable=False)
        self.matrix.pointer.clicked.connect(self._pick_pair)
        offer_export(self.matrix, state, lambda: [self.matrix.figure] if self.matrix.figure else [])
        self.page = Choice(tr("Features shown"), self._refresh, 14)
        hint = label(tr("Click a plot to train on that pair of features."), "muted", wrap=True)
        self.addTab(frame(column(self.rows, footer, spacing=0)), tr("Rows"))
        self.addTab(self.summary, tr("Features by class"))
        matrix_footer = frame(row(hint, self.page, grow=hint, margins=(8,)), "bar")
        self.addTab(frame(column(self.matrix, matrix_footer, grow=self.matrix, spacing=0)), tr("Scatter matrix"))
        self._summariser = Worker(self)
        self._summariser.done.connect(self.summary.show_sheet)
        self.currentChanged.connect(self._refresh)
        self._session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _refresh(self, *_: Any) -> None:
        table, page = self._session.table, self.currentIndex()
        if not self.isVisible() or self._shown.get(page) == (table, self.page.value):
            return
        if page == 0:
            editable = editing.fits_in_experiment(table)
            self.rows.rows.editing = self._edit_cell if editable else None
            self.row_heads.show_pixels(find_pixels(table))
            self.rows.show_sheet(data_sheet(shown_table(table)))
            for each in self.add, self.remove, self.rename:
                each.setEnabled(editable)
            size = tr("Rows: {count:,}.", count=len(table))
            say(self.about, " ".join([size, table.credit, *table.notes]))
        elif page == 1:
            self.summary.show_sheet(None)
            self._summariser.start(feature_summary(shown_table(table)))
        else:
            count = len(table.with_role("feature"))
            firsts = range(0, max(count - 1, 1), MOST_FEATURES)
            text = tr("Features {first} to {last}")
            pages = [(first, text.format(first=first + 1, last=min(first + MOST_FEATURES, count))) for first in firsts]
            self.page.offer(pages, self.page.value if self.page.value in firsts else 0)
            self.page.setVisible(len(pages) > 1)
            self.matrix.show_figure(scatter_matrix(table, matrix_columns(table, firsts[self.page.currentIndex()])))
        self._shown[page] = table, self.page.value

    def _edit(self, change: Callable[[Table], Table], **also: Any) -> None:
        with self._session.refusing():
            self._session.change(source=change(self._session.table), **also)

    def _edit_cell(self, position: int, place: int, text: str) -> None:
        self._edit(lambda table: editing.with_cells(table, [position], {table.columns[place].name: text}))

    def _add_row(self) -> None:
        """In the class of the last row, ready to be typed over."""
        label_column, last = self._session.table.label, len(self._session.table) - 1
        name = ""
        if label_column:
            name = (label_column.text(last) if last >= 0 else "") or next(iter(label_column.categories), "A")
        self._edit(lambda table: editing.with_rows(table, {"": np.zeros(1)}, name))
        self.rows.mark_row(len(self._session.table) - 1)
        self.rows.setFocus()

    def _rename(self, place: int) -> None:
        experiment, old = self._session.experiment, self._session.table.columns[place].name
        shown = shown_name(self._session.table, old)
        text, accepted = QInputDialog.getText(self, tr("Rename the column"), tr("Name"), text=shown)
        if accepted and (new := text.strip()) != shown:
            chosen = experiment.selection.features
            selection = replace(
                experiment.selection, features=chosen and tuple(new if each == old else each for each in chosen)
            )
            self._edit(lambda table: editing.with_name(table, old, new), selection=selection)

    def _delete_rows(self) -> None:
        if chosen := self.rows.chosen_rows:
            self._edit(lambda table: editing.without_rows(table, chosen))

    def _pick_pair(self, xy: Floats) -> None:
        columns = matrix_columns(self._session.table, self.page.currentIndex() * MOST_FEATURES)
        names = tuple(
            dict.fromkeys(columns[min(max(int(at), 0), len(columns) - 1)].name for at in (xy[0], -xy[1]) if columns)
        )
        experiment = self._session.experiment
        chosen = experiment.with_selection(replace(experiment.selection, features=names))
        self._session.edit(replace(chosen, view=replace(experiment.view, kind="features", x=1, y=2)))
        self._state.decision_requested.emit()
