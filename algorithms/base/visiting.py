"""The one loop over epochs and rows, with its clock. Training and seeking a step both run it."""

from functools import cache
from typing import Any
from zlib import crc32

import numpy as np

from separatrix.algorithms.base.rule import Rule, State
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.algorithms.numerics.compiling import Compiled, compiled_loops, inlined
from separatrix.algorithms.numerics.vectors import SHORT_SUM

NEVER = 1 << 62
FEW_ROWS = 500
ALL_AT_ONCE = np.zeros(4096, np.int32)  # to a batch rule, the whole table is the only row


@inlined
def _never(a: Floats) -> bool:
    return False


@cache
def _loop(rule: type[Rule]) -> Compiled[..., tuple[int, int, int, bool, int, Any]]:
    visit, settled = rule.visit, rule.settled or _never
    # numba's cache knows a loop by its name and the values it closes over, and would not notice an edited rule.
    version = [(each.__code__.co_code, repr(each.__code__.co_consts)) for each in (visit, settled)]
    stamp = crc32(repr(version).encode())

    def loop(
        a: Any, x: Any, y: Any, settings: Any, checks: Any, rows: Indices, clock: Any, limits: Any, trail: Any
    ) -> tuple[int, int, int, bool, int, Any]:
        (visits, updates, last_change), (epoch, until_update, ceiling), (every, values, passed) = clock, limits, trail
        ended, noted, left = stamp < 0, 0, epoch - visits % epoch
        for i in rows:
            found = visit(a, x[i], y[i], *settings)
            visits += 1
            left -= 1
            if found[0]:
                updates += 1
                last_change = visits
                ended = abs(found[1]) > ceiling
            if every and ((found[0] and updates % every == 0) or (every > 1 and left == 0 < updates)):
                for value in values:
                    passed[noted] = value
                    noted += 1
            if left == 0:
                left = epoch
                ended = ended or last_change <= visits - epoch or settled(a, *checks)
            if ended or updates == until_update:
                break
        return visits, updates, last_change, ended, noted, found

    loop.__qualname__ = rule.__name__
    return compiled_loops(loop)


def advance(rule: Rule, state: State, until_visit: int, until_update: int = NEVER) -> bool:
    """Move `state` on, in place, until either count is reached. True if the run ends by itself."""
    a, x, y, *settings = rule.arguments(state.values)
    (n, d), loop, every = rule.samples.x.shape, _loop(type(rule)), rule.review_every
    if rule.order is None:
        x, y = x[None], y[None]
    ended = False
    while not ended and state.visit < until_visit and state.update < until_update:
        count = until_visit - state.visit
        rows = rule.order.rows(state.visit, count) if rule.order else ALL_AT_ONCE[:count]
        passed = np.empty((len(rows) // every + len(rows) // n + 2 if every else 0, d + 1))
        clock, limits = (
            (state.visit, state.update, state.last_change),
            (rule.visits_per_epoch, until_update, rule.ceiling),
        )
        arguments = (
            a,
            x,
            y,
            tuple(settings),
            rule.checks,
            rows,
            clock,
            limits,
            (every, state.values[: d + 1], passed.ravel()),
        )
        # Only short sums give the same digits uncompiled.
        result = loop.run(arguments, n <= FEW_ROWS and d < SHORT_SUM) if rule.compiled else loop.function(*arguments)
        state.visit, state.update, state.last_change, ended, noted, state.found = result
        if noted:
            rule.review(state.values, passed[: noted // (d + 1)])
    if rule.order is None:
        state.visit = state.update  # the pass that found nothing to change is no step
    return ended
