"""The right-click menu that every plot has."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from separatrix.gui.figures.marks import Figure
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.resources.translation import tr


def offer_export(widget: QWidget, state: WindowState, figures: Callable[[], Sequence[Figure]]) -> None:
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    export, copy = state.figures_export_requested, state.figures_copy_requested
    widget.addAction(icon("export"), tr("Export figure…"), lambda: export.emit(tuple(figures())))
    widget.addAction(icon("copy"), tr("Copy figure"), lambda: copy.emit(tuple(figures())))
