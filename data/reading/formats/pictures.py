"""Picture files and folders of them, through Pillow: a row of grey pixels for each picture."""

import math
import warnings
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from separatrix.data.reading.formats.picture_files import files_in, folder_classes, is_bitmap, is_picture, name_class
from separatrix.data.reading.grid import Grid
from separatrix.data.reading.limits import MAX_CLASSES, MAX_COLUMNS, MAX_PIXELS, check_pictures
from separatrix.data.reading.phrases import quoted
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "PPM", "TIFF", "WEBP")
_DEEP = ("I", "F")  # how the modes of more than 8 bits begin
_ORIENTATION = 0x0112  # the EXIF tag; from 5 on, the camera was held on its side
_FEW = 10


def are_pictures(paths: Sequence[Path]) -> bool:
    try:
        return all(path.is_dir() or is_picture(path) for path in paths)
    except OSError:  # explained when that file is read
        return False


def read_pictures(paths: Sequence[Path]) -> Generator[float, None, Grid]:
    pictures: list[Path] = []
    others = []
    for path in (file for given in paths for file in files_in(given)):
        if is_picture(path):
            pictures.append(path)
        else:
            others.append(path.name)
        yield 0.0
    if not pictures:
        raise UserError(tr("The folder holds no pictures. To read tables, open the files themselves."))
    grid = yield from _pixels(pictures)
    if others:
        note = tr("Left out, as they are not pictures: {names}.", names=quoted(others))
        grid = replace(grid, notes=(*grid.notes, note))
    return _with_classes(grid, pictures)


def _pixels(pictures: list[Path]) -> Generator[float, None, Grid]:
    sizes, deep = Counter[tuple[int, int]](), False
    for path in pictures:
        with _opened(path) as image:
            on_its_side = image.format in ("JPEG", "MPO") and image.getexif().get(_ORIENTATION, 1) >= 5
            sizes[(image.height, image.width) if on_its_side else image.size] += 1
            deep |= image.mode.startswith(_DEEP)
        yield 0.0
    width, height = _within_limit(*sizes.most_common(1)[0][0])
    check_pictures(len(pictures), height * width)
    pixels = np.empty((len(pictures), height * width), float if deep else np.uint8)
    coloured = bitmaps = 0
    for row, path in enumerate(pictures):
        with _opened(path) as image:
            bitmaps += image.format is None
            grey, had_colour = _grey(image)
            pixels[row] = np.asarray(grey.resize((width, height))).ravel()
        coloured += had_colour
        yield (row + 1) / len(pictures)
    if bitmaps == len(pictures):
        pixels //= 128  # 0 and 1, as they were written
    notes = []
    if scaled := len(pictures) - sizes[width, height]:
        text = tr("Pictures scaled to {width} × {height} pixels: {count:,}.", width=width, height=height, count=scaled)
        notes.append(text)
    if coloured:
        notes.append(tr("Colour pictures turned to grey: {count:,}.", count=coloured))
    name = tr("pictures of {width} × {height} pixels", width=width, height=height)
    return Grid.of_matrix(name, pixels, picture=(height, width), notes=tuple(notes))


def _with_classes(grid: Grid, pictures: list[Path]) -> Grid:
    if classes := folder_classes(pictures):
        return replace(grid, labels=np.array(classes), notes=(tr("Each folder is a class."), *grid.notes))
    classes = [name_class(path) for path in pictures]
    if len(set(classes)) == len(classes) > MAX_CLASSES:
        return grid  # the names only number them
    note = tr("The class is the start of each name: “{label}” for {file}.", label=classes[0], file=pictures[0].name)
    doubt = tr("Each picture became a class of its own. If that is wrong, put each class's pictures in a folder.")
    doubts = (doubt,) if len(set(classes)) == len(classes) > _FEW else ()
    return replace(grid, labels=np.array(classes), notes=(note, *grid.notes), doubts=doubts)


def _within_limit(width: int, height: int) -> tuple[int, int]:
    scale = min(1.0, math.sqrt((MAX_COLUMNS - 1) / (width * height)))
    return max(1, int(width * scale)), max(1, int(height * scale))


def _grey(image: "Image") -> tuple["Image", bool]:
    """Upright and on white, as a viewer shows it, and whether it had any colour."""
    from PIL import Image, ImageOps

    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(_DEEP):
        return image.convert("F"), False
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    grey = image.convert("L")
    return grey, image.mode != "L" and image.convert("RGB").tobytes() != grey.convert("RGB").tobytes()


@contextmanager
def _opened(path: Path) -> Iterator["Image"]:
    """Pillow reads only the header until the pixels are asked for."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            _bitmap(path) if is_bitmap(path) else Image.open(path, formats=_FORMATS) as image,
        ):
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        text = tr("The picture {name} has over {limit:,} pixels. Scale it down.", name=path.name, limit=MAX_PIXELS)
        raise UserError(text) from error
    except PermissionError:
        raise
    except Exception as error:  # each of Pillow's formats has its own for damage
        name = Path(path.parent.name, path.name)
        raise UserError(tr("The picture {name} is cut short or damaged. Replace or remove it.", name=name)) from error


def _bitmap(path: Path) -> "Image":
    from PIL import Image

    if path.stat().st_size > MAX_PIXELS:
        raise Image.DecompressionBombError
    lines = path.read_bytes().split()
    digits = b"".join(lines)
    if len(lines) < 2 or len(set(map(len, lines))) > 1 or digits.strip(b"01"):
        raise ValueError
    return Image.frombytes("L", (len(lines[0]), len(lines)), digits.translate(bytes.maketrans(b"01", b"\0\xff")))
