"""Pictures in rows, each over its caption. A gallery's figure is laid out in screen pixels, so that its words fit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from unicodedata import east_asian_width

import numpy as np

from separatrix.gui.figures.marks import Axis, Box, Figure, Ink, Mark, Raster, Stroke, Text
from separatrix.resources.translation import tr

GAP, LINE, LETTER = 8, 16, 7.5
SIDES = range(120, 43, -4)  # of a picture, from the best to the least that is worth showing
MOST_LETTERS, MOST_TILES = 20, 60
PAGE = 600, 300  # the room in an export


class Tile(NamedTuple):
    picture: Raster
    caption: tuple[str, ...] = ()
    frame: Ink = "faint"
    row: int | None = None  # of the fold, if it shows one


class Grid(NamedTuple):
    columns: int
    rows: int
    side: float = 56  # a picture's longer one
    width: float = 0  # of the figure, at least

    @property
    def capacity(self) -> int:
        return self.columns * self.rows


@dataclass(frozen=True, eq=False)
class Gallery:
    title: str
    about: str
    count: int
    tile: Callable[[int], Tile]  # made only when shown, for there may be thousands
    key: tuple[Mark, ...] = ()

    @classmethod
    def of(cls, title: str, about: str, tiles: Sequence[Tile], key: tuple[Mark, ...] = ()) -> "Gallery":
        return cls(title, about, len(tiles), tiles.__getitem__, key)

    def tiles(self, first: int, most: int) -> list[Tile]:
        return [self.tile(place) for place in range(first, min(first + most, self.count))]

    def grid(self, width: float, height: float) -> Grid:
        """As many pictures as fit, and those as large as they can be."""
        if not self.count:
            return Grid(1, 1, width=width)
        first = self.tile(0)
        across, down = _cell_size(_picture_size(first, 0.7 * SIDES[-1]), _caption_size([first]))
        might_fit = math.ceil(width / across) * max(int(height / down), 1)
        tiles = self.tiles(0, min(max(might_fit, 1), MOST_TILES))
        words = _caption_size([*tiles, self.tile(self.count - 1)])  # the last has the longest row number
        tallest = max(height - words[1] - GAP, 16) / _picture_size(first, 1)[1]

        def of_side(side: float) -> Grid:
            across, down = _cell_size(_picture_size(tiles[0], side), words)
            columns = min(max(int(width / across), 1), len(tiles))
            return Grid(columns, max(min(int(height / down), -(-len(tiles) // columns)), 1), side, width)

        return max((of_side(min(side, tallest)) for side in SIDES), key=lambda grid: min(grid.capacity, len(tiles)))

    def figure(self, grid: Grid, first: int = 0) -> Figure:
        marks, box = list(self.key), Box(0, 1, -0.15, 0)
        if tiles := self.tiles(first, grid.capacity):
            size = _picture_size(tiles[0], grid.side)
            across, down = _cell_size(size, _caption_size(tiles))
            for place, tile in enumerate(tiles):
                row, column = divmod(place, grid.columns)
                left, top = (column + 0.5) * across - size[0] / 2, -row * down - GAP / 2
                marks += _marks(tile, Box(left, left + size[0], top - size[1], top))
            spare = max(grid.width - grid.columns * across, 0) / 2
            box = Box(-spare, grid.columns * across + spare, -grid.rows * down, 0)
        return Figure(self.title, Axis(self.about, ticks=()), Axis(ticks=()), box, tuple(marks), equal_scales=True)

    def on_page(self, first: int = 0) -> Figure:
        grid = self.grid(*PAGE)
        return replace(self.figure(grid, first), note=self.extent(grid, first))

    def extent(self, grid: Grid, first: int) -> str:
        """Which are shown, unless all are."""
        last = min(first + grid.capacity, self.count)
        part = tr("{first:,}–{last:,} of {count:,}", first=first + 1, last=last, count=self.count)
        return part if last - first < self.count else ""


def _marks(tile: Tile, box: Box) -> list[Mark]:
    frame = Stroke(np.vstack([box.corners, box.corners[:1]]), tile.frame, width=1 if tile.frame == "faint" else 2.5)
    lines = (
        Text(np.array([box.centre[0], box.bottom - 2 - (place + 0.5) * LINE]), _shortened(text))
        for place, text in enumerate(tile.caption)
    )
    return [replace(tile.picture, box=box), frame, *lines]


def _shortened(text: str) -> str:
    half = MOST_LETTERS // 2
    return text if len(text) <= MOST_LETTERS else f"{text[:half]}…{text[1 - half :]}"


def _picture_size(tile: Tile, side: float) -> tuple[float, float]:
    height, width = tile.picture.opacity.shape
    return side * width / max(height, width), side * height / max(height, width)


def _caption_size(tiles: Sequence[Tile]) -> tuple[float, float]:
    texts = (_shortened(text) for tile in tiles for text in tile.caption)
    letters = max((sum(2 if east_asian_width(each) in "WF" else 1 for each in text) for text in texts), default=0)
    return LETTER * letters, LINE * max(len(tile.caption) for tile in tiles)


def _cell_size(picture: tuple[float, float], words: tuple[float, float]) -> tuple[float, float]:
    return max(picture[0], words[0]) + GAP, picture[1] + words[1] + GAP
