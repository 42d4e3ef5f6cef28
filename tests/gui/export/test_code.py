import json
import runpy
import shutil
import subprocess

import numpy as np
import pytest

from separatrix.data.samples import Selection
from separatrix.gui.export.code import save_model
from separatrix.resources.errors import UserError

PAIR = Selection(classes=("versicolor", "virginica"))
LINEAR = {
    "pocket": ("iris", "pocket", PAIR),
    "standardised": ("breast-cancer", "svm", None),
    "filled": ("penguins", "fisher", Selection(classes=("Adelie", "Chinstrap"), fill_missing=True)),
    "one feature": ("iris", "pseudo-inverse", Selection((3,), PAIR.classes)),
    "one against the rest": ("wine", ("pseudo-inverse", {"multiclass": "one-vs-rest"}), None),
    "after PCA": ("breast-cancer", ("logistic", {"reduce": "pca", "components": 3}), None),
    "after discriminant axes": ("wine", ("nearest-mean", {"reduce": "lda"}), None),
    "tuned": ("iris", ("svm", {"tune": "C"}), PAIR),
    "shared covariance": ("iris", ("bayes", {"covariance": "shared"}), None),
}
NAMES = {
    "name": "coding: rot13\nraise SystemExit\rerror('x')",
    "features": ("'''\"\"\"\\", "%{\n=1+1"),
    "classes": ("it's'); error('out", "山 $x_1$ \\n"),
}
needs_octave = pytest.mark.skipif(not shutil.which("octave-cli"), reason="Octave is not installed")


def rows_and_answers(run):
    """The rows as they are in the table, missing cells included, and the classes that the model gave them."""
    samples = run.fold.plan.samples
    return samples.x[np.searchsorted(samples.rows, run.fold.rows)], [samples.classes[i] for i in run.predicted]


@pytest.fixture(scope="module")
def linear_runs(compared):
    return {
        name: compared(data, model, selection=chosen)[1].first_runs[0] for name, (data, model, chosen) in LINEAR.items()
    }


@pytest.mark.parametrize("case", LINEAR)
def test_numpy_code_gives_the_same_predictions(linear_runs, tmp_path, case):
    save_model(linear_runs[case], path := tmp_path / "model.py")
    x, answers = rows_and_answers(linear_runs[case])
    assert np.isnan(x).any() == (case == "filled")
    assert runpy.run_path(str(path))["classify"](x).tolist() == answers


@needs_octave
def test_octave_code_gives_the_same_predictions(linear_runs, three_points, tmp_path):
    script, expected = "", []
    for index, run in enumerate([*linear_runs.values(), three_points(**NAMES)[1].first_runs[0]]):
        x, answers = rows_and_answers(run)
        save_model(run, tmp_path / f"model{index}.m")
        np.savetxt(tmp_path / f"x{index}.txt", x)
        script += rf"model{index}; answers = classify(load('x{index}.txt')); printf('%s\n', answers{{:}});"
        expected += answers
    output = subprocess.check_output(["octave-cli", "--norc", "--no-history", "--eval", script], cwd=tmp_path)
    assert output.decode().splitlines() == expected


def test_names_cannot_break_out_and_the_line_itself_is_the_second_class(three_points, tmp_path):
    save_model(three_points(**NAMES)[1].first_runs[0], path := tmp_path / "model.py")
    code = runpy.run_path(str(path))
    assert tuple(code["features"]) == NAMES["features"]
    assert tuple(code["classify"]([[3, 3], [1, 2]])) == NAMES["classes"]


def test_json_holds_the_model_in_both_units(linear_runs, tmp_path):
    save_model(run := linear_runs["filled"], path := tmp_path / "model.json")
    saved = json.loads(path.read_text("utf-8"))
    x, answers = rows_and_answers(run)
    x = np.where(np.isnan(x), saved["fill"], x)
    scaled = (x - saved["scaling"]["centre"]) / saved["scaling"]["scale"]
    g = x @ saved["equations"][0]["weights"] + saved["equations"][0]["bias"]
    assert g == pytest.approx(scaled @ saved["model"]["weights"] + saved["model"]["bias"])
    assert [saved["classes"][int(each <= 0)] for each in g] == answers
    assert (saved["algorithm"], saved["features"]) == ("fisher", list(run.fold.training.features))


@pytest.mark.parametrize(
    ("model", "selection"),
    [
        ("knn", None),
        ("bayes", None),
        (("bayes", {"covariance": "shared", "reject_loss": 0.1}), None),
        (("pseudo-inverse", {"multiclass": "one-vs-one"}), None),
        (("pseudo-inverse", {"feature_degree": 2}), PAIR),
    ],
)
def test_other_models_are_saved_only_as_json(compared, tmp_path, model, selection):
    run = compared("iris", model, selection=selection)[1].first_runs[0]
    with pytest.raises(UserError, match="Save as JSON"):
        save_model(run, tmp_path / "model.py")
    save_model(run, tmp_path / "model.json")
    assert [json.loads(each.read_text("utf-8"))["model"] for each in tmp_path.iterdir()] == [run.fit.model.numbers()]


def test_a_run_without_a_model_gives_its_reason(compared, tmp_path):
    run = compared("iris", ("lms", {"rate": 1}), selection=PAIR)[1].first_runs[0]
    with pytest.raises(UserError, match=r"no model to save\. Diverged"):
        save_model(run, tmp_path / "model.json")
