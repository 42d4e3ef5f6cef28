"""The entry in the Linux application menu."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_data_path

from separatrix.resources import FOLDER
from separatrix.resources.errors import UserError

MIME_TYPES = (
    "application/toml",
    "text/csv",
    "text/tab-separated-values",
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.oasis.opendocument.spreadsheet",
    "application/x-matlab-data",
)
ENTRY = """\
[Desktop Entry]
Type=Application
Name=Separatrix
Comment=Watch classic classifiers train
Comment[zh_CN]=观察经典分类器的训练过程
Exec={command} %F
Icon=separatrix
Terminal=false
Categories=Education;Math;
MimeType={types};
StartupWMClass=Separatrix
"""


def install_launcher() -> Path:
    if sys.platform != "linux":
        raise UserError("install-launcher is for Linux. Here, make a shortcut to separatrix-window or to the app.")
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, str(FOLDER.parent / "main.py")]
    entry = user_data_path() / "applications" / "separatrix.desktop"
    icons = user_data_path() / "icons" / "hicolor" / "scalable" / "apps"
    try:
        icons.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FOLDER / "icons" / "separatrix.svg", icons / "separatrix.svg")
        entry.parent.mkdir(exist_ok=True)
        entry.write_text(desktop_entry(command), "utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {error.filename}: {error.strerror}. Check that the folder is yours.") from error
    return entry


def desktop_entry(command: Sequence[str]) -> str:
    return ENTRY.format(command=" ".join(map(_quoted, command)), types=";".join(MIME_TYPES))


def _quoted(argument: str) -> str:
    """Escaped twice: as an argument of Exec, and then as a value in the file."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + escaped.replace("\\", "\\\\").replace("\n", "\\n") + '"'
