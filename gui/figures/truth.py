"""The true boundary, where the source of the rows is known."""

from weakref import WeakKeyDictionary

from separatrix.gui.experiment.truth import truth_of
from separatrix.gui.figures.marks import Box, Mark, Stroke
from separatrix.gui.figures.regions import Contest, Grid
from separatrix.gui.figures.scene import Scene
from separatrix.resources.jobs import finish
from separatrix.resources.translation import tr

MOST_CELLS, FEWEST_CELLS = 10_000, 600
CELL_WORK = 200_000  # cells × classes × features

_latest = WeakKeyDictionary[Scene, tuple[Box, list[Mark]]]()


def true_marks(scene: Scene, box: Box) -> list[Mark]:
    """The same marks for as long as the view rests, so that stepping costs nothing."""
    if scene not in _latest or _latest[scene][0] != box:
        _latest[scene] = box, _traced(scene, box)
    return _latest[scene][1]


def _traced(scene: Scene, box: Box) -> list[Mark]:
    fold, plane = scene.fold, scene.plane
    if not plane.cuts_model or not (truth := truth_of(fold)):
        return []
    cells = max(min(CELL_WORK // (len(scene.hues) * fold.x.shape[1]), MOST_CELLS), FEWEST_CELLS)
    grid = Grid(box, cells, plane.is_strip)
    boundary = finish(Contest(grid, truth.scores(fold.training.units.undo(plane.lift(grid.points)))).boundary())
    return [Stroke(boundary, "faint", tr("true boundary"), 2.4, "dotted")] if len(boundary) else []
