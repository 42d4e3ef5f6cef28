"""Several figures on screen together."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from gui.figures.marks import Axis, Figure
from gui.look.widgets import column, label, say
from gui.plots.figure_plot import FigurePlot, axes_phrase
from gui.plots.legend import Legend


class FigureGrid(QFrame):
    plot_added = Signal(object)

    def __init__(self, low: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._low = low
        self.plots: list[FigurePlot] = []
        self.figures: Sequence[Figure] = ()
        self.legend, self.note = Legend(), label(kind="muted", wrap=True)
        self.note.setContentsMargins(12, 0, 8, 0)
        self.note.hide()
        self._layout = QGridLayout()
        self.setLayout(column(self.legend, self.note, self._layout, grow=self._layout, spacing=0))
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self.empty = label(kind="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout.addWidget(self.empty, 0, 0, -1, -1)

    def show_figures(self, figures: Sequence[Figure], otherwise: str = "", alike: bool = False) -> None:
        """Figures that are `alike` get a title each, and share one legend, note and naming of the axes."""
        while len(self.plots) < len(figures):
            self.plots.append(FigurePlot(zoomable=False, low=self._low))
            self.plot_added.emit(self.plots[-1])
        if len(figures) != len(self.figures):
            columns = len(figures) if len(figures) <= 3 else math.ceil(math.sqrt(len(figures)))
            for index, plot in enumerate(self.plots):
                self._layout.removeWidget(plot)
                self._layout.setRowStretch(index, int(index * columns < len(figures)))
                self._layout.setColumnStretch(index, int(index < columns))
                if index < len(figures):
                    self._layout.addWidget(plot, *divmod(index, columns))
                plot.setVisible(index < len(figures))
        self.figures = figures
        first = figures[0] if alike and figures else None
        everything = replace(first, marks=tuple(mark for each in figures for mark in each.legend)) if first else None
        self.legend.show_marks(everything.legend if everything else (), may_shrink=True)
        say(self.note, f"{axes_phrase(first)}. {first.note}" if first else "")
        bare = (
            [replace(each, x=Axis(), y=Axis(ticks=each.y.ticks), note="", alert="") for each in figures]
            if alike
            else figures
        )
        for index, plot in enumerate(self.plots):
            plot.title.setVisible(alike)
            plot.legend.setVisible(not alike)
            plot.show_figure(bare[index] if index < len(bare) else None)
        say(self.empty, "" if figures else otherwise)
