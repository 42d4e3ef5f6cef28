"""The strips above the plot: a lesson's text, and a problem with its remedies."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton

from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.gui.widgets.basic import button, column, label, row, say, scrolling, tool
from separatrix.resources.translation import tr

Remedy = tuple[str, Callable[[], object]]
MOST_LESSON_SHARE = 0.18  # of the window's height; a longer text scrolls


class LessonBanner(QFrame):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "lesson")
        self._session = state.session
        self.title, self.text = label(kind="strong", wrap=True), label(wrap=True)
        self.credit = label(kind="muted", wrap=True)
        self.dismiss = tool("close", tr("Close the lesson's text"), lambda: self._session.change(lesson=None))
        self._words = column(self.title, self.text, self.credit, spacing=1)
        self._area = scrolling(self._words)
        self.setLayout(layout := row(self._area, self.dismiss, grow=self._area, margins=(12, 6, 6, 6)))
        layout.setAlignment(self.dismiss, Qt.AlignmentFlag.AlignTop)
        self._session.changed.connect(self._refresh)
        theme().changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        lesson = self._session.experiment.lesson
        self.setVisible(lesson is not None)
        if lesson:
            for widget, text in (self.title, lesson.title), (self.text, lesson.text), (self.credit, lesson.credit):
                say(widget, "" if theme().presenting and widget is not self.title else tr(text))
            self.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def fit(self) -> None:
        needed = self._words.heightForWidth(self._area.width())
        self._area.setFixedHeight(max(min(needed, round(MOST_LESSON_SHARE * self.window().height())), 0))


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
