"""Newton's direction for softmax regression, without ever forming the Hessian: conjugate gradients need only H·v.

They work on the rows' principal axes, where H is close enough to its diagonal for that to guide them.
"""

from collections.abc import Callable

import numpy as np

from separatrix.algorithms.numerics.arrays import CONSTANT, Floats, blocks
from separatrix.algorithms.numerics.threads import filled, parallel_sum

FEW_WEIGHTS = 100  # up to which the direction is found to every digit shown
LARGE = 1 << 16  # cells, beyond which a rough direction, in single precision, gets there sooner
MOST_PRODUCTS = 250
DAMPING = 0.1
LIGHT = 0.1  # of the mean row's curvature: a row with less is left out


def conjugate_gradients(
    times: Callable[[Floats], Floats], b: Floats, guess: Callable[[Floats], Floats], share: float
) -> Floats:
    """Solve H·v = b until `share` of the residual is left. `times(v)` is H·v, and `guess(r)` is roughly H⁻¹r."""
    v, residual, direction = np.zeros_like(b), b, guess(b)
    size = first = np.vdot(residual, direction)
    for _ in range(MOST_PRODUCTS):
        if size <= share**2 * first or (curvature := np.vdot(direction, bent := times(direction))) <= 0:
            break
        v, residual = v + size / curvature * direction, residual - size / curvature * bent
        before, size = size, np.vdot(residual, guessed := guess(residual))
        direction = guessed + size / before * direction
    return v


class Curvature:
    """H·v = v + C·Σ (diag(P) − PPᵀ)·v·zzᵀ, where z is a row on the principal axes with a 1 for the bias."""

    def __init__(self, x: Floats, C: float, penalised: bool) -> None:
        self.C, self.penalised, self.mean = C, penalised, x.mean(axis=0)
        parts = blocks(len(x), x.shape[1], least=1024)
        scatter = parallel_sum(lambda rows: (part := x[rows] - self.mean).T @ part, parts)
        if penalised:  # ‖w‖ must stay as it is, so the axes are only turned
            spreads, axes = np.linalg.eigh(scatter)
            scales = np.sqrt(np.maximum(spreads, 0) / len(x) + 1 / (C * len(x)))
            self.penalty = np.append(scales**-2, 0)
        else:  # J is level along an axis with no spread, so that axis is left out
            units = np.sqrt(scatter.diagonal())
            units[units <= CONSTANT * np.abs(self.mean) * len(x) ** 0.5] = np.inf
            spreads, axes = np.linalg.eigh(scatter / np.outer(units, units))
            kept = spreads > 1e-13 * spreads[-1]
            axes, scales = axes[:, kept] / units[:, None], np.sqrt(spreads[kept] / len(x))
            self.penalty = np.zeros(len(scales) + 1)
        self.axes, self.units = axes / scales, np.sqrt((scatter.diagonal() + 1 / C) / len(x))
        self.damping = np.append(DAMPING * self.units**2 @ self.axes**2, 0)
        self.rough = penalised and x.size > LARGE
        self.z = np.ones((len(x), len(scales) + 1), np.float32 if self.rough else np.float64)
        turn = self.axes.astype(self.z.dtype)
        filled(self.z[:, :-1], lambda rows: (x[rows] - self.mean).astype(turn.dtype) @ turn, parts)
        self.lengths = np.einsum("ij,ij->i", self.z, self.z)

    def solve(self, P: Floats, gradient: Floats) -> Floats:
        """H⁻¹∇J. `P` has a row for each class and a column for each sample."""
        # What all the classes share changes no probability. Only the penalty bends J that way.
        shared = gradient.mean(axis=0)
        own = gradient - shared
        about_mean = own[:, :-1] - own[:, -1:] * self.mean
        z, spread, penalty = self.z, P * (1 - P), self.penalty
        if self.rough:
            # Far from the optimum, a rare feature would get a wild step. This curbs it, and fades as ∇J does.
            penalty = penalty + self.damping * np.linalg.norm(about_mean / self.units)
            # Rows that the model is sure of hardly bend J.
            weight = spread.sum(axis=0) * self.lengths
            if (kept := weight >= LIGHT * weight.mean()).mean() < 0.8:
                z, P, spread = z[kept], P[:, kept], spread[:, kept]
            P, spread = (np.where(each > 1e-12, each, 0).astype(z.dtype) for each in (P, spread))  # no subnormals
        parts = blocks(*z.shape)

        def times(v: Floats) -> Floats:
            def sums(rows: slice) -> Floats:
                change = P[:, rows] * (z[rows] @ columns).T
                return np.asarray((change - P[:, rows] * change.sum(axis=0)) @ z[rows])

            columns = np.ascontiguousarray(v.T, z.dtype)
            return np.asarray(penalty * v + self.C * parallel_sum(sums, parts))

        def guess(residual: Floats) -> Floats:
            v = residual / diagonal
            return np.asarray(v - v.mean(axis=0))

        diagonal = penalty + self.C * parallel_sum(lambda rows: spread[:, rows] @ z[rows] ** 2, parts) + 1e-100
        b = np.column_stack([about_mean @ self.axes, own[:, -1]])
        v = conjugate_gradients(times, b, guess, 0.3 if self.rough else 1e-8 if b.size <= FEW_WEIGHTS else 0.1)
        w = v[:, :-1] @ self.axes.T
        return np.column_stack([w + shared[:-1] if self.penalised else w, v[:, -1] - w @ self.mean])
