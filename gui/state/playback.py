"""The cursor in a run's history. Line, marked sample, arithmetic, curve and table all draw from it."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEasingCurve, QObject, QTimer, QVariantAnimation, Signal

from separatrix.algorithms.base.history import History, Step
from separatrix.algorithms.base.question import Question
from separatrix.algorithms.base.sheets import Explanation
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.figures.moment import Moment
from separatrix.gui.state.session import Session
from separatrix.gui.state.stepper import Stepper, WorkedStep, is_slow, measured_once, worked_step
from separatrix.gui.state.trainer import Trainer

FRAME_MS = 16
SWING_MS = 320
REPLAY_SECONDS = 3.0
SLOWEST_REPLAY = 2.5  # updates a second
BLINK_SECONDS = 1.0  # a run shorter than this was not seen happening


class Playback(QObject):
    moved = Signal()  # to another step, or the step's run changed
    swung = Signal()  # only the line, between two steps
    sought = Signal()  # a slow step. Until it comes, the one on screen stays, whole

    def __init__(self, session: Session, trainer: Trainer, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._trainer = session, trainer
        self.position: int | None = None  # None: the result itself
        self.by_update = True
        self.speed = 3.0  # steps a second
        self.replaying = False  # playing a run that Train has just made
        self.dragging = False  # the line is in the user's hand
        self.hiding = False  # the switch: a run opens at its start, and its future is not shown
        self.asking = False  # the switch: stop before each update, for its weights to be typed
        self.concealed = False  # the future is hidden now. Going past the last step reveals it
        self.question: Question | None = None  # about the step after this one
        self.moment = Moment(None)
        self.explanation = Explanation()
        self._serial = 0  # of the run that the cursor is in
        self._then: str | None = None  # "replay" or "start", once the run under way has ended
        self._next_then: str | None = None
        self._ticked_at = self._owed = 0.0
        self._stepper = Stepper(self)
        self._stepper.arrived.connect(self._arrive)
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._tick)
        self._swing = QVariantAnimation(self)
        self._swing.setStartValue(0.0)
        self._swing.setEndValue(1.0)
        self._swing.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._swing.valueChanged.connect(self._swing_to)
        session.opened.connect(self._opened)
        trainer.started.connect(self._run_started)
        trainer.changed.connect(self._run_changed)

    @property
    def history(self) -> History | None:
        run = self._trainer.run
        return run.fit.history if run and not self._trainer.problem else None

    @property
    def step(self) -> Step | None:
        return self.moment.step

    @property
    def last(self) -> int:
        history = self.history
        return 0 if history is None else history.updates if self.by_update else history.visits

    @property
    def place(self) -> int:
        return self.last if self.position is None else self.position

    @property
    def waiting(self) -> bool:
        return self._stepper.goal is not None

    @property
    def goal(self) -> int:
        """Where the cursor is going, or else where it is."""
        return self.place if self._stepper.goal is None else self._stepper.goal

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def seek(self, position: int | None) -> None:
        self._halt()
        self._show(position)

    def forward(self) -> None:
        """One past the last step is the result."""
        self._halt()
        if not (self.asking and self.waiting) and not self._ask():
            self._show(self.goal + 1 if self.goal < self.last else None, SWING_MS)

    def hide_future(self, hiding: bool) -> None:
        self.hiding, self.asking = hiding, self.asking and hiding
        self.seek((self.position or 0) if hiding else self.position)

    def ask_first(self, asking: bool) -> None:
        """There is nothing to ask while the answer is on screen, so this hides it too."""
        self.asking = asking
        self.hide_future(self.hiding or asking)

    def next_epoch(self) -> None:
        """By update, that is the last update of the next epoch to have one."""
        if not (history := self.history) or self.goal == self.last:
            return
        if history.visits == history.updates:  # nothing need be replayed to find it
            self.seek(history.epoch_end(self.goal))
        else:
            following = history.step(self.goal + 1, self.by_update)
            end = history.step(history.epoch_end(following.visit - 1))
            self.seek(end.update if self.by_update else end.visit)

    def seek_update(self, update: int) -> None:
        if history := self.history:
            update = min(max(update, 0), history.updates)
            alike = self.by_update or history.visits == history.updates
            self.seek(update if alike else history.step(update, by_update=True).visit)

    def count_by_update(self, by_update: bool) -> None:
        step, self.by_update = self.step, by_update
        self._stepper.cancel()
        self.position = None if step is None else step.update if by_update else step.visit
        self.seek(self.position)

    def toggle(self) -> None:
        if self.playing or not self.history:
            self._stepper.cancel()
            self.seek(self.position)
        else:
            self._play_from(self.goal if self.goal < self.last else 0)

    def skip_replay(self) -> None:
        if self.replaying:
            self.seek(None)

    def pick(self, rows: Indices | None) -> None:
        """Mark rows on the result."""
        self.seek(None)
        self.moment = replace(self.moment, marked=rows)
        self.moved.emit()

    def try_weights(self, weights: Floats) -> None:
        """Show the start as it would be with these weights."""
        history, run = self.history, self._trainer.run
        if run and history and (space := history.weight_space):
            self._halt()
            self._stepper.cancel()
            self.position, self.dragging, self.explanation = 0, True, Explanation()
            self.question, self.concealed = None, self.hiding
            self.moment = Moment.of_step(measured_once(space.starting_from(weights)))
            self.moved.emit()

    def begin_next_run_at_start(self) -> None:
        self._next_then = "start"

    def _opened(self) -> None:
        lesson = self._session.experiment.lesson
        self._next_then = "start" if lesson and lesson.opens_on == "start" else None

    def _run_started(self, watch: bool) -> None:
        self._halt()
        self._then, self._next_then = "replay" if watch and not self.hiding else self._next_then, None

    def _run_changed(self) -> None:
        run, trainer = self._trainer.run, self._trainer
        if trainer.problem or trainer.serial != self._serial:
            self._halt()
            self._stepper.cancel()
        if trainer.serial != self._serial:
            self._serial, self.position, self.dragging = trainer.serial, None, False
            self.moment, self.question, self.concealed = Moment(None), None, self.hiding
        if run is None or trainer.stale or self.dragging:
            self.moved.emit()
            return
        if run.ended and self._then and self.history:
            then, self._then = self._then, None
            if then == "start":
                self._show(0, at_once=True)
                return
            if run.seconds < BLINK_SECONDS and run.fit.stop != "stopped" and self.history.updates:
                self.replaying = self.by_update = True
                self._play_from(0, at_once=True)
                return
        if self.position is None and not self.waiting:
            self._show(0 if self.concealed or self._then == "start" else None, at_once=True)
        else:
            if self.position is None:
                self.moment = Moment.of_result(run)
            self.moved.emit()

    def _ask(self) -> bool:
        """Stop short of the next step, if it is an update that has not been asked about."""
        history, now = self.history, self.step
        if not (self.asking and history and now) or self.question or self.place == self.last:
            return False
        coming = history.step(self.place + 1, self.by_update)
        self.question = coming.question()
        if self.question:
            self._halt()
            self.moment = Moment(now.model, step=replace(now, previous=None), marked=coming.explain().rows)
            self.moved.emit()
        return self.question is not None

    def _play_from(self, position: int, at_once: bool = False) -> None:
        self._ticked_at, self._owed = time.perf_counter(), 0.0
        self._timer.start()
        self._show(position + 1 if self.question else position, at_once=at_once)

    def _halt(self) -> None:
        self._timer.stop()
        self._swing.stop()
        self.replaying = False

    def _tick(self) -> None:
        rate = max(self.last / REPLAY_SECONDS, SLOWEST_REPLAY) if self.replaying else self.speed
        now = time.perf_counter()
        self._owed += rate * (now - self._ticked_at)
        self._ticked_at = now
        if (steps := int(self._owed)) and not self.waiting:
            self._owed -= steps
            if self.place == self.last:
                self.seek(None)
            elif not self._ask():
                steps = 1 if self.asking else steps
                self._show(self.place + steps, min(SWING_MS, int(750 / rate)) if rate < 15 else 0)

    def _show(self, position: int | None, swing_ms: int = 0, at_once: bool = False) -> None:
        """`at_once` is for a run's start, before which there is nothing true to leave on screen."""
        run, history = self._trainer.run, self.history
        if run and history and position is not None:
            position = min(max(position, 0), self.last)
            work = partial(worked_step, run, position, self.by_update, swing_ms)
            if is_slow(run) and not at_once:
                self._stepper.seek(position, work)
                self.sought.emit()
                if self.moment.swing < 1:  # or the line would wait between two steps
                    self._swing.stop()
                    self.moment = replace(self.moment, swing=1.0)
                    self.swung.emit()
            else:
                self._stepper.cancel()
                self._arrive(work())
            return
        self._stepper.cancel()
        self._swing.stop()
        self.dragging, self.question = False, None
        if run:
            self.concealed = self.hiding and position is not None and not run.ended
            self.position, self.explanation = None, Explanation()
            self.moment = Moment(None) if self.concealed else Moment.of_result(run)
            self.moved.emit()

    def _arrive(self, worked: WorkedStep) -> None:
        run, step = self._trainer.run, worked.step
        self._swing.stop()
        self.dragging, self.question, self.concealed = False, None, self.hiding
        self.position, self.explanation = worked.position, worked.explanation
        self.moment = Moment.of_step(step, self.explanation, self.history if run and run.ended else None)
        if worked.swing_ms and step.previous:
            self.moment = replace(self.moment, swing=0.0)
            self._swing.setDuration(worked.swing_ms)
            self._swing.start()
        self.moved.emit()

    def _swing_to(self, share: float) -> None:
        if self._swing.state() == QVariantAnimation.State.Running:
            self.moment = replace(self.moment, swing=share)
            self.swung.emit()
