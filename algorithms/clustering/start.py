"""Where the centres start."""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.clustering.distances import nearest, squared_distances, to_own_centres
from separatrix.algorithms.clustering.shortcuts import LARGE_CELLS, contenders
from separatrix.algorithms.linear.start import MAX_EPOCHS
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, squared_lengths
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

Start = str | tuple[tuple[float, ...], ...]
CANDIDATES = 10


def best_drawn(x: Floats, squares: Floats, D2: Floats, random: np.random.Generator) -> tuple[int, Floats]:
    """Of a few rows drawn with chances D²/ΣD², the one that as a centre leaves the least ΣD²; and the new D²."""
    drawn = random.choice(len(x), CANDIDATES, p=D2 / D2.sum())
    if x.size >= LARGE_CELLS:
        drawn = contenders(x, squares, D2, drawn)
    left = np.minimum(D2, squared_distances(x, x[drawn]))
    best = left.sum(axis=1).argmin()
    return int(drawn[best]), left[best]


def spread_out(x: Floats, k: int, random: np.random.Generator) -> Work[Floats]:
    """Greedy k-means++, where D is the distance from a row to the nearest centre so far."""
    chosen = [int(random.integers(len(x)))]
    squares, D2 = squared_lengths(x), squared_distances(x, x[chosen])[0]
    while len(chosen) < k:
        row, D2 = best_drawn(x, squares, D2, random)
        chosen.append(row)
        yield Fit()
    if k > 1:  # the first was drawn blindly, so look for a better one
        others = x[chosen[1:]]
        row, left = best_drawn(x, squares, to_own_centres(x, others, nearest(x, others)), random)
        chosen[0] = row if left.sum() < D2.sum() else chosen[0]
    return x[chosen]


def distinct_rows(x: Floats, k: int, order: Indices) -> Floats:
    """The first k rows in this order that differ from each other."""
    found: list[Floats] = []
    for part in blocks(len(x), x.shape[1], 1 << 13):
        rows = x[order[part]]
        for row in found:
            rows = rows[(rows != row).any(axis=1)]
        while len(rows):
            found.append(rows[0])
            if len(found) == k:
                return np.array(found)
            rows = rows[(rows != rows[0]).any(axis=1)]
    text = tr("There are more clusters ({clusters}) than different rows ({rows}). Ask for fewer clusters, or add rows.")
    raise UserError(text.format(clusters=k, rows=len(found)))


START = Parameter(
    Kind.CENTRES,
    QT_TR_NOOP("Start at"),
    QT_TR_NOOP(
        "The first centres. k-means++ draws rows that lie far apart. Typed centres are in the data's own units."
    ),
    choices={
        "k-means++": QT_TR_NOOP("k-means++"),
        "random": QT_TR_NOOP("Random rows"),
        "first": QT_TR_NOOP("First rows"),
    },
)
ROUNDS = replace(MAX_EPOCHS, help=QT_TR_NOOP("Stop after the centres have moved this many times."))


def starting_centres(start: Start, k: int, samples: TrainingSet) -> Work[Floats]:
    """Clusters × features, in the units trained on."""
    x, random = samples.x, samples.random(Stream.START)
    rows = distinct_rows(x, k, random.permutation(len(x)) if start == "random" else np.arange(len(x)))
    if start == "k-means++":
        return (yield from spread_out(x, k, random))
    return rows if isinstance(start, str) else typed_centres(start, k, samples)


def typed_centres(start: Start, k: int, samples: TrainingSet) -> Floats:
    m, d = np.array(start, float), samples.x.shape[1]
    if m.shape != (k, d):
        text = tr(
            "The typed centres do not fit. Give one for each cluster ({clusters}), with a number for each feature "
            "({features}), or choose another start."
        )
        raise UserError(text.format(clusters=k, features=d))
    return samples.units.apply(m)
