"""Figures as PNG, SVG and PDF. matplotlib is imported only when one is drawn."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from separatrix.gui.experiment.storage.atomic import replacing
from separatrix.gui.export.jobs import suffix_among
from separatrix.gui.export.page import MOST_CM, POINTS_PER_CM, Page
from separatrix.gui.figures.marks import Figure, Text
from separatrix.gui.figures.styles import APP, Style
from separatrix.resources.errors import UserError
from separatrix.resources.translation import QT_TR_NOOP, tr

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

FIGURE_FORMATS = {
    ".png": QT_TR_NOOP("PNG image"),
    ".svg": QT_TR_NOOP("SVG drawing"),
    ".pdf": QT_TR_NOOP("PDF document"),
}
FORMULA_POINTS = 12


def render(figures: Sequence[Figure], page: Page, format: str) -> bytes:
    """`format` is "png", "svg", "pdf", or "rgba" for bare pixels."""
    from separatrix.gui.export.drawing import Drawing
    from separatrix.gui.export.fonts import typesetting

    page.check(raster := format in ("png", "rgba"))
    with typesetting(_all_text(figures, page.title or "")):
        return Drawing.fitted(figures, page, raster=raster).picture(figures, format)


def on_canvas(figures: Sequence[Figure], page: Page) -> "Canvas":
    """matplotlib's own figure, for a caller to go on with."""
    from separatrix.gui.export.drawing import Drawing
    from separatrix.gui.export.fonts import typesetting

    with typesetting(text := _all_text(figures)):
        drawing = Drawing.fitted(figures, page, raster=True)
        drawing.show(figures)
    # Drawn under the caller's settings, text would be wider than it was measured.
    vars(drawing.canvas)["draw"] = typesetting(text)(drawing.canvas.draw)
    return drawing.canvas


def render_film(film: Sequence[Figure], page: Page, format: str) -> Iterator[bytes]:
    """A picture of each frame. They share one layout for as long as their axes and legends are the same."""
    from separatrix.gui.export.drawing import Drawing
    from separatrix.gui.export.fonts import typesetting

    page.check(raster=True)
    text, drawing, before = _all_text(film, page.title or ""), None, None
    for figure in film:
        setting = figure.box, figure.x, figure.y, figure.equal_scales, [mark.label for mark in figure.legend]
        with typesetting(text):
            if drawing is None or setting != before:
                drawing, before = Drawing.fitted([figure], page, film, raster=True), setting
            picture = drawing.picture([figure], format)
        yield picture


def save_figure(figures: Sequence[Figure], page: Page, path: Path) -> None:
    content = render(figures, page, suffix_among(path, FIGURE_FORMATS)[1:])
    with replacing(path) as file:
        file.write(content)


def usual_page(figures: Sequence[Figure], style: Style = APP) -> Page:
    """The width of a page of text, and the height that these plots and their legends want."""
    from separatrix.gui.export.drawing import Drawing
    from separatrix.gui.export.fonts import typesetting

    count = len(figures)
    columns = 1 if count == 1 else 2 if count <= 6 else 3
    page = Page(height=10.5 if count == 1 else 12.5 * -(-count // columns) / columns, style=style)
    with typesetting(_all_text(figures)):
        # The height decides the grid and where labels fold, and they decide the height.
        for _ in range(2):
            lack = Drawing(figures, page).lacking_height()
            page = replace(page, height=min(round(page.height + lack / POINTS_PER_CM + 0.05, 1), MOST_CM))
    return page


def with_room_for(film: Sequence[Figure], page: Page) -> Page:
    """The page, taller by what the longest title and note need beyond the first frame's."""
    from separatrix.gui.export.drawing import Drawing
    from separatrix.gui.export.fonts import typesetting

    page.check(raster=False)
    with typesetting(_all_text(film, page.title or "")):
        extra = Drawing(film[:1], page).plot_height - Drawing(film[:1], page, film).plot_height
    return replace(page, height=min(page.height + extra / POINTS_PER_CM, MOST_CM))


def formula_png(mathtext: str, colour: str, dpi: int) -> bytes:
    """Text with mathematics between dollar signs, in 12-point type on a clear ground."""
    from matplotlib.figure import Figure as Canvas

    from separatrix.gui.export.fonts import typesetting

    file = io.BytesIO()
    with typesetting():
        canvas = Canvas()
        canvas.text(0, 0, mathtext, size=FORMULA_POINTS, color=colour, family="STIXGeneral", parse_math=True)
        canvas.savefig(file, format="png", dpi=dpi, transparent=True, bbox_inches="tight", pad_inches=0.03)
    return file.getvalue()


def _all_text(figures: Sequence[Figure], title: str = "") -> str:
    if not figures:
        raise UserError(tr("There is no figure to export. Train a model first."))
    pieces = [title]
    for figure in figures:
        pieces += [figure.title, figure.note, figure.x.label, figure.y.label]
        pieces += [text for axis in (figure.x, figure.y) for _, text in axis.ticks or ()]
        pieces += [mark.label + (mark.text if isinstance(mark, Text) else "") for mark in figure.marks]
    return "".join(pieces)
