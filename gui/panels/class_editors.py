"""The editors with a row for each class: priors and losses."""

from functools import cached_property
from typing import Any

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QHeaderView,
    QSlider,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.panels.editors import TYPED, Context, NumberEditor, Report, choices, parsed, plain
from separatrix.gui.widgets.basic import Choice, column, elided, form_layout, frame, label, named, row, say
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_CLASS_ROWS = 20


class PriorsEditor(QWidget):
    """A slider and a box for each class. Moving a slider shares the rest out among the others in proportion.

    A number typed in a box stays as it is: only the classes that were not typed share what is left.
    """

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self._priors = np.empty(0)  # as in the boxes; training scales them to sum to 1
        self._typed: frozenset[int] = frozenset()
        self._typed_in: dict[tuple[float, ...], frozenset[int]] = {}  # for each value made here, so that undo finds it
        self._classes: tuple[str, ...] = ()
        self._gesture: object = None
        self.choice = Choice(tr(definition.label), self._chosen)
        self.sliders: list[QSlider] = []
        self.numbers: list[NumberEditor] = []
        self._rows = form_layout()
        self.scaling = label(kind="strong", wrap=True)
        self.below = frame(column(self._rows, self.scaling, spacing=3))
        self.setLayout(column(self.choice))

    def display(self, value: Any, context: Context) -> None:
        classes = context.classes if len(context.classes) <= MOST_CLASS_ROWS else ()
        if classes != self._classes:
            self._rebuild(classes)
        is_typed = not isinstance(value, str)
        self.choice.offer([*choices(self._definition), (TYPED, tr("Typed"))], TYPED if is_typed else value)
        usual = np.ones(len(context.classes)) if value == "equal" else np.maximum(context.counts, 1e-9)
        self._priors, self._typed = usual / usual.sum(), frozenset()
        if is_typed and len(value) == len(usual):
            # A file's priors count as typed, except that either of two follows the other.
            from_file = frozenset(range(len(value)) if len(value) > 2 else ())
            self._priors, self._typed = np.array(value), self._typed_in.get(value, from_file)
        total = self._priors.sum()
        for slider, number, prior in zip(self.sliders, self.numbers, self._priors.tolist(), strict=False):
            with QSignalBlocker(slider):
                slider.setValue(round(100 * prior / total))
            number.display(prior if prior == float(f"{prior:.9g}") else float(f"{prior:.3g}"))  # 1/3 is cut short
        used = ", ".join(f"{share:.3g}" for share in self._priors / total)
        scaling = tr("These sum to {total}, not 1, so they are used as {used}.", total=f"{total:.7g}", used=used)
        say(self.scaling, scaling if classes and abs(total - 1) > 1e-6 else "")

    def _rebuild(self, classes: tuple[str, ...]) -> None:
        while self._rows.rowCount():
            self._rows.removeRow(0)
        self._classes, self.sliders, self.numbers = classes, [], []
        for index, name in enumerate(classes):
            title = tr("Prior of {name}", name=name)
            slider = named(QSlider(Qt.Orientation.Horizontal), title)
            slider.setRange(1, 99)
            slider.sliderPressed.connect(self._begin_gesture)
            slider.valueChanged.connect(lambda percent, index=index: self._slide(index, percent / 100))
            definition = Parameter(Kind.NUMBER, title, "", 1e-6, 1 - 1e-6)
            number = NumberEditor(definition, lambda prior, _, index=index: self._type(index, prior))  # type: ignore[misc]
            number.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            number.setFixedWidth(56)
            shown = label(elided(self, name, 76), "muted")
            shown.setMinimumWidth(84)
            shown.setIndent(8)
            self._rows.addRow(shown, row(slider, number, grow=slider))
            self.sliders.append(slider)
            self.numbers.append(number)

    def _begin_gesture(self) -> None:
        self._gesture = object()

    def _chosen(self, value: object) -> None:
        if value == TYPED:
            self._use(self._priors, self._typed)
        else:
            self._report(value, None)

    def _slide(self, index: int, prior: float) -> None:
        self._use(_with_prior(self._priors, index, prior, frozenset()), frozenset(), self._gesture)

    def _type(self, index: int, prior: object) -> None:
        if isinstance(prior, float) and 0 < prior < 1:
            self._use(_with_prior(self._priors, index, prior, self._typed), self._typed | {index})
        else:
            self._report(UserError(tr("A prior is a number between 0 and 1.")), None)

    def _use(self, priors: Floats, typed: frozenset[int], gesture: object = None) -> None:
        value = tuple(priors.tolist())
        self._typed = self._typed_in[value] = typed
        self._report(value, gesture)


def _with_prior(priors: Floats, index: int, prior: float, kept: frozenset[int]) -> Floats:
    """The classes that are not kept share what is left of 1, in proportion, if anything is."""
    priors = priors.copy()
    priors[index] = prior
    free = ~np.isin(np.arange(len(priors)), [index, *kept])
    if free.any() and (left := 1 - priors[~free].sum()) > 1e-9:
        priors[free] = [float(f"{each:.12g}") for each in priors[free] * left / priors[free].sum()]
    return priors


class LossesEditor(QWidget):
    """A row for each true class, as in the confusion matrix. The setting itself is `losses[decided][true]`."""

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
        caption = label(tr("Rows: true class; columns: decision"), "muted", wrap=True)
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
        with QSignalBlocker(self.table):
            self.table.setRowCount(count)
            self.table.setColumnCount(count)
            self.table.setHorizontalHeaderLabels(context.classes)
            self.table.setVerticalHeaderLabels(context.classes)
            for (decided, true), loss in np.ndenumerate(self._losses):
                if (item := self.table.item(true, decided)) is None:
                    self.table.setItem(true, decided, item := QTableWidgetItem())
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setText(plain(loss))
        self.table.setFixedHeight(
            24 * min(count, 10) + self.table.horizontalHeader().sizeHint().height() + (12 if count > 4 else 0)
        )

    def _chosen(self, value: object) -> None:
        self._report(self._losses.tolist() if value == TYPED else value, None)

    def _cell_changed(self, true: int, decided: int) -> None:
        item, losses = self.table.item(true, decided), self._losses.tolist()
        if not isinstance(value := parsed(item.text() if item else ""), UserError):
            losses[decided][true] = value
        self._report(value if isinstance(value, UserError) else losses, None)
