"""Stratified splits. Each gives a mask of the test rows."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from separatrix.data.samples import Samples


def _shuffled_classes(
    samples: Samples, seed: int, repeat: int
) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float64]]]:
    """Each class's positions and their random keys.

    A key belongs to a table row, so moving a point or changing the features leaves the split as it was.
    """
    keys = np.random.default_rng([seed, 0, repeat]).random(samples.rows.max(initial=0) + 1)
    for label in range(len(samples.classes)):
        positions = np.flatnonzero(samples.labels == label)
        yield positions, keys.take(samples.rows.take(positions))


def holdout(samples: Samples, fraction: float, seed: int, repeat: int) -> NDArray[np.bool_]:
    """The nearest whole share of each class, always leaving it a row to train on."""
    test = np.zeros(len(samples.labels), bool)
    for positions, keys in _shuffled_classes(samples, seed, repeat):
        count = min(int(fraction * len(positions) + 0.5), len(positions) - 1)
        test[positions[np.argpartition(keys, count)[:count]]] = True
    return test


def dealt(samples: Samples, folds: int, seed: int, repeat: int) -> NDArray[np.intp]:
    """Each row's fold when the shuffled classes are dealt out one after another; −1 for a class's only row."""
    deck = [
        positions[np.argsort(keys)] for positions, keys in _shuffled_classes(samples, seed, repeat) if len(keys) > 1
    ]
    places = np.full(len(samples.labels), -1)
    if deck:
        places[np.concatenate(deck)] = np.arange(len(samples.testable)) % folds
    return places


def thinned(samples: Samples, training: NDArray[np.bool_], share: float, seed: int, repeat: int) -> NDArray[np.bool_]:
    """A stratified part of the training rows. A larger share contains every smaller one."""
    kept = np.zeros_like(training)
    for positions, keys in _shuffled_classes(samples, seed, repeat):
        usable = training[positions]
        count = max(round(share * np.count_nonzero(usable)), 1)
        kept[positions[usable][np.argsort(keys[usable])[:count]]] = True
    return kept
