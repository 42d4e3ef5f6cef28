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
from separatrix.algorithms.numerics.compiling import Compiled, inlined
from separatrix.resources.translation import QT_TR_NOOP

Flat = NDArray[np.floating[Any]]  # single or double precision

BETA = 0.9  # the share that a step keeps of v, of m and of RMSProp's s
BETA_2 = 0.999  # and of Adam's s
EPSILON = 1e-8
PLAIN, MOMENTUM, ADAGRAD, RMSPROP, ADAM = range(5)  # as compiled loops know them


@inlined
def _move(optimiser: int, a: Flat, gradient: Flat, memory: Flat, rate: Any, each: Any, root: Any) -> None:
    """Changes `a` and `memory` in place. The arithmetic has the precision of `rate`. `root` is √."""
    real, n = type(rate), len(a)
    kept, fresh, epsilon = real(BETA), real(1 - BETA), real(EPSILON)
    if optimiser == PLAIN:
        for j in each(n):
            a[j] -= rate * gradient[j]
    elif optimiser == MOMENTUM:
        v = memory
        for j in each(n):
            v[j] = _faded(v[j], kept) + gradient[j]
            a[j] -= rate * v[j]
    elif optimiser == ADAM:
        m, s = memory[:n], memory[n:]
        memory[2 * n] += 1
        of_m, of_s = _corrections(memory[2 * n])  # they are the same for every weight, so go into η and ε
        rate, epsilon = real(rate * sqrt(of_s) / of_m), real(EPSILON * sqrt(of_s))
        for j in each(n):
            m[j] = _faded(m[j], kept) + fresh * gradient[j]
            s[j] = _faded(s[j], real(BETA_2)) + real(1 - BETA_2) * (gradient[j] * gradient[j])
            a[j] -= rate * (m[j] / (root(s[j]) + epsilon))
    else:
        s = memory
        if optimiser == ADAGRAD:  # RMSProp that forgets nothing
            kept = fresh = real(1)
        for j in each(n):
            s[j] = _faded(s[j], kept) + fresh * (gradient[j] * gradient[j])
            a[j] -= rate * (gradient[j] / (root(s[j]) + epsilon))


@inlined
def step(optimiser: int, a: Flat, gradient: Flat, memory: Flat, rate: Any) -> None:
    _move(optimiser, a, gradient, memory, rate, range, sqrt)


@np.errstate(all="ignore")
def _step_by_numpy(optimiser: int, a: Flat, gradient: Flat, memory: Flat, rate: Any) -> None:
    """The same digits with no wait for numba: `each` j is all the weights at once."""
    _move(optimiser, a, gradient, memory, rate, lambda n: [slice(n)], np.sqrt)


@inlined
def _faded(value: Any, kept: Any) -> Any:
    """kept·value. What is all but 0 is rounded to it, since subnormal numbers are many times slower."""
    speck = type(kept)(2.0**-96 if isinstance(kept, np.float32) else 2.0**-992)
    return kept * value + speck - speck


@inlined
def _corrections(t: float) -> tuple[float, float]:
    """1 − βᵗ: how much of Adam's two means has been filled since they started from 0."""
    return 1 - BETA**t, 1 - BETA_2**t


_step = Compiled(step, plain_loops=True, uncompiled=_step_by_numpy)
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


def code_of(optimiser: str) -> int:
    return list(OPTIMISER.choices).index(optimiser)


def descend(optimiser: str, a: Flat, gradient: Flat, memory: Flat, rate: float) -> None:
    """`step`, for a rule that is not itself compiled. Only a large job is in single precision."""
    double = a.dtype == np.float64
    arguments = code_of(optimiser), a, gradient, memory, float(rate) if double else np.float32(rate)
    _step.run(arguments, small=double)


def memory_size(optimiser: str, weights: int) -> int:
    return {"plain": 0, "adam": 2 * weights + 1}.get(optimiser, weights)


def automatic_rate(optimiser: str, plain_rate: float, mean_square: float, by_row: bool) -> float:
    """For a linear model, from plain descent's own. `mean_square` is λmax of XᵀX/n."""
    if optimiser in STRIDES:
        all_rows, one_row = STRIDES[optimiser]
        return (one_row if by_row else all_rows) / sqrt(mean_square)
    # Momentum adds up 1/(1 − β) steps, and with single rows their noise too.
    return plain_rate * (1 - BETA) if optimiser == "momentum" and by_row else plain_rate


def step_lines(
    optimiser: str, name: str, index: int, a: Flat, gradient: Flat, memory: Flat, rate: float
) -> tuple[tuple[str, str], ...]:
    """The update of a[index], which is called `name`, in numbers. `a` and `memory` are as they were before the step."""
    places = [index, len(a) + index, -1][: memory_size(optimiser, 1)]
    old, slope = memory[places].astype(float), float(gradient[index])
    weight, new = np.array([a[index]], float), old.copy()
    _step_by_numpy(code_of(optimiser), weight, np.array([slope]), new, float(rate))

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
            (m, s), t = new[:2] / _corrections(new[-1]), int(new[-1])
            lines = [
                ("m", mean(0, BETA, towards)),
                ("s", mean(1, BETA_2, f"{towards}²")),
                ("m′", f"{number(new[0])}/(1 − {superscripted(str(BETA), t)}) = {number(m)}"),
                ("s′", f"{number(new[1])}/(1 − {superscripted(str(BETA_2), t)}) = {number(s)}"),
            ]
            towards = f"{factor(m)}/(√{factor(s)} + ε)"
    return (*lines, (name, f"{number(float(a[index]))} − {number(rate)}·{towards} = {number(weight[0])}"))
