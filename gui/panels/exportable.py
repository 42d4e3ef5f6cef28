"""The right-click menu that every plot has."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from separatrix.gui.figures.marks import Figure
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.resources.translation import tr


def offer_export(widget: QWidget, state: WindowState, figures: Callable[[], Sequence[Figure]]) -> None:
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    for name, text, request in (
        ("export", tr("Export figure…"), state.figures_export_requested),
        ("copy", tr("Copy figure"), state.figures_copy_requested),
    ):
        action = QAction(icon(name), text, widget)
        action.triggered.connect(lambda _=False, request=request: request.emit(tuple(figures())))
        widget.addAction(action)
