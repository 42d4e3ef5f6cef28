"""Keeps a run in step with the experiment: any edit that matters trains again, on the worker."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from separatrix.gui.experiment.fold import Fold
from separatrix.gui.experiment.folds import Loaded, SplitPlan
from separatrix.gui.experiment.running import STOPPED, Run, completed, scored, watched, with_curves
from separatrix.gui.figures.decision import make_scene, scene_key
from separatrix.gui.figures.scene import MOST_MARKERS, Scene
from separatrix.gui.state.fact_finder import FactFinder
from separatrix.gui.state.session import Session
from separatrix.gui.worker import Job, Worker
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import finish
from separatrix.resources.translation import tr

SETTLE_MS = 80  # during a drag, how long a run may take before a newer edit replaces it
PAINT_SECONDS = 0.025  # left to the window for a new line; sharing the interpreter would double that
STALE_MS = 150  # how long an old result may stand unmarked


class Trainer(QObject):
    started = Signal(bool)  # true if the user asked to watch
    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.run: Run | None = None
        self.problem = ""  # why there are no samples
        self.stale = False
        self.serial = 0  # changes when `run` is another run, and not the same one further on
        self._asked: tuple[object, ...] | None = None  # the key of the job under way
        self._answered: tuple[object, ...] | None = None  # the key of `run`
        self._heard = False  # from the job under way
        self._new_data = True
        self._scenes: dict[object, Scene] = {}  # by key: the one made on the worker, until the plot takes it
        self.worker, self.fact_finder = Worker(self), FactFinder(self)
        self.worker.news.connect(self._hear)
        self.worker.failed.connect(self._fail)
        self._settling = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settling.timeout.connect(self.follow)
        self._ageing = QTimer(self, singleShot=True, interval=STALE_MS)
        self._ageing.timeout.connect(self._mark_stale)
        session.opened.connect(self._expect_new_data)
        session.changed.connect(self.follow)

    @property
    def fresh(self) -> bool:
        """Whether `run` belongs to the settings on screen."""
        return self.run is not None and not self.problem and self._answered == self._session.experiment.run_key

    @property
    def quiet(self) -> bool:
        """Nothing more is on its way."""
        return not (self.worker.busy or self.fact_finder.busy)

    @property
    def training(self) -> bool:
        return self.worker.busy and not (self._heard and self.run and self.run.ended)

    def prepared_scene(self, key: object) -> Scene | None:
        scenes, self._scenes = self._scenes, {}
        return scenes.get(key)

    def follow(self) -> None:
        if self._session.experiment.run_key == self._asked:
            return
        self._age()
        if not self._settling.isActive():
            self.train(watch=False)

    def train(self, watch: bool = True) -> None:
        experiment = self._session.experiment
        fold = self.run.fold if self.run and self.run.fold.plan.key == experiment.samples_key else None
        self._asked, self._heard = experiment.run_key, False
        self._settling.start()
        self._age()
        self.started.emit(watch)
        self.worker.start(_train(self._session.loaded, fold, self._new_data))
        self._new_data = False

    def show_at_once(self) -> None:
        """Train a tiny opening experiment here and now, so that the first paint has its line."""
        experiment = self._session.experiment
        self._asked = experiment.run_key
        run = finish(completed(SplitPlan(self._session.loaded).fold(experiment.split), experiment.model))
        self.worker.start(_wrap_up(run))
        self._receive(run)

    def start_afresh(self) -> None:
        """Train from the table up, keeping nothing."""
        self.run, self._new_data = None, True
        self.train(watch=False)

    def stop(self) -> None:
        """The answer is immediate; the model reached so far is scored afterwards."""
        if not self.training:
            return
        if self._heard and self.run:
            self.worker.start(_wrap_up(stopped := self.run.stopped()))
            self._receive(stopped)  # last, since it starts the run of any edit that was waiting
        else:
            self.worker.cancel()
            self._fail(UserError(tr(STOPPED)))

    def _age(self) -> None:
        if not self._ageing.isActive():
            self._ageing.start()

    def _expect_new_data(self) -> None:
        self._new_data, self._asked = True, None
        self._settling.stop()

    def _hear(self, news: Run | dict[object, Scene]) -> None:
        if isinstance(news, dict):
            self._scenes = news
        else:
            self._receive(news)

    def _receive(self, run: Run) -> None:
        self.fact_finder.follow(run)
        self.serial += not self._heard
        self.run, self._answered, self._heard = run, self._asked, True
        self.problem, self.stale = "", False
        self._ageing.stop()
        self.changed.emit()
        if run.ended:
            self._settling.stop()
        self.follow()

    def _fail(self, problem: UserError) -> None:
        self.problem, self.stale = str(problem), True
        self._settling.stop()
        self.changed.emit()
        self.follow()

    def _mark_stale(self) -> None:
        if not self.stale and not (self.fresh and self._heard):
            self.stale = True
            self.changed.emit()


def _train(loaded: Loaded, fold: Fold | None, new_data: bool) -> Job:
    experiment = loaded.experiment
    plan = fold.plan if fold else SplitPlan(loaded)
    yield None
    if fold is None or fold.index != min(experiment.split, plan.splits - 1):
        fold = plan.fold(experiment.split)
        if len(fold.x) > MOST_MARKERS:  # placing so many points would stall the window
            bare = Run(fold, experiment.model)
            scene = make_scene(bare, experiment.view)
            _ = scene.home, plan.axes(experiment.view)
            yield {scene_key(bare, experiment.view): scene}
    for run in watched(fold, experiment.model, announce=new_data):
        yield run
        if run and run.fit.history and run.curves is None and run.fit.history.updates > 100:
            time.sleep(PAINT_SECONDS)  # before the curves are traced


def _wrap_up(run: Run) -> Job:
    yield (run := (yield from scored(run)))
    yield (yield from with_curves(run))
