"""What a homework asks for is in sight, and reaches the report."""

import docx

from separatrix.gui.results.summary import symbol_key
from tests.gui.driver import wait_until


def in_sight(widget):
    return widget.visibleRegion().boundingRect().height() == widget.height()


def test_one_of_many_runs_leads_to_them_all(user):
    assert not user.results.all_runs.isVisible()
    user.choose(user.dataset.evaluation.editors["method"], "The training rows")
    user.type(user.dataset.evaluation.editors["repeats"], "20")
    user.click(user.results.all_runs)
    assert user.compare.grids["histograms"].isVisible()
    assert user.compare.status.text().startswith("Scored on the training rows. Means over 20 runs")
    user.tab(user.compare.pages, "Every run")
    assert "test %" not in user.compare.runs.sheet.header


def test_advanced_settings_unfold_into_sight(user):
    user.click(user.algorithm.form.advanced)
    assert user.algorithm.form.geometry().bottom() + user.algorithm.y() > user.train_bar.y()
    wait_until(lambda: in_sight(user.algorithm.form.advanced), seconds=5)


def test_the_working_of_typed_points_is_in_sight_and_in_the_report(user, tmp_path):
    user.choose(user.dataset.first, "All 3 classes")
    user.use("Bayes decision")
    user.type(user.probe.point, "(5, 3.4) (6, 2.8) (7, 3)")
    wait_until(lambda: in_sight(user.probe.lines), seconds=5)
    distances = dict(user.probe.lines.lines)["Mahalanobis distance"]
    user.tab(user.tabs, "Compare")
    user.answer("Save…", tmp_path / "report.docx")
    user.click(user.compare.report)
    text = "".join(docx.Document(tmp_path / "report.docx").element.xpath("//w:t/text()"))
    assert distances in text
    assert text.count("Mahalanobis distance") == 3
    assert "P(virginica|x)" in text


def test_the_key_leaves_out_features_named_as_their_symbols():
    assert symbol_key(["x1", "x2", "x1^2"]) == "x₃\u00a0x1^2"
    assert symbol_key(["x2", "x1"]) == "x₁\u00a0x2, x₂\u00a0x1"
