"""The one loop over epochs and rows, with its clock. Training and seeking a step both run it."""

from functools import cache
from typing import Any
from zlib import crc32

import numpy as np

from separatrix.algorithms.base.rule import NEVER, Rule, State
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.compiling import Compiled, compiled_loops, inlined
from separatrix.algorithms.numerics.vectors import SHORT_SUM, copy

FEW_ROWS = 500
ALL_AT_ONCE = np.zeros(4096, np.int32)  # to a batch rule, the whole table is the only row


@inlined
def _never(a: Floats) -> bool:
    return False


@cache
def _loop(rule: type[Rule], decays: bool, drawn: bool) -> Compiled[..., tuple[int, int, int, bool, int, Any]]:
    """Each switch has a loop of its own, so that the plain rule pays for none."""
    visit, settled = rule.visit, rule.settled or _never
    # numba's cache knows a loop by its name and the values it closes over, and would not notice an edited rule.
    version = [(each.__code__.co_code, repr(each.__code__.co_consts)) for each in (visit, settled)]
    stamp = crc32(repr(version).encode())

    def loop(
        a: Any, x: Any, y: Any, settings: Any, checks: Any, rows: Indices, clock: Any, limits: Any, trail: Any
    ) -> tuple[int, int, int, bool, int, Any]:
        (visits, updates, last_change), (epoch, until_update, ceiling) = clock, limits
        every, weights, passed, values, spare = trail
        ended, noted, left = stamp < 0, 0, epoch - visits % epoch
        for i in rows:
            if decays:
                found = visit(a, x[i], y[i], settings[0] / (updates + 1), *settings[1:])
            else:
                found = visit(a, x[i], y[i], *settings)
            visits += 1
            left -= 1
            if found[0]:
                updates += 1
                last_change = visits
                ended = abs(found[1]) > ceiling
            if every and ((found[0] and updates % every == 0) or (every > 1 and left == 0 < updates)):
                for value in weights:
                    passed[noted] = value
                    noted += 1
            if left == 0:
                left = epoch
                quiet = last_change <= visits - epoch
                if drawn:  # noqa: SIM102  (numba drops a branch on a constant alone)
                    if quiet:  # the draws may have missed a mistake, so try every row, and take back what that did
                        copy(spare, values)
                        for row in range(epoch):
                            quiet = quiet and not visit(a, x[row], y[row], *settings)[0]
                        copy(values, spare)
                ended = ended or quiet or settled(a, *checks)
            if ended or updates == until_update:
                break
        return visits, updates, last_change, ended, noted, found

    loop.__qualname__ = f"{rule.__name__}_{decays:d}{drawn:d}"
    return compiled_loops(loop)


def loop_of(rule: Rule) -> Compiled[..., tuple[int, int, int, bool, int, Any]]:
    return _loop(type(rule), rule.decays, bool(rule.order and rule.order.drawn))


def advance(rule: Rule, state: State, until_visit: int, until_update: int = NEVER) -> bool:
    """Move `state` on, in place, until either count is reached. True if the run ends by itself."""
    a, x, y, *settings = rule.arguments(state.values)
    (n, d), loop, every = rule.samples.x.shape, loop_of(rule), rule.review_every
    checks, spare = rule.checks(state.values), np.empty_like(state.values)
    if rule.order is None:
        x, y = x[None], y[None]
    else:
        until_update = min(until_update, rule.max_updates)
    ended = False
    while not ended and state.visit < until_visit and state.update < until_update:
        count = until_visit - state.visit
        rows = rule.order.rows(state.visit, count) if rule.order else ALL_AT_ONCE[:count]
        passed = np.empty((len(rows) // every + len(rows) // n + 2 if every else 0, d + 1))
        clock, limits = (
            (state.visit, state.update, state.last_change),
            (rule.visits_per_epoch if rule.order else 1, until_update, rule.ceiling),
        )
        arguments = (
            a,
            x,
            y,
            tuple(settings),
            checks,
            rows,
            clock,
            limits,
            (every, state.values[: d + 1], passed.ravel(), state.values, spare),
        )
        # Only short sums give the same digits uncompiled.
        result = loop.run(arguments, n <= FEW_ROWS and d < SHORT_SUM) if rule.compiled else loop.function(*arguments)
        state.visit, state.update, state.last_change, ended, noted, state.found = result
        if noted:
            rule.review(state.values, passed[: noted // (d + 1)])
    if rule.order is None:
        state.visit = state.update  # the pass that found nothing to change is no step
    return ended
