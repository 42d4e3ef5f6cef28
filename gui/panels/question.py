"""The field for the next weights, and how the answer did."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from separatrix.algorithms.base.history import Step
from separatrix.algorithms.base.notation import vector
from separatrix.gui.panels.editors import number_list
from separatrix.gui.state.playback import Playback
from separatrix.gui.widgets.basic import column, label, named, say
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


class AnswerField(QLineEdit):
    def event(self, event: QEvent) -> bool:
        """It takes the focus unasked, so until something is typed it leaves the playback its keys."""
        if event.type() == QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


class AnswerBox(QWidget):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._shown: Step | None = None
        self.remark, self.field = label(wrap=True), named(AnswerField(), tr("The next weights"))
        self.field.returnPressed.connect(self._answer)
        self.setLayout(column(self.remark, self.field, spacing=4))
        playback.moved.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        question, step = self._playback.question, self._playback.step
        if step is self._shown:
            return
        self._shown = step
        if self.field.hasFocus():  # or hiding it would pass the focus to a control that takes the arrow keys
            self.window().setFocus()
        self.field.setVisible(question is not None)
        self.setVisible(question is not None)
        if question:
            say(self.remark, tr("Type the weights after this update, then Enter. Enter alone shows them."), "strong")
            self.field.clear()
            self.field.setPlaceholderText(", ".join(question.names))
            self.field.setFocus()

    def _answer(self) -> None:
        if (question := self._playback.question) is None:
            return
        try:
            typed = number_list(self.field.text())
            wrong = question.wrong(typed) if typed else []
        except UserError as problem:
            say(self.remark, str(problem), "alert")
            return
        self._playback.forward()
        if wrong:
            say(self.remark, tr("{typed} is wrong in {names}.", typed=vector(typed), names=", ".join(wrong)), "alert")
        else:
            say(self.remark, tr("{typed} is right.", typed=vector(typed)), "strong")
        self.setVisible(bool(typed))
