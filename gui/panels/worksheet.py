"""A lesson's questions, one at a time, each beside its answer; and the student's name."""

from dataclasses import replace

from PySide6.QtCore import QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QTabBar

from separatrix.gui.experiment.definition import LONGEST_ANSWER, LONGEST_NAME
from separatrix.gui.experiment.storage.lesson_file import folded
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import frame, named, row
from separatrix.gui.widgets.text_box import TextBox
from separatrix.resources.translation import tr


class Worksheet(QObject):
    """Each key goes straight into the experiment, so nothing typed is ever waiting to be entered."""

    turned = Signal()

    def __init__(self, state: WindowState, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._seen = state.session, state.session.experiment
        self.pages = named(QTabBar(drawBase=False, expanding=False), tr("Questions"))
        self.pages.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.name = named(QLineEdit(placeholderText=tr("Your name"), maxLength=LONGEST_NAME), tr("Your name"))
        self.answer = TextBox(tr("Your answer"), LONGEST_ANSWER)
        self.header = frame(row(self.pages, self.name, grow=self.pages))
        self.pages.currentChanged.connect(self._turn)
        self.name.textEdited.connect(self._name_typed)
        self.answer.edited.connect(self._answer_typed)
        self.answer.refused.connect(state.told)

    @property
    def question(self) -> int | None:
        """None on the page of the lesson's text."""
        return self.pages.currentIndex() - 1 if self.pages.currentIndex() > 0 else None

    def refresh(self) -> None:
        before, self._seen = self._seen, self._session.experiment
        answered, page = self._seen.answered, self.pages.currentIndex()
        if before.lesson != self._seen.lesson:
            page = 0
        elif changed := [number for number, each in enumerate(answered, 1) if each != before.answered[number - 1]]:
            page = changed[0]  # an answer is never undone out of sight
        titles = [tr("Lesson")] + [
            tr("Q{number}", number=number) + " ✓" * bool(answer.strip())
            for number, (_, answer) in enumerate(answered, 1)
        ]
        turned = page != self.pages.currentIndex()
        with QSignalBlocker(self.pages):
            while self.pages.count() > len(titles):
                self.pages.removeTab(self.pages.count() - 1)
            for index, title in enumerate(titles):
                if index == self.pages.count():
                    self.pages.addTab(title)
                elif title != self.pages.tabText(index):
                    self.pages.setTabText(index, title)
            self.pages.setCurrentIndex(page)
        self.name.setFixedWidth(9 * self.name.fontMetrics().height() - 16)
        if folded(self.name.text()) != self._seen.student:
            self.name.setText(self._seen.student)
        self._show_answer(afresh=turned)

    def _turn(self) -> None:
        self._show_answer(afresh=True)
        self.turned.emit()

    def _show_answer(self, afresh: bool) -> None:
        self.answer.show_text("" if self.question is None else self._seen.answered[self.question][1], afresh)

    def _name_typed(self, name: str) -> None:
        self._session.edit(replace(self._session.experiment, student=folded(name)), gesture="name")

    def _answer_typed(self, text: str) -> None:
        experiment = self._session.experiment
        answers = (text if index == self.question else old for index, (_, old) in enumerate(experiment.answered))
        self._session.edit(experiment.with_answers(answers), gesture=("answer", self.question))
