"""The numbers behind a decision: g, the probabilities, or each class's score."""

import numpy as np

from separatrix.algorithms.base.model import LogJoint
from separatrix.algorithms.numerics.arrays import Floats


def posteriors(log_joint: LogJoint, x: Floats) -> Floats:
    joint = np.maximum(log_joint(x), -1e300)
    shares = np.exp(joint - joint.max(axis=1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))
