"""How an answer compares with our run."""

from dataclasses import dataclass

from separatrix.algorithms.numerics.arrays import Floats, Indices
from separatrix.resources.translation import tr


@dataclass(frozen=True)
class Cause:
    key: str  # for the command's JSON, in any language
    sentence: str


def no_known_cause() -> Cause:
    return Cause("no known cause", tr("No known cause: none of the usual slips gives your numbers."))


@dataclass(frozen=True, eq=False)
class Verdict:
    agrees: bool
    summary: str
    first_difference: int | None = None  # in our run's updates, from 1
    cause: Cause | None = None
    notes: tuple[str, ...] = ()  # how the answer was read, and any harmless difference of convention
    theirs: Floats | None = None  # rows of (w, b), or of centres end to end, in the units trained on
    updates: Indices | None = None  # the update of our run that each of those rows stands beside; 0 is the start
    at: int | None = None  # the row of theirs that is first wrong
    ours: Floats | None = None  # what that row should be, or else our result; None where chance decides it
    differing_rows: Indices | None = None  # of the fold, where labels were compared
