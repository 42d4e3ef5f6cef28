"""Which algorithms are compared. The chosen row is the one that the parameter form edits."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.naming import model_names
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import button, column, label, named
from separatrix.resources.translation import tr

COURSE_SET = ("pocket", "pseudo-inverse", "lms", "fisher", "knn")
COURSE_SPLITS = 100


class ModelList(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._session = state.session
        self._entries: list[tuple[str, int | None]] = []  # an algorithm's key, and which model it is if it is ticked
        self.list = named(QListWidget(), tr("Algorithms to compare"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.setSpacing(1)
        self.list.itemChanged.connect(self._tick, Qt.ConnectionType.QueuedConnection)
        self.list.itemActivated.connect(self._choose)
        self.list.itemClicked.connect(self._choose)
        hint = tr("A second copy of the chosen algorithm, to give other parameters in the form.")
        self.another = button(tr("Add another setting"), self._add_another, hint)
        hint = tr("Pocket, pseudo-inverse, LMS, Fisher and KNN over {count} random splits.", count=COURSE_SPLITS)
        self.course = button(tr("The course's five"), self._course_set, hint)
        self.setLayout(column(label(tr("COMPARE"), "heading"), self.list, self.another, self.course, grow=self.list))
        self._shown: object = None
        self._session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        experiment = self._session.experiment
        if self._shown == (experiment.models, experiment.shown):
            return
        self._shown, names = (experiment.models, experiment.shown), model_names(experiment.models)
        self._entries = []
        for key in ALGORITHMS:
            ticked: list[int | None] = [index for index, model in enumerate(experiment.models) if model.key == key]
            self._entries += [(key, index) for index in ticked or [None]]
        with QSignalBlocker(self.list):
            while self.list.count() > len(self._entries):
                self.list.takeItem(0)
            self.list.addItems([""] * (len(self._entries) - self.list.count()))
            for position, (key, index) in enumerate(self._entries):
                item = self.list.item(position)
                item.setText(tr(ALGORITHMS[key].title) if index is None else names[index])
                item.setCheckState(Qt.CheckState.Unchecked if index is None else Qt.CheckState.Checked)
                if index == experiment.shown:
                    self.list.setCurrentRow(position)

    def _use(self, models: tuple[Algorithm, ...], shown: int) -> None:
        experiment = self._session.experiment
        sweep = experiment.sweep if models[shown].key == experiment.model.key else None
        self._session.edit(replace(experiment, models=models, shown=shown, sweep=sweep))

    def _tick(self, item: QListWidgetItem) -> None:
        experiment = self._session.experiment
        (key, index), models = self._entries[self.list.row(item)], experiment.models
        if (item.checkState() == Qt.CheckState.Checked) == (index is not None):
            return
        if index is None:
            self._use((*models, ALGORITHMS[key]()), len(models))
        elif len(models) > 1:
            self._use((*models[:index], *models[index + 1 :]), max(experiment.shown - (index <= experiment.shown), 0))
        else:  # the last one stays
            self._shown = None
            self._refresh()

    def _choose(self, item: QListWidgetItem) -> None:
        index = self._entries[self.list.row(item)][1]
        if index is not None and item.checkState() == Qt.CheckState.Checked:
            self._use(self._session.experiment.models, index)

    def _add_another(self) -> None:
        experiment = self._session.experiment
        self._use((*experiment.models, experiment.model), len(experiment.models))

    def _course_set(self) -> None:
        own = {model.key: model for model in self._session.experiment.models}
        models = tuple(own.get(key) or ALGORITHMS[key]() for key in COURSE_SET)
        self._session.change(models=models, shown=0, split=0, sweep=None, evaluation=Evaluation(repeats=COURSE_SPLITS))
