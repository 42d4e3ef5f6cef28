"""The Compare tab: every ticked algorithm on the same splits."""

from dataclasses import replace
from typing import Any

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from separatrix.algorithms.base.sheets import Sheet
from separatrix.gui.experiment.comparing import Comparison
from separatrix.gui.experiment.definition import View
from separatrix.gui.export.wording import sentences
from separatrix.gui.figures import comparison as figures
from separatrix.gui.figures.histograms import histograms
from separatrix.gui.figures.marks import Figure
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.panels.model_list import ModelList
from separatrix.gui.panels.scores import ScoresPanel
from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.panels.sweep import SweepPanel
from separatrix.gui.panels.tabs import ExportingTabs
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.results.tables import class_sheet, runs_sheet, summary_sheet, summed_confusion
from separatrix.gui.results.tallies import chosen_sheet, matching_remark
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import (
    Choice,
    CommandButton,
    button,
    column,
    frame,
    label,
    progress_bar,
    row,
    say,
    tool,
)
from separatrix.gui.worker import Job, Worker
from separatrix.resources.translation import QT_TR_NOOP, tr

FIGURES = {
    "accuracy": QT_TR_NOOP("Accuracy"),
    "histograms": QT_TR_NOOP("Histograms"),
    "overlay": QT_TR_NOOP("Boundaries"),
    "side by side": QT_TR_NOOP("Side by side"),
    "losses": QT_TR_NOOP("Loss"),
    "roc": QT_TR_NOOP("ROC"),
}
MOST_SUMMARY_SHARE = 0.38  # of the height; more rows scroll
SIDE_WIDTH = 212  # pixels


class ComparePanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session, self._comparer = state, state.session, state.comparer
        self.models = ModelList(state)
        self.report = CommandButton(tr("Export the report…"), state.report_requested.emit, "primary")
        self.run = CommandButton(tr("Run again"), self._run_again)
        self.stop = button(tr("Stop"), self._comparer.worker.cancel)
        self.progress = progress_bar(tr("Comparison progress"))
        self.status = label(kind="muted", wrap=True)
        self.summary, self.runs, self.by_class, self.confusion, self.chosen = (SheetView(state) for _ in range(5))
        self.summary.row_chosen.connect(self._choose_model)
        self.summary.horizontalHeader().setStretchLastSection(True)
        self.runs.clicked.connect(self._open_run)
        self.runs.activated.connect(self._open_run)
        self.positive = Choice(tr("Positive class"), self._refresh)
        self.pages = ExportingTabs(self.positive)
        self.pages.tabBar().setStyleSheet("::tab { padding-left: 7px; padding-right: 7px }")  # all fit a laptop
        self.grids = {name: FigureGrid() for name in FIGURES}
        for name, grid in self.grids.items():
            self.pages.addTab(grid, tr(FIGURES[name]))
            offer_export(grid, state, lambda grid=grid: grid.figures)  # type: ignore[misc]
        self._confusion_title = label(kind="muted", wrap=True)
        beside = column(self._confusion_title, self.confusion, margins=(8, 6, 0, 0))
        self._class_page = frame(row(self.by_class, beside, grow=self.by_class), "paper")
        self.scores, self.sweep = ScoresPanel(state), SweepPanel(state)
        for page, title in (
            (self.scores, tr("Scores")),
            (self._class_page, tr("By class")),
            (self.runs, tr("Every run")),
            (self.chosen, tr("Chosen values")),
            (self.sweep, tr("Sweep")),
        ):
            self.pages.addTab(page, title)
        self.pages.setTabVisible(self.pages.indexOf(self.chosen), False)

        self._side = side = frame(
            column(self.models, self.progress, row(self.run, self.stop), self.report, grow=self.models, margins=(10,))
        )
        copy = tool("copy", tr("Copy table"), self.summary.copy)
        export = tool("export", tr("Export table…"), self.summary.export)
        heading = row(self.status, copy, export, grow=self.status, spacing=3, margins=(10, 4, 8, 0))
        main = frame(column(heading, self.summary, self.pages, grow=self.pages, spacing=2), "paper")
        self.setLayout(row(side, main, grow=main, spacing=0))
        self._painter = Worker(self)
        self._painter.done.connect(self._show_made)
        self._painted: object = None
        self._tabled: Comparison | None = None
        self.pages.currentChanged.connect(self._refresh)
        self._comparer.changed.connect(self._refresh)
        self._session.changed.connect(self._refresh)
        theme().changed.connect(self._fit)

    def showEvent(self, event: QShowEvent) -> None:
        self._comparer.watch(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._comparer.watch(False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(round(SIDE_WIDTH * theme().scale))
        rows = len(self._session.experiment.models) * self.summary.verticalHeader().defaultSectionSize()
        self.summary.setFixedHeight(min(rows + round(42 * theme().scale), round(MOST_SUMMARY_SHARE * self.height())))

    def show_figure(self, name: str) -> None:
        self.pages.setCurrentWidget(self.grids[name])

    def _run_again(self) -> None:
        self._comparer.start()
        self._state.other_tester.start()

    def _refresh(self, *_: Any) -> None:
        if not self.isVisible():
            return
        comparison, busy, experiment = self._comparer.result, self._comparer.worker.busy, self._session.experiment
        self.stop.setEnabled(busy)
        self.progress.setValue(round(1000 * comparison.progress) if comparison and busy else 0)
        problem = self._comparer.problem
        say(self.status, problem or _status(comparison, busy), "alert" if problem else "muted")
        if comparison is not self._tabled:
            self._tabled = comparison
            self.summary.show_sheet(summary_sheet(comparison) if comparison else None)
            chosen = chosen_sheet(comparison) if comparison else None
            self.chosen.show_sheet(chosen)
            if comparison and (chosen or comparison.progress == 1):
                self.pages.setTabVisible(self.pages.indexOf(self.chosen), chosen is not None)
        self._offer_pages()
        self._fit()
        page = self.pages.currentWidget()
        self.positive.setVisible(page is self.grids["roc"])
        if comparison:
            self.summary.mark_row(experiment.shown)
            classes = comparison.plan.samples.classes
            self.positive.offer(enumerate(classes), min(max(self.positive.currentIndex(), 0), len(classes) - 1))
        # Only the page in front is made, and a costly one only once for each comparison.
        live = page in (self.grids["accuracy"], self.grids["histograms"], self.runs)
        ready = comparison if live or not busy else None
        shown = experiment.shown if page in (self._class_page, self.grids["histograms"]) else 0
        key = ready, page, experiment.view, self.positive.value, shown
        if key == self._painted:
            return
        self._painted = key
        self._painter.cancel()
        if page is self.runs:
            self.runs.show_sheet(runs_sheet(ready) if ready else None)
        elif page is self._class_page:
            self.by_class.show_sheet(None)
            if ready:
                self._painter.start(_by_class(ready))
            self.confusion.show_sheet(summed_confusion(ready, experiment.shown) if ready else None)
            self._confusion_title.setText(self.confusion.sheet.title)
        elif isinstance(page, FigureGrid):
            if not (ready and live):
                page.show_figures((), tr("Working…") if busy or ready else "")
            if ready and (len(ready.plan.samples.classes) > 1 or (page is not self.grids["roc"] and _clustered(ready))):
                name = list(FIGURES)[self.pages.currentIndex()]
                self._painter.start(_figures(name, ready, experiment.view, self.positive.currentIndex(), shown))

    def _offer_pages(self) -> None:
        labelled, supervised = self._session.table.label is not None, self._session.experiment.supervised
        for page, offered in (
            (self.grids["accuracy"], labelled),
            (self.grids["roc"], labelled and supervised),
            (self._class_page, labelled and supervised),
        ):
            if not offered and page is self.pages.currentWidget():
                self.pages.setCurrentWidget(self.grids["side by side"])
            if self.pages.isTabVisible(index := self.pages.indexOf(page)) != offered:
                self.pages.setTabVisible(index, offered)

    def _show_made(self, drawn: tuple[Figure, ...] | Sheet) -> None:
        if isinstance(drawn, Sheet):
            self.by_class.show_sheet(drawn)
        elif isinstance(page := self.pages.currentWidget(), FigureGrid):
            otherwise = (
                tr("Histograms need repeated runs that give a model. Raise Repeats, in the data panel.")
                if page is self.grids["histograms"]
                else tr("None of these algorithms has a loss curve.")
            )
            page.show_figures(drawn, otherwise, alike=page is self.grids["side by side"])

    def _choose_model(self, index: int) -> None:
        if index != self._session.experiment.shown:
            self._session.change(shown=index, sweep=None)

    def _open_run(self) -> None:
        if comparison := self._comparer.result:
            trial = comparison.trials[self.runs.currentIndex().row()]
            self._session.change(shown=trial.model, split=trial.split, sweep=None)
            self._state.decision_requested.emit()


def _clustered(comparison: Comparison) -> bool:
    return any(run.partitions for run in comparison.first_runs)


def _status(comparison: Comparison | None, busy: bool) -> str:
    if comparison is None:
        return tr("Training…") if busy else tr("Stopped.")
    done, splits = len(comparison.trials) // len(comparison.models), comparison.plan.splits
    if done < splits:
        return (
            tr("{done:,} of {splits:,} splits…") if busy else tr("Stopped after {done:,} of {splits:,} splits.")
        ).format(done=done, splits=splits)
    if comparison.plan.leaves_one_out:
        return tr("Each of the {rows:,} rows is tested by a model trained on all the others.", rows=splits)
    evaluation, more = comparison.plan.evaluation, ""
    if splits > 1:
        more = tr(
            "Means over {splits:,} runs, on the same rows for every algorithm. Boundaries and losses are of the first.",
            splits=splits,
        )
    elif evaluation.method == "holdout":
        more = tr("One split. Raise Repeats, in the data panel, to see how stable each algorithm is.")
    if not comparison.first_runs[0].scored_rows.start:
        return sentences(tr("Scored on the training rows."), more if splits > 1 else "", matching_remark(comparison))
    more = sentences(more, matching_remark(comparison))
    return tr("{first}. {second}", first=comparison.plan.described(), second=more).strip()


def _by_class(comparison: Comparison) -> Job:
    """Each row's AUC sorts all the test rows, so none is left to be worked out while the table is painted."""
    sheet, rows = class_sheet(comparison), []
    for position in range(len(sheet.rows)):
        rows.append(sheet.rows[position])
        yield None
    return replace(sheet, rows=rows)


def _figures(name: str, comparison: Comparison, view: View, positive: int, shown: int) -> Job:
    match name:
        case "accuracy":
            return (figures.accuracy_figure(comparison),)
        case "histograms":
            return histograms(comparison, shown)
        case "overlay":
            return ((yield from figures.overlay_figure(comparison, view)),)
        case "side by side":
            return (yield from figures.side_by_side(comparison, view))
        case "losses":
            return figures.overlaid_losses(comparison)
    return (figures.roc_figure(comparison, positive),)
