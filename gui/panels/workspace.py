"""Lays the panels out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from gui.look.theme import theme
from gui.look.widgets import W, column, frame, row, scrolling
from gui.panels.algorithm import AlgorithmPanel, TrainBar
from gui.panels.banners import LessonBanner, Notice
from gui.panels.dataset import DatasetPanel
from gui.panels.decision import DecisionPlot
from gui.panels.details import DetailsPanel
from gui.panels.playback import PlaybackBar
from gui.panels.plot_bar import PlotBar
from gui.panels.probe import ProbePanel
from gui.panels.results import ResultsPanel
from gui.panels.step import StepPanel
from gui.state.bench import Bench
from resources.translation import tr

if TYPE_CHECKING:
    from gui.panels.compare import ComparePanel
    from gui.panels.table import TablePanel
    from gui.panels.weights import WeightsPanel

DECISION, COMPARE, TABLE = range(3)
LEFT_WIDTH, RIGHT_WIDTH = 298, 296


class Workspace(QWidget):
    def __init__(self, bench: Bench, notice: Notice) -> None:
        super().__init__()
        self._bench, self._session = bench, bench.session
        self.dataset, self.algorithm, self.train_bar = DatasetPanel(bench), AlgorithmPanel(bench), TrainBar(bench)
        self.decision = DecisionPlot(bench)
        self.plot_bar = PlotBar(self.decision, bench)
        self.details, self.playback = DetailsPanel(bench), PlaybackBar(bench)
        self.results, self.step, self.probe = ResultsPanel(bench), StepPanel(bench), ProbePanel(bench)
        self.lesson = LessonBanner(bench)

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
        bench.decision_requested.connect(self.show_decision)
        bench.session.opened.connect(self._opened)
        bench.session.changed.connect(self._follow_view)
        self._arrange()
        self._follow_view()

    # What is not on the first screen is imported and made when it is first wanted.

    @cached_property
    def compare(self) -> "ComparePanel":
        from gui.panels.compare import ComparePanel

        return self._placed(ComparePanel(self._bench), COMPARE)

    @cached_property
    def table(self) -> "TablePanel":
        from gui.panels.table import TablePanel

        return self._placed(TablePanel(self._bench), TABLE)

    @cached_property
    def weights(self) -> "WeightsPanel":
        from gui.panels.weights import WeightsPanel

        self._plots.addWidget(panel := WeightsPanel(self._bench))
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
        if lesson := self._session.experiment.lesson:
            if lesson.opens_on in ("compare", "boundaries"):
                self.compare.show_figure("overlay" if lesson.opens_on == "boundaries" else "accuracy")
            self.tabs.setCurrentIndex(COMPARE if lesson.opens_on in ("compare", "boundaries") else DECISION)
        elif not len(self._session.table):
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
