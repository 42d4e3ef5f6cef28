"""Several figures on screen together."""

import math
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from gui.figures.marks import Figure
from gui.look.widgets import label, say
from gui.plots.figure_plot import FigurePlot


class FigureGrid(QFrame):
    plot_added = Signal(object)

    def __init__(self, low: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._low = low
        self.plots: list[FigurePlot] = []
        self.figures: Sequence[Figure] = ()
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self.empty = label(kind="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout.addWidget(self.empty, 0, 0, -1, -1)

    def show_figures(self, figures: Sequence[Figure], otherwise: str = "", titled: bool = False) -> None:
        while len(self.plots) < len(figures):
            self.plots.append(FigurePlot(zoomable=False, low=self._low))
            self.plot_added.emit(self.plots[-1])
        if len(figures) != len(self.figures):
            columns = len(figures) if len(figures) <= 3 else math.ceil(math.sqrt(len(figures)))
            for index, plot in enumerate(self.plots):
                self._layout.removeWidget(plot)
                self._layout.setColumnStretch(index, int(index < columns))
                if index < len(figures):
                    self._layout.addWidget(plot, *divmod(index, columns))
                plot.setVisible(index < len(figures))
        self.figures = figures
        for index, plot in enumerate(self.plots):
            plot.title.setVisible(titled)
            plot.show_figure(figures[index] if index < len(figures) else None)
        say(self.empty, "" if figures else otherwise)
