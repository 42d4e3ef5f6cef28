"""Choosing the column, and the values in it, that mark the test rows."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from separatrix.data.catalog import shown_name
from separatrix.data.splits import distinct_cells, splitting_columns
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.widgets.basic import Choice, column, field_label, named, row, tip
from separatrix.resources.translation import tr

MOST_VALUES, SHOWN_VALUES = 500, 5
ROWS_JUDGED = 2000
CELL = Qt.ItemDataRole.UserRole  # whatever language it is shown in


def by_column(evaluation: Evaluation, table: Table, name: object = None) -> Evaluation:
    """A column's last value tests. With no name, the column is that of the fewest values."""

    def variety(each: Column) -> float:
        count = len(np.unique(each.values[:: len(table) // ROWS_JUDGED + 1]))
        return count if count > 1 else np.inf

    if not (columns := splitting_columns(table)):
        return evaluation
    chosen = columns.get(str(name)) if name else None
    chosen = chosen or min(columns.values(), key=variety)
    return replace(evaluation, column=chosen.name, test_values=tuple(distinct_cells(chosen, MOST_VALUES)[-1:]))


class SplitColumnEditor(QWidget):
    edited = Signal(object)  # the new Evaluation

    def __init__(self) -> None:
        super().__init__()
        self._evaluation = Evaluation()
        self._listed: tuple[Table, str, list[str]] | None = None
        self.column = Choice(tr("Column"), self._choose)
        self.values = named(QListWidget(), tr("Test values"))
        tip(self.values, tr("Rows with a ticked value test, and all the others train."))
        self.values.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.values.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.values.itemChanged.connect(self._tick)
        chooser = row(field_label(tr("Column")), self.column, grow=self.column, spacing=8)
        self.setLayout(column(chooser, self.values, spacing=4))

    def display(self, evaluation: Evaluation, table: Table) -> None:
        self._evaluation, columns = evaluation, splitting_columns(table)
        self.column.offer([(name, shown_name(table, name)) for name in columns], evaluation.column)
        self.values.blockSignals(True)
        listed, ticked = self._listed, evaluation.test_values
        if not listed or listed[:2] != (table, evaluation.column) or not set(ticked) <= set(listed[2]):
            found = distinct_cells(columns[evaluation.column], MOST_VALUES) if evaluation.column in columns else []
            self._listed = listed = table, evaluation.column, list(dict.fromkeys([*found, *ticked]))
            self.values.clear()
            self.values.addItems([shown_name(table, cell) for cell in listed[2]])
        for index, cell in enumerate(listed[2]):
            self.values.item(index).setData(CELL, cell)
            self.values.item(index).setCheckState(Qt.CheckState.Checked if cell in ticked else Qt.CheckState.Unchecked)
        self.values.blockSignals(False)
        self.values.setFixedHeight(min(len(listed[2]), SHOWN_VALUES) * self.values.sizeHintForRow(0) + 8)

    def _choose(self, name: object) -> None:
        if self._listed and name != self._evaluation.column:
            self.edited.emit(by_column(self._evaluation, self._listed[0], name))

    def _tick(self) -> None:
        items = map(self.values.item, range(self.values.count()))
        ticked = tuple(item.data(CELL) for item in items if item.checkState() == Qt.CheckState.Checked)
        self.edited.emit(replace(self._evaluation, test_values=ticked))
