"""The Bayes decision rule: take the action α with the least conditional risk R(α|x) = Σ λ(α|ω) P(ω|x)."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, log
from typing import Any

import numpy as np

from separatrix.algorithms.base.model import REJECT, Geometry, Model, Tie
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, Line, Sheet
from separatrix.algorithms.linear.models import LinearMachine, LinearModel
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, largest, log_sum_exp
from separatrix.algorithms.numerics.threads import filled, predict_in_blocks
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE, Density
from separatrix.resources.translation import tr

TIE = 1e-9  # in logs; actions this close are equal by hand, and the first is taken


@dataclass(frozen=True, eq=False)
class BayesModel(Model):
    density: Density
    priors: Floats
    losses: Floats | None  # actions × true classes, with reject last; None for minimum error

    def log_joint(self, x: Floats) -> Floats:
        return _in_blocks(self.density.log_likelihoods, x, len(self.priors)) + np.log(self.priors)

    def scores(self, x: Floats) -> Floats:
        """ln P(ω|x) for minimum error. Otherwise −ln of each action's risk, less the part no action avoids."""
        return _in_blocks(self._merits, x, len(self._losses))

    def predict(self, x: Floats) -> Indices:
        if self._linear:
            return self._linear.predict(x)
        actions = predict_in_blocks(self._action, x, 3 * x.shape[1] + len(self.priors))
        if len(self._losses) > len(self.priors):
            actions[actions == len(self.priors)] = REJECT
        return actions

    def tie(self) -> Tie:
        """Of two classes, Bayes alone gives the boundary to the first."""
        return Tie(-TIE if len(self.priors) == 2 else TIE)

    def loss_matrix(self) -> Floats | None:
        return self.losses

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        likelihoods = self.density.log_likelihoods(point[None])[:, 0] - self.density.log_volume(samples)
        joints, posteriors = likelihoods + np.log(self.priors), np.exp(self._log_posteriors(point[None])[:, 0])
        risks, actions = (self._losses @ posteriors).tolist(), (*samples.classes, tr("reject"))
        rows: list[tuple[Cell, ...]] = [
            (name, float(self.priors[i]), _exp(likelihoods[i]), _exp(joints[i]), float(posteriors[i]), risks[i])
            for i, name in enumerate(samples.classes)
        ]
        rows += [(actions[-1], None, None, None, None, risk) for risk in risks[len(rows) :]]
        sheet = Sheet(tr("Posteriors and risks"), ("", "P(ω)", "p(x|ω)", "P(ω)·p(x|ω)", "P(ω|x)", "R(α|x)"), rows)

        action = int(self.predict(point[None])[0])
        if self.losses is None:
            why = tr(
                "{name}: the largest posterior, {value}", name=actions[action], value=number(posteriors[action], 4)
            )
        else:
            why = tr("{name}: the least risk, {value}", name=actions[action], value=number(risks[action], 4))
        lines = (tr("decision"), why), *self.density.point_lines(point), *self._ratio_lines(point, samples.classes)
        return Explanation(lines, (sheet,))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        names, rejects = samples.classes, len(self._losses) > len(self.priors)
        if len(names) == 2 and (threshold := self._log_threshold(0, 1)) is not None:
            boundary = self.density.equations(np.array([[1.0, -1.0]]), np.array([-threshold]))
            return tuple(
                replace(samples.units.rewritten(each), name=" / ".join(names) if rejects else "") for each in boundary
            )
        if self.losses is not None:
            return ()
        each_class = self.density.equations(np.eye(len(names)), np.log(self.priors))
        return tuple(
            replace(samples.units.rewritten(each), name=name) for each, name in zip(each_class, names, strict=False)
        )

    def geometry(self) -> Geometry:
        return replace(self.density.geometry(), log_joint=self.log_joint)

    def details(self, samples: TrainingSet) -> Explanation:
        priors = ", ".join(f"{name} {number(p, 4)}" for name, p in zip(samples.classes, self.priors, strict=True))
        details = self.density.details(samples)
        return replace(details, lines=((tr("priors"), priors), *details.lines))

    def numbers(self) -> dict[str, Any]:
        losses = None if self.losses is None else self.losses.tolist()
        return {"priors": self.priors.tolist(), "losses": losses} | self.density.numbers()

    @property
    def _losses(self) -> Floats:
        return 1 - np.eye(len(self.priors)) if self.losses is None else self.losses

    @cached_property
    def _linear(self) -> Model | None:
        """The same decisions, where they come down to comparing linear functions."""
        if self.losses is not None or (ratios := self.density.linear_ratios()) is None:
            return None
        weights, biases = ratios.weights, ratios.biases + np.log(self.priors) - TIE * np.arange(len(self.priors))
        if len(biases) == 2:
            return LinearModel(weights[0] - weights[1], float(biases[0] - biases[1]))
        return LinearMachine(weights, biases)

    def _action(self, x: Floats) -> Indices:
        table = self._evidence(x) if self.losses is None else self._merits(x)
        table -= TIE * np.arange(len(table))[:, None]
        return largest(table)

    def _evidence(self, x: Floats) -> Floats:
        table = self.density.log_ratios(x)
        table += np.log(self.priors)[:, None]
        return table

    def _log_posteriors(self, x: Floats) -> Floats:
        table = self._evidence(x)
        table -= table.max(axis=0)  # first, or far from the data the normaliser would be lost in rounding
        return table - log_sum_exp(table.copy())

    def _merits(self, x: Floats) -> Floats:
        posteriors = self._log_posteriors(x)
        if self.losses is None:
            return posteriors
        merits = np.full((len(self.losses), len(x)), 1e290)  # an action that is never the worse always wins
        for merit, regrets in zip(merits, self.losses - self.losses.min(axis=0), strict=True):
            if (costly := regrets > 0).any():
                merit[:] = -log_sum_exp(posteriors[costly] + np.log(regrets[costly])[:, None])
        return merits

    def _log_threshold(self, first: int, second: int) -> float | None:
        """ln θ, where `first` is the better of the two if p(x|first)/p(x|second) > θ; None if there is no such θ."""
        losses = self._losses
        missed, false = losses[second, first] - losses[first, first], losses[first, second] - losses[second, second]
        others_differ = np.delete(losses[first] != losses[second], [first, second]).any()
        if missed <= 0 or false <= 0 or others_differ:
            return None
        return log(false * self.priors[second]) - log(missed * self.priors[first])

    def _ratio_lines(self, point: Floats, names: tuple[str, ...]) -> tuple[Line, ...]:
        """The choice between the two best classes, as a likelihood ratio and in logs."""
        first, second = sorted(np.argsort(-self._merits(point[None])[: len(names), 0], kind="stable")[:2].tolist())
        threshold = self._log_threshold(first, second)
        if threshold is None:
            return ()
        ratios = self.density.log_ratios(point[None])[:, 0]
        ratio = float(ratios[first] - ratios[second])
        relation, winner = ("≥", names[first]) if ratio >= threshold - TIE else ("<", names[second])
        quotient = f"p(x|{names[first]}) / p(x|{names[second]})"
        return (
            (tr("likelihood ratio"), f"l = {quotient} = {_shown(ratio)} {relation} θ = {_shown(threshold)}: {winner}"),
            (tr("log form"), f"ln l = {number(ratio, 4)} {relation} ln θ = {number(threshold, 4)}: {winner}"),
        )


def _in_blocks(table: Callable[[Floats], Floats], x: Floats, columns: int) -> Floats:
    whole = np.empty((len(x), columns), order="F")
    return filled(whole, lambda rows: table(x[rows]).T, blocks(len(x), x.shape[1] + columns))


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
