"""A confusion matrix, or a table of classes by clusters, whose cells can be picked."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.numerics.arrays import Indices
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import elided, tip
from separatrix.resources.translation import tr

MOST_CLASSES = 12  # more are read in the Model tab
SMALLEST_TYPE = 8  # pixels
PADDING = 3


def _rounded(count: int) -> str:
    if count < 1000:
        return str(count)
    return f"{count / 1e3:.0f}k" if count < 999_500 else f"{count / 1e6:.0f}M"


WORDINGS: tuple[Callable[[int], str], ...] = ("{:,}".format, str, _rounded)


class ConfusionMatrix(QWidget):
    picked = Signal(object)  # (true class, decision), or None

    def __init__(self) -> None:
        super().__init__()
        self.counts: Indices = np.zeros((0, 0), np.intp)
        self._classes: tuple[str, ...] = ()
        self._matching: Indices | None = None  # each column's class, where the columns are clusters
        self.cell: tuple[int, int] | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Confusion matrix"))

    def show_counts(self, counts: Indices, classes: tuple[str, ...], matching: Indices | None = None) -> None:
        self.counts = counts if matching is not None or counts[:, -1].any() else counts[:, :-1]
        self._classes, self._matching = classes, matching
        self.setVisible(0 < len(classes) <= MOST_CLASSES and self.counts.shape[1] <= MOST_CLASSES + 1)
        self.setFixedHeight(round((len(classes) + 1) * self._row_height()))
        self.setAccessibleDescription(str(self.counts.tolist()) if len(classes) <= MOST_CLASSES else "")
        hint = tr("Rows are true classes and columns are decisions. Click a cell to mark its points.")
        if matching is not None:
            hint = tr("Classes by clusters, with the matched pairs coloured. Click a cell to mark its points.")
        key = [f"{place} {name}" for place, name in enumerate(classes, 1)] if 2 < len(classes) <= MOST_CLASSES else []
        tip(self, "\n".join([hint, *key]))
        self.update()

    def area(self, true: int, decided: int) -> QRectF:
        """Row or column −1 holds the names."""
        names = self._names_width()
        width, height = (self.width() - names) / max(self.counts.shape[1], 1), self._row_height()
        return QRectF(
            0 if decided < 0 else names + decided * width, (true + 1) * height, names if decided < 0 else width, height
        )

    def lettering(self) -> tuple[QFont, Callable[[int], str]]:
        """The fullest wording of the counts that fits the cells, in the largest type."""
        font, room, scale = self.font(), self.area(0, 0).width() - PADDING, theme().scale
        counts, largest = np.unique(self.counts).tolist(), 12 if len(self._classes) < 6 else 10
        for wording in WORDINGS:
            for size in range(round(largest * scale), round(SMALLEST_TYPE * scale) - 1, -1):
                font.setPixelSize(size)
                if all(QFontMetricsF(font).horizontalAdvance(wording(count)) <= room for count in counts):
                    return font, wording
        return font, wording

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, centred = theme().colours, Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font, wording = self.lettering()
            painter.setFont(font)
            painter.setPen(QColor(colours["muted"]))
            names = (*self._classes, tr("reject"))[: self.counts.shape[1]]
            heads = [elided(painter, name, self.area(-1, 0).width() - 2) for name in names]
            if self._matching is not None:
                heads, names = [str(number + 1) for number in range(self.counts.shape[1])], self._classes
            elif len(set(heads)) < len(heads) or {"", "…"} & set(heads):  # too narrow to tell apart, so numbered
                heads = [*map(str, range(1, len(self._classes) + 1)), "–"]
                names = tuple(f"{head} {name}" for head, name in zip(heads, names, strict=False))
            for index, head in enumerate(heads[: self.counts.shape[1]]):
                painter.drawText(self.area(-1, index), centred, head)
            for index, name in enumerate(names[: len(self._classes)]):
                beside = self.area(index, -1)
                painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, elided(painter, name, beside.width() - 2))
            for (true, decided), count in np.ndenumerate(self.counts):
                fill = QColor(colours[self._colour(true, decided)] if count else colours["field"])
                fill.setAlphaF(0.1 + 0.25 * count / self.counts[true].sum() if count else 1)
                painter.setPen(QColor(theme().style.accent) if self.cell == (true, decided) else Qt.PenStyle.NoPen)
                painter.setBrush(fill)
                painter.drawRoundedRect(area := self.area(true, decided).adjusted(1, 1, -1, -1), 3, 3)
                painter.setPen(QColor(colours["text" if count else "muted"]))
                painter.drawText(area, centred, wording(int(count)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cells = (cell for cell in np.ndindex(*self.counts.shape) if self.area(*cell).contains(event.position()))
        cell = next(cells, None)
        self.picked.emit(None if cell == self.cell else cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes through the cells that hold something."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
            return
        later = (cell for cell, count in np.ndenumerate(self.counts) if count and cell > (self.cell or ()))
        self.picked.emit(next(later, None))

    def _colour(self, true: int, decided: int) -> str:
        if self._matching is None:
            return "primary" if true == decided else "alert"
        return "primary" if true == self._matching[decided] else "muted"

    def _names_width(self) -> float:
        """The names give way to the counts."""
        advance, scale = self.fontMetrics().horizontalAdvance, theme().scale
        cell = advance(str(min(self.counts.max(initial=0), 9999))) * 0.75 + PADDING  # in smaller type
        spare = max(self.width() - cell * self.counts.shape[1], 16 * scale)
        return min(max(map(advance, self._classes), default=0) + 8, self.width() / 3, spare)

    def _row_height(self) -> float:
        return (24 if len(self._classes) < 6 else 17) * theme().scale
