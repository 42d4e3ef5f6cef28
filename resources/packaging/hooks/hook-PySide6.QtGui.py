"""Leaves out Qt plugins before PyInstaller follows them to their libraries, which for one is all of GTK."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

UNUSED = re.compile(
    r"eglfs|evdev|tuio|linuxfb|minimal|vnc|vkkhr|direct2d|gtk3|virtualkeyboard|q(gif|icns|jpeg|pdf|tga|tiff|wbmp|webp)"
)

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if not UNUSED.search(Path(source).name)]
