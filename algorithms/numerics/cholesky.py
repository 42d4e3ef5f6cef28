"""Solving the symmetric positive systems of Newton's method, which near an optimum are as good as singular."""

from math import inf, sqrt

from separatrix.algorithms.numerics.arrays import Floats, compiled, inlined

DAMPING = 1e-15  # for each row, as a share of the diagonal


@inlined
def dot(u: Floats, v: Floats) -> float:
    total = 0.0
    for i in range(len(u)):
        total += u[i] * v[i]
    return total


@compiled
def factor_in_place(system: Floats) -> None:
    """Leave L, with LLᵀ = `system`, in its lower triangle. A direction lost to rounding is never moved along."""
    for i in range(len(system)):
        for j in range(i):
            system[i, j] = (system[i, j] - dot(system[i, :j], system[j, :j])) / system[j, j]
        pivot = system[i, i] * (1 + DAMPING * len(system)) - dot(system[i, :i], system[i, :i])
        system[i, i] = sqrt(pivot) if pivot > DAMPING * system[i, i] else inf


@compiled
def solve_in_place(lower: Floats, vector: Floats) -> None:
    """v ← (LLᵀ)⁻¹v"""
    for i in range(len(vector)):
        vector[i] = (vector[i] - dot(lower[i, :i], vector[:i])) / lower[i, i]
    for i in range(len(vector) - 1, -1, -1):
        vector[i] /= lower[i, i]
        for j in range(i):
            vector[j] -= lower[i, j] * vector[i]
