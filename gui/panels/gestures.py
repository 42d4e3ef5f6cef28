"""What the mouse does on the decision plot: probing, dragging the start, turning the 3-D view, and drawing points."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Qt

from separatrix.algorithms.base.parameters import changed, parameters
from separatrix.algorithms.clustering.model import in_own_units
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.data import editing
from separatrix.data.samples import chosen_classes, feature_names
from separatrix.data.table import Table
from separatrix.gui.figures.clusters import CENTRE_SIZE, placed
from separatrix.gui.figures.galleries import row_point
from separatrix.gui.figures.geometry import line_through, segment
from separatrix.gui.figures.images import imager_of
from separatrix.gui.figures.scene import Scene
from separatrix.gui.figures.weight_space import has_weight_space
from separatrix.gui.panels.centres import takes_centres
from separatrix.gui.panels.decision import DecisionPlot
from separatrix.gui.panels.gaussian_editor import MOST_CELLS
from separatrix.gui.plots.pointer import Drag
from separatrix.gui.state.window_state import WindowState
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

TOOLS = {
    "pointer": QT_TR_NOOP("Point: click to classify, drag to pan, or drag the line or a centre to set the start"),
    "add": QT_TR_NOOP("Add points"),
    "spray": QT_TR_NOOP("Spray points"),
    "move": QT_TR_NOOP("Move a point"),
    "relabel": QT_TR_NOOP("Relabel points"),
    "erase": QT_TR_NOOP("Erase points"),
}
PENS = "add", "spray", "relabel"  # the tools that draw in a class
LINE_REACH, BRUSH, SPRAY_SPREAD, SPRAY_SPACING = 6, 10, 16, 7  # pixels
DEGREES_PER_PIXEL = 0.4


class Gestures(QObject):
    def __init__(self, plot: DecisionPlot, state: WindowState) -> None:
        super().__init__(plot)
        self._plot, self._state, self._session = plot, state, state.session
        self.tool = "pointer"
        self.pen = ""  # the class that points are drawn in
        self._random = np.random.default_rng(0)
        plot.pointer.grab = self._grab
        plot.pointer.clicked.connect(self._probe)
        plot.pointer.hovered.connect(self._show_cursor)

    def _scene(self) -> Scene | None:
        return None if self._state.trainer.problem else self._plot.scene_shown

    def _grab(self, xy: Floats) -> Drag | None:
        scene = self._scene()
        if scene is None:
            return None
        if self.tool == "pointer":
            free = self._turn(xy) if scene.plane.cuboid else self._grab_line(scene, xy)
            return self._grab_centre(scene, xy) or free
        names = [feature_names(scene.fold.plan.samples.columns)[axis] for axis in scene.plane.features]
        numeric = {each.name for each in self._session.table.columns if not each.categories}
        if not names or not set(names) <= numeric:
            self._state.told.emit(tr("Points are drawn on a view of numeric features."))
            return None
        if scene.fold.plan.evaluation.method == "fresh-data":
            self._state.told.emit(
                tr("Each run generates its own points. To draw, test on something other than fresh data.")
            )
            return None
        gesture, document = object(), self._session.document
        stroke = {"add": self._add, "spray": self._spray, "move": self._move}.get(self.tool, self._brush)
        apply = stroke(scene, names, xy)
        if apply is None:
            return None

        def edit(at: Floats) -> None:
            if self._session.document is not document:  # other data has arrived during the stroke
                return
            with self._session.refusing():
                self._adopt(apply(at), gesture)

        if self.tool != "move":
            edit(xy)
        return Drag(edit)

    def _adopt(self, table: Table, gesture: object) -> None:
        """Make an edited table the data. A class that is drawn in joins the chosen ones."""
        experiment = self._session.experiment
        selection = experiment.selection
        if table is self._session.table:
            return
        may_join = self.tool in PENS and not selection.against_rest
        if may_join and selection.classes and self.pen not in chosen_classes(table, selection):
            experiment = experiment.with_selection(replace(selection, classes=(*selection.classes, self.pen)))
        view = experiment.view
        if not view.x and (scene := self._scene()):  # the axes must not change under the pen
            view = replace(view, x=scene.plane.features[0] + 1, y=scene.plane.features[-1] + 1)
        self._session.edit(replace(experiment, source=table, view=view), gesture)

    def _rounded(self, xy: Floats) -> Floats:
        """To about a pixel, so that drawn points have short numbers to work with by hand."""
        digits = np.floor(-np.log10(self._plot.pointer.pixel) + 0.5).astype(int)
        return np.column_stack([np.round(np.atleast_2d(xy)[:, axis], digits[axis]) for axis in (0, 1)])

    def _placed(self, names: list[str], xy: Floats) -> Table:
        return editing.with_rows(self._session.table, dict(zip(names, self._rounded(xy).T, strict=False)), self.pen)

    def _add(self, scene: Scene, names: list[str], start: Floats) -> Callable[[Floats], Table]:
        """The new point follows the pointer until the button is let go."""
        row = len(self._session.table)
        return lambda xy: self._placed(names, xy) if len(self._session.table) == row else self._moved(row, names, xy)

    def _spray(self, scene: Scene, names: list[str], start: Floats) -> Callable[[Floats], Table]:
        last = np.full(2, np.inf)

        def spray(xy: Floats) -> Table:
            pixel = self._plot.pointer.pixel
            if np.linalg.norm((xy - last) / pixel) < SPRAY_SPACING:
                return self._session.table
            count = 1 if np.isfinite(last).all() else 5
            last[:] = xy
            return self._placed(names, self._random.normal(xy, SPRAY_SPREAD * pixel, (count, 2)))

        return spray

    def _moved(self, row: int, names: list[str], xy: Floats) -> Table:
        return editing.with_cells(
            self._session.table, [row], dict(zip(names, self._rounded(xy)[0].tolist(), strict=False))
        )

    def _move(self, scene: Scene, names: list[str], start: Floats) -> Callable[[Floats], Table] | None:
        index = self._plot.row_at(start)
        if index is None or scene.fold.plan.table is not self._session.table or index not in _own_rows(scene):
            return None
        return lambda xy: self._moved(int(scene.fold.rows[index]), names, xy + scene.xy[index] - start)

    def _brush(self, scene: Scene, names: list[str], start: Floats) -> Callable[[Floats], Table] | None:
        """Rows are found in the picture as it was when the stroke began, so their numbers stay valid."""
        table, own, touched = scene.fold.plan.table, _own_rows(scene), set[int]()
        if table is not self._session.table:
            return None
        if self.tool == "relabel" and table.label is None:
            self._state.told.emit(tr("These rows have no labels to change."))
            return None
        label = table.label.name if table.label else ""

        def brush(xy: Floats) -> Table:
            near = np.linalg.norm((scene.xy[: len(own)] - xy) / self._plot.pointer.pixel, axis=1) <= BRUSH
            rows = set(scene.fold.rows[: len(own)][near].tolist())
            if rows <= touched:
                return self._session.table
            touched.update(rows)
            if self.tool == "erase":
                return editing.without_rows(table, sorted(touched))
            return editing.with_cells(table, sorted(touched), {label: self.pen})

        return brush

    def _draggable_line(self, scene: Scene, xy: Floats) -> tuple[LinearModel, Floats] | None:
        """The model under the pointer and its visible ends, if its algorithm takes starting weights."""
        run, shown = self._state.trainer.run, self._state.playback.moment.model
        model = shown.line if shown else None
        takes_start = run and run.ended and "start" in parameters(run.algorithm) and has_weight_space(run)
        if not (takes_start and self._state.trainer.fresh and model and scene.plane.features) or scene.plane.bend:
            return None
        line = scene.plane.line(model)
        ends, slope = segment(line, self._plot.box), np.linalg.norm(line[:2] * self._plot.pointer.pixel)
        return (model, ends) if len(ends) and abs(line[:2] @ xy + line[2]) <= LINE_REACH * slope else None

    def _grab_line(self, scene: Scene, start: Floats) -> Drag | None:
        """Its middle slides it; either end turns it about the middle."""
        if (found := self._draggable_line(scene, start)) is None:
            return None
        (model, ends), playback, plane = found, self._state.playback, scene.plane
        old, middle, pixel = plane.line(model), ends.mean(axis=0), self._plot.pointer.pixel
        slides = (
            plane.is_strip or np.linalg.norm((start - middle) / pixel) < np.linalg.norm((ends[0] - middle) / pixel) / 3
        )
        line, weights, trainer = old, model.augmented, self._state.trainer
        serial = trainer.serial

        def move(xy: Floats) -> None:
            nonlocal line, weights
            if trainer.serial != serial:  # an undo in mid-drag, say
                return
            if slides:
                line = np.append(old[:2], -old[:2] @ xy)
            elif np.linalg.norm((xy - middle) / pixel) > LINE_REACH:
                line = line_through(middle, xy, line)
            w = model.weights + plane.reader @ (line - old)[:2]
            weights = np.array([float(f"{value:.6g}") for value in (*w, line[2] - w @ plane.origin)])
            playback.try_weights(weights)

        def end() -> None:
            if playback.dragging:
                experiment = self._session.experiment
                playback.begin_next_run_at_start()
                self._session.edit(experiment.with_model(changed(experiment.model, "start", tuple(weights.tolist()))))

        return Drag(move, end)

    def _draggable_centre(self, scene: Scene, xy: Floats) -> tuple[Floats, int] | None:
        """The centres on screen and the one under the pointer, if the algorithm takes starting centres."""
        run, clusters = self._state.trainer.run, self._state.playback.moment.clusters
        if not (run and self._state.trainer.fresh and takes_centres(run.algorithm)) or scene.plane.bend:
            return None
        if clusters is None or clusters.centres is None or clusters.centres.size > MOST_CELLS:
            return None
        gaps = np.linalg.norm((placed(scene, clusters.centres) - xy) / self._plot.pointer.pixel, axis=1)
        return (clusters.centres, int(gaps.argmin())) if gaps.min() <= CENTRE_SIZE / 2 + 2 else None

    def _grab_centre(self, scene: Scene, start: Floats) -> Drag | None:
        """The centres on screen become the start. The held one moves within the plane of the view."""
        if (found := self._draggable_centre(scene, start)) is None:
            return None
        (centres, held), plane, units, gesture = found, scene.plane, scene.fold.training.units, object()
        first, key = plane.project(centres)[held], self._session.experiment.model.key

        def move(xy: Floats) -> None:
            experiment, moved = self._session.experiment, centres.copy()
            if experiment.model.key != key:  # an undo in mid-drag, say
                return
            moved[held] += (self._rounded(first + xy - start)[0] - first) @ plane.basis
            typed = [[float(f"{value:.8g}") for value in centre] for centre in in_own_units(moved, units)]
            if (model := changed(experiment.model, "start", typed)) != experiment.model:
                self._state.playback.begin_next_run_at_start()
                self._session.edit(experiment.with_model(model), gesture)

        return Drag(move)

    def _turn(self, start: Floats) -> Drag:
        """The near side of the box follows the pointer."""
        first, gesture = self._session.experiment.view, object()

        def move(xy: Floats) -> None:
            across, up = (xy - start) / self._plot.pointer.pixel * DEGREES_PER_PIXEL
            turn, tilt = (first.turn - across + 180) % 360 - 180, np.clip(first.tilt - up, -90, 90)
            experiment = self._session.experiment
            view = replace(experiment.view, turn=round(turn, 1), tilt=round(tilt, 1))
            self._session.edit(replace(experiment, view=view), gesture)

        return Drag(move, anywhere=True)

    def _probe(self, xy: Floats) -> None:
        """A click on the 3-D view has no depth, so it names no point."""
        scene = self._scene()
        if self.tool != "pointer" or not scene or scene.plane.cuboid or not self._state.playback.moment.model:
            return
        fold, samples = scene.fold, scene.fold.plan.samples
        if imager_of(fold) and (index := self._plot.row_at(xy)) is not None:  # its place alone would be a blur
            self._state.probing.enter((row_point(fold, index),))
            return
        if samples.derived and not scene.plane.features:  # most places there would contradict the formulas
            self._state.told.emit(tr("With derived features, click on the view of features to classify a point."))
            return
        own = fold.training.units.undo(scene.plane.lift(self._rounded(xy)))[0, : len(samples.originals)]
        point = tuple(float(f"{value:.10g}") for value in own)
        try:
            fold.prepared(np.array(point))
        except UserError as problem:
            self._state.told.emit(str(problem))
        else:
            self._state.probing.enter((point,))

    def _show_cursor(self, xy: Floats | None) -> None:
        scene, shapes = self._scene(), Qt.CursorShape
        if xy is not None and scene:
            if scene.plane.cuboid or (self.tool == "pointer" and self._draggable_centre(scene, xy)):
                self._plot.view.viewport().setCursor(shapes.OpenHandCursor)
            elif self.tool in ("pointer", "move"):
                held = self._draggable_line(scene, xy) if self.tool == "pointer" else self._plot.row_at(xy)
                self._plot.view.viewport().setCursor(shapes.ArrowCursor if held is None else shapes.OpenHandCursor)
            else:
                self._plot.view.viewport().setCursor(shapes.CrossCursor)


def _own_rows(scene: Scene) -> range:
    """The fold's rows that come from the table, and not from a test file."""
    return range(scene.fold.train_count if scene.fold.plan.test_samples else len(scene.xy))
