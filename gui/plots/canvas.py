"""A pyqtgraph view with its two axes. A PlotWidget adds two more, and menus, which take a frame's time to build."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsGridLayout, QGraphicsItem, QGraphicsScene, QGraphicsView, QSizePolicy

from separatrix.algorithms.base.notation import number
from separatrix.gui.figures.ticks import tick_texts

MARGINS = 5, 5, 13, 3  # pixels: left, top, right, bottom


class CanvasAxis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, side: str, box: Any) -> None:
        super().__init__(side, linkView=box)
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, tickTextOffset=5)
        self.setTickDensity(1.25)
        self.setGrid(255)
        self.setZValue(-1000)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def tickStrings(self, values: list[float], scale: float, spacing: float | None) -> list[str]:
        return [number(10.0**value, 3) for value in values] if self.logMode else tick_texts(values, spacing or 1)

    def resizeEvent(self, event: object = None) -> None:
        """A title longer than a short upright axis runs down past it, and not off the top."""
        super().resizeEvent(event)
        if self.orientation == "left" and self.label is not None:
            self.label.setY(max(self.label.y(), self.label.boundingRect().width() - MARGINS[1]))

    def updateAutoSIPrefix(self) -> None:
        """There are no prefixes, and looking for one lays the label out again."""


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 70)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # few items, and always moving
        self.box = pg.ViewBox(enableMenu=False)
        self.box.disableAutoRange()
        self.axes = {side: CanvasAxis(side, self.box) for side in ("left", "bottom")}
        self._grid = grid = QGraphicsGridLayout()
        grid.setContentsMargins(*MARGINS)
        grid.setSpacing(0)
        for item, row, column in (self.axes["left"], 0, 0), (self.box, 0, 1), (self.axes["bottom"], 1, 1):
            grid.addItem(item, row, column)
        grid.setRowStretchFactor(0, 100)
        grid.setColumnStretchFactor(1, 100)
        self._frame = pg.GraphicsWidget()
        self._frame.setLayout(grid)
        self.setCentralItem(self._frame)
        self._margins: tuple[float, ...] = MARGINS
        self._shape: float | None = None
        for part in self._frame, *self.axes.values():
            part.geometryChanged.connect(self._pad)

    def keep_shape(self, shape: float | None) -> None:
        """Hold the plot to this width over height, at the top of its room. With None, it fills the room."""
        self._shape = shape
        self._pad()

    def _pad(self) -> None:
        left, top, right, bottom = MARGINS
        width = self._frame.size().width() - left - right - self.axes["left"].maximumWidth()
        height = self._frame.size().height() - top - bottom - self.axes["bottom"].maximumHeight()
        across = down = 0.0
        if self._shape and min(width, height) > 0:
            across, down = max(width - height * self._shape, 0) / 2, max(height - width / self._shape, 0)
        if (margins := (left + across, top, right + across, bottom + down)) != self._margins:
            self._margins = margins
            self._grid.setContentsMargins(*margins)
