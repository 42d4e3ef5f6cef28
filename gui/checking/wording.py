"""A match as a verdict: its sentences, and the rows to show side by side."""

from dataclasses import replace

import numpy as np

from separatrix.algorithms.base.algorithm import update_count
from separatrix.gui.checking.following import Match
from separatrix.gui.checking.outcomes import Outcome, stops_early
from separatrix.gui.checking.replay import numbers_of
from separatrix.gui.checking.verdict import Cause, Verdict, no_known_cause
from separatrix.resources.translation import tr


def verdict_of(outcome: Outcome, match: Match, is_trace: bool, cut_short: bool) -> Verdict:
    at, cause = match.next_update, None
    failed = Cause("cut short", tr("Your program was cut short. Mend that, and check it again.")) if cut_short else None
    first = at if is_trace and match.ending in ("wrong", "early", "late") else None
    if match.ending == "right" and len(match.reading.rows) > 1:
        summary = tr("Your run agrees with ours, through {updates}.", updates=update_count(max(match.updates)))
        cause = failed
    elif match.ending == "right":
        summary, cause = tr("Your result agrees with ours."), failed
    elif match.ending == "result":
        summary = tr("Every update is right, but your result is not.")
    elif not is_trace:
        summary, cause = tr("Your result differs from ours."), no_known_cause()
    elif match.ending == "wrong":
        summary, cause = tr("Your run first differs at update {update:,}.", update=at), no_known_cause()
    elif match.ending == "early":
        summary = tr("Your run is right as far as it goes, but update {update:,} is missing.", update=at)
        cause = failed or stops_early(at - match.stride if outcome.ours.shape.centres else at - 1)
    else:
        summary = tr("Your run is right up to update {update:,}, but does not stop there.", update=at - 1)
        cause = Cause("does not stop", tr("Stop where ours does. {reason}", reason=outcome.run.fit.reason))
    if cut_short and match.ending == "right":
        summary = tr("Your numbers agree with ours, but your program did not finish.")
    cause, shape = match.cause or cause, match.reading.shape
    verdict = Verdict(cause is None, summary, first, cause, (*match.reading.notes, *match.notes))
    return _with_rows(verdict, outcome, match, is_trace) if shape.centres or shape.blocks == 1 else verdict


def _with_rows(verdict: Verdict, outcome: Outcome, match: Match, is_trace: bool) -> Verdict:
    rows, history, first = match.reading.rows, outcome.run.fit.history, verdict.first_difference
    fitting, ours = match.updates if is_trace else [outcome.updates], outcome.result
    rest = match.next_update + match.stride * np.arange(len(rows) - len(fitting))
    updates = np.minimum(np.append(fitting, rest), outcome.updates).astype(np.intp) if history else None
    if history and first:
        ours = numbers_of(history.step(min(first, outcome.updates), by_update=True).model, outcome.run.fold.training)
    at = None if verdict.agrees else min(len(fitting), len(rows) - 1)
    return replace(verdict, theirs=rows, updates=updates, at=at, ours=None if outcome.ours.is_random else ours)
