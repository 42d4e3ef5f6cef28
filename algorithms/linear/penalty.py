"""The penalty ½‖w‖², which the support vector machine and logistic regression share."""

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import tr


def penalty_notes(x: Floats, cost: float) -> tuple[str, ...]:
    """A warning for ½‖w‖² + C·Σ loss when no useful w is worth its penalty."""
    if cost * len(x) * x[:: len(x) // 256 + 1].var(axis=0).sum() > 1e-2:
        return ()
    return (
        tr("The features are so small that ½‖w‖² outweighs the rows, and w stays near 0. Standardise, or raise C."),
    )
