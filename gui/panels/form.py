"""A form generated from a dataclass of parameters."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from separatrix.algorithms.base.parameters import Kind, Parameter, changed, parameters
from separatrix.gui.panels.centres import with_fitting_centres
from separatrix.gui.panels.class_editors import LossesEditor, PriorsEditor
from separatrix.gui.panels.editors import ChoiceEditor, Context, FlagEditor, ListEditor, NumberEditor, Report
from separatrix.gui.panels.gaussian_editor import GaussianEditor
from separatrix.gui.panels.in_view import bring_into_view
from separatrix.gui.theme.icons import icon
from separatrix.gui.widgets.basic import Choice, column, field_label, form_layout, label, row, say, tip, tool
from separatrix.gui.widgets.refusal import refuse_typing
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

Editor = ChoiceEditor | FlagEditor | NumberEditor | ListEditor | PriorsEditor | LossesEditor | GaussianEditor
EDITORS: dict[Kind, Callable[[Parameter, Report], Editor]] = {
    Kind.CHOICE: ChoiceEditor,
    Kind.FLAG: FlagEditor,
    Kind.INTEGER: NumberEditor,
    Kind.NUMBER: NumberEditor,
    Kind.PRIORS: PriorsEditor,
    Kind.LOSSES: LossesEditor,
    Kind.MEANS: GaussianEditor,
    Kind.COVARIANCES: GaussianEditor,
    Kind.CENTRES: GaussianEditor,
}


class SettingsForm(QWidget):
    edited = Signal(object, object)  # the new settings, and the gesture

    def __init__(self, more: str = "") -> None:
        """`more` names a fold that stays shut until it is opened, even over settings that were changed."""
        super().__init__()
        self._settings: Any = None
        self._context, self._unfolds_itself = Context(), not more
        self.editors: dict[str, Editor] = {}
        self._rows: dict[str, list[QWidget]] = {}
        self._hints: dict[str, QLabel] = {}
        self._form = form_layout()
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.error = label(kind="alert", wrap=True)
        self.error.hide()
        self.advanced = tool("", more or tr("Advanced"), self._refresh)
        self.advanced.setCheckable(True)
        self.advanced.setIcon(icon("folded"))
        self.advanced.toggled.connect(lambda on: self.advanced.setIcon(icon("unfolded" if on else "folded")))
        self.advanced.clicked.connect(lambda: bring_into_view(self.advanced))  # it stays below the rows it unfolds
        self.advanced.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(self._form, self.error, row(self.advanced, None), spacing=3))

    def display(self, settings: Any, context: Context | None = None) -> None:
        context = context or Context()
        if (settings, context) == (self._settings, self._context):
            return
        if type(settings) is not type(self._settings):
            self._clear()
        if settings != self._settings:
            self.error.hide()
            usual = type(settings)()
            folded = (name for name, each in parameters(settings).items() if each.advanced)
            if self._unfolds_itself and any(getattr(settings, name) != getattr(usual, name) for name in folded):
                self.advanced.setChecked(True)
        classes, self._settings, self._context = self._context.classes, settings, context
        self._refresh()
        if context.classes != classes:  # the priors have new rows
            self._order_tabs()

    def _clear(self) -> None:
        self._settings = None  # an editor that loses the focus as it goes has nothing left to edit
        while self._form.rowCount():
            taken = self._form.takeRow(0)
            for item in taken.labelItem, taken.fieldItem:
                if item and (widget := item.widget()):
                    widget.hide()
                    widget.deleteLater()
        self.editors, self._rows, self._hints = {}, {}, {}
        self.advanced.setChecked(False)

    def _refresh(self) -> None:
        """A row is made when it is first shown: making them all would stall the window at each new algorithm."""
        folded_away, place, count = False, 0, len(self.editors)
        many_classes = len(self._context.classes) > 2
        for name, definition in parameters(self._settings).items():
            applies = definition.applies(self._settings) and (many_classes or not definition.many_classes)
            folded_away |= applies and definition.advanced
            visible = applies and (self.advanced.isChecked() or not definition.advanced)
            if visible and name not in self.editors:
                self._add_rows(place, name, definition)
            if name not in self.editors:
                continue
            for widget in self._rows[name]:
                self._show_row(widget, visible)
            self.editors[name].display(getattr(self._settings, name), self._context)
            place += len(self._rows[name])
            place += self._show_hint(place, name, self._context.hints.get(name, "") if visible else "")
        self.advanced.setVisible(folded_away)
        if len(self.editors) > count:
            self._order_tabs()

    def _show_row(self, widget: QWidget, visible: bool) -> None:
        """Qt lays the whole panel out again even when nothing changes."""
        if self._form.isRowVisible(widget) != visible:
            self._form.setRowVisible(widget, visible)

    def _add_rows(self, place: int, name: str, definition: Parameter) -> None:
        report = partial(self._report, type(self._settings), name)
        editor = self.editors[name] = EDITORS.get(definition.kind, ListEditor)(definition, report)
        tip(editor, _help(definition))
        for choice in [editor] if isinstance(editor, Choice) else editor.findChildren(Choice):
            choice.keep_whole()
        if definition.kind is Kind.FLAG:
            self._form.insertRow(place, editor)
        else:
            caption = field_label(tr(definition.label))
            tip(caption, _help(definition))
            self._form.insertRow(place, caption, editor)
        self._rows[name] = [editor]
        if isinstance(editor, PriorsEditor | LossesEditor | GaussianEditor):
            self._form.insertRow(place + 1, editor.below)
            self._rows[name].append(editor.below)

    def _show_hint(self, place: int, name: str, hint: str) -> bool:
        """Whether the parameter has a row for one."""
        if hint and name not in self._hints:
            self._hints[name] = label(kind="muted", wrap=True)
            self._form.insertRow(place, self._hints[name])
        if name in self._hints:
            self._hints[name].setText(hint)
            self._show_row(self._hints[name], bool(hint))
        return name in self._hints

    def _order_tabs(self) -> None:
        """Qt would put new widgets last in the whole window. They go, from the top, where Advanced is."""
        rows = [row for name in parameters(self._settings) for row in self._rows.get(name, ())]
        widgets = [each for row in rows for each in (row, *row.findChildren(QWidget))]
        stops = [
            each
            for each in widgets
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy() and each.window() is self.window()
        ]
        for before, after in pairwise([self.advanced, *stops, self.advanced]):
            QWidget.setTabOrder(before, after)

    def _report(self, kind: type, name: str, value: object, gesture: object) -> None:
        if type(self._settings) is not kind:
            return
        try:
            if isinstance(value, UserError):
                raise value
            definition = parameters(kind)[name]
            settings = changed(self._settings, name, definition.checked(tr(definition.label), value))
            settings = with_fitting_centres(settings, self._context.samples)
        except UserError as problem:
            say(self.error, str(problem))
            refuse_typing(self)
            self._refresh()
        else:
            self.error.hide()
            self.edited.emit(settings, gesture)


def _help(definition: Parameter) -> str:
    if definition.kind not in (Kind.INTEGER, Kind.NUMBER):
        return tr(definition.help)
    return tr(definition.help) + "\n" + tr("Use {allowed}.", allowed=definition.allowed())
