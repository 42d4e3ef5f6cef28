"""The plane that a decision plot lies in."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.model import Model
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.linear.models import LinearModel
from separatrix.algorithms.numerics.arrays import Floats, blocks
from separatrix.data.derived import Derived
from separatrix.data.samples import listing
from separatrix.gui.experiment.definition import View
from separatrix.gui.experiment.fold import Fold, Mask
from separatrix.gui.figures.cuboid import Cuboid
from separatrix.gui.figures.marks import Axis
from separatrix.resources.translation import tr

MANY_FEATURES = 16
MOST_DIRECTION_ROWS = 10_000  # enough to fix a view's directions


@dataclass(frozen=True, eq=False)
class Bend:
    """Derived features follow the original ones, so a plane of those is a curved surface in the space trained on."""

    derived: tuple[Derived, ...]
    units: Pipeline

    def completed(self, x: Floats) -> tuple[Floats, Mask]:
        """The points with their derived features worked out, and those of them at which a formula has no value."""
        own = self.units.undo(x)[:, : -len(self.derived)]
        values = np.column_stack([each.of(own) for each in self.derived])
        undefined = ~np.isfinite(values)
        return self.units.apply(np.hstack([own, np.where(undefined, 0, values)])), np.asarray(undefined.any(axis=1))


@dataclass(frozen=True, eq=False)
class Plane:
    """The plot's (u, v) is the point origin + (u, v)·basis, in the units trained on; `reader` goes back."""

    kind: str
    origin: Floats
    basis: Floats  # 2 × features
    reader: Floats  # features × 2
    x: Axis
    y: Axis
    slice: str = ""  # where a boundary drawn here cuts the model, if it is only a slice of it
    features: tuple[int, ...] = ()  # those on the axes, if the axes are features
    cuboid: Cuboid | None = None  # what a 3-D view looks at
    bend: Bend | None = None  # with one, a hyperplane is no line here, and a direction or a distance is not true

    @property
    def cuts_model(self) -> bool:
        """Whether to draw the model's regions in this plane. Points of many features lie too far off it."""
        return not self.cuboid and not (self.kind == "principal" and len(self.origin) > MANY_FEATURES)

    @property
    def units(self) -> Floats:
        """How far one unit trained on reaches along each axis."""
        return self.reader.max(axis=0) if len(self.features) == 2 else np.ones(2)

    def note(self, rings: bool) -> str:
        """`rings` is whether the mistakes are ringed."""
        if self.kind == "edge-on":
            return tr("The trained hyperplane, seen edge-on: every point lies on its true side.")
        if self.cuboid:
            return ""
        if not self.cuts_model:
            note = tr("No boundary in this plane would be true of points with {count} features, so none is drawn.")
            note = note.format(count=len(self.origin))
        else:
            note = self.slice
        return note + " " + tr("Rings come from the whole model.") if note and rings else note

    @property
    def cluster_note(self) -> str:
        if self.cuboid or not self.slice:
            return ""
        whole = tr("The rows' colours come from the whole model.")
        return f"{self.slice} {whole}" if self.cuts_model else whole

    @property
    def is_strip(self) -> bool:
        return len(self.features) == 1

    def lift(self, uv: Floats) -> Floats:
        flat = self.origin + uv @ self.basis
        return self.bend.completed(flat)[0] if self.bend else flat

    def holes(self, uv: Floats) -> Mask:
        """Where the model says nothing, since a formula has no value."""
        return self.bend.completed(self.origin + uv @ self.basis)[1] if self.bend else np.zeros(len(uv), bool)

    def project(self, x: Floats) -> Floats:
        """Of features on the axes the others are never read, and a table that is just those two is not copied."""
        if x.shape[1] == 2 and self.features and not self.origin.any() and self.reader.max(axis=0).tolist() == [1, 1]:
            return x[:, :: 1 if self.features == (0, 1) else -1]
        uv = np.zeros((2, len(x))) if self.features else self.reader.T @ x.T
        for axis, feature in enumerate(self.features):
            np.multiply(x[:, feature], self.reader[feature, axis], out=uv[axis])
        uv -= (self.origin @ self.reader)[:, None]
        return uv.T

    def line(self, model: LinearModel) -> Floats:
        """(a, b, c) with g = a·u + b·v + c in this plane, if it has no bend."""
        return np.append(self.basis @ model.weights, model.weights @ self.origin + model.bias)


def available_views(fold: Fold, model: Model | None) -> list[str]:
    if fold.x.shape[1] < 2 or fold.train_count < 2:
        return ["features"]
    projection = model.geometry().projection if model else None
    offered = {
        "features": True,
        "3-d": fold.x.shape[1] == 3,
        "edge-on": model and model.line and model.line.weights.any(),
        "principal": True,
        "discriminant": projection is not None and projection.shape[1] > 1,
    }
    return [kind for kind, possible in offered.items() if possible]


def view_kind(fold: Fold, view: View, model: Model | None) -> str:
    """The kind asked for if the model has it. Of very many features, two show little unless they were chosen."""
    kinds = available_views(fold, model)
    if view.kind != "features" and view.kind in kinds:
        return view.kind
    many = len(fold.plan.samples.originals) > MANY_FEATURES
    return "principal" if not view.x and many and "principal" in kinds else "features"


def make_plane(fold: Fold, view: View, model: Model | None) -> Plane:
    kind = view_kind(fold, view, model)
    if kind == "3-d":
        return _turned(Cuboid.around(fold.x, view))
    if kind == "principal":
        return _principal(fold)
    if kind == "edge-on" and model and model.line:
        return _edge_on(fold, model.line)
    if model and kind == "discriminant" and (projection := model.geometry().projection) is not None:
        reader = projection[:, :2] / (fold.training.x[:5000] @ projection[:, :2]).std(axis=0).max()
        axes = Axis(tr("discriminant axis 1")), Axis(tr("discriminant axis 2"))
        note = tr("Regions are a slice: there are more discriminant axes.") if projection.shape[1] > 2 else ""
        return Plane(kind, fold.centre, np.linalg.pinv(reader), reader, *axes, note)
    return _features(fold, view)


def _features(fold: Fold, view: View) -> Plane:
    names, units, centre = fold.training.features, fold.training.units, fold.centre
    unit, zero = units.unit(len(names)), units.apply(np.zeros(len(names)))
    shown, samples = fold.plan.axes(view), fold.plan.samples
    origin, basis, reader = centre.copy(), np.zeros((2, len(names))), np.zeros((len(names), 2))
    for axis, feature in enumerate(shown):
        origin[feature] = zero[feature]
        basis[axis, feature], reader[feature, axis] = 1 / unit[feature], unit[feature]
    means = units.undo(centre)
    hidden = [f"{names[j]} = {number(means[j], 3)}" for j in range(len(samples.originals)) if j not in shown]
    note = ""
    if hidden:
        where = listing(hidden) if len(hidden) <= 2 else tr("the other {count} features", count=len(hidden))
        note = tr("Slice at the means: {where}.", where=where)
    y = Axis(names[shown[1]]) if len(shown) > 1 else Axis(ticks=())
    bend = Bend(samples.derived, units) if samples.derived else None
    return Plane("features", origin, basis, reader, Axis(names[shown[0]]), y, note, shown, bend=bend)


def _turned(cuboid: Cuboid) -> Plane:
    screen, bare = cuboid.camera[:2], Axis(ticks=())
    return Plane("3-d", cuboid.centre, screen / cuboid.stretch, (screen * cuboid.stretch).T, bare, bare, cuboid=cuboid)


def _main_directions(fold: Fold, across: Floats | None = None) -> tuple[Floats, Floats]:
    """The two main directions of x − centre, less any part along `across`, and their shares."""
    x = fold.training.x[:: fold.train_count // MOST_DIRECTION_ROWS + 1]

    def deviations(rows: slice) -> Floats:
        block = x[rows] - fold.centre
        return block if across is None else block - np.outer(block @ across, across)

    if x.shape[1] > len(x):
        _, roots, directions = np.linalg.svd(deviations(slice(None)), full_matrices=False)
        variances = roots**2
    else:
        variances, vectors = np.linalg.eigh(sum(block.T @ block for block in map(deviations, blocks(*x.shape))))
        variances, directions = variances[::-1], vectors.T[::-1]
    leading = directions[:2] * np.sign(directions[[0, 1], np.abs(directions[:2]).argmax(axis=1)])[:, None]
    return leading, np.abs(variances[:2]) / (variances.sum() or 1)


def _principal(fold: Fold) -> Plane:
    directions, shares = _main_directions(fold)
    label = tr("component {number} ({share:.0f} % of variance)")
    x, y = (Axis(label.format(number=axis + 1, share=100 * shares[axis])) for axis in (0, 1))
    note = tr("Slice through the mean.") if len(fold.centre) > 2 else ""
    return Plane("principal", fold.centre, directions, directions.T, x, y, note)


def _edge_on(fold: Fold, model: LinearModel) -> Plane:
    length = float(np.linalg.norm(model.weights))
    normal = model.weights / length
    candidates = _main_directions(fold, normal)[0]
    candidates -= np.outer(candidates @ normal, normal)  # with no spread in the hyperplane, the first may leave it
    along = next(each / size for each in candidates if (size := np.linalg.norm(each)) > 0.5)
    frame = np.array([along, normal])
    origin = fold.centre - model.g(fold.centre[None])[0] / length * normal
    axes = Axis(tr("main direction within the hyperplane")), Axis(tr("distance from the hyperplane"))
    return Plane("edge-on", origin, frame, frame.T, *axes)
