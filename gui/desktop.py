"""Saying what to install when Qt cannot start on Linux, in place of a traceback or an abort."""

import os
import sys
from importlib import import_module

from separatrix.resources.errors import UserError

APT = (
    "libegl1 libgl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon-x11-0 libx11-xcb1 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-randr0 libxcb-shape0 libxcb-sync1 libxcb-xfixes0"
)
DNF = (
    "libglvnd-egl libglvnd-glx glib2 fontconfig dbus-libs libxkbcommon-x11 libX11-xcb xcb-util-cursor "
    "xcb-util-keysyms xcb-util-wm"
)
PACKAGES = f"  Debian, Ubuntu: sudo apt install {APT}\n  Fedora: sudo dnf install {DNF}"
NO_DISPLAY = (
    "Separatrix found no display for its window. Start it from a desktop, or use `separatrix run`, which needs none. "
    f"On a desktop, check that Qt's system libraries are installed:\n{PACKAGES}"
)


def missing_libraries(cause: str) -> str:
    return f"Separatrix cannot open its window ({cause}). Install Qt's system libraries:\n{PACKAGES}"


def explain_failed_start() -> None:
    """Call before the QApplication is made. It loads nothing that the window would not."""
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        if isinstance(error, ModuleNotFoundError):
            raise
        raise UserError(missing_libraries(str(error))) from error
    _watch_platform_plugin()


def _watch_platform_plugin() -> None:
    """Qt aborts when no platform plugin loads, so its last message is the only chance to speak."""
    from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler

    held: list[str] = []

    def hold(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
        held.append(text)
        if kind != QtMsgType.QtFatalMsg:
            return
        if "platform plugin" not in text:
            release()
            return
        no_display = any("could not connect to display" in each for each in held)
        message = NO_DISPLAY if no_display else missing_libraries("Qt's platform plugin did not load")
        print(message, file=sys.stderr, flush=True)
        os._exit(2)

    def release() -> None:
        qInstallMessageHandler(None)
        for text in held:
            print(text, file=sys.stderr)

    qInstallMessageHandler(hold)
    QTimer.singleShot(0, release)
