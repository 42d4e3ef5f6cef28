"""The optimisers: each turns the gradient ∇ into a step, weight by weight.

    plain                                        a ← a − η·∇
    momentum  v ← 0.9·v + ∇                      a ← a − η·v
    Adagrad   s ← s + ∇²                         a ← a − η·∇/(√s + ε)
    RMSProp   s ← 0.9·s + 0.1·∇²                 a ← a − η·∇/(√s + ε)
    Adam      m ← 0.9·m + 0.1·∇                  a ← a − η·m′/(√s′ + ε)
              s ← 0.999·s + 0.001·∇²             where m′ = m/(1 − 0.9ᵗ) and s′ = s/(1 − 0.999ᵗ) at step t

What an optimiser remembers is one flat array that starts as zeros: v, or s, or m then s then t.
"""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from separatrix.algorithms.base.notation import factor, number, superscripted
from separatrix.algorithms.base.parameters import Kind, Parameter
from separatrix.resources.translation import QT_TR_NOOP

Flat = NDArray[np.floating[Any]]  # single or double precision

BETA = 0.9  # the share that a step keeps of v, of m and of RMSProp's s
BETA_2 = 0.999  # and of Adam's s
EPSILON = 1e-8
# An adaptive optimiser's rate is about the distance that it moves each weight. These are the automatic ones, for all
# the rows and for one, in units of the least move that changes a typical g by 1.
STRIDES = {"adagrad": (1.0, 0.3), "rmsprop": (0.01, 0.003), "adam": (0.1, 0.003)}

OPTIMISER = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Optimiser"),
    QT_TR_NOOP(
        "How the gradient becomes a step. Momentum keeps 0.9 of the last step. Adagrad and RMSProp divide each "
        "weight's step by the size of its past gradients. Adam does both."
    ),
    choices={
        "plain": QT_TR_NOOP("Plain descent"),
        "momentum": QT_TR_NOOP("Momentum"),
        "adagrad": "Adagrad",
        "rmsprop": "RMSProp",
        "adam": "Adam",
    },
)

_OVER_ROOT = r"w \leftarrow w - \eta\, \nabla / (\sqrt{s} + \epsilon)"
STATEMENTS = {  # of the update of one weight: as text, and as a formula
    "momentum": ("v ← 0.9·v + ∇,  w ← w − η·v", r"$v \leftarrow 0.9\, v + \nabla,\quad w \leftarrow w - \eta\, v$"),
    "adagrad": ("s ← s + ∇²,  w ← w − η·∇/(√s + ε)", rf"$s \leftarrow s + \nabla^2,\quad {_OVER_ROOT}$"),
    "rmsprop": (
        "s ← 0.9·s + 0.1·∇²,  w ← w − η·∇/(√s + ε)",
        rf"$s \leftarrow 0.9\, s + 0.1\, \nabla^2,\quad {_OVER_ROOT}$",
    ),
    "adam": ("w ← w − η·m′/(√s′ + ε)", r"$w \leftarrow w - \eta\, m' / (\sqrt{s'} + \epsilon)$"),
}


def descend(optimiser: str, a: Flat, gradient: Flat, memory: Flat, rate: float) -> None:
    """One step, which changes `a` and `memory` in place."""
    step = np.empty_like(a)  # the only temporary: each line below writes into it
    towards, rate = gradient, float(rate)
    match optimiser:
        case "momentum":
            _fade(memory, BETA)
            memory += gradient
            towards = memory
        case "adagrad":
            memory += np.square(gradient, out=step)
            towards = _over_root(gradient, memory, EPSILON, step)
        case "rmsprop":
            _average(memory, np.square(gradient, out=step), BETA, step)
            towards = _over_root(gradient, memory, EPSILON, step)
        case "adam":
            m, s = memory[:-1].reshape(2, -1)
            memory[-1] += 1
            _average(m, gradient, BETA, step)
            _average(s, np.square(gradient, out=step), BETA_2, step)
            # m′/(√s′ + ε), with the two corrections taken out of the arrays
            of_m, of_s = _corrections(memory)
            towards, rate = _over_root(m, s, EPSILON * of_s**0.5, step), rate * of_s**0.5 / of_m
    a -= np.multiply(towards, rate, out=step)


def memory_size(optimiser: str, weights: int) -> int:
    return {"plain": 0, "adam": 2 * weights + 1}.get(optimiser, weights)


def automatic_rate(optimiser: str, plain_rate: float, mean_square: float, by_row: bool) -> float:
    """For a linear model, from plain descent's own. `mean_square` is λmax of XᵀX/n."""
    if optimiser in STRIDES:
        all_rows, one_row = STRIDES[optimiser]
        return (one_row if by_row else all_rows) / sqrt(mean_square)
    # Momentum adds up 1/(1 − β) steps, and with single rows their noise too.
    return plain_rate * (1 - BETA) if optimiser == "momentum" and by_row else plain_rate


def _fade(memory: Flat, kept: float) -> None:
    """memory ← kept·memory. What is all but 0 is rounded to it, since subnormal numbers are many times slower."""
    speck = np.finfo(memory.dtype).tiny * 2**30
    memory *= kept
    memory += speck
    memory -= speck


def _average(mean: Flat, new: Flat, kept: float, room: Flat) -> None:
    """mean ← kept·mean + (1 − kept)·new"""
    _fade(mean, kept)
    mean += np.multiply(new, 1 - kept, out=room)


def _over_root(top: Flat, s: Flat, epsilon: float, out: Flat) -> Flat:
    """top/(√s + ε)"""
    np.sqrt(s, out=out)
    out += epsilon
    np.divide(top, out, out=out)
    return out


def _corrections(memory: Flat) -> tuple[float, float]:
    """1 − βᵗ: how much of Adam's two means has been filled since they started from 0."""
    t = int(memory[-1])
    return 1 - BETA**t, 1 - BETA_2**t


def step_lines(
    optimiser: str, name: str, index: int, a: Flat, gradient: Flat, memory: Flat, rate: float
) -> tuple[tuple[str, str], ...]:
    """The update of a[index], which is called `name`, in numbers. `a` and `memory` are as they were before the step."""
    places = [index, len(a) + index, -1][: memory_size(optimiser, 1)]
    old, slope = memory[places].astype(float), float(gradient[index])
    weight, new = np.array([a[index]], float), old.copy()
    descend(optimiser, weight, np.array([slope]), new, rate)

    def mean(place: int, kept: float, term: str) -> str:
        return f"{kept:g}·{factor(old[place])} + {1 - kept:g}·{term} = {number(new[place])}"

    lines, towards = [], factor(slope)
    match optimiser:
        case "momentum":
            lines, towards = [("v", f"{BETA}·{factor(old[0])} + {towards} = {number(new[0])}")], factor(new[0])
        case "adagrad":
            lines = [("s", f"{number(old[0])} + {towards}² = {number(new[0])}")]
            towards += f"/(√{factor(new[0])} + ε)"
        case "rmsprop":
            lines = [("s", mean(0, BETA, f"{towards}²"))]
            towards += f"/(√{factor(new[0])} + ε)"
        case "adam":
            (m, s), t = new[:2] / _corrections(new), int(new[-1])
            lines = [
                ("m", mean(0, BETA, towards)),
                ("s", mean(1, BETA_2, f"{towards}²")),
                ("m′", f"{number(new[0])}/(1 − {superscripted(str(BETA), t)}) = {number(m)}"),
                ("s′", f"{number(new[1])}/(1 − {superscripted(str(BETA_2), t)}) = {number(s)}"),
            ]
            towards = f"{factor(m)}/(√{factor(s)} + ε)"
    return (*lines, (name, f"{number(float(a[index]))} − {number(rate)}·{towards} = {number(weight[0])}"))
