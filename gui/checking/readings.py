"""The ways in which a table of numbers may hold weights or centres, and when two rows of them are the same."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from separatrix.algorithms.base.pipeline import Pipeline
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.translation import tr

MOST_EXTRA_COLUMNS = 6  # counters before the weights, and losses after them
COARSEST_RESULT = 0.1  # the rounding allowed for in a result, beside its largest number
COARSEST_MULTIPLE = 0.01  # and in a multiple of it


@dataclass(frozen=True)
class Shape:
    """One row of a trace is a block for each line, (w, b), or for each centre."""

    blocks: int
    features: int
    centres: bool = False
    has_bias: bool = True  # otherwise b is always 0, and may be left out

    @property
    def width(self) -> int:
        return self.features + (0 if self.centres else 1)

    @property
    def size(self) -> int:
        return self.blocks * self.width


@dataclass(frozen=True, eq=False)
class Reading:
    """Their rows as we would hold them, in the units trained on."""

    shape: Shape
    rows: Floats
    slack: Floats  # how far each number may be from ours
    notes: tuple[str, ...] = ()
    plausible: bool = True  # otherwise it is believed only if it fits

    def fits(self, row: int, ours: Floats) -> bool:
        theirs, slack = self.rows[row], self.slack[row]
        if not self.shape.centres:
            return bool((np.abs(theirs - ours) <= slack).all())
        theirs, slack, ours = (each.reshape(self.shape.blocks, -1) for each in (theirs, slack, ours))
        pairs = np.asarray((np.abs(theirs - ours[:, None]) <= slack).all(axis=2))  # clusters may come in any order
        return bool(pairs.any(axis=0).all() and pairs.any(axis=1).all())

    def multiple_of(self, ours: Floats) -> float | None:
        """The c > 0 for which the last row is c times ours. With c free, coarse rounding would let any line pass."""
        theirs = self.rows[-1]
        slack, used = np.minimum(self.slack[-1], COARSEST_MULTIPLE * np.abs(theirs).max()), ours != 0
        if self.shape.centres or not used.any() or (np.abs(theirs) > slack)[~used].any():
            return None
        ratios, room = theirs[used] / ours[used], slack[used] / np.abs(ours[used])
        low, high = (ratios - room).max(), (ratios + room).min()
        return float(low + high) / 2 if 0 < low <= high else None

    def from_own_units(self, units: Pipeline) -> "Reading":
        """Supposing that its numbers are for the data as it stands."""
        shape, notes = self.shape, (*self.notes, tr("Your numbers were read in the data's own units."))
        scale, centre = units.unit(shape.features), units.undo(np.zeros(shape.features))

        def converted(rows: Floats, shift: Floats) -> Floats:
            a = rows.reshape(-1, shape.width)
            a = (a - shift) / scale if shape.centres else np.column_stack([a[:, :-1] * scale, a @ np.append(shift, 1)])
            return a.reshape(rows.shape)

        slack = converted(self.slack, 0 * centre if shape.centres else np.abs(centre))
        return replace(self, rows=converted(self.rows, centre), slack=slack, notes=notes)

    def last(self) -> "Reading":
        """A result must be printed finely enough to say something: 0 0 0 is no small line rounded."""
        rows = self.rows[-1:]
        return replace(self, rows=rows, slack=np.minimum(self.slack[-1:], COARSEST_RESULT * np.abs(rows).max()))


def readings(numbers: Floats, rounding: Floats, shape: Shape, units: Pipeline, precision: float) -> list[Reading]:
    """The likeliest first. `precision` is the share of a number by which honest arithmetic may move it."""
    found = list[Reading]()
    biases = ("last",) if shape.centres else ("last", "first", "absent")
    for turned, bias in product((False, True), biases):
        if bias == "absent" and found and shape.has_bias:
            continue
        both = np.stack([numbers.T, rounding.T] if turned else [numbers, rounding])
        for (rows, slack), notes, plausible in _windows(both, shape.blocks, shape.width - (bias == "absent"), turned):
            if bias == "first":
                rows, slack = np.roll(rows, -1, axis=2), np.roll(slack, -1, axis=2)
                notes += (tr("The bias was read from before the weights."),)
            elif bias == "absent":
                rows, slack = (np.pad(each, ((0, 0), (0, 0), (0, 1))) for each in (rows, slack))
                notes += (tr("There is no bias among your numbers, so it was read as 0."),)
            sizes = np.maximum.accumulate(np.nan_to_num(np.abs(rows), posinf=0))  # a sum is as exact as its terms
            slack = np.nan_to_num(slack, posinf=0) * (1 + 1e-9) + precision * sizes
            slack += 1e-4 * precision * sizes.max(axis=2, keepdims=True)
            reading = Reading(shape, rows.reshape(len(rows), -1), slack.reshape(len(rows), -1), notes, plausible)
            if bias != "absent" or plausible:
                found += [reading, reading.from_own_units(units)] if units.rescales else [reading]
    return sorted(found, key=lambda reading: not reading.plausible)


def _windows(both: Floats, blocks: int, width: int, turned: bool) -> Iterator[tuple[Floats, tuple[str, ...], bool]]:
    """Numbers and rounding as steps × blocks × width. The blocks of a step stand side by side, or one to a line."""
    _, lines, columns = both.shape
    for wanted in dict.fromkeys((blocks * width, width)):
        extra = columns - wanted
        if (lines * wanted) % (blocks * width) or not 0 <= extra <= (0 if turned else MOST_EXTRA_COLUMNS):
            continue
        whole = (both[0] % 1 == 0).all(axis=0)
        counts = bool(whole[0] and both[0, 0, 0] >= 0 and (lines > 1 or not whole.all()))
        for first in sorted(range(extra + 1), key=lambda first: (not whole[:first].all(), -first)):
            note = tr("Columns {first} to {last} were compared.", first=first + 1, last=first + wanted)
            window = both[:, :, first : first + wanted].reshape(2, -1, blocks, width)
            yield window, (note,) if extra else (), not extra or (counts and first > 0)
