"""One figure on screen."""

import math
from html import escape
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QFrame

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.figures.marks import Axis, Box, Figure, Mark, Raster
from separatrix.gui.figures.ticks import tick_texts
from separatrix.gui.plots.canvas import Canvas
from separatrix.gui.plots.items import PlacedItem, colour, keep_picture, likeness, make_item, place_item, same_place
from separatrix.gui.plots.legend import Legend
from separatrix.gui.plots.pointer import Pointer
from separatrix.gui.plots.thumbnails import thumbnail
from separatrix.gui.theme.theme import TYPE_SIZES, theme
from separatrix.gui.widgets.basic import column, label, say
from separatrix.resources.translation import tr

MOST_HIDDEN = 128
LONGEST_TICK, THUMBNAIL = 330, 112  # pixels


def axes_phrase(figure: Figure) -> str:
    across, up = figure.x.label, figure.y.label
    return tr("{up} by {across}", up=up, across=across) if up else across


def _framing(figure: Figure) -> tuple[object, ...]:
    return figure.box, figure.equal_scales, figure.aspect


class FigurePlot(QFrame):
    view_changed = Signal()

    def __init__(self, zoomable: bool = True, low: bool = False) -> None:
        """A `low` plot names its axes in the legend's strip, to leave its height to the data."""
        super().__init__()
        self.setProperty("kind", "paper")
        self._low = low
        self.figure: Figure | None = None
        self.drawn: list[tuple[Mark, Any]] = []  # each mark with the item that shows it
        self._hidden: dict[object, list[Any]] = {}  # items by their likeness, kept for the next mark like them
        self.view = Canvas()
        self._box = self.view.box
        self._box.setMouseEnabled(zoomable, zoomable)
        self._box.sigRangeChanged.connect(self._range_changed)
        self._box.sigResized.connect(self._arrange)
        self._box.sigTransformChanged.connect(self._bound_items)
        self.pointer = Pointer(self.view)
        self.legend, self.title = Legend(), label(kind="strong", wrap=True)
        self.title.hide()
        self.title.setContentsMargins(12, 2, 0, 0)
        self.note = label(kind="muted", wrap=True)
        self.note.setContentsMargins(12, 0, 8, 0)
        self.note.hide()
        self.alert, self.bubble, self.message = label(kind="bubble"), label(kind="bubble"), label(kind="message")
        self.thumbnail = label(kind="bubble")
        for overlay in self.alert, self.bubble, self.thumbnail, self.message:
            overlay.setParent(self.view)
            overlay.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            overlay.hide()
        self.setLayout(
            column(self.title, self.legend, self.note, self.view, grow=self.view, spacing=0, margins=(0, 4, 0, 0))
        )
        self._tick_room = 0
        self._framing = False
        self._restyle()
        theme().changed.connect(self._restyle)

    @property
    def box(self) -> Box:
        across, up = self._box.viewRange()
        return Box(*across, *up)

    def frame(self, box: Box, equal_scales: bool, aspect: float = 1) -> None:
        if self._low and not equal_scales:  # room for the numbers at either end
            box = box._replace(bottom=box.bottom - 0.09 * box.size[1], top=box.top + 0.05 * box.size[1])
        self._framing = True
        self._box.setAspectLocked(equal_scales, 1 / aspect)
        self._box.setRange(xRange=box[:2], yRange=box[2:], padding=0)
        self._box.updateMatrix()  # left for the next paint, this would ask for a second one
        self._framing = False

    def keep_equal(self, aspect: float) -> None:
        """For scales that have changed under a view that is to stay."""
        self._framing = True
        self._box.setAspectLocked(True, 1 / aspect)
        self._framing = False

    def show_figure(self, figure: Figure | None, keep_view: bool = False) -> None:
        before, self.figure = self.figure, figure
        if figure is None:
            self._draw(())
            self.legend.show_marks((), may_shrink=True)
            say(self.note, "")
            say(self.alert, "")
            return
        relabelled = before is None or (before.x, before.y) != (figure.x, figure.y)
        if relabelled:
            self._label_axes(figure)
        self._make_room_for_ticks(figure, may_shrink=relabelled)
        if not keep_view and (before is None or _framing(before) != _framing(figure)):
            # A wider view would show where this figure's lines and regions end.
            self.view.keep_shape(figure.shape if figure.equal_scales and not self._low else None)
            self.frame(figure.box, figure.equal_scales, figure.aspect)
        if before is None or before.title != figure.title:
            self.title.setText(figure.title)
            self.view.setAccessibleName(figure.title)
        self._draw(theme().style.marks(figure))
        self.legend.show_marks(figure.legend, may_shrink=relabelled)
        if (note := figure.note.removeprefix(figure.alert).strip()) != self.note.text():
            say(self.note, note)
        if figure.alert != self.alert.text():
            say(self.alert, figure.alert)
            self._arrange()

    def announce(self, text: str, dimmed: bool = False) -> None:
        """A message over the plot; `dimmed` fades a figure that no longer belongs to the settings."""
        self._box.childGroup.setOpacity(0.2 if dimmed else 1)
        if text != self.message.text():
            say(self.message, text)
            self._arrange()

    def point_out(self, xy: Floats | None, text: str = "", picture: Raster | None = None) -> None:
        say(self.bubble, text)
        self.thumbnail.setVisible(picture is not None)
        if xy is None or not text:
            return
        if picture:
            self.thumbnail.setPixmap(thumbnail(picture, round(THUMBNAIL * theme().scale)))
        stack = [self.bubble, self.thumbnail] if picture else [self.bubble]
        for each in stack:
            each.adjustSize()
        at = self.pointer.to_screen(xy).toPoint()
        on_right = at.x() + 14 + max(each.width() for each in stack) < self.view.width()
        top = max(min(at.y() + 10, self.view.height() - sum(each.height() for each in stack)), 0)
        for each in stack:
            each.move(at.x() + 14 if on_right else max(at.x() - 14 - each.width(), 0), top)
            each.raise_()
            top += each.height()

    def _draw(self, marks: tuple[Mark, ...]) -> None:
        """Items are kept wherever a mark is unchanged, and moved where only its position is new."""
        style, unchanged = theme().style, dict(self.drawn)
        kept = [unchanged.pop(mark, None) for mark in marks]
        spare: dict[object, list[Any]] = {}
        shown = {item: mark for mark, item in unchanged.items()}
        for mark, item in reversed(unchanged.items()):
            spare.setdefault(likeness(mark), []).append(item)
        self.drawn, view, pixel = [], self._box.viewRect(), self.pointer.pixel
        for depth, (mark, item) in enumerate(zip(marks, kept, strict=True)):
            if item is not None:
                keep_picture(item, view, pixel)
            else:
                look = likeness(mark)
                if alike := spare.get(look) or self._hidden.get(look):
                    item = alike.pop()
                    item.show()
                else:
                    item = make_item(style, mark, self._type)
                    self._box.addItem(item, ignoreBounds=True)
                if not same_place(mark, shown.get(item)):
                    place_item(item, style, mark)
                    if isinstance(item, PlacedItem):
                        item.bound(view, pixel)
            if item.zValue() != depth:
                item.setZValue(depth)
            self.drawn.append((mark, item))
        for unused, items in spare.items():
            for item in items:
                item.hide()
                self._hidden[unused] = [*self._hidden.pop(unused, []), item]
        self._forget_hidden(MOST_HIDDEN if marks else 0)

    def _bound_items(self) -> None:
        view, pixel = self._box.viewRect(), self.pointer.pixel
        for _, item in self.drawn:
            if isinstance(item, PlacedItem):
                item.bound(view, pixel)

    def _forget_hidden(self, most: int) -> None:
        """The longest unused go first."""
        while self._hidden and sum(len(items) or 1 for items in self._hidden.values()) > most:
            for item in self._hidden.pop(next(iter(self._hidden))):
                self._box.removeItem(item)

    def _label_axes(self, figure: Figure) -> None:
        style, bare = theme().style, figure.x.ticks == figure.y.ticks == ()
        for side, axis in ("bottom", figure.x), ("left", figure.y):
            item = self.view.axes[side]
            item.setPen(colour(style, "paper" if bare else "faint"))
            item.setLabel(escape(axis.label), color=style.line, **{"font-size": f"{self._type.pixelSize()}px"})
            item.showLabel(bool(axis.label) and not self._low)
            item.resizeEvent()  # centres the new label
            item.setLogMode(axis.log)
            item.setTicks(self._ticks(axis))
            item.setGrid(False if axis.ticks is not None else 255)
        if self._low:
            self.legend.heading = axes_phrase(figure)

    def _make_room_for_ticks(self, figure: Figure, may_shrink: bool) -> None:
        """The axis only ever widens, or the plot would shift sideways as the numbers change."""
        metrics, ticks, box = QFontMetrics(self._type), self._ticks(figure.y), figure.box
        step = 10.0 ** math.floor(math.log10(box.size[1] / 3 or 1))
        if ticks:
            texts = [text for _, text in ticks[0]]
        else:
            texts = ["00000" if figure.y.log else "0000", *tick_texts(box[2:], step)]
        room = max(map(metrics.horizontalAdvance, texts), default=0) + 10
        if figure.y.label and not self._low:
            room += metrics.height() + 4
        if room > self._tick_room or (may_shrink and room < self._tick_room):
            self._tick_room = room
            self.view.axes["left"].setWidth(room)

    def _ticks(self, axis: Axis) -> list[list[tuple[float, str]]] | None:
        if axis.ticks is None:
            return None
        elide = QFontMetrics(self._type).elidedText
        return [[(at, elide(text, Qt.TextElideMode.ElideMiddle, LONGEST_TICK)) for at, text in axis.ticks]]

    def _restyle(self) -> None:
        style, figure = theme().style, self.figure
        self.ensurePolished()
        self.view.setBackground(style.paper)
        self._type, font = QFont(self.font()), QFont(self.font())  # the widget's own size follows the theme too late
        self._type.setPixelSize(round(TYPE_SIZES["body"] * style.scale))
        font.setPixelSize(round(11.5 * style.scale))
        for axis in self.view.axes.values():
            axis.setPen(colour(style, "faint"))
            axis.setTickPen(style.grid)
            axis.setTextPen(theme().colours["muted"])
            axis.setTickFont(font)
        self.show_figure(None)
        self.show_figure(figure, keep_view=True)

    def _range_changed(self) -> None:
        if not self._framing:
            self.view_changed.emit()

    def _arrange(self) -> None:
        area = self._box.sceneBoundingRect().toRect()
        for overlay, most in (self.alert, area.width() - 12), (self.message, min(area.width() - 30, 460)):
            overlay.setWordWrap(False)
            width = max(min(overlay.sizeHint().width(), most), 40)
            overlay.setWordWrap(True)
            overlay.resize(width, overlay.heightForWidth(width))
        self.alert.move(area.topLeft() + QPoint(6, 2))
        self.message.move(area.center() - self.message.rect().center())
