"""Light and dark, and the larger type of a presentation."""

from dataclasses import replace
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from separatrix.gui.figures.styles import APP, DARK, Style
from separatrix.resources import FOLDER

LIGHT_COLOURS = {
    "window": "#f4f6f9",
    "field": "#ffffff",
    "border": "#d5dbe4",
    "muted": "#5d6878",
    "primary": "#1f5fd0",
    "on_primary": "#ffffff",
    "wash": "#e4edfc",
    "good": "#147a4b",
    "warning": "#fdf1df",
}
DARK_COLOURS = {
    "window": "#1e232c",
    "field": "#171b22",
    "border": "#38414f",
    "muted": "#9ca7b7",
    "primary": "#6aa5ff",
    "on_primary": "#0d1420",
    "wash": "#25354f",
    "good": "#55cf97",
    "warning": "#46361c",
}
TYPE_SIZES = {"small": 12, "body": 13, "large": 15, "huge": 21}  # pixels
PRESENTATION_SCALE, NARROW_PRESENTATION_SCALE = 1.5, 1.35
NARROW_SCREEN = 1280  # pixels


class Theme(QObject):
    changed = Signal()

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        self._font = QFont(application.font())
        self.choice = "system"  # or "light", or "dark"
        self.presenting, self.scale = False, 1.0
        application.setStyle("Fusion")
        application.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    def choose(self, choice: str) -> None:
        if choice != self.choice:
            self.choice = choice
            self._apply()

    def present(self, presenting: bool, screen_width: int = NARROW_SCREEN) -> None:
        if presenting != self.presenting:
            larger = NARROW_PRESENTATION_SCALE if screen_width < NARROW_SCREEN else PRESENTATION_SCALE
            self.presenting, self.scale = presenting, larger if presenting else 1.0
            self._apply()

    def _apply(self) -> None:
        system_is_dark = self._application.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = self.choice == "dark" or (self.choice == "system" and system_is_dark)
        self.style: Style = replace(DARK if dark else APP, scale=self.scale)
        self.colours = (DARK_COLOURS if dark else LIGHT_COLOURS) | {"text": self.style.line, "alert": self.style.alert}
        font = QFont(self._font)
        font.setPixelSize(round(TYPE_SIZES["body"] * self.scale))
        self._application.setFont(font)
        self._application.setPalette(self._palette())
        sizes = {name: f"{round(size * self.scale)}px" for name, size in TYPE_SIZES.items()}
        self.sheet = (FOLDER / "style.qss").read_text("utf-8")
        for name, value in (self.colours | sizes | {"icons": (FOLDER / "icons").as_posix()}).items():
            self.sheet = self.sheet.replace(f"<{name}>", value)
        self.changed.emit()

    def _palette(self) -> QPalette:
        role, palette = QPalette.ColorRole, QPalette(QColor(self.colours["window"]))
        for name, roles in {
            "field": (role.Base, role.Button, role.ToolTipBase),
            "window": (role.Window, role.AlternateBase),
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "muted": (role.PlaceholderText,),
            "primary": (role.Highlight, role.Link, role.Accent),
            "on_primary": (role.HighlightedText,),
        }.items():
            for each in roles:
                palette.setColor(each, QColor(self.colours[name]))
        for each in role.WindowText, role.Text, role.ButtonText:
            palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(self.style.faint))
        return palette


@cache
def theme() -> Theme:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Theme(application)
