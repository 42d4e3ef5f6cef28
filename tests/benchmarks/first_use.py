"""The first run in a new process with an empty numba cache: every algorithm on iris, and every lesson.

python -m tests.benchmarks.first_use
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import main  # noqa: F401
from separatrix.algorithms import ALGORITHMS
from separatrix.resources import FOLDER

SCRIPT = """
import json, sys, time, main
from pathlib import Path
from separatrix.gui.commands.run import run
began = time.perf_counter()
run([Path(sys.argv[1])])
print(json.dumps([time.perf_counter() - began, "numba" in sys.modules]))
"""


def first_run(path):
    """Seconds after the imports, and whether it waited for numba."""
    with TemporaryDirectory() as cache:
        variables = os.environ | {"NUMBA_CACHE_DIR": cache, "OPENBLAS_NUM_THREADS": "1"}
        return json.loads(
            subprocess.check_output([sys.executable, "-c", SCRIPT, path], cwd=FOLDER.parent, env=variables)
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for key in ALGORITHMS:
            text = f'format = 1\n[data]\ndataset = "iris"\n[[models]]\nalgorithm = "{key}"\n'
            (Path(folder) / f"{key}.toml").write_text(text, "utf-8")
        print("| experiment | seconds | compiled |\n|---|--:|---|")
        for path in *sorted(Path(folder).iterdir()), *sorted((FOLDER / "lessons").rglob("*.toml")):
            seconds, compiled = first_run(path)
            print(f"| {path.stem} | {seconds:.2f} | {'yes' if compiled else ''} |", flush=True)
