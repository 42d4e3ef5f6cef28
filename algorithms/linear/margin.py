"""The maximum-margin problem, by Mehrotra's predictor-corrector interior-point method.

    minimise ½ Σ pⱼ aⱼ² + C Σ ξᵢ    subject to    A a + ξ − 1 = s ≥ 0,  ξ ≥ 0

Row i of A is yᵢ·(xᵢ, 1). The multipliers of s and ξ are α and C − α. With C infinite there is no ξ. Each Newton
step reduces to a system with one row for each weight, so an iteration is linear in the number of samples.
"""

from dataclasses import dataclass
from math import log, sqrt

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Work
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, compiled
from separatrix.algorithms.numerics.cholesky import dot, factor_in_place, solve_in_place
from separatrix.algorithms.numerics.threads import ROUND, parallel_sum

GAP = 1e-11  # duality gap over the objective
MAX_ITERATIONS = 200
BRIEF_CELLS = 10_000  # a problem this small is solved between two pauses
INSIDE = 0.995  # of the way to the nearest bound


@dataclass(frozen=True, eq=False)
class MarginSolution:
    weights: Floats
    support: Indices
    alphas: Floats  # of the support vectors
    iterations: int
    converged: bool


def maximum_margin(
    signed: Floats, penalty: Floats, cost: float, copies: Floats | float = 1.0, tolerance: float = GAP
) -> Work[MarginSolution]:
    """`copies` is how many samples each row stands for."""
    n, width = signed.shape
    # A row for several samples is their sum, with a margin to match, so that every α has the same bound.
    margins = np.ones(n) * copies
    columns = np.multiply(signed.T, margins, order="C")
    soft = bool(np.isfinite(cost))
    unit = cost if soft else float(np.median(penalty[penalty > 0]))  # α is solved for in this unit
    penalty = penalty / unit
    a = np.zeros(width)
    slacks = np.ones((1 + soft, n)) * copies  # s, then ξ
    duals = np.full((1 + soft, n), 0.5)  # α, then C − α
    unresolved = 1.0  # the share of the first residuals that is left
    diagonal = np.diag(penalty)
    roots, parts = np.empty(n), blocks(n, width, 1 << 16, 2 * width)

    def products(rows: slice) -> Floats:
        weighted = columns[:, rows] * roots[rows]
        return weighted @ weighted.T

    for iteration in range(MAX_ITERATIONS + 1):
        gap, objective = weigh_rows(penalty, a, slacks, duals, roots)
        if (gap <= tolerance * objective and unresolved <= tolerance) or iteration == MAX_ITERATIONS:
            break
        system = diagonal
        for first in range(0, len(parts), ROUND):
            system = system + parallel_sum(products, parts[first : first + ROUND])
            if columns.size > BRIEF_CELLS or not iteration:
                yield Fit(progress=min(max(log(gap / objective) / log(GAP), 0), 1) if objective and gap > 0 else 0.0)
        unresolved *= 1 - newton_step(columns, margins, penalty, system, roots, gap, a, slacks, duals)

    support = np.flatnonzero(duals[0] > np.maximum(slacks[0], 1e-7) * duals[0].max())
    alphas = duals[0, support]
    # The last steps leave a accurate, but not α. Restore Σ α·Aᵢ = p·a through the α that are below C.
    free = duals[1, support] > slacks[1, support] * duals[1].max() if soft else np.ones(len(support), bool)
    alphas[~free] = 1
    residual = penalty * a - columns @ np.bincount(support, alphas, n)
    alphas[free] += np.linalg.lstsq(columns[:, support[free]], residual, rcond=1e-9)[0]
    alphas = alphas.clip(0, 1 if soft else np.inf) * unit * margins[support]
    return MarginSolution(a, support[alphas > 0], alphas[alphas > 0], iteration, iteration < MAX_ITERATIONS)


@compiled
def weigh_rows(penalty: Floats, a: Floats, slacks: Floats, duals: Floats, roots: Floats) -> tuple[float, float]:
    """The duality gap and the objective. `roots` gets √D, where D = 1/(s/α + ξ/(C − α)) weighs the rows in AᵀDA."""
    gap, objective = dot(slacks[0], duals[0]), 0.0
    for j in range(len(a)):
        objective += penalty[j] * a[j] * a[j] / 2
    for i in range(len(roots)):
        roots[i] = slacks[0, i] / duals[0, i]
    if len(slacks) == 2:
        gap += dot(slacks[1], duals[1])
        for i in range(len(roots)):
            roots[i] += slacks[1, i] / duals[1, i]
            objective += slacks[1, i]
    for i in range(len(roots)):
        roots[i] = 1 / sqrt(roots[i])
    return gap, objective


@compiled
def add_multiple(total: Floats, amount: float, values: Floats) -> None:
    for i in range(len(total)):
        total[i] += amount * values[i]


@compiled
def newton_step(
    columns: Floats,
    margins: Floats,
    penalty: Floats,
    system: Floats,
    roots: Floats,
    gap: float,
    a: Floats,
    slacks: Floats,
    duals: Floats,
) -> float:
    """Move a, the slacks and the duals, and return the step's length. `system` is diag(p) + AᵀDA, and is overwritten.

    The predictor aims at products of zero. The corrector aims at a share of the gap, and undoes the predictor's
    second-order error.
    """
    (sides, n), signs = slacks.shape, (1.0, -1.0)  # C − α falls as α rises
    aims, slack_steps = np.zeros((sides, n)), np.empty((sides, n))  # an aim is a product's target over its dual
    shortfall, alpha_step, pull, step = margins.copy(), np.empty(n), np.empty(n), np.empty(len(a))
    factor_in_place(system)
    for j in range(len(a)):
        add_multiple(shortfall, -a[j], columns[j])

    for corrector in range(2):
        # (diag(p) + AᵀDA)·Δa = Aᵀ(α + D·t) − p·a and Δα = D(t − A·Δa), with t the shortfall from the aims.
        for i in range(n):
            alpha_step[i] = shortfall[i]
        for side in range(sides):
            add_multiple(alpha_step, signs[side], aims[side])
        for i in range(n):
            pull[i] = duals[0, i] + roots[i] * roots[i] * alpha_step[i]
        for j in range(len(a)):
            step[j] = dot(columns[j], pull) - penalty[j] * a[j]
        solve_in_place(system, step)
        for j in range(len(a)):
            add_multiple(alpha_step, -step[j], columns[j])
        for i in range(n):
            alpha_step[i] *= roots[i] * roots[i]

        steepest, crossed = INSIDE if corrector else 1.0, 0.0  # the fastest fall of a slack or dual, as its share
        for side in range(sides):
            slack, dual, slack_step, sign = slacks[side], duals[side], slack_steps[side], signs[side]
            for i in range(n):
                slack_step[i] = aims[side, i] - slack[i] - slack[i] / dual[i] * sign * alpha_step[i]
            for i in range(n):
                if -slack_step[i] > steepest * slack[i] or -sign * alpha_step[i] > steepest * dual[i]:
                    steepest = max(-slack_step[i] / slack[i], -sign * alpha_step[i] / dual[i])
            crossed += sign * dot(slack_step, alpha_step)
        if not corrector:
            left = 1 - 1 / steepest + crossed / (gap * steepest * steepest)  # of the gap, after the predictor
            product = left * left * left * gap / (sides * n)
            for side in range(sides):
                for i in range(n):
                    aims[side, i] = (product - signs[side] * slack_steps[side, i] * alpha_step[i]) / duals[side, i]

    length = INSIDE / steepest
    add_multiple(a, length, step)
    for side in range(sides):
        add_multiple(slacks[side], length, slack_steps[side])
        add_multiple(duals[side], length * signs[side], alpha_step)
    return length
