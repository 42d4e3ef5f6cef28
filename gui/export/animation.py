"""A run as a GIF, or as numbered PNG frames."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from separatrix.gui.experiment.storage.atomic import replacing, replacing_all
from separatrix.gui.export.figures import render_film, with_room_for
from separatrix.gui.export.frames import Frame
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.page import Page
from separatrix.gui.figures.marks import Figure
from separatrix.resources.errors import UserError
from separatrix.resources.jobs import Job, part
from separatrix.resources.translation import QT_TR_NOOP, tr

ANIMATION_FORMATS = {".gif": QT_TR_NOOP("Animated GIF"), ".png": QT_TR_NOOP("Numbered PNG frames")}
MOST_GIF_PIXELS = 1000  # along the longer side
CLEAR = 255  # the palette entry through which the frame before shows
OVERLAID = {"transparency": CLEAR, "disposal": 1, "include_color_table": True}


def save_animation(making: Job[list[Frame]], path: Path, page: Page) -> Job[None]:
    """The captions add to the page's height. For run.png, the frames are run-001.png, run-002.png and so on."""
    gif = suffix_among(path, ANIMATION_FORMATS) == ".gif"
    frames = yield from part(making, 0, 0.1)
    film = [frame.figure for frame in frames]
    page = with_room_for(film, page)
    yield from part(_save_gif(frames, page, path) if gif else _save_frames(film, page, path), 0.1, 1)


def _save_frames(film: Sequence[Figure], page: Page, path: Path) -> Job[None]:
    paths = [path.with_stem(f"{path.stem}-{number:03}") for number in range(1, len(film) + 1)]
    if taken := next((each for each in paths if each.exists()), None):
        raise UserError(tr("{path} already exists. Choose another name or folder for the frames.", path=taken))
    with replacing_all(paths) as drafts:
        for done, (target, picture) in enumerate(zip(paths, render_film(film, page, "png"), strict=True), 1):
            with replacing(drafts[target]) as file:
                file.write(picture)
            yield done / len(film)


def _save_gif(frames: Sequence[Frame], page: Page, path: Path) -> Job[None]:
    """Frame by frame, since Pillow's own loop holds them all in memory and cannot be stopped."""
    from PIL import GifImagePlugin, Image

    page = replace(page, dpi=min(page.dpi, page.dpi * MOST_GIF_PIXELS // max(page.pixels)))
    before, pictures = None, render_film([frame.figure for frame in frames], page, "rgba")
    with replacing(path) as file:
        file.writelines(GifImagePlugin.getheader(Image.new("P", page.pixels), info={"loop": 0})[0])
        for done, (frame, picture) in enumerate(zip(frames, pictures, strict=True), 1):
            image = Image.frombytes("RGBA", page.pixels, picture).convert("RGB")
            pixels = np.frombuffer(picture, np.uint32).reshape(image.height, -1)
            indexed = image.quantize(CLEAR, dither=Image.Dither.NONE)
            indexed.putpalette(bytes(indexed.getpalette() or ()).ljust(768, b"\0"))
            if before is not None:  # what has not changed costs next to nothing, and cannot flicker
                indexed.paste(CLEAR, mask=Image.fromarray(pixels == before))
            file.writelines(GifImagePlugin.getdata(indexed, (0, 0), duration=frame.milliseconds, **OVERLAID))
            before = pixels
            yield done / len(frames)
        file.write(b";")
