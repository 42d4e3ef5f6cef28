"""Labelled lines of facts or arithmetic. Painted by hand: a rich-text label takes half a frame to lay out."""

import re
from collections.abc import Sequence
from textwrap import shorten

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from separatrix.gui.theme.theme import theme
from separatrix.resources.translation import tr

WRAPPED = Qt.TextFlag.TextWordWrap
LONGEST = 240  # characters shown of one line; copying gives it whole
GAP, LEADING = 8, 2  # pixels


class Lines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[tuple[str, str]] = ()
        self._cells: list[tuple[QRect, str, str]] = []  # each with the name of its colour
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Copy"), lambda: QApplication.clipboard().setText(self.text()))

    def text(self) -> str:
        return "\n".join(f"{name}\t{text}" for name, text in self.lines)

    def show_lines(self, lines: Sequence[tuple[str, str]], steady: bool = False) -> None:
        """`steady` keeps the greatest height so far, so that what is below does not jump from step to step."""
        self.setVisible(bool(lines))
        if lines != self.lines:
            least = self.height() if steady and self.lines else 0
            self.lines = lines
            self.setAccessibleName(self.text())
            self._lay_out(least)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for area, text, ink in self._cells:
                painter.setPen(QColor(theme().colours[ink]))
                painter.drawText(area, WRAPPED, text)

    def _lay_out(self, least: int = 0) -> None:
        metrics, width = self.fontMetrics(), self.width()
        widest = max((metrics.horizontalAdvance(name) for name, _ in self.lines), default=0) + 1
        longest = max((metrics.horizontalAdvance(text) for _, text in self.lines), default=0) + GAP + 1
        word = max((metrics.horizontalAdvance(each) for name, _ in self.lines for each in name.split()), default=0) + 1
        names = min(widest, max(width - longest, int(0.3 * width), min(word, width // 2)))
        self._cells, top = [], 0
        for name, text in self.lines:
            shown = _unbroken(shorten(text, LONGEST, placeholder=" …") if len(text) > LONGEST else text)
            left, right = QRect(0, top, names, 0), QRect(names + GAP, top, width - names - GAP, 0)
            cells = (left, _whole_words(name), "muted"), (right, shown, "text")
            height = max(metrics.boundingRect(area, WRAPPED, words).height() for area, words, _ in cells)
            self._cells += [(area.adjusted(0, 0, 0, height), words, ink) for area, words, ink in cells]
            top += height + LEADING
        self.setFixedHeight(max(top, least))
        self.update()


def _whole_words(name: str) -> str:
    """Chinese may break between any two characters, but a run of two or three is one word."""
    return re.sub(r"\b[\u4e00-\u9fff]{2,3}\b", lambda word: "\u2060".join(word[0]), name)


def _unbroken(text: str) -> str:
    """A line breaks before an equals sign or a bracketed factor, and never inside a short vector."""
    text = text.replace(" = ", " =\u00a0").replace("·(", "·\u200b(")
    return re.sub(r"\([^()]{0,24}\)", lambda found: found[0].replace(" ", "\u00a0"), text)
