"""A model's errors, or a clustering's objective and scores, as one setting is swept."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.gui.experiment.definition import Sweep
from separatrix.gui.experiment.naming import model_name
from separatrix.gui.experiment.sweeping import PRIOR, TRAINING_SHARE, sweepable
from separatrix.gui.figures.comparison import sweep_figures
from separatrix.gui.panels.editors import number_list, plain
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.plots.figure_grid import FigureGrid
from separatrix.gui.results.tables import sweep_sheet
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, button, column, label, named, row, tool
from separatrix.resources.translation import tr


def usual_values(model: Algorithm, name: str) -> tuple[float, ...]:
    if name in (PRIOR, TRAINING_SHARE):
        return tuple(tenths / 10 for tenths in range(1, 10 + (name == TRAINING_SHARE)))
    if name == "clusters":  # an elbow shows only if none is skipped
        return tuple(map(float, range(int(parameters(model)[name].low), 11)))
    definition, value = parameters(model)[name], getattr(model, name)
    if definition.kind is Kind.INTEGER:
        small = isinstance(value, str) or value < 100
        values = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50] if small else [1, 3, 10, 30, 100, 300, 1000]
        return tuple(float(each) for each in values if definition.low <= each <= definition.high)
    middle = (1e-4 if name == "rate" else 1.0) if isinstance(value, str) or not value else value
    around = (float(f"{middle * 10.0**power:.3g}") for power in range(-3, 4))
    return tuple(each for each in around if definition.low <= each <= definition.high)


class SweepPanel(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._state, self._session, self._sweeper = state, state.session, state.sweeper
        self.parameter = Choice(tr("What to sweep"), self._choose, 16)
        self.values = named(QLineEdit(), tr("Values to try"))
        self.values.editingFinished.connect(self._commit)
        self.stop = button(tr("Stop"), self._sweeper.worker.cancel)
        self.table = tool("", tr("Export table…"), self._export_table)
        self.grid, self._subject = FigureGrid(), label(wrap=True)
        offer_export(self.grid, state, lambda: self.grid.figures)
        controls = column(
            row(self._subject, self.stop, self.table, grow=self._subject),
            row(self.parameter, self.values, grow=self.values),
            spacing=3,
            margins=(10, 6, 10, 0),
        )
        self.setLayout(column(controls, self.grid, grow=self.grid))
        self._session.changed.connect(self._refresh)
        self._sweeper.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._sweeper.watch(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._sweeper.watch(False)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        experiment, result = self._session.experiment, self._sweeper.result
        sweep = experiment.sweep
        self._subject.setText(model_name(experiment.model))
        self.parameter.offer([(None, tr("No sweep")), *sweepable(experiment.model).items()], sweep and sweep.parameter)
        self.values.setEnabled(sweep is not None)
        if not self.values.isModified():
            self.values.setText(", ".join(map(plain, sweep.values)) if sweep else "")
        self.stop.setVisible(self._sweeper.worker.busy)
        self.table.setVisible(result is not None)
        waiting = tr("Training…") if self._sweeper.worker.busy else tr("Choose a setting to sweep.")
        self.grid.show_figures(sweep_figures(result) if result else (), self._sweeper.problem or waiting)

    def _choose(self, name: object) -> None:
        model = self._session.experiment.model
        self._session.change(sweep=Sweep(name, usual_values(model, name)) if isinstance(name, str) else None)

    def _commit(self) -> None:
        sweep = self._session.experiment.sweep
        if sweep and self.values.isModified():
            self.values.setModified(False)
            with self._session.refusing():
                self._session.change(sweep=Sweep(sweep.parameter, number_list(self.values.text()) or sweep.values))
            self._refresh()  # the box shows the values in use

    def _export_table(self) -> None:
        if result := self._sweeper.result:
            self._state.sheet_export_requested.emit(sweep_sheet(result))
