"""The sheet that figures are drawn on."""

from dataclasses import dataclass

from separatrix.gui.figures.styles import APP, Style
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

CM_PER_INCH = 2.54
POINTS_PER_CM = 72 / CM_PER_INCH
LEAST_CM, MOST_CM = 3, 120
LEAST_DPI, MOST_DPI = 30, 2400
MOST_PIXELS = 64_000_000


@dataclass(frozen=True)
class Page:
    width: float = 16  # cm
    height: float = 10.5
    dpi: int = 300
    style: Style = APP
    title: str | None = None  # None keeps the figure's own and "" hides it; over several figures it is a heading

    @property
    def pixels(self) -> tuple[int, int]:
        return round(self.width / CM_PER_INCH * self.dpi), round(self.height / CM_PER_INCH * self.dpi)

    def check(self, raster: bool) -> None:
        if not (LEAST_CM <= self.width <= MOST_CM and LEAST_CM <= self.height <= MOST_CM):
            raise UserError(tr("Width and height must be from {low} to {high} cm.", low=LEAST_CM, high=MOST_CM))
        if not LEAST_DPI <= self.dpi <= MOST_DPI:
            raise UserError(tr("The resolution must be from {low} to {high} dpi.", low=LEAST_DPI, high=MOST_DPI))
        across, down = self.pixels
        if raster and across * down > MOST_PIXELS:
            raise UserError(
                tr(
                    "{across:,} × {down:,} pixels is more than {most} million. "
                    "Lower the size or the resolution, or save as SVG or PDF.",
                    across=across,
                    down=down,
                    most=MOST_PIXELS // 10**6,
                )
            )
