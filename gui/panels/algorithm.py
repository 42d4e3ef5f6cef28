"""The algorithm selector, its parameter form, and Train and Stop."""

from PySide6.QtWidgets import QWidget

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.algorithm import Algorithm
from separatrix.gui.panels.editors import Context
from separatrix.gui.panels.form import SettingsForm
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import (
    HEADING,
    Choice,
    CommandButton,
    button,
    column,
    label,
    progress_bar,
    row,
    tip,
    tool,
)
from separatrix.resources.translation import tr


class AlgorithmPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._session, self._trainer, self._told = state.session, state.trainer, state.told
        self._remembered: dict[object, Algorithm] = {}  # each algorithm's last settings, for these samples
        self._remembered_for: object = None
        self._with_visitor: list[tuple[Algorithm, ...]] = []  # lists of models whose last is only being looked at
        self.selector = Choice(tr("Algorithm"), self.choose)
        self.rule = label(kind="muted", wrap=True)
        self.form = SettingsForm()
        self.form.edited.connect(self._edit)
        self.reset = tool("reset", tr("Reset the parameters"), self._reset)
        self.help = tool("help", tr("About this algorithm"), state.help_requested.emit)
        heading = label(tr("ALGORITHM"), "heading")
        top = row(self.selector, self.reset, self.help, grow=self.selector, spacing=2)
        self.setLayout(column(heading, top, self.rule, self.form, spacing=5))
        self._session.changed.connect(self._refresh)
        self._trainer.changed.connect(self._refresh)
        self._refresh()

    def offer_algorithms(self, selector: Choice) -> None:
        items: list[tuple[object, str]] = []
        for family in dict.fromkeys(kind.family for kind in ALGORITHMS.values()):
            items.append((HEADING, tr(family).upper()))
            items += [(key, tr(kind.title)) for key, kind in ALGORITHMS.items() if kind.family == family]
        selector.offer(items, self._session.experiment.model.key)

    def _refresh(self) -> None:
        model = self._session.experiment.model
        self.offer_algorithms(self.selector)
        self.rule.setText(tr(model.statement()[0]))
        self.reset.setEnabled(model != type(model)())
        self.form.display(model, self.context())

    def context(self) -> Context:
        run = self._trainer.run
        if run is None:
            return Context()
        training, history = run.fold.training, run.fit.history
        start = (0.0,) * (training.x.shape[1] + 1)
        if history and (first := history.start) is not None:
            start = tuple(first.ravel().tolist())
        hints = dict(history.hints) if history and run.algorithm.key == self._session.experiment.model.key else {}
        return Context(training.classes, tuple(training.counts.tolist()), start, hints, training)

    def choose(self, key: object) -> None:
        """A lone model is replaced. Several are left as they are, and the algorithm visits them until the next choice.

        Any edit of the models, such as a setting or a tick under Compare, makes the visitor one of them.
        """
        experiment = self._session.experiment
        if key == experiment.model.key:
            return
        if self._remembered_for != (samples := (self._session.document, experiment.selection)):
            self._remembered, self._remembered_for = {}, samples
        self._remembered[experiment.model.key] = experiment.model
        model, models = self._remembered.get(key) or ALGORITHMS[str(key)](), experiment.models
        if len(models) == 1:
            self._session.edit(experiment.with_model(model))
            return
        if any(models is each for each in self._with_visitor):
            models = models[:-1]
        if key not in (keys := [each.key for each in models]):
            self._with_visitor.append(models := (*models, model))
            keys.append(model.key)
            remark = tr("{name} leaves Compare when you choose another algorithm, unless you change its settings.")
            self._told.emit(remark.format(name=tr(model.title)))
        self._session.change(models=models, shown=keys.index(str(key)), sweep=None)

    def _edit(self, model: Algorithm, gesture: object) -> None:
        self._session.edit(self._session.experiment.with_model(model), gesture)

    def _reset(self) -> None:
        self._edit(type(self._session.experiment.model)(), None)


class TrainBar(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._trainer, self._checker = state.trainer, state.checker
        self.train = CommandButton(tr("Train"), state.trainer.train, "primary")
        self.stop = button(tr("Stop"), state.trainer.stop, tr("Keep the model as it is now (Esc)"))
        tip(self.train, tr("Run it again, and watch it happen (Ctrl+R)"))
        self.stop.clicked.connect(state.checker.stop)
        self.train.clicked.connect(state.decision_requested)
        self.progress = progress_bar(tr("Training progress"))
        self.setLayout(column(self.progress, row(self.train, self.stop, grow=self.train), margins=(12, 4, 12, 10)))
        state.trainer.changed.connect(self._refresh)
        state.trainer.worker.busy_changed.connect(self._refresh)
        state.checker.worker.busy_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        run, training = self._trainer.run, self._trainer.training
        self.stop.setEnabled(training or self._checker.worker.busy)
        self.progress.setValue(round(1000 * run.fit.progress) if training and run and not run.ended else 0)
