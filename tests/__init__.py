import runpy
import sys
from pathlib import Path

# This makes the checkout the package `separatrix`, installed or not. `import main` would not do: pytest imports the
# checkout under its folder's name, which may be `main` too.
if "separatrix" not in sys.modules:
    runpy.run_path(str(Path(__file__).parents[1] / "main.py"))
