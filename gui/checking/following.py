"""Following a trace row by row, beside a run that has no chance in it."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from separatrix.algorithms.base.rule import State
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.readings import Reading
from separatrix.gui.checking.replay import Replay
from separatrix.gui.checking.verdict import Cause
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

NEAR = 0.01  # of g: what is left to do when a solver stops at a tolerance of its own
NUDGE = 1e-9
NUDGES = 16
Ending = Literal["wrong", "early", "late", "result", "right"]  # "result": only that is wrong


@dataclass(eq=False)
class Match:
    """How far a reading goes with a replay."""

    reading: Reading
    updates: list[int] = field(default_factory=list)  # of each row that fits
    ending: Ending = "wrong"
    next_update: int = 1  # the first that is wrong, missing, or one too many
    stride: int = 1  # updates from one row to the next, at that point
    notes: tuple[str, ...] = ()
    cause: Cause | None = None

    @property
    def merit(self) -> tuple[bool, bool, int]:
        return self.ending == "right", self.ending != "wrong", len(self.updates)


def follow(replay: Replay, readings: list[Reading]) -> Quiet[Match]:
    """The best of the ways to align them: a row for each update or epoch, with or without the start."""
    best, start = Match(readings[0]), replay.weights(replay.start())
    opening = [reading for reading in readings if reading.fits(0, start)]
    for by_epoch in (False, True) if replay.rule.visits_per_epoch > 1 else (False,):
        for kept in (False, True) if replay.has_pocket and replay.variant.keeps else (False,):
            for first, some in ((1, opening), (0, readings)):
                if some and best.ending != "right":
                    match = yield from _follow(replay, some, first, by_epoch != replay.shape.centres, kept)
                    best = match if match.merit > best.merit or not (best.updates or by_epoch) else best
    return best


def _follow(replay: Replay, readings: list[Reading], first: int, by_epoch: bool, kept: bool) -> Quiet[Match]:
    def fitting(row: int, state: State) -> list[Reading]:
        ours = replay.result(state) if kept else replay.weights(state)
        return [reading for reading in readings if row < len(reading.rows) and reading.fits(row, ours)]

    match, state, ended = Match(readings[0], [0] * first), replay.start(), False
    ahead, ends = replay.remembered_after(state, by_epoch)
    row, past_limit, notes = first, 0, dict[str, None]()
    while row < len(readings[0].rows):
        found = [] if ended else fitting(row, ahead)
        if not found and not ended and (replay.corrects or replay.shape.centres):
            if (replay.corrects and not by_epoch) and (found := fitting(row, state)):  # a visit that changed nothing
                readings, row = found, row + 1
                match.updates.append(state.update)
                continue
            for other, other_ends in _other_sides_of_ties(replay, state, ahead, by_epoch):
                if found := fitting(row, other):
                    ahead, ends = other, other_ends
                    note = tr(
                        "At update {update:,} a tie that is exact by hand fell the other way in your floating-point "
                        "numbers. Your run was followed from there.",
                        update=state.update + 1,
                    )
                    notes = notes or {note: None}
                    break
        if found:
            state, ended = ahead, ends
            past_limit = past_limit or (state.update if replay.is_past_limit(state) else 0)
            ahead, ends = (state, True) if ended else replay.remembered_after(state, by_epoch)
        elif ends or replay.is_past_limit(ahead):
            found = [each for each in readings if row < len(each.rows) and _rests(replay, each, row, state)]
        if not found:
            break
        readings, row = found, row + 1
        match.updates.append(state.update)
        if row % 16 == 0:
            yield None
    match.reading, match.stride = readings[0], max(ahead.update - state.update, 1)
    match.next_update = state.update + (match.stride if replay.shape.centres else 1)
    if by_epoch and replay.rule.order and row > first:
        notes[tr("Your rows were read as one for each epoch, so a difference may come later in that epoch.")] = None
    match.notes = tuple(notes)
    if row == len(readings[0].rows):
        at_rest = np.allclose(replay.weights(ahead), replay.weights(state), 1e-12, 0) and (ends or replay.shape.centres)
        match.ending = "late" if past_limit else "right" if at_rest or replay.is_past_limit(ahead) else "early"
        match.next_update = past_limit or match.next_update
    return match


def _rests(replay: Replay, reading: Reading, row: int, last: State) -> bool:
    """Whether a row after the end of the run is its result again, or creeps on from it, or runs away with it."""
    result, losses = replay.result(last), replay.rule.losses
    if reading.fits(row, result) or reading.fits(row, replay.weights(last)):
        return True
    if row == len(reading.rows) - 1 and row and reading.multiple_of(result):
        return True
    if replay.corrects or replay.shape.centres or not last.found:
        return False
    return replay.is_near(reading, row, result, NEAR) or not losses(last)[0] <= 1e3 * losses(replay.start())[0]


def _other_sides_of_ties(replay: Replay, state: State, ahead: State, by_epoch: bool) -> list[tuple[State, bool]]:
    """Where the next step leads from weights that differ only in their last digits."""
    size, others = replay.shape.size, list[tuple[State, bool]]()
    a = state.values[:size]
    if not a.any() or (_is_exact(a) and _is_exact(replay.variant.samples.x[:1000])):
        return []
    for attempt, nudge in enumerate(NUDGE * a * np.random.default_rng(0).normal(size=(NUDGES, size))):
        for signed in (nudge, -nudge):
            nudged = state.copy()
            nudged.values[:size] += signed
            other, ends = replay.after(nudged, by_epoch)
            other.values[:size] -= 0 if replay.shape.centres else signed
            if np.abs(other.values[:size] - ahead.values[:size]).max() > 1e3 * np.abs(nudge).max():
                others.append((other, ends))
        if not attempt and not others:  # one of a pair would have tipped any tie
            break
    return others


def _is_exact(values: Floats) -> bool:
    """Floats hold small whole numbers, halves and quarters exactly, so rounding decides nothing about them."""
    return bool((values * 1024 % 1 == 0).all())
