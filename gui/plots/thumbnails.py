"""A picture outside any plot: beside the pointer, or in a table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPixmap

from separatrix.gui.figures.marks import Raster
from separatrix.gui.theme.theme import theme


def thumbnail(picture: Raster, side: int) -> QPixmap:
    """Enlarged, its pixels stay square; reduced, they are averaged."""
    rgba, ratio = theme().style.pixels(picture)[::-1], QGuiApplication.primaryScreen().devicePixelRatio()
    (height, width), side, cells = picture.opacity.shape, round(side * ratio), rgba.tobytes()
    modes = Qt.TransformationMode
    mode = modes.FastTransformation if side >= max(height, width) else modes.SmoothTransformation
    image = QImage(cells, width, height, QImage.Format.Format_RGBA8888).copy()
    pixmap = QPixmap.fromImage(image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, mode))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
