"""A Bayes decision at one point, in words and as a table."""

from math import exp, log

from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.sheets import Cell, Line, Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE
from separatrix.resources.translation import tr


def decision_sheet(actions: tuple[str, ...], priors: Floats, logs: tuple[Floats, ...], risks: Floats) -> Sheet:
    """`logs` has ln p(x|ω), ln P(ω)·p(x|ω) and ln P(ω|x)."""
    rows: list[tuple[Cell, ...]] = [
        (name, prior, _exp(likelihood), _exp(joint), exp(posterior), risk)
        for name, prior, risk, likelihood, joint, posterior in zip(
            actions, priors.tolist(), risks.tolist(), *logs, strict=False
        )
    ]
    rows += [(actions[-1], None, None, None, None, risk) for risk in risks[len(rows) :].tolist()]
    return Sheet(tr("Posteriors and risks"), ("", "P(ω)", "p(x|ω)", "P(ω)·p(x|ω)", "P(ω|x)", "R(α|x)"), rows)


def ratio_lines(first: str, second: str, ratio: float, threshold: float, first_wins: bool) -> tuple[Line, ...]:
    """The choice between two classes, from ln l and ln θ."""
    relation, winner = ("≥", first) if first_wins else ("<", second)
    quotient = f"p(x|{first}) / p(x|{second})"
    return (
        (tr("likelihood ratio"), f"l = {quotient} = {_shown(ratio)} {relation} θ = {_shown(threshold)}: {winner}"),
        (tr("log form"), f"ln l = {number(ratio, 4)} {relation} ln θ = {number(threshold, 4)}: {winner}"),
    )


def _exp(logarithm: float) -> float | str:
    """As text where a float could not hold it."""
    if abs(logarithm) < 700:
        return exp(logarithm)
    if abs(logarithm) > -IMPOSSIBLE / 2:
        return 0.0 if logarithm < 0 else "∞"
    exponent, fraction = divmod(logarithm / log(10), 1)
    return f"{number(10**fraction, 4)}e{number(exponent)}"


def _shown(logarithm: float) -> str:
    value = _exp(logarithm)
    return value if isinstance(value, str) else number(value, 4)
