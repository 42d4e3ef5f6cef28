"""PyInstaller's recipe, the same for Linux, Windows and macOS. build.py runs it."""

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files
from PyInstaller.utils.hooks.qt import pyside6_library_info

from separatrix.algorithms.numerics.prebuilt import INDEX, LIBRARY
from separatrix.resources import FOLDER, VERSION

if not pyside6_library_info.version:  # PyInstaller would only warn, and leave out Qt's plugins
    sys.exit("Qt could not be loaded, so the app would have no window.")

HERE = Path(SPECPATH)
LOOPS = Path("build", "loops").resolve()
ICON = str(FOLDER / "icons" / "separatrix.png")  # PyInstaller makes the ICO and the ICNS from it

COMPILER = ["numba", "llvmlite"]  # the loops are compiled already
# Libraries import these only for features that Separatrix does not use.
UNUSED_MODULES = [
    *("IPython", "pytest", "setuptools", "pkg_resources", "openpyxl", "pygments", "jinja2", "yaml", "psutil"),
    *("tkinter", "turtle", "turtledemo", "idlelib", "test", "lib2to3", "distutils", "ensurepip", "venv", "pydoc_data"),
    *("sqlite3", "dbm", "curses", "readline", "antigravity", "this", "msilib", "nis", "crypt", "ossaudiodev"),
    *("_tkinter", "_sqlite3", "_dbm", "_gdbm", "_curses", "_curses_panel", "_msi", "_crypt"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtTest", "PySide6.QtUiTools", "pyqtgraph.opengl"),
    *("scipy.stats", "scipy.signal", "scipy.integrate", "scipy.interpolate", "scipy.ndimage", "scipy.cluster"),
    *("scipy.optimize", "scipy.fft", "scipy.io._fast_matrix_market._fmm_core"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL.ImageTk", "PIL._imagingtk", "PIL.ImageCms", "PIL._imagingcms"),
    *("lxml.objectify", "lxml.html", "lxml.isoschematron"),
]
UNUSED_FILES = re.compile(r"PySide6/.*translations/(?!qtbase_zh_CN)|mpl-data/(sample_data|images)/|opengl32sw")
FOR_STUDENTS = [  # whose programs `check` runs
    *(name for name in sys.stdlib_module_names if not name.startswith("_") and name not in UNUSED_MODULES),
    *("numpy.fft", "numpy.ma", "numpy.matlib", "numpy.polynomial", "numpy.testing", "numpy.typing", "matplotlib.pyplot"),
]
MACOS = {
    "LSMinimumSystemVersion": "14.0",  # Qt's oldest
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Separatrix experiment",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": ["org.separatrix.experiment"],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": "org.separatrix.experiment",
            "UTTypeDescription": "Separatrix experiment",
            "UTTypeConformsTo": ["public.plain-text"],
            "UTTypeTagSpecification": {"public.filename-extension": ["separatrix"]},
        }
    ],
}

analysis = Analysis(
    [str(HERE / "entry.py")],
    binaries=[(LOOPS / LIBRARY, "separatrix/resources/loops")],
    datas=[
        (LOOPS / INDEX, "separatrix/resources/loops"),
        *collect_data_files("separatrix.resources", excludes=["packaging", "**/*.ts", "icons/separatrix.png"]),
        *collect_data_files("latex2mathml"),  # its table of symbols, for Word's equations
    ],
    hiddenimports=sorted(FOR_STUDENTS),
    hookspath=[str(HERE / "hooks")],
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    excludes=[*COMPILER, "sklearn", *UNUSED_MODULES],
    # python-docx reaches its templates through docx/parts/.., so that folder has to exist.
    module_collection_mode={"docx.parts": "pyz+py"},
)
files = [entry for entry in analysis.binaries + analysis.datas if not UNUSED_FILES.search(Path(entry[0]).as_posix())]

# On Windows a program either has a console or has none, so there are two, named as pip names them.
consoles = {"separatrix": True, "separatrix-window": False} if sys.platform == "win32" else {"Separatrix": False}
modules = PYZ(analysis.pure)
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, files, name="Separatrix", upx=False)
BUNDLE(
    folder,
    name="Separatrix.app",
    icon=ICON,
    version=VERSION,
    bundle_identifier="org.separatrix.Separatrix",
    info_plist=MACOS,
)
