"""Finds text that does not fit the room it has, by measuring both."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QWidget,
)

from separatrix.gui.plots.canvas import Canvas
from separatrix.gui.plots.legend import Legend
from separatrix.gui.widgets.lines import Lines

WRAPPED = Qt.TextFlag.TextWordWrap


def clipped(window, names=()):
    """A line for each clipped text. The data's own `names` may end in an ellipsis in a drop-down or a list."""
    found = []
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window or _folded_away(widget):
            continue
        for text, fits in _texts(widget):
            may_elide = text in names and isinstance(widget, QComboBox | QListWidget)
            if text and not ((fits or may_elide) and _inside_its_parents(widget)):
                found.append(f"{type(widget).__name__} {widget.width()}×{widget.height()}: {text[:70]!r}")
    return found


def _folded_away(widget):
    return widget is not None and (widget.width() <= 0 or widget.height() <= 0 or _folded_away(widget.parentWidget()))


def _inside_its_parents(widget):
    """What can be scrolled to is inside."""
    area = widget.rect()
    while not widget.isWindow():
        area, widget = area.translated(widget.pos()), widget.parentWidget()
        if isinstance(scroller := widget.parentWidget(), QAbstractScrollArea) and widget is scroller.viewport():
            area = QRect(area.left(), 0, area.width(), 1)
            if scroller.horizontalScrollBar().isVisible():
                area = QRect(0, 0, 1, 1)
        if not widget.rect().adjusted(-2, -2, 2, 2).contains(area):  # a border is not text
            return False
    return True


def _texts(widget):
    """Each text of a widget, and whether it fits."""
    metrics = widget.fontMetrics()
    width_of = metrics.horizontalAdvance
    match widget:
        case QLabel():
            yield widget.text(), _label_fits(widget)
        case QAbstractButton():
            hint = widget.sizeHint()
            yield widget.text(), widget.width() >= hint.width() - 4 and widget.height() >= metrics.height()
        case QComboBox():
            widget.initStyleOption(option := QStyleOptionComboBox())
            parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
            room = widget.style().subControlRect(*parts)
            yield widget.currentText(), width_of(widget.currentText()) <= room.width()
        case QLineEdit() if not widget.text():
            yield widget.placeholderText(), width_of(widget.placeholderText()) <= widget.width() - 18
        case QTabBar():
            for tab in filter(widget.isTabVisible, range(widget.count())):
                yield widget.tabText(tab), widget.rect().contains(widget.tabRect(tab))
        case QListWidget() if not widget.wordWrap():
            for item in map(widget.item, range(widget.count())):
                yield item.text(), width_of(item.text()) <= widget.visualItemRect(item).width() - 22
        case QTableView():
            header, model = widget.horizontalHeader(), widget.model()
            for column in range(min(model.columnCount(), 20)):
                title = str(model.headerData(column, Qt.Orientation.Horizontal))
                yield title, header.fontMetrics().horizontalAdvance(title) <= header.sectionSize(column) - 12
                for row in range(min(model.rowCount(), 5)):
                    text = str(model.index(row, column).data() or "")
                    yield text, width_of(text) <= header.sectionSize(column) - 10
        case Legend():
            yield widget.heading, width_of(widget.heading) <= widget.width() - 12
            rooms = {id(mark): words for mark, _, _, words in widget.places()}
            for mark in widget.marks:
                room = rooms.get(id(mark))
                inside = room is not None and widget.rect().contains(room.toRect())
                yield mark.label, inside and width_of(mark.label) <= room.width()
        case Lines():
            for area, text, _ in widget._cells:
                needed = metrics.boundingRect(area, WRAPPED, text)
                yield text, needed.width() <= area.width() + 1 and needed.bottom() <= widget.height()
        case Canvas():
            for axis in widget.axes.values():
                if axis.isVisible() and axis.label.isVisible():
                    area = widget.mapFromScene(axis.label.sceneBoundingRect()).boundingRect()
                    yield axis.label.toPlainText(), widget.rect().contains(area.adjusted(6, 6, -6, -6))


def _label_fits(label):
    room = label.contentsRect()
    if label.textFormat() == Qt.TextFormat.RichText:
        document = QTextDocument(defaultFont=label.font(), documentMargin=0)
        document.setHtml(label.text())
        document.setTextWidth(room.width())
        needed = document.size().toSize()
    elif not label.wordWrap() and "\n" not in label.text():
        metrics = label.fontMetrics()
        needed = QSize(metrics.horizontalAdvance(label.text()), metrics.tightBoundingRect(label.text()).height())
    else:
        flags = WRAPPED if label.wordWrap() else 0
        needed = label.fontMetrics().boundingRect(QRect(QPoint(), room.size()), flags, label.text()).size()
    return needed.width() <= room.width() + 1 and needed.height() <= room.height() + 1
