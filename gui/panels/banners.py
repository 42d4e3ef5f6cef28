"""The strips above the plot: a lesson, and a problem with its remedies."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton

from separatrix.gui.experiment.definition import Lesson
from separatrix.gui.panels.prose import Prose
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.icons import icon
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import button, column, label, row, say, scrolling, tool
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from separatrix.gui.panels.worksheet import Worksheet

Remedy = tuple[str, Callable[[], object]]
MOST_LESSON_SHARE = 0.18  # of the window's height; a longer text scrolls
QUESTION_SHARE, LARGE_SHARE = 0.13, 0.35


class LessonBanner(QFrame):
    """A built-in note can be closed. A lesson that holds someone's work only folds, as all do for a presentation."""

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "lesson")
        self._state, self._session = state, state.session
        self.title, self.text, self.credit = label(kind="strong", wrap=True), Prose(), label(kind="muted", wrap=True)
        self.dismiss = tool("close", tr("Close the lesson's text"), lambda: self._session.change(lesson=None))
        self.fold = tool("unfolded", tr("Fold or unfold the lesson"), lambda: self._fold(not self._folded))
        self.enlarge = tool("fit", tr("Give the lesson more room"), self._refresh)
        self.enlarge.setCheckable(True)
        self._folded = self._presenting = self._has_sheet = False
        self._lesson = self._session.experiment.lesson
        self._words = column(self.title, self.text, self.credit, None, spacing=1)
        self._area = scrolling(self._words)
        self._page = row(self._area, grow=self._area, spacing=10)
        self._rows = column(self._page, spacing=4)
        tools = column(self.dismiss, self.fold, self.enlarge, None, spacing=0)
        self.setLayout(row(self._rows, tools, grow=self._rows, margins=(12, 6, 6, 6)))
        self.text.redrawn.connect(self.fit)
        self._session.changed.connect(self._refresh)
        theme().changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def sheet(self) -> "Worksheet":
        from separatrix.gui.panels.worksheet import Worksheet

        sheet, self._has_sheet = Worksheet(self._state, self), True
        self._rows.insertWidget(0, sheet.header)
        self._page.addWidget(sheet.answer, 1)
        self.setTabOrder(sheet.name, sheet.answer)
        sheet.turned.connect(self._refresh)
        sheet.pages.tabBarClicked.connect(lambda: self._fold(False))
        return sheet

    def _fold(self, folded: bool) -> None:
        self._folded = folded
        self._refresh()

    def _refresh(self) -> None:
        before = self._lesson, self._presenting
        self._lesson, self._presenting = self._session.experiment.lesson, theme().presenting
        if before != (self._lesson, self._presenting):
            self._folded = self._presenting
            self.enlarge.setChecked(False)
        self.setVisible(self._lesson is not None)
        if self._lesson:
            self._show(self._lesson)

    def _show(self, lesson: Lesson) -> None:
        from separatrix.gui.export.markup import translated

        question = None
        if lesson.questions or self._has_sheet:
            self.sheet.refresh()
            question = self.sheet.question
            self.sheet.header.setVisible(bool(lesson.questions))
            if not (answering := question is not None and not self._folded):
                self.sheet.answer.clearFocus()  # Qt would pass it to any control, which might keep the arrow keys
            self.sheet.answer.setVisible(answering)
        self._area.setVisible(not (lesson.questions and self._folded))
        self.dismiss.setVisible(not lesson.is_work)
        self.fold.setVisible(lesson.is_work)
        self.enlarge.setVisible(lesson.is_work and not self._folded)
        self.fold.setIcon(icon("folded" if self._folded else "unfolded"))
        if question is not None:
            title, text, credit = "", lesson.questions[question], ""
        elif self._folded:
            title, text, credit = lesson.title, "", ""
        else:
            title, text, credit = lesson.title, lesson.text, lesson.credit
        say(self.title, tr(title))
        say(self.credit, tr(credit))
        self.text.show_markup(translated(text))
        self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        """All the pages of a lesson with questions have one height, so that the plot stays still."""
        paged = bool(self._lesson and self._lesson.questions)
        share = (
            LARGE_SHARE / theme().scale if self.enlarge.isChecked() else QUESTION_SHARE if paged else MOST_LESSON_SHARE
        )
        height = round(share * self.window().height())
        if paged:
            self.sheet.answer.setFixedHeight(height)
        else:
            height = max(min(self._words.heightForWidth(self._area.width()), height), 0)
        self._area.setFixedHeight(height)


class Notice(QFrame):
    """A standing offer gives way to a problem, and comes back when that is cleared."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "notice")
        self.text = label(wrap=True)
        self.remedies: list[QPushButton] = []
        self._standing: tuple[str, Sequence[Remedy]] = "", ()
        self._telling = False
        self._buttons = row()
        dismiss = tool("close", tr("Dismiss"), self._dismiss)
        self.setLayout(row(self.text, self._buttons, dismiss, grow=self.text, margins=(12, 6, 6, 6)))
        self.hide()

    def tell(self, text: str, remedies: Sequence[Remedy] = ()) -> None:
        self._telling = True
        self._show(text, remedies)

    def stand(self, text: str, remedies: Sequence[Remedy] = ()) -> None:
        self._standing = text, remedies
        if not self._telling:
            self.clear()

    def clear(self) -> None:
        self._telling = False
        self._show(*self._standing)

    def _dismiss(self) -> None:
        if not self._telling:
            self._standing = "", ()
        self.clear()

    def _show(self, text: str, remedies: Sequence[Remedy]) -> None:
        for old in self.remedies:
            old.hide()
            old.deleteLater()
        self.remedies = [button(title, action) for title, action in remedies]
        for new in self.remedies:
            self._buttons.addWidget(new)
        self.text.setText(text)
        self.setVisible(bool(text))
