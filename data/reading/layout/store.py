"""Blocks of cells, parsed into arrays that grow as the file is read."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from separatrix.data.reading.cells import parse
from separatrix.data.reading.grid import Block
from separatrix.data.reading.layout.spellings import Spellings, watched_columns
from separatrix.data.reading.limits import MAX_CELLS, check_shape
from separatrix.data.reading.raw import NO_WORD, Words


class Store:
    """`width` is None to fit the widest row. In a `sparse` store, cells that a row lacks are zero."""

    def __init__(self, width: int | None, decimal: str, words: Words, sparse: bool) -> None:
        self._fixed_width, self._decimal, self._words, self._sparse = width, decimal, words, sparse
        self.rows, self.width = 0, width or 0
        self._numbers = np.empty((0, 0))  # a row for each column
        self._codes: dict[int, NDArray[np.int32]] = {}
        self._spellings: dict[int, Spellings] = defaultdict(Spellings)
        self._lines = [np.empty(0, np.int32)]
        self.overlong: list[int] = []

    @property
    def lines(self) -> NDArray[Any]:
        return np.concatenate(self._lines)

    def column(self, index: int) -> tuple[NDArray[np.float64], NDArray[np.int32] | None]:
        self._make_room(self.rows, 1.0)
        numbers = self._numbers[index, : self.rows]
        codes = self._codes[index][: self.rows] if index in self._codes else None
        if index in self._spellings:
            codes = self._spellings[index].restore(numbers, codes, self._words)
        return numbers, codes

    def add(self, block: Block) -> None:
        cells = block.cells
        check_shape(*cells.shape)
        self.width = self._fixed_width or max(self.width, cells.shape[1])
        self._make_room(self.rows + len(cells), block.progress)
        span = slice(self.rows, self.rows + len(cells))
        self.rows = span.stop
        self._lines.append(cells.index.to_numpy(np.int32))
        if cells.shape[1] > self.width:
            numbers, codes = self._parse(cells, np.arange(self.width, cells.shape[1]), span.start)
            self.overlong += self._lines[-1][(~np.isnan(numbers) | (codes != NO_WORD)).any(axis=0)].tolist()
        self._numbers[cells.shape[1] : self.width, span] = 0.0 if self._sparse else np.nan
        is_parsed = np.array([dtype.kind in "iuf" for dtype in cells.dtypes.iloc[: self.width]], bool)
        parsed, unparsed = np.flatnonzero(is_parsed), np.flatnonzero(~is_parsed)
        self._numbers[parsed, span] = cells.iloc[:, parsed].to_numpy(float).T
        self._numbers[unparsed, span], codes = self._parse(cells, unparsed, span.start)
        for place in np.flatnonzero((codes != NO_WORD).any(axis=1)):
            index = int(unparsed[place])
            if index not in self._codes:
                self._codes[index] = np.full(self._numbers.shape[1], NO_WORD, np.int32)
            self._codes[index][span] = codes[place]

    def _parse(
        self, block: pd.DataFrame, columns: NDArray[np.intp], start: int
    ) -> tuple[NDArray[np.float64], NDArray[np.int32]]:
        cells = block.iloc[:, columns]
        # Each distinct cell is parsed once. pandas gives its own missing cells the index -1, hence the last value.
        indices, distinct = pd.factorize(cells.to_numpy(object).T.ravel())
        indices = indices.reshape(cells.shape[::-1])
        values = [parse(cell, self._decimal) for cell in distinct] + [""]
        for place in np.flatnonzero(np.isin(columns, watched_columns(self.width))):
            self._spellings[int(columns[place])].add(start, indices[place], distinct, values)
        numbers = [np.nan if isinstance(value, str) else value for value in values]
        codes = [self._words.code(value) if isinstance(value, str) and value else NO_WORD for value in values]
        return np.array(numbers)[indices], np.array(codes, np.int32)[indices]

    def _make_room(self, rows: int, progress: float) -> None:
        check_shape(rows, self.width)
        width, capacity = self._numbers.shape
        if rows <= capacity and self.width <= width:
            return
        if rows > capacity:
            # The progress so far foretells the final size, so that most files are never copied.
            foretold = int(1.1 * rows / progress) if progress else 0
            capacity = max(foretold, rows + rows // 2)
        capacity = min(capacity, MAX_CELLS // max(1, self.width))
        numbers = np.zeros((self.width, capacity))
        numbers[:width, : self.rows] = self._numbers[:, : self.rows]
        self._numbers = numbers
        for index, codes in self._codes.items():
            self._codes[index] = np.pad(codes[: self.rows], (0, capacity - self.rows), constant_values=NO_WORD)
