"""Lays the panels out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSplitter, QTabWidget, QToolButton, QWidget

from separatrix.gui.panels.algorithm import AlgorithmPanel, TrainBar
from separatrix.gui.panels.arrangement import LEAST_CENTRE, LEAST_LEFT, LEAST_RIGHT, Arrangement
from separatrix.gui.panels.banners import LessonBanner, Notice
from separatrix.gui.panels.dataset import DatasetPanel
from separatrix.gui.panels.decision import DecisionPlot
from separatrix.gui.panels.details import DetailsPanel
from separatrix.gui.panels.playback import PlaybackBar
from separatrix.gui.panels.plot_bar import PlotBar
from separatrix.gui.panels.probe import ProbePanel
from separatrix.gui.panels.results import ResultsPanel
from separatrix.gui.panels.step import StepPanel
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import W, column, frame, row, scrolling, tool
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from separatrix.gui.panels.check import CheckPanel
    from separatrix.gui.panels.compare import ComparePanel
    from separatrix.gui.panels.lectern import Lectern
    from separatrix.gui.panels.table import TablePanel
    from separatrix.gui.panels.weights import WeightsPanel

DECISION, COMPARE, TABLE = range(3)


class Workspace(QWidget):
    def __init__(self, state: WindowState, notice: Notice) -> None:
        super().__init__()
        self._state, self._session = state, state.session
        self.dataset, self.algorithm, self.train_bar = DatasetPanel(state), AlgorithmPanel(state), TrainBar(state)
        self.decision = DecisionPlot(state)
        self.plot_bar = PlotBar(self.decision, state)
        self.details, self.playback = DetailsPanel(state), PlaybackBar(state)
        self.results, self.step, self.probe = ResultsPanel(state), StepPanel(state), ProbePanel(state)
        self.lesson = LessonBanner(state)

        settings = scrolling(column(self.dataset, self.algorithm, None, spacing=12, margins=(12, 8, 12, 4)))
        self.left = frame(column(settings, self.train_bar, grow=settings, spacing=0))
        self._findings = column(self.results, self.step, self.probe, None, spacing=14, margins=(12, 8, 12, 8))
        self.right = scrolling(self._findings)
        self._plots = plots = QSplitter(handleWidth=1, childrenCollapsible=False)
        plots.addWidget(self.decision)
        self.rows = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        self.rows.addWidget(frame(column(plots, self.plot_bar, grow=plots, spacing=0)))
        self.rows.addWidget(self.details)
        self.rows.setChildrenCollapsible(False)
        self.tabs = QTabWidget()
        self.tabs.addTab(frame(column(self.rows, self.playback, grow=self.rows, spacing=0)), tr("Decision"))
        self.tabs.addTab(frame(row()), tr("Compare"))
        self.tabs.addTab(frame(row()), tr("Table"))
        self.columns = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._centre = frame(column(notice, self.lesson, self.tabs, grow=self.tabs, spacing=0))
        self.left.setMinimumWidth(LEAST_LEFT)
        for part in self.left, self._centre, self.right:
            self.columns.addWidget(part)
        self._layout = column(self.columns, grow=self.columns, spacing=0)
        self.setLayout(self._layout)

        self._usual, self._presented = Arrangement.remembered(), Arrangement()
        self.folds: dict[str, QAction] = {}
        self.fold_buttons: dict[str, QToolButton] = {}
        self._add_fold("settings", tr("Settings panel"))
        self._add_fold("results", tr("Results panel"))
        self._add_fold("details", tr("Curves and tables"))
        self.tabs.setCornerWidget(frame(row(*self.fold_buttons.values(), spacing=1, margins=(0, 0, 8, 1))))

        self._showing = QTimer(self, singleShot=True, interval=0)
        self._showing.timeout.connect(lambda: self._front_panel.show())
        self.columns.splitterMoved.connect(self._note_columns)
        self.rows.splitterMoved.connect(self._note_rows)
        self.details.tabBarClicked.connect(lambda: self._fold("details", True))
        self.tabs.currentChanged.connect(self._arrange)
        self.details.currentChanged.connect(self._arrange)
        theme().changed.connect(self._arrange)
        state.decision_requested.connect(self.show_decision)
        self.results.all_runs.clicked.connect(self._show_all_runs)
        state.checker.begun.connect(self._show_check)
        state.checker.changed.connect(self._order_findings)
        state.session.opened.connect(self._opened)
        state.session.changed.connect(self._follow_view)
        self._arrange()
        self._follow_view()

    # What is not on the first screen is imported and made when it is first wanted.

    @cached_property
    def compare(self) -> "ComparePanel":
        from separatrix.gui.panels.compare import ComparePanel

        return self._placed(ComparePanel(self._state), COMPARE)

    @cached_property
    def table(self) -> "TablePanel":
        from separatrix.gui.panels.table import TablePanel

        return self._placed(TablePanel(self._state), TABLE)

    @cached_property
    def weights(self) -> "WeightsPanel":
        from separatrix.gui.panels.weights import WeightsPanel

        self._plots.addWidget(panel := WeightsPanel(self._state))
        self._plots.setSizes([550, 450])
        return panel

    @cached_property
    def lectern(self) -> "Lectern":
        from separatrix.gui.panels.lectern import Lectern

        self._layout.insertWidget(0, panel := Lectern(self._state, self.algorithm))
        return panel

    @cached_property
    def check(self) -> "CheckPanel":
        from separatrix.gui.panels.check import CheckPanel

        self._findings.insertWidget(0, panel := CheckPanel(self._state))
        return panel

    def _placed(self, panel: W, tab: int) -> W:
        page = self.tabs.widget(tab)
        if page and (layout := page.layout()):
            panel.hide()
            layout.addWidget(panel)
        return panel

    @property
    def _front_panel(self) -> QWidget:
        tab = self.tabs.currentIndex()
        return self.compare if tab == COMPARE else self.table if tab == TABLE else self.decision

    def _follow_view(self) -> None:
        wanted = self._session.experiment.view.weight_space
        if wanted or self._plots.count() > 1:
            self.weights.setVisible(wanted)

    def show_decision(self) -> None:
        self.tabs.setCurrentIndex(DECISION)

    def _show_check(self) -> None:
        self.show_decision()
        self._fold("results", True)
        self.right.verticalScrollBar().setValue(0)

    def _show_all_runs(self) -> None:
        run = self._state.trainer.run
        self.compare.show_figure("histograms" if run and run.fold.plan.evaluation.repeats > 1 else "accuracy")
        self.tabs.setCurrentIndex(COMPARE)

    def export_shown(self) -> None:
        tab = self.tabs.currentIndex()
        (self.plot_bar if tab == DECISION else self.compare.pages if tab == COMPARE else self.table).export.click()

    def _opened(self) -> None:
        lesson = self._session.experiment.lesson
        if lesson and lesson.opens_on in ("compare", "boundaries"):
            self.compare.show_figure("overlay" if lesson.opens_on == "boundaries" else "accuracy")
            self.tabs.setCurrentIndex(COMPARE)
        elif lesson or not len(self._session.table):
            self.show_decision()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @property
    def _arrangement(self) -> Arrangement:
        return self._presented if theme().presenting else self._usual

    def _add_fold(self, name: str, text: str) -> None:
        action = self.folds[name] = QAction(icon(name), text, self, checkable=True, iconVisibleInMenu=False)
        action.triggered.connect(lambda is_open: self._fold(name, is_open))
        self.fold_buttons[name] = tool(name, text)
        self.fold_buttons[name].setDefaultAction(action)

    def _fold(self, name: str, is_open: bool) -> None:
        setattr(self._arrangement, f"{name}_open", is_open)
        self._arrange()

    def _note_columns(self) -> None:
        if self.left.isVisible():
            self._arrangement.left = self.left.width()
        if self.right.isVisible():
            self._arrangement.right = round(self.right.width() / theme().scale)
        self._usual.remember()

    def _note_rows(self) -> None:
        if self.folds["details"].isChecked():
            self._arrangement.details_percent = round(100 * self.details.height() / self.rows.height())
            self._usual.remember()

    def _order_findings(self) -> None:
        """The step comes before the result where large type, or a verdict, would push it off screen."""
        checking = self._state.checker.source is not None
        if checking:
            self.check.show()
        upper, lower = (self.step, self.results) if checking or theme().presenting else (self.results, self.step)
        if self._findings.indexOf(upper) > (place := self._findings.indexOf(lower)):
            self._findings.removeWidget(upper)
            self._findings.insertWidget(place, upper)

    def _arrange(self) -> None:
        """The results belong to the Decision tab, and a presentation has the lectern in place of the settings."""
        if (tab := self.tabs.currentIndex()) != DECISION and self._front_panel.isHidden():
            self._showing.start()  # making it and showing it in one turn would be a stall
        wanted, presenting, scale = self._arrangement, theme().presenting, theme().scale
        has_left, has_right = wanted.settings_open and not presenting, wanted.results_open and tab == DECISION
        has_details = wanted.shows_details(self.height(), scale)
        for action, is_open in zip(self.folds.values(), (wanted.settings_open, has_right, has_details), strict=True):
            action.setChecked(is_open)
        for name in "results", "details":
            self.folds[name].setEnabled(tab == DECISION)
        for panel, shown in (self.left, has_left), (self.right, has_right):
            if not shown and panel.isAncestorOf(self.focusWidget() or self):
                self.decision.view.setFocus()  # Qt would pass it to any control, which might keep the arrow keys
            panel.setVisible(shown)
        if presenting or self._layout.count() > 1:
            self.lectern.setVisible(presenting and wanted.settings_open)
        self._order_findings()
        # Unless it is set, the widest tab sets it, in front or not. A full screen cannot grow.
        self._centre.setMinimumWidth(1 if presenting else LEAST_CENTRE)
        self.right.setMinimumWidth(round(LEAST_RIGHT * scale))
        self.columns.setSizes(wanted.columns(self.width() - has_left - has_right, scale, has_left, has_right))
        self.lesson.fit()
        self.details.fold(not has_details)
        percent = max(wanted.details_percent, self.details.least_percent)
        self.rows.setSizes([100 * (100 - percent), 100 * percent])
