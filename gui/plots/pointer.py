"""The mouse over a plot, in data coordinates. What is not claimed pans and zooms as usual."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from separatrix.algorithms.numerics.arrays import Floats

CLICK_SLACK = 4  # pixels


@dataclass(frozen=True)
class Drag:
    move: Callable[[Floats], object]
    end: Callable[[], object] = lambda: None
    anywhere: bool = False  # it takes the place of panning, and holds nothing that a double click could mean


class Pointer(QObject):
    hovered = Signal(object)  # a position, or None on leaving
    clicked = Signal(object)
    double_clicked = Signal()

    def __init__(self, view: Any) -> None:
        super().__init__(view)
        self._view, self._box = view, view.box
        self.grab: Callable[[Floats], Drag | None] = lambda xy: None  # asked at each press
        self._drag: Drag | None = None
        self._pressed_at: QPointF | None = None
        self._moved = False
        view.viewport().installEventFilter(self)

    @property
    def pixel(self) -> Floats:
        """The size of a pixel in data units."""
        area = self._box.viewRect()
        return np.array([area.width() / max(self._box.width(), 1), area.height() / max(self._box.height(), 1)])

    def to_data(self, position: QPointF) -> Floats:
        (left, _), (_, top) = self._box.viewRange()
        offset = position - self._box.mapToScene(QPointF(0, 0))
        return np.asarray([left, top] + self.pixel * [offset.x(), -offset.y()])

    def to_screen(self, xy: Floats) -> QPointF:
        (left, _), (_, top) = self._box.viewRange()
        across, up = (xy - [left, top]) / self.pixel
        return QPointF(self._box.mapToScene(QPointF(across, -up)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self.hovered.emit(None)
        if not isinstance(event, QMouseEvent):
            return False
        position, left_button = event.position(), event.button() == Qt.MouseButton.LeftButton
        xy, inside = self.to_data(position), self._box.sceneBoundingRect().contains(position)
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick) and left_button and inside:
            self.hovered.emit(None)
            self._view.setFocus()
            self._drag, self._pressed_at, self._moved = self.grab(xy), position, False
            if kind == QEvent.Type.MouseButtonDblClick and (self._drag is None or self._drag.anywhere):
                self._drag = self._pressed_at = None
                self.double_clicked.emit()
        elif kind == QEvent.Type.MouseMove and self._pressed_at is not None:
            self._moved |= (position - self._pressed_at).manhattanLength() > CLICK_SLACK
            if self._drag and self._moved:
                self._drag.move(xy)
        elif kind == QEvent.Type.MouseMove:
            self.hovered.emit(xy if inside else None)
        elif kind == QEvent.Type.MouseButtonRelease and left_button and self._pressed_at is not None:
            drag, self._drag, self._pressed_at = self._drag, None, None
            if drag:
                drag.end()
            if not self._moved:
                self.clicked.emit(xy)
            return drag is not None
        return self._drag is not None
