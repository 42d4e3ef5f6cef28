"""A widget for each kind of parameter."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from algorithms.core.parameters import Kind, Parameter
from data.editing import typed_number
from gui.look.widgets import Choice, column, form_layout, frame, label, named, row
from resources.problem import Problem
from resources.translation import tr

# An editor reports a value, or the Problem with what was typed, and the gesture that the edit is part of.
Report = Callable[[object, object], None]
TYPED = "typed"
MOST_CLASS_ROWS = 20


@dataclass(frozen=True)
class Context:
    """What the form knows of the samples."""

    classes: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    start: tuple[float, ...] = (0.0, 0.0, 0.0)
    hints: dict[str, str] = field(default_factory=dict)


def plain(value: float) -> str:
    return f"{value:.12g}"


def parsed(text: str) -> float | Problem:
    try:
        return typed_number(text)
    except Problem as problem:
        return problem


def number_list(text: str) -> tuple[float, ...]:
    """Numbers between commas; or between semicolons or spaces, and then a comma is a decimal comma."""
    text = text.strip().strip("()[] ").replace("，", ",")
    by_comma = ";" not in text and (", " in text or " " not in text)
    return tuple(typed_number(cell) for cell in re.split(r"[,\s]+" if by_comma else r"[;\s]+", text) if cell)


def choices(definition: Parameter) -> list[tuple[object, str]]:
    return [(word, tr(text)) for word, text in definition.choices.items()]


class ChoiceEditor(Choice):
    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__(tr(definition.label), lambda value: report(value, None))
        self._definition = definition

    def display(self, value: Any, context: Context) -> None:
        self.offer(choices(self._definition), value)


class FlagEditor(QCheckBox):
    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__(tr(definition.label))
        self.clicked.connect(lambda checked: report(checked, None))

    def display(self, value: Any, context: Context) -> None:
        self.setChecked(value)


class NumberEditor(QAbstractSpinBox):
    """Takes any notation, or a word such as Auto. Over a wide range its arrows go 1, 2, 5, 10."""

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self.value: Any = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr(definition.label))
        self.editingFinished.connect(self._commit)

    def display(self, value: Any, context: Context | None = None) -> None:
        if value != self.value or not self.lineEdit().isModified():
            self.value = value
            self.lineEdit().setText(self._text())

    def sizeHint(self) -> QSize:
        return QSize(70, self.fontMetrics().height() + 8)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        flags = QAbstractSpinBox.StepEnabledFlag
        return flags.StepNone if isinstance(self.value, str) else flags.StepUpEnabled | flags.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        self._commit()
        definition, value, direction = self._definition, self.value, int(math.copysign(1, steps))
        if isinstance(value, str):
            return
        if definition.kind is Kind.INTEGER and (value < 100 or definition.low == 0):
            value += steps
        elif definition.kind is Kind.NUMBER and definition.high <= 10 and (value >= 0.01 or not value):
            value = round(value + steps * (0.05 if definition.high <= 1 else 0.1), 10)
        elif value <= 0:
            value += direction
        else:
            decade = math.floor(math.log10(value))
            ladder = [float(f"{digit}e{power}") for power in range(decade - 1, decade + 2) for digit in (1, 2, 5)]
            value = next(rung for rung in ladder[::direction] if (rung - value) * direction > 0)
        self._report(min(max(value, definition.low), definition.high), None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _text(self) -> str:
        return tr(self._definition.choices[self.value]) if isinstance(self.value, str) else plain(self.value)

    def _commit(self) -> None:
        text = self.lineEdit().text().strip()
        self.lineEdit().setModified(False)
        if text == self._text():
            return
        words = [word for word, name in choices(self._definition) if text.casefold() in (word, name.casefold(), "")]
        if self._definition.kind is Kind.INTEGER and re.fullmatch(r"\d{1,3}([, ]\d{3})+", text):
            text = re.sub("[, ]", "", text)
        self.lineEdit().setText(self._text())
        self._report(words[0] if words else parsed(text), None)


class ListEditor(QWidget):
    """Named choices if there are any, or a typed list of numbers."""

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report, self._context = definition, report, Context()
        self.choice = Choice(tr(definition.label), self._chosen)
        self.typed = QLineEdit()
        self.typed.setAccessibleName(tr(definition.label))
        self.typed.editingFinished.connect(self._commit)
        self.setLayout(column(self.choice, self.typed, spacing=3))
        self.choice.setVisible(bool(definition.choices))

    def display(self, value: Any, context: Context) -> None:
        self._context, is_typed = context, not isinstance(value, str)
        self.choice.offer([*choices(self._definition), (TYPED, tr("Typed"))], TYPED if is_typed else value)
        self.typed.setVisible(is_typed)
        if is_typed and not self.typed.isModified():
            self.typed.setText(", ".join(map(plain, value)))
            self.typed.setCursorPosition(0)

    def _chosen(self, value: object) -> None:
        self._report(self._context.start if value == TYPED else value, None)

    def _commit(self) -> None:
        if self.typed.isModified():
            self.typed.setModified(False)
            try:
                self._report(number_list(self.typed.text()), None)
            except Problem as problem:
                self._report(problem, None)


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
        self.table = named(QTableWidget(), tr(definition.label))
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setMinimumSectionSize(34)
        self.table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.verticalHeader().setDefaultSectionSize(24)
        self.table.verticalHeader().setMaximumWidth(92)
        self.table.cellChanged.connect(self._cell_changed)
        self._caption = label(tr("The cost of deciding a row's class when the column's is true."), "muted", wrap=True)
        self.below = frame(column(self.table, self._caption, spacing=2))
        self.setLayout(column(self.choice))

    def display(self, value: Any, context: Context) -> None:
        is_typed, count = not isinstance(value, str), len(context.classes)
        self.choice.offer([*choices(self._definition), (TYPED, tr("Loss table"))], TYPED if is_typed else value)
        self._losses = np.array(value) if is_typed and len(value) == count else 1 - np.eye(count)
        self.table.setVisible(is_typed)
        self._caption.setVisible(is_typed)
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


Editor = ChoiceEditor | FlagEditor | NumberEditor | ListEditor | PriorsEditor | LossesEditor


def make_editor(definition: Parameter, report: Report) -> Editor:
    kinds: dict[Kind, Callable[[Parameter, Report], Editor]] = {
        Kind.CHOICE: ChoiceEditor,
        Kind.FLAG: FlagEditor,
        Kind.INTEGER: NumberEditor,
        Kind.NUMBER: NumberEditor,
        Kind.PRIORS: PriorsEditor,
        Kind.LOSSES: LossesEditor,
    }
    return kinds.get(definition.kind, ListEditor)(definition, report)
