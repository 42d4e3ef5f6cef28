"""Line icons, drawn at any resolution in the theme's own ink."""

from functools import cache

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from separatrix.gui.theme.theme import theme

# Path data on a 20 × 20 grid: what is stroked, then what is filled.
PATHS = {
    "first": ("M5 5v10", "M15 5v10l-8-5z"),
    "back": ("M12.5 4.5 7 10l5.5 5.5", ""),
    "play": ("", "M6.5 4v12l10-6z"),
    "pause": ("", "M6 4.5h2.2v11H6zM11.8 4.5H14v11h-2.2z"),
    "forward": ("M7.5 4.5 13 10l-5.5 5.5", ""),
    "last": ("M15 5v10", "M5 5v10l8-5z"),
    "epoch": ("M4.5 5l5 5-5 5M10.5 5l5 5-5 5", ""),
    "pointer": ("M5 3v12.5l3.3-3 2.2 4.8 2.2-1-2.2-4.7H15z", ""),
    "add": ("M14.5 2.5v6M11.5 5.5h6", "M7.5 9.5a3 3 0 1 0 .01 0z"),
    "spray": ("", "".join(f"M{at}a.6.6 0 1 0 .01 0z" for at in ("10 9", "5 6", "11 3", "15 8", "13 14", "6 13"))),
    "move": ("M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2", ""),
    "relabel": ("M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5z", "M6.8 6.3a.5.5 0 1 0 .01 0z"),
    "erase": ("M8 16.5h9M8 16.5l-5-5 8.5-8.5 6 6-7.5 7.5M6.5 8l6 6", ""),
    "fit": ("M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4", ""),
    "export": ("M10 3v9.5M6.5 9l3.5 3.5L13.5 9M3.5 13v3.5h13V13", ""),
    "copy": ("M7.5 7.5h9v9h-9zM4.5 12.5h-1v-9h9v1", ""),
    "reset": ("M4 4v4h4M4.3 8A6.2 6.2 0 1 1 4.2 12", ""),
    "close": ("M5.5 5.5l9 9M14.5 5.5l-9 9", ""),
    "help": ("M10 2.5a7.5 7.5 0 1 0 .01 0zM7.8 8a2.2 2.2 0 1 1 3.2 2c-.7.4-1 .8-1 1.5M10 14v.1", ""),
    "options": ("M3 6h14M3 14h14", "M7 4.7a1.3 1.3 0 1 0 .01 0zM13 12.7a1.3 1.3 0 1 0 .01 0z"),
    "settings": ("M3 4h14v12H3zM8 4v12", ""),
    "details": ("M3 4h14v12H3zM3 12h14", ""),
    "results": ("M3 4h14v12H3zM12 4v12", ""),
    "folded": ("M8 6l4 4-4 4", ""),
    "unfolded": ("M6 8l4 4 4-4", ""),
}


@cache
def _drawn(name: str, colour: str, width: int, height: int) -> QPixmap:
    stroked, filled = PATHS[name]
    paths = "".join(f'<path fill="{fill}" d="{data}"/>' for fill, data in (("none", stroked), (colour, filled)) if data)
    style = f'stroke="{colour}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"'
    document = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" {style}>{paths}</svg>'
    pixmap = QPixmap(max(width, 1), max(height, 1))  # a squeezed button asks for none, which cannot be painted on
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(document.encode())).render(painter)
    return pixmap


class _Engine(QIconEngine):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        painter.drawPixmap(rect, self.pixmap(rect.size() * painter.device().devicePixelRatioF(), mode, state))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        ink = "border" if mode == QIcon.Mode.Disabled else "primary" if state == QIcon.State.On else "text"
        return QPixmap(_drawn(self._name, theme().colours[ink], size.width(), size.height()))

    def clone(self) -> QIconEngine:
        return _Engine(self._name)


@cache
def icon(name: str) -> QIcon:
    return QIcon(_Engine(name))
