"""A graphics item for each kind of mark."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import renderSymbol
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QGuiApplication,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsLineItem,
    QGraphicsPathItem,
    QGraphicsPixmapItem,
    QGraphicsRectItem,
    QGraphicsSimpleTextItem,
)

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.marks import NOWHERE, Area, Arrow, Ink, Mark, Points, Raster, Shape, Stroke, Text
from separatrix.gui.figures.styles import DASH_PATTERNS, Style

SWATCH = QPainterPath()
SWATCH.addRoundedRect(QRectF(-0.5, -0.28, 1, 0.56), 0.1, 0.1)
# pyqtgraph's symbol, and the factor that makes the shapes look equally large.
SYMBOLS: dict[Shape, tuple[str | QPainterPath, float]] = {
    "circle": ("o", 1),
    "square": ("s", 0.9),
    "triangle": ("t1", 1.1),
    "diamond": ("d", 1.3),
    "down": ("t", 1.1),
    "pentagon": ("p", 1.1),
    "star": ("star", 1.35),
    "hexagon": ("h", 1.05),
    "left": ("t3", 1.1),
    "right": ("t2", 1.1),
    "cross": ("x", 1.1),
    "plus": ("+", 1.1),
    "swatch": (SWATCH, 1.5),
}
CACHED = QGraphicsItem.CacheMode.DeviceCoordinateCache
BANDS = 500
FAR, TEXT_MARGIN = 20_000, 4  # pixels
KEPT_FROM = 12
CACHED_FROM = 150  # points; such an item is painted once and then copied while a line moves over it


def colour(style: Style, ink: Ink, opacity: float = 1.0) -> QColor:
    result = QColor(style.colour(ink))
    result.setAlphaF(min(opacity, 1))
    return result


def _device_pixels(width: float) -> float:
    """Qt counts a cosmetic pen's width in the screen's own pixels, which halves it at 200 %."""
    return width * QGuiApplication.primaryScreen().devicePixelRatio()


def stroke_pen(style: Style, mark: Stroke | Arrow) -> QPen:
    opacity, dash = (mark.opacity, mark.dash) if isinstance(mark, Stroke) else (1.0, "solid")
    pen = QPen(colour(style, mark.ink, opacity), _device_pixels(mark.width * style.scale**1.5))
    pen.setCosmetic(True)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if pattern := DASH_PATTERNS[dash]:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern(list(pattern))
    return pen


def marker(style: Style, mark: Points) -> dict[str, Any]:
    symbol, factor = SYMBOLS[style.shape(mark)]
    if mark.hollow:
        width = min(max(mark.size / 13, 0.7), 1.3) if isinstance(mark.shape, str) else 1.3
        pen, fill = pg.mkPen(colour(style, mark.ink), width=_device_pixels(width * style.scale)), None
    else:
        pen = pg.mkPen(colour(style, "paper", 0.8), width=0.7) if mark.size > 5 else pg.mkPen(None)
        fill = colour(style, mark.ink, 0.92)
    size = (mark.size * factor + (-1 if mark.hollow else 1)) * style.scale
    return {"symbol": symbol, "size": size, "pen": pen, "brush": pg.mkBrush(fill)}


def area_brush(style: Style, mark: Area) -> QBrush:
    pattern = Qt.BrushStyle.BDiagPattern if mark.hatched else Qt.BrushStyle.SolidPattern
    return QBrush(colour(style, mark.ink, mark.opacity), pattern)


def paint_arrow(painter: QPainter, line: QLineF, pen: QPen) -> None:
    if line.length() < 1:
        return
    along = QPointF(line.dx(), line.dy()) / line.length() * min(4 * pen.widthF() / _device_pixels(1) + 4, line.length())
    across, neck = QPointF(-along.y(), along.x()) * 0.38, line.p2() - along
    painter.setPen(pen)
    painter.drawLine(line.p1(), neck)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(pen.color())
    painter.drawPolygon(QPolygonF([line.p2(), neck + across, neck - across]))


class ArrowItem(QGraphicsLineItem):
    """Its head is drawn in pixels, so that it keeps its shape at any zoom."""

    def paint(self, painter: QPainter, *_: Any) -> None:
        line = painter.transform().map(self.line())
        painter.setTransform(QTransform())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_arrow(painter, line, self.pen())


class PlacedItem(QGraphicsRectItem):
    """Positions in the data's units, with sizes in pixels. pyqtgraph's items take longer to set up than to paint."""

    def __init__(self, reach: float) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)
        self.xy, self._reach = NOWHERE, reach

    def place(self, xy: Floats) -> None:
        self.xy = xy
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, not len(xy))
        self.update()

    def bound(self, view: QRectF, pixel: Floats) -> None:
        """The bounds are simply the view's, unless they set the size of a cached picture."""
        if self.cacheMode() == CACHED:
            xy = self.xy[np.isfinite(self.xy).all(axis=1)]
            low, high = (view.left(), view.top()), (view.right(), view.bottom())
            room = self._reach * pixel
            first, last = xy.min(axis=0, initial=np.inf) - room, xy.max(axis=0, initial=-np.inf) + room
            view = QRectF(QPointF(*first.clip(low, high)), QPointF(*last.clip(low, high))).normalized()
            self.setCacheMode(CACHED)  # drops the picture. Qt would shift it, though it lacks what was out of view
        self.setRect(view)


class PointsItem(PlacedItem):
    def __init__(self, look: dict[str, Any]) -> None:
        super().__init__(look["size"] / 2 + 3)
        self._look, self._stamp = look, QPixmap()

    def paint(self, painter: QPainter, *_: Any) -> None:
        ratio, to_screen = painter.device().devicePixelRatioF(), painter.transform()
        if self._stamp.isNull() or self._stamp.devicePixelRatio() != ratio:
            self._stamp = QPixmap.fromImage(renderSymbol(**self._look, dpr=ratio))
        places = self.xy * (to_screen.m11(), to_screen.m22()) + (to_screen.dx(), to_screen.dy())
        places = places[(np.abs(places) < FAR).all(axis=1)]
        if len(places):
            fragments, side = PrimitiveArray(QPainter.PixmapFragment, 10), self._stamp.width()
            fragments.resize(len(places))
            fragments.ndarray()[:, :2] = places
            fragments.ndarray()[:, 2:] = 0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1
            painter.resetTransform()
            painter.drawPixmapFragments(*fragments.drawargs(), self._stamp)  # type: ignore[call-arg]


class StrokeItem(PlacedItem):
    def __init__(self, pen: QPen) -> None:
        super().__init__(pen.widthF() + 2)
        self.stroke = pen

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self.stroke)
        ends = np.hstack([self.xy[:-1], self.xy[1:]])
        ends = ends[np.isfinite(ends).all(axis=1)]
        if not len(ends):
            return
        # Qt strokes one long, self-crossing path in quadratic time, and separate segments in linear time.
        apart = len(self.xy) > 300 or 3 * len(ends) <= len(self.xy) + 1
        if apart and self.stroke.style() == Qt.PenStyle.SolidLine:
            lines = PrimitiveArray(QLineF, 4)
            lines.resize(len(ends))
            lines.ndarray()[:] = ends
            painter.drawLines(*lines.drawargs())
        else:
            painter.drawPath(pg.arrayToQPath(self.xy[:, 0], self.xy[:, 1], connect="finite"))


def _text_item(style: Style, mark: Text, font: QFont) -> QGraphicsSimpleTextItem:
    item = QGraphicsSimpleTextItem(mark.text)
    item.setFont(font)
    item.setBrush(colour(style, mark.ink))
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
    room = item.boundingRect().size() + QSizeF(2 * TEXT_MARGIN, 2 * TEXT_MARGIN)
    across, down = mark.anchor[0] * room.width(), (1 - mark.anchor[1]) * room.height()
    item.setTransform(QTransform.fromTranslate(TEXT_MARGIN - across, TEXT_MARGIN - down))
    return item


def _place_picture(item: QGraphicsPixmapItem, style: Style, mark: Raster) -> None:
    pixels, box = np.ascontiguousarray(style.pixels(mark)), mark.box
    height, width = pixels.shape[:2]
    item.setPixmap(QPixmap.fromImage(QImage(pixels.data, width, height, QImage.Format.Format_RGBA8888).copy()))
    item.setTransform(QTransform(box.size[0] / width, 0, 0, box.size[1] / height, box.left, box.bottom))


def likeness(mark: Mark) -> tuple[object, ...]:
    """Marks that are alike differ only in position, so one item can show them in turn."""
    placed = {"xy", "rings", "shares", "box", "tail", "tip", "label"}
    if isinstance(mark, Raster):
        placed.add("opacity")
    return type(mark), *(value for name, value in vars(mark).items() if name not in placed)


def make_item(style: Style, mark: Mark, font: QFont) -> Any:
    match mark:
        case Points():
            return PointsItem(marker(style, mark))
        case Stroke():
            return StrokeItem(stroke_pen(style, mark))
        case Area():
            area = QGraphicsPathItem()
            area.setPen(Qt.PenStyle.NoPen)
            area.setBrush(area_brush(style, mark))
            return area
        case Raster():
            picture = QGraphicsPixmapItem()
            picture.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
            return picture
        case Arrow():
            arrow = ArrowItem()
            arrow.setPen(stroke_pen(style, mark))
            return arrow
        case Text():
            return _text_item(style, mark, font)


def _envelope(xy: Floats) -> Floats:
    """Of a long curve from left to right, the lowest and the highest point in each narrow band: all a screen shows."""
    if len(xy) <= 2 * BANDS or not (np.diff(xy[:, 0]) > 0).all() or not np.isfinite(xy).all():
        return xy
    bands = ((xy[:, 0] - xy[0, 0]) * (BANDS / np.ptp(xy[:, 0]))).astype(np.intp)
    order, firsts = np.lexsort((xy[:, 1], bands)), np.flatnonzero(np.diff(bands, prepend=-1))
    return xy[np.union1d(order[np.append(firsts, firsts - 1)], [0, len(xy) - 1])]


def place_item(item: Any, style: Style, mark: Mark) -> None:
    size = 0
    match mark:
        case Points():
            item.place(mark.xy)
            size = len(mark.xy)
        case Stroke():
            item.place(_envelope(mark.xy))
            size = len(item.xy)
        case Area():
            path = QPainterPath()
            for ring in mark.rings:
                path.addPath(pg.arrayToQPath(ring[:, 0], ring[:, 1], connect="all", finiteCheck=False))
            item.setPath(path)
            size = path.elementCount()
        case Raster():
            _place_picture(item, style, mark)
            size = mark.opacity.size
        case Arrow():
            item.setLine(*np.append(mark.tail, mark.tip))
        case Text():
            item.setPos(*mark.xy)
    item.setCacheMode(CACHED if size >= CACHED_FROM else QGraphicsItem.CacheMode.NoCache)


def keep_picture(item: Any, view: QRectF, pixel: Floats) -> None:
    """A mark that has outlived a frame will outlive more, so even a small one is worth copying."""
    if isinstance(item, PlacedItem) and len(item.xy) >= KEPT_FROM and item.cacheMode() != CACHED:
        item.setCacheMode(CACHED)
        item.bound(view, pixel)


def same_place(mark: Mark, before: Mark | None) -> bool:
    """While one point is dragged, the marks of the other classes are new, but the same."""
    return isinstance(mark, Points) and isinstance(before, Points) and np.array_equal(mark.xy, before.xy)
