"""A trace with chance in it. Their random numbers are not ours, so an update need only be one that the rule allows."""

from collections.abc import Iterator

import numpy as np

from separatrix.algorithms.base.rule import State
from separatrix.algorithms.numerics.arrays import Floats, Indices, squared_lengths
from separatrix.gui.checking.following import NEAR, Match
from separatrix.gui.checking.readings import Reading
from separatrix.gui.checking.replay import Replay, result_of
from separatrix.resources.jobs import Quiet

OTHER_SEEDS = 5


def legal(replay: Replay, readings: list[Reading]) -> Quiet[Match]:
    """The reading whose updates are legal for longest. If all are, its ending is left as early."""
    best = None
    for reading in readings:
        match = yield from _legal(replay, reading)
        best = match if best is None or match.merit > best.merit else best
        if best.ending != "wrong":
            break
    assert best
    return best


def _legal(replay: Replay, reading: Reading) -> Quiet[Match]:
    state, match, size = replay.start(), Match(reading), replay.shape.size
    match.stride = 2 if replay.shape.centres else 1
    a, slack = (reading.rows[0], reading.slack[0]) if replay.random_start else (state.values[:size].copy(), 0.0)
    for row, (b, room) in enumerate(zip(reading.rows, reading.slack, strict=True)):
        state.values[:size] = a
        may_stay = replay.corrects or not row
        if not (may_stay and (np.abs(b - a) <= (0 if row else room)).all()):
            if after := _explained(replay, state, slack + np.zeros(size), b - a, slack + room):
                state = after
            elif not (may_stay and (np.abs(b - a) <= slack + room).all()):
                break
        match.updates.append(state.update)
        a, slack = b, room
        if row % 16 == 0:
            yield None
    else:
        match.ending = "early"
    match.next_update = (match.updates[-1] if match.updates else 0) + match.stride
    return match


def allows(replay: Replay, match: Match) -> bool:
    """Whether this rule could take the step at which a match with another one failed."""
    state, reading, row = replay.start(), match.reading, len(match.updates)
    (a, b), (slack, room) = reading.rows[row - 1 : row + 1], reading.slack[row - 1 : row + 1]
    state.values[: len(a)], state.update = a, match.updates[-1]
    return _explained(replay, state, slack, b - a, slack + room) is not None


def _explained(replay: Replay, state: State, slack: Floats, change: Floats, room: Floats) -> State | None:
    """The state after an update that makes this change, from weights that are within `slack` of the state's."""
    size = replay.shape.size
    for row in rows_along(replay, state, change, room):
        changes, taken = [], None
        for offset in _probes(slack):
            before = state.copy()
            before.values[:size] += offset
            after = updated(replay, before, row)
            if after.update > before.update or row is None:
                taken = taken or after
                changes.append(after.values[:size] - before.values[:size])
                if (np.abs(changes[-1] - change) <= room).all():
                    return after
        if changes and ((np.min(changes, axis=0) - room <= change) & (change <= np.max(changes, axis=0) + room)).all():
            return taken
    return None


def _probes(slack: Floats) -> Iterator[Floats]:
    """The weights as printed, then the corners of a diamond that holds all that could have been rounded to them."""
    yield 0 * slack
    for axis in np.argsort(-slack)[: min(np.count_nonzero(slack), 32)]:
        yield (offset := len(slack) * slack * (np.arange(len(slack)) == axis))
        yield -offset


def rows_along(replay: Replay, state: State, change: Floats, room: Floats) -> list[int] | list[None]:
    """The rows whose x is parallel to the change in w, the best first. None stands for all the rows at once."""
    if not replay.rule.order:
        return [None]
    x, width = replay.variant.samples.x, replay.shape.width
    change = change + getattr(replay.rule, "shrinking", (0,))[0] * state.values[: len(change)]
    w = max(change.reshape(-1, width)[:, :-1], key=lambda block: block @ block)
    across = w @ w - (x @ w) ** 2 / np.maximum(squared_lengths(x), 1e-300)
    rows: Indices = np.flatnonzero(across <= 4 * room @ room + 1e-12 * (w @ w))
    return [int(row) for row in rows[np.argsort(across[rows], kind="stable")]]


def updated(replay: Replay, before: State, row: int | None) -> State:
    """After the rule's visit to one row, or to all at once."""
    if row is None:
        return replay.after(before, by_epoch=True)[0]
    state, rule = before.copy(), replay.rule
    a, x, y, rate, *settings = rule.arguments(state.values)
    state.found = type(rule).visit(a, x[row], y[row], rate / (state.update + 1) if rule.decays else rate, *settings)
    if state.found[0]:
        state.update += 1
        if replay.variant.twist:
            replay.variant.twist(rule, before, state)
    return state


def changes_nothing(replay: Replay, a: Floats) -> bool:
    """Whether no row would move these very weights."""
    state = replay.start()
    state.values[: len(a)] = a
    return np.array_equal(replay.after(state, by_epoch=True)[0].values[: len(a)], a)


def is_at_rest(replay: Replay, reading: Reading) -> bool:
    """Whether the rule would leave their last row as it is, or would leave weights that round to it."""
    state, a, slack = replay.start(), reading.rows[-1], reading.slack[-1]
    state.values[: len(a)] = a
    if replay.shape.centres:
        return _explained(replay, state, slack, 0 * a, 2 * slack) is not None
    samples, margin = replay.variant.samples, replay.rule.margin
    x = np.column_stack([samples.x, np.ones(len(samples.x))])
    g, doubt = x @ a.reshape(-1, x.shape[1]).T, (np.abs(x) @ slack.reshape(-1, x.shape[1]).T).max(axis=1)
    if replay.shape.blocks == 1:
        lead = samples.y * g[:, 0]
    else:
        own = samples.labels[:, None] == np.arange(g.shape[1])
        lead, doubt = g[own] - np.where(own, -np.inf, g).max(axis=1), 2 * doubt
    # A g of exactly 0 is no matter of rounding, nor is a doubt as large as g itself.
    doubt = np.where(lead == 0, 0, np.minimum(doubt, np.abs(lead).mean() / 10))
    strict = getattr(replay.rule, "zero_is_mistake", True)
    return bool(((lead + doubt > margin) | ((lead == 0) & (samples.y < 0) & (not strict))).all())


def score(replay: Replay, a: Floats) -> float:
    """What the method wants low: its errors, or its loss."""
    state = replay.start()
    state.values[: len(a)] = a
    by_errors = replay.corrects and replay.variant.setting("best_by") != "criterion"
    return float(replay.rule.losses(state)[1 if by_errors else 0])


def is_as_good(replay: Replay, reading: Reading, ours: Floats) -> Quiet[bool]:
    """Whether their last row scores as our run does with one seed or another."""
    a, slack = reading.rows[-1], reading.slack[-1]
    theirs, scores = min(score(replay, a + offset / len(a)) for offset in _probes(slack)), [score(replay, ours)]
    if not replay.corrects and replay.is_near(reading, -1, ours, NEAR):
        return True
    while not theirs <= 2 * max(scores) - min(scores) + (1 if replay.corrects else NEAR * min(scores)):
        if len(scores) > OTHER_SEEDS:
            return False
        variant = replay.variant.with_samples(seed=replay.variant.samples.seed + len(scores))
        other = yield from replay.remembered(len(scores), result_of(variant, replay.shape))
        scores.append(score(replay, ours if other is None else other))
    return True
