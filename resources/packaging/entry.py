"""Where the self-contained app starts."""

import os
import site
import sys

from platformdirs import user_cache_path

from separatrix.main import main

if __name__ == "__main__":
    site.setquit()  # a student's program may call `exit`, which a frozen Python lacks
    # PyInstaller gives matplotlib a temporary folder, so it would list the system's fonts again at every launch.
    os.environ["MPLCONFIGDIR"] = str(user_cache_path("Separatrix", appauthor=False) / "matplotlib")
    sys.exit(main())
