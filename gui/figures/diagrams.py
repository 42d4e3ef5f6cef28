"""A model's own diagram, which has a tab under the plot and follows the steps."""

from separatrix.algorithms.base.model import Model
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.dendrogram import dendrogram
from separatrix.gui.figures.marks import Figure
from separatrix.gui.figures.network import network_figure

DIAGRAMS = (network_figure, dendrogram)  # each gives None for a model that offers it nothing to draw


def diagram_of(model: Model | None, fold: Fold) -> Figure | None:
    """Its title names the tab."""
    return next((figure for draw in DIAGRAMS if (figure := draw(model, fold))), None)
