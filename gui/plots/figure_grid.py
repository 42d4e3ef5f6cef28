"""Several figures on screen together."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QGridLayout

from separatrix.gui.figures.marks import Axis, Figure
from separatrix.gui.plots.figure_plot import FigurePlot, axes_phrase
from separatrix.gui.plots.legend import Legend
from separatrix.gui.widgets.basic import column, label, say


class FigureGrid(QFrame):
    plot_added = Signal(object)

    def __init__(self, low: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._low = low
        self.plots: list[FigurePlot] = []
        self.figures: Sequence[Figure] = ()
        self._alike, self._cells, self._columns = False, 0, 1
        self._waiting: deque[int] = deque()
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._show_next)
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

    @property
    def settled(self) -> bool:
        return not self._waiting

    def show_figures(self, figures: Sequence[Figure], otherwise: str = "", alike: bool = False) -> None:
        """Figures that are `alike` get a title each, and share one legend, note and naming of the axes."""
        self.figures, self._alike = figures, alike
        first = figures[0] if alike and figures else None
        everything = replace(first, marks=tuple(mark for each in figures for mark in each.legend)) if first else None
        self.legend.show_marks(everything.legend if everything else (), may_shrink=True)
        say(self.note, f"{axes_phrase(first)}. {first.note}" if first else "")
        say(self.empty, "" if figures else otherwise)
        if len(figures) != self._cells:
            self._lay_out(len(figures))
        # Many plots made and painted in one turn of the event loop would stall it, so they come one after another.
        at_once = max(len(self.plots), 1) if self._low else 1  # loss curves follow the cursor, frame by frame
        for plot in self.plots[min(at_once, len(figures)) :]:
            plot.show_figure(None)
            plot.hide()
        self._waiting = deque(range(len(figures)))
        for _ in range(min(at_once, len(figures))):
            self._show_next()

    def _lay_out(self, cells: int) -> None:
        self._cells, self._columns = cells, cells if cells <= 3 else math.ceil(math.sqrt(cells))
        for plot in self.plots:
            self._layout.removeWidget(plot)
        for index in range(max(cells, self._layout.rowCount(), self._layout.columnCount())):
            self._layout.setRowStretch(index, int(index * self._columns < cells))
            self._layout.setColumnStretch(index, int(index < self._columns))

    def _show_next(self) -> None:
        if not self._waiting:
            return
        figure = self.figures[index := self._waiting.popleft()]
        if index == len(self.plots):
            self.plots.append(FigurePlot(zoomable=False, low=self._low))
            self.plot_added.emit(self.plots[-1])
        plot = self.plots[index]
        plot.title.setVisible(self._alike)
        plot.legend.setVisible(not self._alike)
        bare = replace(figure, x=Axis(), y=Axis(ticks=figure.y.ticks), note="", alert="") if self._alike else figure
        plot.show_figure(bare)
        if self._layout.indexOf(plot) < 0:
            self._layout.addWidget(plot, *divmod(index, self._columns))
        plot.show()  # last, or it would be laid out and painted once more for its title
        if self._waiting:
            self._next_turn.start()
