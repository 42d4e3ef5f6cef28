import json
import runpy
import shutil
import subprocess

import numpy as np
import pytest

from separatrix.gui.experiment.comparing import compare
from separatrix.gui.experiment.definition import View
from separatrix.gui.export.code import save_model
from separatrix.gui.export.frames import run_frames
from separatrix.gui.figures.comparison import overlay_figure
from separatrix.gui.figures.marks import Area, Arrow
from separatrix.gui.results.predictions import prediction_sheet
from separatrix.resources.jobs import finish

ANGLES = np.arange(12) * np.pi / 6
RINGS = [
    [round(radius * np.cos(angle), 3), round(radius * np.sin(angle), 3), label]
    for angle in ANGLES.tolist()
    for radius, label in ((1, "in"), (2, "out"))
]


@pytest.fixture
def rings(launch, experiment_file):
    def start(derived, algorithm="perceptron", **keys):
        keys = {"format": 2, "standardize": False, "evaluation": {"method": "training"}} | keys
        data = {"points": [[float(u), float(v), label] for u, v, label in RINGS], "derived": derived}
        return launch(experiment_file(data=data | keys.pop("data", {}), models=[{"algorithm": algorithm}], **keys))

    return start


def assert_on_boundary(user, model, curve):
    """Within a hundredth of the plot, the sign of g changes."""
    curve = curve[np.isfinite(curve).all(axis=1)]
    assert len(curve) > 20
    steps = 0.01 * user.decision.box.size * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    g = np.array([model.g(user.run.fold.prepared(curve + step)) for step in steps])
    assert ((g.min(axis=0) <= 0) & (g.max(axis=0) >= 0)).all()


def test_a_typed_formula_bends_the_boundary_and_a_mistake_stays_to_be_mended(rings):
    user = rings({})
    panel = user.dataset.derived
    user.click(panel.add)
    user.type(panel.rows[0].field, "r = x1^2 + x3^2")
    assert "“x1^2 + x3^2” cannot be used: there is no feature x3" in panel.problem.text()
    assert panel.rows[0].field.text() == "r = x1^2 + x3^2"
    user.type(panel.rows[0].field, "r = x1^2 + x2^2")
    assert (user.run.fold.training.features, user.run.fit.stop) == (("x1", "x2", "r"), "converged")
    assert user.plot_bar.across.count() == 2
    assert user.decision.scene_shown.xy == pytest.approx(user.run.fold.x[:, :2])
    assert_on_boundary(user, user.run.fit.model, user.drawn("boundary"))
    user.click(panel.rows[0].remove)
    assert len(user.drawn("boundary")) in (0, 2)
    user.press("Ctrl+Z")
    assert panel.rows[0].field.text() == "r = x1^2 + x2^2"


def test_steps_show_curves_and_no_arrows(rings):
    user = rings({"r": "x1^2 + x2^2"}, standardize=True)
    user.press("Home")
    assert not any(isinstance(mark, Area) for mark in user.decision.figure.marks)  # w = 0
    user.press("Right")
    user.press("Right")
    step = user.state.playback.moment.step
    assert_on_boundary(user, step.model, user.drawn("boundary"))
    assert_on_boundary(user, step.previous, user.drawn("before"))
    assert not any(isinstance(mark, Arrow) for mark in user.decision.figure.marks)


def test_the_overlay_and_an_animation_draw_the_curve(rings):
    user = rings({"r": "x1^2 + x2^2"}, standardize=True)
    run, scene = user.run, user.decision.scene_shown
    overlay = finish(overlay_figure(finish(compare(run.fold.plan, (run.algorithm,))), View()))
    assert_on_boundary(user, run.fit.model, overlay.marks[-1].xy)
    last = finish(run_frames(run, scene, View(), None, by_update=True))[-1].figure
    assert_on_boundary(user, run.fit.model, [mark for mark in last.marks if mark.label == "boundary"][-1].xy)


def test_probes_and_drawn_points_are_in_the_original_features(rings):
    user = rings({"r": "x1^2 + x2^2"}, "bayes", standardize=True)
    assert user.drawn("1 and 2 s.d.") is None
    user.click_at((0.5, 0.5))
    assert user.session.experiment.probes[0] == pytest.approx((0.5, 0.5), abs=0.03)
    assert user.drawn("probe")[0] == pytest.approx((0.5, 0.5), abs=0.03)
    user.click(user.plot_bar.tools["move"])
    user.drag((2, 0), (2.1, 0.4))
    u, v, r = user.run.fold.plan.samples.x[1]
    assert (u, v, r) == pytest.approx((2.1, 0.4, u**2 + v**2), abs=0.03)


def test_nothing_is_claimed_where_a_formula_has_no_value(rings):
    user = rings({"h": "sqrt(4.1 - x1^2 - x2^2)"}, probes=[[3.0, 3.0]])
    tinted = [ring for mark in user.decision.figure.marks if isinstance(mark, Area) for ring in mark.rings]
    assert 4 < np.square(np.vstack(tinted)).sum(axis=1).max() <= 4.1
    assert "blank where a formula has no value" in user.decision.figure.note
    user.click_at((1.9, 1.9))
    assert user.session.experiment.probes == ((3, 3),)
    assert "has no finite value" in user.window.statusBar().currentMessage()


def test_one_feature_gets_two_thresholds(rings):
    user = rings({"s": "x1^2"}, "pseudo-inverse", data={"features": ["x1"]})
    cuts = np.unique(user.drawn("threshold")[:, 0].round(3))
    points = user.run.fold.prepared(cuts[np.isfinite(cuts), None])
    assert user.run.fit.model.g(points) == pytest.approx([0, 0], abs=0.01)


def test_an_unlabelled_file_gains_the_derived_columns(rings, tmp_path):
    (tmp_path / "new.csv").write_text("x1,x2\n0.5,0.1\n3.5,0.5\n", "utf-8")
    user = rings({"r": "x1^2 + x2^2"}, evaluation={"method": "test-file"}, test={"files": ["new.csv"]})
    sheet = prediction_sheet(user.run)
    rows = [dict(zip(sheet.header, row, strict=True)) for row in sheet.rows]
    assert [(row["r"], row["predicted"]) for row in rows] == [(0.26, "in"), (12.5, "out")]


@pytest.mark.parametrize("suffix", [".py", ".m"])
def test_exported_code_works_out_the_derived_features(rings, tmp_path, suffix):
    if suffix == ".m" and not shutil.which("octave"):
        pytest.skip("needs Octave")
    derived = {"a": "-x1^2 / 2", "b": "max(abs(x1), abs(x2)) * tanh(x2^2)"}
    run = rings(derived, "pseudo-inverse", standardize=True, data={"fill_missing": True}).run
    x = np.random.default_rng(0).uniform(-2, 2, (60, 2))
    x[:20, 0] = np.nan
    wanted = [run.fold.training.classes[each] for each in run.fit.model.predict(run.fold.prepared(x))]
    assert set(wanted) == {"in", "out"}
    save_model(run, path := tmp_path / f"model{suffix}")
    if suffix == ".py":
        assert runpy.run_path(path)["classify"](x).tolist() == wanted
    else:
        matrix = "; ".join(f"{u} {v}" for u, v in x.tolist())
        script = f"source('{path}'); found = classify([{matrix}]); printf('%s ', found{{:}})"
        assert subprocess.check_output(["octave", "-qf", "--eval", script], encoding="utf-8").split() == wanted
    save_model(run, path := tmp_path / "model.json")
    assert json.loads(path.read_text("utf-8"))["derived"] == derived
