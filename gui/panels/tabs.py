"""Tabs of figures and tables, with buttons that copy and export whichever is in front."""

from PySide6.QtWidgets import QTabWidget, QWidget

from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.widgets.basic import frame, row, tool
from separatrix.resources.translation import tr


class ExportingTabs(QTabWidget):
    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.copy = tool("copy", tr("Copy"), lambda: self._trigger(tr("Copy table"), tr("Copy figure")))
        self.export = tool("export", tr("Export…"), lambda: self._trigger(tr("Export table…"), tr("Export figure…")))
        self.setCornerWidget(frame(row(*controls, self.copy, self.export, spacing=3, margins=(0, 0, 8, 1))))

    def _trigger(self, *texts: str) -> None:
        page = self.currentWidget()
        for widget in page, *page.findChildren(QWidget):
            if isinstance(widget, SheetView | FigureGrid | FigurePlot) and widget.isVisible():
                for action in widget.actions():
                    if action.text() in texts:
                        action.trigger()
                        return
