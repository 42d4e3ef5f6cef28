"""The maximum-margin problem, by Mehrotra's predictor-corrector interior-point method.

    minimise ½ Σ pⱼ aⱼ² + C Σ ξᵢ    subject to    A a + ξ − 1 = s ≥ 0,  ξ ≥ 0

Row i of A is yᵢ·(xᵢ, 1). The multipliers of s and ξ are α and C − α. With C infinite there is no ξ. Each Newton
step reduces to a system with one row for each weight, so an iteration is linear in the number of samples.
"""

from dataclasses import dataclass

import numpy as np

from algorithms.core.arrays import Floats, Indices, blocks
from algorithms.core.training import Fit, Work
from resources.translation import tr

GAP = 1e-11  # duality gap over the objective
MAX_ITERATIONS = 200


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
    signed = np.multiply(signed, np.reshape(copies, (-1, 1)), order="F")
    soft = bool(np.isfinite(cost))
    unit = cost if soft else float(np.median(penalty[penalty > 0]))  # α is solved for in this unit
    penalty = penalty / unit
    a = np.zeros(width)
    slacks = np.ones((1 + soft, n)) * copies  # s, then ξ
    duals = np.full((1 + soft, n), 0.5)  # α, then C − α
    unresolved = 1.0  # the share of the first residuals that is left

    for iteration in range(MAX_ITERATIONS + 1):
        products = slacks * duals
        gap = float(products.sum())
        objective = float(penalty @ a**2) / 2 + float(slacks[1:].sum())
        if (gap <= tolerance * objective and unresolved <= tolerance) or iteration == MAX_ITERATIONS:
            break
        ratios = slacks / duals
        weight = 1 / ratios.sum(axis=0)
        system = np.diag(penalty)
        for rows in blocks(n, width):
            weighted = signed[rows] * np.sqrt(weight[rows])[:, None]
            system += weighted.T @ weighted
            yield Fit(progress=float(np.clip(np.log(gap / objective) / np.log(GAP), 0, 1)) if objective else 0.0)
        inverse = damped_inverse(system)
        stationarity = duals[0] @ signed - penalty * a
        shortfall = copies + slacks[0] - signed @ a - (slacks[1] if soft else 0)

        # The predictor aims at products of zero. The corrector aims at a share of the gap, and undoes the
        # predictor's second-order error.
        aim = -slacks
        for corrector in (False, True):
            target = shortfall + aim[0] - (aim[1] if soft else 0)
            step = inverse @ (stationarity + (weight * target) @ signed)
            alpha_step = weight * (target - signed @ step)
            dual_step = np.stack([alpha_step, -alpha_step]) if soft else alpha_step[None]
            slack_step = aim - ratios * dual_step
            length = 1 / max(-(slack_step / slacks).min(), -(dual_step / duals).min(), 0.995 if corrector else 1)
            if not corrector:
                crossed = slack_step * dual_step
                predicted = (1 - length) * gap + length**2 * float(crossed.sum())
                aim = ((predicted / gap) ** 3 * gap / slacks.size - crossed) / duals - slacks
            yield Fit()
        length *= 0.995
        a += length * step
        slacks += length * slack_step
        duals += length * dual_step
        unresolved *= 1 - length

    support = np.flatnonzero(duals[0] > np.maximum(slacks[0], 1e-7) * duals[0].max())
    alphas = duals[0, support]
    # The last steps leave a accurate, but not α. Restore Σ α·Aᵢ = p·a through the α that are below C.
    free = duals[1, support] > slacks[1, support] * duals[1].max() if soft else np.ones(len(support), bool)
    alphas[~free] = 1
    residual = penalty * a - np.bincount(support, alphas, n) @ signed
    alphas[free] += np.linalg.lstsq(signed[support[free]].T, residual, rcond=1e-9)[0]
    alphas = alphas.clip(0, 1 if soft else np.inf) * unit * np.broadcast_to(copies, n)[support]
    return MarginSolution(a, support[alphas > 0], alphas[alphas > 0], iteration, iteration < MAX_ITERATIONS)


def damped_inverse(system: Floats) -> Floats:
    """Near the optimum the system is as good as singular; directions lost to rounding are left alone."""
    scale = np.sqrt(np.diag(system))
    values, vectors = np.linalg.eigh(system / np.outer(scale, scale))
    vectors /= scale[:, None]
    return np.asarray(vectors / np.maximum(values, 1e-15 * values[-1]) @ vectors.T)


def penalty_notes(x: Floats, cost: float) -> tuple[str, ...]:
    """A warning for ½‖w‖² + C·Σ loss when no useful w is worth its penalty."""
    if cost * len(x) * x[:: len(x) // 256 + 1].var(axis=0).sum() > 1e-2:
        return ()
    return (
        tr("The features are so small that ½‖w‖² outweighs the rows, and w stays near 0. Standardise, or raise C."),
    )
