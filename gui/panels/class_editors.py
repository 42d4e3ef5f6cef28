"""The editors with a row for each class: priors and losses."""

from functools import cached_property
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QHeaderView,
    QSlider,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from algorithms.core.parameters import Kind, Parameter
from gui.look.widgets import Choice, column, form_layout, frame, label, named, row
from gui.panels.editors import TYPED, Context, NumberEditor, Report, choices, parsed, plain
from resources.problem import Problem
from resources.translation import tr

MOST_CLASS_ROWS = 20


class PriorsEditor(QWidget):
    """A slider for each class. Moving one shares the rest out among the others in proportion."""

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self._shares = np.empty(0)
        self._classes: tuple[str, ...] = ()
        self._gesture: object = None
        self.choice = Choice(tr(definition.label), self._chosen)
        self.sliders: list[QSlider] = []
        self._numbers: list[NumberEditor] = []
        self._rows = form_layout()
        self.below = frame(self._rows)
        self.setLayout(column(self.choice))

    def display(self, value: Any, context: Context) -> None:
        classes = context.classes if len(context.classes) <= MOST_CLASS_ROWS else ()
        if classes != self._classes:
            self._rebuild(classes)
        is_typed = not isinstance(value, str)
        self.choice.offer([*choices(self._definition), (TYPED, tr("Typed"))], TYPED if is_typed else value)
        usual = np.ones(len(context.classes)) if value == "equal" else np.maximum(context.counts, 1e-9)
        weights = np.array(value) if is_typed and len(value) == len(context.classes) else usual
        self._shares = weights / weights.sum()
        for slider, number, share in zip(self.sliders, self._numbers, self._shares, strict=False):
            slider.blockSignals(True)
            slider.setValue(round(100 * share))
            slider.blockSignals(False)
            number.display(float(f"{share:.3g}"))

    def _rebuild(self, classes: tuple[str, ...]) -> None:
        while self._rows.rowCount():
            self._rows.removeRow(0)
        self._classes, self.sliders, self._numbers = classes, [], []
        for index, name in enumerate(classes):
            title = tr("Prior of {name}", name=name)
            slider = named(QSlider(Qt.Orientation.Horizontal), title)
            slider.setRange(1, 99)
            slider.sliderPressed.connect(self._begin_gesture)
            slider.valueChanged.connect(lambda percent, index=index: self._set(index, percent / 100, self._gesture))
            definition = Parameter(Kind.NUMBER, title, "", 1e-6, 1 - 1e-6)
            number = NumberEditor(definition, lambda share, _, index=index: self._set(index, share, None))  # type: ignore[misc]
            number.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            number.setFixedWidth(56)
            shown = label(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 76), "muted")
            shown.setMinimumWidth(84)
            shown.setIndent(8)
            self._rows.addRow(shown, row(slider, number, grow=slider))
            self.sliders.append(slider)
            self._numbers.append(number)

    def _begin_gesture(self) -> None:
        self._gesture = object()

    def _chosen(self, value: object) -> None:
        self._report(tuple(self._shares.tolist()) if value == TYPED else value, None)

    def _set(self, index: int, share: object, gesture: object) -> None:
        if not isinstance(share, float) or not 0 < share < 1:
            self._report(Problem(tr("A prior is a number between 0 and 1.")), None)
            return
        shares = self._shares * (1 - share) / np.delete(self._shares, index).sum()
        shares[index] = share
        self._report(tuple(float(f"{each:.10g}") for each in shares), gesture)


class LossesEditor(QWidget):
    """A row for each decision and a column for each true class."""

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self._losses = np.empty((0, 0))
        self.choice = Choice(tr(definition.label), self._chosen)
        self._below = column(spacing=2)
        self.below = frame(self._below)
        self.setLayout(column(self.choice))

    @cached_property
    def table(self) -> QTableWidget:
        table = named(QTableWidget(), tr(self._definition.label))
        table.setTabKeyNavigation(False)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setMinimumSectionSize(34)
        table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        table.verticalHeader().setDefaultSectionSize(24)
        table.verticalHeader().setMaximumWidth(92)
        table.cellChanged.connect(self._cell_changed)
        caption = label(tr("The cost of deciding a row's class when the column's is true."), "muted", wrap=True)
        for widget in table, caption:
            self._below.addWidget(widget)
        QWidget.setTabOrder(self.choice, table)
        return table

    def display(self, value: Any, context: Context) -> None:
        is_typed, count = not isinstance(value, str), len(context.classes)
        self.choice.offer([*choices(self._definition), (TYPED, tr("Loss table"))], TYPED if is_typed else value)
        self._losses = np.array(value) if is_typed and len(value) == count else 1 - np.eye(count)
        for widget in self.below.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            widget.setVisible(is_typed)
        if not is_typed:
            return
        self.table.blockSignals(True)
        self.table.setRowCount(count)
        self.table.setColumnCount(count)
        self.table.setHorizontalHeaderLabels(context.classes)
        self.table.setVerticalHeaderLabels(context.classes)
        for (decided, true), loss in np.ndenumerate(self._losses):
            if (item := self.table.item(decided, true)) is None:
                self.table.setItem(decided, true, item := QTableWidgetItem())
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setText(plain(loss))
        self.table.blockSignals(False)
        self.table.setFixedHeight(
            24 * min(count, 10) + self.table.horizontalHeader().sizeHint().height() + 12 * (count > 4)
        )

    def _chosen(self, value: object) -> None:
        self._report(self._losses.tolist() if value == TYPED else value, None)

    def _cell_changed(self, decided: int, true: int) -> None:
        item, losses = self.table.item(decided, true), self._losses.tolist()
        if not isinstance(value := parsed(item.text() if item else ""), Problem):
            losses[decided][true] = value
        self._report(value if isinstance(value, Problem) else losses, None)
