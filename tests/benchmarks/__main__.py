"""Every benchmark, as Markdown tables. The window needs a display, which may be a virtual one.

python -m tests.benchmarks [--quick]
"""

import os
import subprocess
import sys

for module in "algorithms", "mnist", "clustering", "mixture", "first_use", "comparing", "command", "reading", "window":
    print(f"\n## {module}\n", flush=True)
    quick = sys.argv[1:] if module in ("algorithms", "comparing", "command") else []
    # The window runs with the app's one BLAS thread. The others set that themselves, and leave the peers their own.
    threads = {"OPENBLAS_NUM_THREADS": "1"} if module == "window" else {}
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{module}", *quick], env=os.environ | threads, check=False)
