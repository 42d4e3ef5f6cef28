"""Which column of the user's files is the class. It shows only where there is a choice."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from separatrix.data.samples import Selection
from separatrix.data.source import Files
from separatrix.gui.state.session import Session
from separatrix.gui.widgets.basic import Choice, column, label, say, tip
from separatrix.resources.translation import tr


class ClassColumnPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.question = label(wrap=True)
        self.choice = Choice(tr("Class column"), self._choose)
        self.setLayout(column(self.question, self.choice, spacing=2))

    def refresh(self) -> None:
        table = self._session.table
        choices, position = list(table.class_choices), table.read_as.label or 0
        if not position:
            choices.insert(0, (0, tr("The file, sheet or variable")))
        self.setVisible(isinstance(self._session.experiment.source, Files) and len(choices) > 1)
        self.choice.offer(choices, position)
        tip(self.choice, self.choice.currentText())
        if table.class_is_open:
            say(self.question, tr("Which column is the class?"), "strong")
        else:
            say(self.question, tr("Class column"), "muted")

    def _choose(self, position: object) -> None:
        experiment, table = self._session.experiment, self._session.table
        assert isinstance(position, int)
        if not isinstance(files := experiment.source, Files):
            return
        if position != (table.read_as.label or 0):
            experiment = experiment.with_selection(Selection())
        self._session.edit(replace(experiment, source=files.with_class(table, position)))
