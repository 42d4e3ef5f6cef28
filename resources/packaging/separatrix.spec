"""PyInstaller's recipe, the same for Linux, Windows and macOS. build.py runs it."""

import re
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from separatrix.resources import FOLDER, VERSION

HERE = Path(SPECPATH)
ICON = str(FOLDER / "icons" / "separatrix.png")  # PyInstaller makes the ICO and the ICNS from it

# Libraries import these only for features that Separatrix does not use.
UNUSED_MODULES = [
    *("IPython", "pytest", "setuptools", "pkg_resources", "sklearn", "openpyxl", "tkinter", "sqlite3", "readline"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtTest", "PySide6.QtUiTools", "pyqtgraph.opengl"),
    *("scipy.stats", "scipy.signal", "scipy.integrate", "scipy.interpolate", "scipy.ndimage", "scipy.cluster"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageCms"),
    *("lxml.objectify", "lxml.html", "lxml.isoschematron", "numba.np.ufunc.tbbpool", "numba.np.ufunc.omppool"),
]
UNUSED_FILES = re.compile(r"PySide6/.*translations/(?!qtbase_zh_CN)|mpl-data/(sample_data|images)/")

analysis = Analysis(
    [str(HERE / "entry.py")],
    datas=[
        *collect_data_files("separatrix.resources", excludes=["packaging", "**/*.ts", "icons/separatrix.png"]),
        *collect_data_files("latex2mathml"),  # its table of symbols, for Word's equations
    ],
    hiddenimports=["separatrix.resources.packaging.kernel_cache"],  # numba finds it by name
    hookspath=[str(HERE / "hooks")],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    excludes=UNUSED_MODULES,
    # python-docx reaches its templates through docx/parts/.., so that folder has to exist.
    module_collection_mode={"docx.parts": "pyz+py"},
)
files = [entry for entry in analysis.datas if not UNUSED_FILES.search(Path(entry[0]).as_posix())]

program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="Separatrix", console=False, icon=ICON, upx=False
)
folder = COLLECT(program, analysis.binaries, files, name="Separatrix", upx=False)
BUNDLE(folder, name="Separatrix.app", icon=ICON, version=VERSION, bundle_identifier="org.separatrix.Separatrix")
