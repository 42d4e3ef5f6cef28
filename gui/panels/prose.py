"""A lesson's text on screen. Its words show at once, and its formulas when they have been drawn."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QSizePolicy

from separatrix.gui.theme.theme import TYPE_SIZES, theme
from separatrix.gui.worker import Worker

MIDDLE = 0.2  # of the type's size: how far above the baseline Qt centres a picture


class Prose(QLabel):
    redrawn = Signal()

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self._shown: object = None
        self._typesetter = Worker(self)
        self._typesetter.done.connect(self._set)

    def show_markup(self, text: str, editing: bool = False) -> None:
        """While it is being edited, the last text stays until the next is ready, so that formulas do not flicker."""
        from separatrix.gui.export.markup import formulas_in, parse
        from separatrix.gui.export.markup_html import Look, as_html, typeset_html

        colours, pixels = theme().colours, round(TYPE_SIZES["body"] * theme().scale)
        look = Look(pixels, colours["text"], colours["alert"], self.devicePixelRatioF(), MIDDLE)
        if (text, look) == self._shown:
            return
        self._shown, passage = (text, look), parse(text)
        self._typesetter.cancel()
        if has_formulas := any(formulas_in(passage)):
            self._typesetter.start(typeset_html(passage, look))
        if not (has_formulas and editing and self.text()):
            self._set(as_html(passage, {}))

    def _set(self, html: str) -> None:
        self.setText(html)
        self.setVisible(bool(html))
        self.redrawn.emit()
