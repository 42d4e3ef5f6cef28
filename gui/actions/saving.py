"""Saving experiments."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QWidget

from separatrix.gui.actions.asking import Button, file_to_save, question
from separatrix.gui.actions.opening import remember
from separatrix.gui.experiment.automatic import settled
from separatrix.gui.experiment.storage.file import SUFFIX, is_experiment, read_text, save_experiment
from separatrix.gui.state.window_state import WindowState
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

FORMATS = {SUFFIX: QT_TR_NOOP("Separatrix experiment")}


def own_folder(name: str) -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / name


class Saving(QObject):
    def __init__(self, window: QWidget, state: WindowState) -> None:
        super().__init__(window)
        self._window, self._state, self._session = window, state, state.session
        self._session.may_discard = self.may_discard

    def save(self) -> bool:
        path, known = self._session.document.path, self._session.document.text
        if path is None:
            return self.save_as()
        found = None if path.exists() else known
        with suppress(UserError):
            found = read_text(path)
        if found == known:
            return self._write(path, known)
        answer = question(
            self._window,
            tr("{name} has been changed in another window or program. Replace those changes?", name=path.name),
            Button.Save | Button.Discard | Button.Cancel,
            Button.Save,
            {Button.Save: tr("Save as…"), Button.Discard: tr("Replace")},
        )
        if answer == Button.Save:
            return self.save_as()
        return answer == Button.Discard and self._write(path, found or known)

    def save_as(self) -> bool:
        old = self._session.document.path
        path = file_to_save(
            self._window, tr("Save the experiment"), old.stem if old else self._session.table.name, FORMATS
        )
        if path and not is_experiment(path):
            self._session.refused.emit(UserError(tr("An experiment's name must end in {suffix}.", suffix=SUFFIX)), None)
            return False
        return path is not None and self._write(path, self._session.document.text)

    def may_discard(self) -> bool:
        if not self._session.unsaved:
            return True
        buttons = Button.Save | Button.Discard | Button.Cancel
        answer = question(self._window, tr("Save this experiment first?"), buttons, Button.Save)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def _write(self, path: Path, before: str) -> bool:
        loaded = self._session.loaded
        with self._session.refusing():
            self._session.mark_saved(path, save_experiment(replace(loaded, experiment=settled(loaded)), path, before))
            remember([path])
            self._state.told.emit(tr("Saved {path}", path=path))
            return True
        return False
