"""Arithmetic on one row at a time, for the rules that are compiled. `a` is (w, b)."""

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.numerics.compiling import inlined, reordered

SHORT_SUM = 17  # a longer one is added in whatever order is quickest


@reordered
def _long_dot(u: Floats, v: Floats) -> float:
    total = 0.0
    for j in range(len(v)):
        total += u[j] * v[j]
    return total


@inlined
def dot(u: Floats, v: Floats) -> float:
    """Over the length of v."""
    if len(v) > SHORT_SUM:
        return _long_dot(u, v)
    total = 0.0
    for j in range(len(v)):
        total += u[j] * v[j]
    return total


@inlined
def add(u: Floats, amount: float, v: Floats) -> None:
    """u ← u + amount·v"""
    for j in range(len(v)):
        u[j] += amount * v[j]


@inlined
def discriminant(a: Floats, x: Floats) -> float:
    """g = w·x + b"""
    return dot(a, x) + a[len(x)]  # type: ignore[no-any-return]


@inlined
def move(a: Floats, amount: float, x: Floats, bias: bool) -> None:
    """w ← w + amount·x,  and if there is a bias,  b ← b + amount"""
    add(a, amount, x)
    if bias:
        a[len(x)] += amount


@inlined
def shrink(a: Floats, share: float, count: int) -> None:
    """a ← a − share·a, for the first `count` weights"""
    if share:
        for j in range(count):
            a[j] -= share * a[j]


@inlined
def copy(u: Floats, v: Floats) -> None:
    """u ← v"""
    for j in range(len(u)):
        u[j] = v[j]
