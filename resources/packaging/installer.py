"""Wrap the Windows app in ./dist into an installer. It needs NSIS with its 64-bit parts, as Debian has it.

python -m separatrix.resources.packaging.installer
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from separatrix.resources import FOLDER, VERSION
from separatrix.resources.packaging.build import DIST


def removals(app: Path) -> str:
    """Each file by name, and each folder only once it is empty, so that what a user put there stays."""
    lines = []
    for path in sorted(app.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(app).parts).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def build_installer(app: Path, installer: Path) -> None:
    with TemporaryDirectory() as folder:
        icon, listing = Path(folder, "separatrix.ico"), Path(folder, "removals.nsh")
        Image.open(FOLDER / "icons" / "separatrix.png").save(icon)
        listing.write_text(removals(app), "utf-8")
        names = {"APP": app, "INSTALLER": installer, "ICON": icon, "REMOVALS": listing, "VERSION": VERSION}
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in names.items())]
        subprocess.run(["makensis", *options, FOLDER / "packaging" / "installer.nsi"], check=True)


if __name__ == "__main__":
    made = DIST / f"Separatrix-{VERSION}-Setup.exe"
    build_installer(DIST / "Separatrix", made)
    print(f"dist/{made.name}: {made.stat().st_size / 1e6:.0f} MB")
