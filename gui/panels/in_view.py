"""Scrolling a side panel to what the user just asked for."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

FOLLOWED = 500  # milliseconds: the panel grows over several turns of the event loop


def bring_into_view(widget: QWidget) -> None:
    area = widget.parentWidget()
    while area and not isinstance(area, QScrollArea):
        area = area.parentWidget()
    if isinstance(area, QScrollArea):
        area.ensureWidgetVisible(widget, 0, 4)
        following = area.verticalScrollBar().rangeChanged.connect(lambda: area.ensureWidgetVisible(widget, 0, 4))
        QTimer.singleShot(FOLLOWED, widget, lambda: QObject.disconnect(following))
