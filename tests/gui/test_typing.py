"""What is typed stays typed, and is what every command uses."""

import tomllib
from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication

from separatrix.gui.experiment.storage.file import read_experiment
from separatrix.gui.panels.editors import number_list
from tests.gui.driver import wait_until


def bayes_on(user, experiment_file, classes):
    points = [[label + 0.1 * row, row % 3, f"c{label}"] for label in range(classes) for row in range(8)]
    data = {"columns": ["a", "b", "class"], "points": points}
    user.open(path := experiment_file(data=data, models=[{"algorithm": "bayes"}]))
    return path


def prior_boxes(user):
    return user.algorithm.form.editors["priors"].below.findChildren(QAbstractSpinBox)


def shown_priors(user):
    return tuple(float(box.text()) for box in prior_boxes(user))


def type_in_cell(user, table, row, column, text):
    wait_until(lambda: user.window.activateWindow() or user.window.isActiveWindow())
    user.point_and_click(table.viewport(), table.visualRect(table.model().index(row, column)).center())
    for letter in text:
        QTest.keyClick(QApplication.focusWidget(), letter)


def saved(user, path):
    user.answer(path)
    user.press("Ctrl+S")
    return read_experiment(path)


@pytest.mark.parametrize("priors", [(0.7, 0.3), (0.5, 0.3, 0.2), (0.5, 0.25, 0.1), (0.85, 0.1, 0.03125, 0.01875)])
def test_typed_priors_stay_in_any_order(user, experiment_file, priors):
    bayes_on(user, experiment_file, len(priors))
    for order in list(permutations(range(len(priors))))[:: 5 if len(priors) > 3 else 1]:
        user.use("Bayes decision", priors="Equal")
        for index in order:
            user.type(prior_boxes(user)[index], str(priors[index]))
        assert shown_priors(user) == user.run.algorithm.priors == priors


def test_typed_priors_stay_through_undo_and_save(user, experiment_file):
    path = bayes_on(user, experiment_file, 3)
    user.type(prior_boxes(user)[0], "0.5")
    user.type(prior_boxes(user)[1], "0.4")
    user.menu("Undo")
    assert shown_priors(user) == (0.5, 0.25, 0.25)
    user.type(prior_boxes(user)[2], "0.2")
    assert shown_priors(user) == (0.5, 0.3, 0.2)
    user.press("Ctrl+S")
    assert tomllib.loads(path.read_text("utf-8"))["models"][0]["priors"] == [0.5, 0.3, 0.2]
    user.menu("Three points, by hand")
    user.open(path)
    user.type(prior_boxes(user)[0], "0.4")
    assert shown_priors(user) == (0.4, 0.3, 0.2)


def test_priors_that_do_not_sum_to_one_say_how_they_are_used(user, experiment_file):
    bayes_on(user, experiment_file, 3)
    for box, text in zip(prior_boxes(user), ("0.8", "0.6", "0.6"), strict=True):
        user.type(box, text)
    assert shown_priors(user) == (0.8, 0.6, 0.6)
    editor = user.algorithm.form.editors["priors"]
    assert editor.scaling.text() == "These sum to 2, not 1, so they are used as 0.4, 0.3, 0.3."
    assert [slider.value() for slider in editor.sliders] == [40, 30, 30]
    for box in prior_boxes(user)[1:]:
        user.type(box, "0.1")
    assert not editor.scaling.isVisible()


def test_train_and_save_use_a_field_that_was_not_entered(user, tmp_path):
    rate = user.algorithm.form.editors["rate"]
    user.start_typing(rate, "0.25")
    user.press("Ctrl+R")
    assert user.run.algorithm.rate == 0.25
    assert rate.hasFocus()
    user.state.playback.skip_replay()
    user.start_typing(rate, "0.5")
    assert saved(user, tmp_path / "rate.toml").model.rate == 0.5


def test_save_takes_every_kind_of_field(user, experiment_file):
    path = bayes_on(user, experiment_file, 2)

    def on_disk():
        user.press("Ctrl+S")
        return read_experiment(path)

    user.start_typing(user.dataset.seed, "7")
    assert on_disk().seed == 7
    user.choose(user.dataset.evaluation.editors["method"], "Held-out rows")
    user.start_typing(user.dataset.evaluation.editors["test_fraction"], "0.25")
    assert on_disk().evaluation.test_fraction == 0.25
    user.start_typing(user.probe.point, "1, 2")
    assert on_disk().probes == ((1, 2),)
    user.start_typing(prior_boxes(user)[0], "0.9")
    assert on_disk().model.priors == (0.9, 0.1)
    user.use("Bayes decision", losses="Loss table")
    type_in_cell(user, user.algorithm.form.editors["losses"].table, 1, 0, "12")
    assert on_disk().model.losses == ((0, 12), (1, 0))  # the table's rows are the true classes
    user.use("Perceptron", start="Typed")
    user.start_typing(user.algorithm.form.editors["start"].typed, "1, 2, 3")
    assert on_disk().model.start == (1, 2, 3)
    user.tab(user.tabs, "Compare")
    user.tab(user.compare.pages, "Sweep")
    user.choose(user.compare.sweep.parameter, "Rate η")
    user.start_typing(user.compare.sweep.values, "1, 4")
    assert on_disk().sweep.values == (1, 4)


def test_save_takes_a_cell_that_was_not_entered(user, experiment_file):
    path = bayes_on(user, experiment_file, 2)
    user.tab(user.tabs, "Table")
    type_in_cell(user, user.table.rows, 2, 0, "42")
    user.press("Ctrl+S")
    assert read_experiment(path).source.columns[0].values[2] == 42
    assert user.table.rows.hasFocus()
    before = path.stat().st_mtime_ns
    type_in_cell(user, user.table.rows, 2, 0, "4x")
    user.press("Ctrl+S")
    assert path.stat().st_mtime_ns == before
    assert user.window.notice.text.text().startswith("'4x' is not a number")


def test_exports_hold_the_results_of_what_was_typed(user, tmp_path):
    user.menu("Three points, by hand")
    user.start_typing(user.algorithm.form.editors["rate"], "0.5")
    user.answer(tmp_path / "updates.md")
    user.menu("Export the update table…")
    assert (tmp_path / "updates.md").read_text("utf-8").rstrip().endswith("| 0.5 | 0.5 | -1.5 |")

    user.tab(user.details, "Updates")
    user.start_typing(user.algorithm.form.editors["rate"], "2")
    user.point_and_click(user.details.copy)
    assert QApplication.clipboard().text().split()[-3:] == ["2", "2", "-6"]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        (lambda user: user.algorithm.form.editors["rate"], "-1"),
        (lambda user: user.dataset.seed, "x"),
        (lambda user: user.probe.point, "1, 2, 3"),
    ],
)
def test_a_refused_value_holds_the_command_back(user, field, text):
    before, started = user.session.experiment, []
    user.state.trainer.started.connect(started.append)
    for command in lambda: user.press("Ctrl+R"), lambda: user.point_and_click(user.train_bar.train):
        user.start_typing(field(user), text)
        command()
        assert not started
        assert user.window.statusBar().currentMessage().startswith("Nothing was done")
    assert user.session.experiment == before
    user.point_and_click(user.train_bar.train)
    assert started
    assert not field(user).hasFocus()  # or Space and the arrows would not step the run


def test_a_refused_probe_is_never_shown_as_classified(user):
    user.type(user.probe.point, "5, 3")
    user.type(user.probe.point, "5, 3, 1")
    problem = user.probe.decision.text()
    user.type(user.algorithm.form.editors["rate"], "2")
    assert user.probe.decision.text() == problem
    assert not problem.startswith("Classed")
    user.click(user.probe.clear)
    assert (user.probe.point.text(), user.probe.decision.text()) == ("", "")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("（1，2）", (1, 2)),
        ("【－１。５；２】", (-1.5, 2)),
        ("1。5、2\u3000３ｅ－１", (1.5, 2, 0.3)),
        ("1，2；3，4", (1, 2, 3, 4)),
        ("1,5; 2,5", (1.5, 2.5)),
        ("1,2", (1, 2)),
    ],
)
def test_lists_from_a_chinese_keyboard(text, numbers):
    assert number_list(text) == numbers


def test_fields_take_what_an_input_method_sends(user):
    def enter(field, text):
        field.selectAll()
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(field, event)
        QTest.keyClick(field, Qt.Key.Key_Return)
        user.settle()

    enter(user.algorithm.form.editors["rate"], "０。５")
    enter(user.dataset.seed, "１，０００")
    enter(user.probe.point, "（5。5，－3）")
    experiment = user.session.experiment
    assert (experiment.model.rate, experiment.seed, experiment.probes) == (0.5, 1000, ((5.5, -3),))
