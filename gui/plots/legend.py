"""The legend, as a strip above the plot, where it hides no data."""

from collections.abc import Iterator

from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QEvent, QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from separatrix.gui.figures.marks import Area, Arrow, Mark, Points, Stroke
from separatrix.gui.plots.items import area_brush, colour, likeness, marker, paint_arrow, stroke_pen
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import elided, tip
from separatrix.resources.translation import tr

MOST_ROWS = 6  # if more are needed, the last of these counts the entries left out
MARGIN = 12  # pixels


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.marks: tuple[Mark, ...] = ()
        self.heading = ""
        self._rows = self.least_rows = 0
        self.setFixedHeight(0)

    def show_marks(self, marks: tuple[Mark, ...], may_shrink: bool) -> None:
        """It keeps its height unless told otherwise, so that the plot does not jump from step to step."""
        same = [(mark.label, likeness(mark)) for mark in marks] == [(mark.label, likeness(mark)) for mark in self.marks]
        self.marks = marks
        if may_shrink or not same:
            self._fit(0 if may_shrink else self._rows)
            self.setAccessibleName(", ".join(mark.label for mark in marks))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit(0)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit(0)

    def paintEvent(self, event: QPaintEvent) -> None:
        style = theme().style
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme().colours["muted"]))
            line = QRectF(MARGIN, 0, self.width() - MARGIN, self._row_height())
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, elided(self, self.heading, line.width()))
            places = self.places()
            if left_out := len(self.marks) - len(places):
                line.moveTop((MOST_ROWS - 1) * line.height())
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, tr("and {count:,} more", count=left_out))
            for mark, _, sample, words in places:
                across = QLineF(sample.left(), sample.center().y(), sample.right(), sample.center().y())
                painter.save()
                if isinstance(mark, Points):
                    look = marker(style, mark)
                    painter.translate(sample.center())
                    size = min(max(look["size"], 9), 13 * style.scale)
                    drawSymbol(painter, look["symbol"], size, look["pen"], look["brush"])
                elif isinstance(mark, Stroke):
                    painter.setPen(stroke_pen(style, mark))
                    painter.drawLine(across)
                elif isinstance(mark, Arrow):
                    paint_arrow(painter, across, stroke_pen(style, mark))
                elif isinstance(mark, Area):
                    painter.fillRect(sample.adjusted(2, 4, -2, -4), area_brush(style, mark))
                painter.restore()
                painter.setPen(colour(style, "line"))
                text = elided(self, mark.label, words.width())
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text)

    def places(self) -> list[tuple[Mark, int, QRectF, QRectF]]:
        """Each entry that is shown, with its row and the room for its sample and its words."""
        places = list(self._places())
        return [each for each in places if each[1] < MOST_ROWS - 1] if places and places[-1][1] >= MOST_ROWS else places

    def _fit(self, least_rows: int) -> None:
        needed = max((row + 1 for _, row, _, _ in self._places()), default=int(bool(self.heading)))
        self._rows = min(max(least_rows, self.least_rows, needed), MOST_ROWS)
        tip(self, "\n".join(mark.label for mark in self.marks) if needed > MOST_ROWS else "")
        self.setFixedHeight(self._rows * self._row_height())

    def _row_height(self) -> int:
        return self.fontMetrics().height() + 3

    def _places(self) -> Iterator[tuple[Mark, int, QRectF, QRectF]]:
        left: float = MARGIN + (self.fontMetrics().horizontalAdvance(self.heading) + 14 if self.heading else 0)
        row, height = 0, self._row_height()
        for mark in self.marks:
            sample = (14 if isinstance(mark, Points) else 20) * theme().scale
            words = min(self.fontMetrics().horizontalAdvance(mark.label) + 2, self.width() - MARGIN - sample - 4)
            if left > MARGIN and left + sample + 4 + words > self.width():
                left, row = MARGIN, row + 1
            top = row * height
            yield mark, row, QRectF(left, top, sample, height), QRectF(left + sample + 4, top, words, height)
            left += sample + words + 14
