"""The Compare tab's table of scores, under one way of testing or several."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.panels.sheet_view import SheetView
from separatrix.gui.results.tallies import score_sheet
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import button, column, label, row
from separatrix.resources.translation import tr


def offered_tests(experiment: Experiment) -> list[Evaluation]:
    """Those in the table, then one run of each method that needs nothing beyond the data panel's settings."""
    present, taken = experiment.evaluation, {each.described() for each in experiment.also_test}
    methods = ["holdout", "kfold", "leave-one-out", "training", *(["test-file"] if experiment.test_file else [])]
    others = [replace(present, method=method, repeats=1) for method in methods if method != present.method]
    return list(dict.fromkeys([*experiment.also_test, *(each for each in others if each.described() not in taken)]))


class ScoresPanel(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._session, self._comparer, self._tester = state.session, state.comparer, state.other_tester
        self.table, self.status = SheetView(state), label(kind="muted", wrap=True)
        self.ways = QMenu(self)
        self.ways.aboutToShow.connect(self._offer)
        self.also = QPushButton(tr("Also test on"), autoDefault=False)
        self.also.setMenu(self.ways)
        self.stop = button(tr("Stop"), self._tester.worker.cancel)
        controls = row(self.also, self.status, self.stop, grow=self.status, margins=(10, 6, 10, 0))
        self.setLayout(column(controls, self.table, grow=self.table))
        self._comparer.changed.connect(self._refresh)
        self._tester.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._tester.watch(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._tester.watch(False)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        comparison = None if self._comparer.worker.busy else self._comparer.result
        self.table.show_sheet(score_sheet(comparison, self._tester.result or ()) if comparison else None)
        self.stop.setVisible(self._tester.worker.busy)
        busy = self._comparer.worker.busy or self._tester.worker.busy
        self.status.setText(tr("Training…") if busy else self._tester.problem)

    def _offer(self) -> None:
        experiment = self._session.experiment
        texts = {each: each.described(experiment.supervised) for each in offered_tests(experiment)}
        texts.setdefault(experiment.evaluation, tr("Keep the present way, to set another beside it"))
        self.ways.clear()
        for evaluation, text in texts.items():
            action = self.ways.addAction(text.replace("&", "&&"), partial(self._toggle, evaluation))
            action.setCheckable(True)
            action.setChecked(evaluation in experiment.also_test)

    def _toggle(self, evaluation: Evaluation) -> None:
        before = self._session.experiment.also_test
        without = tuple(each for each in before if each != evaluation)
        self._session.change(also_test=without if evaluation in before else (*before, evaluation))
