"""A widget for each plain kind of parameter."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit, QWidget

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.data.editing import HALF_WIDTH, typed_number
from separatrix.gui.widgets.basic import Choice, column, named
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

# An editor reports a value, or the UserError with what was typed, and the gesture that the edit is part of.
Report = Callable[[object, object], None]
TYPED = "typed"


@dataclass(frozen=True)
class Context:
    """What the form knows of the samples."""

    classes: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    start: tuple[float, ...] = (0.0, 0.0, 0.0)
    hints: dict[str, str] = field(default_factory=dict)
    samples: TrainingSet | None = None


def plain(value: float) -> str:
    return f"{value:.12g}"


def parsed(text: str) -> float | UserError:
    try:
        return typed_number(text)
    except UserError as problem:
        return problem


def number_list(text: str) -> tuple[float, ...]:
    """Numbers between commas; or between semicolons or spaces, and then a comma is a decimal comma."""
    text = re.sub("[，、]", ", ", text).translate(HALF_WIDTH).strip().strip("()[] ")  # those two are never decimal
    by_comma = ", " in text or not re.search("[; ]", text)
    return tuple(typed_number(cell) for cell in re.split(r"[,;\s]+" if by_comma else r"[;\s]+", text) if cell)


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
        self._typing = False  # Qt's own isModified is cleared by Enter, before the text is read
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr(definition.label))
        self.lineEdit().textEdited.connect(self._note_typing)
        self.editingFinished.connect(self._commit)

    def display(self, value: Any, context: Context | None = None) -> None:
        if value != self.value or not self._typing:
            self.value, self._typing = value, False
            self.lineEdit().setText(self._text())
            if not self.hasFocus():
                self.lineEdit().setCursorPosition(0)  # a long number shows its start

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

    def _note_typing(self) -> None:
        self._typing = True

    def _text(self) -> str:
        return tr(self._definition.choices[self.value]) if isinstance(self.value, str) else plain(self.value)

    def _commit(self) -> None:
        text, typed, self._typing = self.lineEdit().text().strip(), self._typing, False
        if text == self._text() and not typed:
            return
        text = text.translate(HALF_WIDTH)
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
        self.typed = named(QLineEdit(), tr(definition.label))
        self.typed.setMaxLength(1 << 23)  # Qt would cut a network's weights short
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
            except UserError as problem:
                self._report(problem, None)
