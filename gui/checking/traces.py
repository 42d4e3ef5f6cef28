"""Judging a trace: first beside our run, and then beside each slip."""

from dataclasses import replace
from itertools import product

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking import pockets
from separatrix.gui.checking.answer import Answer
from separatrix.gui.checking.following import Match, follow
from separatrix.gui.checking.legality import allows, changes_nothing, is_at_rest, legal, score
from separatrix.gui.checking.outcomes import Outcome
from separatrix.gui.checking.readings import Reading
from separatrix.gui.checking.replay import Replay
from separatrix.gui.checking.slips import slips
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr

LONG_WAY = 20  # updates, after which a slip is tried on the wrong step before it is replayed from the start


def judged(outcome: Outcome, readings: list[Reading], answer: Answer) -> Quiet[Match]:
    outcome = yield from _with_known_start(outcome, readings)
    ours = outcome.ours
    match = exact = yield from follow(ours, readings)
    if match.ending == "wrong" and answer.numbers is not None and not answer.from_program:
        match = max(match, (yield from _by_counter(outcome, readings, answer.numbers[:, 0])), key=lambda m: m.merit)
    if ours.is_random and match.ending != "right":
        match = yield from _by_chance(outcome, readings, answer.from_program)
    elif outcome.approaches and match.ending in ("early", "late"):
        same = outcome.same([match.reading], outcome.result)
        match = replace(match, ending="right", notes=match.notes + same.notes) if same else match
    if ours.has_pocket:
        match = yield from _with_pocket(outcome, match)
    if match.ending == "right" or match.cause or (answer.cut_short and match.ending != "wrong"):
        return match
    match = yield from _with_slip(outcome, readings, match, exact)
    if match.ending == "wrong" and outcome.same([match.reading], outcome.result):
        match.notes += (tr("Your last row is our result all the same."),)
    return match


def _with_known_start(outcome: Outcome, readings: list[Reading]) -> Quiet[Outcome]:
    """A random start is no longer so if their first row is ours, or one legal update away from it."""
    ours = outcome.ours
    if not ours.random_start:
        return outcome
    known = Replay(replace(ours.variant, has_our_start=True), ours.shape, ours.fit)
    match = yield from legal(known, [replace(each, rows=each.rows[:1], slack=each.slack[:1]) for each in readings])
    return Outcome(outcome.run, known) if match.updates else outcome


def _by_counter(outcome: Outcome, readings: list[Reading], counts: Floats) -> Quiet[Match]:
    """For a program that prints only now and then, with its count from 0 or from 1 in the first column."""
    best, gaps = Match(readings[0]), np.diff(counts)
    readings = [each for each in readings if len(each.rows) == len(counts) and not each.shape.centres]
    if not readings or (counts % 1 != 0).any() or counts[0] < 0 or gaps.min() < 0 or gaps.max() < 2:
        return best
    passed, updates = yield from outcome.path()
    for reading, shift in product(readings, (0, 1)):
        places = np.minimum(counts + shift, len(passed) - 1).astype(int)
        fits = [*((np.abs(passed[places] - reading.rows) <= reading.slack).all(axis=1).tolist()), False]
        match = Match(reading, [updates[place] for place in places[: fits.index(False)]])
        if len(match.updates) == len(counts):
            match.ending = "right" if places[-1] + gaps.max() >= len(passed) - 1 else "early"
        match.next_update = match.updates[-1] + 1 if match.updates else 1
        match.notes = (tr("Your rows skip some updates, so a difference may come later than is said."),)
        best = match if match.merit > best.merit and len(match.updates) > 1 else best
    return best


def _by_chance(outcome: Outcome, readings: list[Reading], yielded: bool) -> Quiet[Match]:
    """Every update must be legal, and the run must end well."""
    ours = outcome.ours
    match = yield from legal(ours, readings)
    reading = match.reading
    if ours.random_start and yielded and not _opens_with_start(reading):
        match.updates = [update + match.stride for update in match.updates]
        match.next_update += match.stride
    made = match.next_update - match.stride
    match.notes = (tr("Your random numbers are not ours, so each update was checked to be one that the rule allows."),)
    if ours.random_start:
        match.notes += (tr("Your start is not ours, so your first row was taken on trust."),)
    if ours.has_pocket and len(match.updates) == len(reading.rows) - 1 and _repeated(reading) is not None:
        match.ending, match.updates = "early", [*match.updates, made]  # the last row is the pocket
    if match.ending == "wrong":
        for each in readings:
            if each.plausible and _is_summary(outcome, each, made) and (yield from outcome.could_end_on(each)):
                return outcome.by_the_end(each)
    elif made > ours.max_updates:
        match.ending, match.next_update = "late", ours.max_updates + 1
    elif (
        made == ours.max_updates
        or (outcome.run.fit.stop != "converged" and outcome.updates / 2 <= made and outcome.updates < ours.max_updates)
        or (is_at_rest(ours, reading) if ours.corrects else (yield from outcome.could_end_on(reading)))
    ):
        match.ending = "right"
    return match


def _opens_with_start(reading: Reading) -> bool:
    """A program yields after each update, unless its first row is far too small to hold one."""
    rows = reading.rows
    return len(rows) > 1 and bool(np.linalg.norm(rows[0]) < np.linalg.norm(rows[1] - rows[0]) / 2)


def _is_summary(outcome: Outcome, reading: Reading, legal_updates: int) -> bool:
    """Its rows are a pocket's or one for each epoch, or depend on an optimiser's memory, so none can be traced."""
    ours, rows = outcome.ours, reading.rows
    if not ours.rule.order:
        return False
    if ours.has_pocket:
        changes = rows[np.append(True, (rows[1:] != rows[:-1]).any(axis=1))]
        if len(changes) < min(len(rows), 200) and (np.diff([score(ours, a) for a in changes[1:]]) <= 0).all():
            return True
    if ours.variant.setting("optimiser") not in (None, "plain"):
        return True
    epochs = ours.rule.max_visits // ours.rule.visits_per_epoch
    return not legal_updates and (epochs if ours.corrects else 0) <= len(rows) <= min(epochs + 1, outcome.updates / 2)


def _with_pocket(outcome: Outcome, match: Match) -> Quiet[Match]:
    """A trace of the current weights may end with one of them again, as what the pocket holds."""
    reading, rows = match.reading, len(match.reading.rows)
    is_whole = match.ending == "right" or (len(match.updates) == rows - 1 and match.next_update > outcome.updates)
    if rows < 2 or not is_whole or outcome.run.fit.stop == "converged":
        return match
    stays = (reading.rows[1:] == reading.rows[:-1]).all(axis=1)
    is_a_step = (stays[-1] and stays[:-1].any()) or (
        len(match.updates) == rows and match.updates[-1] > match.updates[-2]
    )
    if is_a_step or (kept := _repeated(reading)) is None:
        if match.ending == "right" and not outcome.same([reading], outcome.result):
            match.notes += (tr("To have the pocket checked too, give its weights as a last row."),)
        return match
    cause = pockets.fault((yield from pockets.scores_of(outcome.ours, reading.rows[:-1], reading.slack[:-1])), kept)
    updates = match.updates[: rows - 1]
    if cause:  # every update was right, so none is the first to differ
        return replace(match, updates=updates, ending="result", cause=cause)
    return replace(match, updates=[*updates, updates[-1]], ending="right")


def _repeated(reading: Reading) -> int | None:
    """Which earlier row the last one repeats."""
    same = np.flatnonzero((reading.rows[:-1] == reading.rows[-1]).all(axis=1))
    return int(same[-1]) if len(same) else None


def _with_slip(outcome: Outcome, readings: list[Reading], match: Match, exact: Match) -> Quiet[Match]:
    """A slip must give all their numbers. If our run does too, and goes on, the slip must also end where they do."""
    ours = outcome.ours
    is_far = ours.corrects and match.ending == "wrong" and match.stride == 1 and len(set(match.updates)) > LONG_WAY
    for slip in slips(ours, readings):
        try:
            replay = yield from Replay.of(slip.variant, ours.shape)
        except UserError:
            continue
        if not replay.rule or (is_far and not allows(replay, match)):
            continue
        other = yield from follow(replay, readings)
        shares_our_draws = other.ending != "wrong" and ours.random_start
        if replay.is_random and other.ending == "wrong":
            other = yield from legal(replay, readings)
            if len(set(other.updates)) <= (2 if replay.random_start and not ours.random_start else 0):
                continue  # too few steps to tell
            if other.ending == "early" and replay.corrects and changes_nothing(replay, other.reading.rows[-1]):
                other.ending = "right"
        if slip.harmless and other.ending == "early" and other.next_update > outcome.updates:
            other.ending = "right"
        if slip.harmless and other.ending == "right":
            return slip.applied_to(other)
        if not slip.harmless and (other.ending == "right" or other.ending != "wrong" == match.ending):
            match = exact if shares_our_draws else match
            return replace(match, cause=slip.cause, reading=match.reading if any(match.updates) else slip.read(other))
    return match
