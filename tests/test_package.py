import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import scipy.io

ROOT = Path(__file__).parents[1]
SCRIPT = """
import sys
before = list(sys.path)
import data
import separatrix
assert "numpy" not in sys.modules
from separatrix.algorithms import Perceptron
print(Perceptron().fit(data.X, data.Y).weights_.tolist())
assert sys.path == before
assert not {"PySide6", "pyqtgraph", "pandas", "sklearn", "algorithms", "gui", "resources", "main"} & set(sys.modules)
"""


def copy_of_the_source(folder):
    for name in "algorithms", "data", "gui", "resources":
        shutil.copytree(ROOT / name, folder / name)
    for name in "__init__.py", "main.py":
        shutil.copy(ROOT / name, folder)
    return folder


def python(*arguments, folder, path=""):
    environment = os.environ | {"PYTHONPATH": str(path)}
    done = subprocess.run(
        [sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, encoding="locale"
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_students_script_imports_it_beside_their_own_modules(tmp_path):
    copy_of_the_source(tmp_path / "site" / "separatrix")
    (tmp_path / "data.py").write_text("X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]", "utf-8")
    (tmp_path / "homework.py").write_text(SCRIPT, "utf-8")
    assert python("homework.py", folder=tmp_path, path=tmp_path / "site") == [1, 1]


def test_a_checkout_of_any_name_runs_and_so_does_its_child(tmp_path):
    checkout = copy_of_the_source(tmp_path / "my copy-1.0")
    scipy.io.savemat(tmp_path / "a.mat", {"X": np.eye(4, 2) / 2, "y": [1, 1, 2, 2]})  # uncompressed, so read in a child
    assert python(checkout / "main.py", "inspect", "a.mat", folder=tmp_path)["classes"] == {"1": 2, "2": 2}
