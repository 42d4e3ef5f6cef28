"""The dataset panel: which data, which classes and features, and how it is split."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QListView, QListWidget, QWidget

from separatrix.data.catalog import DATASETS, shown_name
from separatrix.data.samples import Selection, all_classes, chosen_classes, chosen_columns
from separatrix.data.source import Files
from separatrix.data.splits import splitting_columns
from separatrix.gui.experiment.definition import SEED, blank_canvas
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.facts import has_facts
from separatrix.gui.experiment.generated import GeneratedData
from separatrix.gui.figures.styles import APP
from separatrix.gui.panels.class_column import ClassColumnPanel
from separatrix.gui.panels.derived import DerivedPanel
from separatrix.gui.panels.editors import Context, NumberEditor
from separatrix.gui.panels.form import SettingsForm
from separatrix.gui.panels.gaussians import GaussiansEditor
from separatrix.gui.panels.split_column import SplitColumnEditor, by_column
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import (
    HEADING,
    Choice,
    button,
    column,
    field_label,
    label,
    named,
    row,
    say,
    tip,
    tool,
)
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

OWN, BLANK, EVERY, SOME, REST = (object() for _ in range(5))  # choices that are not a name
OWN_NAME = Qt.ItemDataRole.UserRole  # of a feature, whatever language it is shown in
FEATURE_ROWS = 4


class DatasetPanel(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session, self._trainer = state, state.session, state.trainer
        self.source = Choice(tr("Dataset"), self._choose_source)
        self.open = button(tr("Open…"), state.open_requested.emit)
        self.account = label(kind="muted", wrap=True)
        self.review = tool("", tr("How it was read…"), state.reading_requested.emit)
        self.generated, self.evaluation = SettingsForm(tr("More")), SettingsForm()
        self.generated.edited.connect(self._edit_generated)
        self.evaluation.edited.connect(self._edit_evaluation)
        self.gaussians, self.split_column = GaussiansEditor(), SplitColumnEditor()
        self.gaussians.edited.connect(self._edit_generated)
        self.gaussians.refused.connect(lambda problem: self._session.refused.emit(problem, None))
        self.split_column.edited.connect(self._edit_evaluation)
        self.class_column = ClassColumnPanel(self._session)
        self.first = Choice(tr("First class"), self._choose_first, 3)
        self.second = Choice(tr("Second class"), self._choose_second, 3)
        tip(self.first, tr("The first class is y = +1, and is predicted where g > 0."))
        self._against = label(tr("against"), "muted")
        self.features = named(QListWidget(), tr("Features"))
        self.features.setFlow(QListView.Flow.LeftToRight)
        self.features.setWrapping(True)
        self.features.setResizeMode(QListView.ResizeMode.Adjust)
        self.features.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.features.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.features.itemChanged.connect(self._tick_feature)
        self.all_features = tool("", tr("All"), lambda: self._select(features=None))
        self.two_features = tool("", tr("Only the plotted two"), self._keep_plotted)
        self.derived = DerivedPanel(state)
        self.test_file = tool("", "", state.test_file_requested.emit)
        self.seed = NumberEditor(SEED, self._edit_seed)
        tip(self.seed, tr(SEED.help))
        self.standardise = QCheckBox(tr("Standardise"))
        tip(self.standardise, tr("Give each feature mean 0 and standard deviation 1, from the training rows only."))
        self.standardise.clicked.connect(lambda checked: self._session.change(standardize=checked))
        self.fill = QCheckBox(tr("Fill missing cells with means"))
        self.fill.clicked.connect(lambda checked: self._select(fill_missing=checked))
        self.notes, self.separable = label(kind="muted", wrap=True), label(wrap=True)
        classes = row(self.first, self._against, self.second, grow=self.first, spacing=5)
        classes.setStretchFactor(self.second, 1)
        self.setLayout(
            column(
                row(label(tr("DATA"), "heading"), None, self.review),
                row(self.source, self.open, grow=self.source),
                self.account,
                self.generated,
                self.gaussians,
                self.class_column,
                classes,
                row(label(tr("Features")), None, self.all_features, self.two_features, spacing=2),
                self.features,
                self.derived,
                self.evaluation,
                self.split_column,
                self.test_file,
                row(field_label(tr(SEED.label)), self.seed, grow=self.seed, spacing=8),
                self.standardise,
                self.fill,
                self.notes,
                self.separable,
                spacing=4,
            )
        )
        self._listed: list[str] = []
        self._session.changed.connect(self._refresh)
        self._trainer.changed.connect(self._refresh_findings)
        self._trainer.fact_finder.changed.connect(self._refresh_findings)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._listed = []  # its rows were sized for the old type
            self._refresh_features()

    def _refresh(self) -> None:
        experiment, table = self._session.experiment, self._session.table
        source = experiment.source
        items: list[tuple[object, str]] = [] if isinstance(source, str | GeneratedData) else [(OWN, table.name)]
        for heading, remote in (tr("INCLUDED"), False), (tr("DOWNLOADED ONCE"), True):
            items.append((HEADING, heading))
            items += [(name, tr(each.title)) for name, each in DATASETS.items() if bool(each.remote) == remote]
        items += [(HEADING, tr("YOUR OWN")), (BLANK, tr("Blank canvas")), (GeneratedData, tr("Generated points"))]
        self.source.offer(
            items, source if isinstance(source, str) else GeneratedData if isinstance(source, GeneratedData) else OWN
        )
        tip(self.source, table.credit)
        say(self.account, table.account)
        tip(self.account, "\n".join(table.notes))
        self.review.setVisible(isinstance(source, Files))
        self.generated.setVisible(isinstance(source, GeneratedData))
        if isinstance(source, GeneratedData):
            self.generated.display(source)
        self.gaussians.setVisible(isinstance(source, GeneratedData) and source.shape == "gaussian-classes")
        if isinstance(source, GeneratedData) and not self.gaussians.isHidden():
            self.gaussians.display(source)
        self.class_column.refresh()
        self._refresh_classes()
        self._refresh_features()
        self.evaluation.display(experiment.evaluation)
        self.split_column.setVisible(experiment.evaluation.method == "column")
        if not self.split_column.isHidden():
            self.split_column.display(experiment.evaluation, table)
        test = self._session.loaded.test_table
        name = self.fontMetrics().elidedText(test.name, Qt.TextElideMode.ElideMiddle, 150) if test else ""
        self.test_file.setText(
            tr("Test file: {name}…", name=name.replace("&", "&&")) if test else tr("Choose the test file…")
        )
        self.test_file.setVisible(experiment.evaluation.method == "test-file")
        self.seed.display(experiment.seed)
        self.fill.setChecked(experiment.selection.fill_missing)
        self._refresh_findings()

    def _classes(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """All of them, and the chosen ones. Names that the table lacks count as no choice; the plot says why."""
        table = self._session.table
        known = all_classes(table)
        try:
            return known, chosen_classes(table, self._session.experiment.selection)
        except UserError:
            return known, ()

    def _refresh_classes(self) -> None:
        (known, chosen), against_rest = self._classes(), self._session.experiment.selection.against_rest
        names = [(name, shown_name(self._session.table, name)) for name in known]
        many = len(chosen) > 2
        groups = [(EVERY, tr("All {count} classes", count=len(known)))] if len(known) > 2 else []
        if many and len(chosen) < len(known):
            groups.append((SOME, ", ".join(shown_name(self._session.table, name) for name in chosen)))
        self.first.offer([*groups, *names], groups[-1][0] if many else chosen[0] if chosen else None)
        rest = [(REST, tr("the rest"))] if len(known) > 2 or against_rest else []
        self.second.offer([*names, *rest], REST if against_rest else chosen[1] if len(chosen) > 1 else None)
        self.first.setVisible(labelled := self._session.table.label is not None)
        self.second.setVisible(labelled and not many)
        self._against.setVisible(labelled and not many)
        self._against.setText(tr("against") if self._session.experiment.supervised else tr("with"))

    def _refresh_features(self) -> None:
        table = self._session.table
        columns = [each for role in ("feature", "category", "ignored") for each in table.with_role(role)]
        try:
            chosen = {each.name for each in chosen_columns(table, self._session.experiment.selection)}
        except UserError:
            chosen = set()
        self.features.blockSignals(True)
        if (names := [shown_name(table, each.name) for each in columns]) != self._listed:
            self._listed = names
            self.features.clear()
            self.features.addItems(names)
            height = self.fontMetrics().height() + 5
            roomy = max(map(self.fontMetrics().horizontalAdvance, names), default=0) < 92
            for index in range(len(names)):
                self.features.item(index).setSizeHint(QSize(116 if roomy else 232, height))
            self.features.setFixedHeight(min(-(-len(names) // (2 if roomy else 1)), FEATURE_ROWS) * height + 8)
        remarks = {
            "category": tr("Text: one 0/1 feature for each value."),
            "ignored": tr("Left out: it looks like an id."),
        }
        for index, each in enumerate(columns):
            item = self.features.item(index)
            item.setData(OWN_NAME, each.name)
            item.setCheckState(Qt.CheckState.Checked if each.name in chosen else Qt.CheckState.Unchecked)
            item.setToolTip(remarks.get(each.role, ""))
            item.setData(Qt.ItemDataRole.ForegroundRole, QColor(APP.faint) if each.role in remarks else None)
        self.features.blockSignals(False)
        self.two_features.setVisible(len(chosen) > 2)
        unused = {each.name for each in table.with_role("feature")} - chosen
        self.all_features.setVisible(bool(unused - {self._session.experiment.evaluation.marking_column}))

    def _refresh_findings(self) -> None:
        experiment, trainer = self._session.experiment, self._trainer
        fold = trainer.run.fold if trainer.run else None
        if experiment.standardize is not None:
            self.standardise.setChecked(experiment.standardize)
        if fold is None or (plan := fold.plan).key != experiment.samples_key:
            if trainer.stale or fold is None:
                say(self.notes, "")
                say(self.separable, " ")
            return
        self.standardise.setChecked(fold.standardised)
        reasons = [tr("Standardised because {reason}", reason=fold.advice)] if fold.advice else []
        missing = [*plan.samples.notes, *(plan.test_samples.notes if plan.test_samples else ())]
        say(self.notes, " ".join(dict.fromkeys([*reasons, *plan.notes, *missing])))
        self.fill.setVisible(plan.fills or bool(missing))
        if not experiment.model.task.supervised:
            say(self.separable, " ")
        elif facts := trainer.fact_finder.facts:
            say(self.separable, facts.sentence(), "good" if facts.separable_in_all else "strong")
        else:
            say(self.separable, tr("Checking separability…") if has_facts(plan.samples) else " ", "waiting")

    def _choose_source(self, value: object) -> None:
        experiment = self._session.experiment
        if value is BLANK:
            self._session.open(blank_canvas(experiment))
        elif value is GeneratedData and not isinstance(experiment.source, GeneratedData):
            self._session.open(experiment.with_source(GeneratedData()))
        elif isinstance(value, str) and value != experiment.source:
            self._session.open(experiment.with_source(value))

    def _edit_generated(self, recipe: GeneratedData) -> None:
        experiment = self._session.experiment
        before = experiment.source if isinstance(experiment.source, GeneratedData) else None
        if not before or (before.shape, before.class_count) != (recipe.shape, recipe.class_count):
            experiment = experiment.with_all_classes()
        if not before or before.dimensions != recipe.dimensions:
            emptied = experiment.with_selection(replace(experiment.selection, features=()))  # drops what was typed
            experiment = emptied.with_selection(replace(experiment.selection, features=None))
        self._session.edit(replace(experiment, source=recipe))

    def _edit_evaluation(self, evaluation: Evaluation) -> None:
        experiment, table = self._session.experiment, self._session.table
        if evaluation.method == "test-file" and experiment.test_file is None:
            self.evaluation.editors["method"].display(experiment.evaluation.method, Context())
            self._state.test_file_requested.emit()
            return
        if evaluation.method == "column" and evaluation.column not in splitting_columns(table):
            evaluation = by_column(evaluation, table)
        if evaluation.marking_column != experiment.evaluation.marking_column:
            experiment = experiment.with_selection(self._selection_without(evaluation.marking_column))
        self._session.edit(replace(experiment, evaluation=evaluation, split=0))

    def _selection_without(self, marking: str) -> Selection:
        """A column stops being a feature when it starts to mark the test rows. If all were features, all are again."""
        experiment, table = self._session.experiment, self._session.table
        selection, usual = experiment.selection, [each.name for each in table.with_role("feature")]
        try:
            chosen = [each.name for each in chosen_columns(table, selection)]
        except UserError:
            return selection
        if chosen == [name for name in usual if name != experiment.evaluation.marking_column]:
            chosen = usual
        kept = [name for name in chosen if name != marking]
        return replace(selection, features=None if kept == usual else tuple(kept))

    def _edit_seed(self, value: object, gesture: object) -> None:
        try:
            self._session.change(seed=SEED.checked(tr(SEED.label), value if isinstance(value, float | int) else "?"))
        except UserError as problem:
            self._session.refused.emit(value if isinstance(value, UserError) else problem, None)

    def _select(self, **values: Any) -> None:
        experiment = self._session.experiment
        self._session.edit(experiment.with_selection(replace(experiment.selection, **values)))

    def _choose_first(self, name: object) -> None:
        known, chosen = self._classes()
        if name is EVERY:
            self._select(classes=None, against_rest=False)
        elif name is not SOME:
            kept = chosen[::-1] if len(chosen) == 2 else chosen[:1]
            others = [each for each in (*kept, *known) if each != name]
            self._select(classes=(name,) if self._session.experiment.selection.against_rest else (name, *others[:1]))

    def _choose_second(self, name: object) -> None:
        known, chosen = self._classes()
        others = [each for each in (*chosen, *known) if each != name]
        self._select(classes=(others[0],) if name is REST else (*others[:1], name), against_rest=name is REST)

    def _tick_feature(self) -> None:
        items = map(self.features.item, range(self.features.count()))
        self._select(
            features=tuple(item.data(OWN_NAME) for item in items if item.checkState() == Qt.CheckState.Checked)
        )

    def _keep_plotted(self) -> None:
        experiment, table = self._session.experiment, self._session.table
        if not self._trainer.run or self._trainer.run.fold.plan.key != experiment.samples_key:
            return
        # A text column stands for several features, so positions on the plot are traced back to columns.
        owners = [each.name for each in chosen_columns(table, experiment.selection) for _ in each.categories or [0]]
        plotted = tuple(dict.fromkeys(owners[axis] for axis in self._trainer.run.fold.plan.axes(experiment.view)))
        chosen = experiment.with_selection(replace(experiment.selection, features=plotted))
        self._session.edit(replace(chosen, view=replace(experiment.view, x=1, y=2)))
