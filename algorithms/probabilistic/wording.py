"""A Bayes decision in words and tables."""

from collections.abc import Sequence
from math import exp, log

import numpy as np

from separatrix.algorithms.base.model import Cuts
from separatrix.algorithms.base.notation import listed, number
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Fact, Line, Sheet
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE
from separatrix.resources.translation import tr


def decision_sheets(
    actions: tuple[str, ...], priors: Floats, logs: tuple[Floats, ...], risks: Floats
) -> tuple[Sheet, ...]:
    """`logs` has ln p(x|ω), ln P(ω)·p(x|ω) and ln P(ω|x). A short table leads where the whole would crowd a panel."""
    rows: list[tuple[Cell, ...]] = [
        (name, prior, from_log(likelihood), from_log(joint), exp(posterior), risk)
        for name, prior, risk, likelihood, joint, posterior in zip(
            actions, priors.tolist(), risks.tolist(), *logs, strict=False
        )
    ]
    rows += [(actions[-1], None, None, None, None, risk) for risk in risks[len(rows) :].tolist()]
    whole = Sheet(tr("Posteriors and risks"), ("", "P(ω)", "p(x|ω)", "P(ω)·p(x|ω)", "P(ω|x)", "R(α|x)"), rows)
    if len(rows) <= 2:
        return (whole,)
    return Sheet(tr("Posteriors"), ("", *whole.header[-2:]), [(row[0], *row[-2:]) for row in rows]), whole


def covariance_sheets(samples: TrainingSet, names: Sequence[str], Sigmas: Floats) -> tuple[Sheet, ...]:
    """In the data's own units: a table for each matrix, or one for them all if only their diagonals are given."""
    features, scale = samples.features, samples.units.unit(samples.x.shape[1])
    if Sigmas.ndim == 2:
        return (Sheet.of_matrix(tr("Variances"), names, features, Sigmas * scale**2),)
    return tuple(
        Sheet.of_matrix(tr("Covariance of {name}", name=name), features, features, Sigma * np.outer(scale, scale))
        for name, Sigma in zip(names, Sigmas, strict=True)
    )


def cut_lines(cuts: Cuts | None, samples: TrainingSet) -> tuple[Line, ...]:
    """The thresholds among the rows, in the data's own units, and the probability of error."""
    if cuts is None:
        return ()
    among = cuts.thresholds[(cuts.thresholds >= samples.x.min()) & (cuts.thresholds <= samples.x.max())]
    own, chance = samples.units.undo(among[:, None])[:, 0], cuts.errors.sum()
    values = listed(number(value, 4) for value in own)
    error = Fact.of(tr("probability of error"), number(chance, 4), error_probability=chance)
    return (Fact.of(tr("threshold"), values, thresholds=own), error) if values else (error,)


def ratio_lines(first: str, second: str, ratio: float, threshold: float, first_wins: bool) -> tuple[Line, ...]:
    """The choice between two classes, from ln l and ln θ."""
    relation, winner = ("≥", first) if first_wins else ("<", second)
    ln_l = number(ratio, 4).replace("inf", "∞")
    quotient = f"p(x|{first}) / p(x|{second})"
    return (
        (tr("likelihood ratio"), f"l = {quotient} = {shown(ratio)} {relation} θ = {shown(threshold)}: {winner}"),
        (tr("log form"), f"ln l = {ln_l} {relation} ln θ = {number(threshold, 4)}: {winner}"),
    )


def from_log(logarithm: float) -> float | str:
    """As text where a float could not hold it."""
    if abs(logarithm) < 700:
        return exp(logarithm)
    if abs(logarithm) > -IMPOSSIBLE / 2:
        return 0.0 if logarithm < 0 else "∞"
    exponent, fraction = divmod(logarithm / log(10), 1)
    return f"{number(10**fraction, 4)}e{number(exponent)}"


def shown(logarithm: float) -> str:
    value = from_log(logarithm)
    return value if isinstance(value, str) else number(value, 4)
