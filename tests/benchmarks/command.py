"""The whole `run` command in a new process, beside a script that does the same with pandas and scikit-learn.

Then `check` and `run` on a class's folder, which the word `marking` selects.

python -m tests.benchmarks.command [--quick] [WORD…]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from separatrix.algorithms import ALGORITHMS
from tests.benchmarks.algorithms import SHAPES, print_table
from tests.benchmarks.stage import cloud_file
from tests.gui.commands.handed_in import EXPERIMENT, class_of_30

MODELS = {  # our settings, and the peer's module and call
    "perceptron": ("max_epochs = 10", "linear_model", "Perceptron(max_iter=10, tol=None, shuffle=False)"),
    "pseudo-inverse": ("", "linear_model", "RidgeClassifier(alpha=1e-9)"),
    "fisher": ("", "discriminant_analysis", "LinearDiscriminantAnalysis(solver='lsqr')"),
    "svm": ("", "svm", "LinearSVC(loss='hinge')"),
    "logistic": ("", "linear_model", "LogisticRegression()"),
}
SCRIPT = """
import json, sys, time
import pandas as pd
from sklearn import {module}
from sklearn.model_selection import train_test_split
table = pd.read_csv(sys.argv[1])
x, y = table.iloc[:, :-1].to_numpy(), pd.factorize(table.kind)[0]
x, test_x, y, test_y = train_test_split(x, y, test_size=0.3, random_state=0, stratify=y)
began = time.perf_counter()
model = {module}.{call}.fit(x, y)
result = dict(seconds=time.perf_counter() - began, train=model.score(x, y), test_accuracy=model.score(test_x, test_y))
print(json.dumps(dict(models=[result])))
"""


def process(*arguments):
    """The least whole time and the least training time of a few runs, and the test accuracy."""
    wholes, results = [], []
    while len(wholes) < 3 and sum(wholes) < 8:
        began = time.perf_counter()
        output = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True).stdout
        wholes.append(time.perf_counter() - began)
        results += json.loads(output)["models"]
    return min(wholes), min(each["seconds"] for each in results), results[0]["test_accuracy"]


def rows(quick, words=()):
    """(what, shape, our seconds, peer seconds, remark), on overlapping classes."""
    with tempfile.TemporaryDirectory() as folder:
        for size in SHAPES[: 1 if quick else 3]:
            shape, experiment = "{:,} × {}".format(*size), Path(folder, "experiment.toml")
            for key, (settings, module, call) in MODELS.items():
                if all(word in f"{key} {shape}" for word in words):
                    path = cloud_file(*size, Path(folder))
                    text = f'format = 1\ndata.files = ["{path.name}"]\n[[models]]\nalgorithm = "{key}"\n{settings}'
                    experiment.write_text(text, "utf-8")
                    ours = process("main.py", "run", experiment)
                    theirs = process("-c", SCRIPT.format(module=module, call=call), path)
                    yield (
                        f"{key}: whole command",
                        shape,
                        ours[0],
                        theirs[0],
                        f"accuracy {ours[2]:.3f} against {theirs[2]:.3f}",
                    )
                    yield f"{key}: its training", shape, ours[1], theirs[1], ""


def marking(folder):
    """(what, the command's arguments)"""
    (task := folder / "task.toml").write_text(EXPERIMENT, "utf-8")
    class_of_30(folder / "programs")
    yield "check, 30 answers with an endless loop", ("check", task, folder / "programs")
    for name, keys in ("the perceptron", ["perceptron"]), ("every algorithm", list(ALGORITHMS)):
        (experiments := folder / name).mkdir()
        for seed in range(30):
            text = f"seed = {seed}\n" + EXPERIMENT.replace("perceptron", keys[seed % len(keys)])
            (experiments / f"{seed}.toml").write_text(text, "utf-8")
        yield f"run, 30 experiments of {name}", ("run", experiments)


def print_marking():
    print("\n| what | empty numba cache, s | again, s |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        for number, (what, arguments) in enumerate(marking(folder := Path(name))):
            command = [sys.executable, "main.py", *arguments, "--csv", folder / "marks.csv", "--overwrite"]
            variables, seconds = os.environ | {"NUMBA_CACHE_DIR": str(folder / f"cache{number}")}, []
            for _ in range(2):
                began = time.perf_counter()
                assert len(json.loads(subprocess.check_output(command, env=variables))) == 30
                seconds.append(time.perf_counter() - began)
            print(f"| {what} | {seconds[0]:.2f} | {seconds[1]:.2f} |", flush=True)


if __name__ == "__main__":
    words = set(sys.argv[1:]) - {"--quick"}
    if words != {"marking"}:
        print_table(rows)
    if words <= {"marking"}:
        print_marking()
