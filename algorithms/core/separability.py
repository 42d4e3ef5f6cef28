"""Whether a hyperplane separates two classes, decided by a linear program: is there an a with y·g ≥ 1 on every row?"""

import numpy as np

from algorithms.core.arrays import Floats
from algorithms.core.interruptible import interruptible
from algorithms.core.training import Fit, Work


def separable(x: Floats, y: Floats) -> Work[bool]:
    return interruptible(_separable(x, y), x, growth=4)


def _separable(x: Floats, y: Floats) -> Work[bool]:
    """The program sees a working set of rows, which grows by the rows its solution gets wrong.

    No solution for some rows means none for all, so the answer is exact and the program stays small.
    """
    from scipy.optimize import linprog

    n, d = x.shape
    batch = 4 * d + 100
    rows = np.unique(np.linspace(0, n - 1, batch).astype(np.intp))
    while True:
        yield Fit()
        # Medians, so that one far outlier does not squeeze the other rows under the solver's tolerance.
        centre = np.median(x[rows], axis=0)
        deviations = x[rows] - centre
        scale = np.median(np.abs(deviations), axis=0)
        scale = np.where(scale > 0, scale, np.abs(deviations).max(axis=0))
        scale[scale == 0] = 1
        signed = np.column_stack([deviations / scale, np.ones(len(rows))]) * y[rows, None]
        signed /= np.abs(signed).max(axis=1, keepdims=True)
        # Minimising the shortfalls Σ ξ always has an answer: 0 if a line exists, and otherwise at least 1.
        # Its dual, solved here, has only d + 1 constraints, whose multipliers are the weights.
        program = linprog(-np.ones(len(rows)), A_eq=signed.T, b_eq=np.zeros(d + 1), bounds=(0, 1))
        if program.fun is None or -program.fun > 0.5:
            return False
        solution = -np.asarray(program.eqlin["marginals"])
        w = solution[:d] / scale
        margins = y * (x @ w + (solution[d] - centre @ w))
        margins[rows] = 1
        wrong = np.flatnonzero(margins <= 0)
        if not len(wrong):
            return True
        rows = np.union1d(rows, wrong[np.argsort(margins[wrong])[:batch]])
