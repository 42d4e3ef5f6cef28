"""A table as the rest of the app sees it, whatever it was read from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from numpy.typing import NDArray

# feature: numbers, used by default. category: text, one-hot when switched on. ignored: ids and the like.
Role = Literal["feature", "category", "class", "ignored"]


@dataclass(frozen=True)
class ReadOptions:
    """The user's choices for reading a file. What is None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None  # " " stands for any run of blanks
    decimal: str | None = None
    header: bool | None = None
    sheet: str | None = None
    transposed: bool | None = None  # one sample a column
    rearranged: bool | None = None  # False keeps label files, one-hot columns and the like as they stand
    label: int | str | None = None  # the class column, by name or by position from 1; 0 for none
    roles: tuple[tuple[str, Role], ...] = ()  # by column name
    tidy_labels: bool | None = None  # merge the spellings of a label, and take NA for no label


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers, or for text the index of each cell in `categories`. NaN marks a missing cell.

    An array of bytes, such as pixels, stays one: make floats of its values before any arithmetic.
    """

    name: str
    values: NDArray[np.float64]
    role: Role = "feature"
    categories: tuple[str, ...] = ()  # in order of appearance; a class column always has them

    @classmethod
    def of_text(cls, name: str, cells: Iterable[str], role: Role) -> "Column":
        codes: dict[str, int] = {}
        values = [codes.setdefault(cell, len(codes)) if cell else np.nan for cell in cells]
        return cls(name, np.array(values, dtype=float), role, tuple(codes))

    def text(self, row: int) -> str:
        value = self.values[row]
        if np.isnan(value):
            return ""
        return self.categories[int(value)] if self.categories else f"{value:.15g}"


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]  # names are unique; at most one has the role "class"
    lines: NDArray[np.int64]  # where each row stands in its file, from 1
    credit: str = ""
    account: str = ""  # one line on how the file was read
    notes: tuple[str, ...] = ()  # what was left out, merged or mended
    doubts: tuple[str, ...] = ()  # guesses that could go either way, for the user to confirm
    read_as: ReadOptions = field(default_factory=ReadOptions)  # the options as they were worked out
    class_choices: tuple[tuple[int, str], ...] = ()  # what could be the class, likeliest first: position, description
    class_is_open: bool = False  # whether one of the doubts is about that
    sheets: tuple[str, ...] = ()
    checksums: tuple[str, ...] = ()  # of its files, as they were when read
    picture: tuple[int, int] | None = None  # height and width, where the features are grey pixels, row by row

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def label(self) -> Column | None:
        return next((column for column in self.columns if column.role == "class"), None)

    def with_role(self, *roles: Role) -> tuple[Column, ...]:
        return tuple(column for column in self.columns if column.role in roles)
