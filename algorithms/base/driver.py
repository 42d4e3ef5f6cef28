"""Running a rule to its end: in chunks, so that it can be stopped, and with checkpoints, so that it can be stepped."""

from time import perf_counter

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.history import RuleHistory
from separatrix.algorithms.base.rule import Rule, State
from separatrix.algorithms.base.visiting import advance, loop_of

CHECKPOINT_BYTES = 32 << 20
MOST_NEAR = 8  # states that a batch rule keeps, out of those bytes, around the step last shown
CHUNK_SECONDS = 0.001
LONGEST = 8  # times that, for chunks that are run as one because no checkpoint is due between them
FIRST_CELLS = 50_000  # that a compiled loop surely reads within that time


def iterate(rule: Rule, notes: tuple[str, ...] = ()) -> Training:
    state = State(rule.start.copy())
    checkpoints = [state.copy()]
    room = CHECKPOINT_BYTES // (2 * state.values.nbytes + 600)
    near = 0 if rule.order else min(room // rule.samples.siblings // 3, MOST_NEAR)
    room -= near * rule.samples.siblings
    most_checkpoints = max(room // rule.samples.siblings, min(room, 16), 2)
    # Reviewing many weights together costs little more than reviewing one. Two batches even out steps that alternate.
    least = min(rule.visits_per_epoch, 32_768 if rule.review_every else 1024 if rule.order else 2)
    chunk, joined, chunks, spacing, stop = least, 1, 0, 1, None
    if rule.order and not rule.review_every and loop_of(rule).ready:  # most short runs then take one chunk
        chunk = max(min(FIRST_CELLS // (rule.samples.x.shape[1] + 8), 64 * rule.visits_per_epoch), least)
    last_visit = rule.max_visits if rule.order else min(rule.max_visits, rule.max_updates)
    while not stop:
        began, first = perf_counter(), state.visit
        ended = advance(rule, state, min(state.visit + joined * chunk, last_visit))
        in_time = (state.visit - first) * min(CHUNK_SECONDS / (perf_counter() - began + 1e-9), 32)
        chunk, chunks = max(int(in_time), least), chunks + joined
        if chunks % spacing == 0 and not ended:
            checkpoints.append(state.copy())
        if len(checkpoints) > most_checkpoints:
            checkpoints, spacing = checkpoints[::2], spacing * 2
        joined = max(min(spacing - chunks % spacing, int(LONGEST * in_time / chunk), LONGEST), 1)
        if ended or state.visit == last_visit or state.update == rule.max_updates:
            if not ended and rule.order is None:  # one more pass tells whether the last update was the last needed
                ended = advance(rule, further := state.copy(), state.visit + 1) and further.update == state.update
            stop = rule.ending(state, at_limit=not ended)
        best = rule.best(state)
        yield Fit(
            model=None if stop in ("diverged", "infeasible") else best or rule.model(state),
            stop=stop,
            reason=rule.reason(stop, state) if stop else "",
            progress=max(state.visit / rule.max_visits, state.update / rule.max_updates),
            history=RuleHistory(rule, checkpoints, state, near),
            notes=notes,
            current=best and rule.model(state),
            inseparable=stop == "converged" and rule.proves_inseparable(state),
        )
