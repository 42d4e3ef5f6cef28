"""Exports. Each runs on the worker, in turn, with progress and Cancel, and imports its writer when first used."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from separatrix.algorithms.base.sheets import Sheet
from separatrix.data.source import Files
from separatrix.gui.actions.asking import answered, chosen_style, file_to_save, files_to_open
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.marks import Box, Figure
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.styles import EXPORT_STYLES
from separatrix.gui.results.other_files import classified_file
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.gui.results.tables import update_sheet
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

ANIMATION_FORMATS = {".gif": QT_TR_NOOP("Animated GIF"), ".png": QT_TR_NOOP("Numbered PNG frames")}
ANIMATION_DPI = 130


class Exporting(QObject):
    def __init__(self, window: QWidget, state: WindowState) -> None:
        super().__init__(window)
        self._window, self._state, self._session = window, state, state.session
        self._queue: deque[Job] = deque()
        self.worker = Worker(self)
        self.worker.done.connect(self._finished)
        self.worker.failed.connect(self._failed)
        self.worker.cancelled.connect(self._queue.clear)
        state.figures_export_requested.connect(self.figures)
        state.figures_copy_requested.connect(self.copy_figures)
        state.diagram_animation_requested.connect(self.diagram_animation)
        state.sheet_export_requested.connect(self.sheet)
        state.report_requested.connect(self.report)

    def figures(self, figures: Sequence[Figure]) -> None:
        from separatrix.gui.actions.figure_dialog import FigureDialog
        from separatrix.gui.export.figures import FIGURE_FORMATS, render, save_figure

        if not self._drawable(figures) or not answered(dialog := FigureDialog(self._window, figures)):
            return
        page = dialog.page
        if dialog.copying:
            self._start(_once(lambda: render(figures, page, "png")))
        elif path := file_to_save(self._window, tr("Export figure"), page.title or figures[0].title, FIGURE_FORMATS):
            self._write(path, _once(lambda: save_figure(figures, page, path)))

    def copy_figures(self, figures: Sequence[Figure]) -> None:
        from separatrix.gui.export.figures import render, usual_page

        style = EXPORT_STYLES[chosen_style()]
        if self._drawable(figures):
            self._start(_once(lambda: render(figures, usual_page(figures, style), "png")))

    def sheet(self, sheet: Sheet) -> None:
        from separatrix.gui.export.tables import TABLE_FORMATS, save_table

        if path := file_to_save(self._window, tr("Export table"), sheet.title, TABLE_FORMATS):
            self._write(path, save_table(sheet, path))

    def updates(self) -> None:
        if (run := self._stepped_run()) and run.fit.history:
            self.sheet(update_sheet(run, self._state.playback.by_update))

    def predictions(self) -> None:
        if run := self._trained_run():
            self.sheet(prediction_sheet(run))

    def model(self) -> None:
        from separatrix.gui.export.code import MODEL_FORMATS, save_model

        run = self._trained_run()
        if run and (path := file_to_save(self._window, tr("Export the model"), "model", MODEL_FORMATS)):
            self._write(path, _once(lambda: save_model(run, path)))

    def animation(self, scene: Scene | None, box: Box) -> None:
        from separatrix.gui.export.frames import run_frames

        if (run := self._stepped_run()) and scene:
            view, state = self._session.experiment.view, self._state
            self._animate(run, run_frames(run, scene, view, box, state.playback.by_update, state.checker.verdict))

    def diagram_animation(self) -> None:
        from separatrix.gui.export.frames import diagram_frames

        if run := self._stepped_run():
            self._animate(run, diagram_frames(run, self._state.playback.by_update))

    def _animate(self, run: Run, frames: Job) -> None:
        from separatrix.gui.export.animation import save_animation
        from separatrix.gui.export.page import Page

        if path := file_to_save(self._window, tr("Export the animation"), run.algorithm.key, ANIMATION_FORMATS):
            page = Page(dpi=ANIMATION_DPI, style=EXPORT_STYLES[chosen_style()])
            self._write(path, save_animation(frames, path, page))

    def report(self) -> None:
        """It holds the comparison on screen if that is complete, and otherwise runs its own."""
        from separatrix.gui.actions.report_dialog import ReportDialog
        from separatrix.gui.export.report import REPORT_FORMATS, save_joint_report

        if not answered(dialog := ReportDialog(self._window, self._session.loaded)):
            return
        files, outline = dialog.files, dialog.outline
        if path := file_to_save(self._window, tr("Export the report"), outline.title or tr("report"), REPORT_FORMATS):
            shown = self._state.comparer.result
            own = self._session.loaded, shown if shown and shown.progress == 1 else None
            subjects = [file or own for file in files]
            self._write(path, save_joint_report(subjects, outline, path, EXPORT_STYLES[chosen_style()]))

    def classify_file(self) -> None:
        from separatrix.gui.actions.reading_dialog import ReadingDialog
        from separatrix.gui.export.tables import TABLE_FORMATS

        run, experiment = self._trained_run(), self._session.experiment
        if not run or not (paths := files_to_open(self._window, tr("Choose a file to classify"))):
            return
        dialog = ReadingDialog(self._window, Files(tuple(paths)), beside=self._session.loaded)
        if not answered(dialog):
            return
        files, name = dialog.files, tr("{name} predictions", name=paths[0].stem)
        if path := file_to_save(self._window, tr("Save it with its predictions"), name, TABLE_FORMATS):
            self._write(path, _then_save(classified_file(files, run, experiment), path))

    def _drawable(self, figures: Sequence[Figure]) -> bool:
        trainer = self._state.trainer
        if figures and trainer.fresh and not trainer.stale:
            return True
        self._failed(UserError(tr("There is no figure for these settings yet. Let training finish first.")))
        return False

    def _trained_run(self) -> Run | None:
        run = self._state.trainer.run
        if run and self._state.trainer.fresh and run.predicted is not None:
            return run
        self._failed(UserError(tr("There is no trained model for these settings. Train one first.")))
        return None

    def _stepped_run(self) -> Run | None:
        run = self._state.trainer.run
        if run and self._state.trainer.fresh and run.fit.history:
            return run
        self._failed(UserError(tr("This run has no steps. Choose an iterative algorithm, such as the perceptron.")))
        return None

    def _write(self, path: Path, job: Job) -> None:
        def writing() -> Job:
            yield from job
            return path

        self._start(writing())

    def _start(self, *jobs: Job) -> None:
        self._queue.extend(jobs)
        if self._queue and not self.worker.busy:
            self.worker.start(self._queue.popleft())

    def _finished(self, result: Path | bytes) -> None:
        if isinstance(result, bytes):
            QApplication.clipboard().setImage(QImage.fromData(result))
        self._state.told.emit(tr("Copied the figure") if isinstance(result, bytes) else tr("Saved {path}", path=result))
        self._start()

    def _failed(self, problem: UserError) -> None:
        self._session.refused.emit(problem, None)
        self._start()


def _once(work: Callable[[], object]) -> Job:
    yield None
    return work()


def _then_save(making: Job, path: Path) -> Job:
    from separatrix.gui.export.tables import save_table

    yield from save_table((yield from making), path)
