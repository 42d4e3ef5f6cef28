"""Exporting a report: its title, the writer's name, its experiments and its sections."""

from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from separatrix.gui.actions.asking import Dialog, files_to_open, ok_and_cancel
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import lesson_files
from separatrix.gui.export.outline import SECTIONS, Outline, usual_sections
from separatrix.gui.widgets.basic import button, column, form_layout, label, named, row, say
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

CHECKED, UNCHECKED, FILE = Qt.CheckState.Checked, Qt.CheckState.Unchecked, Qt.ItemDataRole.UserRole


class ReportDialog(Dialog):
    def __init__(self, parent: QWidget, loaded: Loaded) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export the report"))
        self.title = QLineEdit(placeholderText=tr("Optional"))
        name = loaded.experiment.student or str(QSettings().value("export/author", ""))
        self.author = QLineEdit(name, placeholderText=tr("Optional"))
        form = form_layout()
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Your name"), self.author)
        self.experiments = named(QListWidget(), tr("Experiments"))
        self.experiments.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.experiments.setMinimumWidth(340)
        self.experiments.setSpacing(2)
        self._list_course(loaded)
        self.add = button(tr("Add saved experiments…"), self._add_files)
        self.add.setAutoDefault(False)
        self.sections = {key: QCheckBox(tr(title)) for key, title in SECTIONS.items()}
        self._by_hand: set[str] = set()
        for key, box in self.sections.items():
            box.clicked.connect(lambda _=False, key=key: self._section_clicked(key))
        self.problem = label(kind="strong", wrap=True)
        buttons = ok_and_cancel(self, tr("Save…"))
        self.save = buttons.button(QDialogButtonBox.StandardButton.Ok)
        left = column(label(tr("EXPERIMENTS"), "heading"), self.experiments, self.add, grow=self.experiments)
        right = column(label(tr("SECTIONS"), "heading"), *self.sections.values(), None)
        middle = row(left, right, grow=left, spacing=18)
        self.setLayout(column(form, middle, self.problem, buttons, grow=middle, spacing=10, margins=(14,)))
        self.experiments.itemChanged.connect(self._follow_choices)
        self.accepted.connect(lambda: QSettings().setValue("export/author", self.author.text()))
        self._follow_choices()

    @property
    def files(self) -> list[Path | None]:
        """The ticked experiments, in order. None is the one that is open."""
        items = map(self.experiments.item, range(self.experiments.count()))
        return [Path(item.data(FILE)) if item.data(FILE) else None for item in items if item.checkState() == CHECKED]

    @property
    def outline(self) -> Outline:
        sections = frozenset(key for key, box in self.sections.items() if box.isChecked())
        return Outline(self.title.text().strip(), self.author.text().strip(), sections)

    def _list_course(self, loaded: Loaded) -> None:
        """The open experiment stands in for its own lesson, or else comes first."""
        lessons = {path: lesson for path in lesson_files("course") if (lesson := read_experiment(path).lesson)}
        own = loaded.experiment.lesson
        title = tr("{name} (open now)", name=tr(own.title) if own and own.title else loaded.table.name)
        if own not in lessons.values():
            self._list(title, "", CHECKED)
        for path, lesson in lessons.items():
            if lesson == own:
                self._list(title, "", CHECKED)
            else:
                self._list(tr(lesson.title), str(path), UNCHECKED)

    def _list(self, title: str, file: str, state: Qt.CheckState) -> None:
        item = QListWidgetItem(title)
        item.setData(FILE, file)
        item.setCheckState(state)
        self.experiments.addItem(item)

    def _add_files(self) -> None:
        problems = []
        for path in files_to_open(self, tr("Add saved experiments")):
            try:
                read_experiment(path)
            except UserError as problem:
                problems.append(str(problem))
            else:
                self._list(path.stem, str(path), CHECKED)
        say(self.problem, "\n".join(problems))
        self.experiments.scrollToBottom()
        self._follow_choices()

    def _section_clicked(self, key: str) -> None:
        self._by_hand.add(key)
        self._follow_choices()

    def _follow_choices(self) -> None:
        usual = usual_sections(len(self.files))
        for key in self.sections.keys() - self._by_hand:
            self.sections[key].setChecked(key in usual)
        self.save.setEnabled(bool(self.files and self.outline.sections))
