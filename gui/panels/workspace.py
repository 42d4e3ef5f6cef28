"""Lays the panels out."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTabWidget, QWidget

from gui.look.theme import theme
from gui.look.widgets import column, frame, row, scrolling
from gui.panels.algorithm import AlgorithmPanel, TrainBar
from gui.panels.banners import LessonBanner, Notice
from gui.panels.compare import ComparePanel
from gui.panels.dataset import DatasetPanel
from gui.panels.decision import DecisionPlot
from gui.panels.details import DetailsPanel
from gui.panels.playback import PlaybackBar
from gui.panels.plot_bar import PlotBar
from gui.panels.probe import ProbePanel
from gui.panels.results import ResultsPanel
from gui.panels.step import StepPanel
from gui.panels.table import TablePanel
from gui.panels.weights import WeightsPanel
from gui.state.bench import Bench
from resources.translation import tr

DECISION, COMPARE, TABLE = range(3)
LEFT_WIDTH, RIGHT_WIDTH = 298, 296


class Workspace(QWidget):
    def __init__(self, bench: Bench, notice: Notice) -> None:
        super().__init__()
        self._session = bench.session
        self.dataset, self.algorithm, self.train_bar = DatasetPanel(bench), AlgorithmPanel(bench), TrainBar(bench)
        self.decision, self.weights = DecisionPlot(bench), WeightsPanel(bench)
        self.plot_bar = PlotBar(self.decision, bench)
        self.details, self.playback = DetailsPanel(bench), PlaybackBar(bench)
        self.results, self.step, self.probe = ResultsPanel(bench), StepPanel(bench), ProbePanel(bench)
        self.compare, self.table, self.lesson = ComparePanel(bench), TablePanel(bench), LessonBanner(bench)

        settings = scrolling(column(self.dataset, self.algorithm, None, spacing=12, margins=(12, 8, 12, 4)))
        self.left = frame(column(settings, self.train_bar, grow=settings, spacing=0))
        self.right = scrolling(column(self.results, self.step, self.probe, None, spacing=14, margins=(12, 8, 12, 8)))
        plots = QSplitter(handleWidth=1, childrenCollapsible=False)
        for plot in self.decision, self.weights:
            plots.addWidget(plot)
        plots.setSizes([550, 450])
        self.rows = QSplitter(Qt.Orientation.Vertical, handleWidth=1)
        self.rows.addWidget(frame(column(plots, self.plot_bar, grow=plots, spacing=0)))
        self.rows.addWidget(self.details)
        self.rows.setCollapsible(0, False)
        self.rows.setSizes([730, 270])
        self.tabs = QTabWidget()
        self.tabs.addTab(frame(column(self.rows, self.playback, grow=self.rows, spacing=0)), tr("Decision"))
        self.tabs.addTab(self.compare, tr("Compare"))
        self.tabs.addTab(self.table, tr("Table"))
        self.columns = QSplitter(handleWidth=1, childrenCollapsible=False)
        for part in self.left, frame(column(notice, self.lesson, self.tabs, grow=self.tabs, spacing=0)), self.right:
            self.columns.addWidget(part)
        self.columns.setStretchFactor(1, 1)
        self.setLayout(row(self.columns))

        self.tabs.currentChanged.connect(self._arrange)
        theme().changed.connect(self._arrange)
        bench.decision_requested.connect(self.show_decision)
        bench.session.opened.connect(self._opened)
        self._arrange()

    def show_decision(self) -> None:
        self.tabs.setCurrentIndex(DECISION)

    def _opened(self) -> None:
        if lesson := self._session.experiment.lesson:
            self.tabs.setCurrentIndex(COMPARE if lesson.opens_on in ("compare", "boundaries") else DECISION)
        elif not len(self._session.table):
            self.show_decision()

    def _arrange(self) -> None:
        """The results belong to the Decision tab, and a presentation leaves the settings out."""
        self.left.setVisible(not theme().presenting)
        self.right.setVisible(self.tabs.currentIndex() == DECISION)
        self.left.setMinimumWidth(LEFT_WIDTH)
        width = round(RIGHT_WIDTH * theme().scale)
        if width != self.right.minimumWidth():
            self.right.setMinimumWidth(width)
            self.columns.setSizes([LEFT_WIDTH, max(self.width() - LEFT_WIDTH - width, 1), width])
