"""Small whole numbers put many points exactly on a boundary, where only the rule for ties decides."""

import json
import runpy
import subprocess
from itertools import product

import numpy as np
import pytest

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import parameters
from separatrix.data.table import Column, Table
from separatrix.gui.experiment.evaluation import Evaluation
from separatrix.gui.export.code import save_model
from separatrix.resources.errors import UserError
from tests.gui.export.test_code import needs_octave

TABLES = 12
SHORT = {"max_epochs": 20}
OTHER_SETTINGS = {
    "bayes": [{"covariance": "shared"}, {"covariance": "shared", "priors": "equal"}],
    "svm": [{}, {"C": 100.0}],
}


def table_of(x, labels):
    columns = [Column(f"x{index}", np.array(values, float)) for index, values in enumerate(np.transpose(x), 1)]
    return Table("whole", (*columns, Column.of_text("class", labels, "class")), np.arange(1, len(x) + 1))


def variants(key, classes):
    known = parameters(ALGORITHMS[key]())
    schemes = [{"multiclass": each} for each in known["multiclass"].choices] if "multiclass" in known else [{}]
    for settings, scheme in product(OTHER_SETTINGS.get(key, [{}]), schemes if classes > 2 else [{}]):
        yield key, settings | scheme | {name: value for name, value in SHORT.items() if name in known}
    if key == "bayes" and classes == 2:
        yield key, {"covariance": "shared", "losses": ((0.0, 2.0), (2.0, 0.0))}


@pytest.fixture(
    scope="module",
    params=[key for key, kind in ALGORITHMS.items() if kind.task.supervised and key not in ("knn", "mlp")],
)
def cases(request, compared):
    """Runs, each with a grid of points and the classes that the app gives them."""
    found = []
    for seed, standardize in product(range(TABLES), (False, True)):
        random, features, classes = np.random.default_rng(seed), 1 + seed % 3, 2 + seed % 4 // 2
        x = random.integers(-2, 3, (2 * classes, features))
        if seed % 2:  # mirrored classes put a boundary through the origin
            x[1::classes] = -x[::classes]
        table = table_of(x, list("ABC"[:classes] * 2))
        grid = np.array(list(product(range(-3, 4), repeat=features)), float)
        keys = {"evaluation": Evaluation(method="training"), "standardize": standardize}
        for run in compared(table, *variants(request.param, classes), **keys)[1].first_runs:
            if run.fit.model:
                answers = run.fit.model.predict(run.fold.prepared(grid))
                found.append((run, grid, [run.fold.training.classes[each] for each in answers]))
    return found


def with_code(cases, folder, suffix):
    written = []
    for index, (run, grid, answers) in enumerate(cases):
        if run.fit.model.numbers().get("multiclass") == "one-vs-one":
            with pytest.raises(UserError, match="Save as JSON"):
                save_model(run, folder / f"votes{suffix}")
        else:
            save_model(run, path := folder / f"model{index}{suffix}")
            written.append((path, grid, answers))
    assert len(written) >= TABLES
    return written


def test_numpy_code_agrees(cases, tmp_path):
    for path, grid, answers in with_code(cases, tmp_path, ".py"):
        classify = runpy.run_path(str(path))["classify"]
        assert classify(grid).tolist() == answers, path.read_text("utf-8")
        assert [classify(point)[0] for point in grid[::5]] == answers[::5], path.read_text("utf-8")


@needs_octave
def test_octave_code_agrees(cases, tmp_path):
    written, script = with_code(cases, tmp_path, ".m"), ""
    for path, grid, _ in written:
        np.savetxt(path.with_suffix(".txt"), grid, "%d")
        script += f"{path.stem}; answers = classify(load('{path.stem}.txt')); disp([answers{{:}}]);\n"
    (tmp_path / "every.m").write_text(script, "utf-8")
    output = subprocess.check_output(
        ["octave-cli", "--norc", "--no-history", "every.m"], cwd=tmp_path, encoding="utf-8"
    )
    assert output.split() == ["".join(answers) for _, _, answers in written]


def by_the_manual(saved, point):
    x = (point - saved["scaling"]["centre"]) / saved["scaling"]["scale"] if saved["scaling"] else point
    tie = saved["tie"]["least"] + (abs(x) @ saved["tie"]["weights"] if saved["tie"]["weights"] else 0)
    g = np.array([point @ each["weights"] + each["bias"] for each in saved["equations"]])
    if len(g) == 1:
        return 0 if g[0] > tie else 1
    if saved["model"].get("multiclass") == "one-vs-one":
        votes, favour = np.zeros((2, len(saved["classes"])))
        for part, value in zip(saved["model"]["parts"], g, strict=True):
            votes[part["first"] if value > tie else part["second"]] += 1
            favour[[part["first"], part["second"]]] += value, -value
        g = np.where(votes == votes.max(), favour, -np.inf)
    return np.argmax(g >= g.max() - tie)


def test_json_says_enough_to_decide_ties(cases, tmp_path):
    for run, grid, answers in cases:
        save_model(run, path := tmp_path / "model.json")
        saved = json.loads(path.read_text("utf-8"))
        assert [saved["classes"][by_the_manual(saved, point)] for point in grid[::3]] == answers[::3], saved


def test_the_svm_leaves_a_point_on_its_line_to_the_second_class(compared, tmp_path):
    table = table_of([[1], [3], [2], [4], [1], [2], [0]], list("ABABABA"))
    run = compared(table, "svm", evaluation=Evaluation(method="training"))[1].first_runs[0]
    save_model(run, path := tmp_path / "model.py")
    assert runpy.run_path(str(path))["classify"]([[1.999], [2], [2.001]]).tolist() == ["A", "B", "B"]
    assert run.predicted[2] == 1


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("scheme", ["all-means", "one-vs-one"])
def test_of_equally_near_means_rounding_picks_none(compared, scheme, standardize):
    table = table_of([[0.1], [0.7], [1.3]], list("ABC"))
    keys = {"evaluation": Evaluation(method="training"), "standardize": standardize}
    run = compared(table, ("nearest-mean", {"multiclass": scheme}), **keys)[1].first_runs[0]
    # The first of the largest wins; a pair's vote goes to its second class.
    wanted = [0, 1] if scheme == "all-means" else [1, 2]
    assert run.fit.model.predict(run.fold.prepared(np.array([[0.4], [1.0]]))).tolist() == wanted
