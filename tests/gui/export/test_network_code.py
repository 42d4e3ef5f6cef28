import runpy
import subprocess

import numpy as np
import pytest

from separatrix.data.samples import Selection
from separatrix.gui.export.code import save_model
from tests.gui.export.test_code import PAIR, needs_octave, rows_and_answers

NETWORKS = {
    "two hidden layers": ("wine", {"hidden": (5, 4)}, None),
    "one output": ("iris", {"hidden": (3,), "activation": "tanh"}, PAIR),
    "filled": ("penguins", {"activation": "sigmoid", "loss": "squared"}, Selection(fill_missing=True)),
    "pixels": ("digits", {"max_epochs": 2}, None),
    "after PCA": ("wine", {"reduce": "pca", "components": 3}, None),
    "one axis and one unit": ("iris", {"hidden": (1,), "activation": "tanh", "reduce": "lda", "components": 1}, PAIR),
}


@pytest.fixture(scope="module")
def runs(compared):
    return {
        name: compared(data, ("mlp", {"max_epochs": 30, "rate": 0.03} | settings), selection=chosen)[1].first_runs[0]
        for name, (data, settings, chosen) in NETWORKS.items()
    }


@pytest.mark.parametrize("case", NETWORKS)
def test_numpy_code_gives_the_same_predictions(runs, tmp_path, case):
    save_model(runs[case], path := tmp_path / "model.py")
    x, answers = rows_and_answers(runs[case])
    assert len(set(answers)) > 1
    assert runpy.run_path(str(path))["classify"](x).tolist() == answers


@needs_octave
def test_octave_code_gives_the_same_predictions(runs, tmp_path):
    script, expected = "", []
    for index, run in enumerate(runs.values()):
        x, answers = rows_and_answers(run)
        save_model(run, tmp_path / f"model{index}.m")
        np.savetxt(tmp_path / f"x{index}.txt", x)
        script += rf"model{index}; answers = classify(load('x{index}.txt')); printf('%s\n', answers{{:}});"
        expected += answers
    output = subprocess.check_output(["octave-cli", "--norc", "--no-history", "--eval", script], cwd=tmp_path)
    assert output.decode().splitlines() == expected
