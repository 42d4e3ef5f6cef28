"""What there is to see when the rows are pictures: mistakes, a point's neighbours, weights, means and centres."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from separatrix.algorithms.base.model import Clusters, Model
from separatrix.algorithms.base.notation import subscripted
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks
from separatrix.algorithms.numerics.scatter import class_means
from separatrix.data.points import Point, fits
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.running import Run
from separatrix.gui.figures.clusters import assignment, cluster_hues
from separatrix.gui.figures.gallery import MOST_TILES, Gallery, Tile
from separatrix.gui.figures.images import Imager, imager_of
from separatrix.gui.figures.moment import Moment
from separatrix.resources.translation import tr

NEAREST = 9
SHORT_NAME = 4  # letters; two such classes share a line of a caption


def galleries(run: Run, moment: Moment) -> dict[str, Callable[[], Gallery]]:
    """By title, those that this moment has. Each is made only when it is called for."""
    fold, model = run.fold, moment.model
    if not (imager := imager_of(fold)) or not fold.train_count:
        return {}
    found: dict[str, Callable[[], Gallery]] = {}
    if model and (clusters := moment.clusters):
        if clusters.centres is not None or clusters.count <= MOST_TILES:
            found[tr("Centres")] = partial(_centres, imager, fold, model, clusters)
    elif model and run.predicted is not None:
        found[tr("Mistakes")] = partial(_mistakes, imager, run, model, moment)
        found[tr("Neighbours")] = partial(_neighbours, imager, fold, model, moment)
        equations = model.equations(fold.training)
        if equations and all(each.powers is None or each.powers.sum(axis=1).max() == 1 for each in equations):
            found[tr("Weights")] = partial(_weights, imager, fold, equations)
    if fold.training.classes:
        found[tr("Class means")] = partial(_means, imager, fold)
    return found


def row_point(fold: Fold, index: int) -> Point:
    """A row as a point to classify. The rounding takes off what scaling and back has added."""
    own = fold.training.units.undo(fold.x[index])[: len(fold.plan.samples.originals)]
    return tuple(float(f"{value:.10g}") for value in np.where(np.abs(own) < 1e-12 * np.abs(own).max(), 0, own))


def _mistakes(imager: Imager, run: Run, model: Model, moment: Moment) -> Gallery:
    """Among the rows that are scored; or the rows of the cell that is picked in the confusion matrix."""
    fold, start = run.fold, run.scored_rows.start
    answers = model.predict(fold.x[start:]) if moment.predicted is None else moment.predicted[start:]
    if moment.marked is not None and not moment.step:
        rows, text = moment.marked, tr("Rows in the picked cell: {count:,} of {all:,}. True class → answer")
    else:
        rows = start + np.flatnonzero(answers != fold.labels[start:])
        text = (
            tr("Test rows missed: {count:,} of {all:,}. True class → answer")
            if start
            else tr("Training rows missed: {count:,} of {all:,}. True class → answer")
        )

    @lru_cache
    def tile(place: int) -> Tile:
        index = int(rows[place])
        caption = _row_name(fold, index), *_answer(fold, index, int(answers[index - start]))
        return Tile(imager.of_row(fold, index), caption, row=index)

    return Gallery(tr("Mistakes"), text.format(count=len(rows), all=len(answers)), len(rows), tile, imager.key)


def _neighbours(imager: Imager, fold: Fold, model: Model, moment: Moment) -> Gallery:
    """The chosen probe, then the rows that voted on it. Where none did, the nearest in the units trained on."""
    samples, training = fold.plan.samples, fold.training
    if not (moment.probes and fits(samples.columns, moment.probes[-1], samples.derived)):
        return Gallery.of(tr("Neighbours"), tr("Click a point of the plot, or a picture among the mistakes."), ())
    x = fold.located(moment.probes[-1:])
    gaps = _squared_distances(fold.x, x[0])
    same = np.flatnonzero(gaps <= 1e-16 * (x[0] @ x[0]))
    answer = int(model.predict(x)[0])
    if len(same):
        index = int(same[-1])
        point = Tile(imager.of_row(fold, index), (_row_name(fold, index), *_answer(fold, index, answer)), "accent")
    else:
        caption = tr("point"), f"→ {_class_name(fold, answer)}"
        point = Tile(imager.grey(training.units.undo(x[0])), caption, "accent")
    if moment.neighbours is not None:
        rows, about = moment.neighbours, tr("The point, then the training rows that vote on it, nearest first")
    else:
        order: Indices = np.argsort(gaps[: fold.train_count], kind="stable")[: NEAREST + 1]
        rows = order[~np.isin(order, same[-1:])][:NEAREST]
        about = tr("The point, then the nearest training rows by Euclidean distance")

    @lru_cache
    def tile(place: int) -> Tile:
        if not place:
            return point
        index = int(rows[place - 1])
        caption = _row_name(fold, index), training.classes[fold.labels[index]]
        return Tile(imager.of_row(fold, index), caption, row=index)

    return Gallery(tr("Neighbours"), about, len(rows) + 1, tile, imager.key)


def _weights(imager: Imager, fold: Fold, equations: tuple[Equation, ...]) -> Gallery:
    """In the units trained on: in the data's own, the pixels that hardly vary would outweigh all the others."""
    training = fold.training
    own = np.array([each.weights if each.powers is None else each.weights @ each.powers for each in equations])
    pictures, key = imager.signed(own * training.units.unit(len(training.features)))
    two_classes = tr("+ for {name}", name=training.classes[0]), tr("− for {name}", name=training.classes[-1])
    tiles = [
        Tile(picture, (each.name,) if each.name else two_classes)
        for picture, each in zip(pictures, equations, strict=True)
    ]
    about = tr("Weights of the standardised pixels") if fold.standardised else tr("Weights of the pixels")
    return Gallery.of(tr("Weights"), about, tiles, key)


def _means(imager: Imager, fold: Fold) -> Gallery:
    training = fold.training
    means = training.units.undo(class_means(training.x, training.labels, training.counts))
    tiles = [Tile(imager.grey(mean), (name,)) for mean, name in zip(means, training.classes, strict=True)]
    return Gallery.of(tr("Class means"), tr("The mean of each class's training rows"), tiles, imager.key)


def _centres(imager: Imager, fold: Fold, model: Model, clusters: Clusters) -> Gallery:
    """A tree has no centres, so the means of its clusters stand for them."""
    training, rows, centres = fold.training, assignment(fold, model), clusters.centres
    sizes = None if rows is None else np.bincount(rows[: fold.train_count], minlength=clusters.count)
    about = tr("The centre of each cluster") if centres is not None else tr("The mean of each cluster's rows")
    if centres is None:
        assert rows is not None
        centres = class_means(training.x, own := rows[: fold.train_count], np.bincount(own))
    tiles = []
    for cluster, (centre, hue) in enumerate(zip(training.units.undo(centres), cluster_hues(clusters), strict=True)):
        size = () if sizes is None else (f"n = {sizes[cluster]:,}",)
        tiles.append(Tile(imager.grey(centre), (subscripted("m", cluster + 1), *size), hue))
    return Gallery.of(tr("Centres"), about, tiles, imager.key)


def _squared_distances(x: Floats, point: Floats) -> Floats:
    gaps = (x[rows] - point for rows in blocks(len(x), len(point), least=64))
    return np.concatenate([np.einsum("ij,ij->i", each, each) for each in gaps])


def _row_name(fold: Fold, index: int) -> str:
    return tr("row {number}", number=fold.rows[index] + 1)


def _class_name(fold: Fold, label: int) -> str:
    return (*fold.training.classes, tr("reject"))[label]


def _answer(fold: Fold, index: int, answer: int) -> tuple[str, ...]:
    lines = _class_name(fold, fold.labels[index]), f"→ {_class_name(fold, answer)}"
    return (" ".join(lines),) if max(map(len, fold.training.classes)) <= SHORT_NAME else lines
