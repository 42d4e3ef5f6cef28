"""The decision plot on screen: it follows the playback, and traces regions again when the view rests."""

from PySide6.QtCore import QTimer

from separatrix.algorithms.base.history import History
from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data.table import Table
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.clusters import cluster_lines, colouring, keeps_regions
from separatrix.gui.figures.decision import decision_figure, make_scene, run_title, scene_key
from separatrix.gui.figures.images import imager_of
from separatrix.gui.figures.marks import Box, Mark
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.regions import SHARP_CELLS, needs_regions, trace_regions
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.trails import is_quick, trace_trails
from separatrix.gui.panels.exportable import offer_export
from separatrix.gui.plots.figure_plot import FigurePlot
from separatrix.gui.results.probes import class_of
from separatrix.gui.state.window_state import WindowState
from separatrix.gui.worker import Job, Worker
from separatrix.resources.jobs import finish
from separatrix.resources.translation import tr

REST_MS = 60
COARSE_SECONDS = 0.005  # of scoring on the window's own thread, so that regions never lag a step behind
COARSE_CELLS = 800, 6000
HOVER_REACH = 9  # pixels
MOST_HOVER_FEATURES = 6


class DecisionPlot(FigurePlot):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self._session, self._trainer = state, state.session, state.trainer
        self.scene_shown: Scene | None = None
        self._scene_key: object = None
        self._picture: object = None
        self._contents: tuple[object, object] = None, None
        self._regions: tuple[Mark, ...] = ()
        self._regions_of: tuple[Model | None, Scene | None, View | None] = None, None, None
        self._points: tuple[Mark, ...] = ()  # of a dense scene, which takes a while to bin
        # Whether they are this scene's. Until then those of the same picture stay, or a drag would flicker.
        self._binned = False
        self.legend.least_rows = 1
        self.tracer = Worker(self)
        self.tracer.news.connect(self._receive)
        self._trailer = Worker(self)
        self._trails_of: History | None = None
        self._trailer.news.connect(lambda _: self._draw_moment())
        self._resting = QTimer(self, singleShot=True, interval=REST_MS)
        self._resting.timeout.connect(self._sharpen)
        offer_export(self, state, lambda: [self.figure] if self.figure else [])
        state.playback.moved.connect(self.refresh)
        state.playback.swung.connect(self._swing)
        state.checker.changed.connect(self._draw_moment)
        self._session.changed.connect(self._follow_view)
        self.view_changed.connect(self._view_moved)
        self.pointer.hovered.connect(self._hover)
        self.pointer.double_clicked.connect(self.fit)

    @property
    def settled(self) -> bool:
        return not self._resting.isActive() and not self.tracer.busy and not self._trailer.busy

    def fit(self) -> None:
        if scene := self.scene_shown:
            self.frame(scene.home, scene.equal_scales, scene.aspect)
            self._view_moved()

    def row_at(self, xy: Floats) -> int | None:
        """The fold's row that is drawn under the pointer."""
        return self.scene_shown.nearest(xy, self.pointer.pixel, HOVER_REACH) if self.scene_shown else None

    def refresh(self) -> None:
        run, trainer = self._trainer.run, self._trainer
        if trainer.stale or run is None:
            self.announce(trainer.problem or tr("Training…"), dimmed=True)
            return
        if not len(run.fold.plan.table):
            self.announce(tr("Click to add points. The list under the plot chooses their class."))
        else:
            self.announce(run.fit.reason if run.fit.stop == "infeasible" and not self._state.playback.step else "")
        scene, moment = self._follow_scene(run), self._state.playback.moment
        model, view = moment.model, self._session.experiment.view
        self._follow_trails()
        traced = self._regions and (scene, view) == self._regions_of[1:]
        stay = traced and (moment.gliding or (not self._dense and keeps_regions(moment, self._regions_of[0])))
        if (model, scene, view) != self._regions_of and not stay:
            self._binned &= not any(each and each.geometry().clusters for each in (model, self._regions_of[0]))
            self._regions_of, self._regions = (model, scene, view), ()
            self.tracer.cancel()
            cells = min(int(COARSE_SECONDS / run.row_seconds), COARSE_CELLS[1])
            if model and needs_regions(model, scene, view) and cells >= COARSE_CELLS[0]:
                self._regions = finish(trace_regions(model, scene, self.box, view, cells))
                self._resting.start()
            if (needs_regions(model, scene, view) and not self._regions) or (self._dense and not self._binned):
                self._sharpen()
        self._draw_moment()

    @property
    def _dense(self) -> bool:
        return self.scene_shown is not None and self.scene_shown.dense

    def _swing(self) -> None:
        if self._state.playback.moment.swing < 1:
            self._draw_moment()
        else:
            self.refresh()

    def _follow_view(self) -> None:
        if self._trainer.fresh:
            self.refresh()

    def _follow_trails(self) -> None:
        moment = self._state.playback.moment
        if moment.history is not self._trails_of:
            self._trails_of = moment.history
            self._trailer.cancel()
            if moment.history and moment.clusters:
                if is_quick(moment.history):
                    finish(trace_trails(moment))
                else:
                    self._trailer.start(_trails(moment))

    def _follow_scene(self, run: Run) -> Scene:
        experiment = self._session.experiment
        view = experiment.view
        key = scene_key(run, view)
        if key != self._scene_key or self.scene_shown is None:
            scene = self._trainer.prepared_scene(key) or make_scene(run, view)
            self.scene_shown, self._scene_key, self._binned = scene, key, False
            # The view stays put while points are edited or settings change, and moves only for another picture.
            scales = view.equal_axes, scene.plane.cuboid and run.fold.training.units.rescales
            picture = self._session.document, scene.plane.x, scene.plane.y, scene.under_curves, scales, key[-1]
            test_file = bool(run.fold.plan.test_samples) and experiment.test_file
            contents = experiment.source, (experiment.selection, test_file)
            drawn_on = isinstance(experiment.source, Table) and experiment.source is not self._contents[0]
            if picture != self._picture or (contents != self._contents and not drawn_on):
                self._points = ()
                self.frame(scene.home, scene.equal_scales, scene.aspect)
            elif scene.equal_scales:
                self.keep_equal(scene.aspect)
            self._picture, self._contents = picture, contents
        return self.scene_shown

    def _draw_moment(self) -> None:
        run, scene = self._trainer.run, self.scene_shown
        if run and scene and scene.fold is run.fold and not self._trainer.stale:
            moment = self._state.moment()
            points = self._points if self._dense else None
            figure = decision_figure(run_title(run, moment.step), scene, moment, self.box, self._regions, points)
            self.show_figure(figure, keep_view=True)

    def _view_moved(self) -> None:
        self.point_out(None)
        self._draw_moment()
        model, scene, view = self._regions_of
        if self._dense or (scene and view and needs_regions(model, scene, view)):
            self._resting.start()

    def _sharpen(self) -> None:
        model, scene, view = self._regions_of
        self._resting.stop()
        if scene and view:
            self.tracer.start(_backdrop(model, scene, self.box, view, coarse_first=not self._regions))

    def _receive(self, backdrop: tuple[tuple[Mark, ...], tuple[Mark, ...] | None]) -> None:
        (self._points, regions), self._binned = backdrop, True
        self._regions = self._regions if regions is None else regions
        self._draw_moment()

    def _hover(self, xy: Floats | None) -> None:
        scene = self.scene_shown
        index = None if xy is None or self._trainer.stale else self.row_at(xy)
        if scene is None or index is None:
            self.point_out(None)
            return
        fold, model = scene.fold, self._state.playback.moment.model
        training, point = fold.training, fold.x[index : index + 1]
        part = tr("training") if index < fold.train_count else tr("test")
        row = tr("row {number}", number=fold.rows[index] + 1)
        lines = [" · ".join([row, *training.classes[fold.labels[index] :][:1], part])]
        shown = range(point.size) if point.size <= MOST_HOVER_FEATURES else scene.plane.features
        lines += [f"{training.features[j]}: {number(training.units.undo(point)[0, j], 8)}" for j in shown]
        if model and model.geometry().clusters:
            lines += cluster_lines(fold, model, index) if self._trainer.fresh else []
        elif model and self._trainer.fresh and self._trainer.run and self._trainer.run.predicted is not None:
            name = class_of(int(model.predict(point)[0]), training.classes)
            lines.append(tr("classed as {name}", name=name) if name else tr("rejected"))
        imager = imager_of(fold)
        self.point_out(
            scene.at(slice(index, index + 1))[0], "\n".join(lines), imager.of_row(fold, index) if imager else None
        )


def _trails(moment: Moment) -> Job:
    yield from trace_trails(moment)
    yield moment


def _backdrop(model: Model | None, scene: Scene, box: Box, view: View, coarse_first: bool) -> Job:
    points = scene.points(box, colouring(scene, model)) if scene.dense else ()
    if points:
        yield points, None
    if model and needs_regions(model, scene, view):
        for cells in (COARSE_CELLS[1], SHARP_CELLS)[not coarse_first :]:
            yield points, (yield from trace_regions(model, scene, box, view, cells))
