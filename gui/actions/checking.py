"""Check my code: the only way in for a student's answer, and so the only way that their program comes to be run."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from separatrix.data.samples import listing
from separatrix.gui.actions.asking import agrees, answer_file, answer_folder
from separatrix.gui.experiment.running import Run
from separatrix.gui.experiment.storage.atomic import replacing, replacing_all
from separatrix.gui.panels.banners import Notice
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr


class Checking(QObject):
    def __init__(self, window: QWidget, state: WindowState, notice: Notice) -> None:
        super().__init__(window)
        self._window, self._state, self._notice = window, state, notice
        self.worker = Worker(self)  # words a starter, which may hold all the rows
        self.worker.done.connect(self._save_starter)
        self.worker.failed.connect(self._refuse)
        state.checker.begun.connect(notice.clear)

    def choose_file(self) -> None:
        if path := answer_file(self._window, tr("Choose your Python program, or a table of your results")):
            self.check_file(path)

    def check_file(self, path: Path) -> None:
        from separatrix.gui.checking.reading import is_program

        warning = tr(
            "Run {name}?\n\nIt runs with your own rights, and can read, change or delete any file that you can. "
            "This is not a sandbox, so run only code that you trust.\n\n"
            "Until the check ends, it runs again when it is saved, or when the settings call for it.",
            name=path.name,
        )
        if not is_program(path) or agrees(self._window, warning, tr("Run it")):
            self._state.checker.begin(path)

    def paste(self) -> None:
        if (text := QApplication.clipboard().text()).strip():
            self._state.checker.begin(text)
        else:
            self._refuse(UserError(tr("There is nothing to paste. Copy the numbers that your program printed first.")))

    def write_starter(self, language: str) -> None:
        trainer = self._state.trainer
        if trainer.run and trainer.fresh and trainer.run.fit.model:
            self.worker.start(_starter(trainer.run, language))
        else:
            self._refuse(UserError(tr("There is no trained model for these settings. Train one first.")))

    def _save_starter(self, files: Mapping[str, str]) -> None:
        if not (folder := answer_folder(self._window, tr("Choose a folder for the starter"))):
            return
        taken = [name for name in files if (folder / name).exists()]
        warning = tr("This folder already holds {names}. Replace what is there?", names=listing(taken))
        if taken and not agrees(self._window, warning, tr("Replace")):
            return
        with self._state.session.refusing():
            with replacing_all(folder / name for name in files) as drafts:
                for path, draft in drafts.items():
                    with replacing(draft) as file:
                        file.write(files[path.name].encode())
            text = tr(
                "Wrote {names} in {folder}. Complete {name} in your editor, then have it checked.",
                name=next(iter(files)),
                names=listing(list(files)),
                folder=folder,
            )
            self._notice.tell(text, [(tr("Check my code…"), self.choose_file)])

    def _refuse(self, problem: UserError) -> None:
        self._notice.tell(str(problem))


def _starter(run: Run, language: str) -> Job:
    from separatrix.gui.checking.starters import starter_files

    yield None
    return starter_files(run, language)
