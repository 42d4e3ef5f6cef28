"""What the maximum-margin solver returns, and the wrapper that hands it well-scaled columns."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.numerics.arrays import Floats, centred, squared_lengths

GAP = 1e-11  # the duality gap at which to stop, as a share of the objective


@dataclass(frozen=True, eq=False)
class Margin:
    w: Floats
    b: float
    alpha: Floats  # for every row
    iterations: int
    converged: bool
    residue: float = 0.0  # what the solver may have left in g


Solver = Callable[[Floats, Floats, Floats, float], Work[Margin]]  # of x, y, each row's C, and the gap


def standardised(solve: Callable[..., Work[Margin]], x: Floats, y: Floats, C: Floats, gap: float) -> Work[Margin]:
    """The same problem on centred columns of one size. The penalty P makes up for the scaling, and b for the centre."""
    centre = x[0] + centred(x, x[0]).mean(axis=1)  # exact for a constant column
    z = centred(x, centre).T
    basis = np.linalg.qr(z.T).Q if x.shape[1] > len(x) else None  # w lies in the span of the rows
    z = z if basis is None else z @ basis
    scale = np.sqrt(squared_lengths(z.T) / len(z))
    scale[scale == 0] = scale.max() or 1
    found = yield from solve(z / scale, y, C, gap, P=np.append(scale**-2, 0))

    a = np.append(found.w, found.b)
    residue = 1e-9 * min(float(np.abs(a).max()), 1)
    a[np.abs(a) <= residue] = 0
    w = a[:-1] / scale if basis is None else basis @ (a[:-1] / scale)
    b = float(a[-1] - w @ centre) if w.any() else round(float(a[-1]), 8)  # classes with no line tie
    return replace(found, w=w, b=b, residue=residue)
