"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QSettings, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from separatrix.gui.actions.asking import answered
from separatrix.gui.actions.checking import Checking
from separatrix.gui.actions.exporting import Exporting
from separatrix.gui.actions.help import AlgorithmHelp, about
from separatrix.gui.actions.keyboard import ButtonGuard, commit_typing
from separatrix.gui.actions.language import LANGUAGES
from separatrix.gui.actions.opening import Opening, recent_files
from separatrix.gui.actions.saving import Saving
from separatrix.gui.experiment.definition import blank_canvas
from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.experiment.storage.lessons import SECTIONS, lesson_files
from separatrix.gui.figures.styles import EXPORT_STYLES
from separatrix.gui.panels.workspace import Workspace
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.theme.theme import theme
from separatrix.resources.translation import tr

Key = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    language_chosen = Signal()

    def __init__(
        self,
        window: QWidget,
        state: WindowState,
        workspace: Workspace,
        opening: Opening,
        saving: Saving,
        exporting: Exporting,
        checking: Checking,
    ) -> None:
        super().__init__(window)
        self._window, self._state, self._session, self._opening = window, state, state.session, opening
        self._usual_size = window.normalGeometry().size()
        ButtonGuard(window, self)
        self._file_menu(workspace, saving, exporting)
        edit = self.addMenu(tr("&Edit"))
        self.undo = _add(edit, tr("Undo"), self._session.undo, Key.Undo)
        self.redo = _add(edit, tr("Redo"), self._session.redo, Key.Redo)
        edit.addSeparator()
        _add(edit, tr("Paste cells as new data"), opening.paste, Key.Paste)
        _add(edit, tr("Edit the lesson…"), self._edit_lesson)
        self._view_menu(workspace)
        run = self.addMenu(tr("&Run"))
        _add(run, tr("Train"), workspace.train_bar.train.click, "Ctrl+R")
        run.addAction(tr("Stop"), QKeySequence("Esc"), self._stop)  # at once, whatever is being typed
        run.addSeparator()
        self._check_menu(run.addMenu(tr("Check my code")), checking)
        run.addSeparator()
        run.addActions(list(workspace.playback.commands.values()))
        self.lessons = self.addMenu(tr("&Lessons"))
        self.lessons.aboutToShow.connect(self._list_lessons)
        help_menu = self.addMenu(tr("&Help"))
        _add(help_menu, tr("About this algorithm"), self._explain_algorithm, Key.HelpContents)
        _add(help_menu, tr("About Separatrix"), lambda: answered(about(window)))
        state.help_requested.connect(self._explain_algorithm)
        self._session.changed.connect(self._refresh)
        self._refresh()

    def _file_menu(self, workspace: Workspace, saving: Saving, exporting: Exporting) -> None:
        menu, decision = self.addMenu(tr("&File")), workspace.decision
        _add(menu, tr("New blank canvas"), lambda: self._session.open(blank_canvas(self._session.experiment)), Key.New)
        _add(menu, tr("Open…"), self._opening.ask_for_files, Key.Open)
        self.recent = menu.addMenu(tr("Open recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        _add(menu, tr("Save"), saving.save, Key.Save)
        _add(menu, tr("Save as…"), saving.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        _add(menu, tr("Choose the test file…"), self._opening.ask_for_test_file)
        export = partial(_add, menu, results=True)
        export(tr("Classify a file…"), exporting.classify_file)
        menu.addSeparator()
        export(tr("Export the report…"), exporting.report, "Ctrl+Shift+E")
        export(tr("Export what is shown…"), workspace.export_shown, "Ctrl+E")
        export(tr("Export the decision plot…"), workspace.plot_bar.export.click)
        export(tr("Export the loss plot…"), lambda: exporting.figures(workspace.details.figures))
        export(tr("Export the animation…"), lambda: exporting.animation(decision.scene_shown, decision.box))
        export(tr("Export the update table…"), exporting.updates)
        export(tr("Export the predictions…"), exporting.predictions)
        export(tr("Export the model…"), exporting.model)
        styles = {name: tr(style.title) for name, style in EXPORT_STYLES.items()}
        _setting(menu.addMenu(tr("Style of exports")), "export/style", styles, lambda _: None)
        menu.addSeparator()
        _add(menu, tr("Quit"), self._window.close, "Ctrl+Q")

    def _view_menu(self, workspace: Workspace) -> None:
        menu = self.addMenu(tr("&View"))
        tabs = workspace.tabs
        for index in range(tabs.count()):
            _add(menu, tabs.tabText(index), partial(tabs.setCurrentIndex, index), f"Ctrl+{index + 1}")
        menu.addSeparator()
        _add(menu, tr("Show all the points"), workspace.decision.fit, "Ctrl+0")
        menu.addActions(list(workspace.plot_bar.flags.values()))
        menu.addSeparator()
        menu.addActions(list(workspace.folds.values()))
        self.presentation = _add(menu, tr("Presentation"), lambda: self._present(not theme().presenting), "F5")
        self.presentation.setCheckable(True)
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        _setting(menu.addMenu(tr("Theme")), "theme", themes, theme().choose)
        languages = {"system": tr("As the system"), **LANGUAGES}
        _setting(menu.addMenu(tr("Language")), "language", languages, lambda _: self.language_chosen.emit())

    def _check_menu(self, menu: QMenu, checking: Checking) -> None:
        _add(menu, tr("Choose my program or table…"), checking.choose_file, "Ctrl+K")
        _add(menu, tr("Paste my table"), checking.paste, "Ctrl+Shift+V")
        menu.addSeparator()
        _add(menu, tr("Write a Python starter…"), lambda: checking.write_starter("python"), results=True)
        _add(menu, tr("Write an Octave starter…"), lambda: checking.write_starter("octave"), results=True)
        menu.addSeparator()
        self.end_check = _add(menu, tr("End the check"), self._state.checker.end)
        self._state.checker.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.end_check.setEnabled(self._state.checker.source is not None)
        self.undo.setEnabled(self._session.can_undo)
        self.redo.setEnabled(self._session.can_redo)

    def _stop(self) -> None:
        """Esc stops whatever is running, or else leaves the presentation."""
        state = self._state
        workers = (
            state.comparer.worker,
            state.sweeper.worker,
            state.other_tester.worker,
            state.one_out.worker,
            self._session.loader,
        )
        running = [worker for worker in workers if worker.busy]
        if not running and not state.trainer.training and not state.checker.worker.busy:
            self._present(False)
        state.checker.stop()
        state.trainer.stop()
        for worker in running:
            worker.cancel()

    def _present(self, presenting: bool) -> None:
        self.presentation.setChecked(presenting)
        if presenting == theme().presenting:
            return
        window, full = self._window, Qt.WindowState.WindowFullScreen
        if presenting:
            self._usual_size = window.size()  # the larger type may stretch the window before it fills the screen
        theme().present(presenting, window.screen().size().width())
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # the least size has changed
        window.setWindowState(window.windowState() | full if presenting else window.windowState() & ~full)
        if not presenting and not window.isMaximized():
            window.resize(self._usual_size)

    def _list_recent(self) -> None:
        self.recent.clear()
        for paths in recent_files():
            name = ", ".join(path.name for path in paths).replace("&", "&&")
            _add(self.recent, name, partial(self._opening.open_files, paths)).setStatusTip(str(paths[0].parent))
        if self.recent.isEmpty():
            self.recent.addAction(tr("Nothing yet")).setEnabled(False)

    def _list_lessons(self) -> None:
        """Read when first wanted, to keep it out of the launch."""
        for section, title in SECTIONS.items() if self.lessons.isEmpty() else ():
            menu = self.lessons if section == "course" else self.lessons.addMenu(tr(title))
            for experiment in map(read_experiment, lesson_files(section)):
                if experiment.lesson:
                    _add(menu, tr(experiment.lesson.title), partial(self._session.open, experiment))
            if section == "course":
                self.lessons.addSeparator()

    def _edit_lesson(self) -> None:
        from separatrix.gui.actions.lesson_editor import edit_lesson

        edit_lesson(self._window, self._session)

    def _explain_algorithm(self) -> None:
        answered(AlgorithmHelp(self._window, self._session.experiment.model))


def _add(
    menu: QMenu, text: str, command: Callable[[], object], key: str | Key | None = None, results: bool = False
) -> QAction:
    """What is being typed is entered first. A command that uses the `results` waits for them."""
    action = menu.addAction(text)
    if key is not None:
        action.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    action.triggered.connect(lambda: commit_typing(results) and command())
    return action


def _setting(menu: QMenu, key: str, choices: Mapping[str, str], chosen: Callable[[str], object]) -> None:
    """A remembered choice of one among several, at first the first."""

    def choose(value: str) -> None:
        QSettings().setValue(key, value)
        chosen(value)

    group = QActionGroup(menu)
    for value, text in choices.items():
        action = group.addAction(_add(menu, text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == QSettings().value(key, next(iter(choices))))
