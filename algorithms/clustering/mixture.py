"""A Gaussian mixture: raise ln L = Σ ln p(x) by E and M steps in turn. The formulas of both are in em.py."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from separatrix.algorithms.base.algorithm import Fit, Training, Work
from separatrix.algorithms.base.driver import iterate
from separatrix.algorithms.base.interruptible import interruptible
from separatrix.algorithms.base.notation import LONGEST_VECTOR, listed, number, subscripted, symbols, vector
from separatrix.algorithms.base.parameters import Kind, Parameter, setting
from separatrix.algorithms.base.rule import Curve, State, Stop
from separatrix.algorithms.base.samples import TrainingSet
from separatrix.algorithms.base.sheets import Cell, Explanation, LazyRows, Line, Sheet
from separatrix.algorithms.clustering.alternating import AlternatingRule
from separatrix.algorithms.clustering.em import Bounds, Mixture, maximised
from separatrix.algorithms.clustering.kmeans import KMeans
from separatrix.algorithms.clustering.method import ClusteringAlgorithm
from separatrix.algorithms.clustering.mixture_model import MixtureModel, troubles
from separatrix.algorithms.clustering.mixture_start import bounds_of, limit_covariances, of_groups, on_centres
from separatrix.algorithms.clustering.model import Centres
from separatrix.algorithms.clustering.start import ROUNDS, START, Start, starting_centres
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.algorithms.probabilistic.wording import from_log, shown
from separatrix.resources.translation import QT_TR_NOOP, tr

KMEANS_EPOCHS = 10  # enough for a start


class Estimate(NamedTuple):
    theta: Floats  # every μ, π and Σ
    shared_by: Floats  # θ at the last E step, which settles each row's γ
    sums: Floats  # weighted by the γ that θ gives
    L: Floats  # the mean of ln p(x), and its last rise
    steps: Floats  # one number: how many have been taken


def expect_or_maximise(a: Estimate, x: Floats, _: Any, bounds: Bounds, tolerance: float) -> tuple[bool, int]:
    """The pass that measures L after an M step also finds the next E step's sums, so the rows are read once for both.

    The run ends when L has stopped rising.
    """
    a.steps[0] += 1
    if a.steps[0] % 2:
        a.shared_by[:] = a.theta
        return True, 0
    if a.L[1] <= tolerance:
        return False, 0
    mixture = maximised(a.sums, Mixture.unpacked(a.theta, len(a.sums), bounds))
    a.theta[:] = mixture.packed()
    a.sums[:], L = mixture.expected(x)
    a.L[:] = L, L - a.L[0]
    return True, 0


COVARIANCE = Parameter(
    Kind.CHOICE,
    QT_TR_NOOP("Covariance"),
    QT_TR_NOOP("Each Gaussian has its own: any ellipse; an ellipse along the axes; or a circle, σ²I."),
    choices={"full": QT_TR_NOOP("Full"), "diagonal": QT_TR_NOOP("Diagonal"), "spherical": QT_TR_NOOP("Spherical")},
)
FLOOR = Parameter(
    Kind.NUMBER,
    QT_TR_NOOP("Variance floor"),
    QT_TR_NOOP("The least variance of a Gaussian, as a share of that of all rows. It stops a collapse onto a point."),
    1e-8,
    1,
    advanced=True,
)


@dataclass(frozen=True)
class GaussianMixture(ClusteringAlgorithm):
    key = "gaussian-mixture"
    title = QT_TR_NOOP("Gaussian mixture")
    rule = QT_TR_NOOP("E: share each row among the Gaussians. M: fit each Gaussian to its shares")
    idea = QT_TR_NOOP(
        "Suppose that each row came from one of a few Gaussians, and that nobody noted which. EM guesses the shares, "
        "refits the Gaussians to them, and repeats. The likelihood never falls."
    )
    watch = QT_TR_NOOP("An E step recolours the rows. An M step moves, turns and stretches the ellipses.")
    fails = QT_TR_NOOP(
        "It ends at the nearest maximum, which depends on the start, and it creeps where groups overlap. A Gaussian "
        "can collapse onto a few rows, which raises the likelihood and describes nothing."
    )
    formula = (
        r"$\gamma_k \propto \pi_k\, N(\mathbf{x} \mid \mu_k, \Sigma_k),\quad "
        r"\mu_k = \frac{\sum \gamma_k \mathbf{x}}{\sum \gamma_k}$"
    )

    covariance: str = COVARIANCE.setting("full")
    start: Start = START.setting(
        "k-means",
        help=QT_TR_NOOP(
            "k-means fits a Gaussian to each of its clusters. The others give centres, with equal weights and the "
            "covariance of all rows. Typed centres are in the data's own units."
        ),
        choices={"k-means": QT_TR_NOOP("k-means"), **START.choices},
    )
    max_epochs: int = ROUNDS.setting(500)
    tolerance: float = setting(
        1e-6,
        Kind.NUMBER,
        QT_TR_NOOP("Tolerance"),
        QT_TR_NOOP("Stop when an M step raises the mean log-likelihood by no more than this."),
        0,
        1,
        advanced=True,
    )
    variance_floor: float = FLOOR.setting(1e-6)

    @property
    def gives_probabilities(self) -> bool:
        return True

    def learn(self, samples: TrainingSet) -> Training:
        limit_covariances(self.clusters, samples.x.shape[1], self.covariance)
        growth = self.clusters * (samples.x.shape[1] // 8 + 1 if self.covariance == "full" else 1)
        return interruptible(self.climb(samples), samples.x, growth)

    def climb(self, samples: TrainingSet, floor: Floats | None = None) -> Training:
        """`floor` is given where the samples are only some of the rows that it is a share of."""
        bounds = bounds_of(samples.x, self.covariance, self.variance_floor)
        start = yield from self._start(samples, bounds if floor is None else bounds._replace(floor=floor))
        for fit in iterate(MixtureRule(self, samples, start)):
            assert isinstance(fit.model, MixtureModel)
            held, lost = (np.flatnonzero(each) + 1 for each in (fit.model.mixture.held, fit.model.mixture.pi == 0))
            yield replace(fit, notes=troubles(held.tolist(), lost.tolist(), self.variance_floor)) if fit.stop else fit

    def _start(self, samples: TrainingSet, bounds: Bounds) -> Work[Mixture]:
        if self.start != "k-means":
            return on_centres(samples.x, (yield from starting_centres(self.start, self.clusters, samples)), bounds)
        for fit in KMeans(clusters=self.clusters, max_epochs=KMEANS_EPOCHS).learn(samples):  # noqa: B007
            yield Fit()
        assert isinstance(fit.model, Centres)
        return of_groups(samples.x, fit.model.predict(samples.x), fit.model.centres, bounds)


class MixtureRule(AlternatingRule):
    visit = expect_or_maximise

    def __init__(self, settings: GaussianMixture, samples: TrainingSet, start: Mixture) -> None:
        (sums, L), theta = start.expected(samples.x), start.packed()
        rest = np.concatenate([theta[start.mu.size :], theta, sums.ravel(), [L, np.inf, 0]])
        super().__init__(samples, start.mu, rest, settings.max_epochs)
        self.settings, self.bounds, self._size = settings, start.bounds, len(theta)
        self.curves, self.cost = (Curve(tr("mean log-likelihood")),), 1  # the state holds it

    def estimate(self, values: Floats) -> Estimate:
        size = self._size
        sums = values[2 * size : -3].reshape(self.k, -1)
        return Estimate(values[:size], values[size : 2 * size], sums, values[-3:-1], values[-1:])

    def arguments(self, values: Floats) -> tuple[Any, ...]:
        return self.estimate(values), self.samples.x, np.empty(0), self.bounds, self.settings.tolerance

    def model(self, state: State) -> MixtureModel:
        a, x = self.estimate(state.values.copy()), self.samples.x
        mixture, last = (Mixture.unpacked(theta, self.k, self.bounds) for theta in (a.theta, a.shared_by))
        of_rows, shared_by = (cache(lambda: last.likeliest(x)), last) if state.update else (None, None)
        return MixtureModel(mixture.mu, self.samples.units, of_rows, lambda: float(a.L[0]), mixture, shared_by, len(x))

    def explain(self, before: State, after: State) -> Explanation:
        mixture, sums = self.model(after).mixture, self.estimate(before.values).sums
        if after.update % 2 == 0:
            rise = f"{number(self.losses(before)[0])} → {number(self.losses(after)[0])}"
            return Explanation((*self._refits(mixture, sums), (tr("mean log-likelihood"), rise)))
        first, row = self.samples.x[:1], self.samples.row_numbers[0]
        lines = (
            (tr("E step"), tr("each row is shared among the Gaussians. For row {row}:", row=row)),
            ("πₖ·N(x|μₖ, Σₖ)", listed(map(shown, mixture.log_joints(first)[:, 0]))),
            ("p(x)", tr("their sum, {value}", value=shown(mixture.log_density(first)[0]))),
            ("γₖ", tr("each over p(x): {values}", values=vector(mixture.memberships(first)[0], 4))),
            ("Nₖ", tr("Σ γₖ over all rows: {values}", values=vector(sums[:, 0]))),
        )
        return Explanation(lines, (self._responsibilities(mixture),))

    def _responsibilities(self, mixture: Mixture) -> Sheet:
        def fetch(some: range) -> Iterable[tuple[Cell, ...]]:
            x, numbers = self.samples.x[some], self.samples.row_numbers[some].tolist()
            for row, joints, gamma in zip(numbers, mixture.log_joints(x).T, mixture.memberships(x), strict=True):
                yield (row, *gamma.tolist(), *map(from_log, joints))

        joints = (f"{subscripted('π', k)}·{subscripted('p', k)}(x)" for k in range(1, self.k + 1))
        header = tr("row"), *symbols("γ", self.k), *joints
        return Sheet(tr("Responsibilities"), header, LazyRows(len(self.samples.x), fetch))

    def _refits(self, mixture: Mixture, sums: Floats) -> Iterable[Line]:
        yield tr("M step"), tr("each Gaussian takes the share, mean and covariance of the rows, weighted by γ")
        for k in range(min(self.k, LONGEST_VECTOR)):
            N, Sigma, (pi, mu, name) = sums[k, 0], mixture.Sigma[k], (subscripted(each, k + 1) for each in "πμΣ")
            if not mixture.pi[k]:
                yield pi, tr("0: it has lost all its rows, and stays where it is")
                continue
            total = sums[k, 1 : self.d + 1] + N * self.bounds.origin
            yield pi, f"{number(N)} / {len(self.samples.x)} = {number(mixture.pi[k])}"
            yield mu, f"{vector(total)} / {number(N)} = {vector(mixture.mu[k])}"
            matrix = _covariance(Sigma, self.bounds.form)
            yield name, tr("{matrix}, held up by the variance floor", matrix=matrix) if mixture.held[k] else matrix

    def columns(self) -> tuple[str, ...]:
        means = (name.replace("m", "μ", 1) for name in self.centre_columns())
        return tr("step"), tr("mean log-likelihood"), *symbols("π", self.k), *means

    def cells(self, before: State | None, after: State) -> tuple[Cell, ...]:
        step = "ME"[after.update % 2] if before else None
        return step, *self.losses(after), *self.model(after).mixture.pi.tolist(), *self.centre_cells(after)

    def reason(self, stop: Stop, state: State) -> str:
        if stop == "limit":
            return tr("The likelihood was still rising at the limit. Raise Max epochs, or the tolerance.")
        return tr("The likelihood has stopped rising. Another start may end with a higher one.")

    def ending(self, state: State, at_limit: bool) -> Stop:
        return "converged" if self.estimate(state.values).L[1] <= self.settings.tolerance else "limit"


def _covariance(Sigma: Floats, form: str) -> str:
    if form == "spherical":
        return f"{number(Sigma[0], 4)}·I"
    if form == "diagonal":
        return f"diag{vector(Sigma, 4)}"
    if len(Sigma) > 4:
        return tr("diagonal {values}", values=vector(Sigma.diagonal(), 4))
    return f"[{listed(vector(row, 4) for row in Sigma)}]"
