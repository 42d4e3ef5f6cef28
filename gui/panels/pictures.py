"""The Pictures tab: one gallery, a page at a time."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.galleries import galleries, row_point
from separatrix.gui.figures.gallery import Gallery, Grid
from separatrix.gui.figures.marks import Raster
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import Choice, column, frame, label, row, tool
from separatrix.resources.translation import tr


class PicturesPanel(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.gallery: Gallery | None = None
        self._grid, self._first = Grid(1, 1), 0
        self._wanted = tr("Mistakes")
        self._source: object = None
        self._probe: object = None
        self._marked: bytes | None = None
        self.plot = FigurePlot(zoomable=False, low=True)
        self.setLayout(column(self.plot, spacing=0))
        self.which, self.extent = Choice(tr("Pictures"), self._choose), label(kind="muted")
        self.which.keep_whole()
        self.back = tool("back", tr("Previous pictures"), lambda: self._turn(-1))
        self.forward = tool("forward", tr("Next pictures"), lambda: self._turn(1))
        self._pager = frame(row(self.back, self.extent, self.forward, spacing=0))
        self.controls = frame(row(self._pager, self.which, spacing=3))  # for the tabs' corner
        offer_export(self.plot, state, lambda: [self.gallery.on_page(self._first)] if self.gallery else [])
        self._resized = QTimer(self, singleShot=True, interval=0)
        self._resized.timeout.connect(self._lay_out)
        self.plot.view.box.sigResized.connect(lambda: self._resized.start())
        self.plot.pointer.clicked.connect(self._probe_row)
        self.plot.pointer.hovered.connect(self._show_cursor)

    def refresh(self) -> None:
        """A new probe turns to its neighbours, and a picked cell of the confusion matrix to its rows."""
        run, moment = self._state.trainer.run, self._state.moment()
        marked = None if moment.step or moment.marked is None else moment.marked.tobytes()
        probe = moment.probes[-1:]
        if probe and probe != self._probe:
            self._wanted = tr("Neighbours")
        elif marked is not None and marked != self._marked:
            self._wanted = tr("Mistakes")
        self._probe, self._marked = probe, marked
        source = run and (run.fold, run.predicted is None), moment.model, probe, marked, self._wanted
        if run is None or source == self._source:
            return
        self._source, offered = source, galleries(run, moment)
        title = self._wanted if self._wanted in offered else next(iter(offered), "")
        self.which.offer([(each, each) for each in offered], title)
        self.gallery, self._first = offered[title]() if offered else None, 0
        if self.plot.figure:
            self._lay_out()
        else:  # it has no size as yet
            self._resized.start()

    def _choose(self, title: object) -> None:
        self._wanted = str(title)
        self.refresh()

    def _turn(self, pages: int) -> None:
        self._first += pages * self._grid.capacity
        self._lay_out()

    def _lay_out(self) -> None:
        if not (gallery := self.gallery):
            self.plot.show_figure(None)
            return
        room, scale = self.plot.view.box, theme().scale
        self._grid = grid = gallery.grid(room.width() / scale, room.height() / scale)
        self._first -= self._first % grid.capacity
        self.plot.show_figure(gallery.figure(grid, self._first))
        self.extent.setText(gallery.extent(grid, self._first))
        self._pager.setVisible(gallery.count > grid.capacity)
        self.back.setEnabled(self._first > 0)
        self.forward.setEnabled(self._first + grid.capacity < gallery.count)

    def _row_at(self, xy: Floats | None) -> int | None:
        if xy is None or not (self.gallery and self.plot.figure) or self._state.trainer.stale:
            return None
        pictures = (mark for mark in self.plot.figure.marks if isinstance(mark, Raster))
        place = next((place for place, each in enumerate(pictures, self._first) if each.box.contains(xy)), None)
        return None if place is None else self.gallery.tile(place).row

    def _probe_row(self, xy: Floats) -> None:
        if (run := self._state.trainer.run) and (index := self._row_at(xy)) is not None:
            self._wanted = tr("Neighbours")
            self._state.probing.enter((row_point(run.fold, index),))
            self.refresh()

    def _show_cursor(self, xy: Floats | None) -> None:
        shapes = Qt.CursorShape
        self.plot.view.viewport().setCursor(
            shapes.ArrowCursor if self._row_at(xy) is None else shapes.PointingHandCursor
        )
