"""The weight-space view, beside the decision plot."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.weight_space import WeightFigure, has_weight_space, weight_names, weight_space
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, column, label, row
from separatrix.gui.worker import Worker
from separatrix.resources.translation import tr


class WeightsPanel(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._state = state
        self.plot = FigurePlot()
        self.plot.pointer.double_clicked.connect(self._fit)
        offer_export(self.plot, state, lambda: [self.plot.figure] if self.plot.figure else [])
        self.across = Choice(tr("Weight across"), lambda position: self._choose(0, position), 2)
        self.up = Choice(tr("Weight upwards"), lambda position: self._choose(1, position), 2)
        pickers = row(None, label("x", "muted"), self.across, label("y", "muted"), self.up, margins=(8, 0, 10, 2))
        self.setLayout(column(self.plot, pickers, grow=self.plot, spacing=0))
        self._pair = [0, 1]
        self._key: object = None
        self.space: WeightFigure | None = None
        self.worker = Worker(self)
        self.worker.done.connect(self._receive)
        state.playback.moved.connect(self._refresh)
        state.session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        trainer = self._state.trainer
        run: Run | None = trainer.run
        if not self.isVisible() or run is None:
            return
        ready = run.ended and run.curves and run.curves.updates[-1] == run.updates and not trainer.stale
        if not has_weight_space(run) and run.ended:
            self._key = self.space = None
            self.worker.cancel()
            self.plot.show_figure(None)
            self.plot.announce(tr("Weight space shows an iterative linear method on two classes."))
            return
        names = weight_names(run)
        if max(self._pair) >= len(names):
            self._pair = [0, 1]
        for choice, position in zip((self.across, self.up), self._pair, strict=True):
            choice.offer(enumerate(names), position)
        if (key := (run.fit if ready else None, *self._pair)) != self._key:
            self._key, self.space = key, None
            self.worker.cancel()
            if ready:
                self.worker.start(weight_space(run, (self._pair[0], self._pair[1])))
        self.plot.announce("", dimmed=self.space is None)
        if self.space:
            self.plot.show_figure(self.space.figure(self._state.playback.step))

    def _receive(self, space: WeightFigure) -> None:
        self.space = space
        self._refresh()

    def _choose(self, axis: int, position: Any) -> None:
        if position == self._pair[1 - axis]:
            self._pair.reverse()
        self._pair[axis] = position
        self._refresh()

    def _fit(self) -> None:
        if self.plot.figure:
            self.plot.frame(self.plot.figure.box, self.plot.figure.equal_scales)
