"""What Windows and macOS need done, or told, differently."""

import sys
from pathlib import Path

from separatrix.resources.translation import tr

# To be set before NumPy loads: BLAS's spinning threads make the window stutter, and their number changes the last
# digits. The second is for Accelerate, which is NumPy's BLAS on macOS.
ONE_BLAS_THREAD = {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}
_SHARING_VIOLATION = 32


def limit_temporary_names() -> None:
    """Call before a library makes a temporary file in a folder that may be read-only.

    On Windows `tempfile` takes a refusal for a name in use, and tries two billion more.
    """
    import tempfile

    tempfile.TMP_MAX = min(tempfile.TMP_MAX, 100)  # type: ignore[misc]


def is_held(path: Path | str | None, error: OSError) -> bool:
    """Whether the error came of another program having the file open, which Windows words like a lack of rights."""
    if sys.platform == "win32" and path and isinstance(error, PermissionError):
        try:
            Path(path).rename(path)  # changes nothing, and fails with the true cause
        except OSError as refusal:
            return refusal.winerror == _SHARING_VIOLATION
    return False


def why_unreadable(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return tr("The file does not exist. Check its name and folder.")
    if is_held(error.filename, error):
        return tr("The file is open in another program, such as Excel. Close it there, and try again.")
    reason = error.strerror or error
    return tr("The file cannot be opened ({reason}). Check that it is a file you may read.", reason=reason)
