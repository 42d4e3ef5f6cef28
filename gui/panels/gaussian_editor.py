"""The editor of typed means, covariances or centres: a table that starts from those in use."""

from typing import Any

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from separatrix.algorithms.base.notation import symbols
from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.panels.editors import TYPED, Context, Report, choices, parsed, plain
from separatrix.gui.widgets.basic import Choice, column, frame, named
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_CELLS = 2000
ROW_HEIGHT = 24


class GaussianEditor(QWidget):
    """A column for each feature. A row for each mean or centre, or for each row of each class's covariance."""

    def __init__(self, definition: Parameter, report: Report) -> None:
        super().__init__()
        self._definition, self._report = definition, report
        self._of_means = definition.kind is not Kind.COVARIANCES
        self._first: tuple[float, ...] = ()  # the numbers that the run started from
        self._samples: TrainingSet | None = None
        self._numbers = np.empty((0, 0))
        self.choice = Choice(tr(definition.label), self._chosen)
        self.table = named(QTableWidget(), tr(definition.label))
        self.table.setTabKeyNavigation(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.horizontalHeader().setMinimumSectionSize(56)
        self.table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.table.verticalHeader().setMaximumWidth(92)
        self.table.cellChanged.connect(self._cell_changed)
        self.below = frame(column(self.table))
        self.setLayout(column(self.choice))

    def display(self, value: Any, context: Context) -> None:
        # A table that is refused leaves no run, and keeps its headings while it is put right.
        self._samples, is_typed = context.samples or self._samples, not isinstance(value, str)
        self._first = context.start
        self.choice.offer([*choices(self._definition), (TYPED, tr("Typed"))], TYPED if is_typed else value)
        self._numbers = np.array(value) if is_typed else np.empty((0, 0))
        self.table.setVisible(0 < self._numbers.size <= MOST_CELLS)
        if not self.table.isHidden():
            self._fill()

    def _fill(self) -> None:
        cells = self._numbers.reshape(-1, self._numbers.shape[-1])
        classes, features = (self._samples.classes, self._samples.features) if self._samples else ((), ())
        names = classes if len(classes) == len(self._numbers) else [""] * len(self._numbers)
        if self._definition.kind is Kind.CENTRES:
            names = symbols("m", len(cells))
        if not self._of_means:
            names = [label for name in names for label in [name, *[""] * (cells.shape[1] - 1)]]
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(cells))
            self.table.setColumnCount(cells.shape[1])
            self.table.setHorizontalHeaderLabels(features)
            self.table.setVerticalHeaderLabels(names)
            for (row, place), value in np.ndenumerate(cells):
                if (item := self.table.item(row, place)) is None:
                    self.table.setItem(row, place, item := QTableWidgetItem())
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setText(plain(value))
        scroll_bar = 14 if cells.shape[1] > 2 else 2
        heading = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(ROW_HEIGHT * min(len(cells), 9) + heading + scroll_bar)

    def _chosen(self, value: object) -> None:
        if value != TYPED:
            self._report(value, None)
        elif not self._numbers.size:
            self._report(self._start(), None)

    def _start(self) -> object:
        if (samples := self._samples) is None:
            return UserError(tr("There are no rows to train on. Choose classes that have rows, or add points."))
        classes, d = len(samples.classes), samples.x.shape[1]
        of_centres = self._definition.kind is Kind.CENTRES
        if (len(self._first) if of_centres else classes * (d if self._of_means else d * d)) > MOST_CELLS:
            return UserError(tr("That is over {count:,} numbers to type. Choose fewer features.", count=MOST_CELLS))
        if of_centres:
            started = len(self._first) % d == 0
            return np.reshape(self._first, (-1, d)).tolist() if started else samples.units.undo(samples.x[:1]).tolist()
        groups = (samples.units.undo(samples.x[samples.labels == label]) for label in range(classes))
        return [_rounded(rows.mean(axis=0)) if self._of_means else _covariance(rows) for rows in groups]

    def _cell_changed(self, row: int, place: int) -> None:
        item, numbers = self.table.item(row, place), self._numbers.copy()
        if isinstance(value := parsed(item.text() if item else ""), UserError):
            self._report(value, None)
            return
        if self._of_means:
            numbers[row, place] = value
        else:
            matrix, row = divmod(row, numbers.shape[-1])
            numbers[matrix, row, place] = numbers[matrix, place, row] = value
        self._report(numbers.tolist(), None)


def _rounded(values: Floats) -> list[float]:
    return [float(f"{value:.4g}") for value in values]


def _covariance(rows: Floats) -> list[list[float]]:
    return [_rounded(row) for row in np.atleast_2d(np.cov(rows.T, bias=True))]
