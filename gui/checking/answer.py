"""What a student hands in, before anything is made of it."""

from dataclasses import dataclass

from separatrix.algorithms.numerics.arrays import Floats


@dataclass(frozen=True, eq=False)
class Answer:
    name: str
    numbers: Floats | None = None  # a row for each line printed, or for each result yielded; None if all is text
    rounding: Floats | None = None  # how far printing may have moved each number; None from a program
    cells: tuple[str, ...] = ()  # as written, if they stand in one row or column, and so may be labels
    header: tuple[str, ...] = ()
    from_program: bool = False  # then a row is (w, b), or the centres end to end
    final_only: bool = False  # the program returned its result, and yielded nothing
    cut_short: str = ""  # why the program stopped before its end, with its line number
    returned: Floats | None = None  # what the program returned after yielding, such as a pocket's best weights
    notes: tuple[str, ...] = ()  # on anything that was left out in reading it
