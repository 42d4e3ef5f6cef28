"""The weight-space view, beside the decision plot."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame

from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.marks import Stroke
from separatrix.gui.figures.novikoff import novikoff_figure
from separatrix.gui.figures.weight_space import Slice, WeightFigure, has_weight_space, weight_names, weight_space
from separatrix.gui.figures.yours import drawable, rows_until
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.results.summary import novikoff_of
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, column, frame, label, row, tip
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
        self.lengths = QCheckBox(tr("γ and R"))
        tip(self.lengths, tr("Draw the margin and the radius of Novikoff's bound"))
        self.lengths.toggled.connect(self._refresh)
        self._pickers = frame(row(label("x", "muted"), self.across, label("y", "muted"), self.up))
        below = row(self.lengths, None, self._pickers, margins=(8, 0, 10, 2))
        self.setLayout(column(self.plot, below, grow=self.plot, spacing=0))
        self._pair = [0, 1]
        self._key: object = None
        self.space: WeightFigure | None = None
        self.worker = Worker(self)
        self.worker.done.connect(self._receive)
        self._cut: Slice | None = None  # the one that the contours are of, or are being traced for
        self._contours: Stroke | None = None
        self._tracer = Worker(self)
        self._tracer.done.connect(self._receive_contours)
        state.trainer.fact_finder.changed.connect(self._refresh)
        state.playback.moved.connect(self._refresh)
        state.checker.changed.connect(self._refresh)
        state.session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self, *_: Any) -> None:
        trainer = self._state.trainer
        run: Run | None = trainer.run
        if not self.isVisible() or run is None:
            return
        novikoff = novikoff_of(run, trainer.fact_finder.facts)
        self.lengths.setVisible(novikoff is not None)
        self._pickers.setVisible(not (novikoff and self.lengths.isChecked()))
        if novikoff and self.lengths.isChecked():
            self.plot.announce("", dimmed=trainer.stale)
            if self._key is not novikoff:
                self._forget(novikoff)
                self.plot.show_figure(novikoff_figure(run.fold, novikoff))
                self._fit()
            return
        ready = run.ended and run.curves and run.curves.updates[-1] == run.updates and not trainer.stale
        if not has_weight_space(run) and run.ended:
            self._forget(None)
            self.plot.show_figure(None)
            self.plot.announce(tr("Weight space shows an iterative linear method on two classes."))
            return
        names = weight_names(run)
        if max(self._pair) >= len(names):
            self._pair = [0, 1]
        for choice, position in zip((self.across, self.up), self._pair, strict=True):
            choice.offer(enumerate(names), position)
        models = self._state.session.experiment.models
        if (key := (run.fit if ready else None, models, *self._pair)) != self._key:
            self._forget(key)
            if ready:
                self.worker.start(weight_space(run, (self._pair[0], self._pair[1]), models))
        self.plot.announce("", dimmed=self.space is None)
        if self.space:
            self._draw(self.space)
        elif self._state.playback.concealed:
            self.plot.show_figure(None)  # the last run's whole path may be this one's too

    def _forget(self, key: object) -> None:
        self._key, self.space, self._cut = key, None, None
        self.worker.cancel()
        self._tracer.cancel()

    def _draw(self, space: WeightFigure) -> None:
        playback = self._state.playback
        cut = space.slice_at(playback.step, playback.concealed)
        if cut != self._cut:
            self._cut, self._contours = cut, None
            self._tracer.start(space.contours(cut))
        yours = drawable(rows_until(self._state.checker.verdict, playback.step))
        self.plot.show_figure(space.figure(playback.step, cut, self._contours, playback.concealed, yours))

    def _receive_contours(self, contours: Stroke) -> None:
        self._contours = contours
        self._refresh()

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
