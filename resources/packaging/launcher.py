"""The entry in the Linux application menu."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from separatrix.resources import FOLDER
from separatrix.resources.errors import UserError

EXPERIMENT_TYPE = "application/x-separatrix"
MIME_TYPES = (
    EXPERIMENT_TYPE,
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
EXPERIMENTS = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{EXPERIMENT_TYPE}">
    <comment>Separatrix experiment</comment>
    <comment xml:lang="zh_CN">Separatrix 实验</comment>
    <sub-class-of type="text/plain"/>
    <icon name="separatrix"/>
    <glob pattern="*.separatrix"/>
  </mime-type>
</mime-info>
"""


def install_launcher() -> Path:
    if sys.platform != "linux":
        raise UserError("install-launcher is for Linux. Here, make a shortcut to separatrix-window or to the app.")
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, str(FOLDER.parent / "main.py")]
    entry = user_data_path() / "applications" / "separatrix.desktop"
    icons = user_data_path() / "icons" / "hicolor" / "scalable" / "apps"
    types = user_data_path() / "mime"
    try:
        icons.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(FOLDER / "icons" / "separatrix.svg", icons / "separatrix.svg")
        entry.parent.mkdir(exist_ok=True)
        entry.write_text(desktop_entry(command), "utf-8")
        (types / "packages").mkdir(parents=True, exist_ok=True)
        (types / "packages" / "separatrix.xml").write_text(EXPERIMENTS, "utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {error.filename}: {error.strerror}. Check that the folder is yours.") from error
    # A desktop reads the indexes that these make. A system without them has no desktop to tell.
    for program, folder in ("update-mime-database", types), ("update-desktop-database", entry.parent):
        with suppress(FileNotFoundError):
            subprocess.run([program, folder], capture_output=True, env=_system_environment())
    return entry


def _system_environment() -> dict[str, str]:
    """The self-contained app points this variable at its own libraries, which the system's programs must not load."""
    return {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}


def desktop_entry(command: Sequence[str]) -> str:
    return ENTRY.format(command=" ".join(map(_quoted, command)), types=";".join(MIME_TYPES))


def _quoted(argument: str) -> str:
    """Escaped twice: as an argument of Exec, and then as a value in the file."""
    escaped = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + escaped.replace("\\", "\\\\").replace("\n", "\\n") + '"'
