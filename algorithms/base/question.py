"""An update set as an exercise, and the marking of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from separatrix.algorithms.base.notation import LONGEST_VECTOR, number, symbols, vector, without_rounding_noise
from separatrix.algorithms.base.sheets import Line
from separatrix.algorithms.numerics.arrays import Floats
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

CARRIED_ROUNDING = 0.002  # of a weight: what rounding on the way may add up to


@dataclass(frozen=True, eq=False)
class Question:
    """Given the weights (w, b) before an update, what are they after it?"""

    given: tuple[Line, ...]
    old: Floats
    new: Floats

    @classmethod
    def of(cls, given: tuple[Line, ...], old: Floats, new: Floats, owner: str = "") -> "Question | None":
        """None if the weights are too many to be shown. `owner` is their class, if each class has its own."""
        if len(old) - 1 > LONGEST_VECTOR:
            return None
        old, prefix = without_rounding_noise(old, new - old), f"{owner}: " if owner else ""
        return cls((*given, (f"{prefix}w", vector(old[:-1])), (f"{prefix}b", number(old[-1]))), old, new)

    @property
    def names(self) -> tuple[str, ...]:
        return (*symbols("w", len(self.new) - 1), "b")

    def wrong(self, typed: Sequence[float]) -> list[str]:
        """The weights that are not the new ones rounded, to one decimal or more, and finely enough to show the move."""
        if len(typed) != len(self.new):
            raise UserError(tr("Type {count} numbers: {names}.", count=len(self.new), names=", ".join(self.names)))
        last_place = 10.0 ** np.array([min(int(Decimal(str(value)).as_tuple().exponent), -1) for value in typed])
        rounding = np.maximum(0.501 * last_place, CARRIED_ROUNDING * np.abs(self.new))
        move = np.abs(self.new - self.old).max()
        allowed = np.minimum(rounding, 0.49 * move) + 1e-5 * np.abs(self.new)  # the old ones are shown to six digits
        return [name for name, off in zip(self.names, np.abs(self.new - typed) > allowed, strict=True) if off]
