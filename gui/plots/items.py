"""A pyqtgraph item for each kind of mark."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QGuiApplication, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsLineItem, QGraphicsPathItem

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.marks import Area, Arrow, Ink, Mark, Points, Raster, Shape, Stroke, Text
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


class QuickBounds:
    """Finding an item's bounds to the pixel takes pyqtgraph longer than painting it, and Qt asks several times.

    So they are kept; and they are simply the view's, unless they set the size of a cached picture.
    """

    _bounds: QRectF | None = None

    def boundingRect(self: Any) -> QRectF:
        if self._bounds is None:
            tight = self.cacheMode() == CACHED
            self._bounds = super().boundingRect() if tight else self.viewRect() or QRectF()  # type: ignore[misc]
        return QRectF(self._bounds)

    def setCacheMode(self: Any, mode: QGraphicsItem.CacheMode) -> None:
        self.prepareGeometryChange()
        super().setCacheMode(mode)  # type: ignore[misc]
        self._bounds = None

    def viewTransformChanged(self: Any) -> None:
        super().viewTransformChanged()  # type: ignore[misc]
        pg.GraphicsItem.viewTransformChanged(self)  # a curve keeps the old view otherwise
        # Drops the cached picture. Qt would shift it, even after update(), though it lacks points beyond the old view.
        self.setCacheMode(self.cacheMode())


class PointsItem(QuickBounds, pg.ScatterPlotItem):  # type: ignore[misc]
    def updateSpots(self, dataSet: Any = None) -> None:
        """The points all look alike, so their picture is looked up once, and not for each."""
        super().updateSpots(self.data[:1])
        self.data["sourceRect"] = self.data["sourceRect"][:1]


class StrokeItem(QuickBounds, pg.PlotCurveItem):  # type: ignore[misc]
    pass


def likeness(mark: Mark) -> tuple[object, ...]:
    """Marks that are alike differ only in position, so one item can show them in turn."""
    placed = {"xy", "rings", "shares", "box", "tail", "tip", "label"}
    if isinstance(mark, Raster):
        placed.add("opacity")
    return type(mark), *(value for name, value in vars(mark).items() if name not in placed)


def make_item(style: Style, mark: Mark, font: QFont) -> Any:
    match mark:
        case Points():
            return PointsItem(antialias=True, **marker(style, mark))
        case Stroke():
            return StrokeItem(pen=stroke_pen(style, mark), antialias=True, connect="finite")
        case Area():
            area = QGraphicsPathItem()
            area.setPen(Qt.PenStyle.NoPen)
            area.setBrush(area_brush(style, mark))
            return area
        case Raster():
            return pg.ImageItem(axisOrder="row-major")
        case Arrow():
            arrow = ArrowItem()
            arrow.setPen(stroke_pen(style, mark))
            return arrow
        case Text():
            text = pg.TextItem(mark.text, colour(style, mark.ink), anchor=(mark.anchor[0], 1 - mark.anchor[1]))
            text.setFont(font)
            return text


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
            item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents, not len(mark.xy))
            item.setData(x=mark.xy[:, 0], y=mark.xy[:, 1], antialias=True)
            size = len(mark.xy)
        case Stroke():
            size = len(xy := _envelope(mark.xy))
            # Qt strokes one long, self-crossing path in quadratic time, and separate segments in linear time.
            item.setSegmentedLineMode("on" if size > 400 and mark.dash == "solid" else "off")
            item.setData(x=xy[:, 0], y=xy[:, 1], antialias=True, connect="finite")
        case Area():
            path = QPainterPath()
            for ring in mark.rings:
                path.addPath(pg.arrayToQPath(ring[:, 0], ring[:, 1], connect="all", finiteCheck=False))
            item.setPath(path)
            size = path.elementCount()
        case Raster():
            item.setImage(style.pixels(mark), autoLevels=False)
            item.setRect(QRectF(mark.box.left, mark.box.bottom, *mark.box.size))
            size = mark.opacity.size
        case Arrow():
            item.setLine(*np.append(mark.tail, mark.tip))
        case Text():
            item.setPos(*mark.xy)
    item.setCacheMode(CACHED if size >= CACHED_FROM else QGraphicsItem.CacheMode.NoCache)


def keep_picture(item: Any, mark: Mark) -> None:
    """A mark that has outlived a frame will outlive more, so even a small one is worth copying."""
    if isinstance(mark, Points | Stroke) and len(mark.xy) >= KEPT_FROM and item.cacheMode() != CACHED:
        item.setCacheMode(CACHED)  # which also drops the picture


def same_place(mark: Mark, before: Mark | None) -> bool:
    """While one point is dragged, the marks of the other classes are new, but the same."""
    return isinstance(mark, Points) and isinstance(before, Points) and np.array_equal(mark.xy, before.xy)
