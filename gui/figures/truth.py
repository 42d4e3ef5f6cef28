"""The true boundary, where the source of the rows is known."""

from separatrix.gui.figures.marks import Box, Mark
from separatrix.gui.figures.scene import Scene


def true_marks(scene: Scene, box: Box) -> list[Mark]:
    return []
