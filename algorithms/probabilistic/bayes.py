"""The Bayes decision, from a density p(x|ω) and a prior for each class.

It works in logarithms, since far from the data every p(x|ω) underflows. Tables have a column for each x.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from math import log
from typing import Any

import numpy as np

from separatrix.algorithms.base.algorithm import PROBABILISTIC, Fit, Training
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.model import REJECT, Cuts, Geometry, Model, Tie
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.base.parameters import NONE, Kind, setting
from separatrix.algorithms.base.pipeline import Equation
from separatrix.algorithms.base.priors import PRIORS, Priors, class_priors
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Explanation, Fact, Line
from separatrix.algorithms.numerics.arrays import Floats, Indices, blocks, largest, log_sum_exp
from separatrix.algorithms.numerics.threads import filled, predict_in_blocks
from separatrix.algorithms.probabilistic.density import IMPOSSIBLE, Density
from separatrix.algorithms.probabilistic.density_method import DensityMethod
from separatrix.algorithms.probabilistic.one_feature import cuts
from separatrix.algorithms.probabilistic.wording import cut_lines, decision_sheets, ratio_lines
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

TIE = 1e-9  # in logs; actions this close are equal by hand, and the first is taken


def log_joints(log_likelihoods: Floats, priors: Floats) -> Floats:
    """ln P(ω)·p(x|ω)"""
    return log_likelihoods + np.log(priors)[:, None]


def log_posteriors(joints: Floats) -> Floats:
    """P(ωᵢ|x) = P(ωᵢ)·p(x|ωᵢ) / Σ P(ωⱼ)·p(x|ωⱼ)"""
    joints = joints - joints.max(axis=0)  # first, or far from the data the sum would be lost in rounding
    return np.asarray(joints - log_sum_exp(joints.copy()))


def log_risks(posteriors: Floats, losses: Floats) -> Floats:
    """R(αᵢ|x) = Σ λᵢⱼ·P(ωⱼ|x)"""
    risks = np.full((len(losses), posteriors.shape[1]), -1e290)  # ln 0, for an action that costs nothing
    for i, loss in enumerate(losses):
        if loss.any():
            risks[i] = log_sum_exp(posteriors[loss > 0] + np.log(loss[loss > 0])[:, None])
    return risks


def merits(joints: Floats, losses: Floats | None) -> Floats:
    """The largest is the largest posterior, or else the least risk. A loss that no action avoids is left out."""
    if losses is None:
        return log_posteriors(joints)
    return -log_risks(log_posteriors(joints), losses - losses.min(axis=0))


def decide(joints: Floats, losses: Floats | None) -> Indices:
    """α* = argmin R(αᵢ|x). For minimum error that is argmax P(ωᵢ)·p(x|ωᵢ), since the posteriors share their divisor."""
    table = joints if losses is None else merits(joints, losses)
    return largest(table - TIE * np.arange(len(table))[:, None])


def log_threshold(i: int, j: int, priors: Floats, losses: Floats) -> float | None:
    """ωᵢ beats ωⱼ if p(x|ωᵢ)/p(x|ωⱼ) > θ = (λᵢⱼ − λⱼⱼ)P(ωⱼ) / (λⱼᵢ − λᵢᵢ)P(ωᵢ). None if no θ tells."""
    false, missed = losses[i, j] - losses[j, j], losses[j, i] - losses[i, i]
    if false <= 0 or missed <= 0 or np.delete(losses[i] != losses[j], [i, j]).any():
        return None
    return log(false * priors[j]) - log(missed * priors[i])


@dataclass(frozen=True)
class Bayes(DensityMethod):
    key = "bayes"
    title = QT_TR_NOOP("Bayes decision")
    family = PROBABILISTIC
    rule = QT_TR_NOOP("P(ω|x) ∝ P(ω)·p(x|ω); take the action of least risk")
    idea = QT_TR_NOOP(
        "Estimate how each class spreads, and weigh that by its prior. Choose the likeliest class, or the action "
        "that costs least on average."
    )
    watch = QT_TR_NOOP("Raise a class's prior, or the cost of missing it, and its region grows.")
    fails = QT_TR_NOOP(
        "It is only as good as its densities: one Gaussian cannot describe a class in two clumps, and a full "
        "covariance needs many more rows than features."
    )
    formula = r"$\alpha^* = \arg\min_i \sum_j \lambda_{ij}\, P(\omega_j)\, p(\mathbf{x} \mid \omega_j)$"

    priors: Priors = PRIORS.setting("frequencies")
    losses: str | tuple[tuple[float, ...], ...] = setting(
        "none",
        Kind.LOSSES,
        QT_TR_NOOP("Losses"),
        QT_TR_NOOP("The cost of each decision for each true class. In a file, losses[i][j] decides i when j is true."),
        0,
        1e12,
        choices={"none": QT_TR_NOOP("Minimum error")},
    )
    reject_loss: float | str = setting(
        "none",
        Kind.NUMBER,
        QT_TR_NOOP("Reject loss"),
        QT_TR_NOOP("The cost of not deciding. A point is rejected when every class has a higher risk than this."),
        0,
        1e12,
        choices=NONE,
    )

    def learn(self, samples: TrainingSet) -> Training:
        typed = not (isinstance(self.means, str) and isinstance(self.covariances, str))
        if typed and self.density == "gaussian" and self.reduce != "none":
            raise UserError(tr("Typed means and covariances are of the features themselves. Switch the reduction off."))
        return interruptible(self._estimate(samples), samples.x)

    def _estimate(self, samples: TrainingSet) -> Training:
        priors, losses = class_priors(self.priors, samples), self._loss_matrix(len(samples.classes))
        density = yield from self.estimated_density(samples)
        if losses is None:
            reason = tr("Estimated the densities; deciding by minimum error.")
        else:
            reason = tr("Estimated the densities; deciding by minimum risk.")
        yield Fit(BayesModel(density, priors, losses, samples.x.shape[1]), "solved", reason, notes=density.notes)

    def _loss_matrix(self, classes: int) -> Floats | None:
        losses = 1 - np.eye(classes) if isinstance(self.losses, str) else np.array(self.losses)
        if len(losses) != classes:
            raise UserError(
                tr(
                    "The loss table is {given} × {given}, for {needed} classes. Give a row and a column for each.",
                    given=len(losses),
                    needed=classes,
                )
            )
        if not isinstance(self.reject_loss, str):
            return np.vstack([losses, np.full(classes, self.reject_loss)])
        return None if self.losses == "none" else losses


@dataclass(frozen=True, eq=False)
class BayesModel(Model):
    density: Density
    priors: Floats
    losses: Floats | None  # actions × true classes, with reject last; None for minimum error
    features: int

    def log_joint(self, x: Floats) -> Floats:
        return _in_blocks(self.density.log_likelihoods, x, len(self.priors)) + np.log(self.priors)

    def scores(self, x: Floats) -> Floats:
        return _in_blocks(lambda rows: merits(self._joints(rows), self.losses), x, len(self._losses))

    def predict(self, x: Floats) -> Indices:
        actions = predict_in_blocks(lambda rows: decide(self._joints(rows), self.losses), x, 4 * len(self.priors))
        if len(self._losses) > len(self.priors):
            actions[actions == len(self.priors)] = REJECT
        return actions

    def tie(self) -> Tie:
        """Of two classes, Bayes alone gives the boundary to the first."""
        return Tie(-TIE if len(self.priors) == 2 else TIE)

    def loss_matrix(self) -> Floats | None:
        return self.losses

    def explain(self, point: Floats, samples: TrainingSet) -> Explanation:
        likelihoods = self.density.log_likelihoods(point[None]) - self.density.log_volume(samples)
        posteriors = log_posteriors(self._joints(point[None]))
        risks, actions = np.exp(log_risks(posteriors, self._losses)[:, 0]), (*samples.classes, tr("reject"))
        logs = likelihoods[:, 0], log_joints(likelihoods, self.priors)[:, 0], posteriors[:, 0]
        i = int(self.predict(point[None])[0])
        if self.losses is None:
            why = tr("{name}: the largest posterior, {value}", name=actions[i], value=number(np.exp(logs[2][i]), 4))
        else:
            why = tr("{name}: the least risk, {value}", name=actions[i], value=number(risks[i], 4))
        of_density = self.density.point_lines(point, samples, self.priors)
        lines = (tr("decision"), why), *of_density, *self._best_two(point[None], samples.classes)
        return Explanation(lines, decision_sheets(actions, self.priors, logs, risks))

    def equations(self, samples: TrainingSet) -> tuple[Equation, ...]:
        names, rejects = samples.classes, len(self._losses) > len(self.priors)
        if len(names) == 2 and (threshold := log_threshold(0, 1, self.priors, self._losses)) is not None:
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
        return replace(self.density.geometry(), log_joint=self.log_joint, densities=True, cuts=self._cuts)

    def details(self, samples: TrainingSet) -> Explanation:
        priors = ", ".join(f"P({name}) = {number(p, 4)}" for name, p in zip(samples.classes, self.priors, strict=True))
        details = self.density.details(samples)
        lines = [Fact.of(tr("priors"), priors, priors=self.priors), *details.lines, *cut_lines(self._cuts, samples)]
        if self._bound is not None:
            bound = tr("error ≤ {bound}, if these Gaussians are the true densities", bound=number(self._bound, 4))
            lines.append((tr("Bhattacharyya bound"), bound))
        return replace(details, lines=tuple(lines))

    def statistics(self) -> dict[str, Any]:
        return {} if self._bound is None else {"bhattacharyya_bound": self._bound}

    def numbers(self) -> dict[str, Any]:
        losses = None if self.losses is None else self.losses.tolist()
        return {"priors": self.priors.tolist(), "losses": losses} | self.density.numbers()

    @cached_property
    def _bound(self) -> float | None:
        """It bounds the error of deciding by minimum error, and of no other rule."""
        return self.density.error_bound(self.priors) if self.losses is None else None

    @cached_property
    def _cuts(self) -> Cuts | None:
        return cuts(self.predict, self.density, self.priors) if self.features == 1 else None

    @property
    def _losses(self) -> Floats:
        return 1 - np.eye(len(self.priors)) if self.losses is None else self.losses

    def _joints(self, x: Floats) -> Floats:
        return log_joints(self.density.log_ratios(x), self.priors)

    def _best_two(self, x: Floats, names: tuple[str, ...]) -> tuple[Line, ...]:
        i, j = sorted(np.argsort(-self.scores(x)[0, : len(names)], kind="stable")[:2].tolist())
        if (threshold := log_threshold(i, j, self.priors, self._losses)) is None:
            return ()
        logs = self.density.log_ratios(x)[[i, j], 0]
        if self.density.has_zeros:
            logs = np.where(logs > IMPOSSIBLE / 2, logs, -np.inf)
        if np.isinf(logs).all():
            return ((tr("likelihood ratio"), tr("0/0, so the densities do not tell the classes apart here")),)
        ratio = float(logs[0] - logs[1])
        return ratio_lines(names[i], names[j], ratio, threshold, ratio >= threshold - TIE)


def _in_blocks(table: Callable[[Floats], Floats], x: Floats, columns: int) -> Floats:
    whole = np.empty((len(x), columns), order="F")
    return filled(whole, lambda rows: table(x[rows]).T, blocks(len(x), x.shape[1] + columns))
