"""Opening data and experiments: by dialog, drop, paste, recent files and lessons, and mending what fails."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from PySide6.QtCore import QMimeData, QObject, QSettings, Qt
from PySide6.QtWidgets import QApplication, QWidget

from separatrix.data.download import DownloadFailed, adopt
from separatrix.data.editing import MOST_EDITABLE_CELLS
from separatrix.data.samples import Selection, all_classes, has_labels
from separatrix.data.source import FileMoved, Files, load_beside
from separatrix.data.table import Table
from separatrix.gui.actions.asking import answered, files_to_open
from separatrix.gui.actions.matching_dialog import MatchingDialog
from separatrix.gui.experiment.definition import Experiment, TestFile
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.experiment.folds import Loaded
from separatrix.gui.experiment.storage.file import is_experiment
from separatrix.gui.panels.banners import Notice, Remedy
from separatrix.gui.results.other_files import suggested_classes
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MOST_RECENT = 10
MOST_PASTED = 20 * MOST_EDITABLE_CELLS  # characters; pasted cells must fit in the experiment file


def recent_files() -> list[list[Path]]:
    """Files that were opened together stay together."""
    entries = QSettings().value("recent", [], list)
    assert isinstance(entries, list)
    return [[Path(name) for name in entry.split("\n")] for entry in entries]


def remember(paths: Sequence[Path]) -> None:
    entries = ["\n".join(str(path.absolute()) for path in each) for each in (paths, *recent_files())]
    QSettings().setValue("recent", list(dict.fromkeys(entries))[:MOST_RECENT])


def dropped_files(content: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]


class Opening(QObject):
    def __init__(self, window: QWidget, state: WindowState, notice: Notice) -> None:
        super().__init__(window)
        self._window, self._session, self._notice = window, state.session, notice
        self.worker = Worker(self)  # reads a test file before its labels are matched
        self.worker.done.connect(self._use_test_file)
        self.worker.failed.connect(self._refuse_test_file)
        state.open_requested.connect(self.ask_for_files)
        state.reading_requested.connect(self.review)
        state.test_file_requested.connect(self.ask_for_test_file)
        self._session.refused.connect(self._refuse)
        self._session.arrived.connect(self._arrived, Qt.ConnectionType.QueuedConnection)
        self._session.arrived.connect(notice.clear)
        self._reviewed: object = None
        self._test_files = Files(())
        self._pasted: TemporaryDirectory[str] | None = None

    def ask_for_files(self) -> None:
        self.open_files(files_to_open(self._window, tr("Open data or an experiment")))

    def open_files(self, paths: Sequence[Path]) -> None:
        experiments = list(filter(is_experiment, paths))
        if experiments and len(paths) > 1:
            self._refuse(UserError(tr("An experiment opens alone. Choose either one experiment, or data files.")))
        elif any(path.suffix.lower() == ".py" for path in paths):
            self._refuse(UserError(tr("A program is not data. To run and check it, use Run ▸ Check my code.")))
        elif experiments:
            self._session.open(experiments[0], experiments[0])
        elif paths:
            self._session.open(self._session.experiment.with_source(Files(tuple(paths))))

    def paste(self) -> None:
        self.take(QApplication.clipboard().mimeData())

    def take(self, content: QMimeData | None) -> None:
        if content and (paths := dropped_files(content)):
            self.open_files(paths)
        elif content and content.text().strip():
            self._open_text(content.text())
        else:
            self._refuse(UserError(tr("There is nothing to paste. Copy some cells from a spreadsheet first.")))

    def _open_text(self, text: str) -> None:
        """Through a temporary file, so that pasted cells are read, and can be reviewed, like any other."""
        if len(text) > MOST_PASTED or len(re.findall(r"[\t,;\n]| +", text)) > MOST_EDITABLE_CELLS:
            self._refuse(UserError(tr("That is too much to paste. Save it as a file, and open that.")))
            return
        self._pasted = self._pasted or TemporaryDirectory(prefix="separatrix-")
        path = Path(mkdtemp(dir=self._pasted.name)) / f"{tr('Pasted cells')}.txt"
        path.write_text(text, "utf-8-sig", errors="replace", newline="")
        self._session.open(self._session.experiment.with_source(Files((path,))), unsaved=True)

    def close(self) -> None:
        if self._pasted:
            self._pasted.cleanup()

    def review(self) -> None:
        """Choose again how the open files are read."""
        experiment = self._session.experiment
        if not isinstance(source := experiment.source, Files):
            return
        files = self._reviewed_files(source, self._session.table)
        table, taken = self._session.table, self._session.table.read_as.label
        if files and files.options == source.options and table.class_is_open and isinstance(taken, int):
            self._reviewed = files = files.with_class(table, taken)  # the question is answered
            self._session.change(source=files)
        elif files and files.options != source.options:
            self._reviewed = files
            self._session.edit(replace(experiment.with_selection(Selection()), source=files))

    def ask_for_test_file(self) -> None:
        if paths := files_to_open(self._window, tr("Choose the test file")):
            self._test_files = Files(tuple(paths))
            self.worker.start(_test_table(self._test_files, self._session.loaded))

    def _review_test_file(self, table: Table | None = None) -> None:
        if reviewed := self._reviewed_files(self._test_files, table, self._session.loaded):
            self._test_files = reviewed
            self.worker.start(_test_table(reviewed, self._session.loaded, confirmed=True))

    def _refuse_test_file(self, problem: UserError) -> None:
        self._notice.tell(str(problem), [(tr("Choose how to read it…"), lambda: self._review_test_file())])

    def _reviewed_files(self, files: Files, table: Table | None, beside: Loaded | None = None) -> Files | None:
        from separatrix.gui.actions.reading_dialog import ReadingDialog

        dialog = ReadingDialog(self._window, files, table, beside)
        return dialog.files if answered(dialog) else None

    def _use_test_file(self, read: tuple[Files, Table, dict[str, str] | None]) -> None:
        files, table, suggested = read
        if suggested is None:
            self._review_test_file(table)
            return
        classes = all_classes(self._session.table)
        labels: tuple[tuple[str, str], ...] = ()
        if not set(suggested) <= set(classes):
            dialog = MatchingDialog(
                self._window, files.paths[0].name, suggested, classes, has_labels(table, self._session.table, {})
            )
            if not answered(dialog):
                return
            labels = dialog.labels
        self._session.change(test_file=TestFile(files, labels), evaluation=Evaluation(method="test-file"), split=0)

    def _arrived(self) -> None:
        session = self._session
        source, path = session.experiment.source, session.document.path
        if path:
            remember([path])
        elif isinstance(source, Files):
            if session.document.saved:  # pasted cells have no lasting file
                remember(source.paths)
            if session.table.doubts and source != self._reviewed:
                self._reviewed = source
                self.review()

    def _refuse(self, problem: UserError, experiment: Experiment | None = None) -> None:
        remedies: list[Remedy] = []
        if experiment and isinstance(problem, DownloadFailed):
            remedies = [
                (tr("Locate the file…"), lambda: self._locate_download(problem, experiment)),
                (tr("Try again"), lambda: self._session.retry(experiment)),
            ]
        elif experiment and isinstance(problem, FileMoved):
            remedies = [(tr("Locate the file…"), lambda: self._locate(problem, experiment))]
            if problem.path.exists():
                remedies.append(
                    (tr("Use it as it is"), lambda: self._mend(experiment, problem.files, problem.mended(problem.path)))
                )
        elif experiment and isinstance(files := experiment.source, Files):
            remedies = [
                (tr("Choose how to read it…"), lambda: self._mend(experiment, files, self._reviewed_files(files, None)))
            ]
        self._notice.tell(str(problem), remedies)

    def _locate_download(self, problem: DownloadFailed, experiment: Experiment) -> None:
        for path in files_to_open(self._window, tr("Locate {name}", name=problem.remote.cached.name), several=False):
            try:
                adopt(problem.remote, path)
            except UserError as wrong:
                self._refuse(DownloadFailed(str(wrong), problem.remote), experiment)
            else:
                self._session.retry(experiment)

    def _locate(self, problem: FileMoved, experiment: Experiment) -> None:
        for path in files_to_open(self._window, tr("Locate {name}", name=problem.path.name), several=False):
            self._mend(experiment, problem.files, problem.mended(path))

    def _mend(self, experiment: Experiment, old: Files, new: Files | None) -> None:
        self._reviewed = new
        if new and experiment.source == old:
            self._session.retry(replace(experiment, source=new))
        elif new and experiment.test_file:
            self._session.retry(replace(experiment, test_file=replace(experiment.test_file, source=new)))


def _test_table(files: Files, loaded: Loaded, confirmed: bool = False) -> Job:
    table = yield from load_beside(files, loaded.table)
    needs_a_look = table.doubts or table.read_as.rearranged or table.read_as.transposed
    return files, table, None if needs_a_look and not confirmed else suggested_classes(table, loaded)
