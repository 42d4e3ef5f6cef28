"""How much room each panel has, and which are folded away. A presentation has an arrangement of its own."""

from dataclasses import dataclass

from PySide6.QtCore import QSettings

LEAST_LEFT, LEAST_CENTRE, LEAST_RIGHT = 298, 460, 260  # pixels, at the usual size of type
ROOMY_CENTRE = 600  # the side columns give way until the plot has this
ROOMY_HEIGHT = 620  # under this, the curves start folded
KEPT = "left", "right", "details_percent"


@dataclass
class Arrangement:
    left: int = LEAST_LEFT
    right: int = 296
    details_percent: int = 27
    settings_open: bool = True
    results_open: bool = True
    details_open: bool | None = None  # None follows the window's height

    @classmethod
    def remembered(cls) -> "Arrangement":
        arrangement = cls()
        for name in KEPT:
            setattr(arrangement, name, QSettings().value(f"layout/{name}", getattr(arrangement, name), int))
        return arrangement

    def remember(self) -> None:
        for name in KEPT:
            QSettings().setValue(f"layout/{name}", getattr(self, name))

    def columns(self, width: int, scale: float, has_left: bool, has_right: bool) -> list[int]:
        left, right = self.left if has_left else 0, round(self.right * scale) if has_right else 0
        if has_right:
            right = max(min(right, width - left - round(ROOMY_CENTRE * scale)), round(LEAST_RIGHT * scale))
        if has_left:
            left = max(min(left, width - right - LEAST_CENTRE), LEAST_LEFT)
        return [left, max(width - left - right, 1), right]

    def shows_details(self, height: int, scale: float) -> bool:
        return height >= ROOMY_HEIGHT * scale if self.details_open is None else self.details_open
