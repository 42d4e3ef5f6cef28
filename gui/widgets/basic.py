"""Small widgets that the panels are built from. Text is always plain, never markup."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QWidget,
)

from separatrix.gui.theme.icons import icon

W = TypeVar("W", bound=QWidget)
Part = QWidget | QLayout | None  # None is a stretch
HEADING = object()  # the value of a Choice's item that only names a group
CHOICE_TRIM = 42  # pixels of border, padding and arrow, and the gap that a form forgets when it wraps a row


def named(widget: W, name: str) -> W:
    """The name that a screen reader gives it."""
    widget.setAccessibleName(name)
    return widget


def progress_bar(name: str) -> QProgressBar:
    """It counts thousandths."""
    return named(QProgressBar(textVisible=False, maximum=1000), name)


def label(text: str = "", kind: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("kind", kind)
    if wrap:
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        widget.setSizePolicy(policy)
    return widget


def say(widget: QLabel, text: str, kind: str | None = None) -> None:
    """Set a label's text, hiding it when there is none."""
    widget.setText(text)
    widget.setVisible(bool(text))
    if kind is not None and widget.property("kind") != kind:
        widget.setProperty("kind", kind)
        # Only a new sheet makes Qt work out the padding again.
        widget.setStyleSheet("" if widget.styleSheet() else "/**/")


def elided(writer: QWidget | QPainter, text: str, width: float) -> str:
    return writer.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))


def tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<qt>{escape(text)}</qt>".replace("\n", "<br>") if text else "")


def button(text: str, clicked: Callable[[], object], hint: str = "") -> QPushButton:
    widget = QPushButton(text, autoDefault=False)
    tip(widget, hint)
    widget.clicked.connect(lambda: clicked())
    return widget


class CommandButton(QPushButton):
    """It takes the focus only once a press reaches it, so that a refused value can hold the press back."""

    def __init__(self, text: str, clicked: Callable[[], object], kind: str = "") -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("kind", kind)
        self.clicked.connect(lambda: clicked())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        super().mousePressEvent(event)


def tool(name: str, text: str, clicked: Callable[[], object] | None = None) -> QToolButton:
    """An icon button; with no icon name, a link."""
    widget = named(QToolButton(), text)
    widget.setText(text)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if name:
        widget.setIcon(icon(name))
        widget.setIconSize(QSize(20, 20))
        tip(widget, text)
    else:
        widget.setProperty("kind", "link")
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[Part], grow: Part, spacing: int, margins: Sequence[int]
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(*(tuple(margins) * 4)[:4])
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout


def row(*parts: Part, grow: Part = None, spacing: int = 6, margins: Sequence[int] = (0,)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, grow, spacing, margins)


def column(*parts: Part, grow: Part = None, spacing: int = 6, margins: Sequence[int] = (0,)) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, grow, spacing, margins)


def form_layout() -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setVerticalSpacing(4)
    layout.setHorizontalSpacing(8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return layout


def field_label(text: str) -> QLabel:
    """Of one width, so that separate forms line up."""
    widget = label(text)
    widget.setMinimumWidth(84)
    return widget


def frame(layout: QLayout, kind: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("kind", kind)
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame(layout))
    return area


class Choice(QComboBox):
    """A drop-down of (value, text) items, which tells only of the user's own choices."""

    def __init__(self, name: str, chosen: Callable[[object], object] | None = None, letters: int = 6) -> None:
        super().__init__()
        self._whole = False
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(30)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._items: list[tuple[object, str]] = []
        if chosen:
            self.activated.connect(lambda: chosen(self.value))

    @property
    def value(self) -> object:
        return self._items[self.currentIndex()][0] if 0 <= self.currentIndex() < len(self._items) else None

    def keep_whole(self) -> None:
        """From now on it asks for just the room that its current text needs."""
        self._whole = True
        self.currentTextChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._whole else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        if self._whole:
            size.setWidth(self.fontMetrics().horizontalAdvance(self.currentText()) + CHOICE_TRIM)
        return size

    def offer(self, items: Iterable[tuple[object, str]], value: object) -> None:
        if (items := list(items)) != self._items:
            self._items = items
            self.clear()
            self.addItems([text for _, text in items])
            model = self.model()
            assert isinstance(model, QStandardItemModel)
            for index, (each, _) in enumerate(items):
                model.item(index).setEnabled(each is not HEADING)
        self.setCurrentIndex(next((index for index, item in enumerate(items) if item[0] == value), -1))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Text that does not fit ends in an ellipsis, where Qt would cut it off."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        option.currentText = elided(self, self.currentText(), room.width())
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()

    def showPopup(self) -> None:
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)  # or a cut list looks whole
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 480))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a panel must not change the settings that pass under the pointer."""
        event.ignore()
