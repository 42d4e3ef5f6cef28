"""Writing a lesson: its text and questions, beside what a student will see."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QFrame, QLineEdit, QListWidget, QWidget

from separatrix.gui.actions.asking import Button, Dialog, answered, ok_and_cancel, question
from separatrix.gui.experiment.definition import LONGEST_QUESTION, LONGEST_TEXT, MOST_QUESTIONS, Experiment, Lesson
from separatrix.gui.experiment.storage.lesson_file import folded
from separatrix.gui.export.markup import translated
from separatrix.gui.panels.prose import Prose
from separatrix.gui.state.session import Session
from separatrix.gui.widgets.basic import Choice, button, column, form_layout, frame, label, named, row, say, scrolling
from separatrix.gui.widgets.text_box import TextBox
from separatrix.resources.translation import QT_TR_NOOP, tr

OPENINGS = {
    "result": QT_TR_NOOP("The result"),
    "start": QT_TR_NOOP("The first step"),
    "compare": QT_TR_NOOP("The comparison"),
    "boundaries": QT_TR_NOOP("All the boundaries"),
}


@dataclass
class Question:
    text: str
    answer: str = ""  # it goes wherever its question is moved


def edit_lesson(window: QWidget, session: Session) -> None:
    if answered(editor := LessonEditor(window, session.experiment)):
        session.edit(editor.applied_to(session.experiment))


class LessonEditor(Dialog):
    """A built-in lesson is shown in the user's language, and what is left as it was stays translatable."""

    def __init__(self, parent: QWidget, experiment: Experiment) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Edit the lesson"))
        self._experiment, lesson = experiment, experiment.lesson or Lesson()
        texts = lesson.title, lesson.text, lesson.credit, *lesson.questions
        self._originals = {translated(text): text for text in texts}
        self._questions = [Question(translated(text), answer) for text, answer in experiment.answered]
        self.title = QLineEdit(translated(lesson.title))
        self.credit = QLineEdit(translated(lesson.credit), placeholderText=tr("Optional"))
        self.opens_on = Choice(tr("Opens on"))
        self.opens_on.offer([(key, tr(text)) for key, text in OPENINGS.items()], lesson.opens_on)
        self.opens_on.keep_whole()
        self.text, self.question = TextBox(tr("Text"), LONGEST_TEXT), TextBox(tr("Question"), LONGEST_QUESTION)
        self.text.show_text(translated(lesson.text))
        self.list = named(QListWidget(), tr("Questions"))
        self.list.setWordWrap(True)
        self.add, self.remove = button(tr("Add a question"), self._add), button(tr("Remove"), self._remove)
        self.up, self.down = button(tr("Up"), lambda: self._move(-1)), button(tr("Down"), lambda: self._move(1))
        self.problem = label(kind="alert", wrap=True)
        self.shown_title, self.shown_text = label(kind="strong", wrap=True), Prose()
        self.shown_credit = label(kind="muted", wrap=True)
        self._shown_questions: list[tuple[QFrame, Prose]] = []
        self._page = column(self.shown_title, self.shown_text, self.shown_credit, None, margins=(12,))
        self._lay_out()
        for field in self.title, self.credit:
            field.textEdited.connect(self._preview)
        self.text.edited.connect(self._preview)
        self.question.edited.connect(self._question_typed)
        self.list.currentRowChanged.connect(self._chosen)
        for box in self.text, self.question:
            box.refused.connect(lambda sentence: say(self.problem, sentence))
        self._list(0)

    def _lay_out(self) -> None:
        form = form_layout()
        form.addRow(tr("Title"), self.title)
        form.addRow(tr("Credit"), row(self.credit, label(tr("Opens on")), self.opens_on, grow=self.credit))
        hint = tr("A blank line starts a paragraph, - or 1. starts a list, and $w^T x + b$ is a formula.")
        questions = row(self.list, self.question)
        tools = row(self.add, self.remove, None, self.up, self.down)
        left = column(form, self.text, label(hint, "muted", wrap=True), label(tr("QUESTIONS"), "heading"), questions)
        left.addLayout(tools)
        left.setStretchFactor(self.text, 3)
        left.setStretchFactor(questions, 2)
        preview = frame(row(scrolling(self._page)), "lesson")
        right = column(label(tr("PREVIEW"), "heading"), preview, grow=preview)
        middle = row(left, right, spacing=16)
        middle.setStretch(0, 5)
        middle.setStretch(1, 4)
        buttons = ok_and_cancel(self, tr("Apply"))
        self.apply = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.setLayout(column(middle, self.problem, buttons, grow=middle, spacing=10, margins=(14,)))
        self.resize(QSize(980, 560))

    def applied_to(self, experiment: Experiment) -> Experiment:
        """A lesson with nothing in it is no lesson."""
        kept = [each for each in self._questions if each.text.strip() or each.answer]
        typed = folded(self.title.text()), self.text.text, folded(self.credit.text()), *(each.text for each in kept)
        title, text, credit, *questions = (self._originals.get(each, each).strip() for each in typed)
        lesson = Lesson(title, text, credit, str(self.opens_on.value), tuple(questions), own=True)
        if lesson == experiment.lesson:
            return experiment
        edited = replace(experiment, lesson=lesson if title or text or credit or questions else None)
        return edited.with_answers(each.answer for each in kept)

    def reject(self) -> None:
        if self.applied_to(self._experiment) != self._experiment:
            buttons = Button.Discard | Button.Cancel
            if question(self, tr("Discard your changes to the lesson?"), buttons, Button.Cancel) != Button.Discard:
                return
        super().reject()

    def _add(self) -> None:
        self._questions.append(Question(""))
        self._list(len(self._questions) - 1)
        self.question.setFocus()

    def _remove(self) -> None:
        del self._questions[place := self.list.currentRow()]
        self._list(min(place, len(self._questions) - 1))

    def _move(self, step: int) -> None:
        place = self.list.currentRow()
        self._questions.insert(place + step, self._questions.pop(place))
        self._list(place + step)

    def _question_typed(self, text: str) -> None:
        self._questions[place := self.list.currentRow()].text = text
        self.list.item(place).setText(self._summary(place))
        self._preview()

    def _summary(self, place: int) -> str:
        words = folded(self._questions[place].text)
        return f"{place + 1}. {words if len(words) < 50 else words[:47] + '…'}"

    def _list(self, current: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([self._summary(place) for place in range(len(self._questions))])
            self.list.setCurrentRow(current)
        self._chosen()
        self._preview()

    def _chosen(self) -> None:
        place, count = self.list.currentRow(), len(self._questions)
        self.question.show_text(self._questions[place].text if place >= 0 else "", afresh=True)
        for widget in self.question, self.remove:
            widget.setEnabled(place >= 0)
        self.up.setEnabled(place > 0)
        self.down.setEnabled(0 <= place < count - 1)
        self.add.setEnabled(count < MOST_QUESTIONS)

    def _preview(self) -> None:
        say(self.problem, "")
        say(self.shown_title, self.title.text())
        say(self.shown_credit, self.credit.text())
        self.shown_text.show_markup(self.text.text, editing=True)
        while len(self._shown_questions) < len(self._questions):
            number, prose = label(f"{len(self._shown_questions) + 1}.", "strong"), Prose()
            line = frame(layout := row(number, prose, grow=prose))
            layout.setAlignment(number, Qt.AlignmentFlag.AlignTop)
            self._page.insertWidget(self._page.count() - 1, line)
            self._shown_questions.append((line, prose))
        for place, (line, prose) in enumerate(self._shown_questions):
            line.setVisible(place < len(self._questions))
            prose.show_markup(self._questions[place].text if place < len(self._questions) else "", editing=True)
