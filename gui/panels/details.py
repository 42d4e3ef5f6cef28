"""Under the decision plot: curves, the update table, the model's own numbers, pictures, and its diagram."""

import math
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.sheets import LazyRows, Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.diagrams import diagram_of
from separatrix.gui.figures.images import imager_of
from separatrix.gui.figures.losses import loss_figures, with_cursor
from separatrix.gui.figures.marks import Figure
from separatrix.gui.figures.model_figures import model_figures
from separatrix.gui.figures.reduction import preparation_figures
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.panels.pictures import PicturesPanel
from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.panels.tabs import ExportingTabs
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.plots.pointer import Drag
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.gui.results.tables import model_sheets, update_sheet, update_title
from separatrix.gui.state.stepper import is_slow
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice
from separatrix.resources.translation import tr

CURVES, UPDATES, MODEL, PICTURES, DIAGRAM = range(5)


class DetailsPanel(ExportingTabs):
    def __init__(self, state: WindowState) -> None:
        log, which = QCheckBox(tr("Log axis")), Choice(tr("Table"), None)
        which.keep_whole()
        pictures = PicturesPanel(state)
        super().__init__(log, which, pictures.controls)
        self._state, self._trainer, self._playback = state, state.trainer, state.playback
        self.log, self.which, self.pictures = log, which, pictures
        self.curves, self.updates, self.numbers = FigureGrid(low=True), SheetView(state), SheetView(state)
        for page, title in (self.curves, tr("Loss")), (self.updates, tr("Updates")), (self.numbers, tr("Model")):
            self.addTab(page, title)
        self.setTabVisible(self.addTab(pictures, tr("Pictures")), False)
        pictures.controls.hide()
        self.diagram = FigureGrid(low=True)
        self.setTabVisible(self.addTab(self.diagram, ""), False)
        offer_export(self.diagram, state, lambda: self.diagram.figures)
        self.diagram.addAction(tr("Export the animation…"), state.diagram_animation_requested.emit)
        self.figures: tuple[Figure, ...] = ()
        self._beside: tuple[Figure, ...] = ()  # of the model, beside its loss curves
        self._sheets: tuple[Sheet, ...] = ()
        self._shown: dict[int, object] = {}  # what each page was last filled from
        self._wanted_page, self._tabs = CURVES, (tr("Loss"), tr("Updates"), False, "")
        offer_export(self.curves, state, lambda: (*self.figures, *self._beside))
        self.curves.plot_added.connect(self._make_scrubbable)
        self.updates.row_chosen.connect(self._playback.seek)
        self.tabBarClicked.connect(self._want_page)
        self.currentChanged.connect(self._refresh)
        log.toggled.connect(self._refresh)
        which.activated.connect(self._refresh)
        self._playback.moved.connect(self._refresh)
        state.session.changed.connect(self._refresh)

    @property
    def least_percent(self) -> int:
        """Of the height that it shares with the plot. A diagram needs more than curves do."""
        return 48 if self.currentIndex() == DIAGRAM else 0

    def _want_page(self, page: int) -> None:
        self._wanted_page = page

    def _refresh(self, *_: Any) -> None:
        run = self._trainer.run
        if run is None:
            return
        for plot in *self.curves.plots, *self.diagram.plots, self.pictures.plot:
            plot.announce("", dimmed=self._trainer.stale)
        for view in self.updates, self.numbers:
            view.setEnabled(not self._trainer.stale)
        if self._trainer.stale:
            return
        self._follow_run(run)
        concealed, step, place = self._playback.concealed, self._playback.step, self._playback.place
        if concealed and self.currentIndex() == MODEL:
            self.setCurrentIndex(CURVES)
        if self.isTabEnabled(MODEL) == concealed:
            self.setTabEnabled(MODEL, not concealed)
        page = self.currentIndex()
        self.log.setVisible(page == CURVES and run.fit.history is not None)
        self.which.setVisible(page == MODEL and bool(self._sheets))
        self.pictures.controls.setVisible(page == PICTURES)
        if page == CURVES and (self.figures or run.fit.history is None):  # a quick run's curves are a moment behind
            figures = with_cursor(self.figures, run, step, self._playback.replaying) if step else self.figures
            self._beside = _of_model(run, step.model if step else None) if run.fit.history else ()
            self.curves.show_figures((*figures, *self._beside))
        elif page == UPDATES and (history := run.fit.history):
            if self._is_new(UPDATES, (history, self._playback.by_update, place if concealed else None)):
                sheet = update_sheet(run, self._playback.by_update)
                self.updates.show_sheet(_first_rows(sheet, place + 1) if concealed else sheet, is_slow(run))
            self.updates.mark_row(place)
        elif page == MODEL:
            self._show_numbers(run)
        elif page == PICTURES:
            self.pictures.refresh()
        elif page == DIAGRAM and self._is_new(DIAGRAM, model := step.model if step else run.fit.model):
            self.diagram.show_figures([diagram] if (diagram := diagram_of(model, run.fold)) else [])

    def _follow_run(self, run: Run) -> None:
        history = run.fit.history
        until = self._playback.step if self._playback.concealed else None
        if not self._is_new(CURVES, (run, self.log.isChecked(), until)):
            return
        self.figures = loss_figures(run, self.log.isChecked(), until) if history else _of_model(run)
        title = tr("Loss") if history else self.figures[0].title if self.figures else ""
        settled = history or (run.ended and (run.predicted is not None or run.fit.model is None))
        pictured = imager_of(run.fold) is not None
        drawn = diagram.title if (diagram := diagram_of(run.fit.model, run.fold)) else ""
        if settled and (tabs := (title, update_title(run), pictured, drawn)) != self._tabs:
            self._tabs, pages = tabs, (self._wanted_page, CURVES, PICTURES, MODEL)
            with QSignalBlocker(self):
                self.setTabVisible(CURVES, bool(title))
                self.setTabVisible(UPDATES, bool(history))
                self.setTabVisible(PICTURES, pictured)
                self.setTabVisible(DIAGRAM, bool(drawn))
                self.setTabText(UPDATES, update_title(run))
                self.setTabText(DIAGRAM, drawn)
                self.setTabText(CURVES, title)  # last: it lays the tabs out
                self.setCurrentIndex(next(page for page in pages if self.isTabVisible(page)))

    def _show_numbers(self, run: Run) -> None:
        probed, of_step = self._state.probed(), self._playback.explanation.sheets
        if self._is_new(MODEL, (run.fit, run.predicted is None, probed, of_step)):
            chosen, sheets = self.which.value, model_sheets(run)
            stepped = (replace(each, title=tr("This step: {table}", table=each.title)) for each in of_step)
            of_moment = (*(probed[1].sheets if probed else ()), *stepped)
            # The last is the confusion matrix, which the results show already.
            self._sheets = (*of_moment, *sheets[:-1], prediction_sheet(run), sheets[-1]) if sheets else of_moment
            titles = [sheet.title for sheet in self._sheets]
            if of_moment or chosen not in titles:
                chosen = next(iter(titles), None)
            self.which.offer([(title, title) for title in titles], chosen)
            self.which.setVisible(bool(titles))
        sheet = self._sheets[self.which.currentIndex()] if self._sheets else None
        if sheet is not self.numbers.sheet:
            self.numbers.show_sheet(sheet)

    def _is_new(self, page: int, source: object) -> bool:
        is_new, self._shown[page] = self._shown.get(page) != source, source
        return is_new

    def _make_scrubbable(self, plot: FigurePlot) -> None:
        plot.pointer.grab = lambda xy: None if plot.figure in self._beside else self._scrub(xy)

    def _scrub(self, xy: Floats) -> Drag | None:
        if self._playback.history is None:
            return None
        # While the future is hidden, a click beyond the curve's end must not run into it.
        last = step.update if self._playback.concealed and (step := self._playback.step) else math.inf

        def seek(at: Floats) -> None:
            self._playback.seek_update(round(min(at[0], last)))

        seek(xy)
        return Drag(seek)


def _of_model(run: Run, model: Model | None = None) -> tuple[Figure, ...]:
    """Pictures of the axes leave no room for the model's own figure."""
    before = preparation_figures(run)
    return before if len(before) > 2 else (*before, *model_figures(run, model=model))


def _first_rows(sheet: Sheet, count: int) -> Sheet:
    return replace(sheet, rows=LazyRows(count, lambda rows: sheet.rows[rows.start : rows.stop : rows.step]))
