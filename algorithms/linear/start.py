"""Settings that the iterative rules share, and their starting weights."""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.parameters import NONE, Kind, Parameter
from separatrix.algorithms.base.samples import Stream, TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.least_squares import least_squares
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

Start = str | tuple[float, ...]

RATE = Parameter(Kind.NUMBER, QT_TR_NOOP("Rate η"), QT_TR_NOOP("The size of each correction."), 1e-30, 1e6)
MAX_EPOCHS = Parameter(
    Kind.INTEGER, QT_TR_NOOP("Max epochs"), QT_TR_NOOP("Stop after this many passes over the rows."), 1, 10_000_000
)
MAX_ITERATIONS = replace(MAX_EPOCHS, label=QT_TR_NOOP("Max iterations"))
MAX_UPDATES = Parameter(
    Kind.INTEGER,
    QT_TR_NOOP("Max updates"),
    QT_TR_NOOP("Also stop after this many changes to the weights, even within an epoch."),
    1,
    1_000_000_000,
    choices=NONE,
    advanced=True,
)
START = Parameter(
    Kind.WEIGHTS,
    QT_TR_NOOP("Start"),
    QT_TR_NOOP("The first weights, in the units trained on. Random is 0.1 × a normal draw; typed is w₁, w₂, …, b."),
    choices={
        "zero": QT_TR_NOOP("Zero"),
        "ones": QT_TR_NOOP("Ones"),
        "random": QT_TR_NOOP("Random"),
        "least-squares": QT_TR_NOOP("Least squares"),
    },
)


def starting_weights(start: Start, samples: TrainingSet, bias: bool = True) -> Work[Floats]:
    a = yield from _weights(start, samples)
    if not bias:
        if a[-1] and not isinstance(start, str):
            raise UserError(tr("With the bias off, b stays 0. End the typed start with 0, or turn the bias on."))
        a[-1] = 0
    return a


def _weights(start: Start, samples: TrainingSet) -> Work[Floats]:
    size = samples.x.shape[1] + 1
    match start:
        case "zero":
            return np.zeros(size)
        case "ones":
            return np.ones(size)
        case "random":
            return np.asarray(samples.random(Stream.START).normal(0, 0.1, size))
        case "least-squares":
            solution = yield from least_squares(samples.x, samples.y)
            return np.array(solution.weights)
    if len(start) != size:
        raise UserError(
            tr(
                "The typed start has {given} numbers. Give {needed}: a weight for each feature, then the bias.",
                given=len(start),
                needed=size,
            )
        )
    return np.array(start, dtype=float)
