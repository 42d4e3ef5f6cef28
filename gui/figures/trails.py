"""Where a clustering's centres have been. A history stores no steps, so they are replayed once and remembered."""

from weakref import WeakKeyDictionary

import numpy as np

from separatrix.algorithms.base.history import History
from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.gui.figures.moment import Moment
from separatrix.resources.jobs import Quiet

EVERY_STEP, LATER_STEPS = 40, 20  # the centres move most at first, so later steps are only sampled
QUICK_COST = 200_000  # multiply-adds

_trails = WeakKeyDictionary[History, tuple[Indices, Floats]]()


def _updates(history: History) -> Indices:
    last = history.updates
    later = np.geomspace(EVERY_STEP, max(last, EVERY_STEP), LATER_STEPS).astype(np.intp)
    return np.union1d(np.arange(EVERY_STEP), later).clip(0, last)[: last + 1]


def is_quick(history: History) -> bool:
    return history.cost * history.updates <= QUICK_COST


def trace_trails(moment: Moment) -> Quiet[None]:
    history, clusters = moment.history, moment.clusters
    if not (history and clusters) or clusters.centres is None or history in _trails:
        return
    updates, centres = _updates(history), []
    for step in history.steps(updates.tolist(), by_update=True):
        then = step.model.geometry().clusters
        assert then is not None
        centres.append(then.centres)
        yield None
    _trails[history] = updates, np.array(centres)


def earlier_centres(moment: Moment) -> Floats:
    """Steps × clusters × features, from the start to the step before this one. Empty until they are traced."""
    if moment.history is None or moment.history not in _trails:
        return np.empty(0)
    updates, centres = _trails[moment.history]
    return centres[updates < (moment.step.update if moment.step else moment.history.updates)]
