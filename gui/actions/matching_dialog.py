"""Matching a test file's labels to the classes."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QDialog, QWidget

from separatrix.gui.actions.asking import ok_and_cancel
from separatrix.gui.widgets.basic import Choice, column, form_layout, label, scrolling
from separatrix.resources.translation import tr


class MatchingDialog(QDialog):
    def __init__(
        self, parent: QWidget, name: str, suggested: Mapping[str, str], classes: Sequence[str], labelled: bool
    ) -> None:
        """A file that is not `labelled` has only its name for a label, which may stand for one class or for none."""
        super().__init__(parent)
        self.setWindowTitle(tr("Match the test file's labels"))
        self.choices = {found: Choice(found, None, 16) for found in suggested}
        form = form_layout()
        for found, choice in self.choices.items():
            other = ("", tr("Leave these rows out")) if labelled else (None, tr("No class: classify its rows"))
            choice.offer([*((each, each) for each in classes), other], suggested[found] if labelled else None)
            form.addRow(label(tr("{label} means", label=repr(found))), choice)
        text = tr(
            "The labels of {name} are not the names of the classes. Each is matched below to the class "
            "whose mean is nearest to its own: check that this is right.",
            name=name,
        )
        if not labelled:
            text = tr("{name} has no class column. If all its rows are of one class, choose that class.", name=name)
        rows, buttons = scrolling(form), ok_and_cancel(self, tr("Use this"))
        self.setLayout(column(label(text, wrap=True), rows, buttons, grow=rows, spacing=10, margins=(14,)))
        self.resize(420, 150 + 32 * min(len(suggested), 10))

    @property
    def labels(self) -> tuple[tuple[str, str], ...]:
        return tuple((found, str(choice.value)) for found, choice in self.choices.items() if choice.value is not None)
