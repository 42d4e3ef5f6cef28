"""Lays the panels out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from separatrix.gui.panels.algorithm import AlgorithmPanel, TrainBar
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
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import W, column, frame, row, scrolling
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from separatrix.gui.panels.compare import ComparePanel
    from separatrix.gui.panels.table import TablePanel
    from separatrix.gui.panels.weights import WeightsPanel

DECISION, COMPARE, TABLE = range(3)
LEFT_WIDTH, RIGHT_WIDTH = 298, 296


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
        self.right = scrolling(column(self.results, self.step, self.probe, None, spacing=14, margins=(12, 8, 12, 8)))
        self._plots = plots = QSplitter(handleWidth=1, childrenCollapsible=False)
        plots.addWidget(self.decision)
        self.rows = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        self.rows.addWidget(frame(column(plots, self.plot_bar, grow=plots, spacing=0)))
        self.rows.addWidget(self.details)
        self.rows.setCollapsible(0, False)
        self.rows.setSizes([730, 270])
        self.tabs = QTabWidget()
        self.tabs.addTab(frame(column(self.rows, self.playback, grow=self.rows, spacing=0)), tr("Decision"))
        self.tabs.addTab(frame(row()), tr("Compare"))
        self.tabs.addTab(frame(row()), tr("Table"))
        self.columns = QSplitter(handleWidth=1, childrenCollapsible=False)
        for part in self.left, frame(column(notice, self.lesson, self.tabs, grow=self.tabs, spacing=0)), self.right:
            self.columns.addWidget(part)
        self.columns.setStretchFactor(1, 1)
        self.setLayout(row(self.columns))

        self.tabs.currentChanged.connect(self._arrange)
        theme().changed.connect(self._arrange)
        state.decision_requested.connect(self.show_decision)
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

    def _placed(self, panel: W, tab: int) -> W:
        page = self.tabs.widget(tab)
        if page and (layout := page.layout()):
            layout.addWidget(panel)
        return panel

    def _follow_view(self) -> None:
        wanted = self._session.experiment.view.weight_space
        if wanted or self._plots.count() > 1:
            self.weights.setVisible(wanted)

    def show_decision(self) -> None:
        self.tabs.setCurrentIndex(DECISION)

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

    def _arrange(self) -> None:
        """The results belong to the Decision tab, and a presentation leaves the settings out."""
        if (tab := self.tabs.currentIndex()) != DECISION:
            (self.compare if tab == COMPARE else self.table).show()
        self.left.setVisible(not theme().presenting)
        self.right.setVisible(self.tabs.currentIndex() == DECISION)
        self.left.setMinimumWidth(LEFT_WIDTH)
        width = round(RIGHT_WIDTH * theme().scale)
        if width != self.right.minimumWidth():
            self.right.setMinimumWidth(width)
            self.columns.setSizes([LEFT_WIDTH, max(self.width() - LEFT_WIDTH - width, 1), width])
