"""The bar under the decision plot: its axes, its view, and the drawing tools."""

from dataclasses import replace
from string import ascii_uppercase
from typing import Any

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QFrame, QMenu, QToolButton

from separatrix.algorithms.base.parameters import Kind, parameters
from separatrix.data.catalog import shown_name
from separatrix.gui.experiment.definition import View
from separatrix.gui.figures.plane import available_views, view_kind
from separatrix.gui.figures.regions import is_shaded, shares_of
from separatrix.gui.panels.decision import DecisionPlot
from separatrix.gui.panels.gestures import PENS, TOOLS, Gestures
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import Choice, label, row, tip, tool
from separatrix.resources.translation import tr

SIDES = 18  # pixels of margin
LEAST_SHARE = 0.7  # of their width, to which the lists give way before the bar folds


class PlotBar(QFrame):
    def __init__(self, plot: DecisionPlot, state: WindowState) -> None:
        super().__init__()
        self.setProperty("kind", "paper")
        self._state, self._session = state, state.session
        self.gestures = Gestures(plot, state)
        self.kind = Choice(tr("View"), self._choose_kind, 9)
        self.kind.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.across = Choice(tr("Feature across"), lambda position: self._choose_axis(0, position), 7)
        self.up = Choice(tr("Feature upwards"), lambda position: self._choose_axis(1, position), 7)
        for choice in self.kind, self.across, self.up:
            choice.setMinimumWidth(64)  # they give way, or the window would grow when the pen appears
        self._axis_parts = label("x", "muted"), self.across, label("y", "muted"), self.up
        self.pen = Choice(tr("Class to draw"), self._choose_pen, 4)
        tip(self.pen, tr("Class to draw"))
        self._pen_label = label(tr("draw"), "muted")
        self._pen_label.setContentsMargins(8, 0, 4, 0)
        self.tools = {name: tool(name, tr(text), lambda name=name: self.use(name)) for name, text in TOOLS.items()}  # type: ignore[misc]
        group = QButtonGroup(self)
        for each in self.tools.values():
            each.setCheckable(True)
            group.addButton(each)

        self.flags: dict[str, QAction] = {}
        options, menu = tool("options", tr("What to show")), QMenu(self)
        for name, definition in parameters(View).items():
            if definition.kind is Kind.FLAG:
                self.flags[name] = action = menu.addAction(tr(definition.label))
                action.setCheckable(True)
                action.setStatusTip(tr(definition.help))
                action.triggered.connect(lambda checked, name=name: self._change(**{name: checked}))
        options.setMenu(menu)
        options.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.fit = tool("fit", tr("Show all the points"), plot.fit)
        self.export = tool("export", tr("Export figure…"), plot.actions()[0].trigger)
        right = self._pen_label, self.pen, *self.tools.values(), options, self.fit, self.export
        self._halves = row(self.kind, *self._axis_parts, None, spacing=5), row(None, *right, spacing=1)
        self._layout = row(*self._halves, spacing=1, margins=(10, 2, SIDES - 10, 5))
        self.setLayout(self._layout)
        self._session.changed.connect(self._refresh)
        self._session.opened.connect(self._opened)
        state.trainer.changed.connect(self._refresh)
        self.use("pointer")

    def use(self, name: str) -> None:
        self.tools[name].setChecked(True)
        self.gestures.tool = name
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        width = max(half.minimumSize().width() for half in self._halves) + SIDES
        return QSize(width, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fold()
        return handled

    def _fold(self) -> None:
        """The tools take a row of their own where one is too short for everything."""
        lists, tools = (half.sizeHint().width() for half in self._halves)
        fits = LEAST_SHARE * lists + tools + SIDES < self.width()
        self._layout.setDirection(QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom)

    def _opened(self) -> None:
        self.use("pointer" if len(self._session.table) else "add")

    def _refresh(self) -> None:
        view, run, table = self._session.experiment.view, self._state.trainer.run, self._session.table
        for name, action in self.flags.items():
            action.setChecked(getattr(view, name) is True)
        classes = table.label.categories if table.label else ()
        fresh_name = next(name for name in (*ascii_uppercase, "?" * len(classes)) if name not in classes)
        if self.gestures.pen not in (*classes, fresh_name):
            self.gestures.pen = (*classes, fresh_name)[0]
        self.pen.offer(
            [*((name, shown_name(table, name)) for name in classes), (fresh_name, tr("New class"))], self.gestures.pen
        )
        self.pen.setVisible(self.gestures.tool in PENS and table.label is not None)
        self._pen_label.setVisible(self.pen.isVisibleTo(self))
        if run is None:
            return
        model = run.fit.model
        self.flags["posterior"].setEnabled(bool(model and shares_of(model.geometry())))
        self.flags["posterior"].setChecked(bool(model and is_shaded(model, view)))
        self.flags["equal_axes"].setEnabled(run.fold.x.shape[1] > 1)
        self.flags["ambiguous"].setEnabled(view.ambiguous or len(run.fold.training.classes) > 2)
        kinds, names = available_views(run.fold, run.fit.model), run.fold.plan.samples.originals
        titles = parameters(View)["kind"].choices
        kind = view_kind(run.fold, view, model)
        self.kind.offer([(each, tr(titles[each])) for each in kinds], kind)
        self.kind.setVisible(len(kinds) > 1)
        for choice, position in zip((self.across, self.up), run.fold.plan.axes(view), strict=False):
            choice.offer(enumerate(names), position)
        for part in self._axis_parts:
            part.setVisible(kind == "features" and len(names) > 1)

    def _change(self, **values: Any) -> None:
        self._session.change(view=replace(self._session.experiment.view, **values))

    def _choose_kind(self, kind: object) -> None:
        self._change(kind=kind, x=self.across.currentIndex() + 1, y=self.up.currentIndex() + 1)

    def _choose_axis(self, axis: int, position: Any) -> None:
        """Choosing the other axis's feature swaps the two."""
        before = [self.across.currentIndex(), self.up.currentIndex()]
        after = before[::-1] if position == before[1 - axis] else [*before[:axis], position, *before[axis + 1 :]]
        self._change(x=after[0] + 1, y=after[1] + 1)

    def _choose_pen(self, name: object) -> None:
        self.gestures.pen = str(name)
