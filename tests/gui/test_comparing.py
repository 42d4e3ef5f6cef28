import re
from xml.etree import ElementTree

import docx
import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from separatrix.algorithms import ALGORITHMS
from separatrix.algorithms.base.parameters import parameters
from separatrix.gui.experiment.naming import KIND_SETTINGS, model_names
from separatrix.gui.figures.styles import APP
from tests.gui.driver import LEFT, button_of, wait_until


def test_launch_to_the_five_algorithm_report_in_five_actions(user, tmp_path):
    user.tab(user.tabs, "Compare")
    user.click(user.compare.models.course)
    user.answer("Save…", tmp_path / "report.docx")
    user.click(user.compare.report)
    report = docx.Document(tmp_path / "report.docx")
    cells = {cell.text for table in report.tables for row in table.rows for cell in row.cells}
    assert {"Pocket", "Pseudo-inverse (MSE)", "LMS (gradient descent)", "Fisher", "k nearest neighbours"} <= cells
    assert len(user.state.comparer.result.trials) == 500
    assert len(report.inline_shapes) >= 7


def test_ticked_algorithms_share_splits_and_a_failure_is_a_cell(user):
    user.choose(user.dataset.first, "virginica")
    user.type(user.dataset.evaluation.editors["repeats"], "4")
    user.tab(user.tabs, "Compare")
    user.tick(user.compare.models.list, "Support vector machine")
    user.click(user.compare.models.another)
    user.click(user.algorithm.form.editors["hard_margin"])
    rows = user.compare.summary.sheet.rows
    assert [row[0] for row in rows] == [
        "Perceptron",
        "Support vector machine",
        "Support vector machine, Hard margin",
    ]
    assert rows[2][-1].startswith("No line separates these classes")
    assert len({id(run.fold) for run in user.state.comparer.result.first_runs}) == 1

    for page in "Boundaries", "Side by side", "Loss", "ROC":
        user.tab(user.compare.pages, page)
        assert user.compare.pages.currentWidget().figures
    user.tab(user.compare.pages, "By class")
    assert len(user.compare.by_class.sheet.rows) == 6

    user.tab(user.compare.pages, "Every run")
    table = user.compare.runs
    listed = table.sheet.rows[7]
    QTest.mouseClick(table.viewport(), LEFT, pos=table.visualRect(table.model().index(7, 1)).center())
    user.settle()
    assert user.decision.isVisible()
    assert (user.run.algorithm.key, user.run.fold.index) == ("svm", 2)
    assert 100 * user.run.test_confusion.trace() / 30 == pytest.approx(listed[2], abs=0.01)


def test_rows_arrive_as_they_finish_and_stop_keeps_them(user):
    user.type(user.dataset.evaluation.editors["repeats"], "10000")
    user.use("Support vector machine")
    user.press("Ctrl+2", settle=False)
    wait_until(lambda: user.state.comparer.result)
    user.click(user.compare.stop)
    assert 0 < len(user.state.comparer.result.trials) < 10_000
    assert user.compare.status.text().startswith("Stopped after")
    user.press("Ctrl+1")
    user.type(user.dataset.seed, "1")
    assert user.state.comparer.result is None


def test_sweeping_k(user):
    user.choose(user.dataset.first, "virginica")
    user.use("k nearest neighbours")
    user.click(user.dataset.all_features)
    user.tab(user.tabs, "Compare")
    user.tab(user.compare.pages, "Sweep")
    user.choose(user.compare.sweep.parameter, "k")
    user.type(user.compare.sweep.values, "1, 70")
    plot = user.compare.sweep.grid.plots[0]
    assert user.drawn("training error", plot)[0].tolist() == [1, 0]
    assert user.drawn("test error", plot)[:, 0].tolist() == [1, 70]
    user.type(user.compare.sweep.values, "1.5")
    assert user.compare.sweep.grid.empty.text().startswith("k cannot be 1.5")


def test_the_exported_decision_plot_holds_the_line_and_the_points(user, tmp_path):
    def retitle(dialog):
        dialog.title.setText("$x_1$ <b>")
        wait_until(dialog.save.isEnabled)
        user.click(dialog.save, settle=False)

    for suffix in "png", "svg", "pdf":
        user.answer(retitle, tmp_path / f"plot.{suffix}")
        user.press("Ctrl+E")
    image = Image.open(tmp_path / "plot.png")
    assert round(image.info["dpi"][0]) == 300
    pixels = np.asarray(image.convert("RGB")).astype(int)

    def places(colour):
        rows, columns = np.nonzero(np.abs(pixels - list(bytes.fromhex(colour[1:]))).max(axis=2) < 25)
        return np.column_stack([columns, -rows])

    # The classes' centres fix the scale, and then the ink of the line must lie along the model's line.
    scene = user.decision.scene_shown
    centres = [np.median(places(colour), axis=0) for colour in APP.hues[:2]]
    means = [np.median(scene.xy[scene.fold.labels == label], axis=0) for label in (0, 1)]
    scale = np.linalg.norm(centres[1] - centres[0]) / np.linalg.norm(means[1] - means[0])
    ink = (places(APP.line) - centres[0]) / scale + means[0]
    near = np.abs(user.run.fit.model.g(ink)) / np.linalg.norm(user.run.fit.model.weights) < 0.12
    assert np.ptp(ink[near, 0]) > 3
    assert near.sum() > 3000

    svg = ElementTree.parse(tmp_path / "plot.svg").getroot()
    assert not svg.findall(".//{*}image")
    assert len(svg.findall(".//{*}use")) >= 100
    assert "$x_1$ <b>" in PdfReader(tmp_path / "plot.pdf").pages[0].extract_text()


def test_the_loss_plot_exports_and_copies(user, tmp_path):
    user.answer("Save…", tmp_path / "loss.pdf")
    user.menu("Export the loss plot…")
    assert "errors" in PdfReader(tmp_path / "loss.pdf").pages[0].extract_text()
    user.click(user.details.copy)
    assert QApplication.clipboard().image().width() > 1500


def test_the_animation_the_updates_and_the_model_export(user, tmp_path):
    user.menu("Three points, by hand")
    for item, name in ("animation", "run.gif"), ("update table", "updates.md"), ("model", "model.py"):
        user.answer(tmp_path / name)
        user.menu(f"Export the {item}…")
    assert Image.open(tmp_path / "run.gif").n_frames > 7
    assert re.search(r"\| 1 \| 1 \| -3 \|\s*$", (tmp_path / "updates.md").read_text("utf-8"))
    assert "-3" in (tmp_path / "model.py").read_text("utf-8")


def test_a_cancelled_export_leaves_nothing(user, tmp_path):
    (folder := tmp_path / "out").mkdir()
    user.answer(folder / "run.gif")
    user.window.exporting.animation(user.decision.scene_shown, user.decision.box)
    wait_until(lambda: user.window.writing.progress.value() > 0 and user.window.writing.isVisible())
    user.click(button_of(user.window.writing, "Cancel"))
    user.window.exporting.worker.close()
    assert not list(folder.iterdir())


def test_names_stay_plain_text_in_the_window(user, experiment_file):
    data = {"columns": ["<b>", "a_b & c", "kind"], "points": [[0, 0, "=1+1"], [1, 1, "<i>$x_1$"]]}
    user.open(experiment_file(data=data, probes=[[1, 1]], models=[{"algorithm": "knn", "k": 1}]))
    assert user.decision.view.axes["bottom"].label.toPlainText().strip() == "<b>"
    assert user.probe.decision.text() == "Classed as <i>$x_1$"
    assert "&lt;i&gt;$x_1$" in user.probe.table.text()


def test_leave_one_out_is_shown_as_its_sum(user):
    user.choose(user.dataset.first, "virginica")
    user.click(user.dataset.all_features)
    user.use("Fisher")
    user.choose(user.dataset.evaluation.editors["method"], "Leave-one-out")
    assert user.results.test.text() == "97.0\u00a0%"
    assert user.results.confusion.counts.sum() == 100
    user.tab(user.tabs, "Compare")
    assert user.compare.summary.sheet.header[:3] == ("algorithm", "test %", "train %")


def test_settings_of_one_algorithm_get_short_distinct_names():
    bayes = ALGORITHMS["bayes"]
    models = bayes(), bayes(), bayes(priors=[0.75, 0.25]), bayes(losses=[[0, 6], [1, 0]])
    expected = " #1", " #2", ", Priors (0.75, 0.25)", ", Losses (0, 6; 1, 0)"
    assert model_names(models) == tuple("Bayes decision" + each for each in expected)


def test_the_export_key_takes_the_figure_on_screen(user):
    user.menu("Four lines: iris sepals")
    titles = []
    user.answer(lambda dialog: (titles.append(dialog.title.text()), dialog.reject()))
    user.press("Ctrl+E")
    assert titles == ["Boundaries on Iris"]


def test_browsing_leaves_the_compared_algorithms_as_they_are(user):
    user.menu("Four lines: iris sepals")
    compared = user.session.experiment.models
    for title in "Pocket", "Nearest mean", "k nearest neighbours":
        user.use(title)
        assert user.run.algorithm.title == title
        assert user.session.experiment.models[:-1] == compared
    user.menu("Undo")
    user.use("Fisher")
    assert user.session.experiment.models == compared

    user.use("Nearest mean", feature_degree=2)
    user.use("Pocket")
    user.use("Fisher")
    names = [row[0] for row in user.compare.summary.sheet.rows]
    assert names[len(compared) :] == ["Nearest mean, Feature degree 2"]


def test_a_name_shows_the_kind_of_classifier_without_a_twin(user):
    user.use("Pocket", feature_degree=2, rate=0.5)
    user.tab(user.tabs, "Compare")
    user.tick(user.compare.models.list, "Bayes decision")
    user.use("Bayes decision", density="Parzen windows")
    user.tick(user.compare.models.list, "Support vector machine")
    user.use("Support vector machine", kernel="RBF")
    names = [
        "Pocket, Feature degree 2",
        "Bayes decision, Density: Parzen windows",
        "Support vector machine, Kernel: RBF",
    ]
    assert [row[0] for row in user.compare.summary.sheet.rows] == names
    user.tab(user.compare.pages, "Boundaries")
    assert set(names) <= {mark.label for mark in user.compare.grids["overlay"].figures[0].legend}


def test_every_setting_that_names_a_kind_exists():
    assert {name for kind in ALGORITHMS.values() for name in parameters(kind)} >= KIND_SETTINGS
