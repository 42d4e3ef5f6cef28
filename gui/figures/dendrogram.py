"""A tree of merges, as far as it has grown."""

from functools import lru_cache

import numpy as np

from separatrix.algorithms.base.model import Clusters, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.clustering.tree import Tree
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.marks import Axis, Box, Figure, Ink, Mark, Points, Stroke, cluster_hue
from separatrix.gui.figures.scene import class_hues
from separatrix.gui.figures.styles import SHAPES
from separatrix.gui.figures.ticks import tick_texts
from separatrix.resources.translation import tr

MOST_NUMBERED = 30  # rows
MOST_CLASS_MARKS = 400
LANE, MOST_LANES_DEPTH, HEADROOM = 0.06, 0.4, 1.1  # of the tree's height
COLOURS = 10


class Layout:
    """Where the whole tree puts each node, so that nothing moves as it grows."""

    def __init__(self, whole: Clusters, fold: Fold) -> None:
        assert whole.merges is not None
        self.tree = tree = Tree(whole.merges)
        along = tree.starts[: tree.rows].astype(float).tolist()
        for left, right in tree.children.tolist():
            along.append((along[left] + along[right]) / 2)
        heights = np.append(np.zeros(tree.rows), tree.merges[:, 2])
        self.xy = np.column_stack([along, heights])
        self.top = float(heights[-1]) or 1.0
        self.cut = tree.rows - whole.count  # the merges below it
        below, above = np.append(heights, HEADROOM * self.top)[tree.rows + self.cut - 1 :][:2]
        self.cut_height = (below + above) / 2
        tops = self.xy[tree.tops(self.cut)]
        self.stems = [np.array([at, [at[0], self.cut_height]]) for at in tops]  # of the clusters, up to the cut
        self.depth = self.top * min(LANE * (len(fold.training.classes) + 0.4), MOST_LANES_DEPTH)
        self.lanes = _lanes(tree, fold, self.depth)

    def brackets(self, merges: Indices) -> Floats:
        """For each merge, up from one part, across, and down to the other. Then the pen is lifted."""
        xy = np.full((len(merges), 5, 2), np.nan)
        xy[:, :4] = self.xy[self.tree.pairs[merges].repeat(2, axis=1)]
        xy[:, 1:3, 1] = self.tree.merges[merges, 2:3]
        return xy.reshape(-1, 2)


_layout = lru_cache(maxsize=1)(Layout)


def dendrogram(model: Model | None, fold: Fold) -> Figure | None:
    """At a step, the merge just made stands out."""
    clusters = model and model.geometry().clusters
    if not (clusters and clusters.merges is not None):
        return None
    layout, done = _layout(clusters.whole or clusters, fold), len(clusters.merges)
    tree, rows = layout.tree, layout.tree.rows
    box = Box(-0.5 - 0.01 * rows, 1.01 * rows - 0.5, -layout.depth, HEADROOM * layout.top)
    width, below = float(np.interp(rows, [30, 300], [2, 1])), np.arange(min(done, layout.cut))
    marks: list[Mark] = [*layout.lanes, Stroke(layout.brackets(np.arange(len(below), done)), "line", width=width)]
    marks += [Stroke(xy, ink, width=width) for ink, xy in _branches(layout, clusters, below)]
    if done >= layout.cut:
        marks += [Stroke(xy, cluster_hue(look), width=width) for look, xy in enumerate(layout.stems)]
    cut = np.column_stack([box[:2], [layout.cut_height] * 2])
    marks.append(Stroke(cut, "faint", tr("cut at {height}", height=number(layout.cut_height, 4)), 1.3, "dashed"))
    if clusters.whole:
        latest = np.arange(done)[-1:]
        marks.append(Stroke(layout.brackets(latest), "accent", tr("this merge"), 3.2))
        marks.append(Points(layout.xy[rows + latest], "accent", size=9))  # its branch may be too small to see
    numbers = enumerate(fold.training.row_numbers[tree.leaves] if rows <= MOST_NUMBERED else ())
    x = Axis(tr("row"), ticks=tuple((float(place), str(row)) for place, row in numbers))
    y = Axis(tr("distance, standardised") if fold.standardised else tr("distance"), ticks=_ticks(layout.top))
    return Figure(tr("Dendrogram"), x, y, box, tuple(marks))


def _branches(layout: Layout, clusters: Clusters, merges: Indices) -> list[tuple[Ink, Floats]]:
    """Each in the colour that its cluster has now."""
    assert clusters.looks is not None
    assert clusters.of_rows
    tree = layout.tree
    looks = clusters.looks[clusters.of_rows()[tree.first_rows[tree.rows + merges]]] % COLOURS
    return [(cluster_hue(look), layout.brackets(merges[looks == look])) for look in np.unique(looks).tolist()]


def _lanes(tree: Tree, fold: Fold, depth: float) -> list[Mark]:
    """Under the tree, a lane for each class with a mark at each of its rows. Colour is left to the clusters."""
    classes, places = fold.training.classes, np.arange(0, tree.rows, (tree.rows - 1) // MOST_CLASS_MARKS + 1)
    labels, size = fold.training.labels[tree.leaves[places]], float(np.interp(len(places), [30, 200], [7, 3.5]))
    xy = np.column_stack([places, -depth * (labels + 0.8) / (len(classes) + 0.4)])
    return [
        Points(xy[labels == hue.order], "line", name, size, shape=SHAPES[hue.look % len(SHAPES)])
        for hue, name in zip(class_hues(fold), classes, strict=False)
    ]


def _ticks(top: float) -> tuple[tuple[float, str], ...]:
    """None among the lanes, where no distance is meant."""
    unit = 10 ** np.floor(np.log10(top / 5))
    step = next(each * unit for each in (1, 2, 5, 10) if each * unit >= top / 5)
    values = np.arange(0, HEADROOM * top, step).tolist()
    return tuple(zip(values, tick_texts(values, step), strict=True))
