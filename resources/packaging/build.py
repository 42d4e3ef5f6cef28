"""Build the installed package into a self-contained app in ./dist, and an archive of it.

python -m separatrix.resources.packaging.build
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from separatrix.resources import FOLDER, VERSION

DIST = Path("dist").resolve()


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


def strip_symbols(app: Path) -> None:
    """Only these: strip can damage the libraries that NumPy's and SciPy's wheels have patched."""
    patterns = ("libpython3*.so*", "lib-dynload/*.so", "fontTools/**/*.so", "kiwisolver/*.so", "chardet/**/*.so")
    subprocess.run(["strip", *(path for pattern in patterns for path in app.rglob(pattern))], check=True)


def archive(app: Path) -> Path:
    """Windows opens zip files by itself; elsewhere tar keeps the app's links and permissions."""
    system = platform.system().replace("Darwin", "macOS")
    name = DIST / f"Separatrix-{VERSION}-{system}-{platform.machine()}"
    return Path(shutil.make_archive(str(name), "zip" if system == "Windows" else "gztar", DIST, app.name))


def build() -> None:
    subprocess.run([sys.executable, "-m", "separatrix.algorithms.numerics.prebuilding", "build/loops"], check=True)
    recipe = FOLDER / "packaging" / "separatrix.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", recipe], check=True)
    app = DIST / ("Separatrix.app" if sys.platform == "darwin" else "Separatrix")
    if sys.platform == "linux":
        strip_symbols(app)
    packed = archive(app)
    print(f"dist/{app.name}: {megabytes(app):.0f} MB\ndist/{packed.name}: {packed.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    build()
