"""Every benchmark, as Markdown tables. The window needs a display, which may be a virtual one.

python -m tests.benchmarks [--quick]
"""

import os
import subprocess
import sys

for module in "algorithms", "comparing", "reading", "window":
    print(f"\n## {module}\n", flush=True)
    quick = sys.argv[1:] if module in ("algorithms", "comparing") else []
    # The app's own setting; the peers set theirs back.
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{module}", *quick], env=os.environ, check=False)
