"""Keeps the comparison and the sweep in step with the experiment, while they are being looked at."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from separatrix.gui.experiment.also_testing import OtherTests, run_other_tests
from separatrix.gui.experiment.comparing import Comparison, compare
from separatrix.gui.experiment.definition import Experiment
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.gui.experiment.sweeping import SweepResult, run_sweep
from separatrix.gui.state.session import Session
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError

T = TypeVar("T")


class Follower(QObject, Generic[T]):
    """A long job's latest result. It is dropped the moment the settings it came from change."""

    changed = Signal()

    def __init__(self, session: Session, key: Callable[[Experiment], object], job: Callable[[Loaded], Job]) -> None:
        super().__init__(session)
        self._session, self._key_of, self._job = session, key, job
        self._key: object = None
        self._watched = False
        self.result: T | None = None
        self.problem = ""
        self.worker = Worker(self)
        self.worker.news.connect(self._receive)
        self.worker.failed.connect(self._fail)
        self.worker.busy_changed.connect(self.changed)
        session.changed.connect(self._follow)

    def watch(self, watched: bool) -> None:
        self._watched = watched
        self._follow()

    def start(self) -> None:
        self._key, self.result, self.problem = self._key_of(self._session.experiment), None, ""
        if self._key is not None:
            self.worker.start(self._planned(self._session.loaded))

    def forget(self) -> None:
        self._key, self.result, self.problem = None, None, ""
        self.worker.cancel()

    def _planned(self, loaded: Loaded) -> Job:
        """A generator, so that the splits are planned on the worker."""
        yield from self._job(loaded)

    def _follow(self) -> None:
        if self._key_of(self._session.experiment) != self._key:
            self.forget()
            if self._watched:
                self.start()
            self.changed.emit()

    def _receive(self, result: T) -> None:
        self.result = result
        self.changed.emit()

    def _fail(self, problem: UserError) -> None:
        self.problem = str(problem)
        self.changed.emit()


def comparer(session: Session) -> Follower[Comparison]:
    return Follower(
        session,
        lambda each: (each.samples_key, each.models),
        lambda loaded: compare(SplitPlan(loaded), loaded.experiment.models),
    )


def one_out_tester(session: Session) -> Follower[Comparison]:
    """Under leave-one-out, the model shown on every split: its test score is their sum."""

    def key(experiment: Experiment) -> object:
        return (experiment.samples_key, experiment.model) if experiment.evaluation.method == "leave-one-out" else None

    def job(loaded: Loaded) -> Job:
        return compare(SplitPlan(loaded), (loaded.experiment.model,), figures=False, log_losses=False)

    return Follower(session, key, job)


def other_tester(session: Session) -> Follower[OtherTests]:
    return Follower(
        session,
        lambda each: (each.samples_key, each.models, each.also_test) if each.also_test else None,
        lambda loaded: run_other_tests(loaded, loaded.experiment.models),
    )


def sweeper(session: Session) -> Follower[SweepResult]:
    return Follower(
        session,
        lambda each: each.sweep and (each.samples_key, each.model, each.sweep),
        lambda loaded: run_sweep(SplitPlan(loaded), loaded.experiment),
    )
