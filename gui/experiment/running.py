"""Training one model on one split, with its curves and scores."""

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from separatrix.algorithms.base.algorithm import Algorithm, Fit
from separatrix.algorithms.base.history import History
from separatrix.algorithms.base.model import Geometry
from separatrix.algorithms.evaluation.scores import log_loss
from separatrix.algorithms.evaluation.task import Partition, Score, Task
from separatrix.algorithms.numerics.arrays import Floats, Indices, spread_evenly
from separatrix.algorithms.numerics.compiling import account
from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.pacing import Pace, in_chunks, timed
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import QT_TR_NOOP, tr

FIRST_LINE_SECONDS = 0.012  # a run that goes on longer shows its line so far
TIMED_ROWS = 256  # predicted for the timing, even where training has decided them
STOPPED = QT_TR_NOOP("Stopped before the end. Press Train to run it again.")


@dataclass(frozen=True, eq=False)
class Curves:
    updates: Indices
    values: Floats  # points × curves
    mean_losses: Floats | None = None  # points × (training rows, test rows), for a network that is tested


@dataclass(frozen=True, eq=False)
class Run:
    """A run as far as it has got."""

    fold: Fold
    algorithm: Algorithm
    fit: Fit = field(default_factory=Fit)
    seconds: float = 0.0  # training alone
    curves: Curves | None = None
    predicted: Indices | None = None  # for every row of the fold, once training has ended
    scores: tuple[Score, Score] | None = None  # of the training rows, and of the test rows
    row_seconds: float = 1.0  # what predicting one row took
    problem: str = ""  # why it could not be trained

    @property
    def task(self) -> Task:
        return self.algorithm.task

    @property
    def partitions(self) -> tuple[Partition, Partition] | None:
        """Of the training rows and of the test rows, once a clustering has been scored."""
        train, test = (score.partition for score in self.scores) if self.scores else (None, None)
        return (train, test) if train and test else None

    @property
    def ended(self) -> bool:
        return bool(self.fit.stop or self.problem)

    @property
    def step_name(self) -> str:
        """What its history counts."""
        return tr("update") if self.task.supervised else tr("step")

    @property
    def updates(self) -> int | None:
        return self.fit.history.updates if self.fit.history else None

    @property
    def train_confusion(self) -> Indices:
        classes = len(self.fold.training.classes)
        return self.scores[0].counts if self.scores else np.zeros((classes, classes + 1), np.intp)

    @property
    def test_confusion(self) -> Indices:
        return self.scores[1].counts if self.scores else np.zeros_like(self.train_confusion)

    @property
    def scored_rows(self) -> slice:
        """The test rows, or the training rows if there are none."""
        return slice(self.fold.train_count if self.fold.train_count < len(self.fold.x) else 0, None)

    @property
    def confusion(self) -> Indices:
        return self.test_confusion if self.scored_rows.start else self.train_confusion

    def stopped(self) -> "Run":
        return replace(self, fit=replace(self.fit, stop="stopped", reason=tr(STOPPED)))


class CurveTracer:
    """Measures the curves behind the training: at every update at first, then at a fixed ratio apart."""

    def __init__(self) -> None:
        self._updates: list[int] = []
        self._values: list[tuple[float, ...]] = []
        self._mean_losses: list[tuple[float, float]] = []
        self._next = 0

    def trace(self, history: History, tested: Fold | None = None) -> Quiet[Curves]:
        """With `tested`, each point's model is also scored on that fold's training rows and its test rows."""
        density = int(np.clip(2e7 // history.cost, 8, 500))
        wanted = []
        while self._next <= history.updates:
            wanted.append(self._next)
            # Uneven strides, or a loss that oscillates would be seen at one phase only.
            self._next += max(int(self._next / density * (0.5 + spread_evenly(self._next))), 1)
        values, mean_losses = yield from _measured(history, wanted, tested)
        self._updates += wanted
        self._values += values
        self._mean_losses += mean_losses
        tip = [history.updates] if self._updates[-1] < history.updates else []
        values, mean_losses = yield from _measured(history, tip, tested)
        both = np.array(self._mean_losses + mean_losses) if tested else None
        return Curves(np.array(self._updates + tip), np.array(self._values + values), both)


def _measured(
    history: History, updates: list[int], tested: Fold | None
) -> Quiet[tuple[list[tuple[float, ...]], list[tuple[float, float]]]]:
    values, mean_losses = [], []
    if tested is None:
        for each in history.measure(updates):
            values.append(each)
            yield None
        return values, []
    count = tested.train_count
    for step in history.steps(updates, by_update=True):
        values.append(step.losses())
        geometry = step.model.geometry()
        outputs, loss = (geometry.log_joint, log_loss) if geometry.log_joint else (_outputs(geometry), _squared_error)
        z = yield from in_chunks(np.errstate(all="ignore")(outputs), tested.x)  # a run may be diverging
        with np.errstate(all="ignore"):
            mean_losses.append((loss(tested.labels[:count], z[:count]), loss(tested.labels[count:], z[count:])))
    return values, mean_losses


def _outputs(geometry: Geometry) -> Callable[[Floats], Floats]:
    network = geometry.network
    assert network is not None
    return lambda x: network.responses(x)[-1]


def _squared_error(labels: Indices, z: Floats) -> float:
    """The mean of ½ Σ (t − z)², for outputs that are not probabilities. A single output is the first class's."""
    return float(np.square((labels[:, None] == np.arange(z.shape[1])) - z).sum(axis=1).mean() / 2)


def trained(fold: Fold, algorithm: Algorithm) -> Iterator[Run]:
    """Every state of the training; a setting that does not suit the samples ends it with a problem."""
    try:
        algorithm.task.check(fold.training)
        loading = account().loading
        for fit, seconds in timed(algorithm.train(fold.training)):
            yield Run(fold, algorithm, fit, max(seconds - (account().loading - loading), 0.0))
    except UserError as problem:
        yield Run(fold, algorithm, problem=str(problem))


def scored(run: Run, row_seconds: float = 1.0) -> Quiet[Run]:
    if (model := run.fit.model) is None:
        return run
    known = run.task.known_decisions(model)
    first = max(len(known) - TIMED_ROWS, 0)
    began = time.perf_counter()
    predicted = yield from in_chunks(lambda x: model.predict(x).astype(np.int32), run.fold.x[first:], row_seconds)
    row_seconds = (time.perf_counter() - began) / len(predicted)
    if len(known):
        predicted = np.concatenate([known, predicted[len(known) - first :]])
    scores = yield from run.task.scores(model, run.fold.training, run.fold.labels, predicted)
    return Run(run.fold, run.algorithm, run.fit, run.seconds, run.curves, predicted, scores, row_seconds)


def held_out_log_loss(run: Run) -> Quiet[float | None]:
    """None without test rows, or for a model that gives no probabilities."""
    fold, model, count = run.fold, run.fit.model, run.fold.train_count
    if not (model and run.task.supervised and count < len(fold.x) and (log_joint := model.geometry().log_joint)):
        return None
    return log_loss(fold.labels[count:], (yield from in_chunks(log_joint, fold.x[count:])))


def unlabelled_decisions(run: Run, rows: range | slice = slice(None)) -> Quiet[list[int | None]]:
    """For each row of a test file without labels; None where a needed cell is missing."""
    x, model = run.fold.unlabelled[rows], run.fit.model
    complete = np.isfinite(x).all(axis=1)
    made = iter((yield from in_chunks(model.predict, x[complete])).tolist() if model and complete.any() else ())
    return [next(made, None) if whole else None for whole in np.ravel(complete)]


def with_curves(run: Run, tracer: CurveTracer | None = None) -> Quiet[Run]:
    if run.fit.history is None:
        return run
    tested = run.fold if run.scored_rows.start and run.fit.model and run.fit.model.geometry().network else None
    return replace(run, curves=(yield from (tracer or CurveTracer()).trace(run.fit.history, tested)))


def completed(fold: Fold, algorithm: Algorithm, row_seconds: float = 1.0) -> Quiet[Run]:
    """`row_seconds` is that of a like run, which spares timing a few rows first."""
    for run in trained(fold, algorithm):  # noqa: B007
        yield None
    return (yield from scored(run, row_seconds))


def watched(fold: Fold, algorithm: Algorithm, announce: bool = False) -> Generator[Run | None, None, None]:
    """The run as it happens. A quick one reports its model first, since its curves take longer than its training.

    `announce` reports the bare points before anything else.
    """
    pace, tracer = Pace(), CurveTracer()
    latest = Run(fold, algorithm)
    if announce:
        yield latest
    for run in trained(fold, algorithm):
        if run.fit.model and latest.fit.model is None and run.seconds > FIRST_LINE_SECONDS and not run.ended:
            yield (latest := run)
            pace.reported()
        elif pace.due() and not run.ended:
            began = time.perf_counter()
            latest = yield from with_curves(run, tracer)
            yield latest
            # Curves that are slow to measure must leave the training its share of the time.
            pace = Pace(float(np.clip(time.perf_counter() - began, 1 / 30, 0.5)))
        yield None
    run = replace(run, curves=latest.curves if run.fit.history else None)
    if pace.due() and latest.fit.model is None:
        yield run  # scoring a large table takes a while: show the model meanwhile
    run = yield from scored(run)
    yield run
    if run.fit.history:
        yield (yield from with_curves(run, tracer))
