"""The right-click menu that every plot has."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from gui.figures.marks import Figure
from gui.look.icons import icon
from gui.state.bench import Bench
from resources.translation import tr


def offer_export(widget: QWidget, bench: Bench, figures: Callable[[], Sequence[Figure]]) -> None:
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    for name, text, request in (
        ("export", tr("Export figure…"), bench.figures_export_requested),
        ("copy", tr("Copy figure"), bench.figures_copy_requested),
    ):
        action = QAction(icon(name), text, widget)
        action.triggered.connect(lambda _=False, request=request: request.emit(tuple(figures())))
        widget.addAction(action)
