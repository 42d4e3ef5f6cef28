"""What a clustering draws: the rows' colours, the centres and their trails, the ellipses, and what a step changed."""

from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.model import Clusters, Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.data.samples import listing
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.figures.geometry import ellipse
from separatrix.gui.figures.marks import (
    CLUSTER_LOOKS,
    NOWHERE,
    Box,
    Hue,
    Ink,
    Mark,
    Points,
    Stroke,
    Text,
    cluster_hue,
    joined,
)
from separatrix.gui.figures.moment import Moment
from separatrix.gui.figures.scene import MOST_MARKERS, Colouring, Scene
from separatrix.gui.figures.trails import earlier_centres
from separatrix.resources.translation import tr

COLOURS = len(CLUSTER_LOOKS)
MOST_SPOKES, MOST_NUMBERED = 600, 30
SHARED = 0.2  # the membership of a second cluster from which a row is ringed
CENTRE_SIZE = 22
WITHIN_AXES = 0.99

_assignments = WeakKeyDictionary[Model, Indices | None]()
_colourings = WeakKeyDictionary[Model, Colouring]()


def cluster_name(cluster: int) -> str:
    return tr("cluster {number}", number=cluster + 1)


def cluster_hues(clusters: Clusters) -> tuple[Hue, ...]:
    """A row that is still alone has no colour."""
    looks = range(clusters.count) if clusters.looks is None else clusters.looks.tolist()
    return tuple(cluster_hue(look) if look >= 0 else Hue(-1, -1) for look in looks)


def has_regions(clusters: Clusters) -> bool:
    """Not before the rows are assigned, nor while a tree's groups are still growing."""
    return clusters.of_rows is not None and clusters.count > 1 and _is_numbered(clusters)


def keeps_regions(moment: Moment, earlier: Model | None) -> bool:
    """Whether the step only assigns the rows to the centres that an earlier step already had."""
    now, then = moment.clusters, earlier.geometry().clusters if earlier else None
    if not (moment.step and now and then and now.of_rows) or now.centres is None or then.centres is None:
        return False
    return np.array_equal(now.centres, then.centres)


def _is_numbered(clusters: Clusters) -> bool:
    """Whether each cluster has the colour of its number, as a tree's have once it is cut."""
    return clusters.looks is None or np.array_equal(clusters.looks, np.arange(clusters.count))


def assignment(fold: Fold, model: Model) -> Indices | None:
    """The cluster of each of the fold's rows, once they have one. Each is a pass over the rows, so it is kept."""
    if model not in _assignments:
        clusters, tested = model.geometry().clusters, fold.x[fold.train_count :]
        found = clusters.of_rows() if clusters and clusters.of_rows else None
        _assignments[model] = np.append(found, model.predict(tested)) if found is not None and len(tested) else found
    return _assignments[model]


def colouring(scene: Scene, model: Model | None) -> Colouring | None:
    """None for a model of classes."""
    if model is None or not (clusters := model.geometry().clusters):
        return None
    if model not in _colourings:
        looks = np.arange(clusters.count) if clusters.looks is None else clusters.looks
        inks: tuple[Ink, ...] = (*map(cluster_hue, range(min(int(looks.max()) + 1, COLOURS))), "faint")
        places = np.where(looks < 0, len(inks) - 1, looks % COLOURS)
        named = range(clusters.count if clusters.count <= COLOURS and _is_numbered(clusters) else 0)
        key = tuple(Points(NOWHERE, inks[places[each]], cluster_name(each), shape="swatch") for each in named)
        key = key or (Points(NOWHERE, cluster_hue(0), tr("clusters, in colours that repeat"), shape="swatch"),)
        rows = assignment(scene.fold, model)
        of_rows = np.full(len(scene.xy), len(inks) - 1) if rows is None else places[rows]
        _colourings[model] = Colouring(of_rows, inks, key)
    return _colourings[model]


def cluster_lines(fold: Fold, model: Model, index: int) -> list[str]:
    """What the pointer tells of a row."""
    clusters, rows = model.geometry().clusters, assignment(fold, model)
    if clusters is None or rows is None:
        return []
    if clusters.memberships is None:
        return [cluster_name(int(rows[index]))]
    shares = clusters.memberships(fold.x[index : index + 1])[0]
    return [f"{cluster_name(each)}: {number(shares[each], 3)}" for each in np.argsort(-shares)[:3].tolist()]


def placed(scene: Scene, centres: Floats) -> Floats:
    """Where the centres are drawn. With one feature each has its own height, so that their trails stay apart."""
    xy = scene.plane.project(centres).copy()
    if scene.plane.is_strip:
        xy[:, 1] = (len(xy) - np.arange(len(xy))) / (len(xy) + 1)
    return xy


def behind_points(scene: Scene, moment: Moment, clusters: Clusters) -> list[Mark]:
    marks = list[Mark]()
    if clusters.centres is not None and clusters.covariances is not None:
        marks += _ellipses(scene, moment, clusters)
    if len(scene.xy) > MOST_MARKERS or not moment.model or (rows := assignment(scene.fold, moment.model)) is None:
        return marks
    size = scene.marker_size * 1.45 + 3
    shared_by = (moment.moves_centres and moment.clusters_before) or clusters  # a move leaves the rows as they were
    if shared_by.memberships:
        marks += _shared(scene, shared_by.memberships(scene.fold.x), rows, size - 1)
    elif moment.step and len(rows) <= MOST_SPOKES and not scene.plane.is_strip:
        marks += _spokes(scene, moment, clusters, rows)
    if moment.step and clusters.merges is None:
        before = assignment(scene.fold, moment.step.previous) if moment.step.previous else None
        changed = NOWHERE if before is None else scene.xy[before != rows]
        marks.append(Points(changed, "line", tr("changed"), size + 3, True, "square"))
    return marks


def over_points(scene: Scene, moment: Moment, clusters: Clusters) -> list[Mark]:
    if clusters.centres is None:
        return _merge(scene, moment) if moment.step else []
    xy, earlier = _centres(scene, moment, clusters), earlier_centres(moment)
    paths = np.array([*(placed(scene, each) for each in earlier), xy]).swapaxes(0, 1)
    marks: list[Mark] = [
        Stroke(joined(list(paths)), "line", tr("trail"), 1.6, "dotted"),
        Points(paths[:, 1:-1].reshape(-1, 2), "line", size=4, shape="circle"),
        Points(paths[:, 0], "line", size=11, hollow=True, shape="circle"),
    ]
    marks.append(Points(NOWHERE, "line", tr("centres"), 13, shape="hexagon"))
    marks.append(Points(xy, "paper", size=CENTRE_SIZE + 8, shape="hexagon"))
    marks.append(Points(xy, "line", size=CENTRE_SIZE + 4, shape="hexagon"))
    for colour in range(min(len(xy), COLOURS)):
        marks.append(Points(xy[colour::COLOURS], cluster_hue(colour), size=CENTRE_SIZE, shape="hexagon"))
    return marks + [Text(at, str(place), "paper") for place, at in enumerate(xy[:MOST_NUMBERED], 1)]


def unseen(scene: Scene, clusters: Clusters, box: Box) -> str:
    """Which centres are out of view, if any are."""
    xy = () if clusters.centres is None else placed(scene, clusters.centres)
    lost = [str(place) for place, at in enumerate(xy, 1) if not box.contains(at)]
    return tr("Centres off screen: {centres}.", centres=listing(lost)) if lost else ""


def _swung(old: Floats | None, new: Floats | None, moment: Moment) -> Floats:
    assert new is not None
    return new if old is None or moment.swing >= 1 else old + moment.swing * (new - old)


def _centres(scene: Scene, moment: Moment, clusters: Clusters) -> Floats:
    return placed(scene, _swung((moment.clusters_before or clusters).centres, clusters.centres, moment))


def _spokes(scene: Scene, moment: Moment, clusters: Clusters, rows: Indices) -> list[Mark]:
    """From each row to its centre. A tree has none, so its rows are tied to the middle of their group."""
    if clusters.centres is None:
        sizes = np.bincount(rows).clip(1)
        hubs = np.column_stack([np.bincount(rows, values) / sizes for values in scene.xy.T])
    else:
        hubs = _centres(scene, moment, clusters)
    spokes = np.stack([scene.xy, hubs[rows], np.full_like(scene.xy, np.nan)], axis=1)
    colours = colouring(scene, moment.model)
    assert colours is not None
    return [
        Stroke(spokes[colours.of_rows == place].reshape(-1, 2), ink, width=1.2, opacity=0.5)
        for place, ink in enumerate(colours.inks[:-1])
    ]


def _merge(scene: Scene, moment: Moment) -> list[Mark]:
    """The rows of the two groups, and a link between their middles."""
    rows, earlier = moment.marked, moment.step.previous if moment.step else None
    if rows is None or earlier is None or (before := assignment(scene.fold, earlier)) is None:
        return [Stroke(NOWHERE, "line", tr("just merged"), 3)]
    middles = [scene.xy[rows[before[rows] == group]].mean(axis=0) for group in np.unique(before[rows])]
    rings = Points(scene.xy[rows], "accent", "", scene.marker_size * 1.45 + 4, True, "hexagon")
    return [rings, Stroke(np.array(middles), "line", tr("just merged"), 3)]


def _shared(scene: Scene, memberships: Floats, rows: Indices, size: float) -> list[Mark]:
    """A row that is shared has a ring in the colour of its other cluster."""
    others = np.where(np.arange(memberships.shape[1]) == rows[:, None], 0, memberships)
    second = np.where(others.max(axis=1) >= SHARED, others.argmax(axis=1) % COLOURS, -1)
    label = tr("shared, {percent:.0f} % or more", percent=100 * SHARED)
    return [
        Points(NOWHERE, "faint", label, size, True, "circle"),
        *(
            Points(scene.xy[second == colour], cluster_hue(colour), "", size, True, "circle")
            for colour in range(min(memberships.shape[1], COLOURS))
        ),
    ]


def _ellipses(scene: Scene, moment: Moment, clusters: Clusters) -> list[Mark]:
    reader, deviations = scene.plane.reader, (1, 2) if clusters.count <= 4 else (1,)
    if clusters.axes is not None:
        reader = clusters.axes.T @ reader
        if np.square(reader).sum() < WITHIN_AXES * np.square(scene.plane.reader).sum():
            return []  # the model knows no spread in part of this view
    old, new = (
        None if each.covariances is None else reader.T @ each.covariances @ reader
        for each in (moment.clusters_before or clusters, clusters)
    )
    marks: list[Mark] = [Stroke(NOWHERE, "faint", tr("1 and 2 s.d.") if len(deviations) > 1 else tr("1 s.d."), 1.6)]
    outline, centres = _bar if scene.plane.is_strip else ellipse, _centres(scene, moment, clusters)
    for xy, spread, hue in zip(centres, _swung(old, new, moment), cluster_hues(clusters), strict=True):
        marks.append(Stroke(joined([outline(xy, spread, each) for each in deviations]), hue, width=1.6))
    return marks


def _bar(centre: Floats, spread: Floats, deviations: float) -> Floats:
    """With one feature, what stands for an ellipse."""
    corners = np.array([[-1, 1], [-1, -1], [-1, 0], [1, 0], [1, -1], [1, 1]])
    return np.asarray(centre + corners * [deviations * np.sqrt(spread[0, 0]), 0.025])
