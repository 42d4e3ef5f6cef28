"""Whether a pocket holds the best of the weights that its run passed through."""

import numpy as np

from separatrix.algorithms.numerics.arrays import Floats
from separatrix.gui.checking.replay import Replay
from separatrix.gui.checking.verdict import Cause
from separatrix.resources.jobs import Quiet
from separatrix.resources.translation import tr


def last_weights() -> Cause:
    sentence = tr("You return the last weights, and not the best. Keep a copy of the best, and return that.")
    return Cause("pocket returns its last weights", sentence)


def scores_of(ours: Replay, passed: Floats, slack: Floats | float = 0.0) -> Quiet[Floats]:
    """The least and the most that each row may score, give or take rounding. w = 0 is no line."""
    scores = np.full((len(passed), 2), np.inf)
    for row, (a, room) in enumerate(zip(passed, np.broadcast_to(slack, passed.shape), strict=True)):
        if a[:-1].any():
            scores[row] = _bounds(ours, a, room)
        yield None
    return scores


def _bounds(ours: Replay, a: Floats, slack: Floats) -> tuple[float, float]:
    x, y = ours.variant.samples.x, ours.variant.samples.y
    reach, doubt = y * (x @ a[:-1] + a[-1]), np.abs(x) @ slack[:-1] + slack[-1] + ours.rule.zero
    best, worst = reach + doubt, reach - doubt
    if ours.rule.by_errors:
        return float((best <= 0).sum()), float((worst <= 0).sum())
    return float(-np.minimum(best, 0).sum()), float(-np.minimum(worst, 0).sum())


def fault(scores: Floats, kept: int) -> Cause | None:
    """Any of the weights with the best score will do."""
    is_best = scores[:, 0] <= scores[:, 1].min()
    if is_best[kept]:
        return None
    if kept == len(scores) - 1:
        return last_weights()
    if kept and is_best[kept - 1]:
        sentence = tr("You score the weights from before an update, and keep those from after it. Score the new ones.")
        return Cause("pocket scores the old weights", sentence)
    sentence = tr("Your run passed through better weights than it kept. Score the weights after every update.")
    return Cause("pocket misses its best weights", sentence)
