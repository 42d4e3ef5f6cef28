"""Features made from the others by typed formulas."""

import re
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from separatrix.data.catalog import shown_name
from separatrix.data.formulas import FUNCTIONS, renamed
from separatrix.data.samples import chosen_formulas, listing
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.widgets.basic import column, label, named, row, say, tip, tool
from separatrix.gui.widgets.refusal import refuse_typing
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

NAMED = re.compile(r"""([^="'“]+)=(.*)""")  # a quoted feature may hold an = of its own


class FormulaRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.field = named(QLineEdit(placeholderText=tr("Such as x1^2 or abs(x1 - x2)")), tr("Formula"))
        advice = tr(
            "Use + - * / ^, pi, and {functions}. Write a feature as x1, x2… or by its name, quoted if it has spaces. "
            "To name the result, write gap = abs(x1 - x2)."
        )
        tip(self.field, advice.format(functions=", ".join(FUNCTIONS)))
        self.remove = tool("close", tr("Remove this derived feature"))
        self.setLayout(row(self.field, self.remove, grow=self.field, spacing=2))


class DerivedPanel(QWidget):
    """A row for each formula, and while one is being added, an empty row after them."""

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._session, self._trainer = state.session, state.trainer
        self._formulas = self._session.experiment.selection.derived
        self.rows: list[FormulaRow] = []
        self.add = tool("", tr("Add a formula"), self._begin)
        tip(self.add, tr("Make a new feature from the others, such as x1^2."))
        self.problem, self.key = label(kind="alert", wrap=True), label(kind="muted", wrap=True)
        self._list = column(spacing=2)
        self.setLayout(column(self._list, self.problem, self.key, row(self.add, None), spacing=2))
        self._session.changed.connect(self._follow)
        self._session.opened.connect(self._show)
        self._trainer.changed.connect(self._show_key)
        self._show()

    def _follow(self) -> None:
        if self._session.experiment.selection.derived != self._formulas:
            self._show()

    def _show(self, adding: bool = False) -> None:
        self._formulas = self._session.experiment.selection.derived
        texts = [formula if name == formula else f"{name} = {formula}" for name, formula in self._formulas]
        texts += [""] if adding else []
        while len(self.rows) < len(texts):
            self._make_row(len(self.rows))
        for index, each in enumerate(self.rows):
            each.field.setText(texts[index] if index < len(texts) else "")
            each.field.setCursorPosition(0)
        for index, each in enumerate(self.rows):  # only now, since a field that is hidden commits what it holds
            each.setVisible(index < len(texts))
        say(self.problem, "")
        self._show_key()

    def _make_row(self, index: int) -> None:
        self.rows.append(made := FormulaRow())
        self._list.addWidget(made)
        self.setTabOrder(self.add.previousInFocusChain() or self, made.field)
        self.setTabOrder(made.field, made.remove)
        made.field.editingFinished.connect(lambda: self._commit(index))
        made.remove.clicked.connect(lambda: self._put(index, ""))

    def _show_key(self) -> None:
        """What x1, x2… stand for, unless features have such names of their own."""
        names = self._trainer.run.fold.plan.samples.originals if self._trainer.run else ()
        needed = self.rows and not self.rows[0].isHidden() and not any(re.fullmatch(r"x\d+", name) for name in names)
        pairs = [f"x{position}\u00a0{name}" for position, name in enumerate(names, 1)]
        say(self.key, listing(pairs, 4) if needed else "")

    def _begin(self) -> None:
        if not self.problem.text():  # a refused formula stays to be mended
            self._show(adding=True)
            self.rows[len(self._formulas)].field.setFocus()

    def _commit(self, index: int) -> None:
        if (field := self.rows[index].field).isModified():
            self._put(index, field.text().strip())

    def _put(self, index: int, text: str) -> None:
        """No text removes the formula."""
        experiment, match = self._session.experiment, NAMED.fullmatch(text)
        table = self._session.table
        # A saved formula must read the same in every language.
        own = {shown: each.name for each in table.columns if (shown := shown_name(table, each.name)) != each.name}
        formula = renamed(match[2].strip() if match else text, own)
        typed = [(match[1].strip() if match else formula, formula)] if text else []
        selection = replace(
            experiment.selection, derived=(*self._formulas[:index], *typed, *self._formulas[index + 1 :])
        )
        try:
            if typed:  # only as far as this one, so that several broken formulas can be mended in turn
                chosen_formulas(table, replace(selection, derived=selection.derived[: index + 1]))
        except UserError as problem:
            say(self.problem, str(problem))
            refuse_typing(self)
        else:
            self._session.edit(experiment.with_selection(selection))
            self._show()
