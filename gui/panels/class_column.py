"""Which column of the user's files is the class, if any is."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from separatrix.data.samples import Selection
from separatrix.data.source import Files
from separatrix.data.table import Table
from separatrix.gui.state.session import Session
from separatrix.gui.widgets.basic import Choice, column, label, say, tip
from separatrix.resources.translation import tr


def _position(table: Table) -> int | str | None:
    """0 for no class, and None if each file, sheet or variable is one."""
    return table.read_as.label if table.label else 0


class ClassColumnPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.question = label(wrap=True)
        self.choice = Choice(tr("Class column"), self._choose)
        self.setLayout(column(self.question, self.choice, spacing=2))

    def refresh(self) -> None:
        table, source = self._session.table, self._session.experiment.source
        choices: list[tuple[int | None, str]] = [*table.class_choices, (0, tr("None: cluster the rows"))]
        position = _position(table)
        if position is None or (not position and isinstance(source, Files) and len(source.paths) > 1):
            choices.insert(0, (None, tr("The file, sheet or variable")))
        self.setVisible(isinstance(source, Files) and len(choices) > 1)
        self.choice.offer(choices, position)
        tip(self.choice, self.choice.currentText())
        if table.class_is_open:
            say(self.question, tr("Which column is the class?"), "strong")
        else:
            say(self.question, tr("Class column"), "muted")

    def _choose(self, position: object) -> None:
        experiment, table = self._session.experiment, self._session.table
        assert position is None or isinstance(position, int)
        if not isinstance(files := experiment.source, Files):
            return
        if position != _position(table):
            experiment = experiment.with_selection(Selection())
        self._session.edit(replace(experiment, source=files.with_class(table, position)))
