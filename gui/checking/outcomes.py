"""Judging a result: the last weights or centres alone."""

from collections import Counter
from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.algorithms.base.notation import number
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking import pockets
from separatrix.gui.checking.following import NEAR, Match
from separatrix.gui.checking.legality import is_as_good, is_at_rest
from separatrix.gui.checking.readings import Reading
from separatrix.gui.checking.replay import Replay, numbers_of, result_of
from separatrix.gui.checking.slips import slips
from separatrix.gui.checking.verdict import Cause
from separatrix.gui.experiment.running import Run
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

SOLVERS = ("svm", "logistic", "lms", "relaxation")  # they only approach their end, and stop at a tolerance
MOST_SEARCHED = 5000  # steps of our run, for a result that is not its last


class Outcome:
    """How our run ends."""

    def __init__(self, run: Run, ours: Replay) -> None:
        self.run, self.ours, self.updates = run, ours, run.updates or 0
        self.result = numbers_of(run.fit.model, run.fold.training) if run.fit.model else None
        self.approaches = run.algorithm.key in SOLVERS and run.fit.stop == "converged"

    def judged(self, readings: list[Reading]) -> Quiet[Match]:
        if match := self.same(readings, self.result):
            return match
        ours = self.ours
        if ours.is_random and ours.corrects and not ours.has_pocket and self.run.fit.stop == "limit":
            raise UserError(
                tr(
                    "This run has chance in it and never settles, so its last row could be any. Give a row for each "
                    "update."
                )
            )
        for reading in readings if ours.is_random else ():
            if reading.plausible and (yield from self.could_end_on(reading)):
                return self.by_the_end(reading)
        seen = Counter[Cause]()
        for slip in slips(self.ours, []):
            seen[slip.cause] += 1
            if slip.variant.is_random:
                continue
            try:
                job = result_of(slip.variant, self.ours.shape, min(20 * self.updates + 100, 2 * self.updates + 2000))
                result = yield from self.ours.remembered((slip.cause, seen[slip.cause]), job)
            except UserError:
                continue
            if match := self.same(readings, result):
                return slip.applied_to(match)
        return (yield from self._passed_through(readings))

    def same(self, readings: list[Reading], result: Floats | None) -> Match | None:
        if result is not None and len(result) == self.ours.shape.size:
            for reading in map(Reading.last, readings):
                if (notes := self._likeness(reading, result)) is not None:
                    return Match(reading, [self.updates], "right", notes=notes)
        return None

    def _likeness(self, reading: Reading, ours: Floats) -> tuple[str, ...] | None:
        """Notes on how the two differ, if they are the same result."""
        shape, model = reading.shape, self.run.fit.model
        if reading.fits(-1, ours):
            return ()
        if shape.blocks > 1 and not shape.centres and model and not model.decides_by_vote:
            # Adding the same function to every class's g changes no decision.
            theirs, slack, ours = (a.reshape(shape.blocks, -1) for a in (reading.rows[-1], reading.slack[-1], ours))
            rows, slack = theirs - theirs.mean(axis=0), slack + slack.mean(axis=0)
            reading = replace(reading, rows=rows.reshape(1, -1), slack=slack.reshape(1, -1))
            ours = (ours - ours.mean(axis=0)).ravel()
        if multiple := reading.multiple_of(ours):
            return (tr("Your weights are {times} times ours, which is the same line.", times=number(multiple, 4)),)
        scales = 1, np.linalg.norm(reading.rows[-1]) / np.linalg.norm(ours)
        if self.approaches and any(0 < c < np.inf and self.ours.is_near(reading, -1, c * ours, NEAR) for c in scales):
            return (tr("You stop at another tolerance, on all but the same line."),)
        return None

    def could_end_on(self, reading: Reading) -> Quiet[bool]:
        """Whether a run with other random numbers could end on their last row."""
        ours, reading = self.ours, reading.last()
        if not np.isfinite(reading.rows[-1]).all() or self.result is None or not ours.rule:
            return False
        if ours.shape.centres or (ours.corrects and self.run.fit.stop == "converged"):
            return is_at_rest(ours, reading)
        return (yield from is_as_good(ours, reading, self.result))

    def by_the_end(self, reading: Reading) -> Match:
        note = tr("Your random numbers are not ours, so only the end was checked. A row for each update shows more.")
        return Match(reading.last(), [self.updates], "right", notes=(note,))

    def _passed_through(self, readings: list[Reading]) -> Quiet[Match]:
        """For a result that our run holds at some other time than its end."""
        ours = self.ours
        if ours.rule and not ours.is_random:
            passed, updates = yield from self.path()
            for reading in readings:
                for place in np.flatnonzero((np.abs(passed - reading.rows[0]) <= reading.slack[0]).all(axis=1))[:1]:
                    if not ours.has_pocket:
                        return Match(reading, cause=stops_early(updates[place]))
                    scores = yield from ours.remembered("scores", pockets.scores_of(ours, passed))
                    if cause := pockets.fault(scores, int(place)):
                        return Match(reading, cause=cause)
                    note = tr("Your pocket holds other weights of our run, with the same score.")
                    return Match(reading, [self.updates], "right", notes=(note,))
        note = tr("A row for each update would show where your run leaves ours.")
        return Match(readings[0], notes=(note,) if ours.rule else ())

    def path(self) -> Quiet[tuple[Floats, list[int]]]:
        """Our weights from the start on, and their updates: each one, or in a long run each epoch's last."""
        return self.ours.remembered("path", self._path())

    def _path(self) -> Quiet[tuple[Floats, list[int]]]:
        ours, by_epoch = self.ours, self.updates > MOST_SEARCHED and not self.ours.has_pocket
        state, ended = ours.start(), False
        passed, updates = [ours.weights(state)], [0]
        while not ended and len(passed) <= MOST_SEARCHED:
            state, ended = ours.remembered_after(state, by_epoch)
            if ours.is_past_limit(state):
                break
            passed.append(ours.weights(state).copy())
            updates.append(state.update)
            yield None
        return np.array(passed), updates


def stops_early(updates: int) -> Cause:
    text = tr("You stop after {updates}, before the run has ended. Check your loop's limit and its test for stopping.")
    return Cause("stops early", text.format(updates=update_count(updates)))
