"""Running a rule to its end: in chunks, so that it can be stopped, and with checkpoints, so that it can be stepped."""

from time import perf_counter

from separatrix.algorithms.base.algorithm import Fit, Training
from separatrix.algorithms.base.history import RuleHistory
from separatrix.algorithms.base.rule import Rule, State
from separatrix.algorithms.base.visiting import advance

CHECKPOINT_BYTES = 32 << 20
CHUNK_SECONDS = 0.001


def iterate(rule: Rule, notes: tuple[str, ...] = ()) -> Training:
    state = State(rule.start.copy())
    checkpoints = [state.copy()]
    most_checkpoints = max(CHECKPOINT_BYTES // rule.samples.siblings // (2 * state.values.nbytes + 600), 16)
    # Reviewing many weights together costs little more than reviewing one.
    least = min(rule.visits_per_epoch, 32_768 if rule.review_every else 1024)
    chunk, chunks, spacing, stop = least, 0, 1, None
    while not stop:
        began, first = perf_counter(), state.visit
        ended = advance(rule, state, min(state.visit + chunk, rule.max_visits))
        chunk = max(int((state.visit - first) * min(CHUNK_SECONDS / (perf_counter() - began + 1e-9), 32)), least)
        chunks += 1
        if chunks % spacing == 0 and not ended:
            checkpoints.append(state.copy())
        if len(checkpoints) > most_checkpoints:
            checkpoints, spacing = checkpoints[::2], spacing * 2
        if ended or state.visit == rule.max_visits:
            # One more pass tells whether a batch rule's last update was the last that it needed.
            ended = ended or (rule.order is None and advance(rule, state.copy(), state.visit + 1))
            stop = rule.ending(state, at_limit=not ended)
        best = rule.best(state)
        yield Fit(
            model=None if stop in ("diverged", "infeasible") else best or rule.model(state),
            stop=stop,
            reason=rule.reason(stop, state) if stop else "",
            progress=state.visit / rule.max_visits,
            history=RuleHistory(rule, checkpoints, state),
            notes=notes,
            current=best and rule.model(state),
            inseparable=stop == "converged" and rule.proves_inseparable(state),
        )
