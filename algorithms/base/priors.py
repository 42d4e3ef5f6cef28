"""Class priors."""

import numpy as np

from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

Priors = str | tuple[float, ...]

PRIORS = Parameter(
    Kind.PRIORS,
    QT_TR_NOOP("Priors"),
    QT_TR_NOOP("How likely each class is before x is seen. Typed priors are scaled to sum to 1."),
    1e-12,
    1e12,
    choices={"frequencies": QT_TR_NOOP("Class frequencies"), "equal": QT_TR_NOOP("Equal")},
)


def class_priors(priors: Priors, samples: TrainingSet) -> Floats:
    count = len(samples.classes)
    shares = samples.counts if priors == "frequencies" else np.ones(count) if priors == "equal" else np.array(priors)
    if len(shares) != count:
        raise UserError(
            tr("There are {given} priors for {needed} classes. Give one for each.", given=len(shares), needed=count)
        )
    return np.asarray(shares / shares.sum())
