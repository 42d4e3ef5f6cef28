"""Row numbers with each row's picture, which so stays in sight as the table scrolls sideways."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView

from separatrix.data.pixels import Pixels
from separatrix.gui.figures.images import grey_picture
from separatrix.gui.plots.thumbnails import thumbnail

SIDE, MARGIN = 32, 2


class PictureHeader(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self.pixels: Pixels | None = None
        self.setSectionsClickable(True)
        self.setHighlightSections(True)

    def show_pixels(self, pixels: Pixels | None) -> None:
        self.pixels = pixels
        self.setMinimumSectionSize(SIDE + 2 * MARGIN if pixels else 10)
        self.headerDataChanged(Qt.Orientation.Vertical, 0, self.count() - 1)

    def sectionSizeFromContents(self, row: int) -> QSize:
        return super().sectionSizeFromContents(row) + QSize(SIDE + 2 * MARGIN if self.pixels else 0, 0)

    def paintSection(self, painter: QPainter, area: QRect, row: int) -> None:
        painter.save()
        super().paintSection(painter, area, row)
        painter.restore()
        if self.pixels:
            picture = thumbnail(grey_picture(self.pixels, self.pixels.of_row(row)), SIDE)
            top = area.top() + (area.height() - round(picture.deviceIndependentSize().height())) // 2
            painter.drawPixmap(area.left() + MARGIN, top, picture)
