"""Where the self-contained app starts."""

import os
import sys

from platformdirs import user_cache_path

from separatrix.main import main

if __name__ == "__main__":
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "separatrix.resources.packaging.kernel_cache.AppCacheLocator"
    # PyInstaller gives matplotlib a temporary folder, so it would list the system's fonts again at every launch.
    os.environ["MPLCONFIGDIR"] = str(user_cache_path("Separatrix", appauthor=False) / "matplotlib")
    sys.exit(main())
