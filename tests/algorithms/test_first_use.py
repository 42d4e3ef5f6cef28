"""Small tables wait for no compiler, and compiling changes no digit."""

import json
import subprocess
import sys
from pathlib import Path

SCRIPT = """
import json, sys
import main
from separatrix.algorithms import ALGORITHMS, TrainingSet
from separatrix.algorithms.numerics import compiling
from separatrix.data.catalog import load_dataset
from separatrix.data.samples import Selection, select
from separatrix.resources.jobs import finish

iris = select(finish(load_dataset("iris")), Selection())
samples = TrainingSet.of(iris.x[::2], iris.labels[::2])
models = [kind() for kind in ALGORITHMS.values()]
models += [ALGORITHMS["svm"](kernel="rbf"), ALGORITHMS["lms"](mode="single-sample", max_iterations=50)]
models += [ALGORITHMS["mlp"](hidden=[32, 32], max_epochs=20)]

def results(patience):
    compiling.account().patience = patience
    return [(fit.model.numbers(), fit.model.scores(iris.x).tolist()) for fit in (each.fit(samples) for each in models)]

uncompiled = results(1e9)
loaded = [name for name in ("numba", "scipy") if name in sys.modules]
print(json.dumps([loaded, uncompiled == results(0), "numba" in sys.modules]))
"""


def test_iris_needs_neither_numba_nor_scipy_and_compiling_changes_nothing():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=Path(__file__).parents[2])
    assert json.loads(printed) == [[], True, True]
