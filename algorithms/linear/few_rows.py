"""A long table as the few rows that have the same squared error, and what that says about descending on it."""

from dataclasses import dataclass

import numpy as np

from separatrix.algorithms.base.algorithm import Work
from separatrix.algorithms.base.limits import MATRIX_SIDE, limit_matrix
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import loading
from separatrix.algorithms.numerics.least_squares import LeastSquares, condensed, with_ridge


@dataclass(frozen=True, eq=False)
class FewRows:
    """½‖y − xa‖² + rest is the table's J for every a = (w, b)."""

    x: Floats
    y: Floats
    rest: float
    largest_eigenvalue: float  # of XᵀX, for X with its column of ones
    least_eigenvalue: float = 0.0
    optimum: LeastSquares | None = None  # to tell when a descent has arrived; unknown for a table too large to factor

    @property
    def least(self) -> float:
        """No J is lower."""
        return self.optimum.loss if self.optimum else 0.0


def few_rows(x: Floats, y: Floats, ridge: float = 0.0, penalise_bias: bool = False) -> Work[FewRows]:
    if ridge:
        limit_matrix(x.shape[1] + 1)
    if min(len(x), x.shape[1] + 1) <= MATRIX_SIDE:
        rows, targets, rest = yield from condensed(x, y)
        rows, targets = with_ridge(rows, targets, ridge, penalise_bias)
        values = np.linalg.eigvalsh(rows.T @ rows if ridge else rows @ rows.T)
        return FewRows(rows, targets, rest, float(values[-1]), float(values[0]), LeastSquares(rows, targets, rest))
    with loading():
        from scipy.sparse.linalg import svds
    rows = np.column_stack([x, np.ones(len(x))])
    return FewRows(rows, y, 0.0, float(svds(rows, 1, v0=np.ones(min(rows.shape)))[1][0]) ** 2)
