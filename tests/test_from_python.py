import doctest
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import separatrix
from separatrix import algorithms
from separatrix.algorithms import ALGORITHMS, Fisher, KMeans, Perceptron, Pocket
from tests.algorithms.helpers import blobs

ROOT = Path(__file__).parents[1]
X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]

# Every Python that starts loads this. In the window's, it plays a user who reads the results and closes it.
USER = """
import os, sys
if "separatrix.gui.scripting.child" in sys.orig_argv:
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    def look():
        window, = (each for each in QApplication.topLevelWidgets() if hasattr(each, "state"))
        if (run := window.state.trainer.run) and run.ended:
            with open("seen.txt", "a", encoding="utf-8") as file:
                print(run.algorithm.key, *run.fold.training.features, *run.fit.model.numbers().values(), file=file)
            window.close()
        else:
            QTimer.singleShot(20, look)

    run = QApplication.exec
    QApplication.exec = lambda self: QTimer.singleShot(0, look) or run()
"""
SCRIPT = """
import gc, sys, pandas, separatrix
from separatrix.algorithms import Pocket
frame = pandas.DataFrame({"u": [3, 4, 1], "v": [3, 3, 1], "kind": ["b", "b", "a"]})
separatrix.show(frame, "kind", Pocket(rate=0.5))
separatrix.show([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
separatrix.figure(Pocket(), frame, "kind")
print(open("seen.txt").read(), end="")
assert gc.isenabled() and sys.excepthook is sys.__excepthook__
assert not {"PySide6", "sklearn", "matplotlib.pyplot"} & set(sys.modules)
"""


def test_the_guides_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(vars(separatrix), "show", lambda X, y, model: None)  # the next test opens the window
    result = doctest.testfile(str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
    guide = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert all(f"`{kind.__name__}`" in guide for kind in ALGORITHMS.values())


@pytest.mark.skipif(sys.platform != "linux", reason="only there can the window be given a home of its own")
def test_a_script_opens_the_window_twice_and_waits_for_it(tmp_path):
    (tmp_path / "separatrix").symlink_to(ROOT)
    (tmp_path / "sitecustomize.py").write_text(USER, "utf-8")
    home = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CONFIG", "DATA")}
    environment = os.environ | home | {"PYTHONPATH": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    command = sys.executable, "-c", SCRIPT
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="locale", timeout=120)
    assert done.returncode == 0, done.stderr
    pocket = Pocket(rate=0.5).fit(X, Y)
    assert done.stdout.splitlines() == [
        f"pocket u v {pocket.weights_.tolist()} {pocket.bias_}",
        "perceptron x1 x2 [1.0, 1.0] -3.0",
    ]


def lines(canvas):
    return [line.get_xydata() for line in canvas.axes[0].lines if len(line.get_xydata()) == 2]


@pytest.mark.parametrize(("step", "w", "b"), [(None, [1, 1], -3), (-1, [1, 1], -3), (6, [2, 2], -2)])
def test_a_figure_draws_the_line_of_its_step(step, w, b):
    canvas = separatrix.figure(Perceptron(), X, Y, step=step)
    assert any(np.allclose(ends @ w + b, 0) for ends in lines(canvas))
    assert canvas._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize("kind", ALGORITHMS.values())
def test_every_fitted_model_has_a_figure(kind):
    x, y = blobs(rows=30, features=3, classes=3)
    model = getattr(algorithms, kind.__name__)().fit(pd.DataFrame(x, columns=["a", "b", "c"]), y)
    (axes,) = separatrix.figure(model, step=-1 if model.steps_ else None, features=("c", 0)).axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("c", "a")


@pytest.mark.parametrize(("view", "classes"), [("principal", 2), ("discriminant", 3), ("edge-on", 2), ("3-d", 2)])
def test_a_figure_has_the_windows_other_views(view, classes):
    (axes,) = separatrix.figure(Fisher(), *blobs(features=3, classes=classes), view=view).axes
    assert axes.get_xlabel() != "x1"


def test_other_rows_are_drawn_beside_the_model_and_do_not_move_it():
    canvas = separatrix.figure(Perceptron().fit(X, Y), [[0, 9], [9, 0]], [-1, 1])
    assert any(np.allclose(ends.sum(axis=1), 3) for ends in lines(canvas))
    assert canvas.axes[0].get_xlim()[1] > 9


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: separatrix.figure(Perceptron()), "not fitted"),
        (lambda: separatrix.figure(Perceptron(), X, Y, step=8), "from 0 to 7"),
        (lambda: separatrix.figure(Fisher(), X, Y, step=1), "no steps"),
        (lambda: separatrix.figure(Fisher(), X, Y, features=(0, 2)), "two different"),
        (lambda: separatrix.figure(KMeans().fit(X), X[:2]), "not the rows"),
        (lambda: separatrix.show(X, Y, "pocket"), "such as Pocket"),
        (lambda: separatrix.show(X, "kind"), "no column 'kind'"),
        (lambda: separatrix.show(X, None, Perceptron()), "label for each row"),
        (lambda: separatrix.show([[np.inf], [1], [2]], Y), "1e30"),
    ],
)
def test_bad_calls_say_why(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call()
