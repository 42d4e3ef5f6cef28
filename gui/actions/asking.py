"""The questions that the window asks: which file, and yes or no."""

import re
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QMessageBox, QWidget

from separatrix.gui.figures.styles import EXPORT_STYLES
from separatrix.gui.state.window_state import shut_down
from separatrix.resources.translation import tr

Button = QMessageBox.StandardButton


def chosen_style() -> str:
    name = str(QSettings().value("export/style", "app"))
    return name if name in EXPORT_STYLES else "app"


class Dialog(QDialog):
    """Its workers and timers end with it."""

    def done(self, result: int) -> None:
        shut_down(self)
        super().done(result)


def answered(dialog: QDialog) -> bool:
    """Run a dialog. Its widgets can still be read afterwards, until control returns to the event loop."""
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def ok_and_cancel(dialog: QDialog, ok_text: str) -> QDialogButtonBox:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
    ok.setText(ok_text)
    ok.setProperty("kind", "primary")
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def _file_dialog(parent: QWidget, caption: str, folder_key: str) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return QFileDialog(parent, caption, str(QSettings().value(folder_key, documents)))


def _chosen(dialog: QFileDialog, folder_key: str) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if answered(dialog) else []
    if paths:
        QSettings().setValue(folder_key, str(paths[0].parent))
    return paths


def files_to_open(parent: QWidget, caption: str, several: bool = True) -> list[Path]:
    dialog = _file_dialog(parent, caption, "folders/open")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)
    return _chosen(dialog, "folders/open")


def answer_file(parent: QWidget, caption: str) -> Path | None:
    dialog = _file_dialog(parent, caption, "folders/answers")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return next(iter(_chosen(dialog, "folders/answers")), None)


def answer_folder(parent: QWidget, caption: str) -> Path | None:
    """`answer_file` then starts in it."""
    dialog = _file_dialog(parent, caption, "folders/answers")
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    if not answered(dialog):
        return None
    QSettings().setValue("folders/answers", folder := dialog.selectedFiles()[0])
    return Path(folder)


def file_to_save(parent: QWidget, caption: str, name: str, formats: Mapping[str, str]) -> Path | None:
    """`formats` maps suffixes to labels. The dialog adds the suffix itself, so it asks before replacing that file."""
    dialog = _file_dialog(parent, caption, "folders/save")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    filters = {f"{tr(text)} (*{suffix})": suffix for suffix, text in formats.items()}
    dialog.setNameFilters(list(filters))
    dialog.setDefaultSuffix(next(iter(formats)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile((re.sub(r"\W+", "-", name).strip("-").lower()[:60] or "separatrix") + next(iter(formats)))
    return next(iter(_chosen(dialog, "folders/save")), None)


def question(parent: QWidget, text: str, buttons: Button, default: Button, titles: Mapping[Button, str] = {}) -> Button:
    box = QMessageBox(QMessageBox.Icon.Question, "Separatrix", text, buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for button, title in titles.items():
        box.button(button).setText(title)
    box.setDefaultButton(default)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


def agrees(parent: QWidget, text: str, yes: str) -> bool:
    """To something that may do harm, so Enter cancels."""
    return question(parent, text, Button.Yes | Button.Cancel, Button.Cancel, {Button.Yes: yes}) == Button.Yes
