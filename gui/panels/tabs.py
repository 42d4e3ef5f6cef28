"""Tabs of figures and tables, with buttons that copy and export whichever is in front."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.widgets.basic import Choice, frame, row, tool
from separatrix.resources.translation import tr

UNLIMITED = (1 << 24) - 1  # Qt's greatest size of a widget


class ExportingTabs(QTabWidget):
    """Tabs that do not fit side by side become a drop-down."""

    def __init__(self, *controls: QWidget) -> None:
        super().__init__()
        self.copy = tool("copy", tr("Copy"), lambda: self._trigger(tr("Copy table"), tr("Copy figure")))
        self.export = tool("export", tr("Export…"), lambda: self._trigger(tr("Export table…"), tr("Export figure…")))
        self._controls = frame(row(*controls, self.copy, self.export, spacing=3, margins=(0, 0, 8, 1)))
        self.setCornerWidget(self._controls)
        self.chooser = Choice(tr("Page"), self._choose)
        self.chooser.keep_whole()
        self._chooser_corner = frame(row(self.chooser, margins=(8, 0, 4, 1)))
        self.setCornerWidget(self._chooser_corner, Qt.Corner.TopLeftCorner)
        self._chooser_corner.hide()
        self.currentChanged.connect(self._fit_tabs)

    def fold(self, folded: bool) -> None:
        """Folded, it shows only its tabs."""
        self.setMaximumHeight(self.tabBar().sizeHint().height() if folded else UNLIMITED)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit_tabs()
        return super().event(event)

    def _fit_tabs(self) -> None:
        crowded = self.tabBar().sizeHint().width() + self._controls.sizeHint().width() > self.width()
        if crowded:
            pages = [(page, self.tabText(page)) for page in range(self.count()) if self._offers(page)]
            self.chooser.offer(pages, self.currentIndex())
        self._chooser_corner.setVisible(crowded)
        self.tabBar().setMaximumWidth(0 if crowded else UNLIMITED)  # hidden, it would take the corners with it

    def _offers(self, page: int) -> bool:
        return self.isTabVisible(page) and self.isTabEnabled(page)

    def _choose(self, page: object) -> None:
        assert isinstance(page, int)
        self.tabBarClicked.emit(page)
        self.setCurrentIndex(page)

    def _trigger(self, *texts: str) -> None:
        page = self.currentWidget()
        for widget in page, *page.findChildren(QWidget):
            if isinstance(widget, SheetView | FigureGrid | FigurePlot) and widget.isVisible():
                for action in widget.actions():
                    if action.text() in texts:
                        action.trigger()
                        return
