"""A form generated from a dataclass of parameters."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QWidget

from algorithms.core.parameters import Kind, Parameter, parameters
from algorithms.core.settings import changed
from gui.look.icons import icon
from gui.look.widgets import column, field_label, form_layout, label, row, say, tip, tool
from gui.panels.editors import Context, Editor, LossesEditor, PriorsEditor, make_editor
from resources.problem import Problem
from resources.translation import tr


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
        self.error = label(kind="alert", wrap=True)
        self.error.hide()
        self.advanced = tool("", more or tr("Advanced"), self._refresh)
        self.advanced.setCheckable(True)
        self.advanced.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(self._form, self.error, row(self.advanced, None), spacing=3))

    def display(self, settings: Any, context: Context | None = None) -> None:
        context = context or Context()
        if (settings, context) == (self._settings, self._context):
            return
        if type(settings) is not type(self._settings):
            self._rebuild(settings)
        if settings != self._settings:
            self.error.hide()
            usual = type(settings)()
            changed_names = [
                name
                for name, each in parameters(settings).items()
                if each.advanced and getattr(settings, name) != getattr(usual, name)
            ]
            self.advanced.setChecked(self.advanced.isChecked() or (self._unfolds_itself and bool(changed_names)))
        self._settings, self._context = settings, context
        self._refresh()

    def _rebuild(self, settings: Any) -> None:
        self._settings = None  # an editor that loses the focus as it goes has nothing left to edit
        while self._form.rowCount():
            taken = self._form.takeRow(0)
            for item in taken.labelItem, taken.fieldItem:
                if item and (widget := item.widget()):
                    widget.hide()
                    widget.deleteLater()
        self.editors, self._rows, self._hints = {}, {}, {}
        for name, definition in parameters(settings).items():
            editor = self.editors[name] = make_editor(definition, partial(self._report, type(settings), name))
            tip(editor, _help(definition))
            if definition.kind is Kind.FLAG:
                self._form.addRow(editor)
            else:
                caption = field_label(tr(definition.label))
                tip(caption, _help(definition))
                self._form.addRow(caption, editor)
            self._rows[name] = [editor]
            if isinstance(editor, PriorsEditor | LossesEditor):
                self._form.addRow(editor.below)
                self._rows[name].append(editor.below)
            self._hints[name] = label(kind="muted", wrap=True)
            self._form.addRow(self._hints[name])
        self.advanced.setChecked(False)

    def _refresh(self) -> None:
        folded_away = False
        for name, definition in parameters(self._settings).items():
            applies = definition.applies(self._settings) and (
                len(self._context.classes) > 2 or not definition.many_classes
            )
            folded_away |= applies and definition.advanced
            visible = applies and (self.advanced.isChecked() or not definition.advanced)
            for widget in self._rows[name]:
                self._form.setRowVisible(widget, visible)
            self.editors[name].display(getattr(self._settings, name), self._context)
            self._hints[name].setText(hint := self._context.hints.get(name, ""))
            self._form.setRowVisible(self._hints[name], visible and bool(hint))
        self.advanced.setVisible(folded_away)
        self.advanced.setIcon(icon("unfolded" if self.advanced.isChecked() else "folded"))

    def _report(self, kind: type, name: str, value: object, gesture: object) -> None:
        if type(self._settings) is not kind:
            return
        try:
            if isinstance(value, Problem):
                raise value
            definition = parameters(kind)[name]
            settings = changed(self._settings, name, definition.checked(tr(definition.label), value))
        except Problem as problem:
            say(self.error, str(problem))
            self._refresh()
        else:
            self.error.hide()
            self.edited.emit(settings, gesture)


def _help(definition: Parameter) -> str:
    numeric = definition.kind in (Kind.INTEGER, Kind.NUMBER)
    return tr(definition.help) + ("\n" + tr("Use {allowed}.", allowed=definition.allowed())) * numeric
